//! The job that reads a picture. It has a module to itself, which few visits need.

use ninefold::Cell;
use photo::{Doubt, Photo, PhotoError, Sighting};
use serde::{Deserialize, Serialize};

use crate::{Failure, Job, host};

/// Also writes the straightened pictures of its grids, one after the other, as red, green, blue and alpha.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReadPhoto {
    file: String,
    /// Of each straightened picture, in pixels.
    side: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sighted {
    givens: String,
    entries: String,
    doubtful: Vec<Cell>,
    has_other_rules: bool,
    has_unread_writing: bool,
    may_mix_in_entries: bool,
}

impl From<&Sighting> for Sighted {
    fn from(sighting: &Sighting) -> Sighted {
        Sighted {
            givens: sighting.givens.cells(),
            entries: sighting.entries.cells(),
            doubtful: match &sighting.doubt {
                Some(Doubt::Cells(cells)) => cells.clone(),
                _ => Vec::new(),
            },
            has_other_rules: sighting.doubt == Some(Doubt::Rules),
            has_unread_writing: sighting.has_unread_writing,
            may_mix_in_entries: sighting.may_mix_in_entries,
        }
    }
}

impl Job for ReadPhoto {
    /// Empty if it has no grid, which the app says in its own language.
    type Answer = Vec<Sighted>;

    fn run(self) -> Result<Vec<Sighted>, Failure> {
        let read = |photo: Photo| {
            let mut sightings = photo.read()?;
            sightings.retain(|sighting| !sighting.is_a_solution);
            let pictures = sightings.iter().map(|sighting| photo.straightened(sighting, self.side));
            host::write(".rgba", &pictures.collect::<Vec<_>>().concat());
            Ok(sightings.iter().map(Sighted::from).collect())
        };
        match Photo::new(&host::read(&self.file)?).and_then(read) {
            Err(PhotoError::NoGrid) => Ok(Vec::new()),
            outcome => Ok(outcome?),
        }
    }
}
