//! Parsers for the values of options.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::logic::Se;

/// Takes the names of one of the library's `NAMED` tables, and lists them in the help.
pub fn named<T: Copy + Send + Sync + 'static, const N: usize>(
    table: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.map(|(name, _)| name)).try_map(move |given| {
        let entry = table.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        entry.map(|&(_, value)| value).ok_or("not one of the possible values")
    })
}

/// `A..B` with both ends included, `A..`, `..B`, or one value.
pub fn range<T: FromStr + PartialOrd + Copy>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, String> {
    let (start, end) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let bound = |part: &str, open: &T| match part.trim_start_matches('=').trim() {
        "" if !text.is_empty() => Ok(*open),
        part => part
            .parse()
            .map_err(|_| format!("{part:?} does not fit here; write A..B, A.., ..B or A")),
    };
    let range = bound(start, widest.start())?..=bound(end, widest.end())?;
    if range.is_empty() { Err("the range is empty".into()) } else { Ok(range) }
}

pub fn se_range(text: &str) -> Result<RangeInclusive<Se>, String> {
    range(text, Se(0)..=Se::MAX)
}

/// Like `90s`, `10m`, `8h` or `1h30m`.
pub fn duration(text: &str) -> Result<Duration, String> {
    if text.ends_with('M') {
        return Err("a capital M means months; write m for minutes".into());
    }
    humantime::parse_duration(text).map_err(|error| format!("{error}; write 90s, 10m or 8h"))
}

/// A seed for those who give none. It is short enough to copy by hand.
pub fn fresh_seed() -> String {
    rand::random_range(100_000_000..1_000_000_000u32).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_and_may_be_open() {
        let parsed =
            ["22..25", "22..=25", "22-25", "24", "30..", "..20"].map(|text| range(text, 0..=81));
        assert_eq!(parsed, [22..=25, 22..=25, 22..=25, 24..=24, 30..=81, 0..=20].map(Ok));
        assert!(["", "25..22", "a..b", "1..2..3"].iter().all(|text| range(text, 0..=81).is_err()));
    }

    #[test]
    fn months_are_not_taken_for_minutes() {
        assert_eq!(duration("8m"), Ok(Duration::from_secs(480)));
        assert!(duration("8M").unwrap_err().contains("months"));
    }
}
