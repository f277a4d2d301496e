//! A size with its extra rules.

use std::fmt;
use std::str::FromStr;

use super::RulesError;
use crate::names::{Named, ParseNameError, named, serde_as_text};

named! {
    /// A rule beyond rows, columns and boxes.
    #[non_exhaustive]
    pub enum Rule {
        /// Both diagonals hold each digit once.
        #[strum(to_string = "x", serialize = "diagonal", serialize = "diagonals")]
        X,
        /// Four windows of 3x3 cells in a 9x9 grid each hold each digit once.
        #[strum(to_string = "windoku", serialize = "hyper", serialize = "nrc")]
        Windoku,
        /// Regions of any shape take the place of the boxes.
        #[strum(to_string = "jigsaw", serialize = "irregular", serialize = "squiggly")]
        Jigsaw,
        /// The digits of each cage differ, and add up to its sum.
        Killer,
    }
}

impl Rule {
    /// The rules of a text like `killer`, `x+killer` or `killer,x`. `classic` has none.
    pub fn list(text: &str) -> Result<Vec<Rule>, ParseNameError> {
        let names = text.split(['+', ',']).map(str::trim);
        names
            .filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("classic"))
            .map(str::parse)
            .collect()
    }
}

/// A size and its extra rules. It displays as `6x6+jigsaw`.
///
/// ```
/// use ninefold::variant::{Kind, Rule};
///
/// let kind = Kind::sized(6)?.with(Rule::Killer)?.with(Rule::X)?;
/// assert_eq!(kind.to_string(), "6x6+x+killer");
/// assert!(kind.with(Rule::Windoku).is_err());
/// # Ok::<(), ninefold::variant::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    size: u8,
    rules: u8,
}

impl Kind {
    /// 9x9, with no extra rule.
    pub const CLASSIC: Kind = Kind { size: 9, rules: 0 };
    /// How many cells a row may have.
    pub const SIZES: [usize; 6] = [4, 6, 8, 9, 12, 16];

    /// One of the [`SIZES`](Self::SIZES), with no extra rule.
    pub fn sized(size: usize) -> Result<Kind, RulesError> {
        match Kind::SIZES.contains(&size) {
            true => Ok(Kind { size: size as u8, rules: 0 }),
            false => Err(RulesError::Size(size)),
        }
    }

    /// A size with no extra rule, from a text like `6` or `6x6`.
    pub fn parse_size(text: &str) -> Result<Kind, ParseNameError> {
        let square = text.split_once(['x', 'X']).filter(|(rows, columns)| rows == columns);
        let side = square.map_or(text, |(rows, _)| rows).parse().ok();
        let kind = side.and_then(|side| Kind::sized(side).ok());
        kind.ok_or_else(|| ParseNameError::new(text, "one of the sizes 4, 6, 8, 9, 12 and 16"))
    }

    /// Adds a rule.
    pub fn with(self, rule: Rule) -> Result<Kind, RulesError> {
        let kind = Kind { rules: self.rules | 1 << rule as u8, ..self };
        match kind.has(Rule::Windoku) && (kind.size != 9 || kind.has(Rule::Jigsaw)) {
            true => Err(RulesError::Windows),
            false => Ok(kind),
        }
    }

    pub(super) fn without(self, rule: Rule) -> Kind {
        Kind { rules: self.rules & !(1 << rule as u8), ..self }
    }

    /// The cells of a row.
    pub fn size(self) -> usize {
        self.size.into()
    }

    /// Whether the rule applies.
    pub fn has(self, rule: Rule) -> bool {
        self.rules >> rule as u8 & 1 != 0
    }

    /// The extra rules.
    pub fn rules(self) -> impl Iterator<Item = Rule> + Clone {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    /// The extra rules as one word like `x+killer`, if there are any.
    pub fn variant(self) -> Option<String> {
        (self.rules != 0).then(|| self.rules().map(Rule::name).collect::<Vec<_>>().join("+"))
    }

    pub(crate) fn cells(self) -> usize {
        self.size() * self.size()
    }

    /// The rows and the columns of a box.
    #[doc(hidden)]
    pub fn box_shape(self) -> (usize, usize) {
        let rows = self.size().isqrt();
        (rows, self.size() / rows)
    }

    /// For each cell, its box.
    pub(super) fn boxes(self) -> impl Iterator<Item = u8> {
        let (size, (rows, columns)) = (self.size(), self.box_shape());
        (0..self.cells()).map(move |cell| (cell / size / rows * rows + cell % size / columns) as u8)
    }
}

impl Default for Kind {
    fn default() -> Kind {
        Kind::CLASSIC
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.size)?;
        self.rules().try_for_each(|rule| write!(f, "+{rule}"))
    }
}

impl FromStr for Kind {
    type Err = ParseNameError;

    /// The size may be left out if it is 9x9.
    fn from_str(text: &str) -> Result<Kind, ParseNameError> {
        let add = |kind: Kind, part: &str| match part.split_once('x') {
            Some((rows, columns)) if rows == columns && !rows.is_empty() => {
                kind.rules().try_fold(Kind::sized(rows.parse().ok()?).ok()?, Kind::with).ok()
            }
            _ => kind.with(part.parse().ok()?).ok(),
        };
        let kind = text.split('+').try_fold(Kind::CLASSIC, add);
        kind.ok_or_else(|| ParseNameError::new(text, "a size with its rules, like 6x6+jigsaw"))
    }
}

serde_as_text!(Kind);
