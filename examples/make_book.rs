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
    let mut rated = Vec::new();
    for record in Reader::new(File::open(input)?) {
        let record = record?;
        let puzzle = Puzzle::new(record.grid)?;
        rated.push((rate(&puzzle).se, Entry::new(puzzle).name(record.name)));
    }
    rated.sort_by_key(|&(se, _)| Reverse(se));
    let entries: Vec<Entry> = rated.into_iter().take(10).map(|(_, entry)| entry).collect();

    let mut book = Book::default();
    book.title = Some("The Hardest Ten".into());
    book.show = vec![Extra::Se];
    book.keep_order = true;
    Ok(fs::write(output, book.pdf(&entries, Monitor::NONE)?.main)?)
}
