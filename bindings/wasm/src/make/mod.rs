//! Jobs that make and print the puzzles of a book.

pub mod class;
pub mod files;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use ninefold::Monitor;
use ninefold::daily::Date;
use ninefold::print::{Attachment, Book, Entry, Part, Preview, PrintError, Selection};
use serde::{Deserialize, Serialize};

use crate::{Failure, Job, host};

/// A book, and a number that changes whenever one of its files does.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Order {
    #[cfg_attr(feature = "typescript", ts(type = "Draft<Book>"))]
    book: Book,
    revision: u32,
    /// A daily series starts then, unless it names a day.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    today: Date,
}

/// Finds the puzzles that a book takes from files or keeps out, and what there is to say about those.
type Gather = fn(&Book) -> Result<(Selection, Vec<String>), PrintError>;

type Show = fn(&Book, &[Entry], Part, usize, Monitor<'_>) -> Result<Preview, PrintError>;

/// What a module can do with a book. The small one shows plain worksheets, and is spared all else.
#[derive(Clone, Copy)]
struct Abilities {
    gather: Gather,
    attach_texts: fn(&mut Book) -> Result<(), PrintError>,
    check: fn(&Book) -> Result<(), PrintError>,
    show: Show,
    check_picture: fn(&Book, usize) -> Result<(), PrintError>,
}

const FULL: Abilities = Abilities {
    gather: files::gather,
    attach_texts: |book| {
        book.decode_texts(Path::new(""), None)?;
        book.pages.iter_mut().flat_map(|page| &mut page.pictures).try_for_each(fill)
    },
    check: Book::check,
    show: Book::preview,
    check_picture: Book::check_cover_picture,
};
const PLAIN: Abilities = Abilities {
    gather: |_| Ok(Default::default()),
    attach_texts: |_| Ok(()),
    check: Book::plain_check,
    show: Book::plain_preview,
    check_picture: |_, _| Ok(()),
};

/// The puzzles of an order.
struct Made {
    order: Order,
    selection: Selection,
    remarks: Vec<String>,
}

thread_local! {
    /// Most changes to a book leave its puzzles as they are.
    static LATEST: RefCell<Option<Rc<Made>>> = const { RefCell::new(None) };
}

impl Order {
    fn has_the_puzzles_of(&self, other: &Order) -> bool {
        self.revision == other.revision && self.book.has_the_puzzles_of(&other.book)
    }

    /// Hands the book with its attachments to `work`, and its puzzles. A layout that cannot be
    /// printed is refused before they are made, if it is one with `pages`.
    fn print<T>(
        mut self,
        has_pages: bool,
        abilities: Abilities,
        work: impl FnOnce(&Book, &Made) -> Result<T, PrintError>,
    ) -> Result<T, Failure> {
        if let Some(daily) = &mut self.book.daily {
            daily.from.get_or_insert(self.today);
        }
        let mut book = self.book.clone();
        let outcome = attach(&mut book).and_then(|()| {
            (abilities.attach_texts)(&mut book)?;
            if let Some(made) = LATEST.with_borrow(Clone::clone)
                && made.order.has_the_puzzles_of(&self)
            {
                return work(&book, &made);
            } else if has_pages {
                (abilities.check)(&book)?;
            }
            let made = Rc::new(self.make(abilities.gather)?);
            LATEST.set(Some(made.clone()));
            work(&book, &made)
        });
        outcome.map_err(|error| Failure::from(with_advice(&error, &book)).at(field_of(&error)))
    }

    fn make(self, gather: Gather) -> Result<Made, PrintError> {
        let (mut selection, remarks) = gather(&self.book)?;
        selection.complete(&self.book, host::monitor())?;
        Ok(Made { order: self, selection, remarks })
    }
}

fn read(name: &str) -> Result<Vec<u8>, PrintError> {
    host::read(name).map_err(|cause| PrintError::Unreadable(name.into(), cause.to_string()))
}

fn fill(file: &mut Attachment) -> Result<(), PrintError> {
    read(&file.name).map(|data| file.data = data.into())
}

fn attach(book: &mut Book) -> Result<(), PrintError> {
    book.style_font = book.style.font_file().map(read).transpose()?.unwrap_or_default().into();
    book.attachments_mut().try_for_each(fill)
}

fn field_of(error: &PrintError) -> Option<String> {
    let key = match error {
        PrintError::Section(number, _) | PrintError::WeekdayTaken(number) => {
            &format!("section[{}]", number - 1)
        }
        PrintError::NoSpine(_) => "spine",
        PrintError::Replace(..) => "replace",
        PrintError::BlockTooNarrow(..) => "block.width",
        _ => return None,
    };
    Some(format!("order.book.{key}"))
}

/// The library's errors name no control of the form.
fn with_advice(error: &PrintError, book: &Book) -> String {
    match error {
        PrintError::Section(_, cause) if book.sections.len() == 1 => cause.to_string(),
        PrintError::CellsTooSmall { would_fit: Some(most), .. } => {
            format!("{error}; choose {most} to a page, or larger paper")
        }
        PrintError::CellsTooSmall { .. } => format!("{error}; choose larger paper"),
        PrintError::MissingCharacter(..) => format!("{error}; add a font that has it under Look"),
        PrintError::TooFewPages(..) => format!("{error}; add puzzles, or put fewer on a page"),
        _ => error.to_string(),
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PreviewPage {
    order: Order,
    part: Part,
    page: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Previewed {
    preview: Preview,
    puzzles: usize,
    /// What there is to say about the book's files.
    remarks: Vec<String>,
    /// Why the cover's picture will not do.
    picture_fault: Option<String>,
}

impl Job for PreviewPage {
    type Answer = Previewed;

    fn run(self) -> Result<Previewed, Failure> {
        self.show(FULL)
    }
}

impl PreviewPage {
    pub fn plain(self) -> Result<Previewed, Failure> {
        self.show(PLAIN)
    }

    fn show(self, abilities: Abilities) -> Result<Previewed, Failure> {
        self.order.print(true, abilities, |book, Made { selection, remarks, .. }| {
            let preview =
                (abilities.show)(book, selection.entries(), self.part, self.page, host::monitor())?;
            let picture_fault = (abilities.check_picture)(book, preview.parts[0].1)
                .err()
                .map(|fault| fault.to_string());
            let (puzzles, remarks) = (selection.entries().len(), remarks.clone());
            Ok(Previewed { preview, puzzles, remarks, picture_fault })
        })
    }
}
