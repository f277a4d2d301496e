//! `ninefold book`

use std::path::PathBuf;

use anyhow::{Context, Result};
use ninefold::print::{Book, Entry, Folder, Length, PrintError, Printer, Solutions};
use ninefold::write::{Format, Writer};
use ninefold::{Monitor, fresh_seed};

use crate::program::each::EachFile;
use crate::program::input::EncodingArg;
use crate::program::options::named;
use crate::program::printing::{
    AllowArg, FileArgs, PrintJob, gather, is_printed, start_file, today,
};
use crate::program::sink::Sink;
use crate::program::{Status, output, terminal};

/// Make the book that a file describes: sections, front matter and cover
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold book --init winter.toml
  ninefold book winter.toml
  ninefold book winter.toml --report --list pages.csv
  ninefold book winter.toml --printer ingram --spine 0.3in -o ingram.pdf
  ninefold book spring.toml --except winter.toml
  ninefold book winter.toml -o 'pictures/{name}.png' --solutions separate --no-labels
  ninefold book winter.toml -o winter.csv")]
pub struct Args {
    /// The book file
    #[arg(default_value = "book.toml")]
    file: PathBuf,

    /// Write a commented book file to start from
    #[arg(long, conflicts_with_all = ["output", "except", "solutions", "printer", "spine", "FileArgs"])]
    init: bool,

    /// Keep out the puzzles of this book file or list too; may be repeated
    #[arg(long, value_name = "FILE")]
    except: Vec<PathBuf>,

    /// Where solutions go, in place of what the file says
    #[arg(long, value_name = "WHERE", ignore_case = true, value_parser = named::<Solutions>())]
    solutions: Option<Solutions>,

    /// The print on demand, in place of what the file says
    #[arg(long, ignore_case = true, value_parser = named::<Printer>())]
    printer: Option<Printer>,

    /// The width of the spine, like 0.3in, in place of what the file says
    #[arg(long, value_name = "WIDTH")]
    spine: Option<Length>,

    /// Give up on a rare puzzle after so many tries, as in generate
    #[arg(long, value_name = "N")]
    max_tries: Option<u64>,

    /// A .pdf, pictures, or a list of the puzzles like x.csv [default: the book file's name with .pdf]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    allow: AllowArg,

    #[command(flatten)]
    text: EncodingArg,

    #[command(flatten)]
    files: FileArgs,
}

pub fn run(args: Args) -> Result<Status> {
    if args.init {
        return start_file(&args.file, &Book::starting_toml(fresh_seed().parse()?), "book");
    }
    let mut book = Book::from_file(&args.file)?;
    let mut folder = args.allow.added_to(Folder::of_book_file(&args.file), args.text);
    book.solutions = args.solutions.unwrap_or(book.solutions);
    (book.printer, book.spine) = (args.printer.or(book.printer), args.spine.or(book.spine));
    if let Some(daily) = &mut book.daily {
        daily.from.get_or_insert(today()?);
    }
    for file in &args.except {
        let file = std::path::absolute(file)?;
        book.except.push(folder.name_of(&file));
        folder = folder.allowing(file);
    }
    let mut inputs = [book.attach(&folder)?, vec![args.file.clone()]].concat();
    let path = args.output.clone().unwrap_or(args.file.with_extension("pdf"));
    let job = is_printed(Some(&path))
        .then(|| PrintJob::new(book.clone(), args.output.as_deref(), Some(&args.file), &args.files))
        .transpose()?;
    job.iter().try_for_each(PrintJob::check_sections)?;
    let (selection, files) = match gather(&book, &folder) {
        Err(PrintError::BadRecords(_)) => {
            terminal::say(format_args!("{} was not written", path.display()));
            return Ok(Status::BadRecords);
        }
        gathering => gathering?,
    };
    inputs.extend(files);
    let mut selection = selection.max_tries(args.max_tries);
    if let Some(mut job) = job {
        job.complete_and_print(selection, inputs)?;
    } else {
        let format = output::format_for(None, Some(&path), Format::Text)
            .ok()
            .context("a book is written as .pdf, .svg or .png, or as a list like .csv")?;
        let each = EachFile::of(Some(&path), book.count(), &inputs)?;
        let sink = each.is_none().then(|| Sink::open(Some(&path), &inputs)).transpose()?;
        terminal::start_status();
        selection.complete(&book, terminal::monitor())?;
        let entries = book.in_order(selection.entries(), Monitor::NONE)?;
        if let Some(mut sink) = sink.map(|sink| sink.of_json(format == Format::Json)) {
            // A table of the whole book is the publisher's own record. That of a series may be published.
            let is_a_record =
                matches!(format, Format::Text | Format::Csv | Format::Json) && book.daily.is_none();
            book.ids = is_a_record.then_some(true).or(book.ids);
            sink.write(list(&book, &entries, format)?)?;
            sink.commit()?;
        } else if let Some(mut each) = each {
            entries.chunks(1).try_for_each(|one| {
                each.write(&book.label_of(&one[0]), &list(&book, one, format)?)
            })?;
            each.finish();
        }
    }
    Ok(Status::AllWell)
}

fn list(book: &Book, entries: &[Entry], format: Format) -> Result<Vec<u8>> {
    let mut writer = Writer::new(Vec::new(), format);
    for entry in entries {
        let id = entry.id.as_ref().filter(|_| book.shows_the_id_of(entry));
        let name = id.map(ToString::to_string).or(book.name_of(entry));
        writer.write(entry.puzzle.givens(), name.as_deref())?;
    }
    Ok(writer.finish()?)
}
