//! `ninefold play`

mod board;
mod layout;
mod panel;
mod screen;
mod session;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use ninefold::play::{Game, SaveFile};
use ninefold::write::clock;
use ninefold::{Level, PuzzleId, Recipe, fresh_seed, level};

use crate::input::{InputArgs, Source};
use crate::options::named;
use crate::{Status, terminal};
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
    #[arg(long, short, conflicts_with = "inputs", ignore_case = true, value_parser = named::<Level>())]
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
    let Some((game, file)) = args.open_game(&dir)? else { return Ok(Status::BadRecords) };
    // Better to learn now than after an hour's play that nothing can be saved.
    file.save(&game)?;
    let mut session = Session::new(game);
    let played = screen::play(&mut session, &file);
    file.save(&session.game)?;
    played?;
    terminal::say(match session.game.is_solved() {
        true => format!("solved in {}", clock(Duration::from_secs(session.game.seconds))),
        false => format!("saved in {}; run ninefold play to go on", dir.display()),
    });
    Ok(Status::AllWell)
}

impl Args {
    /// A puzzle that was played before is resumed, however it is asked for.
    fn open_game(&self, dir: &Path) -> Result<Option<(Game, SaveFile)>> {
        let asks_for_none = self.input.inputs.is_empty()
            && self.level.is_none()
            && self.seed.is_none()
            && self.id.is_none();
        if asks_for_none && let Some(givens) = SaveFile::latest_puzzle(dir) {
            let file = SaveFile::open(dir, &givens)?;
            if let Some(game) = file.load()?.filter(|game| !game.is_solved()) {
                return Ok(Some((game, file)));
            }
        }
        let Some(fresh) = self.fresh_game()? else { return Ok(None) };
        let file = SaveFile::open(dir, fresh.puzzle().givens())?;
        Ok(Some((file.load()?.unwrap_or(fresh), file)))
    }

    fn fresh_game(&self) -> Result<Option<Game>> {
        if self.input.inputs.is_empty() {
            let recipe = Recipe::new(self.seed.clone().unwrap_or_else(fresh_seed));
            let id =
                self.id.clone().unwrap_or(recipe.level(self.level.unwrap_or(Level::Medium)).id(1));
            return Ok(Some(Game::new(id.puzzle()?, id.to_string())));
        }
        Ok(Source::open(&self.input)?.the_puzzle()?.map(|(record, puzzle)| {
            Game::new(puzzle, record.name.unwrap_or_else(|| level(&puzzle).to_string()))
        }))
    }
}
