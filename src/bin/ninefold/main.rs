//! The `ninefold` program: options, the terminal and signals, on the library's public API alone.

pub(crate) mod advice;
pub(crate) mod book;
pub(crate) mod convert;
pub(crate) mod daily;
pub(crate) mod draft;
pub(crate) mod each;
pub(crate) mod exclusion;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod hint;
pub(crate) mod hunt;
pub(crate) mod input;
pub(crate) mod kind;
pub(crate) mod manual;
pub(crate) mod options;
pub(crate) mod output;
pub(crate) mod pipeline;
pub(crate) mod play;
pub(crate) mod print;
pub(crate) mod printing;
pub(crate) mod rate;
pub(crate) mod signals;
pub(crate) mod sink;
pub(crate) mod solve;
pub(crate) mod terminal;
pub(crate) mod words;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroU16;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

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

/// Runs the program.
pub fn main() -> ExitCode {
    run_with(std::env::args_os()).into()
}

/// Runs it with these arguments, of which the first is its name, and returns the exit code. The Python
/// package compiles this file as a module, and starts here.
pub fn run_with(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let result = run(Cli::parse_from(arguments));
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

fn run(cli: Cli) -> Result<Status> {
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
        Command::Convert(args) => convert::run(args),
        Command::Hunt(args) => hunt::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man(args) => manual::man(args),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
