//! Installed fonts, for the characters that the others lack.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Fonts, covers, may_be_embedded, with_outlines};

/// Takes the font that covers the most, and of equals a plain sans, until none helps.
pub(crate) fn added_to(mut fonts: Fonts, missing: &mut BTreeSet<char>) -> Fonts {
    let mut system = fontdb::Database::new();
    if !missing.is_empty() {
        system.load_system_fonts();
    }
    while !missing.is_empty() {
        let coverage = |data: &[u8], index: u32| {
            let font = with_outlines(data, index).filter(may_be_embedded)?;
            let charmap = skrifa::charmap::Charmap::new(&font);
            Some(missing.iter().filter(|&&c| covers(&charmap, c)).count())
                .filter(|&count| count > 0)
        };
        let useful = system.faces().filter_map(|face| {
            let count = system.with_face_data(face.id, coverage)??;
            let name = &face.post_script_name;
            let is_slanted = face.style != fontdb::Style::Normal;
            let oddness = (is_slanted, face.monospaced, face.weight.0.abs_diff(400));
            Some((Reverse(count), oddness, !name.contains("Sans"), name, face.id))
        });
        let copy =
            |data: &[u8], index: u32| with_outlines(data, index).map(|_| (data.to_vec(), index));
        match useful.min().and_then(|(.., id)| system.with_face_data(id, copy)?) {
            Some((data, index)) => fonts.add(data, index, missing),
            None => break,
        };
    }
    fonts
}
