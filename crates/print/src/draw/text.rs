//! Text into lines of glyphs, in any script and direction.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use formats::write::printable;
use harfrust::{Direction, ShapeOptions, ShapePlan, Shaper, UnicodeBuffer};
use skrifa::MetadataProvider;
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::fonts::{BOLD, Fonts, LoadedFont, REGULAR, covers, is_invisible};
use super::scene::{BLACK, GREY, Glyph, Ink, Rect, Run, Shape};
use crate::SMALLEST_TYPE;

/// The distance between baselines, and from the top of a line to its baseline, in ems.
pub(crate) const LEADING: f32 = 1.3;
const ASCENT: f32 = 1.0;
/// Emphasis leans the letters of any font by 11 degrees.
const SLANT: f32 = 0.2;

#[derive(Clone, Default)]
pub(crate) struct Text {
    pub words: String,
    pub size: f32,
    bold: bool,
    ink: Ink,
    /// It comes from the user, and so does its font, if they chose one.
    is_users: bool,
    role: Role,
    /// Each holds from its place in the words on.
    stresses: Vec<(usize, Stress)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Stress {
    pub is_bold: bool,
    pub is_slanted: bool,
}

/// Letters that one call of the shaper takes.
struct Piece {
    font: usize,
    is_slanted: bool,
    script: Script,
    words: String,
}

/// What decides the font.
#[derive(Clone, Copy, Default, PartialEq)]
enum Role {
    #[default]
    Plain,
    Heading,
    Digit,
}

impl Text {
    pub fn new(words: impl AsRef<str>, size: f32) -> Text {
        Text { words: printable(words.as_ref().trim()).into(), size, ink: BLACK, ..Text::default() }
    }

    pub fn users(words: &str, size: f32) -> Text {
        Text { is_users: true, ..Text::new(words, size) }
    }

    /// The first words are bold.
    pub fn led_by(lead: &str, words: &str, size: f32) -> Text {
        let mut text = Text::new("", size);
        text.push(lead, Stress { is_bold: true, is_slanted: false });
        text.push(&format!(" {words}"), Stress::default());
        text
    }

    /// Adds words with their spaces.
    pub fn push(&mut self, words: &str, stress: Stress) {
        self.stresses.push((self.words.len(), stress));
        self.words += &printable(if self.words.is_empty() { words.trim_start() } else { words });
    }

    fn stress_at(&self, place: usize) -> Stress {
        let earlier = &self.stresses[..self.stresses.partition_point(|&(start, _)| start <= place)];
        earlier.last().map(|&(_, stress)| stress).unwrap_or_default()
    }

    /// A heading keeps "X-Wing" whole, and a paragraph does not end in a line of one short word.
    fn breaks_well_at(&self, place: usize) -> bool {
        let (before, after) = self.words.split_at(place);
        match self.role {
            Role::Heading => !before.ends_with('-'),
            _ => after.is_empty() || after.contains(' ') || after.chars().nth(8).is_some(),
        }
    }

    pub fn bold(self) -> Text {
        Text { bold: true, ..self }
    }

    pub fn heading(self) -> Text {
        Text { role: Role::Heading, ..self.bold() }
    }

    pub fn digit(self) -> Text {
        Text { role: Role::Digit, ..self }
    }

    pub fn sized(self, size: f32) -> Text {
        Text { size, ..self }
    }

    pub fn in_ink(self, ink: Ink) -> Text {
        Text { ink, ..self }
    }

    pub fn grey(self) -> Text {
        self.in_ink(GREY)
    }

    /// The side at which its lines start.
    pub fn leading_edge(&self) -> Align {
        if ParagraphBidiInfo::new(&self.words, None).paragraph_level.is_rtl() {
            RIGHT
        } else {
            LEFT
        }
    }
}

/// Where in its width a line stands, from 0 for left to 1 for right.
pub(crate) type Align = f32;
pub(crate) const LEFT: Align = 0.0;
pub(crate) const CENTRE: Align = 0.5;
pub(crate) const RIGHT: Align = 1.0;

#[derive(Clone)]
pub(crate) struct Paragraph {
    lines: Vec<Vec<Run>>,
    pub size: f32,
    ink: Ink,
}

fn width_of(line: &[Run]) -> f32 {
    line.iter().map(Run::width).sum()
}

impl Paragraph {
    pub fn width(&self) -> f32 {
        self.size * self.lines.iter().map(|line| width_of(line)).fold(0.0, f32::max)
    }

    pub fn height(&self) -> f32 {
        self.size * LEADING * self.lines.len() as f32
    }

    pub fn into_lines(self) -> impl Iterator<Item = Paragraph> {
        self.lines.into_iter().map(move |line| Paragraph {
            lines: vec![line],
            size: self.size,
            ink: self.ink,
        })
    }

    /// Draws from the top of `frame`, as if the first line's type were of `line_size`.
    pub fn draw_on_line(self, frame: Rect, line_size: f32, align: Align, shapes: &mut Vec<Shape>) {
        let (size, ink) = (self.size, self.ink);
        for (n, line) in self.lines.into_iter().enumerate() {
            let y = frame.y + line_size * ASCENT + size * LEADING * n as f32;
            let mut x = frame.x + align * (frame.width - size * width_of(&line));
            for run in line {
                let next = x + size * run.width();
                shapes.push(Shape::Text { run, x, y, size, ink });
                x = next;
            }
        }
    }

    pub fn draw(self, frame: Rect, align: Align, shapes: &mut Vec<Shape>) {
        let size = self.size;
        self.draw_on_line(frame, size, align, shapes);
    }
}

/// The parts of a font that are looked up for every character.
struct Face<'a> {
    shaper: Shaper<'a>,
    charmap: Charmap<'a>,
    metrics: GlyphMetrics<'a>,
}

impl<'a> Face<'a> {
    fn new(font: &'a LoadedFont) -> Face<'a> {
        let tables = font.tables();
        Face {
            shaper: font.shaping.shaper(&tables).build(),
            charmap: tables.charmap(),
            metrics: tables.glyph_metrics(Size::unscaled(), LocationRef::default()),
        }
    }

    fn ems(&self, units: f32) -> f32 {
        units / self.shaper.units_per_em() as f32
    }
}

pub(crate) struct Typesetter<'a> {
    faces: Vec<Face<'a>>,
    pub fonts: &'a Fonts,
    /// Making a plan takes much longer than shaping a label with it.
    plans: RefCell<HashMap<(usize, Direction, harfrust::Script), ShapePlan>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts) -> Typesetter<'a> {
        let faces = fonts.all.iter().map(Face::new).collect();
        Typesetter { faces, fonts, plans: RefCell::default() }
    }

    /// The glyph of an ASCII character and its width in ems, if the font has it.
    pub fn glyph(&self, font: usize, sign: char) -> Option<(u16, f32)> {
        let face = &self.faces[font];
        let glyph = face.charmap.map(sign)?;
        Some((glyph.to_u32() as u16, face.ems(face.metrics.advance_width(glyph).unwrap_or(0.0))))
    }

    /// How far the middle of a digit lies above the baseline, in ems.
    pub fn digit_middle(&self, font: usize) -> f32 {
        let face = &self.faces[font];
        let bounds = face.charmap.map('8').and_then(|glyph| face.metrics.bounds(glyph));
        bounds.map_or(0.35, |bounds| face.ems(bounds.y_min + bounds.y_max) / 2.0)
    }

    /// The first character that no font has.
    pub fn lacking(&self, text: &Text) -> Option<char> {
        let is_there = |c: char| self.faces.iter().any(|face| covers(&face.charmap, c));
        text.words.chars().find(|&c| !is_invisible(c) && !is_there(c))
    }

    pub fn line(&self, text: &Text) -> Paragraph {
        self.wrap(text, text.size, f32::INFINITY)
    }

    /// Shrinks the text, but not below `smallest`, until it takes no more than `lines`.
    pub fn fit(&self, text: &Text, width: f32, lines: usize, smallest: f32) -> Paragraph {
        let mut size = text.size;
        loop {
            let paragraph = self.wrap(text, size, width);
            let fits =
                paragraph.lines.len() <= lines && !self.splits_a_word(text, width / size, lines);
            if fits || size <= smallest {
                return paragraph;
            }
            size = (size * 0.93).max(smallest);
        }
    }

    /// Shrinks display type until it fits, on three lines if it can.
    pub fn fit_within(&self, text: &Text, width: f32, height: f32) -> Option<Paragraph> {
        let mut text = text.clone().sized(text.size.max(SMALLEST_TYPE));
        loop {
            let smallest = SMALLEST_TYPE.max(0.5 * text.size);
            let paragraph = self.fit(&text, width, 3, smallest);
            match paragraph.height() <= height {
                true => return Some(paragraph),
                false if text.size > SMALLEST_TYPE => {
                    text.size = SMALLEST_TYPE.max(0.85 * text.size)
                }
                false => return None,
            }
        }
    }

    fn splits_a_word(&self, text: &Text, ems: f32, lines: usize) -> bool {
        let is_too_wide = |word: &str| {
            self.line(&Text { words: word.into(), size: 1.0, stresses: Vec::new(), ..*text })
                .width()
                > ems
        };
        lines > 1 && text.words.split(' ').any(is_too_wide)
    }

    pub fn wrap(&self, text: &Text, size: f32, width: f32) -> Paragraph {
        let words = text.words.as_str();
        let bidi = ParagraphBidiInfo::new(words, None);
        let set = |range: Range<usize>| {
            self.shape_line(text, &bidi, range.start..words[..range.end].trim_end().len())
        };
        let fits = |line: &Vec<Run>| size * width_of(line) <= width;
        let whole = if words.is_empty() { Vec::new() } else { set(0..words.len()) };
        if fits(&whole) {
            return Paragraph {
                lines: [whole].into_iter().filter(|l| !l.is_empty()).collect(),
                size,
                ink: text.ink,
            };
        }
        let (mut lines, mut start) = (Vec::new(), 0);
        while start < words.len() {
            let longest = |ends: &mut dyn Iterator<Item = usize>| {
                ends.filter(|&end| end > start).take_while(|&end| fits(&set(start..end))).last()
            };
            let mut letters = words.char_indices().map(|(at, c)| at + c.len_utf8());
            let breaks = || unicode_linebreak::linebreaks(words).map(|(end, _)| end);
            let end = longest(&mut breaks().filter(|&end| text.breaks_well_at(end)))
                .or_else(|| longest(&mut breaks()))
                .or_else(|| longest(&mut letters.clone()))
                .or_else(|| letters.find(|&end| end > start))
                .unwrap_or(words.len());
            lines.push(set(start..end));
            start = words.len() - words[end..].trim_start().len();
        }
        Paragraph { lines, size, ink: text.ink }
    }

    /// Cuts a line by direction, then by font and script, since a shaper takes one of each.
    fn shape_line(
        &self,
        text: &Text,
        bidi: &ParagraphBidiInfo<'_>,
        line: Range<usize>,
    ) -> Vec<Run> {
        let (levels, stretches) = bidi.visual_runs(line);
        let mut runs = Vec::new();
        for stretch in stretches {
            let is_rtl = levels[stretch.start].is_rtl();
            let pieces = self.pieces(text, stretch);
            let first = runs.len();
            runs.extend(pieces.into_iter().map(|piece| self.shape(piece, is_rtl)));
            if is_rtl {
                runs[first..].reverse();
            }
        }
        runs
    }

    fn pieces(&self, text: &Text, stretch: Range<usize>) -> Vec<Piece> {
        let (users, styles) = match text.role {
            Role::Plain => (None, None),
            Role::Heading => (self.fonts.users_headings, self.fonts.styles_headings),
            Role::Digit => (self.fonts.digits, None),
        };
        let chosen = if text.is_users { self.fonts.chosen.clone() } else { 0..0 };
        let preferred = users.into_iter().chain(chosen).chain(styles);
        let is_neutral = |script: Script| matches!(script, Script::Common | Script::Inherited);
        let mut pieces: Vec<Piece> = Vec::new();
        for (place, c) in text.words[stretch.clone()].char_indices() {
            let Stress { is_bold, is_slanted } = text.stress_at(stretch.start + place);
            let usual = if text.bold || is_bold { BOLD } else { REGULAR };
            let mut fonts = preferred.clone().chain([usual]).chain(0..self.faces.len());
            let font = fonts.find(|&font| covers(&self.faces[font].charmap, c)).unwrap_or(REGULAR);
            let clings = |last: usize| {
                is_invisible(c)
                    || c.script() == Script::Inherited && covers(&self.faces[last].charmap, c)
            };
            match pieces.last_mut() {
                Some(last) if clings(last.font) => last.words.push(c),
                Some(last)
                    if (last.font, last.is_slanted) == (font, is_slanted)
                        && (c.script() == last.script
                            || is_neutral(c.script())
                            || is_neutral(last.script)) =>
                {
                    last.script = if is_neutral(last.script) { c.script() } else { last.script };
                    last.words.push(c);
                }
                _ => pieces.push(Piece { font, is_slanted, script: c.script(), words: c.into() }),
            }
        }
        pieces
    }

    fn shape(&self, Piece { font, is_slanted, words: text, .. }: Piece, is_rtl: bool) -> Run {
        let (face, mut buffer) = (&self.faces[font], UnicodeBuffer::new());
        let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        buffer.push_str(&text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        buffer.set_script(script);
        let mut plans = self.plans.borrow_mut();
        let plan = plans
            .entry((font, direction, script))
            .or_insert_with(|| ShapePlan::new(&face.shaper, direction, Some(script), None, &[]));
        let shaped = face.shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)));
        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let ems = |units: i32| face.ems(units as f32);
        let glyphs =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, position)| {
                let start = info.cluster as usize;
                let end = starts.get(starts.partition_point(|&other| other <= start));
                Glyph {
                    id: info.glyph_id as u16,
                    text: start..end.copied().unwrap_or(text.len()),
                    advance: ems(position.x_advance),
                    offset: (ems(position.x_offset), ems(position.y_offset)),
                }
            });
        Run { font, slant: if is_slanted { SLANT } else { 0.0 }, glyphs: glyphs.collect(), text }
    }
}
