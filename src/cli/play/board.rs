//! The board on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::session::Session;
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::play::Advice;

const PANEL_WIDTHS: [u16; 2] = [24, 48];

#[derive(Clone, Copy)]
pub struct Geometry {
    origin: Position,
    width: u16,
    height: u16,
    /// There are lines between all rows, not only between bands.
    is_ruled: bool,
}

impl Geometry {
    /// The roomiest board that fits, and the panel beside it.
    pub fn within(area: Rect) -> Option<(Geometry, Rect)> {
        [(7, 3, true), (7, 3, false), (5, 2, false)].into_iter().find_map(
            |(width, height, is_ruled)| {
                let size = Geometry { origin: Position::ORIGIN, width, height, is_ruled }.outline();
                let spare = area.width.checked_sub(size.width + 1 + PANEL_WIDTHS[0])?;
                let panel_width = (PANEL_WIDTHS[0] + spare).min(PANEL_WIDTHS[1]);
                let x = (area.width - size.width - 1 - panel_width) / 2;
                let y = area.height.checked_sub(size.height)? / 2;
                let panel = Rect::new(x + size.width + 1, y, panel_width, area.height - y);
                Some((Geometry { origin: Position::new(x, y), width, height, is_ruled }, panel))
            },
        )
    }

    /// How far down the line above a row is, or would be.
    fn line(self, row: u16) -> u16 {
        row * self.height + if self.is_ruled { row } else { row / 3 }
    }

    fn outline(self) -> Rect {
        Rect::new(self.origin.x, self.origin.y, 9 * (self.width + 1) + 1, self.line(9) + 1)
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let (x, y) = (cell.column() as u16 * (self.width + 1), self.line(cell.row() as u16));
        Rect::new(self.origin.x + x + 1, self.origin.y + y + 1, self.width, self.height)
    }

    pub fn mark(self, cell: Cell, digit: Digit) -> Position {
        let (area, n) = (self.cell(cell), digit.index() as u16);
        let (x, y) = if self.height == 3 { (1 + 2 * (n % 3), n / 3) } else { (n % 5, n / 5) };
        Position::new(area.x + x, area.y + y)
    }
}

fn draw_lines(geometry: Geometry, style: Style, buffer: &mut Buffer) {
    // By row: top, middle of a band, between bands, bottom, cells. Likewise by column.
    const SYMBOLS: [[&str; 5]; 5] = [
        ["┏", "┯", "┳", "┓", "━"],
        ["┠", "┼", "╂", "┨", "─"],
        ["┣", "┿", "╋", "┫", "━"],
        ["┗", "┷", "┻", "┛", "━"],
        ["┃", "│", "┃", "┃", " "],
    ];
    let kind =
        |line: Option<u16>| line.map_or(4, |n| [0, 1, 1, 2, 1, 1, 2, 1, 1, 3][usize::from(n)]);
    for at in geometry.outline().positions() {
        let (x, y) = (at.x - geometry.origin.x, at.y - geometry.origin.y);
        let row =
            (0..=9).find(|&row| (geometry.is_ruled || row % 3 == 0) && geometry.line(row) == y);
        let column = (0..=9).find(|&column| column * (geometry.width + 1) == x);
        buffer[at].set_symbol(SYMBOLS[kind(row)][kind(column)]).set_style(style);
    }
}

pub fn draw(session: &Session, geometry: Geometry, buffer: &mut Buffer) {
    // Both colours are always set, so the board reads the same on any theme.
    let paint = |colours: Style, plain: Modifier| {
        if session.has_colour { colours } else { Style::new().add_modifier(plain) }
    };
    let (on, none) = (|index: u8| Style::new().bg(Color::Indexed(index)), Modifier::empty());
    let ink = |index: u8| Style::new().fg(Color::Indexed(index));
    draw_lines(geometry, paint(on(231).fg(Color::Indexed(240)), none), buffer);

    let (game, step) = (&session.game, session.shown_step());
    let marks = step
        .filter(|step| !step.technique.is_single())
        .map_or(game.marks(), |step| *step.picture.marks.candidates());
    let (area, pattern, wrong) = match &session.advice {
        Some((Advice::Mistakes(mistakes), _)) => {
            (CellSet::EMPTY, CellSet::EMPTY, mistakes.iter().map(|m| m.cell).collect())
        }
        Some((Advice::Hint(hint), _)) => (
            hint.area().cells(),
            step.map_or(CellSet::EMPTY, |step| step.picture.cells),
            CellSet::EMPTY,
        ),
        _ => (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY),
    };
    let wrong = wrong | game.clashing_cells();
    for cell in Cell::all() {
        let (frame, value) = (geometry.cell(cell), game.grid().get(cell));
        let is_lit = session
            .highlight
            .is_some_and(|digit| value == Some(digit) || marks[digit].contains(cell));
        let background = match () {
            _ if cell == session.cursor => {
                paint(on(if session.pencil { 183 } else { 117 }), Modifier::REVERSED)
            }
            _ if pattern.contains(cell) => paint(on(151), none),
            _ if is_lit => paint(on(228), Modifier::UNDERLINED),
            _ if area.contains(cell) => paint(on(194), none),
            _ if !geometry.is_ruled && cell.index() % 2 == 1 => paint(on(254), none),
            _ => Style::new(),
        };
        buffer.set_style(frame, background);
        let middle = Position::new(frame.x + frame.width / 2, frame.y + (frame.height - 1) / 2);
        if let Some(digit) = value {
            let (text, style) = match game.puzzle().givens().get(cell) {
                _ if wrong.contains(cell) => {
                    (format!("!{digit}!"), paint(ink(160), none).add_modifier(Modifier::BOLD))
                }
                Some(_) => {
                    (format!(" {digit} "), paint(ink(16), none).add_modifier(Modifier::BOLD))
                }
                None => (format!(" {digit} "), paint(ink(20), Modifier::ITALIC)),
            };
            buffer.set_string(middle.x - 1, middle.y, text, style);
            continue;
        }
        if !session.has_colour && marks.digits(cell).is_empty() || wrong.contains(cell) {
            buffer[middle].set_symbol(if wrong.contains(cell) {
                "!"
            } else if area.contains(cell) {
                "?"
            } else {
                "·"
            });
        }
        let placed = step.and_then(|step| step.place).filter(|placed| placed.cell == cell);
        for digit in marks.digits(cell).iter().chain(placed.map(|placed| placed.digit)) {
            let candidate: Candidate = cell.holding(digit);
            let style = match step {
                Some(step) if step.eliminate.contains(&candidate) => {
                    paint(on(160).fg(Color::Indexed(231)), Modifier::REVERSED)
                        .add_modifier(Modifier::CROSSED_OUT)
                }
                _ if placed == Some(candidate) => {
                    paint(on(22).fg(Color::Indexed(231)), Modifier::REVERSED | Modifier::BOLD)
                }
                Some(step) if step.picture.key.contains(candidate) => {
                    paint(on(25).fg(Color::Indexed(231)), Modifier::BOLD | Modifier::UNDERLINED)
                }
                _ => paint(ink(238), none),
            };
            let small = ["¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"][digit.index()];
            buffer[geometry.mark(cell, digit)].set_symbol(small).set_style(style);
        }
    }
}
