//! Puzzles in another shape, and without those that are known or repeated.

mod families;

use std::sync::{Mutex, PoisonError};

use engine::{Flaw, Grid, IsomorphKey, Kind, Likeness, Shuffler, canonical, solve};
use formats::read::{self, Place, Record};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use families::{ParseSplitError, Split, group};

/// What to do to each puzzle, in the order of these fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Conversion {
    /// Adds the digits that singles give.
    pub expand: bool,
    /// Removes the clues that can be spared, in reading order.
    pub minimise: bool,
    /// Takes the [minlex form](engine::canonical).
    pub canonical: bool,
    /// Drops the puzzles that are like an earlier one.
    pub dedupe: bool,
    /// What makes a puzzle like an earlier one, or like an exception.
    pub by: Likeness,
    /// Takes a random isomorph, by this seed.
    pub shuffle: Option<String>,
}

/// Why records cannot be converted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConvertError {
    /// The option of this name is asked of a puzzle of this kind.
    #[error("{0} is for the classic 9x9 game, not for a {1}")]
    ClassicOnly(&'static str, Kind),
    /// A shuffle is asked of a puzzle of this kind.
    #[error("a shuffle would spoil the rules of a {0}")]
    Shuffle(Kind),
    /// Any change is asked of a puzzle that has pencil marks.
    #[error("its pencil marks would be lost, since only givens can be reshaped or compared")]
    Marks,
    /// An isomorph is asked for, and this column holds another grid than the puzzle's solution.
    #[error("the grid in the column {0:?} would no longer fit the puzzle")]
    Column(String),
}

/// What became of a record.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "the large one is the usual one, by the million")]
pub enum Converted {
    /// It is wanted, in this shape.
    Kept(Record),
    /// It is like an exception or an earlier one.
    Dropped,
    /// It was to be expanded or minimised, and is no proper puzzle.
    Improper(Place, Flaw),
    /// The conversion does not go with its kind.
    Refused(Place, ConvertError),
}

/// Converts records in two steps, of which the slow one may run on many threads at once.
///
/// ```
/// use ninefold::convert::{Conversion, Converted, Converter};
/// use ninefold::Grid;
///
/// let line = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let [one, turned] = [line.into(), line.chars().rev().collect()].map(|line: String| line.parse::<Grid>());
///
/// let mut conversion = Conversion::default();
/// conversion.dedupe = true;
/// let converter = Converter::new(conversion);
/// let both = converter.finish(converter.prepare(vec![one?.into(), turned?.into()]));
/// assert!(matches!(both[..], [Converted::Kept(_), Converted::Dropped]));
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Debug)]
pub struct Converter {
    conversion: Conversion,
    exceptions: Option<FxHashSet<IsomorphKey>>,
    so_far: Mutex<SoFar>,
}

/// What depends on the order of the records.
#[derive(Debug)]
struct SoFar {
    seen: FxHashSet<IsomorphKey>,
    shuffler: Option<Shuffler>,
}

/// Records between the two steps of a [`Converter`].
#[derive(Debug)]
pub struct Prepared(Vec<Converted>, Vec<Keys>);

/// Those of [`Likeness::keys`], if they are needed.
type Keys = Vec<IsomorphKey>;

impl Converter {
    /// With no exceptions.
    pub fn new(conversion: Conversion) -> Converter {
        let shuffler = conversion.shuffle.as_deref().map(Shuffler::new);
        let so_far = Mutex::new(SoFar { seen: FxHashSet::default(), shuffler });
        Converter { conversion, exceptions: None, so_far }
    }

    /// Drops the puzzles that have one of these [keys](Likeness::keys), before or after they are reshaped.
    pub fn except(&mut self, keys: impl IntoIterator<Item = IsomorphKey>) {
        self.exceptions.get_or_insert_default().extend(keys);
    }

    /// The first step, for batches in any order.
    pub fn prepare(&self, records: Vec<Record>) -> Prepared {
        let each = |record: Record| match self.refusal(&record) {
            Some(why) => (Converted::Refused(record.place, why), Keys::new()),
            None => self.reshaped(record),
        };
        let (converted, keys) = records.into_iter().map(each).unzip();
        Prepared(converted, keys)
    }

    fn refusal(&self, record: &Record) -> Option<ConvertError> {
        let Conversion { expand, minimise, canonical, dedupe, shuffle, .. } = &self.conversion;
        let (kind, except) = (record.grid.kind(), self.exceptions.is_some());
        let options = [
            ("canonical", *canonical),
            ("dedupe", *dedupe),
            ("except", except),
            ("expand", *expand),
            ("minimise", *minimise),
        ];
        match options.into_iter().find_map(|(option, is_set)| is_set.then_some(option)) {
            option if record.marks.is_some() && (option.is_some() || shuffle.is_some()) => {
                Some(ConvertError::Marks)
            }
            Some(option) if kind != Kind::CLASSIC => Some(ConvertError::ClassicOnly(option, kind)),
            _ if shuffle.is_some() && kind.has_rules() => Some(ConvertError::Shuffle(kind)),
            _ if *canonical || shuffle.is_some() => {
                let is_other = |(_, grid): &(usize, Grid)| !is_solved_by(&record.grid, grid);
                let (column, _) = grids_in_columns(record).find(is_other)?;
                Some(ConvertError::Column(record.columns[column].0.to_string()))
            }
            _ => None,
        }
    }

    fn reshaped(&self, mut record: Record) -> (Converted, Keys) {
        let Conversion { expand, minimise, dedupe, by, .. } = self.conversion;
        let exceptions = self.exceptions.as_ref().filter(|keys| !keys.is_empty());
        let is_excepted = |key: &IsomorphKey| exceptions.is_some_and(|keys| keys.contains(key));
        if expand || minimise {
            if exceptions.is_some() && by.keys(&record.grid).any(|key| is_excepted(&key)) {
                return (Converted::Dropped, Keys::new());
            }
            let outcome = solve(&record.grid);
            let Ok(mut puzzle) = outcome.puzzle() else {
                let flaw = outcome.flaw().expect("it is no puzzle");
                return (Converted::Improper(record.place, flaw), Keys::new());
            };
            puzzle = expand.then(|| puzzle.expanded()).flatten().unwrap_or(puzzle);
            puzzle = minimise.then(|| puzzle.minimised()).flatten().unwrap_or(puzzle);
            record.grid = puzzle.givens().clone();
        }
        if self.conversion.canonical {
            turn(&mut record, canonical);
        }
        let keys = match (dedupe || exceptions.is_some(), by) {
            (false, _) => Keys::new(),
            (_, Likeness::Isomorph) if self.conversion.canonical => {
                vec![IsomorphKey::of_form(&record.grid)]
            }
            _ => by.keys(&record.grid).collect(),
        };
        (
            if keys.iter().any(is_excepted) { Converted::Dropped } else { Converted::Kept(record) },
            keys,
        )
    }

    /// The second step, for batches in the order of their input. It gives one result for each record.
    pub fn finish(&self, Prepared(mut all, keys): Prepared) -> Vec<Converted> {
        let SoFar { seen, shuffler } =
            &mut *self.so_far.lock().unwrap_or_else(PoisonError::into_inner);
        for (converted, keys) in all.iter_mut().zip(keys) {
            let Converted::Kept(record) = converted else { continue };
            if self.conversion.dedupe && keys.iter().filter(|&&key| !seen.insert(key)).count() > 0 {
                *converted = Converted::Dropped;
            } else if let Some(shuffler) = shuffler {
                turn(record, |grid| shuffler.shuffle(grid));
            }
        }
        all
    }
}

/// Takes an isomorph of the puzzle. The solutions in its columns follow it.
fn turn(record: &mut Record, isomorph: impl FnOnce(&Grid) -> Grid) {
    let columns: Vec<usize> = grids_in_columns(record).map(|(column, _)| column).collect();
    record.grid = isomorph(&record.grid);
    for column in columns {
        if let Ok(puzzle) = solve(&record.grid).puzzle() {
            record.columns[column].1 = puzzle.solution().cells();
        }
    }
}

fn grids_in_columns(record: &Record) -> impl Iterator<Item = (usize, Grid)> {
    let fields = record.columns.iter().map(|(_, field)| field).enumerate();
    let long = fields.filter(|(_, field)| field.len() >= record.grid.values().len());
    long.filter_map(|(column, field)| Some((column, read::answer(field, &record.grid).ok()?)))
}

fn is_solved_by(givens: &Grid, grid: &Grid) -> bool {
    solve(givens).puzzle().is_ok_and(|puzzle| puzzle.solution().values() == grid.values())
}
