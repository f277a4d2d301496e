//! The fonts of a document: Noto Sans, the style's, the user's, and the system's for what those lack.

#[cfg(feature = "system-fonts")]
mod system;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use formats::write::printable;
use harfrust::ShaperData;
use skrifa::charmap::Charmap;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::{Attachment, Book, PrintError, Style, Symbols};

pub(crate) const REGULAR: usize = 0;
pub(crate) const BOLD: usize = 1;

/// Noto Sans, regular and bold.
pub(crate) type BaseFonts = [&'static [u8]; 2];

pub(crate) const WHOLE: BaseFonts = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
/// A fifth of the size, with the same glyph numbers. They are made from the whole ones by:
///
/// ```text
/// pyftsubset FONT --unicodes=20-17f,2010-2027,2030-203a,20ac,2122,2212 --retain-gids \
///     --layout-features='*' --notdef-outline --name-IDs='*'
/// ```
pub(crate) const LATIN: BaseFonts = [
    include_bytes!("../../../fonts/latin/NotoSans-Regular.ttf"),
    include_bytes!("../../../fonts/latin/NotoSans-Bold.ttf"),
];

/// No longer title fits a page.
const LONGEST_LABEL: usize = 2000;
/// Longer ones would take minutes to wrap.
const LONGEST_PARAGRAPH: usize = 20_000;

pub(crate) struct LoadedFont {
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
pub(crate) fn with_outlines(data: &[u8], index: u32) -> Option<FontRef<'_>> {
    let font = FontRef::from_index(data, index).ok()?;
    let has_size = font.head().is_ok_and(|head| head.units_per_em() > 0);
    (has_size && (font.glyf().is_ok() || font.cff().is_ok())).then_some(font)
}

/// By the licence bits of its OS/2 table. Of several, the most generous counts.
pub(crate) fn may_be_embedded(font: &FontRef<'_>) -> bool {
    const USAGE: u16 = 0x000e;
    const RESTRICTED: u16 = 0x0002;
    const BITMAPS_ONLY: u16 = 0x0200;
    let bits = font.os2().map_or(0, |table| table.fs_type());
    bits & USAGE != RESTRICTED && bits & BITMAPS_ONLY == 0
}

pub(crate) struct Fonts {
    pub all: Vec<LoadedFont>,
    /// The user's, for titles and names.
    pub chosen: Range<usize>,
    pub users_headings: Option<usize>,
    pub styles_headings: Option<usize>,
    pub digits: Option<usize>,
}

/// Joiners, direction marks and variation selectors steer their neighbours and need no glyph.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

pub(crate) fn covers(charmap: &Charmap<'_>, c: char) -> bool {
    charmap.map(c).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
}

impl Fonts {
    /// With every character of the book's own texts, and of these names.
    pub fn covering<'a>(
        base: BaseFonts,
        book: &'a Book,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<Fonts, PrintError> {
        let mut texts: Vec<&str> = labels_of(book).chain(names).collect();
        check_lengths(&texts, LONGEST_LABEL)?;
        let pages = book.pages.iter().map(|page| page.words()).collect::<Result<Vec<_>, _>>()?;
        let notice = book.copyright.iter().flat_map(|copyright| &copyright.text);
        let blurb = book.cover.iter().flat_map(|cover| &cover.blurb);
        let prose = pages.iter().flat_map(|(title, text)| [title, text]).chain(notice).chain(blurb);
        texts.extend(prose.flat_map(|text| text.lines()));
        check_lengths(&texts, LONGEST_PARAGRAPH)?;
        let mut missing = BTreeSet::new();
        for text in &texts {
            missing.extend(printable(text).chars().filter(|&c| !is_invisible(c)));
        }
        let fonts = Fonts::of(base, book, &mut missing)?;
        #[cfg(feature = "system-fonts")]
        let fonts = system::added_to(fonts, &mut missing);
        let Some(&lacking) = missing.first() else { return Ok(fonts) };
        let text =
            texts.into_iter().find(|text| printable(text).contains(lacking)).unwrap_or_default();
        Err(PrintError::MissingCharacter(lacking, excerpt(text)))
    }

    fn of(base: BaseFonts, book: &Book, missing: &mut BTreeSet<char>) -> Result<Fonts, PrintError> {
        let chosen = BOLD + 1..BOLD + 1 + book.fonts.len();
        let mut fonts = Fonts {
            all: Vec::new(),
            chosen,
            users_headings: None,
            styles_headings: None,
            digits: None,
        };
        for data in base {
            fonts.add(data.to_vec(), 0, missing);
        }
        for font in &book.fonts {
            fonts.add_users(font, missing)?;
        }
        fonts.users_headings =
            book.heading_font.as_ref().map(|font| fonts.add_users(font, missing)).transpose()?;
        if let Some(font) = &book.digit_font {
            let mut digits: BTreeSet<char> = ('1'..='9').collect();
            fonts.digits = Some(fonts.add_users(font, &mut digits)?);
            if !digits.is_empty() {
                return Err(PrintError::NoDigits(font.name.clone()));
            }
        }
        if let Some(name) = book.style.font_file() {
            let font = Attachment { name: name.into(), data: styles_font(book) };
            fonts.styles_headings = Some(fonts.add_users(&font, missing)?);
        }
        Ok(fonts)
    }

    fn add_users(
        &mut self,
        Attachment { name, data }: &Attachment,
        missing: &mut BTreeSet<char>,
    ) -> Result<usize, PrintError> {
        let font = with_outlines(data, 0).ok_or_else(|| PrintError::NotAFont(name.clone()))?;
        if !may_be_embedded(&font) {
            return Err(PrintError::RestrictedFont(name.clone()));
        }
        Ok(self.add(data.clone(), 0, missing))
    }

    /// Returns its place.
    pub fn add(
        &mut self,
        data: impl Into<Arc<Vec<u8>>>,
        index: u32,
        missing: &mut BTreeSet<char>,
    ) -> usize {
        let data = data.into();
        let tables = with_outlines(&data, index).expect("the caller has parsed it");
        let (charmap, shaping) = (tables.charmap(), ShaperData::new(&tables));
        missing.retain(|&c| !covers(&charmap, c));
        self.all.push(LoadedFont { data, index, shaping });
        self.all.len() - 1
    }
}

/// A web page should not have to load the fonts of styles that it does not use.
fn styles_font(book: &Book) -> Arc<Vec<u8>> {
    Arc::new(match book.style {
        _ if cfg!(target_family = "wasm") => return book.style_font.clone(),
        Style::Classic => include_bytes!("../../../fonts/NotoSerif-Bold.ttf").into(),
        Style::Children => include_bytes!("../../../fonts/Comfortaa-Bold.ttf").into(),
        Style::Modern | Style::LargePrint => Vec::new(),
    })
}

fn labels_of(book: &Book) -> impl Iterator<Item = &str> {
    let of_sections = book.sections.iter().flat_map(|section| [&section.title, &section.heading]);
    let holder = book.copyright.iter().map(|copyright| &copyright.holder);
    let own = [&book.title, &book.subtitle, &book.author, &book.heading];
    let pupils = book.pupils.iter().flat_map(|pupils| pupils.names());
    let symbols = book.sections.iter().flat_map(|section| &section.symbols).chain([&book.symbols]);
    let words = symbols
        .filter_map(|symbols| if let Symbols::Word(word) = symbols { Some(word) } else { None });
    own.into_iter()
        .chain(of_sections)
        .chain(holder)
        .flatten()
        .chain(words)
        .map(String::as_str)
        .chain(pupils)
}

fn check_lengths(texts: &[&str], longest: usize) -> Result<(), PrintError> {
    let too_long = texts.iter().find(|text| text.chars().count() > longest);
    too_long.map_or(Ok(()), |text| Err(PrintError::TextTooLong(excerpt(text))))
}

pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}
