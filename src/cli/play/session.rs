//! What the player sees besides the game, and what keys and clicks do.

use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Wrap};

use super::board::Geometry;
use super::{board, panel};
use crate::explain::{Deduction, Hint, effect};
use crate::grid::{Cell, Digit};
use crate::play::{Advice, Game};

pub struct Session {
    pub game: Game,
    pub cursor: Cell,
    pub pencil: bool,
    pub highlight: Option<Digit>,
    /// With how much of it is shown, from 1 to 3.
    pub advice: Option<(Advice, u8)>,
    /// Without one, the keys are shown.
    pub message: Vec<String>,
    pub scroll: u16,
    pub has_colour: bool,
    pub wants_to_quit: bool,
    awaits_highlight: bool,
    /// The time up to which the game's seconds are counted.
    counted: Instant,
    /// As last drawn.
    layout: Option<(Geometry, Rect)>,
}

impl Session {
    pub fn new(game: Game) -> Session {
        Session {
            game,
            cursor: Cell::at(0),
            pencil: false,
            highlight: None,
            advice: None,
            message: Vec::new(),
            scroll: 0,
            has_colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            wants_to_quit: false,
            awaits_highlight: false,
            counted: Instant::now(),
            layout: None,
        }
    }

    pub fn tick(&mut self) {
        let seconds = self.counted.elapsed().as_secs();
        self.counted += Duration::from_secs(seconds);
        self.game.seconds += if self.game.is_solved() { 0 } else { seconds };
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        self.layout = Geometry::within(frame.area());
        let Some((geometry, side)) = self.layout else {
            let text =
                Paragraph::new("Please make the window 80x24 or larger, or press q to quit.");
            return frame.render_widget(text.wrap(Wrap { trim: true }), frame.area());
        };
        board::draw(self, geometry, frame.buffer_mut());
        panel::draw(self, side, frame);
    }

    /// The step whose picture is on the board.
    pub fn shown_step(&self) -> Option<&Deduction> {
        if let Some((Advice::Hint(Hint(steps)), 3)) = &self.advice { steps.first() } else { None }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) => self.click(mouse),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let awaits_highlight = std::mem::take(&mut self.awaits_highlight);
        let code = match key.code {
            KeyCode::Char(c) if key.modifiers.contains(KeyModifiers::CONTROL) => KeyCode::Char(
                [('c', 'q'), ('z', 'u'), ('y', 'r')]
                    .iter()
                    .find(|pair| pair.0 == c)
                    .map_or('\0', |pair| pair.1),
            ),
            code => code,
        };
        let cursor = self.cursor;
        match code {
            KeyCode::Char(c @ '0'..='9') => match Digit::new(c as u8 - b'0') {
                digit if awaits_highlight => (self.highlight, self.message) = (digit, Vec::new()),
                Some(digit) => self.write(digit, self.pencil),
                None => self.edit(|game| game.erase(cursor)),
            },
            KeyCode::Backspace | KeyCode::Delete => self.edit(|game| game.erase(cursor)),
            KeyCode::Left => self.step(0, 8),
            KeyCode::Right => self.step(0, 1),
            KeyCode::Up => self.step(8, 0),
            KeyCode::Down => self.step(1, 0),
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(8),
            KeyCode::PageDown => self.scroll = self.scroll.saturating_add(8),
            KeyCode::Char('p' | ' ') => self.pencil = !self.pencil,
            KeyCode::Char('a') => self.edit(Game::toggle_automatic_marks),
            KeyCode::Char('u') => self.edit(Game::undo),
            KeyCode::Char('r') => self.edit(Game::redo),
            KeyCode::Char('X') => self.edit(Game::restart),
            KeyCode::Char('f') => {
                self.awaits_highlight = true;
                self.message = vec!["Highlight which digit? 0 is for none.".into()];
            }
            KeyCode::Char('h') => self.advise(1),
            KeyCode::Char('n') => self.advise(3),
            KeyCode::Char('?') | KeyCode::Esc => self.edit(|_| ()),
            KeyCode::Char('q') => self.wants_to_quit = true,
            _ => {}
        }
    }

    fn click(&mut self, mouse: MouseEvent) {
        let (Some((geometry, side)), at) = (self.layout, Position::new(mouse.column, mouse.row))
        else {
            return;
        };
        match mouse.kind {
            MouseEventKind::ScrollUp => self.scroll = self.scroll.saturating_sub(2),
            MouseEventKind::ScrollDown => self.scroll = self.scroll.saturating_add(2),
            MouseEventKind::Down(button) => {
                let cell = Cell::all().find(|&cell| geometry.cell(cell).contains(at));
                self.cursor = cell.unwrap_or(self.cursor);
                let is_right = button == MouseButton::Right;
                let is_hit = |&digit: &Digit| {
                    panel::key(side, digit).contains(at)
                        || is_right && cell.is_some_and(|cell| geometry.mark(cell, digit) == at)
                };
                if let Some(digit) = Digit::all().find(is_hit) {
                    self.write(digit, self.pencil || is_right);
                }
            }
            _ => {}
        }
    }

    fn step(&mut self, down: usize, right: usize) {
        self.cursor =
            Cell::at((self.cursor.row() + down) % 9 * 9 + (self.cursor.column() + right) % 9);
    }

    fn write(&mut self, digit: Digit, as_mark: bool) {
        let cell = self.cursor;
        self.edit(|game| {
            if as_mark { game.toggle_mark(cell.holding(digit)) } else { game.enter(cell, digit) }
        });
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Game)) {
        edit(&mut self.game);
        (self.advice, self.message, self.scroll) = (None, Vec::new(), 0);
    }

    /// Shows more of the advice, at least `least` of it. Once all is shown, it is followed.
    fn advise(&mut self, least: u8) {
        if let Some((advice, 3)) = &self.advice {
            self.game.follow(advice);
            self.edit(|_| ());
            if least < 3 {
                return;
            }
        }
        let (advice, shown) = self.advice.take().unwrap_or_else(|| (self.game.advice(), 0));
        let depth = if matches!(advice, Advice::Hint(_)) { least.max(shown + 1) } else { 3 };
        self.game.hints += u32::from(shown == 0 && !self.game.is_solved());
        self.message = match (&advice, depth) {
            (Advice::Solved, _) => Vec::new(),
            (Advice::Mistakes(mistakes), _) => {
                mistakes.iter().map(|m| m.text.clone()).chain(["h: take it back".into()]).collect()
            }
            (Advice::Hint(hint), 1) => vec![hint.where_to_look(), "h: which technique".into()],
            (Advice::Hint(hint), 2) => {
                vec![hint.where_to_look(), hint.which_technique(), "h: the full step".into()]
            }
            (Advice::Hint(Hint(steps)), _) => {
                let step = &steps[0];
                let heading =
                    format!("{}: {}", step.technique, effect(step.place, step.eliminate.clone()));
                let details = (!step.details.is_empty()).then(|| step.details.join("\n"));
                [heading, step.text.clone(), "h: do it   n: and next".into()]
                    .into_iter()
                    .chain(details)
                    .collect()
            }
        };
        (self.advice, self.scroll) = (Some((advice, depth)), 0);
    }
}
