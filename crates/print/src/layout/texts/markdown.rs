//! The author's own pages, from Markdown. What has no place on paper, such as HTML, stays text.

use engine::{Grid, Monitor, PuzzleId};
use formats::read::Reader;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::book::own_page::picture_name;
use crate::draw::fonts::excerpt;
use crate::draw::pixels::{LEAST_DPI, size_of};
use crate::draw::scene::{BLACK, Fit, Placed, Rect};
use crate::draw::text::{CENTRE, Stress, Text};
use crate::layout::grid::{DIGIT_SHARE, Drawing, Filling};
use crate::layout::ornaments::divider;
use crate::layout::prose::Prose;
use crate::{Book, INCH, MM, PrintError, SMALLEST_TYPE, Style, Symbols, TextPage};

/// For each list or quotation that a line is in, in ems.
const INDENT: f32 = 1.8;
/// Of the headings from the first level on, in ems.
const HEADINGS: [f32; 3] = [1.45, 1.2, 1.0];

struct Setter<'a, 'b> {
    book: &'a Book,
    page: &'a TextPage,
    monitor: Monitor<'a>,
    prose: &'a mut Prose<'b>,
    /// The words since the last break.
    line: Text,
    /// The tags that it is in, from the outermost on.
    open: Vec<Tag<'a>>,
    /// What stands before the next line.
    marker: Option<Text>,
    /// That of a block of code.
    code: String,
}

pub(super) fn write(
    book: &Book,
    page: &TextPage,
    monitor: Monitor<'_>,
    prose: &mut Prose<'_>,
) -> Result<(), PrintError> {
    let (title, text) = page.words()?;
    prose.title(Text::users(&title, 0.0));
    let (line, open, marker, code) = Default::default();
    let mut setter = Setter { book, page, monitor, prose, line, open, marker, code };
    Parser::new(&text).try_for_each(|event| setter.take(event))
}

impl<'a> Setter<'a, '_> {
    fn is_in(&self, test: fn(&Tag<'_>) -> bool) -> bool {
        self.open.iter().any(test)
    }

    fn add(&mut self, words: &str) {
        let is_slanted =
            self.is_in(|tag| matches!(tag, Tag::Emphasis | Tag::BlockQuote(_) | Tag::Image { .. }));
        self.line
            .push(words, Stress { is_bold: self.is_in(|tag| *tag == Tag::Strong), is_slanted });
    }

    fn take(&mut self, event: Event<'a>) -> Result<(), PrintError> {
        match event {
            Event::Start(tag) => self.start(tag)?,
            Event::End(end) => self.end(end)?,
            Event::Text(words) | Event::Html(words)
                if self.is_in(|tag| matches!(tag, Tag::CodeBlock(_) | Tag::HtmlBlock)) =>
            {
                self.code += &words
            }
            Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => self.add(&words),
            // The rows of a table stay apart.
            Event::SoftBreak if self.page.joins_lines() && !self.line.words.starts_with('|') => {
                self.add(" ")
            }
            Event::SoftBreak | Event::HardBreak => self.end_the_line()?,
            Event::Rule => {
                let size = self.prose.size;
                self.prose.figure(2.0 * size, |frame, shapes| {
                    divider(
                        Style::Classic,
                        frame.trimmed(0.7 * size, 0.0),
                        1.5 * size,
                        BLACK,
                        shapes,
                    )
                });
            }
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag<'a>) -> Result<(), PrintError> {
        if !matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Link { .. }) {
            self.end_the_line()?;
        }
        if let (Tag::Item, Some(Tag::List(number))) = (&tag, self.open.last_mut()) {
            let marker = number.map_or("•".into(), |number| format!("{number}."));
            self.marker = Some(Text::new(marker, self.prose.size));
            *number = number.map(|number| number + 1);
        }
        self.open.push(tag);
        Ok(())
    }

    fn end(&mut self, end: TagEnd) -> Result<(), PrintError> {
        let code = std::mem::take(&mut self.code);
        match self.open.last().cloned() {
            Some(Tag::Link { dest_url, .. }) if !self.line.words.ends_with(&*dest_url) => {
                self.add(&format!(" ({dest_url})"))
            }
            Some(Tag::Emphasis | Tag::Strong | Tag::Link { .. }) => {}
            Some(Tag::Image { dest_url, .. }) => self.picture(&picture_name(&dest_url))?,
            Some(Tag::CodeBlock(CodeBlockKind::Fenced(kind)))
                if ["sudoku", "solution"].contains(&&*kind.to_lowercase()) =>
            {
                self.grid(&code, kind.eq_ignore_ascii_case("solution"))?
            }
            Some(Tag::CodeBlock(_) | Tag::HtmlBlock) => self.prose.text(&code),
            _ => self.end_the_line()?,
        }
        self.open.pop();
        let ends_a_block = matches!(
            end,
            TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock | TagEnd::Image
        );
        if ends_a_block || matches!(end, TagEnd::List(_)) && !self.is_in(|tag| *tag == Tag::Item) {
            self.prose.gap();
        }
        Ok(())
    }

    /// An entity like `&rarr;` has not been looked for in the fonts.
    fn taken_line(&mut self) -> Result<Text, PrintError> {
        let line = std::mem::take(&mut self.line).sized(self.prose.size).in_ink(BLACK);
        let lacking = self.prose.typesetter.lacking(&line);
        lacking.map_or(Ok(line.clone()), |sign| {
            Err(PrintError::MissingCharacter(sign, excerpt(&line.words)))
        })
    }

    fn end_the_line(&mut self) -> Result<(), PrintError> {
        let line = self.taken_line()?;
        let level = |tag: &Tag<'_>| {
            if let Tag::Heading { level, .. } = tag { Some(*level as usize) } else { None }
        };
        let depth =
            self.open.iter().filter(|tag| matches!(tag, Tag::List(_) | Tag::BlockQuote(_))).count();
        match self.open.iter().find_map(level) {
            _ if line.words.trim().is_empty() => {}
            Some(level) => self.prose.heading(line, HEADINGS[(level - 1).min(2)]),
            None => self.prose.indented(line, INDENT * depth as f32, self.marker.take()),
        }
        Ok(())
    }

    /// As large as it stays sharp, with its text below.
    fn picture(&mut self, name: &str) -> Result<(), PrintError> {
        let file = self.page.pictures.iter().find(|file| file.name == name);
        let file = file.ok_or_else(|| {
            PrintError::Unreadable(name.into(), "it has not been attached".into())
        })?;
        let ([width, height], caption) = (size_of(file)?, self.taken_line()?);
        let sharp = INCH / if self.book.printer().is_some() { LEAST_DPI } else { LEAST_DPI / 2.0 };
        let scale = sharp.min(self.prose.width / width).min(0.7 * self.prose.height / height);
        self.prose.gap();
        self.prose.together(false, |prose| {
            prose.figure(height * scale + 0.3 * prose.size, |frame, shapes| {
                let (width, height) = (width * scale, height * scale);
                shapes.push(Placed::on_paper(
                    file,
                    Rect { x: frame.centre() - width / 2.0, y: 0.0, width, height },
                    Fit::Whole,
                ));
            });
            let usual = prose.align.replace(CENTRE);
            prose.indented(caption.sized(SMALLEST_TYPE.max(0.88 * prose.size)), 0.0, None);
            prose.align = usual;
        });
        Ok(())
    }

    /// From an id or any usual form. It need not be a proper puzzle, unless its solution is asked for.
    fn grid(&mut self, code: &str, is_solved: bool) -> Result<(), PrintError> {
        let blame =
            |cause: &dyn ToString| PrintError::GridInText(excerpt(code.trim()), cause.to_string());
        let grids: Vec<Grid> = match code.trim().parse::<PuzzleId>() {
            Ok(id) => {
                vec![id.puzzle_with(self.monitor).map_err(|cause| blame(&cause))?.givens().clone()]
            }
            Err(_) => {
                let records =
                    Reader::new(code.as_bytes()).map(|record| record.map(|record| record.grid));
                records.collect::<Result<_, _>>().map_err(|cause| blame(&cause))?
            }
        };
        for givens in &grids {
            let proof =
                is_solved.then(|| engine::Problem::from(givens).prove(self.monitor)).transpose()?;
            let solved = proof.transpose().map_err(|flaw| blame(&flaw))?;
            let filling = solved
                .as_ref()
                .map_or(Filling::Givens, |solved| Filling::Solution(solved.solution()));
            let (cells, prose) = (givens.shape().side() as f32, &mut *self.prose);
            let cell = if givens.kind().needs_numbers() { 9.0 * MM } else { 7.0 * MM };
            let side = (cells * cell * prose.size / 10.5).min(prose.width).min(0.9 * prose.height);
            if DIGIT_SHARE * side / cells < SMALLEST_TYPE {
                return Err(blame(&"the page is too small for it"));
            }
            let drawing = Drawing::new(givens, filling, &Symbols::Digits, prose.typesetter);
            prose.gap();
            prose.figure(side, |frame, shapes| {
                drawing.draw(Rect::square(frame.centre() - side / 2.0, 0.0, side), shapes)
            });
        }
        Ok(())
    }
}
