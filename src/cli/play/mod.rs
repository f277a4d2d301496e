//! `ninefold play`

mod board;
mod panel;
mod session;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;

use super::input::{InputArgs, Source};
use super::options::{self, named};
use super::{Status, terminal};
use crate::generate::{Generator, PuzzleId, Recipe};
use crate::logic::{Level, level};
use crate::play::{Game, saves};
use crate::write::clock;
use session::Session;

/// Play in the terminal; with no puzzle, level or seed, go on with the last game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold play
  ninefold play --level hard --seed 2027-01-31
  ninefold play puzzle.sdk")]
#[command(mut_arg("inputs", |arg| arg.help("A puzzle, or a file with one")))]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Start a new puzzle of this level [default: medium]
    #[arg(long, short, conflicts_with = "inputs", ignore_case = true, value_parser = named(Level::NAMED))]
    level: Option<Level>,

    /// Any text [default: a fresh number, which is shown]
    #[arg(long, short, conflicts_with = "inputs", allow_hyphen_values = true)]
    seed: Option<String>,

    /// Play the puzzle with this id
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["inputs", "level", "seed"])]
    id: Option<PuzzleId>,

    /// The folder for saved games [default: ninefold/games in your data folder]
    #[arg(long, short)]
    dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    if !io::stdout().is_terminal() {
        bail!("play needs a terminal");
    }
    let default_dir = || dirs::data_local_dir().map(|dir| dir.join("ninefold/games"));
    let dir =
        args.dir.clone().or_else(default_dir).context("there is no home folder; give --dir")?;
    let Some(game) = args.game(&dir)? else { return Ok(Status::BadRecords) };
    let _lock = saves::lock(&dir, game.puzzle().givens())?;
    // Better to learn now than after an hour's play that nothing can be saved.
    saves::save(&dir, &game)?;
    let mut session = Session::new(game);
    let played = on_screen(&mut session, &dir);
    let path = saves::save(&dir, &session.game)?;
    played?;
    terminal::say(match session.game.is_solved() {
        true => format!("solved in {}", clock(session.game.seconds as f64)),
        false => format!(
            "saved in {}; run ninefold play to go on",
            path.parent().unwrap_or(&dir).display()
        ),
    });
    Ok(Status::AllWell)
}

impl Args {
    /// A puzzle that was played before is resumed, however it is asked for.
    fn game(&self, dir: &Path) -> Result<Option<Game>> {
        let fresh = if self.input.inputs.is_empty() {
            let is_open = self.level.is_none() && self.seed.is_none() && self.id.is_none();
            if is_open && let Some(game) = saves::latest(dir)?.filter(|game| !game.is_solved()) {
                return Ok(Some(game));
            }
            let recipe = Recipe::new(self.seed.clone().unwrap_or_else(options::fresh_seed));
            let id =
                self.id.clone().unwrap_or(recipe.level(self.level.unwrap_or(Level::Medium)).id(1));
            Game::new(Generator::new(id.recipe.clone())?.puzzle(id.number)?, id.to_string())
        } else {
            let Some((entry, puzzle)) = Source::open(&self.input)?.the_puzzle()? else {
                return Ok(None);
            };
            Game::new(puzzle, entry.name.unwrap_or_else(|| level(&puzzle).to_string()))
        };
        Ok(Some(saves::load(dir, fresh.puzzle().givens())?.unwrap_or(fresh)))
    }
}

/// Puts the terminal back when it is dropped, also during a panic.
struct Screen(ratatui::DefaultTerminal);

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that is gone cannot be restored.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = ratatui::try_restore();
    }
}

fn on_screen(session: &mut Session, dir: &Path) -> Result<()> {
    let is_signalled = terminal::catch_signals()?;
    let mut screen = Screen(ratatui::try_init()?);
    execute!(io::stdout(), EnableMouseCapture)?;
    while !session.wants_to_quit && !is_signalled() {
        session.tick();
        screen.0.draw(|frame| session.draw(frame))?;
        if event::poll(Duration::from_millis(200))? {
            let before = session.game.clone();
            session.handle(event::read()?);
            if session.game != before
                && let Err(error) = saves::save(dir, &session.game)
            {
                session.message = vec![error.to_string()];
            }
        }
    }
    Ok(())
}
