//! The terminal while a game is on it.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use ratatui::Frame;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::execute;
use ratatui::widgets::{Paragraph, Wrap};

use super::layout::Layout;
use super::session::Session;
use super::{OpenGame, board, panel};
use crate::program::signals;

/// Puts the terminal back when it is dropped, also during a panic. ratatui's own drop would panic
/// if the terminal is gone.
struct Screen(ManuallyDrop<ratatui::DefaultTerminal>);

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that is gone cannot be restored.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = self.0.show_cursor();
        let _ = ratatui::try_restore();
    }
}

/// Read on a thread of their own, because crossterm never returns once the terminal has closed.
fn events() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

pub fn play(open: &mut OpenGame) -> Result<()> {
    let is_signalled = signals::catch()?;
    let mut screen = Screen(ManuallyDrop::new(ratatui::try_init()?));
    execute!(io::stdout(), EnableMouseCapture)?;
    let events = events();
    while !open.session.wants_to_quit && !is_signalled() && io::stdout().is_terminal() {
        open.session.tick();
        screen.0.draw(|frame| draw(&mut open.session, frame))?;
        if let Ok(event) = events.recv_timeout(Duration::from_millis(200)) {
            open.session.handle(event?);
        }
        if let Err(error) = open.keep_up() {
            open.session.message = vec![error.to_string()];
        }
    }
    Ok(())
}

pub fn draw(session: &mut Session, frame: &mut Frame<'_>) {
    session.layout = Layout::within(frame.area());
    let Some(layout) = session.layout else {
        let text = Paragraph::new("Please make the window 80x24 or larger, or press q to quit.");
        return frame.render_widget(text.wrap(Wrap { trim: true }), frame.area());
    };
    board::draw(session, layout, frame.buffer_mut());
    panel::draw(session, layout, frame);
}
