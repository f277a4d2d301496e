//! Parsers for the values of options.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use anyhow::bail;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::variant::Rule;
use ninefold::{CluePattern, Level, Named, ParseRangeError, Se, parse_range, read};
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

pub fn level_or_any() -> impl TypedValueParser<Value = Option<Level>> {
    let names = Level::ALL.iter().map(|level| level.name()).chain(["any"]);
    PossibleValuesParser::new(names).map(|name| name.parse().ok())
}

pub fn se_range(text: &str) -> Result<RangeInclusive<Se>, ParseRangeError> {
    parse_range(text, Se::default()..=Se::MAX)
}

pub fn clue_range(text: &str) -> Result<RangeInclusive<usize>, ParseRangeError> {
    parse_range(text, 0..=81)
}

pub fn minute_range(text: &str) -> Result<RangeInclusive<f64>, ParseRangeError> {
    parse_range(text, 0.0..=f64::INFINITY)
}

/// Like `11.7..`, where the dots may be left out.
pub fn bar(text: &str) -> Result<f64, &'static str> {
    let bar = text.trim().trim_end_matches("..").parse().ok().filter(|bar: &f64| bar.is_finite());
    bar.ok_or("write the lowest value to keep and no highest, like 11.7.. or 50000..")
}

/// The pattern itself, or a file with it.
pub fn pattern(argument: &str) -> anyhow::Result<CluePattern> {
    let is_a_name = argument.contains(['/', '\\'])
        || argument.len() < 40 && Path::new(argument).extension().is_some_and(|end| end.len() > 1);
    Ok(match File::open(argument) {
        Ok(file) => read::text(file)?.parse()?,
        Err(error) if is_a_name => bail!(error),
        Err(_) => argument.parse()?,
    })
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
    fn units_of_time_may_be_capitals() {
        let parsed = ["8m", "8M", "10M30s", "1H30M", "2 Hours"].map(duration);
        assert_eq!(parsed, [480, 480, 630, 5400, 7200].map(Duration::from_secs).map(Ok));
    }
}
