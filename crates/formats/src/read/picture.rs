//! The grids of a photograph or a screenshot.

use std::io::{self, Read};

use photo::{Photo, Sighting};

use super::cells::{Parsed, Reading};
use super::finding::Finding;
use super::found::Found;
use super::symbol::Symbol;
use super::{Cause, LeftOut};

pub(super) fn read(input: impl Read, found: &mut Found) -> io::Result<()> {
    let mut file = Vec::new();
    input.take(Photo::MOST_BYTES as u64 + 1).read_to_end(&mut file)?;
    match Photo::new(&file).and_then(|photo| photo.read()) {
        Ok(sightings) => add(sightings, found),
        Err(error) => found.refuse(error.into()),
    }
    Ok(())
}

fn add(sightings: Vec<Sighting>, found: &mut Found) {
    found.is_a_picture = true;
    for (number, sighting) in (1..).zip(sightings) {
        if sighting.is_a_solution {
            found.note(number, LeftOut::Solution);
            continue;
        }
        let notes = [
            (sighting.has_unread_writing, LeftOut::Writing),
            (sighting.may_mix_in_entries, LeftOut::UntoldEntries),
        ];
        for (_, note) in notes.into_iter().filter(|(holds, _)| *holds && sighting.doubt.is_none()) {
            found.note(number, note);
        }
        found.add(Finding::promised(number, reading(sighting)));
    }
}

fn reading(Sighting { givens, entries, doubt, .. }: Sighting) -> Reading {
    if let Some(doubt) = doubt {
        return Err(Cause::Doubtful(doubt, givens.into()));
    }
    let symbol = |pair| match pair {
        (0, 0) => Symbol::Blank,
        (0, entry) => Symbol::Entry(entry),
        (given, _) => Symbol::Number(given),
    };
    let pairs = givens.values().iter().copied().zip(entries.values().iter().copied());
    Parsed::new(&pairs.map(symbol).collect::<Vec<_>>())
}
