//! What to print, as plain data. A field is all there is to an option: it is a key of the book file, of
//! Python and of the app, and with an `arg` it is a flag too, whose help is its doc comment.

mod attachment;
mod block;
mod choices;
mod class_list;
mod copyright;
mod cover;
mod daily;
mod draft;
mod file;
#[cfg(feature = "cli")]
pub mod flag;
mod grade_lists;
mod keys;
pub(crate) mod own_page;
mod parts;
mod pupils;
mod section;
pub(crate) mod symbols;
mod typed;
mod upgrade;
mod weekday;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use attachment::Attachment;
pub use block::Block;
pub use choices::{Extra, Printer, Solutions, Stock, Style};
pub use copyright::{Copyright, Isbn, ParseIsbnError};
pub use cover::{Colour, Cover, Design};
pub use daily::{Daily, Yesterday};
pub use own_page::{Place, TextPage};
pub use pupils::{Pupil, Pupils};
pub use section::Section;
pub use weekday::Weekday;

use crate::{Entry, Language, Length, Paper, PrintError, Symbols};
use engine::{Pace, PuzzleId};
use formats::write::Player;

/// The description of a book or a worksheet. The same description gives the same bytes.
///
/// ```
/// use ninefold::Monitor;
/// use ninefold::print::{Book, Selection};
///
/// let book = Book::from_toml(
///     r#"version = 2
///        title = "Winter"
///        seed = 2027
///        [[section]]
///        stars = 2
///        count = 4"#,
/// )?;
/// let mut selection = Selection::default();
/// selection.complete(&book, Monitor::NONE)?;
/// assert!(book.pdf(selection.entries(), Monitor::NONE)?.main.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Pages"))]
pub struct Book {
    /// Makes it a book, with a title page and a section for each grade.
    #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true, value_name = "TEXT", help_heading = None))]
    pub title: Option<String>,
    /// For the title page.
    #[cfg_attr(feature = "cli", arg(long, requires = "title", value_name = "TEXT", help_heading = flag::BOOK))]
    pub subtitle: Option<String>,
    /// For the title page.
    #[cfg_attr(feature = "cli", arg(long, requires = "title", value_name = "TEXT", help_heading = flag::BOOK))]
    pub author: Option<String>,
    /// A line at the top of each page of puzzles, as on a worksheet.
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = None))]
    pub heading: Option<String>,
    /// For the sections that have none of their own.
    #[serde(deserialize_with = "typed::parsed")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub seed: Option<String>,
    /// The names of files whose puzzles stay out, for [`Selection::gather`](crate::Selection::gather).
    #[cfg_attr(feature = "cli", arg(skip))]
    pub except: Vec<String>,
    /// a4, a5, letter, inches like 6x9, or millimetres like 170x240mm. By default a4, or 6x9 with a printer.
    #[cfg_attr(feature = "cli", arg(long, value_name = "SIZE", help_heading = None))]
    pub paper: Option<Paper>,
    /// The paper that KDP prints on, which sets the spine and the most pages.
    #[cfg_attr(feature = "cli", arg(long, default_value_t, ignore_case = true, value_parser = flag::named::<Stock>(), help_heading = flag::BOOK))]
    pub stock: Stock,
    /// The look.
    #[cfg_attr(feature = "cli", arg(long, default_value_t, ignore_case = true, value_parser = flag::named::<Style>()))]
    pub style: Style,
    /// Puzzles to a page: 1, 2, 4 or 6. By default 2 on large paper, else 1.
    #[serde(with = "typed::per_page")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<usize>"))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_parser = typed::per_page::parse, help_heading = None))]
    pub per_page: Option<usize>,
    /// Where the solutions go.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub solutions: Solutions,
    /// Solutions to a page, with digits down to 7 pt. By default as many as have 9 pt.
    #[serde(deserialize_with = "typed::whole")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<usize>"))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub solutions_per_page: Option<std::num::NonZeroU8>,
    /// Adds hints before the solutions: where to start, and the key step of each puzzle.
    #[cfg_attr(feature = "cli", arg(long, help_heading = flag::BOOK))]
    pub hints: bool,
    /// Opens each section of lessons with its technique, explained in drawn steps.
    #[cfg_attr(feature = "cli", arg(long, help_heading = flag::BOOK))]
    pub teach: bool,
    /// Whether each section and the solutions open with a page of their own, on the right. By default they do.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub dividers: Option<bool>,
    /// Takes other puzzles for those with these printed numbers, and keeps the rest. Twice gives a third.
    #[serde(deserialize_with = "typed::numbers")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_delimiter = ',', help_heading = flag::BOOK))]
    pub replace: Vec<usize>,
    /// Prints what the empty cells lack as tiles, for children to cut out and stick in.
    #[cfg_attr(feature = "cli", arg(long))]
    pub cut_and_stick: bool,
    /// Larger grids, labels and solutions, in any style.
    #[cfg_attr(feature = "cli", arg(long))]
    pub large_print: bool,
    /// Prints the candidates in each empty cell, unless cages, dots or signs take their room.
    #[cfg_attr(feature = "cli", arg(long))]
    pub pencil_marks: bool,
    /// What stands in the cells: digits, numbers (10 and on for A and on), letters, shapes, a word whose letters all differ, or pictures like cat.png,dog.jpg,...
    #[cfg_attr(feature = "cli", arg(long, value_name = "WHAT", default_value = "digits"))]
    pub symbols: Symbols,
    /// What each label has besides the grade. The minutes are a target time, and stars take the place of a level.
    #[cfg_attr(feature = "cli", arg(long, value_name = "WHAT", value_delimiter = ',', ignore_case = true, value_parser = flag::named::<Extra>()))]
    pub show: Vec<Extra>,
    /// Whose minutes are meant, in labels and in sections.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub pace: Pace,
    /// Whether ids, which give the seed away, are printed. By default they are not in what is made for
    /// the public: a book for a printer or with a cover or an ISBN, a class set, and a day's puzzle.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub ids: Option<bool>,
    /// A QR code that opens each puzzle in this player.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub qr: Option<Player>,
    /// The language of the printed words.
    #[serde(alias = "lang")]
    #[cfg_attr(feature = "cli", arg(long, default_value_t, ignore_case = true, value_parser = flag::named::<Language>()))]
    pub language: Language,
    /// Meets the rules of this print on demand.
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true, value_parser = flag::named::<Printer>(), conflicts_with = "kdp", help_heading = flag::BOOK))]
    pub printer: Option<Printer>,
    /// The width of the spine, like 0.3in or 8mm, from the printer's template. By default that of KDP.
    #[cfg_attr(feature = "cli", arg(long, value_name = "WIDTH", help_heading = flag::COVER))]
    #[serde(deserialize_with = "typed::parsed")]
    pub spine: Option<Length>,
    /// Short for the printer kdp.
    #[cfg_attr(feature = "cli", arg(long, help_heading = flag::BOOK))]
    pub kdp: bool,
    /// Fonts for titles and names, tried in this order.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub fonts: Vec<Attachment>,
    /// A font for all headings, in place of the style's.
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Fonts"))]
    pub heading_font: Option<Attachment>,
    /// A font for what stands in the cells.
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Fonts"))]
    pub digit_font: Option<Attachment>,
    /// On wasm, the caller gives the contents of the [style's font file](Style::font_file).
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub style_font: Arc<Vec<u8>>,
    /// Does not gather a book's puzzles by stars or by level.
    #[cfg_attr(feature = "cli", arg(long, help_heading = flag::BOOK))]
    pub keep_order: bool,
    /// Orders each section by solving time. Other sizes and rules go by their score.
    #[cfg_attr(feature = "cli", arg(long))]
    pub ramp: bool,
    /// The ramp goes by the search for singles alone.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub ramp_as_in_version_1: bool,
    /// Whether a book explains the rules. By default one for a printer does.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub how_to_play: Option<bool>,
    /// Adds a table of the ways to make each sum to a book with killers.
    #[cfg_attr(feature = "cli", arg(long, help_heading = flag::BOOK))]
    pub cage_table: bool,
    /// Makes it a class set, in which each pupil gets the sections' counts of puzzles.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub pupils: Option<Pupils>,
    /// For the back of the title page.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub copyright: Option<Copyright>,
    /// Asks for a cover.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub cover: Option<Cover>,
    /// Makes it a puzzle a day.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub daily: Option<Daily>,
    /// Asks for blocks in place of pages.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub block: Option<Block>,
    /// The author's own pages.
    #[serde(rename = "page")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub pages: Vec<TextPage>,
    /// Where the puzzles come from. If none has a title, a layout, a technique or other rules, a
    /// book's puzzles are gathered by their stars or levels instead.
    #[serde(rename = "section")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub sections: Vec<Section>,
}

impl Book {
    /// The limit for one PDF.
    pub const MOST_PUZZLES: usize = crate::limits::MOST_PUZZLES;
    /// How many puzzles a page may hold.
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

    /// The fonts, pictures and texts that it names, for the caller to fill.
    pub fn attachments_mut(&mut self) -> impl Iterator<Item = &mut Attachment> {
        let fonts = self.fonts.iter_mut().chain(&mut self.heading_font).chain(&mut self.digit_font);
        let picture = self.cover.iter_mut().flat_map(|cover| &mut cover.picture);
        let own = self.sections.iter_mut().flat_map(|section| &mut section.symbols);
        let symbols = own.chain([&mut self.symbols]).flat_map(Symbols::pictures_mut);
        fonts
            .chain(picture)
            .chain(symbols)
            .chain(self.pages.iter_mut().flat_map(|page| &mut page.file))
    }

    /// The sum of the sections' counts, for one pupil, or the days of a daily series. Files without a count stand as one.
    pub fn count(&self) -> u64 {
        let of_sections = self.sections.iter().map(Section::total).fold(0, u64::saturating_add);
        self.daily.as_ref().map_or(of_sections, |daily| daily.days.unwrap_or(1).into())
    }

    /// As far as the sections tell.
    pub(crate) fn planned_puzzles(&self) -> Result<u64, PrintError> {
        let of_section = |section: &Section| {
            let readers = self.readers_of(section).take(Book::MOST_PUZZLES + 1).count();
            section.total().saturating_mul(readers as u64)
        };
        match self.sections.iter().map(of_section).fold(0, u64::saturating_add) {
            _ if self.pupils.as_ref().is_some_and(|pupils| pupils.count() == 0) => {
                Err(PrintError::NoPupils)
            }
            count if count > Book::MOST_PUZZLES as u64 => Err(PrintError::TooManyPuzzles),
            count => Ok(count),
        }
    }

    /// Whether both stand for the same puzzles, however they print them, if their files are the same.
    pub fn has_the_puzzles_of(&self, other: &Book) -> bool {
        let sources = |book: &Book| {
            let source = |own: &Section| {
                (own.source(), Vec::from_iter(book.readers_of(own).take(Book::MOST_PUZZLES)))
            };
            (
                book.sections.iter().map(source).collect::<Vec<_>>(),
                book.pupils.is_some(),
                book.yesterday(),
            )
        };
        // Numbers stand for puzzles by the printed order.
        let order = |book: &Book| {
            let plain = Vec::from_iter(book.sections.iter().map(Section::is_plain));
            let ramp = (book.ramp, book.ramp_as_in_version_1, book.keep_order);
            (!book.replace.is_empty()).then(|| {
                (book.replace.clone(), book.title().is_some(), book.show.clone(), plain, ramp)
            })
        };
        (&self.seed, &self.except, self.pace, &self.daily, sources(self), order(self))
            == (&other.seed, &other.except, other.pace, &other.daily, sources(other), order(other))
    }

    pub(crate) fn printer(&self) -> Option<Printer> {
        self.printer.or(self.kdp.then_some(Printer::Kdp))
    }

    /// Where the solutions go. Days and blocks have none at the back, if each has the one before.
    pub(crate) fn solutions(&self) -> Solutions {
        let has_no_back = self.yesterday().is_some() || self.block.is_some();
        if has_no_back && self.solutions == Solutions::Back {
            Solutions::None
        } else {
            self.solutions
        }
    }

    /// A class set is no book, whatever it is called.
    pub(crate) fn title(&self) -> Option<&str> {
        self.title.as_deref().filter(|title| !title.trim().is_empty() && self.pupils.is_none())
    }

    /// Whether readers get to see the entry's id, by [`ids`](Self::ids) or by default.
    pub fn shows_the_id_of(&self, entry: &Entry) -> bool {
        let has_isbn = self.copyright.as_ref().is_some_and(|page| page.isbn.is_some());
        let is_for_sale = self.printer().is_some() || self.cover.is_some() || has_isbn;
        self.ids.unwrap_or(!is_for_sale && self.pupils.is_none() && entry.date.is_none())
    }

    /// The entry's name, without any id that is not to be shown. A list keeps ids as names.
    pub fn name_of(&self, entry: &Entry) -> Option<String> {
        let name = entry.name.as_deref()?;
        if self.shows_the_id_of(entry) {
            return Some(name.into());
        }
        let is_an_id = |word: &str| {
            let bare = word.trim_matches(|c: char| !c.is_alphanumeric());
            [word.trim(), bare].iter().any(|word| word.parse::<PuzzleId>().is_ok())
        };
        let rest: String =
            name.split_inclusive([' ', '\t', ',', ';']).filter(|word| !is_an_id(word)).collect();
        Some(rest.trim().to_string()).filter(|rest| !rest.is_empty() && !is_an_id(name))
    }

    pub(crate) fn heading(&self) -> Option<&str> {
        self.heading.as_deref().or(self.pupils.as_ref().and(self.title.as_deref()))
    }

    pub(crate) fn paper(&self) -> Paper {
        self.paper.unwrap_or(if self.printer().is_some() { Paper::SIX_BY_NINE } else { Paper::A4 })
    }

    /// Whether pages face each other, with a gutter between.
    pub(crate) fn is_bound(&self) -> bool {
        self.title().is_some() || self.printer().is_some()
    }

    pub(crate) fn is_large(&self) -> bool {
        self.large_print || self.style == Style::LargePrint
    }

    pub(crate) fn has_how_to_play(&self) -> bool {
        self.how_to_play.unwrap_or(self.printer().is_some() && self.title().is_some())
    }
}
