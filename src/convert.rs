//! Puzzles in another shape, and without those that are known or repeated.

use std::sync::{Mutex, PoisonError};

use engine::variant::{AnyGrid, Kind};
use engine::{Flaw, Grid, IsomorphKey, Position, Shuffler};
use formats::read::{Place, Record};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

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
    /// Drops the isomorphs of earlier puzzles.
    pub dedupe: bool,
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
}

/// What became of a record.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "the large one is the usual one, by the million")]
pub enum Converted {
    /// It is wanted, in this shape.
    Kept(Record),
    /// It is an isomorph of an exception or of an earlier one.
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
/// use ninefold::variant::AnyGrid;
///
/// let line = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let [one, turned] = [line.into(), line.chars().rev().collect()].map(|line: String| line.parse::<AnyGrid>());
///
/// let mut conversion = Conversion::default();
/// conversion.dedupe = true;
/// let converter = Converter::new(conversion);
/// let both = converter.finish(converter.prepare(vec![one?.into(), turned?.into()]));
/// assert!(matches!(both[..], [Converted::Kept(_), Converted::Dropped]));
/// # Ok::<(), ninefold::variant::RulesError>(())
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
pub struct Prepared(Vec<Converted>, Vec<Option<IsomorphKey>>);

impl Converter {
    /// With no exceptions.
    pub fn new(conversion: Conversion) -> Converter {
        let shuffler = conversion.shuffle.as_deref().map(Shuffler::new);
        let so_far = Mutex::new(SoFar { seen: FxHashSet::default(), shuffler });
        Converter { conversion, exceptions: None, so_far }
    }

    /// Drops the puzzles that have one of these keys, before or after they are reshaped.
    pub fn except(&mut self, keys: impl IntoIterator<Item = IsomorphKey>) {
        self.exceptions.get_or_insert_default().extend(keys);
    }

    /// The first step, for batches in any order.
    pub fn prepare(&self, records: Vec<Record>) -> Prepared {
        let each = |record: Record| match record.grid {
            _ if record.marks.is_some()
                && (self.conversion != Conversion::default() || self.exceptions.is_some()) =>
            {
                (Converted::Refused(record.place, ConvertError::Marks), None)
            }
            AnyGrid::Classic(grid) => self.prepare_classic(grid, record),
            AnyGrid::Variant(_) => (self.prepare_variant(record), None),
        };
        let (converted, keys) = records.into_iter().map(each).unzip();
        Prepared(converted, keys)
    }

    fn prepare_classic(
        &self,
        mut grid: Grid,
        mut record: Record,
    ) -> (Converted, Option<IsomorphKey>) {
        let Conversion { expand, minimise, canonical, dedupe, .. } = self.conversion;
        let exceptions = self.exceptions.as_ref().filter(|keys| !keys.is_empty());
        if expand || minimise {
            if exceptions.is_some_and(|keys| keys.contains(&IsomorphKey::of(&grid))) {
                return (Converted::Dropped, None);
            }
            let puzzle = match Position::of(&grid, None) {
                Ok(position) => position.puzzle().expect("it has no pencil marks"),
                Err(flaw) => return (Converted::Improper(record.place, flaw), None),
            };
            let puzzle = if expand { puzzle.expanded() } else { puzzle };
            grid = *if minimise { puzzle.minimised() } else { puzzle }.givens();
            record.grid = grid.into();
        }
        let key = (canonical || dedupe || exceptions.is_some()).then(|| IsomorphKey::of(&grid));
        match key {
            Some(key) if exceptions.is_some_and(|keys| keys.contains(&key)) => {
                return (Converted::Dropped, None);
            }
            Some(key) if canonical => record.grid = key.form().into(),
            _ => {}
        }
        (Converted::Kept(record), key)
    }

    fn prepare_variant(&self, record: Record) -> Converted {
        let Conversion { expand, minimise, canonical, dedupe, .. } = self.conversion;
        let options = [
            ("canonical", canonical),
            ("dedupe", dedupe),
            ("except", self.exceptions.is_some()),
            ("expand", expand),
            ("minimise", minimise),
        ];
        match options.into_iter().find(|&(_, is_set)| is_set) {
            Some((option, _)) => Converted::Refused(
                record.place,
                ConvertError::ClassicOnly(option, record.grid.kind()),
            ),
            None => Converted::Kept(record),
        }
    }

    /// The second step, for batches in the order of their input. It gives one result for each record.
    pub fn finish(&self, Prepared(mut all, keys): Prepared) -> Vec<Converted> {
        let SoFar { seen, shuffler } =
            &mut *self.so_far.lock().unwrap_or_else(PoisonError::into_inner);
        for (converted, key) in all.iter_mut().zip(keys) {
            let Converted::Kept(record) = converted else { continue };
            if self.conversion.dedupe && key.is_some_and(|key| !seen.insert(key)) {
                *converted = Converted::Dropped;
            } else if let Some(shuffler) = shuffler {
                match shuffled(&record.grid, shuffler) {
                    Ok(grid) => record.grid = grid,
                    Err(why) => *converted = Converted::Refused(record.place.clone(), why),
                }
            }
        }
        all
    }
}

fn shuffled(grid: &AnyGrid, shuffler: &mut Shuffler) -> Result<AnyGrid, ConvertError> {
    Ok(match grid {
        AnyGrid::Classic(grid) => shuffler.shuffle(grid).into(),
        AnyGrid::Variant(grid) => {
            shuffler.shuffle_variant(grid).ok_or(ConvertError::Shuffle(grid.kind()))?.into()
        }
    })
}
