//! The terminal while a game is on it.

use std::io;
use std::time::Duration;

use anyhow::Result;
use ninefold::play::SaveFile;
use ratatui::Frame;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use ratatui::widgets::{Paragraph, Wrap};

use super::layout::Layout;
use super::session::Session;
use super::{board, panel};
use crate::terminal;

/// Puts the terminal back when it is dropped, also during a panic.
struct Screen(ratatui::DefaultTerminal);

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that is gone cannot be restored.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = ratatui::try_restore();
    }
}

pub fn play(session: &mut Session, file: &SaveFile) -> Result<()> {
    let is_signalled = terminal::catch_signals()?;
    let mut screen = Screen(ratatui::try_init()?);
    execute!(io::stdout(), EnableMouseCapture)?;
    while !session.wants_to_quit && !is_signalled() {
        session.tick();
        screen.0.draw(|frame| draw(session, frame))?;
        if event::poll(Duration::from_millis(200))? {
            session.handle(event::read()?);
        }
        if std::mem::take(&mut session.needs_saving)
            && let Err(error) = file.save(&session.game)
        {
            session.message = vec![error.to_string()];
        }
    }
    Ok(())
}

fn draw(session: &mut Session, frame: &mut Frame<'_>) {
    session.layout = Layout::within(frame.area());
    let Some(layout) = session.layout else {
        let text = Paragraph::new("Please make the window 80x24 or larger, or press q to quit.");
        return frame.render_widget(text.wrap(Wrap { trim: true }), frame.area());
    };
    board::draw(session, layout, frame.buffer_mut());
    panel::draw(session, layout, frame);
}
