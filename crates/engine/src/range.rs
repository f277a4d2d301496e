//! Ranges and lengths of time as people type them.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::names::ParseNameError;
use crate::scales::Se;

/// Why a text is no range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRangeError {
    /// This is no value of the kind.
    #[error("{0:?} does not fit here; write A..B, A.., ..B or A")]
    Bound(String),
    /// It ends before it starts.
    #[error("the range is empty")]
    Empty,
}

/// `A..B` with both ends included, `A..`, `..B`, or one value. Open ends are those of `widest`.
///
/// # Errors
///
/// If an end is no such value, or the range is empty.
pub fn within<T: FromStr + PartialOrd + Copy>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, ParseRangeError> {
    let (start, end) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let bound = |part: &str, open: &T| match part.trim_start_matches('=').trim() {
        "" if !text.is_empty() => Ok(*open),
        part => part.parse().map_err(|_| ParseRangeError::Bound(part.into())),
    };
    let range = bound(start, widest.start())?..=bound(end, widest.end())?;
    if range.is_empty() { Err(ParseRangeError::Empty) } else { Ok(range) }
}

pub fn ratings(text: &str) -> Result<RangeInclusive<Se>, ParseRangeError> {
    within(text, Se::default()..=Se::MAX)
}

pub fn clues(text: &str) -> Result<RangeInclusive<usize>, ParseRangeError> {
    within(text, 0..=81)
}

pub fn minutes(text: &str) -> Result<RangeInclusive<f64>, ParseRangeError> {
    within(text, 0.0..=f64::INFINITY)
}

/// Like `90s`, `10m`, `8h` or `1h30m`, in any letter case.
///
/// ```
/// let seconds = ["8M", "1h30m", "2 Hours"].map(|text| ninefold::parse_time(text).unwrap().as_secs());
/// assert_eq!(seconds, [480, 5400, 7200]);
/// ```
pub fn parse_time(text: &str) -> Result<Duration, ParseNameError> {
    // To humantime a capital M is a month.
    humantime::parse_duration(&text.to_lowercase())
        .map_err(|_| ParseNameError::new(text, "a time with its unit, like 90s, 10m or 8h"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_and_may_be_open() {
        let parse = clues;
        let parsed = ["22..25", "22..=25", "22-25", "24", "30..", "..20"].map(parse);
        assert_eq!(parsed, [22..=25, 22..=25, 22..=25, 24..=24, 30..=81, 0..=20].map(Ok));
        assert!(["", "25..22", "a..b", "1..2..3"].iter().all(|text| parse(text).is_err()));
    }
}
