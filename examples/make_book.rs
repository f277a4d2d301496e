//! Prints the ten hardest puzzles of a file, in any form that ninefold reads:
//! `cargo run --release --example make_book -- ratings/score.csv hardest.pdf`

use std::cmp::Reverse;
use std::error::Error;
use std::fs::{self, File};

use ninefold::print::{Book, Entry, Extra};
use ninefold::read::Reader;
use ninefold::{Monitor, Puzzle, rate};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, output] = &std::env::args().collect::<Vec<String>>()[..] else {
        return Err("give a file of puzzles, and the PDF to write".into());
    };
    let mut entries = Vec::new();
    for record in Reader::new(File::open(input)?) {
        let record = record?;
        entries.push(Entry::new(Puzzle::new(record.grid)?).name(record.name));
    }
    entries.sort_by_cached_key(|entry| Reverse(rate(&entry.puzzle).se));
    entries.truncate(10);

    let mut book = Book::default();
    book.title = Some("The Hardest Ten".into());
    book.show = vec![Extra::Se];
    book.keep_order = true;
    Ok(fs::write(output, book.pdf(&entries, Monitor::NONE)?.main)?)
}
