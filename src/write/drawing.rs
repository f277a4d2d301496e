//! Grids on nine lines.

use crate::grid::Grid;

/// How to set out the rows: the rules above, between and below the bands, and what surrounds cells.
struct Style {
    rules: [&'static str; 3],
    edges: [&'static str; 2],
    between_boxes: &'static str,
    between_cells: &'static str,
}

fn draw(grid: &Grid, style: &Style) -> String {
    let [top, middle, bottom] = style.rules;
    let cells: Vec<String> = grid.to_ascii().iter().map(|&byte| char::from(byte).into()).collect();
    let triads: Vec<String> =
        cells.chunks(3).map(|cells| cells.join(style.between_cells)).collect();
    let [left, right] = style.edges;
    let rows: Vec<String> = triads
        .chunks(3)
        .map(|row| format!("{left}{}{right}\n", row.join(style.between_boxes)))
        .collect();
    let bands: Vec<String> = rows.chunks(3).map(<[String]>::concat).collect();
    format!("{top}{}{bottom}", bands.join(middle))
}

/// A grid in a frame, on thirteen lines.
pub fn boxed(grid: &Grid) -> String {
    let rules = [
        "┌───────┬───────┬───────┐\n",
        "├───────┼───────┼───────┤\n",
        "└───────┴───────┴───────┘\n",
    ];
    draw(grid, &Style { rules, edges: ["│ ", " │"], between_boxes: " │ ", between_cells: " " })
}

pub(super) fn nine_lines(grid: &Grid) -> String {
    draw(grid, &Style { rules: [""; 3], edges: [""; 2], between_boxes: "", between_cells: "" })
}

pub(super) fn simple_sudoku(grid: &Grid) -> String {
    let rules = ["", "-----------\n", ""];
    draw(grid, &Style { rules, edges: [""; 2], between_boxes: "|", between_cells: "" })
}
