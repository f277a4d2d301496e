//! `-h` for the commands whose `--help` is longer than a screen.

use clap::{Arg, Command};

/// For each command, the options that most people need.
const BRIEF: [(&str, &[(&str, &str)]); 3] = [
    (
        "generate",
        &[
            ("seed", "Any text; the same seed gives the same puzzles"),
            ("count", "How many puzzles"),
            ("stars", "The grade, from 1 to 5; or several, like 1:20,3:60"),
            ("size", "Cells in a row, from 4 to 25"),
            ("variant", "More rules, like killer, jigsaw, x or thermo"),
            ("output", "A .pdf to print, a .png or .svg, or a list like .csv"),
            ("per_page", "Puzzles to a page: 1, 2, 4 or 6"),
            ("title", "Makes it a book"),
            ("names", "A class list; each pupil gets a sheet"),
        ],
    ),
    (
        "print",
        &[
            ("inputs", "Puzzles, their ids, files or photographs"),
            ("count", "Print only the first so many"),
            ("output", "A .pdf, .svg or .png file"),
            ("paper", "a4, a5, letter, or a size like 6x9"),
            ("per_page", "Puzzles to a page: 1, 2, 4 or 6"),
            ("heading", "A line at the top of each page"),
            ("title", "Makes it a book"),
        ],
    ),
    (
        "daily",
        &[
            ("file", "The file of the series [default: daily.toml]"),
            ("init", "Write that file, with a secret seed"),
            ("seed", "Any text, in place of a file"),
            ("week", "The stars from Monday on, like 1,2,2,3,3,4,5"),
            ("from", "The first day, like 2027-01-04 [default: today]"),
            ("days", "How many days"),
            ("output", "A .pdf, .svg or .png, or a list like .csv"),
            ("site", "A folder for a page that plays the day's puzzle"),
        ],
    ),
];
const EXAMPLES: usize = 3;

pub fn shortened(program: Command) -> Command {
    let shorten = |command: Command, options: &[(&str, &'static str)]| {
        let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples = Vec::from_iter(examples.lines().take(1 + EXAMPLES)).join("\n");
        let brief = |option: Arg| match options.iter().position(|(id, _)| option.get_id() == id) {
            Some(place) => option.help(options[place].1).help_heading(None).display_order(place),
            None => option.hide(true),
        };
        command.mut_args(brief).after_help(format!("{examples}\n\n--help lists all options."))
    };
    BRIEF.iter().fold(program, |program, (name, options)| {
        program.mut_subcommand(name, |command| shorten(command, options))
    })
}
