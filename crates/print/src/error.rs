//! Why nothing can be printed.

use std::io;
use std::path::{Path, PathBuf};

use engine::words::all;
use engine::{Cancelled, GenerateError, Kind, ParseNameError};
use thousands::Separable;

use crate::limits::{MOST_FILES, MOST_PIXELS, MOST_PUZZLES, PNG_WIDTHS};
use crate::{Paper, PictureFormat};

/// Why nothing can be printed. Texts in it are the start of the user's own.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The list is empty.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// There are more than [`MOST_PUZZLES`](crate::Book::MOST_PUZZLES).
    #[error("one book holds {} puzzles at most", MOST_PUZZLES.separate_with_commas())]
    TooManyPuzzles,
    /// This is not one of [`PER_PAGE`](crate::Book::PER_PAGE).
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// The grids would be too small to use.
    #[error("with {per_page} to a page, cells would be under the {millimetres:.1} mm that {need}")]
    #[non_exhaustive]
    CellsTooSmall {
        /// What was asked for.
        per_page: usize,
        /// The least side of a cell.
        millimetres: f32,
        /// What sets that least, as the end of a sentence.
        need: &'static str,
        /// The most to a page that would do, if any would.
        would_fit: Option<usize>,
    },
    /// Not even one solution can be read on this paper.
    #[error("a solution does not fit the page")]
    SolutionTooLarge,
    /// A puzzle's name or id takes up its room.
    #[error("the label {0} leaves no room for its grid")]
    LabelTooLong(String),
    /// This does not fit its share of the page that it opens.
    #[error("{0} is too long for its title page")]
    TitleTooLong(String),
    /// This fits no page.
    #[error("{0} is too long to print")]
    TextTooLong(String),
    /// The printer would refuse a book of the first number of pages, and takes at least the second.
    #[error("the printer takes books of {1} pages or more, and this one has {0}")]
    TooFewPages(usize, usize),
    /// The printer would refuse a book of the first number of pages, and takes up to the second.
    #[error(
        "at this size and on this paper the printer takes up to {1} pages, and this book has {0}"
    )]
    TooManyPages(usize, usize),
    /// The printer makes no book of this size.
    #[error("the printer takes pages 4 to 8.5 inches wide and 6 to 11.69 high, which {0} is not")]
    Trim(Paper),
    /// A cover for IngramSpark is asked of a book of so many pages, without its spine.
    #[error("the cover needs the spine's width from IngramSpark's template for {0} pages")]
    NoSpine(usize),
    /// The first number of solutions does not fit a page, and the second does.
    #[error("with {0} solutions to a page their digits would be too small; {1} fit")]
    TooManySolutions(usize, usize),
    /// A block needs so many millimetres, and has yesterday's solution beside its puzzle or not.
    #[error("the block is too narrow for {}; it needs {:.0} mm", if *.1 { "a puzzle and a solution side by side" } else { "its grid" }, .0)]
    BlockTooNarrow(f32, bool),
    /// The first cannot have the second.
    #[error("{0} takes no {1}")]
    Clash(&'static str, &'static str),
    /// The first is asked for without the second.
    #[error("{0} needs {1}")]
    Needs(&'static str, &'static str),
    /// The section of this number, from 1, is for a day that an earlier one has.
    #[error("section {0} is for a weekday that another section has; a day has one puzzle")]
    WeekdayTaken(usize),
    /// The days of a daily series cannot be made, for this reason.
    #[error("{0}")]
    Days(&'static str),
    /// The site's file of this name has another puzzle than the series now gives.
    #[error(
        "{0} has another puzzle, which readers may have seen; change a schedule with since, or delete that file"
    )]
    DayTaken(String),
    /// The list of kinds has this group twice.
    #[error("the group {0:?} is listed twice")]
    GroupTwice(String),
    /// The pictures of these names stand for two symbols, and are the same.
    #[error("each symbol needs a picture of its own, and {0} is the same as {1}")]
    SamePicture(String, String),
    /// No paper gives this spine for so many pages.
    #[error("a spine of {0} cannot be that of {1} pages; check its unit")]
    OddSpine(crate::Length, usize),
    /// The puzzle with this number cannot be replaced, for this reason.
    #[error("puzzle {0} cannot be replaced: {1}")]
    Replace(usize, &'static str),
    /// No pupil is in the group of this name.
    #[error("no pupil is in the group {0:?}")]
    EmptyGroup(String),
    /// The pupil of this name is in this group, which no section is for.
    #[error("{}", if .1.trim().is_empty() { format!("{:?} is in no group; fill that in, or take the pupil off the list", .0) } else { format!("no section is for the group {:?}, which {:?} is in", .1, .0) })]
    NoGroup(String, String),
    /// It is unknown which puzzles the group of this name gets.
    #[error("it is unclear which puzzles the group {0:?} gets: {1}")]
    GroupKind(String, ParseNameError),
    /// A grid in the text that starts like this cannot be drawn, for this reason.
    #[error("the grid {0} in a text cannot be drawn: {1}")]
    GridInText(String, String),
    /// This is asked of a worksheet.
    #[error("{0} is for a book, which has a title and is no class set")]
    NeedsTitle(&'static str),
    /// A class set is for nobody.
    #[error("the class has no pupil")]
    NoPupils,
    /// The section of this number, from 1, cannot have its puzzles.
    #[error("section {0}: {1}")]
    Section(usize, GenerateError),
    /// The system would not read the file of this name, and gave this kind of error and this reason.
    #[error("cannot read {0}: {2}")]
    File(String, io::ErrorKind, String),
    /// The contents of the file of this name cannot be used, for this reason.
    #[error("cannot read {0}: {1}")]
    Unreadable(String, String),
    /// A book file names the first, which is the second and lies beyond its `Folder`.
    #[error("a book file may read only what is in its own folder, and {0} is not")]
    Outside(String, PathBuf),
    /// The text of this name cannot be decoded, for this reason.
    #[error("cannot read {0}: {1}")]
    Text(String, String),
    /// The class list of this name leaves its names in doubt.
    #[error("{0}: {1}")]
    NameColumn(String, NameColumnError),
    /// The book file of this name has a slip.
    #[error("{0}, {1}")]
    Line(String, LineError),
    /// The file of this name has records that give no puzzle, which [`Files`](crate::Files) was told of.
    #[error("{0} has records that give no proper puzzle")]
    BadRecords(String),
    /// The cover's picture would print blurred.
    #[error("{name} has {dpi} dpi on this cover, and for 300 dpi with bleed it needs {} by {} pixels", needed[0], needed[1])]
    #[non_exhaustive]
    PictureTooCoarse {
        /// The attachment.
        name: String,
        /// What it has.
        dpi: u32,
        /// The least width and height.
        needed: [u32; 2],
    },
    /// The picture of this name has this width and height.
    #[error("{0} has {1} by {2} pixels, and a picture may have up to {most} million; scale it down", most = MOST_PIXELS / 1_000_000)]
    PictureTooLarge(String, u32, u32),
    /// This does not fit its place on the cover.
    #[error("{0} is too long for the cover")]
    CoverTextTooLong(String),
    /// The file of this name has no extension of a [`PictureFormat`].
    #[error("printing writes a .pdf, .svg or .png file, and {0} is none")]
    NoFormat(String),
    /// A size in pixels is asked of another format.
    #[error("only a .png file has a dpi and a width")]
    NoPixels,
    /// The grid alone is asked of a PDF of pages.
    #[error("only pictures, like 'out/{{n}}.png', can go without labels")]
    PagesWithoutLabels,
    /// One file of this format is asked for so many puzzles.
    #[error("{one} holds one puzzle, not {1}; write a .pdf, or a file for each with a name like 'out/{{n}}.{0}'", one = if *.0 == PictureFormat::Svg { "an SVG" } else { "a PNG" })]
    OnePicture(PictureFormat, u64),
    /// A file for each puzzle would be more than the [most](crate::FileNames::MOST).
    #[error("one run writes a file for each of {} puzzles at most", MOST_FILES.separate_with_commas())]
    TooManyFiles,
    /// The name of an output has this in braces.
    #[error("a file's name may have {{n}}, {{id}}, {{name}}, {{level}} or {{date}}, but not {0}")]
    UnknownPlace(String),
    /// Pictures are asked of a class set.
    #[error(
        "a class set has pages, and a picture is one grid; write one .pdf with no {{ }} in its name"
    )]
    ClassWithoutPages,
    /// A PNG would have this width in pixels, which is too few or too many.
    #[error("a PNG may be {least} to {most} pixels wide, not {0}", least = PNG_WIDTHS.start(), most = PNG_WIDTHS.end())]
    PictureWidth(u32),
    /// The font of this name is for digits, and lacks some.
    #[error("{0} does not have all the digits")]
    NoDigits(String),
    /// The font of this name cannot be used.
    #[error("{0} is no TrueType or OpenType font with outlines")]
    NotAFont(String),
    /// The font of this name says so in its OS/2 table.
    #[error("the licence of {0} forbids embedding it in a document")]
    RestrictedFont(String),
    /// No font has this character of this text.
    #[error("no font has the character {0:?} (U+{code:04X}) of {1}", code = u32::from(*.0))]
    MissingCharacter(char, String),
    /// There is the first number of symbols, for a grid of the second size.
    #[error("a {1}x{1} grid needs {1} symbols, not {0}")]
    SymbolCount(usize, usize),
    /// Other symbols than digits are asked of a puzzle with a rule about values.
    #[error("rules about the digits' values, such as a killer's, need digits")]
    SymbolsInKiller,
    /// A QR code is asked of a puzzle of this kind.
    #[error("web players take one grid up to 16x16, and no {0}; the browser app takes all")]
    NoLink(Kind),
    /// The library that writes the file's format gave this reason.
    #[error("the file cannot be made: {0}")]
    Encoding(String),
    /// The [`Monitor`](engine::Monitor) stopped the work.
    #[error("cancelled")]
    Cancelled,
}

impl PrintError {
    pub(crate) fn of_file(path: &Path, cause: &io::Error) -> PrintError {
        PrintError::File(path.display().to_string(), cause.kind(), cause.to_string())
    }

    pub(crate) fn in_section(index: usize, cause: GenerateError) -> PrintError {
        match cause {
            GenerateError::Cancelled => PrintError::Cancelled,
            cause => PrintError::Section(index + 1, cause),
        }
    }
}

impl From<Cancelled> for PrintError {
    fn from(Cancelled: Cancelled) -> PrintError {
        PrintError::Cancelled
    }
}

/// Why a book file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct LineError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

/// It is unclear which columns of a class list have the names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is unclear which column has the pupils' {}{}", if *.is_of_groups { "groups" } else { "names" }, numbered(.first_row))]
#[non_exhaustive]
pub struct NameColumnError {
    /// The headings, or else the first pupil's fields.
    pub first_row: Vec<String>,
    /// Whether it is the column of the groups that is unclear.
    pub is_of_groups: bool,
}

fn numbered(fields: &[String]) -> String {
    const MOST_SHOWN: usize = 12;
    let shown =
        |(n, field): (usize, &String)| format!("{n} {:?}", &field[..field.floor_char_boundary(30)]);
    match fields {
        [] => ", since the list is empty".into(),
        _ => format!(", of {}", all((1..).zip(fields).take(MOST_SHOWN).map(shown))),
    }
}
