//! The files of a site that plays a puzzle a day.
//!
//! A day is a script that hands its data to the page, since a page that is opened from a disk cannot fetch.

use std::path::PathBuf;

use engine::Puzzle;
use engine::daily::Date;
use engine::words::{Language, Message};
use serde_json::json;

use super::template::{Template, words_of};
use crate::seal;
use crate::write::{Board, escape_markup};

/// That of a day's file.
const VERSION: u32 = 1;
const MODULES: [(&str, &str); 3] = [
    ("#page/board.js", include_str!("board.js")),
    ("#page/day.js", include_str!("day.js")),
    ("#page/site.js", include_str!("site.js")),
];

/// What the page knows of the series.
pub struct Site<'a> {
    /// An empty one stands for the usual one.
    pub title: &'a str,
    /// Each schedule in turn: where it starts, and which weekdays from Monday on have a puzzle.
    pub weeks: &'a [(Date, [bool; 7])],
    /// That of the page.
    pub language: Language,
}

/// A puzzle with its words.
pub struct Day<'a> {
    /// It names the file.
    pub date: Date,
    /// Its number and its date.
    pub title: String,
    /// In a word.
    pub grade: String,
    /// If its grade is by stars.
    pub stars: Option<u8>,
    /// In a sentence or a few.
    pub rules: String,
    /// The puzzle.
    pub puzzle: &'a Puzzle,
}

impl Site<'_> {
    /// With its name.
    pub fn page(&self) -> (PathBuf, Vec<u8>) {
        let Site { title, weeks, language } = *self;
        let data =
            json!({ "weeks": weeks, "words": words_of(&MODULES, std::iter::empty(), language) });
        let template = Template {
            page: include_str!("site.html"),
            style: include_str!("site.css"),
            modules: &MODULES,
            language,
        };
        let title =
            if title.is_empty() { &language.tell(Message::new("page-daily")) } else { title };
        let page = template.filled(&data).replace("/*TITLE*/", &escape_markup(title));
        ("index.html".into(), seal::markup(page).into())
    }
}

impl Day<'_> {
    /// Within the site's folder.
    pub fn file_name(date: Date) -> PathBuf {
        format!("days/{date}.js").into()
    }

    /// With its name.
    pub fn file(&self) -> (PathBuf, Vec<u8>) {
        let Day { date, title, grade, stars, rules, puzzle } = self;
        let (board, solution) = (Board::new(puzzle.givens()), puzzle.solution().cells());
        let data = json!({
            "version": VERSION, "date": date, "title": title, "grade": grade, "stars": stars, "rules": rules,
            "board": board, "solution": solution,
        });
        let script =
            format!("dispatchEvent(new CustomEvent(\"ninefold-day\", {{ detail: {data} }}));\n");
        (Day::file_name(*date), seal::script(script))
    }
}
