//! Why nothing can be printed.

use thousands::Separable;

use super::Book;
use crate::monitor::Cancelled;
use crate::variant::Kind;

/// Why nothing can be printed. Texts in it are the start of the user's own.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The list is empty.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// There are more than [`Book::MOST_PUZZLES`].
    #[error("one PDF holds {} puzzles at most", Book::MOST_PUZZLES.separate_with_commas())]
    TooManyPuzzles,
    /// This is not one of [`Book::PER_PAGE`].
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
    /// This does not fit its share of the title page.
    #[error("{0} is too long for the title page")]
    TitleTooLong(String),
    /// This fits no page.
    #[error("{0} is too long to print")]
    TextTooLong(String),
    /// KDP would refuse a book of so few pages.
    #[error("KDP takes books of 24 to 828 pages, and this one has {0}")]
    TooFewPages(usize),
    /// KDP would refuse a book of so many.
    #[error("KDP takes books of 24 to 828 pages, and this one has {0}")]
    TooManyPages(usize),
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
    /// Other symbols than digits are asked of a killer.
    #[error("a killer needs digits, since they have to add up")]
    SymbolsInKiller,
    /// A QR code is asked of a puzzle of this kind.
    #[error("the web players take classic puzzles only, so a link would lose the rules of a {0}")]
    NoLink(Kind),
    /// The PDF library gave this reason.
    #[error("the PDF cannot be made: {0}")]
    Pdf(String),
    /// The [`Monitor`](crate::Monitor) stopped the work.
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for PrintError {
    fn from(Cancelled: Cancelled) -> PrintError {
        PrintError::Cancelled
    }
}
