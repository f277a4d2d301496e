//! Where things are on the screen, for drawing and for clicks.

use ninefold::variant::Kind;
use ninefold::{Candidate, Cell, Digit};
use ratatui::layout::{Position, Rect};

const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 48;

/// The terminal has room for the classic game alone.
pub fn cells() -> impl Iterator<Item = Cell> {
    Kind::CLASSIC.shape().cells()
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub origin: Position,
    /// Of one cell.
    pub width: u16,
    height: u16,
    /// There are lines between all rows, not only between bands.
    pub is_ruled: bool,
    pub panel: Rect,
}

impl Layout {
    /// The roomiest board that fits, and the panel beside it.
    pub fn within(area: Rect) -> Option<Layout> {
        let fit = |(width, height, is_ruled): (u16, u16, bool)| {
            let board =
                Layout { origin: Position::ORIGIN, width, height, is_ruled, panel: Rect::ZERO };
            let size = board.outline();
            let spare = area.width.checked_sub(size.width + 1 + NARROWEST_PANEL)?;
            let panel_width = (NARROWEST_PANEL + spare).min(WIDEST_PANEL);
            let x = (area.width - size.width - 1 - panel_width) / 2;
            let y = area.height.checked_sub(size.height)? / 2;
            let panel = Rect::new(x + size.width + 1, y, panel_width, area.height - y);
            Some(Layout { origin: Position::new(x, y), panel, ..board })
        };
        [(7, 3, true), (7, 3, false), (5, 2, false)].into_iter().find_map(fit)
    }

    /// How far down the line above a row is, or would be.
    pub fn line(self, row: u16) -> u16 {
        row * self.height + if self.is_ruled { row } else { row / 3 }
    }

    pub fn outline(self) -> Rect {
        Rect::new(self.origin.x, self.origin.y, 9 * (self.width + 1) + 1, self.line(9) + 1)
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let (x, y) = (cell.column() as u16 * (self.width + 1), self.line(cell.row() as u16));
        Rect::new(self.origin.x + x + 1, self.origin.y + y + 1, self.width, self.height)
    }

    pub fn mark(self, Candidate { cell, digit }: Candidate) -> Position {
        let (area, n) = (self.cell(cell), digit.index() as u16);
        let (x, y) = if self.height == 3 { (1 + 2 * (n % 3), n / 3) } else { (n % 5, n / 5) };
        Position::new(area.x + x, area.y + y)
    }

    /// Where in the panel a digit can be clicked.
    pub fn key(self, digit: Digit) -> Rect {
        Rect::new(self.panel.x + 2 * digit.index() as u16, self.panel.y + 4, 2, 1)
    }
}
