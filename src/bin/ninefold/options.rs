//! Parsers for the values of options.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::variant::{Kind, Rule};
use ninefold::{Level, Named, ParseNameError, Se};
use strum::EnumMessage;

fn one_of<T>(values: Vec<PossibleValue>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(values).try_map(|given| given.parse().or(Err("it is unknown")))
}

/// Takes the names of an enum, and lists them in the help.
pub fn named<T: Named + FromStr + Send + Sync>() -> impl TypedValueParser<Value = T> {
    one_of(T::ALL.iter().map(|value| value.name().into()).collect())
}

/// The same with other spellings too, and with each value's own help.
pub fn described<T>() -> impl TypedValueParser<Value = T>
where
    T: Named + FromStr + EnumMessage + Send + Sync,
{
    let describe = |value: &T| {
        let help = value.get_documentation().unwrap_or_default().trim();
        PossibleValue::new(value.name()).aliases(value.get_serializations()).help(help)
    };
    one_of(T::ALL.iter().map(describe).collect())
}

/// What one word stands for. Behind an alias, clap does not take it for a list of values.
pub type Rules = Vec<Rule>;

/// Like `killer` or `x+killer`.
pub fn rules(text: &str) -> Result<Rules, ParseNameError> {
    if text.eq_ignore_ascii_case("classic") {
        Ok(Vec::new())
    } else {
        text.split('+').map(str::parse).collect()
    }
}

/// Like `6` or `6x6`.
pub fn size(text: &str) -> Result<Kind, String> {
    let side = text
        .split_once(['x', 'X'])
        .filter(|(rows, columns)| rows == columns)
        .map_or(text, |(rows, _)| rows);
    Kind::sized(side.parse().or(Err("write the cells of a row, like 6"))?)
        .map_err(|error| error.to_string())
}

pub fn level_or_any() -> impl TypedValueParser<Value = Option<Level>> {
    let names = Level::ALL.iter().map(|level| level.name()).chain(["any"]);
    PossibleValuesParser::new(names).map(|name| name.parse().ok())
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
    range(text, Se::default()..=Se::MAX)
}

pub fn clue_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, 0..=81)
}

pub fn minute_range(text: &str) -> Result<RangeInclusive<f64>, String> {
    range(text, 0.0..=f64::INFINITY)
}

/// Like `90s`, `10m`, `8h` or `1h30m`, in any letter case: to humantime a capital M is a month.
pub fn duration(text: &str) -> Result<Duration, String> {
    humantime::parse_duration(&text.to_lowercase())
        .map_err(|error| format!("{error}; write 90s, 10m or 8h"))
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
    fn units_of_time_may_be_capitals() {
        let parsed = ["8m", "8M", "10M30s", "1H30M", "2 Hours"].map(duration);
        assert_eq!(parsed, [480, 480, 630, 5400, 7200].map(Duration::from_secs).map(Ok));
    }
}
