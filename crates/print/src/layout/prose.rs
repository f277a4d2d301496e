//! Running text, cut into pages.

use super::ornaments::divider;
use crate::draw::scene::{BLACK, Ink, Point, Rect, Shape};
use crate::draw::text::{Align, CENTRE, LEFT, Paragraph, RIGHT, Text, Typesetter};
use crate::{SMALLEST_TYPE, Style};

/// A line or a figure, drawn as if it stood at the top of the column.
#[derive(Default)]
struct Block {
    /// A gap has none.
    shapes: Vec<Shape>,
    height: f32,
    /// No page ends with it.
    leads: bool,
    /// Whether its page is to be known.
    is_marked: bool,
}

/// A column of text.
pub(crate) struct Prose<'a> {
    pub typesetter: &'a Typesetter<'a>,
    pub style: Style,
    pub width: f32,
    /// Of a page.
    pub height: f32,
    pub size: f32,
    /// The distance between baselines, in ems.
    pub leading: f32,
    pub ink: Ink,
    /// That of all lines, in place of the style's for titles and the script's for the rest.
    pub align: Option<Align>,
    blocks: Vec<Block>,
}

/// As much of it as one page holds.
#[derive(Default)]
pub(crate) struct Passage(Vec<Block>);

impl<'a> Prose<'a> {
    pub fn new(
        typesetter: &'a Typesetter<'a>,
        style: Style,
        Rect { width, height, .. }: Rect,
        size: f32,
    ) -> Prose<'a> {
        Prose {
            typesetter,
            style,
            width,
            height,
            size,
            leading: 1.45,
            ink: BLACK,
            align: None,
            blocks: Vec::new(),
        }
    }

    /// Draws into a frame of this height.
    pub fn figure(&mut self, height: f32, draw: impl FnOnce(Rect, &mut Vec<Shape>)) {
        let mut block = Block { height, ..Block::default() };
        draw(Rect { x: 0.0, y: 0.0, width: self.width, height }, &mut block.shapes);
        self.blocks.push(block);
    }

    /// No line of a paragraph stands alone at the end or the start of a page.
    fn add_lines(&mut self, paragraph: Paragraph, align: Align, indent: f32) {
        let (height, first) = (self.leading * paragraph.size, self.blocks.len());
        for line in paragraph.into_lines() {
            self.figure(height, |frame, shapes| {
                let x = if align == RIGHT { 0.0 } else { indent };
                line.draw(Rect { x, width: frame.width - indent, ..frame }, align, shapes);
            });
        }
        if let [first, .., _] = &mut self.blocks[first..] {
            first.leads = true;
        }
        if let [.., last_but_one, _] = &mut self.blocks[first..] {
            last_but_one.leads = true;
        }
    }

    /// What `write` adds stays on one page, and with `leads` on that of what follows.
    pub fn together(&mut self, leads: bool, write: impl FnOnce(&mut Prose<'a>)) {
        let first = self.blocks.len();
        write(self);
        self.blocks[first..].iter_mut().for_each(|block| block.leads = true);
        self.blocks[first..].iter_mut().rev().take(1).for_each(|last| last.leads = leads);
    }

    /// Has the last line counted in [`Passage::marks`].
    pub fn mark(&mut self) {
        self.blocks.iter_mut().rev().take(1).for_each(|last| last.is_marked = true);
    }

    /// Several in a row count as one.
    pub fn gap(&mut self) {
        if let Some(&Block { leads, .. }) =
            self.blocks.last().filter(|last| !last.shapes.is_empty())
        {
            self.blocks.push(Block { height: 0.7 * self.size, leads, ..Block::default() });
        }
    }

    pub fn title(&mut self, text: Text) {
        if text.words.is_empty() {
            return;
        }
        let text = text.heading().sized(1.9 * self.size).in_ink(self.ink);
        let title = self.typesetter.fit(&text, self.width, 2, SMALLEST_TYPE.max(self.size));
        let (style, ink) = (self.style, self.ink);
        self.together(true, |prose| {
            prose.add_lines(title, prose.align.unwrap_or(style.align()), 0.0);
            prose.figure(text.size, |frame, shapes| {
                divider(style, frame.trimmed(0.3 * text.size, 0.0), text.size, ink, shapes)
            });
            prose.gap();
        });
    }

    /// With its lines so many ems from the margin, and a bullet or a number before the first.
    pub fn indented(&mut self, text: Text, ems: f32, marker: Option<Text>) {
        let (indent, first) = ((ems * self.size).min(self.width / 2.0), self.blocks.len());
        let align = self.align.filter(|&align| align == CENTRE).unwrap_or(text.leading_edge());
        let paragraph =
            self.typesetter.wrap(&text.clone().in_ink(self.ink), text.size, self.width - indent);
        self.add_lines(paragraph, align, indent);
        if let (Some(marker), Some(line)) = (marker, self.blocks.get_mut(first)) {
            let width = indent - 0.5 * self.size;
            let (x, align) = if align == RIGHT { (self.width - width, LEFT) } else { (0.0, RIGHT) };
            let mut shapes = Vec::new();
            self.typesetter.line(&marker).draw(
                Rect { x, y: 0.0, width, height: 0.0 },
                align,
                &mut shapes,
            );
            line.shapes.splice(..0, shapes);
        }
    }

    /// In type of so many ems.
    pub fn heading(&mut self, text: Text, ems: f32) {
        self.gap();
        self.together(true, |prose| {
            prose.indented(text.heading().sized(ems * prose.size), 0.0, None)
        });
    }

    pub fn subtitle(&mut self, words: &str) {
        self.heading(Text::new(words, 0.0), 1.1);
    }

    /// Line breaks are kept, and an empty line leaves a gap.
    pub fn text(&mut self, words: &str) {
        for line in words.trim().lines() {
            let text = Text::new(line, self.size);
            if text.words.is_empty() { self.gap() } else { self.indented(text, 0.0, None) }
        }
    }

    /// A figure on one page with the words that lead to it.
    pub fn illustrated(
        &mut self,
        words: &str,
        height: f32,
        draw: impl FnOnce(Rect, &mut Vec<Shape>),
    ) {
        self.together(false, |prose| {
            prose.text(words);
            prose.gap();
            prose.figure(height, draw);
        });
    }

    /// At least one.
    pub fn into_passages(self) -> Vec<Passage> {
        let (mut passages, mut current, height) = (Vec::new(), Passage::default(), self.height);
        for block in self.blocks {
            if !block.shapes.is_empty()
                && !current.0.is_empty()
                && current.height() + block.height > height
            {
                let end =
                    current.0.iter().rposition(|block| !block.leads).map_or(0, |last| last + 1);
                // What leads moves along, unless that would overfill the next page too.
                let carried_height: f32 = current.0[end..].iter().map(|block| block.height).sum();
                let end =
                    if carried_height + block.height > height { current.0.len() } else { end };
                let carried = Passage(current.0.split_off(end));
                passages.push(std::mem::replace(&mut current, carried));
            }
            current.0.push(block);
        }
        passages.push(current);
        passages
    }
}

impl Passage {
    pub fn height(&self) -> f32 {
        self.0.iter().map(|block| block.height).sum()
    }

    pub fn marks(&self) -> usize {
        self.0.iter().filter(|block| block.is_marked).count()
    }

    pub fn draw(&self, (left, mut top): Point, shapes: &mut Vec<Shape>) {
        for block in &self.0 {
            shapes.extend(block.shapes.iter().map(|shape| shape.clone().moved((left, top))));
            top += block.height;
        }
    }
}
