//! Grids with a line for each row.

use engine::Grid;
use engine::variant::{AnyGrid, Kind, Rule};

use super::walls;

/// How to set out the rows: the rules above, between and below the bands, and what surrounds cells.
struct Style<'a> {
    rules: [&'a str; 3],
    edges: [&'static str; 2],
    between_boxes: &'static str,
    between_cells: &'static str,
}

fn draw(cells: &[u8], kind: Kind, style: &Style<'_>) -> String {
    let ([top, middle, bottom], [left, right]) = (style.rules, style.edges);
    let (rows, columns) = kind.box_shape();
    let mut text = String::from(top);
    for (n, row) in cells.chunks(kind.size()).enumerate() {
        text += if n > 0 && n % rows == 0 { middle } else { "" };
        for (n, &cell) in row.iter().enumerate() {
            text += if n == 0 {
                left
            } else if n % columns == 0 {
                style.between_boxes
            } else {
                style.between_cells
            };
            text.push(cell.into());
        }
        text.extend([right, "\n"]);
    }
    text + bottom
}

/// A grid in a frame, with its boxes, regions or cages.
pub fn boxed(grid: &AnyGrid) -> String {
    let kind = grid.kind();
    let cells = match grid {
        AnyGrid::Classic(grid) => grid.to_ascii().to_vec(),
        AnyGrid::Variant(grid) if kind.has(Rule::Jigsaw) || kind.has(Rule::Killer) => {
            return walls::draw(grid);
        }
        AnyGrid::Variant(grid) => grid.cells().into_bytes(),
    };
    let (boxes, columns) = kind.box_shape();
    let rule = |[left, between, right]: [&str; 3]| {
        format!("{left}{}{right}\n", vec!["─".repeat(2 * columns + 1); boxes].join(between))
    };
    let rules = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]].map(rule);
    let rules = rules.each_ref().map(String::as_str);
    draw(
        &cells,
        kind,
        &Style { rules, edges: ["│ ", " │"], between_boxes: " │ ", between_cells: " " },
    )
}

pub(super) fn nine_lines(grid: &Grid) -> String {
    draw(
        &grid.to_ascii(),
        Kind::CLASSIC,
        &Style { rules: [""; 3], edges: [""; 2], between_boxes: "", between_cells: "" },
    )
}

pub(super) fn simple_sudoku(grid: &Grid) -> String {
    let rules = ["", "-----------\n", ""];
    draw(
        &grid.to_ascii(),
        Kind::CLASSIC,
        &Style { rules, edges: [""; 2], between_boxes: "|", between_cells: "" },
    )
}
