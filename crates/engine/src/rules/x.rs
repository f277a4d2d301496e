//! Sudoku X: both diagonals hold each digit once.

use super::{Definition, Group, Kind, Rule};
use crate::board::{Cell, Constraints, Mark};

/// The share of a cell's diagonal that a stroke from its corner covers.
const STROKE: f32 = 0.16;

pub(super) struct X;

impl Definition for X {
    fn constrain(&self, _: &[Group], constraints: &mut Constraints) {
        let size = constraints.shape.size();
        let diagonal = |n: usize| (0..size).map(move |row| [row, [row, size - 1 - row][n]]);
        constraints.add_houses("diagonal", true, (0..2).map(diagonal));
    }

    fn most_stars(&self, kind: Kind) -> Option<usize> {
        match kind.size() {
            // With tidy clues, so small a grid does not need the rule.
            4 => Some(0),
            // Symmetric regions leave no solution, or hardly any.
            size if kind.has(Rule::Jigsaw) && (size == 6 || kind.has(Rule::AntiKnight)) => Some(0),
            6 if !kind.has(Rule::Killer) => Some(4),
            _ => None,
        }
    }

    /// Strokes through the corners remain where a copier drops the grey.
    fn draw(&self, _: &[Group], constraints: &Constraints) -> Vec<Mark> {
        let mut marks = Vec::new();
        for cells in constraints.houses_called("diagonal") {
            let is_falling = cells[0].column() < cells[1].column();
            let along = |cell: &Cell, share: f32| {
                let across = if is_falling { share } else { 1.0 - share };
                [cell.column() as f32 + across, cell.row() as f32 + share]
            };
            let strokes = |cell| {
                [[0.0, STROKE], [1.0 - STROKE, 1.0]]
                    .map(|ends| Mark::Line(ends.map(|end| along(cell, end))))
            };
            marks.extend(cells.iter().flat_map(strokes));
            marks.push(Mark::Shade(cells));
        }
        marks
    }
}
