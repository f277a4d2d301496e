//! A grid with its rules spelt out, for another program to draw.

use std::collections::BTreeMap;

use engine::variant::{Cage, Cell, Grid, Rule};
use serde::Serialize;

/// The givens, regions, cages and houses of a grid. Its serde form reads back as that grid.
///
/// ```
/// let board = ninefold::write::Board::new(&"sudoku4x4+x:1...............".parse()?);
/// assert_eq!(serde_json::to_value(board)?["houses"]["diagonal 1"][3], serde_json::json!([4, 4]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    /// A character a cell.
    givens: String,
    variant: Option<String>,
    regions: Vec<u8>,
    cages: Vec<Cage>,
    houses: BTreeMap<String, Vec<Cell>>,
    /// The cells of diagonals and windows.
    shaded: Vec<Cell>,
}

impl Board {
    /// With the grid's digits as its givens.
    pub fn new(grid: &Grid) -> Board {
        let extra = [Rule::X, Rule::Windoku].into_iter().flat_map(|rule| grid.houses_of_rule(rule));
        Board {
            givens: grid.cells(),
            variant: grid.kind().variant(),
            regions: grid.regions().into(),
            cages: grid.cages().into(),
            houses: grid.houses().into_iter().collect(),
            shaded: extra.flatten().map(|cell| Cell::at(cell, grid.size())).collect(),
        }
    }
}
