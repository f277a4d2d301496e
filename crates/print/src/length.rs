//! Lengths as people write them.

use std::fmt;
use std::str::FromStr;

use engine::{ParseNameError, serde_as_text};

use crate::{INCH, MM};

/// Each in points.
pub(crate) const UNITS: [(&str, f32); 4] =
    [("mm", MM), ("in", INCH), ("pt", 1.0), ("cm", 10.0 * MM)];
const LONGEST: f32 = 60.0 * INCH;

/// A length. It parses from a number with `mm`, `cm`, `in` or `pt`, and displays as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    number: f32,
    unit: (&'static str, f32),
}

impl Length {
    /// A point is 1/72 inch.
    pub fn points(self) -> f32 {
        self.number * self.unit.1
    }
}

impl FromStr for Length {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Length, ParseNameError> {
        let plain = text.to_lowercase().replace(' ', "").replace(',', ".").replace('"', "in");
        let in_unit = |unit: (&'static str, f32)| {
            Some(Length { number: plain.strip_suffix(unit.0)?.parse().ok()?, unit })
        };
        let length = UNITS.into_iter().find_map(in_unit);
        length.filter(|length| length.points() > 0.0 && length.points() <= LONGEST).ok_or_else(
            || ParseNameError::new(text, "a length with its unit, like 80mm, 0.3in or 0.5pt"),
        )
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.unit.0)
    }
}

serde_as_text!(Length);
