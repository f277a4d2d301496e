//! What rules draw on a board.

use serde::Serialize;

use super::cell::Cell;

/// A part of a rule's picture. Every renderer knows them all, and none knows a rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Grey behind these cells.
    Shade(Vec<Cell>),
    /// A thin line just inside the edge of these cells.
    Outline(Vec<Cell>),
    /// A dashed line inside the edge of these cells, with a label in the corner of the first.
    Dashes(Vec<Cell>, String),
    /// A thin line between two points. Each is so many cells across and down from the top left corner.
    Line([[f32; 2]; 2]),
}
