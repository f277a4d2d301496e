//! The fonts of a document: Noto Sans, the user's, and the system's for what those lack.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use rustybuzz::Face;

use super::PrintError;
use crate::write::printable;

pub(super) const REGULAR: usize = 0;
pub(super) const BOLD: usize = 1;
/// Nothing longer fits a page.
const LONGEST_TEXT: usize = 2000;

pub(super) struct Font {
    pub data: Arc<Vec<u8>>,
    /// Which face of a collection.
    pub index: u32,
}

impl Font {
    /// Parses the font, if it is one with outlines.
    fn parse(data: &[u8], index: u32) -> Option<Face<'_>> {
        let has_outlines =
            |face: &Face<'_>| face.tables().glyf.is_some() || face.tables().cff.is_some();
        Face::from_slice(data, index).filter(has_outlines)
    }

    pub fn face(&self) -> Face<'_> {
        Font::parse(&self.data, self.index).expect("it was parsed when it was added")
    }
}

pub(super) struct Fonts {
    pub all: Vec<Font>,
    /// So many after [`BOLD`] are the user's.
    pub chosen: usize,
}

/// Joiners, direction marks and variation selectors steer their neighbours and need no glyph.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

pub(super) fn covers(face: &Face<'_>, c: char) -> bool {
    face.glyph_index(c).is_some_and(|glyph| glyph.0 != 0)
}

impl Fonts {
    pub fn covering<'a>(
        texts: impl Iterator<Item = &'a str> + Clone,
        chosen: &[(String, Vec<u8>)],
    ) -> Result<Fonts, PrintError> {
        let mut fonts = Fonts { all: Vec::new(), chosen: chosen.len() };
        let mut missing = BTreeSet::new();
        for text in texts.clone() {
            if text.chars().count() > LONGEST_TEXT {
                return Err(PrintError(format!("{} is too long to print", excerpt(text))));
            }
            missing.extend(printable(text).chars().filter(|&c| !is_invisible(c)));
        }
        for data in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            fonts.add(data.into(), 0, &mut missing);
        }
        for (name, data) in chosen {
            if Font::parse(data, 0).is_none() {
                return Err(PrintError(format!(
                    "{name} is no TrueType or OpenType font with outlines"
                )));
            }
            fonts.add(data.clone(), 0, &mut missing);
        }
        if !missing.is_empty() {
            fonts.add_from_system(&mut missing);
        }
        let Some(&lacking) = missing.first() else { return Ok(fonts) };
        let text =
            texts.into_iter().find(|text| printable(text).contains(lacking)).unwrap_or_default();
        Err(PrintError(format!(
            "no font has the character {lacking:?} (U+{:04X}) of {}; name one that does with --font",
            u32::from(lacking),
            excerpt(text)
        )))
    }

    fn add(&mut self, data: Vec<u8>, index: u32, missing: &mut BTreeSet<char>) {
        let font = Font { data: Arc::new(data), index };
        let face = font.face();
        missing.retain(|&c| !covers(&face, c));
        self.all.push(font);
    }

    /// Takes the font that covers the most, and of equals a plain sans, until none helps.
    fn add_from_system(&mut self, missing: &mut BTreeSet<char>) {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        while !missing.is_empty() {
            let coverage = |data: &[u8], index: u32| {
                let face =
                    Font::parse(data, index).filter(|face| face.is_outline_embedding_allowed())?;
                Some(missing.iter().filter(|&&c| covers(&face, c)).count())
                    .filter(|&count| count > 0)
            };
            let useful = system.faces().filter_map(|face| {
                let count = system.with_face_data(face.id, coverage)??;
                let name = &face.post_script_name;
                let oddness = (
                    face.style != fontdb::Style::Normal,
                    face.monospaced,
                    face.weight.0.abs_diff(400),
                );
                Some((Reverse(count), oddness, !name.contains("Sans"), name, face.id))
            });
            let copy =
                |data: &[u8], index: u32| Font::parse(data, index).map(|_| (data.to_vec(), index));
            match useful.min().and_then(|(.., id)| system.with_face_data(id, copy)?) {
                Some((data, index)) => self.add(data, index, missing),
                None => return,
            }
        }
    }
}

pub(super) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}
