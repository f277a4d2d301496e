//! The serde form of values that are typed as for a flag, where a number needs no quotes.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use engine::daily::Date;
use engine::{Kind, Level, Named, ParseNameError, Rule, Se, Stars, Technique, range};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Book, Weekday};

#[derive(Deserialize)]
#[serde(untagged, expecting = "this has to be a number, or text in quotes")]
enum Typed {
    Text(String),
    Whole(i64),
    Fraction(f64),
    List(Vec<Typed>),
    Date(toml::value::Datetime),
}

impl Typed {
    fn text(self) -> String {
        match self {
            Typed::Text(text) => text,
            Typed::Whole(number) => number.to_string(),
            Typed::Fraction(number) => number.to_string(),
            Typed::List(items) => Vec::from_iter(items.into_iter().map(Typed::text)).join(","),
            Typed::Date(date) => date.to_string(),
        }
    }
}

fn read<'de, D: Deserializer<'de>, T, E: Display>(
    from: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, D::Error> {
    let text = Option::deserialize(from)?.map(Typed::text);
    text.map(|text| parse(&text).map_err(Error::custom)).transpose()
}

pub(super) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    read(from, str::parse)
}

pub(super) fn whole<'de, D: Deserializer<'de>, T: FromStr>(from: D) -> Result<Option<T>, D::Error> {
    read(from, |text| text.parse().map_err(|_| ParseNameError::new(text, "a whole number")))
}

pub(super) fn text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(Typed::deserialize(from)?.text())
}

pub(super) fn numbers<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<usize>, D::Error> {
    let list = |text: &str| {
        let numbers = text.split([',', ' ']).filter(|item| !item.is_empty()).map(str::parse);
        numbers
            .collect::<Result<_, _>>()
            .map_err(|_| ParseNameError::new(text, "a list of numbers, like 3, 17"))
    };
    Ok(read(from, list)?.unwrap_or_default())
}

fn puzzles_to_a_page(text: &str) -> Result<usize, ParseNameError> {
    let count = text.parse().ok().filter(|count| Book::PER_PAGE.contains(count));
    count.ok_or_else(|| ParseNameError::new(text, "what a page holds: 1, 2, 4 or 6"))
}

/// Makes a module for `#[serde(with)]` from the two ways between an optional value and its text.
macro_rules! as_text {
    ($name:ident, $value:ty, $parse:expr, $show:expr) => {
        pub(super) mod $name {
            use super::*;

            pub fn parse(text: &str) -> Result<$value, String> {
                $parse(text).map_err(|why| why.to_string())
            }

            pub fn serialize<S: Serializer>(
                value: &Option<$value>,
                to: S,
            ) -> Result<S::Ok, S::Error> {
                value.as_ref().map($show).serialize(to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(
                from: D,
            ) -> Result<Option<$value>, D::Error> {
                read(from, parse)
            }
        }
    };
}

fn show<T: Display>(range: &RangeInclusive<T>) -> String {
    format!("{}..{}", range.start(), range.end())
}

as_text!(se, RangeInclusive<Se>, range::ratings, show);
as_text!(clues, RangeInclusive<usize>, range::clues, show);
as_text!(minutes, RangeInclusive<f64>, range::minutes, show);
as_text!(technique, Technique, Technique::lesson_named, |technique| technique.slug());
as_text!(size, usize, |text| Kind::parse_size(text).map(Kind::size), |size| *size);
as_text!(per_page, usize, puzzles_to_a_page, |count| *count);
as_text!(rules, Vec<Rule>, Rule::list, Clone::clone);
as_text!(level, Option<Level>, Level::or_any, |level| level.map_or("any", Level::name));
as_text!(date, Date, str::parse::<Date>, Date::to_string);
as_text!(weekdays, Vec<Weekday>, Weekday::list, Clone::clone);
as_text!(stars, Stars, str::parse::<Stars>, |stars| stars.count());
