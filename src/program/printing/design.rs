//! The options that describe a book or a worksheet.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::print::{
    Attachment, Book, Colour, Copyright, Cover, Extra, Folder, Isbn, Language, Paper, Place,
    Solutions, Stock, Style, Symbols, TextPage,
};
use ninefold::write::Player;

use crate::program::options::named;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Pages")]
pub struct DesignArgs {
    /// A line at the top of each page of puzzles, as on a worksheet
    #[arg(long, value_name = "TEXT", help_heading = None)]
    heading: Option<String>,

    /// The look [default: modern]
    #[arg(long, ignore_case = true, value_parser = named::<Style>())]
    style: Option<Style>,

    /// a4, a5, letter, inches like 6x9, or millimetres like 170x240mm [default: a4; 6x9 with --kdp]
    #[arg(long, value_name = "SIZE", help_heading = None)]
    paper: Option<Paper>,

    /// Puzzles to a page [default: 2 on large paper, else 1]
    #[arg(long, value_name = "N", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|n| n.parse::<usize>()), help_heading = None)]
    per_page: Option<usize>,

    /// Where solutions go; separate writes NAME-solutions beside the output [default: back]
    #[arg(long, alias = "answers", value_name = "WHERE", ignore_case = true, value_parser = named::<Solutions>(), help_heading = None)]
    pub solutions: Option<Solutions>,

    /// Larger grids, labels and solutions
    #[arg(long)]
    large_print: bool,

    /// Print the candidates in each empty cell
    #[arg(long)]
    pencil_marks: bool,

    /// In place of digits: letters, shapes, or a word whose letters all differ
    #[arg(long, value_name = "WHAT")]
    symbols: Option<Symbols>,

    /// Add these to each label; minutes is a target time
    #[arg(long, value_name = "WHAT", value_delimiter = ',', ignore_case = true, value_parser = named::<Extra>())]
    show: Vec<Extra>,

    /// Leave out the ids, from which anyone can make the puzzles again [default for a daily, a class set, and with --kdp, --cover or --isbn]
    #[arg(long, overrides_with = "ids")]
    no_ids: bool,

    /// Show the ids even there, and with them the seed
    #[arg(long)]
    pub ids: bool,

    /// Order each section by solving time
    #[arg(long)]
    pub ramp: bool,

    /// Add a QR code that opens the puzzle in a web player
    #[arg(long)]
    qr: bool,

    /// For --qr: sudokuexchange (the default), sudokuwiki, sudokucoach, or the address of your copy of the browser app
    #[arg(long, requires = "qr")]
    player: Option<Player>,

    /// Language of the printed words [default: en]
    #[arg(long, ignore_case = true, value_parser = named::<Language>())]
    language: Option<Language>,

    /// A TrueType or OpenType font for titles and names; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "Fonts")]
    font: Vec<PathBuf>,

    /// A font for all headings
    #[arg(long, value_name = "FILE", help_heading = "Fonts")]
    heading_font: Option<String>,

    /// A font for the digits
    #[arg(long, value_name = "FILE", help_heading = "Fonts")]
    digit_font: Option<String>,

    #[command(flatten)]
    book: BookArgs,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "A book (with --title)")]
pub struct BookArgs {
    /// Makes it a book, with a title page and a section for each level
    #[arg(long, allow_hyphen_values = true, value_name = "TEXT", help_heading = None)]
    title: Option<String>,

    /// For the title page
    #[arg(long, requires = "title", value_name = "TEXT")]
    subtitle: Option<String>,

    /// For the title page
    #[arg(long, requires = "title", value_name = "TEXT")]
    author: Option<String>,

    /// Do not gather a book's puzzles by level
    #[arg(long)]
    keep_order: bool,

    /// Meet the rules of Amazon's print on demand
    #[arg(long)]
    kdp: bool,

    /// The paper that KDP prints on, which sets the spine [default: white]
    #[arg(long, ignore_case = true, value_parser = named::<Stock>())]
    stock: Option<Stock>,

    /// Who holds the copyright [default: the author]
    #[arg(long, requires = "title", value_name = "NAME")]
    copyright: Option<String>,

    /// For the copyright page
    #[arg(long, requires = "title")]
    year: Option<u16>,

    /// For the copyright page; its check digit is verified
    #[arg(long, requires = "title")]
    isbn: Option<Isbn>,

    /// Anything more for the copyright page
    #[arg(long, requires = "title", value_name = "TEXT")]
    copyright_text: Option<String>,

    /// Add a page with the rules and an example [default with --kdp and --title]
    #[arg(long, overrides_with = "no_how_to_play")]
    how_to_play: bool,

    /// Leave that page out
    #[arg(long)]
    no_how_to_play: bool,

    /// A text to go before the puzzles, with its title on the first line; may be repeated
    #[arg(long, value_name = "FILE")]
    preface: Vec<String>,

    /// A text to go after the solutions, with its title on the first line; may be repeated
    #[arg(long, value_name = "FILE")]
    afterword: Vec<String>,

    /// Write NAME-cover.pdf too: back, spine and front on one sheet
    #[arg(long, requires = "title", help_heading = "A book's cover")]
    cover: bool,

    /// A name like teal, or like '#1d4e89'
    #[arg(
        long,
        alias = "cover-color",
        requires = "cover",
        value_name = "COLOUR",
        help_heading = "A book's cover"
    )]
    cover_colour: Option<Colour>,

    /// A JPEG or PNG of 300 dpi or more for the front
    #[arg(long, requires = "cover", value_name = "FILE", help_heading = "A book's cover")]
    cover_picture: Option<String>,

    /// Put no lettering over that picture
    #[arg(long, requires = "cover_picture", help_heading = "A book's cover")]
    picture_only: bool,

    /// Let that picture fill the back and the spine too
    #[arg(long, requires = "cover_picture", help_heading = "A book's cover")]
    picture_wraps: bool,

    /// For the back of the cover
    #[arg(long, requires = "cover", value_name = "TEXT", help_heading = "A book's cover")]
    blurb: Option<String>,
}

/// What a pair of flags says, if either is given.
fn either(yes: bool, no: bool) -> Option<bool> {
    (yes || no).then_some(yes)
}

impl DesignArgs {
    /// With no sections, and its attachments still to be read.
    pub fn book(&self, folder: &mut Folder) -> Book {
        let mut book = self.book.book();
        book.heading = self.heading.clone();
        book.style = self.style.unwrap_or_default();
        book.paper = self.paper;
        book.per_page = self.per_page;
        book.solutions = self.solutions.unwrap_or_default();
        book.large_print = self.large_print;
        book.pencil_marks = self.pencil_marks;
        book.symbols = self.symbols.clone().unwrap_or_default();
        book.show = self.show.clone();
        book.ids = either(self.ids, self.no_ids);
        book.ramp = self.ramp;
        book.qr = self.qr.then(|| self.player.clone().unwrap_or_default());
        book.language = self.language.unwrap_or_default();
        book.fonts = self.font.iter().map(|file| Attachment::named(folder.name_of(file))).collect();
        book.heading_font = self.heading_font.as_ref().map(Attachment::named);
        book.digit_font = self.digit_font.as_ref().map(Attachment::named);
        book
    }

    /// Whether anything is asked for that a list does not have.
    pub fn needs_printing(&self) -> bool {
        *self != DesignArgs { no_ids: self.no_ids, ids: self.ids, ..DesignArgs::default() }
    }

    /// Whether anything is asked for that a picture of one grid does not have.
    pub fn needs_pages(&self) -> bool {
        let BookArgs { kdp, cover, how_to_play, preface, afterword, .. } = &self.book;
        let has_texts = *how_to_play || !preface.is_empty() || !afterword.is_empty();
        let has_layout = self.per_page > Some(1)
            || self.paper.is_some()
            || self.solutions == Some(Solutions::Back);
        *kdp || *cover || has_texts || has_layout || self.book.copyright().is_some()
    }
}

impl BookArgs {
    fn book(&self) -> Book {
        let mut book = Book::default();
        book.title = self.title.clone();
        book.subtitle = self.subtitle.clone();
        book.author = self.author.clone();
        book.keep_order = self.keep_order;
        book.kdp = self.kdp;
        book.stock = self.stock.unwrap_or_default();
        book.how_to_play = either(self.how_to_play, self.no_how_to_play);
        book.copyright = self.copyright();
        book.cover = self.cover.then(|| self.cover());
        for (files, place) in [(&self.preface, Place::Front), (&self.afterword, Place::Back)] {
            for file in files {
                let mut page = TextPage::default();
                (page.file, page.place) = (Some(Attachment::named(file)), place);
                book.pages.push(page);
            }
        }
        book
    }

    fn copyright(&self) -> Option<Copyright> {
        let mut copyright = Copyright::default();
        copyright.holder = self.copyright.clone();
        copyright.year = self.year;
        copyright.isbn = self.isbn.clone();
        copyright.text = self.copyright_text.clone();
        (copyright != Copyright::default()).then_some(copyright)
    }

    fn cover(&self) -> Cover {
        let mut cover = Cover::default();
        cover.colour = self.cover_colour;
        cover.blurb = self.blurb.clone();
        cover.picture = self.cover_picture.as_ref().map(Attachment::named);
        cover.picture_only = self.picture_only;
        cover.picture_wraps = self.picture_wraps;
        cover
    }
}
