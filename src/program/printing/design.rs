//! The options that describe a book or a worksheet. Most are the fields of a book. Those here take
//! another form as flags than in a book file.

use std::path::PathBuf;

use ninefold::Pace;
use ninefold::print::flag::{BOOK, COVER, named};
use ninefold::print::{
    Attachment, Block, Book, Copyright, Cover, Folder, Place, Solutions, TextPage,
};
use ninefold::write::Player;

#[derive(clap::Args, Default, PartialEq)]
pub struct DesignArgs {
    #[command(flatten)]
    book: Option<Book>,

    /// Where solutions go; separate writes NAME-solutions beside the output [default: back]
    #[arg(long, alias = "answers", value_name = "WHERE", ignore_case = true, value_parser = named::<Solutions>(), help_heading = None)]
    pub solutions: Option<Solutions>,

    /// Leave out the ids, from which anyone can make the puzzles again [default for a daily, a class set, and with --printer, --cover or --isbn]
    #[arg(long, overrides_with = "ids")]
    no_ids: bool,

    /// Show the ids even there, and with them the seed
    #[arg(long)]
    pub ids: bool,

    /// Whose minutes are meant: a practised player's, or a casual one's
    #[arg(long, default_value_t, ignore_case = true, value_parser = named::<Pace>())]
    pub pace: Pace,

    /// Add a QR code that opens the puzzle in a web player
    #[arg(long)]
    qr: bool,

    /// For --qr: sudokuexchange (the default), sudokuwiki, sudokucoach, sudokupad, or the address of your copy of the browser app
    #[arg(long, requires = "qr")]
    player: Option<Player>,

    /// A TrueType or OpenType font for titles and names; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "Fonts")]
    font: Vec<PathBuf>,

    #[command(flatten)]
    copyright: Option<Copyright>,

    /// Add a page with the rules and an example [default with --printer and --title]
    #[arg(long, overrides_with = "no_how_to_play", help_heading = BOOK)]
    how_to_play: bool,

    /// Leave out the page with the rules
    #[arg(long, help_heading = BOOK)]
    no_how_to_play: bool,

    /// Start sections on the next page, with no page of their own and no blank one
    #[arg(long, help_heading = BOOK)]
    no_dividers: bool,

    /// A text in Markdown to go before the puzzles, with its title on the first line; may be repeated
    #[arg(long, value_name = "FILE", help_heading = BOOK)]
    preface: Vec<String>,

    /// A text in Markdown to go after the solutions, with its title on the first line; may be repeated
    #[arg(long, value_name = "FILE", help_heading = BOOK)]
    afterword: Vec<String>,

    /// Write NAME-cover.pdf too: back, spine and front on one sheet
    #[arg(id = "cover", long = "cover", requires = "title", help_heading = COVER)]
    has_cover: bool,

    #[command(flatten)]
    cover: Cover,

    #[command(flatten)]
    block: Option<Block>,
}

/// What a pair of flags says, if either is given.
fn either(yes: bool, no: bool) -> Option<bool> {
    (yes || no).then_some(yes)
}

impl DesignArgs {
    /// With no sections, and its attachments still to be read.
    pub fn book(&self, folder: &mut Folder) -> Book {
        let mut book = self.book.clone().unwrap_or_default();
        book.solutions = self.solutions.unwrap_or_default();
        book.pace = self.pace;
        book.ids = either(self.ids, self.no_ids);
        book.qr = self.qr.then(|| self.player.clone().unwrap_or_default());
        book.fonts = self.font.iter().map(|file| Attachment::named(folder.name_of(file))).collect();
        book.how_to_play = either(self.how_to_play, self.no_how_to_play);
        book.dividers = self.no_dividers.then_some(false);
        book.block = self.block.clone();
        book.copyright = self.copyright.clone();
        book.cover = self.has_cover.then(|| self.cover.clone());
        for (files, place) in [(&self.preface, Place::Front), (&self.afterword, Place::Back)] {
            for file in files {
                let mut page = TextPage::default();
                (page.file, page.place) = (Some(Attachment::named(file)), place);
                book.pages.push(page);
            }
        }
        book
    }

    /// Whether anything is asked for but a pace.
    pub fn has_any(&self) -> bool {
        *self != DesignArgs { pace: self.pace, ..DesignArgs::default() }
    }

    /// Whether anything is asked for but to show or hide the ids.
    pub fn has_more_than_ids(&self) -> bool {
        self.needs_printing() || self.pace != Pace::default()
    }

    /// Whether anything is asked for that a list of days does not have.
    pub fn needs_printing(&self) -> bool {
        *self
            != DesignArgs {
                no_ids: self.no_ids,
                ids: self.ids,
                pace: self.pace,
                ..DesignArgs::default()
            }
    }

    /// Whether anything is asked for that a picture of one grid does not have.
    pub fn needs_pages(&self) -> bool {
        let book = self.book(&mut Folder::default());
        let has_texts = self.how_to_play
            || book.hints
            || book.teach
            || !book.pages.is_empty()
            || book.copyright.is_some();
        let has_layout =
            book.per_page > Some(1) || book.paper.is_some() || book.solutions_per_page.is_some();
        book.kdp
            || book.printer.is_some()
            || self.has_cover
            || has_texts
            || has_layout
            || self.solutions == Some(Solutions::Back)
    }
}
