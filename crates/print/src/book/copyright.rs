//! The copyright notice, and the ISBN.

use std::fmt;
use std::str::FromStr;

use engine::serde_as_text;
use serde::{Deserialize, Serialize};

use super::typed;

/// The copyright page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = super::flag::BOOK))]
pub struct Copyright {
    /// Who holds the copyright. By default the author.
    #[cfg_attr(
        feature = "cli",
        arg(id = "copyright", long = "copyright", value_name = "NAME", requires = "title")
    )]
    pub holder: Option<String>,
    /// For the copyright page. It has no default, so that a book comes out the same next year.
    #[serde(deserialize_with = "typed::whole")]
    #[cfg_attr(feature = "cli", arg(long, requires = "title"))]
    pub year: Option<u16>,
    /// For the copyright page and the barcode. Its check digit is verified.
    #[serde(deserialize_with = "typed::parsed")]
    #[cfg_attr(feature = "cli", arg(long, requires = "title"))]
    pub isbn: Option<Isbn>,
    /// Anything more for the copyright page, such as the edition or the publisher's address.
    #[cfg_attr(
        feature = "cli",
        arg(
            id = "copyright_text",
            long = "copyright-text",
            value_name = "TEXT",
            requires = "title"
        )
    )]
    pub text: Option<String>,
}

/// An ISBN of 13 or 10 digits whose check digit is right. It displays with the hyphens that it was
/// written with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Isbn(String);

/// Why a text is no [`Isbn`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseIsbnError {
    /// It has other signs, or too few or too many digits.
    #[error("an ISBN has 13 digits that start with 978 or 979, or 10 digits")]
    Form,
    /// The other digits call for this last one.
    #[error("the ISBN has a wrong digit: with the others as they are, the last would be {0}")]
    CheckDigit(char),
}

impl FromStr for Isbn {
    type Err = ParseIsbnError;

    fn from_str(text: &str) -> Result<Isbn, ParseIsbnError> {
        let text =
            text.trim().to_uppercase().replace(|c| ('\u{2010}'..='\u{2015}').contains(&c), "-");
        let labels = ["ISBN-13:", "ISBN-10:", "ISBN-13 ", "ISBN-10 ", "ISBN:", "ISBN"];
        let text = labels.iter().find_map(|label| text.strip_prefix(label)).unwrap_or(&text).trim();
        let mut signs: Vec<char> =
            text.chars().filter(|&c| c != '-' && !c.is_whitespace()).collect();
        let last = signs.pop().ok_or(ParseIsbnError::Form)?;
        let digits: Option<Vec<u32>> = signs.iter().map(|sign| sign.to_digit(10)).collect();
        let digits = digits.ok_or(ParseIsbnError::Form)?;
        let check = match (digits.len(), &digits[..]) {
            (12, [9, 7, 8 | 9, ..]) => last_of_thirteen(&digits),
            (9, _) => (1..).zip(&digits).map(|(weight, digit)| weight * digit).sum::<u32>() % 11,
            _ => return Err(ParseIsbnError::Form),
        };
        match char::from_digit(check, 10).unwrap_or('X') {
            check if check == last => Ok(Isbn(text.into())),
            check => Err(ParseIsbnError::CheckDigit(check)),
        }
    }
}

fn last_of_thirteen(digits: &[u32]) -> u32 {
    let sum: u32 = [1, 3].iter().cycle().zip(digits).map(|(weight, digit)| weight * digit).sum();
    (10 - sum % 10) % 10
}

impl Isbn {
    /// The digits of its barcode. One of ten digits gets 978 in front.
    pub(crate) fn thirteen_digits(&self) -> Vec<u32> {
        let mut digits: Vec<u32> = self.0.chars().filter_map(|sign| sign.to_digit(10)).collect();
        if digits.len() < 13 {
            digits = [&[9, 7, 8], &digits[..9]].concat();
            digits.push(last_of_thirteen(&digits));
        }
        digits
    }
}

impl fmt::Display for Isbn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

serde_as_text!(Isbn);
