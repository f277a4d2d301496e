//! Paper sizes.

use std::fmt;
use std::str::FromStr;

use engine::serde_as_text;

use crate::length::UNITS;
use crate::{INCH, MM};

/// The size of a page. It parses from a name like `a5` or `letter`, or from width by height: in
/// inches like `6x9`, unless `mm`, `cm` or `pt` follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

const NAMES: [(&str, &str); 7] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11"),
    ("legal", "8.5x14"),
];

impl Paper {
    /// The names that it parses from.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.iter().map(|(name, _)| *name)
    }

    pub(crate) const A4: Paper = Paper { width: 210.0 * MM, height: 297.0 * MM };
    pub(crate) const SIX_BY_NINE: Paper = Paper { width: 6.0 * INCH, height: 9.0 * INCH };
}

/// Why a text is no [`Paper`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePaperError {
    /// It is neither a name nor two lengths.
    #[error("write a4, a5, letter, 6x9 (inches) or 170x240mm")]
    Form,
    /// A side is too short or too long.
    #[error("a side must be from 1 to 60 inches; for millimetres, write 170x240mm")]
    Size,
}

impl fmt::Display for Paper {
    /// The first way to write it that reads back the same.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_units = |unit: f32, name: &str| {
            let sides = [self.width, self.height].map(|side| (side / unit * 1e3).round() / 1e3);
            format!("{}x{}{name}", sides[0], sides[1])
        };
        let names = NAMES.iter().map(|(name, _)| name.to_string());
        let mut ways = names.chain([in_units(INCH, ""), in_units(MM, "mm")]);
        let exact = ways.find(|text| text.parse() == Ok(*self));
        f.pad(&exact.unwrap_or_else(|| format!("{}x{}pt", self.width, self.height)))
    }
}

serde_as_text!(Paper);

impl FromStr for Paper {
    type Err = ParsePaperError;

    fn from_str(text: &str) -> Result<Paper, ParsePaperError> {
        let text = text.to_lowercase().replace(' ', "");
        let text = NAMES.iter().find(|(name, _)| *name == text).map_or(&text[..], |(_, size)| size);
        let unit = UNITS.into_iter().find(|(name, _)| text.ends_with(name));
        let (name, unit) = unit.unwrap_or(("", INCH));
        let length = |part: &str| part.strip_suffix(name).unwrap_or(part).parse::<f32>().ok();
        let sides = text.split_once(['x', '×']).and_then(|(w, h)| Some([length(w)?, length(h)?]));
        let sides = sides.ok_or(ParsePaperError::Form)?;
        let [width, height] = sides.map(|side| side * unit);
        if [width, height].iter().all(|side| (INCH..=60.0 * INCH).contains(side)) {
            Ok(Paper { width, height })
        } else {
            Err(ParsePaperError::Size)
        }
    }
}
