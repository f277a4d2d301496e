//! A puzzle a day, by a schedule. A date keeps its puzzle and its number, so this is frozen like a seed.

use engine::daily::Date;
use engine::{GenerateError, Named, ParseNameError, named};
use serde::{Deserialize, Serialize};

use super::section::refusal;
use super::{Book, Section, typed};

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

named! {
    /// A day of the week.
    #[allow(missing_docs, reason = "their names say all")]
    pub enum Weekday { Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday }
}

impl Weekday {
    /// From a list like `mon..fri,sunday`.
    pub(super) fn list(text: &str) -> Result<Vec<Weekday>, ParseNameError> {
        let place = |name: &str| {
            let name = name.trim().to_lowercase();
            let is_meant = |day: &Weekday| name.len() >= 3 && day.name().starts_with(&name);
            let place = Weekday::ALL.iter().position(is_meant);
            place.ok_or_else(|| ParseNameError::among::<Weekday>(&name))
        };
        let mut days = Vec::new();
        for item in text.split(',').filter(|item| !item.trim().is_empty()) {
            let (first, last) =
                item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
            let (first, last) = (place(first)?, place(last)?);
            days.extend(Weekday::ALL.iter().cycle().skip(first).take((last + 7 - first) % 7 + 1));
        }
        Ok(days)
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
    /// The index of the section that names the weekday, counted from 0, or else of one that names none.
    pub(crate) fn section_on(&self, weekday: usize) -> Option<usize> {
        let days = |section: &Section| section.weekdays.clone().unwrap_or_default();
        let own = self.sections.iter().position(|it| days(it).contains(&Weekday::ALL[weekday]));
        own.or_else(|| self.sections.iter().position(|section| days(section).is_empty()))
    }

    /// For each weekday from Monday on, whether it has a puzzle.
    pub(crate) fn week(&self) -> [bool; 7] {
        std::array::from_fn(|day| self.sections.is_empty() || self.section_on(day).is_some())
    }

    pub(crate) fn has_a_puzzle_on(&self, date: Date) -> bool {
        let first_day = self.daily.as_ref().and_then(|daily| daily.first_day);
        self.week()[date.weekday()] && Some(date) >= first_day
    }

    /// Only the days with a puzzle count.
    pub(crate) fn number_on(&self, date: Date) -> Option<u64> {
        let Daily { first_day, first_number, .. } = self.daily.as_ref()?;
        let (first_day, week) = ((*first_day)?, self.week());
        let days = usize::try_from(date.days_since(first_day)).ok()?;
        let among =
            |days: usize| (0..days).filter(|day| week[(first_day.weekday() + day) % 7]).count();
        Some(u64::from(first_number.unwrap_or(1)) + (days / 7 * among(7) + among(days % 7)) as u64)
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
