//! Whole lists sorted by who is related to whom: groups, and splits that keep each on one side.

use std::fmt;
use std::str::FromStr;

use engine::{IsomorphKey, Kind, Likeness, Random};
use formats::read::Record;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::ConvertError;

/// For each record, the number of its group. Groups count from 1, in the order in which they first appear.
///
/// ```
/// use ninefold::{Grid, Likeness, convert};
///
/// let line = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let turned: String = line.chars().rev().collect();
/// let records = [line.parse::<Grid>()?, Grid::EMPTY, turned.parse()?].map(Into::into);
/// assert_eq!(convert::group(&records, Likeness::Twin)?, [1, 2, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a record is not classic, or has pencil marks.
pub fn group(records: &[Record], by: Likeness) -> Result<Vec<usize>, ConvertError> {
    let mut numbers = FxHashMap::default();
    let number = |family: u64| {
        let next = numbers.len() + 1;
        *numbers.entry(family).or_insert(next)
    };
    Ok(families(records, &[by], "group")?.into_iter().map(number).collect())
}

/// For each record, the least digest among it, all that are like it, all that are like those, and so on.
fn families(
    records: &[Record],
    likenesses: &[Likeness],
    option: &'static str,
) -> Result<Vec<u64>, ConvertError> {
    let digests = |record: &Record| match record.grid.kind() {
        _ if record.marks.is_some() => Err(ConvertError::Marks),
        Kind::CLASSIC => {
            let keys = likenesses.iter().flat_map(|likeness| likeness.keys(&record.grid));
            Ok(keys.map(IsomorphKey::digest).collect())
        }
        kind => Err(ConvertError::ClassicOnly(option, kind)),
    };
    let all: Vec<Box<[u64]>> = records.par_iter().map(digests).collect::<Result<_, _>>()?;
    // A forest, in which a digest leads to a lesser one of its family.
    let mut lesser = FxHashMap::<u64, u64>::default();
    for pair in all.iter().flat_map(|own| own.windows(2)) {
        let [one, other] = [pair[0], pair[1]].map(|digest| least(&mut lesser, digest));
        lesser.extend((one != other).then(|| (one.max(other), one.min(other))));
    }
    Ok(all.iter().map(|own| least(&mut lesser, own[0])).collect())
}

fn least(lesser: &mut FxHashMap<u64, u64>, start: u64) -> u64 {
    let path = std::iter::successors(Some(start), |digest| lesser.get(digest).copied());
    let mut path: Vec<u64> = path.collect();
    let least = path.pop().unwrap_or(start);
    lesser.extend(path.into_iter().map(|digest| (digest, least)));
    least
}

/// The parts of a data set with their shares. It displays as `train:80,test:20`.
///
/// ```
/// use ninefold::convert::Split;
/// use ninefold::{Generator, Recipe};
///
/// let generator = Generator::new(Recipe::new("set-1"))?;
/// let puzzles = (1..=10).flat_map(|number| generator.puzzle(number));
/// let records = Vec::from_iter(puzzles.map(|puzzle| puzzle.givens().clone().into()));
///
/// let split: Split = "train:80,test:20".parse()?;
/// assert_eq!(split.parts(&records)?.iter().filter(|&&part| part == "test").count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Split(Vec<(String, f64)>);

impl Split {
    /// For each record, the name of its part. Twins and puzzles with one solution, up to isomorphism, get
    /// the same. The result depends on which puzzles there are, and not on their order or their disguise.
    ///
    /// # Errors
    ///
    /// If a record is not classic, or has pencil marks.
    pub fn parts(&self, records: &[Record]) -> Result<Vec<&str>, ConvertError> {
        let families = families(records, &[Likeness::Solution, Likeness::Twin], "split")?;
        let mut in_order = families.clone();
        in_order.par_sort_unstable();
        let mut sizes: Vec<(u64, usize)> =
            in_order.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())).collect();
        // The least digest of a large family is small, which would put all those in the first part.
        Random::new("", "split").shuffle(&mut sizes);

        // The families stand in a row, and each goes to the part that its middle is in.
        let total: f64 = self.0.iter().map(|(_, share)| share).sum();
        let (mut before, mut parts) = (0, FxHashMap::default());
        for (family, size) in sizes {
            let mut left = total * (before as f64 + size as f64 / 2.0) / records.len() as f64;
            let is_reached = |(_, share): &&(String, f64)| {
                left -= share;
                left < 0.0
            };
            let (name, _) = self.0.iter().find(is_reached).unwrap_or(&self.0[self.0.len() - 1]);
            parts.insert(family, name.as_str());
            before += size;
        }
        Ok(families.iter().map(|family| parts[family]).collect())
    }

    /// The names of its parts.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }
}

/// The error for a text that is no [`Split`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a split has two or more different names, each with a share above 0, like train:80,test:20"
)]
pub struct ParseSplitError(());

impl FromStr for Split {
    type Err = ParseSplitError;

    fn from_str(text: &str) -> Result<Split, ParseSplitError> {
        let part = |part: &str| {
            let (name, share) = part.rsplit_once([':', '='])?;
            let share: f64 = share.trim().trim_end_matches('%').parse().ok()?;
            let is_fine = !name.trim().is_empty() && share > 0.0 && share < 1e15;
            is_fine.then(|| (name.trim().to_string(), share))
        };
        let split = text.split(',').map(part).collect::<Option<_>>().map(Split);
        let has_others = |split: &Split| {
            let names = std::collections::BTreeSet::from_iter(split.names());
            names.len() == split.0.len() && names.len() > 1
        };
        split.filter(has_others).ok_or(ParseSplitError(()))
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.0.iter().map(|(name, share)| format!("{name}:{share}"));
        f.pad(&parts.collect::<Vec<String>>().join(","))
    }
}

engine::serde_as_text!(Split);
