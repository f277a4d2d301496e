//! The board on the screen.

use std::collections::BTreeSet;

use ninefold::{Advice, Candidate, Cell, Deduction, Digit};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier, Style};

use super::layout::{Layout, cells};
use super::session::Session;

fn draw_lines(layout: Layout, style: Style, buffer: &mut Buffer) {
    // Rows and columns are in this order: first edge, inside a box, between boxes, last edge, no line.
    const SYMBOLS: [[&str; 5]; 5] = [
        ["┏", "┯", "┳", "┓", "━"],
        ["┠", "┼", "╂", "┨", "─"],
        ["┣", "┿", "╋", "┫", "━"],
        ["┗", "┷", "┻", "┛", "━"],
        ["┃", "│", "┃", "┃", " "],
    ];
    let kind =
        |line: Option<u16>| line.map_or(4, |n| [0, 1, 1, 2, 1, 1, 2, 1, 1, 3][usize::from(n)]);
    for at in layout.outline().positions() {
        let (x, y) = (at.x - layout.origin.x, at.y - layout.origin.y);
        let row = (0..=9).find(|&row| (layout.is_ruled || row % 3 == 0) && layout.line(row) == y);
        let column = (0..=9).find(|&column| column * (layout.width + 1) == x);
        buffer[at].set_symbol(SYMBOLS[kind(row)][kind(column)]).set_style(style);
    }
}

/// What stands out on the board. Colours are numbers of the 256-colour palette.
struct Board<'a> {
    session: &'a Session,
    layout: Layout,
    step: Option<&'a Deduction>,
    marks: BTreeSet<Candidate>,
    /// Where a hint says to look.
    area: Vec<Cell>,
    wrong: BTreeSet<Cell>,
}

fn on(background: u8) -> Style {
    Style::new().bg(Color::Indexed(background))
}

fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

pub fn draw(session: &Session, layout: Layout, buffer: &mut Buffer) {
    let step = session.shown_step();
    let marks = match step {
        Some(step) if !step.technique.is_single() => step.picture.candidates().collect(),
        _ => session.game.marks(),
    };
    let (mut area, mut wrong) = (Vec::new(), session.game.clashing_cells());
    match &session.advice {
        Some((Advice::Mistakes(mistakes), _)) => wrong.extend(mistakes.iter().map(|m| m.cell)),
        Some((Advice::Hint(hint), _)) => area.extend(hint.area()),
        _ => {}
    }
    let board = Board { session, layout, step, marks, area, wrong };
    // Both colours are always set, so the board reads the same on any theme.
    draw_lines(layout, board.coloured(on(231).patch(ink(240))), buffer);
    if session.is_paused {
        return;
    }
    for cell in cells() {
        buffer.set_style(layout.cell(cell), board.background(cell));
        match session.game.grid().get(cell) {
            Some(digit) => board.draw_digit(cell, digit, buffer),
            None => board.draw_marks(cell, buffer),
        }
    }
}

impl Board<'_> {
    fn coloured_or(&self, colours: Style, plain: Modifier) -> Style {
        if self.session.has_colour { colours } else { Style::new().add_modifier(plain) }
    }

    fn coloured(&self, colours: Style) -> Style {
        self.coloured_or(colours, Modifier::empty())
    }

    fn middle(&self, cell: Cell) -> Position {
        let frame = self.layout.cell(cell);
        Position::new(frame.x + frame.width / 2, frame.y + (frame.height - 1) / 2)
    }

    fn background(&self, cell: Cell) -> Style {
        let session = self.session;
        let has = |digit: Digit| {
            session.game.grid().get(cell) == Some(digit)
                || self.marks.contains(&Candidate { cell, digit })
        };
        if cell == session.cursor {
            self.coloured_or(on(if session.pencil { 183 } else { 117 }), Modifier::REVERSED)
        } else if self.step.is_some_and(|step| step.picture.cells.contains(&cell)) {
            self.coloured(on(151))
        } else if session.highlight.is_some_and(has) {
            self.coloured_or(on(228), Modifier::UNDERLINED)
        } else if self.area.contains(&cell) {
            self.coloured(on(194))
        } else if !self.layout.is_ruled && (cell.row() + cell.column()) % 2 == 1 {
            self.coloured(on(254))
        } else {
            Style::new()
        }
    }

    fn draw_digit(&self, cell: Cell, digit: Digit, buffer: &mut Buffer) {
        let (text, style) = if self.wrong.contains(&cell) {
            (format!("!{digit}!"), self.coloured(ink(160)).add_modifier(Modifier::BOLD))
        } else if self.session.game.puzzle().givens().get(cell).is_some() {
            (format!(" {digit} "), self.coloured(ink(16)).add_modifier(Modifier::BOLD))
        } else {
            (format!(" {digit} "), self.coloured_or(ink(20), Modifier::ITALIC))
        };
        buffer.set_string(self.middle(cell).x - 1, self.middle(cell).y, text, style);
    }

    fn draw_marks(&self, cell: Cell, buffer: &mut Buffer) {
        let marks: Vec<Candidate> =
            self.marks.iter().copied().filter(|mark| mark.cell == cell).collect();
        if self.wrong.contains(&cell) {
            buffer[self.middle(cell)].set_symbol("!");
        } else if !self.session.has_colour && marks.is_empty() {
            buffer[self.middle(cell)].set_symbol(if self.area.contains(&cell) {
                "?"
            } else {
                "·"
            });
        }
        let placed = self.step.and_then(|step| step.place).filter(|placed| placed.cell == cell);
        for candidate in marks.into_iter().chain(placed) {
            let small = ["¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"];
            buffer[self.layout.mark(candidate)]
                .set_symbol(small[candidate.digit.index()])
                .set_style(self.mark_style(candidate));
        }
    }

    fn mark_style(&self, candidate: Candidate) -> Style {
        let white_on =
            |background: u8, plain| self.coloured_or(on(background).patch(ink(231)), plain);
        match self.step {
            Some(step) if step.eliminate.contains(&candidate) => {
                white_on(160, Modifier::REVERSED).add_modifier(Modifier::CROSSED_OUT)
            }
            Some(step) if step.place == Some(candidate) => {
                white_on(22, Modifier::REVERSED | Modifier::BOLD)
            }
            Some(step) if step.picture.pattern.contains(&candidate) => {
                white_on(25, Modifier::BOLD | Modifier::UNDERLINED)
            }
            _ => self.coloured(ink(238)),
        }
    }
}
