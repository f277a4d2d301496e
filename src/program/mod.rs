//! The `ninefold` program: options, the terminal and signals, on the library's public API alone.
//!
//! It is part of the library so that the Python package can start it too.

mod advice;
mod book;
mod columns;
mod convert;
mod daily;
mod draft;
mod each;
mod exclusion;
mod explain;
mod generate;
mod hint;
mod hunt;
mod input;
mod kind;
mod manual;
mod mark;
mod options;
mod output;
mod pipeline;
mod play;
mod print;
mod printing;
mod rate;
mod short_help;
mod signals;
mod sink;
mod solve;
mod teaching;
mod terminal;
mod words;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroU16;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Generate, print, solve, rate and explain Sudoku puzzles, and hunt for the hardest.
#[derive(Parser)]
#[command(name = "ninefold", version, max_term_width = 100, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to use; this never changes a result [default: all]
    #[arg(long, global = true, value_name = "N", display_order = 900)]
    threads: Option<NonZeroU16>,
}

const EXAMPLES: &str = "\
Examples:
  ninefold generate --seed class-4b --level easy --count 6 --per-page 6 -o sheet.pdf
  ninefold rate puzzles.txt --sort
  ninefold hunt --seed 1 --time 10s

Exit codes: 0 all well; 1 a record was unreadable or a grid was no proper puzzle;
2 wrong usage, or a file could not be read or written; 130 interrupted.";

#[derive(Subcommand)]
enum Command {
    Generate(Box<generate::Args>),
    Print(Box<print::Args>),
    Book(book::Args),
    Daily(Box<daily::Args>),
    Solve(solve::Args),
    Rate(rate::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Play(play::Args),
    Mark(mark::Args),
    Convert(convert::Args),
    Hunt(hunt::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Status {
    AllWell = 0,
    /// A record was unreadable, or a grid was no proper puzzle.
    BadRecords = 1,
}

/// Runs the program with these arguments, of which the first is its name, and returns the exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = Vec::from_iter(arguments);
    let is_brief = arguments.iter().any(|word| word == "-h");
    let command = if is_brief { short_help::shortened(Cli::command()) } else { Cli::command() };
    let cli = Cli::from_arg_matches(&command.get_matches_from(arguments));
    let result = dispatch(cli.unwrap_or_else(|error| error.exit()));
    terminal::end_progress();
    match result {
        Ok(status) => status as u8,
        // As in `ninefold generate --count 1000000 | head`: the reader has all it wants.
        Err(error) if is_closed_pipe(&error) => Status::AllWell as u8,
        Err(error) => {
            terminal::say(format_args!("error: {}", advice::with_advice(&error)));
            2
        }
    }
}

fn dispatch(cli: Cli) -> Result<Status> {
    let threads = cli.threads.map_or(0, |threads| usize::from(threads.get()).min(1024));
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    match cli.command {
        Command::Generate(args) => generate::run(*args),
        Command::Print(args) => print::run(*args),
        Command::Book(args) => book::run(args),
        Command::Daily(args) => daily::run(*args),
        Command::Solve(args) => solve::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Play(args) => play::run(args),
        Command::Mark(args) => mark::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Hunt(args) => hunt::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man(args) => manual::man(args),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
