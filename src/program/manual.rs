//! `ninefold completions` and `ninefold man`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::program::sink::Sink;
use crate::program::{Cli, Status, terminal};

/// Write a shell's completion script
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ninefold completions fish > ~/.config/fish/completions/ninefold.fish"
)]
pub struct CompletionsArgs {
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// Write a man page for each command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold man ~/.local/share/man/man1")]
pub struct ManArgs {
    /// Where to put them
    folder: PathBuf,
}

pub fn completions(args: CompletionsArgs) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "ninefold", &mut script);
    Sink::open(None, &[])?.write(script)?;
    Ok(Status::AllWell)
}

pub fn man(ManArgs { folder }: ManArgs) -> Result<Status> {
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    terminal::say(format_args!("wrote the man pages to {}", folder.display()));
    Ok(Status::AllWell)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(command: &clap::Command) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(help.contains("\n  ninefold "), "{} has no example", command.get_name());
        // clap turns this into a line break.
        let helps =
            command.get_arguments().filter_map(clap::Arg::get_help).map(ToString::to_string);
        assert!(!helps.chain([help]).any(|text| text.contains("{n}")), "{}", command.get_name());
        command.get_subcommands().for_each(check);
    }

    #[test]
    fn every_command_is_consistent_and_has_an_example() {
        Cli::command().debug_assert();
        check(&Cli::command());
    }
}
