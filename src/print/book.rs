//! What to print, as plain data.

use serde::{Deserialize, Serialize};

use super::{Language, Paper, Symbols};
use crate::names::named;
use crate::variant::Puzzle;
use crate::write::Player;

/// The design of a book or a worksheet. The same design and puzzles give the same bytes.
///
/// ```
/// use ninefold::print::{Book, Entry};
/// use ninefold::{Generator, Monitor, Recipe};
///
/// let puzzles = Generator::new(Recipe::new("2027"))?.puzzles(1..=4)?;
/// let entries: Vec<Entry> = puzzles.into_iter().map(Entry::new).collect();
/// let mut book = Book::default();
/// (book.title, book.paper) = (Some("Winter".into()), Some("a5".parse()?));
///
/// assert!(book.pdf(&entries, Monitor::NONE)?.main.starts_with(b"%PDF"));
/// assert!(book.svg(&entries[0], Monitor::NONE)?.main.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Book {
    /// With a title it is a book, with a section for each level, and without one a worksheet.
    pub title: Option<String>,
    /// For the title page.
    pub subtitle: Option<String>,
    /// For the title page.
    pub author: Option<String>,
    /// At the top of each page of puzzles.
    pub heading: Option<String>,
    /// A4 by default, or 6x9 inches for KDP.
    pub paper: Option<Paper>,
    /// One of [`Book::PER_PAGE`]. By default 2 on large paper, else 1.
    pub per_page: Option<usize>,
    /// Where the solutions go.
    pub solutions: Solutions,
    /// Larger grids, labels and solutions.
    pub large_print: bool,
    /// The candidates in each empty cell, but for killers.
    pub pencil_marks: bool,
    /// What stands for the digits.
    pub symbols: Symbols,
    /// What each label has besides the level.
    pub show: Vec<Extra>,
    /// A QR code that opens each puzzle in this player.
    pub qr: Option<Player>,
    /// The language of the printed words.
    pub language: Language,
    /// Meets Amazon KDP's rules for an interior.
    pub kdp: bool,
    /// Fonts for titles and names, tried in this order.
    pub fonts: Vec<Font>,
    /// Does not gather a book's puzzles by level.
    pub keep_order: bool,
}

impl Book {
    /// The limit for one PDF.
    pub const MOST_PUZZLES: usize = 200_000;
    /// How many puzzles a page may hold.
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

    pub(super) fn title(&self) -> Option<&str> {
        self.title.as_deref().filter(|title| !title.trim().is_empty())
    }

    pub(super) fn paper(&self) -> Paper {
        self.paper.unwrap_or(if self.kdp { Paper::SIX_BY_NINE } else { Paper::A4 })
    }

    /// Whether pages face each other, with a gutter between.
    pub(super) fn is_bound(&self) -> bool {
        self.title().is_some() || self.kdp
    }
}

named! {
    /// Where the solutions go.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Solutions {
        /// After the puzzles.
        #[default]
        Back,
        /// Into a document of their own.
        Separate,
        /// Nowhere.
        None,
    }
}

named! {
    /// Something more for a puzzle's label.
    #[non_exhaustive]
    pub enum Extra {
        /// The score.
        Score,
        /// The Sudoku Explainer rating.
        Se,
    }
}

/// A TrueType or OpenType font.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Font {
    /// What messages call it.
    pub name: String,
    /// The contents of its file.
    pub data: Vec<u8>,
}

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, of any size and rules.
    pub puzzle: Puzzle,
    /// Printed above it.
    pub name: Option<String>,
    /// Printed below it in small type.
    pub id: Option<crate::PuzzleId>,
}

impl Entry {
    /// Without a name or an id.
    pub fn new(puzzle: impl Into<Puzzle>) -> Entry {
        Entry { puzzle: puzzle.into(), name: None, id: None }
    }

    /// Sets the name.
    pub fn name(self, name: impl Into<Option<String>>) -> Entry {
        Entry { name: name.into(), ..self }
    }

    /// Sets the id.
    pub fn id(self, id: crate::PuzzleId) -> Entry {
        Entry { id: Some(id), ..self }
    }
}
