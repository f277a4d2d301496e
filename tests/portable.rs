//! One of each job, with no harness, so that it also runs on `wasm32-unknown-unknown`. Reading a
//! clock, starting a thread or opening a file fails there.

use std::time::Duration;

use ninefold::judge::Judge;
use ninefold::play::Game;
use ninefold::print::{Book, Entry, Picture, PictureFormat, Selection};
use ninefold::read::Reader;
use ninefold::write::{Format, Writer};
use ninefold::{Explainer, Generator, Hunt, Level, Monitor, Objective, Recipe, Walkthrough};

fn main() {
    let (id, expected) = include_str!("data/golden.txt").split_once(' ').unwrap();
    let puzzle = id.parse::<ninefold::PuzzleId>().unwrap().puzzle().unwrap();
    assert!(expected.starts_with(&puzzle.to_string()));

    let mut writer = Writer::new(Vec::new(), Format::Csv);
    writer.write(puzzle.givens(), Some("Tea")).unwrap();
    let record = Reader::new(&writer.finish().unwrap()[..]).next().unwrap().unwrap();
    assert_eq!((&record.grid, record.name.as_deref()), (puzzle.givens(), Some("Tea")));

    let mut judge = Judge::default();
    judge.max_time = Some(Duration::from_secs(600));
    let judged = judge.judge_records(&[record], Monitor::NONE).unwrap();
    assert!(judged[0].rating.unwrap().exact().is_some());

    let (givens, solution) = (puzzle.givens().clone(), puzzle.solution().clone());
    assert!(
        Walkthrough::new(&givens, &solution, Explainer::new().explain(&puzzle))
            .page("Tea")
            .contains("Single")
    );
    let mut game = Game::new(puzzle.clone(), "Tea");
    game.follow(&game.advice(Monitor::NONE).unwrap());
    assert_ne!(game, Game::new(puzzle, "Tea"));

    let hard = Generator::new(Recipe::new("7").level(Level::Hard)).unwrap().puzzles(1..=3).unwrap();
    let entries: Vec<Entry> = hard.into_iter().map(Entry::new).collect();
    assert_eq!(Book::default().pdf(&entries, Monitor::NONE).unwrap().pages, 3);
    let mut picture = Picture::default();
    for (format, start) in [(PictureFormat::Svg, b"<svg"), (PictureFormat::Png, b"\x89PNG")] {
        (picture.format, picture.width) = (format, Some(100));
        assert!(
            Book::default()
                .picture(&entries[0], &picture, Monitor::NONE)
                .unwrap()
                .main
                .starts_with(start)
        );
    }

    let book = Book::from_toml("version = 1\ntitle = 'T'\n[cover]\n[[section]]\nseed = 1").unwrap();
    let mut selection = Selection::default();
    selection.complete(&book, Monitor::NONE).unwrap();
    assert!(book.pdf(selection.entries(), Monitor::NONE).unwrap().cover.is_some());
    let dates = "2027-01-04".parse::<ninefold::daily::Date>().unwrap().and_following(2).unwrap();
    assert_eq!(ninefold::daily::days("7", dates, Monitor::NONE).unwrap().len(), 2);

    let mut hunt = Hunt::new("night", Objective::Score);
    hunt.round();
    assert!(hunt.best().is_some());
}
