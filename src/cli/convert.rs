//! `ninefold convert`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;
use rustc_hash::FxHashSet;

use super::input::{InputArgs, Source};
use super::options::named;
use super::output::{self, Format, Sink};
use super::table::{Field, Table};
use super::words::{counted, name_column, title_line};
use super::{Status, pipeline, terminal};
use crate::canon::canonical;
use crate::grid::Grid;
use crate::read::Entry;
use crate::write::{self, Player, printable};

/// Write puzzles in another form, in canonical form, or without duplicates
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold convert forum-post.txt -o puzzles.csv
  ninefold convert a.sdm b.json --canonical --dedupe
  ninefold convert puzzle.sdk -o model.cnf")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Write each puzzle's minlex form, which all its isomorphs share
    #[arg(long)]
    canonical: bool,

    /// Drop puzzles that are isomorphs of an earlier one
    #[arg(long)]
    dedupe: bool,

    /// The site for --format link
    #[arg(long, default_value = "sudokuexchange", ignore_case = true, value_parser = named(Player::NAMED))]
    player: Player,

    /// Form of the results [default: from the extension of --output, or line]
    #[arg(long, short, ignore_case = true)]
    format: Option<Form>,

    /// Write to this file, which is replaced only when all is done
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// 81 characters a puzzle and nothing else
    #[value(alias = "sdm")]
    Line,
    /// 81 characters, then the name
    Text,
    /// Drawn on nine lines, under its name
    Grid,
    /// Columns puzzle and name
    Csv,
    /// One object a line
    #[value(aliases = ["jsonl", "ndjson"])]
    Json,
    /// SadMan Sudoku
    Sdk,
    /// Simple Sudoku
    Ss,
    /// OpenSudoku XML
    #[value(alias = "xml")]
    Opensudoku,
    /// A link that opens the puzzle in a web player
    #[value(alias = "url")]
    Link,
    /// One puzzle as a 0/1 integer program, in CPLEX LP format
    Lp,
    /// One puzzle as a formula in DIMACS CNF
    #[value(alias = "dimacs")]
    Cnf,
}

struct Converter {
    form: Form,
    player: Player,
    table: Option<Table>,
}

pub fn run(args: Args) -> Result<Status> {
    let form = match (args.format, output::extension(args.output.as_deref()).as_str()) {
        (Some(form), _) => form,
        (_, "") => Form::Line,
        (_, "txt") => Form::Text,
        (_, extension) => match Form::from_str(extension, true) {
            Ok(form) => form,
            Err(_) => bail!("the format of a .{extension} file is unknown; add --format"),
        },
    };
    let format = match form {
        Form::Csv => Format::Csv,
        Form::Json => Format::Json,
        _ => Format::Text,
    };
    let converter =
        Converter { form, player: args.player, table: Table::new(format, &["puzzle", "name"]) };
    let mut source = Source::open(&args.input)?;
    let mut sink = Sink::beside(&source, args.output.as_deref())?;
    let is_xml = form == Form::Opensudoku;
    sink.write(if is_xml {
        write::OPENSUDOKU_START.into()
    } else {
        Table::header(&converter.table)
    })?;

    let with_forms = |entries: Vec<Entry>| -> Vec<(Entry, Grid)> {
        let with_form = |mut entry: Entry| {
            let form =
                if args.canonical || args.dedupe { canonical(&entry.grid) } else { entry.grid };
            entry.grid = if args.canonical { form } else { entry.grid };
            (entry, form)
        };
        entries.into_iter().map(with_form).collect()
    };
    let (mut seen, mut written, mut dropped) = (FxHashSet::default(), 0, 0);
    pipeline::run(&mut source, 2048, with_forms, |entries| {
        let mut out = Vec::new();
        for (entry, canonical_form) in entries {
            if args.dedupe && !seen.insert(packed(&canonical_form)) {
                dropped += 1;
                continue;
            }
            if written > 0 && matches!(form, Form::Lp | Form::Cnf) {
                bail!("a model holds one puzzle, and the input has more");
            }
            converter.write(&entry, written == 0, &mut out);
            written += 1;
        }
        sink.write(out)
    })?;
    sink.write(if is_xml { write::OPENSUDOKU_END } else { "" })?;
    sink.commit_if_read(&source)?;
    if args.dedupe {
        terminal::say(format_args!(
            "kept {}, dropped {}",
            counted(written, "puzzle"),
            counted(dropped, "isomorph")
        ));
    }
    Ok(source.finish(0))
}

/// Two cells to a byte, since `--dedupe` keeps every form in memory.
fn packed(grid: &Grid) -> [u8; 41] {
    let values = grid.values();
    std::array::from_fn(|n| values[2 * n] << 4 | values.get(2 * n + 1).unwrap_or(&0))
}

impl Converter {
    fn write(&self, entry: &Entry, is_first: bool, out: &mut Vec<u8>) {
        let (grid, name) = (&entry.grid, entry.name.as_deref());
        if let Some(table) = &self.table {
            return table.write(&[Field::Grid(grid), Field::text(name)], out);
        }
        let gap = if is_first { "" } else { "\n" };
        let text = match self.form {
            Form::Line | Form::Csv | Form::Json => return write::push_line(grid, out),
            Form::Text => format!("{grid}{}\n", name_column(name)),
            Form::Grid => format!("{gap}{}{}", title_line(name), write::boxed(grid)),
            Form::Sdk => {
                let description =
                    name.map(|name| format!("#D {}\n", printable(name))).unwrap_or_default();
                format!("{gap}{description}{}", write::nine_lines(grid))
            }
            Form::Ss => format!("{gap}{}", write::simple_sudoku(grid)),
            Form::Opensudoku => write::opensudoku_game(grid, name),
            Form::Link => self.player.link(grid) + "\n",
            Form::Lp => write::integer_program(grid),
            Form::Cnf => write::dimacs(grid),
        };
        out.extend(text.bytes());
    }
}
