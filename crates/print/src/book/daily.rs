//! A puzzle a day, by a schedule. A date keeps its puzzle and its number, so this is frozen like a seed.

use std::collections::BTreeSet;

use engine::daily::Date;
use engine::{GenerateError, Named, named};
use serde::{Deserialize, Serialize};

use super::section::refusal;
use super::{Book, Section, Weekday, typed};

/// Makes a book a daily series. Each section then has one puzzle on each of its
/// [weekdays](Section::weekdays). Without sections, it has the week of [`daily`](engine::daily).
///
/// ```
/// use ninefold::Monitor;
/// use ninefold::print::{Book, Selection};
///
/// let series = Book::from_toml(
///     r#"version = 2
///        seed = "gazette"
///        daily = { first_day = 2027-01-04, from = 2027-01-08, days = 4 }
///        section = [{ weekdays = "monday..friday", stars = 2 }]"#,
/// )?;
/// let mut selection = Selection::default();
/// selection.complete(&series, Monitor::NONE)?;
/// assert!(selection.entries().iter().map(|entry| entry.number).eq([Some(5), Some(6)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Daily {
    /// The first day to make now. The library reads no clock, so the caller puts in today.
    #[serde(with = "typed::date")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub from: Option<Date>,
    /// How many days to make now. By default 1.
    #[serde(deserialize_with = "typed::whole")]
    pub days: Option<u32>,
    /// Where the series starts. From then on its puzzles have running numbers.
    #[serde(with = "typed::date")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub first_day: Option<Date>,
    /// That of its first puzzle. By default 1.
    #[serde(deserialize_with = "typed::whole")]
    pub first_number: Option<u32>,
    /// Where the solution of the puzzle before goes. By default it is beside a block, and below a
    /// puzzle that has a plain page to itself.
    pub yesterday: Option<Yesterday>,
}

named! {
    /// Where a day has the solution of the puzzle before.
    #[non_exhaustive]
    pub enum Yesterday {
        /// At the right of a block. A page has it below.
        Beside,
        /// Under the puzzle.
        Below,
        /// Nowhere.
        None,
    }
}

impl Daily {
    /// The limit for [`days`](Self::days) whose puzzles are all kept at once.
    pub const MOST_DAYS: u32 = 36_600;
}

impl Section {
    /// A schedule from seven [kinds](Section::varied), from Monday on, like `1,2,2,3,3,4+killer,-`. A dash is a day without a puzzle.
    ///
    /// # Errors
    ///
    /// If they are not seven, or one is unknown.
    pub fn for_week(list: &str) -> Result<Vec<Section>, GenerateError> {
        let kinds = Vec::from_iter(list.split(',').map(str::trim));
        if kinds.len() != 7 || kinds.iter().all(|&kind| kind == "-") {
            return Err(refusal(
                "a week has seven grades from Monday on, like 1,2,2,3,3,4,5, with - for a day off",
            ));
        }
        let mut sections = Vec::new();
        for (&day, kind) in Weekday::ALL.iter().zip(kinds).filter(|&(_, kind)| kind != "-") {
            let section = Section::default().varied(kind).map_err(refusal)?;
            sections.push(Section { weekdays: Some(vec![day]), ..section });
        }
        Ok(sections)
    }
}

impl Book {
    /// The index of the section of a schedule that names the weekday, counted from 0, or else of one that names none.
    pub(super) fn section_in(&self, since: Option<Date>, weekday: usize) -> Option<usize> {
        let with = |test: &dyn Fn(&[Weekday]) -> bool| {
            let is_it = |it: &Section| {
                it.since == since && test(it.weekdays.as_deref().unwrap_or_default())
            };
            self.sections.iter().position(is_it)
        };
        with(&|days| days.contains(&Weekday::ALL[weekday])).or_else(|| with(&<[Weekday]>::is_empty))
    }

    pub(crate) fn section_on(&self, date: Date) -> Option<usize> {
        let since =
            self.sections.iter().flat_map(|it| it.since).filter(|&since| since <= date).max();
        self.section_in(since, date.weekday())
    }

    /// Each schedule from this day on: where it starts, and which weekdays from Monday on have a puzzle.
    pub(crate) fn weeks(&self, first_day: Date) -> Vec<(Date, [bool; 7])> {
        let changes = BTreeSet::from_iter(self.sections.iter().map(|it| it.since).chain([None]));
        let week = |since: Option<Date>| {
            let has =
                |day: usize| self.sections.is_empty() || self.section_in(since, day).is_some();
            (since.map_or(first_day, |since| since.max(first_day)), std::array::from_fn(has))
        };
        changes.into_iter().map(week).collect()
    }

    pub(crate) fn has_a_puzzle_on(&self, date: Date) -> bool {
        let first_day = self.daily.as_ref().and_then(|daily| daily.first_day);
        (self.sections.is_empty() || self.section_on(date).is_some()) && Some(date) >= first_day
    }

    /// Only the days with a puzzle count.
    pub(crate) fn number_on(&self, date: Date) -> Option<u64> {
        let Daily { first_day, first_number, .. } = self.daily.as_ref()?;
        let (mut number, mut end) = (u64::from(first_number.unwrap_or(1)), date);
        for (start, week) in self.weeks((*first_day)?).into_iter().rev() {
            let Ok(days) = usize::try_from(end.days_since(start)) else { continue };
            let among =
                |days: usize| (0..days).filter(|day| week[(start.weekday() + day) % 7]).count();
            (number, end) = (number + (days / 7 * among(7) + among(days % 7)) as u64, start);
        }
        Some(number)
    }

    /// Where its pages or blocks have the solution of the puzzle before, if they do.
    pub(crate) fn yesterday(&self) -> Option<Yesterday> {
        let is_plain = !self.is_bound()
            && self.per_page.is_none_or(|count| count == 1)
            && self.solutions == super::Solutions::Back;
        let usual = (is_plain || self.block.is_some()).then_some(Yesterday::Beside);
        self.daily.as_ref()?.yesterday.or(usual).filter(|&place| place != Yesterday::None)
    }

    /// The file of a daily series to start from, with a comment on each key.
    pub fn starting_series(seed: &str, first_day: Date) -> String {
        let file = include_str!("series.toml").replace("FIRST_DAY", &first_day.to_string());
        file.replace("SEED", &toml::Value::from(seed).to_string())
    }
}
