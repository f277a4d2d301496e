//! Parsers for the values of options.

use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, Command};
pub use ninefold::print::flag::named;
use ninefold::read::Encoding;
use ninefold::variant::Rule;
use ninefold::{CluePattern, Level, Named, read};
use strum::EnumMessage;

/// Parses a value by its name or another spelling, and with each value's own help.
pub fn described<T>() -> impl TypedValueParser<Value = T>
where
    T: Named + FromStr + EnumMessage + Send + Sync,
{
    let describe = |value: &T| {
        let help = value.get_documentation().unwrap_or_default().trim();
        PossibleValue::new(value.name()).aliases(value.get_serializations()).help(help)
    };
    PossibleValuesParser::new(T::ALL.iter().map(describe))
        .try_map(|given| given.parse().or(Err("it is unknown")))
}

/// What one word stands for. Behind an alias, clap does not take it for a list of values.
pub type Rules = Vec<Rule>;

/// Any text, for which a shell completes the names of the levels.
#[derive(Clone)]
pub struct Levels;

impl TypedValueParser for Levels {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.iter().map(|level| level.name()).chain(["any"]).map(Into::into)))
    }
}

/// Like `11.7..` or `..18`, where the dots may be left out.
#[derive(Clone, Copy, PartialEq)]
pub struct Bar {
    pub value: f64,
    /// Where the dots stand.
    pub goes_down: Option<bool>,
}

pub fn bar(text: &str) -> Result<Bar, &'static str> {
    let (value, goes_down) = match text.trim().split_once("..") {
        Some(("", most)) => (most, Some(true)),
        Some((least, "")) => (least, Some(false)),
        _ => (text.trim(), None),
    };
    let bar = value.parse().ok().filter(|bar: &f64| bar.is_finite());
    bar.map(|value| Bar { value, goes_down })
        .ok_or("write the lowest value to keep and no highest, like 11.7.. or 50000..")
}

/// The pattern itself, or else what the file of that name holds, with that file.
pub fn pattern(
    argument: &str,
    encoding: Option<Encoding>,
) -> anyhow::Result<(CluePattern, Option<PathBuf>)> {
    let is_a_name = argument.contains(['/', '\\'])
        || argument.len() < 40 && Path::new(argument).extension().is_some_and(|end| end.len() > 1);
    let read = || match File::open(argument) {
        Ok(file) => Ok((read::text(file, encoding)?.parse()?, Some(argument.into()))),
        Err(error) if is_a_name => bail!(error),
        Err(_) => Ok((argument.parse()?, None)),
    };
    read().with_context(|| format!("--pattern {argument}"))
}
