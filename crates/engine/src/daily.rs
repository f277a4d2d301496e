//! One puzzle for each date, rising in solving time from Monday to Sunday.
//!
//! ```
//! use ninefold::daily::{self, Date};
//!
//! let monday: Date = "2027-01-04".parse()?;
//! assert_eq!(daily::id("gazette", monday).to_string(), "gazette:easy+minutes3-4:20270104");
//! let week = daily::days("gazette", monday.and_following(7).ok_or("too late")?, ninefold::Monitor::NONE)?;
//! assert!(ninefold::minutes(&week[0].puzzle) < ninefold::minutes(&week[6].puzzle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rayon::prelude::*;

use crate::generate::{GenerateError, PuzzleId, Recipe};
use crate::monitor::Monitor;
use crate::names::{ParseNameError, serde_as_text};
use crate::scales::Level;
use crate::solve::Puzzle;

/// The level, and the minutes of the search for singles, of each day from Monday on.
/// They are part of ids, and so frozen.
const WEEK: [(Level, RangeInclusive<f64>); 7] = [
    (Level::Easy, 3.0..=4.0),
    (Level::Medium, 5.0..=6.0),
    (Level::Medium, 7.0..=8.0),
    (Level::Hard, 9.0..=11.0),
    (Level::Hard, 12.0..=15.0),
    (Level::Hard, 16.0..=20.0),
    (Level::Expert, 21.0..=30.0),
];

/// A day of the years 1000 to 9999. It displays as `2027-01-04`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(#[doc(hidden)] pub jiff::civil::Date);

impl Date {
    fn new(date: jiff::civil::Date) -> Option<Date> {
        (date.year() >= 1000).then_some(Date(date))
    }

    /// The day before, if there is one.
    pub fn yesterday(self) -> Option<Date> {
        Date::new(self.0.yesterday().ok()?)
    }

    /// So many days from this one on, if they all are dates.
    pub fn and_following(self, count: usize) -> Option<Vec<Date>> {
        let dates: Vec<Date> =
            self.0.series(jiff::Span::new().days(1)).take(count).map(Date).collect();
        (dates.len() == count).then_some(dates)
    }

    /// Below 0 if the other one is later.
    #[doc(hidden)]
    pub fn days_since(self, other: Date) -> i64 {
        self.0.duration_since(other.0).as_hours() / 24
    }

    /// Like 20270104. It is the number in the id of the day's puzzle.
    #[doc(hidden)]
    pub fn as_number(self) -> u64 {
        let [year, month, day] =
            [self.0.year(), self.0.month().into(), self.0.day().into()].map(|n| n as u64);
        10_000 * year + 100 * month + day
    }

    /// 0 for Monday.
    #[doc(hidden)]
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = ParseNameError;

    /// The year comes first, since 01/04 is January to some and April to others.
    fn from_str(text: &str) -> Result<Date, ParseNameError> {
        // A parser of formats would swell the browser app's first download.
        let from_parts = |(year, rest): (&str, &str)| {
            let (month, day) = rest.split_once('-')?;
            jiff::civil::Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        };
        let date = text.trim().split_once('-').and_then(from_parts).and_then(Date::new);
        date.ok_or_else(|| {
            ParseNameError::new(text, "a day of the calendar, written like 2027-01-31")
        })
    }
}

serde_as_text!(Date);

/// A date with its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Day {
    /// The date.
    pub date: Date,
    /// What makes the puzzle again.
    pub id: PuzzleId,
    /// The puzzle.
    pub puzzle: Puzzle,
}

/// The id of a date's puzzle. Its number is the date.
pub fn id(seed: &str, date: Date) -> PuzzleId {
    let (level, minutes) = WEEK[date.weekday()].clone();
    Recipe::new(seed).level(level).minutes(minutes).unrevised().id(date.as_number())
}

/// The puzzles of these dates, made on all threads of the current rayon pool.
///
/// # Errors
///
/// If the monitor cancels it.
pub fn days(seed: &str, dates: Vec<Date>, monitor: Monitor<'_>) -> Result<Vec<Day>, GenerateError> {
    let day = |date: Date| {
        monitor.check()?;
        let id = id(seed, date);
        Ok(Day { date, puzzle: id.puzzle()?, id })
    };
    dates.into_par_iter().map(day).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_rises_across_a_leap_day_and_its_ids_read_back() {
        let dates = "2028-02-28".parse::<Date>().unwrap().and_following(7).unwrap();
        let week = days("a b", dates, Monitor::NONE).unwrap();
        assert_eq!(week[1].id.to_string(), "a%20b:medium+minutes5-6:20280229");
        assert!(week.is_sorted_by(|a, b| crate::minutes(&a.puzzle) < crate::minutes(&b.puzzle)));
        for day in week {
            assert_eq!(day.id.to_string().parse::<PuzzleId>().unwrap().puzzle(), Ok(day.puzzle));
        }
    }

    #[test]
    fn only_days_of_the_calendar_with_the_year_first_are_dates() {
        assert_eq!("2027-1-4".parse::<Date>().unwrap().to_string(), "2027-01-04");
        for text in ["2027-02-29", "04/01/2027", "04-01-27", "27-01-04", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
        assert_eq!("9999-12-31".parse::<Date>().unwrap().and_following(2), None);
    }
}
