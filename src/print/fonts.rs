//! The fonts of a document: Noto Sans, the user's, and the system's for what those lack.

use std::collections::BTreeSet;
use std::sync::Arc;

use harfrust::ShaperData;
use skrifa::charmap::Charmap;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{Font, PrintError};
use crate::write::printable;

pub(super) const REGULAR: usize = 0;
pub(super) const BOLD: usize = 1;
/// Nothing longer fits a page.
const LONGEST_TEXT: usize = 2000;

pub(super) struct LoadedFont {
    pub data: Arc<Vec<u8>>,
    /// Which face of a collection.
    pub index: u32,
    pub shaping: ShaperData,
}

impl LoadedFont {
    pub fn tables(&self) -> FontRef<'_> {
        with_outlines(&self.data, self.index).expect("it was parsed when it was added")
    }

    pub fn units_per_em(&self) -> f32 {
        self.tables().head().map_or(1000, |head| head.units_per_em()).into()
    }
}

/// Parses a font, if it is one with outlines.
pub(super) fn with_outlines(data: &[u8], index: u32) -> Option<FontRef<'_>> {
    let font = FontRef::from_index(data, index).ok()?;
    let has_size = font.head().is_ok_and(|head| head.units_per_em() > 0);
    (has_size && (font.glyf().is_ok() || font.cff().is_ok())).then_some(font)
}

/// By the licence bits of its OS/2 table. Of several, the most generous counts.
pub(super) fn may_be_embedded(font: &FontRef<'_>) -> bool {
    const USAGE: u16 = 0x000e;
    const RESTRICTED: u16 = 0x0002;
    const BITMAPS_ONLY: u16 = 0x0200;
    let bits = font.os2().map_or(0, |table| table.fs_type());
    bits & USAGE != RESTRICTED && bits & BITMAPS_ONLY == 0
}

pub(super) struct Fonts {
    pub all: Vec<LoadedFont>,
    /// So many after [`BOLD`] are the user's.
    pub chosen: usize,
}

/// Joiners, direction marks and variation selectors steer their neighbours and need no glyph.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

pub(super) fn covers(charmap: &Charmap<'_>, c: char) -> bool {
    charmap.map(c).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
}

impl Fonts {
    pub fn covering<'a>(
        texts: impl Iterator<Item = &'a str> + Clone,
        chosen: &[Font],
    ) -> Result<Fonts, PrintError> {
        let mut fonts = Fonts { all: Vec::new(), chosen: chosen.len() };
        let mut missing = BTreeSet::new();
        for text in texts.clone() {
            if text.chars().count() > LONGEST_TEXT {
                return Err(PrintError::TextTooLong(excerpt(text)));
            }
            missing.extend(printable(text).chars().filter(|&c| !is_invisible(c)));
        }
        for data in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            fonts.add(data.into(), 0, &mut missing);
        }
        for Font { name, data } in chosen {
            let font = with_outlines(data, 0).ok_or_else(|| PrintError::NotAFont(name.clone()))?;
            if !may_be_embedded(&font) {
                return Err(PrintError::RestrictedFont(name.clone()));
            }
            fonts.add(data.clone(), 0, &mut missing);
        }
        #[cfg(feature = "system-fonts")]
        if !missing.is_empty() {
            super::system_fonts::add(&mut fonts, &mut missing);
        }
        let Some(&lacking) = missing.first() else { return Ok(fonts) };
        let text =
            texts.into_iter().find(|text| printable(text).contains(lacking)).unwrap_or_default();
        Err(PrintError::MissingCharacter(lacking, excerpt(text)))
    }

    pub fn add(&mut self, data: Vec<u8>, index: u32, missing: &mut BTreeSet<char>) {
        let tables = with_outlines(&data, index).expect("the caller has parsed it");
        let (charmap, shaping) = (tables.charmap(), ShaperData::new(&tables));
        missing.retain(|&c| !covers(&charmap, c));
        self.all.push(LoadedFont { data: Arc::new(data), index, shaping });
    }
}

pub(super) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}
