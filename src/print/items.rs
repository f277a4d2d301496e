//! The puzzles of a book with what their labels say, in the order in which they are printed.

use rayon::prelude::*;

use super::{Book, Entry, Extra};
use crate::logic::{Level, Rater, Se};
use crate::monitor::{Cancelled, Monitor};
use crate::score::Weights;
use crate::variant::{Kind, Puzzle};

#[derive(Clone)]
pub(super) struct Item {
    pub puzzle: Puzzle,
    pub level: Level,
    pub name: Option<String>,
    pub id: Option<String>,
    pub score: Option<f64>,
    pub se: Option<Se>,
}

impl Item {
    pub fn new(book: &Book, entry: &Entry, monitor: Monitor<'_>) -> Result<Item, Cancelled> {
        monitor.check()?;
        let (puzzle, shows, monitor) =
            (&entry.puzzle, |extra: Extra| book.show.contains(&extra), monitor.without_progress());
        let rating =
            |classic: crate::Puzzle| Rater::new().rate(&classic, monitor).exact().ok_or(Cancelled);
        let score =
            if shows(Extra::Score) { puzzle.score(Weights::default(), monitor)? } else { None };
        Ok(Item {
            puzzle: puzzle.clone(),
            level: puzzle.level(),
            name: entry.name.clone(),
            id: entry.id.as_ref().map(ToString::to_string),
            score: score.map(|score| score.value),
            se: puzzle
                .classic()
                .filter(|_| shows(Extra::Se))
                .map(rating)
                .transpose()?
                .map(|rating| rating.se),
        })
    }

    pub fn kind(&self) -> Kind {
        self.puzzle.givens().kind()
    }
}

/// Levels that come one after the other stay in their order. Only mixed ones are sorted.
pub(super) fn gather(
    book: &Book,
    entries: &[Entry],
    monitor: Monitor<'_>,
) -> Result<Vec<Item>, Cancelled> {
    let items = entries.par_iter().map(|entry| Item::new(book, entry, monitor));
    let mut items: Vec<Item> = items.collect::<Result<_, _>>()?;
    if book.title().is_some() && !book.keep_order && by_level(&items).is_none() {
        items.sort_by_key(|item| item.level);
    }
    Ok(items)
}

/// The puzzles of each level, if those of no level lie apart.
pub(super) fn by_level(items: &[Item]) -> Option<Vec<&[Item]>> {
    let mut runs: Vec<&[Item]> = Vec::new();
    for run in items.chunk_by(|a, b| a.level == b.level) {
        if runs.iter().any(|earlier| earlier[0].level == run[0].level) {
            return None;
        }
        runs.push(run);
    }
    Some(runs)
}
