//! The text beside the board.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::session::Session;
use crate::cli::words::counted;
use crate::grid::Digit;
use crate::write::{clock, printable};

const KEYS: &str = "\
arrows  move, or click
1-9     enter a digit
0       erase
p       pencil on/off
a       automatic marks
f 1-9   highlight
u r     undo, redo
h       hint, then more
n       next step
X       start over
?       these keys
q       save and quit

Right-click a digit
above to pencil it.";

/// Where a digit can be clicked.
pub fn key(panel: Rect, digit: Digit) -> Rect {
    Rect::new(panel.x + 2 * digit.index() as u16, panel.y + 4, 2, 1)
}

pub fn draw(session: &mut Session, panel: Rect, frame: &mut Frame<'_>) {
    let game = &session.game;
    let marks = if game.has_automatic_marks() { ", automatic marks" } else { "" };
    let head = vec![
        Line::from(printable(&game.name).into_owned()).bold(),
        Line::from(format!(
            "{}   {}",
            clock(game.seconds as f64),
            counted(game.hints.into(), "hint")
        )),
        Line::from(format!("{}{marks}", if session.pencil { "Pencil" } else { "Pen" })),
        Line::from(session.cursor.to_string()).dim(),
    ];
    frame.render_widget(Paragraph::new(head), panel);
    for digit in Digit::all() {
        let is_done = game.grid().givens().filter(|&(_, other)| other == digit).count() >= 9;
        let label = if is_done { digit.to_string().dim() } else { digit.to_string().bold() };
        frame.render_widget(
            if session.highlight == Some(digit) { label.reversed() } else { label },
            key(panel, digit),
        );
    }

    let text = match &session.message[..] {
        _ if game.is_solved() => "Solved!\n\nq       quit\nX       start over".into(),
        [] => KEYS.into(),
        paragraphs => paragraphs.join("\n\n"),
    };
    let body = Rect { y: panel.y + 6, height: panel.height - 6, ..panel };
    let lines = textwrap::wrap(&text, usize::from(body.width));
    let hidden = u16::try_from(lines.len()).unwrap_or(u16::MAX).saturating_sub(body.height);
    session.scroll = session.scroll.min(hidden);
    let mut shown: Vec<Line<'_>> = lines
        .into_iter()
        .skip(session.scroll.into())
        .take(body.height.into())
        .map(Line::from)
        .collect();
    if let Some(last) = shown.last_mut().filter(|_| session.scroll < hidden) {
        *last = Line::from("PgDn for more").dim();
    }
    frame.render_widget(Paragraph::new(shown), body);
}
