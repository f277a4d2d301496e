//! What goes on which page, and the gutter that follows from their number.

use std::ops::Range;

use engine::Rule;

use super::chapters::{Arrangement, Chapter};
use super::prose::{Passage, Prose};
use super::slots::{Sheet, Slots};
use super::texts::Topic;
use super::{printers, type_sizes};
use crate::draw::text::{Text, Typesetter};
use crate::{Book, INCH, Place, PrintError, Printer, Solutions};

/// Added to KDP's least gutter, since people write in these books.
const ROOM_FOR_A_HAND: f32 = 0.375;

pub(crate) enum Page {
    Blank,
    /// That of the item with this index.
    Block {
        item: usize,
        solved: bool,
    },
    Title,
    Copyright(Passage),
    /// A page with these lines of the [`Plan::contents`].
    Contents(Range<usize>),
    Text(Passage),
    /// Of the chapter of this index, or else of the solutions.
    Opening(Option<usize>),
    Puzzles {
        chapter: usize,
        slots: Slots,
        range: Range<usize>,
    },
    Solutions {
        slots: Slots,
        range: Range<usize>,
    },
}

/// A line of the table of contents.
pub(crate) struct Listed {
    pub title: Text,
    pub puzzles: Option<Range<usize>>,
    pub page: usize,
}

pub(crate) struct Plan<'a> {
    pub sheet: Sheet<'a>,
    pub all: &'a Arrangement,
    pub pages: Vec<Page>,
    pub contents: Vec<Listed>,
    /// For each puzzle.
    pub puzzle_pages: Vec<usize>,
    /// For each puzzle, if there are hints.
    pub hint_pages: Vec<usize>,
    /// For each puzzle, if its solution is in this file.
    pub solution_pages: Vec<usize>,
}

pub(crate) type Write<'a> = &'a dyn Fn(Topic<'_>, &mut Prose<'_>) -> Result<(), PrintError>;

impl<'a> Plan<'a> {
    pub fn new(
        book: &'a Book,
        all: &'a Arrangement,
        typesetter: &'a Typesetter<'a>,
        write: Write<'_>,
    ) -> Result<Plan<'a>, PrintError> {
        if all.items.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        // A wider gutter may fit fewer solutions on a page, so the first that suffices is taken.
        let (mut count, most) = (0, printers::most_pages(book));
        for (most_for_gutter, gutter) in printers::GUTTERS {
            let sheet =
                Sheet::new(book, &all.chapters, (gutter + ROOM_FOR_A_HAND) * INCH, typesetter);
            let mut plan = Plan::empty(sheet, all);
            plan.add_all(write)?;
            count = plan.pages.len();
            match book.printer().map(printers::fewest_pages) {
                Some(fewest) if count < fewest => {
                    return Err(PrintError::TooFewPages(count, fewest));
                }
                Some(_) if count > most.min(most_for_gutter) => {}
                _ => return Ok(plan),
            }
            if most <= most_for_gutter {
                break;
            }
        }
        Err(PrintError::TooManyPages(count, most))
    }

    fn empty(sheet: Sheet<'a>, all: &'a Arrangement) -> Plan<'a> {
        Plan {
            sheet,
            all,
            pages: Vec::new(),
            contents: Vec::new(),
            puzzle_pages: Vec::new(),
            hint_pages: Vec::new(),
            solution_pages: Vec::new(),
        }
    }

    /// The plan of the solutions in a file of their own.
    pub fn of_solutions(&self) -> Result<Plan<'a>, PrintError> {
        let mut plan =
            Plan { puzzle_pages: self.puzzle_pages.clone(), ..Plan::empty(self.sheet, self.all) };
        plan.add_solutions()?;
        Ok(plan)
    }

    fn add_all(&mut self, write: Write<'_>) -> Result<(), PrintError> {
        let book = self.sheet.book;
        if book.block.is_some() {
            self.puzzle_pages = self.add_blocks(false);
            return Ok(());
        } else if book.title().is_some() {
            self.add_title_and_contents()?;
        }
        self.add_own_pages(Place::Front, write)?;
        if book.has_how_to_play() {
            self.add_text(Some(self.word("print-how-to-play")), Topic::HowToPlay, write)?;
        }
        if self.has_cage_table() {
            self.add_text(Some(self.word("print-cage-table")), Topic::CageTable, write)?;
        }
        for (index, chapter) in self.all.chapters.iter().enumerate() {
            self.add_chapter(index, chapter, write)?;
        }
        if book.hints {
            self.open(None, None);
            self.add_text(Some(self.word("print-hints")), Topic::Hints, write)?;
        }
        if book.solutions() == Solutions::Back {
            self.open(self.has_contents().then(|| self.word("print-solutions")), None);
            self.add_solutions()?;
        }
        self.add_own_pages(Place::Back, write)?;
        // IngramSpark prints its own code on the last page.
        if book.printer() == Some(Printer::Ingram) {
            self.pages.push(Page::Blank);
        }
        if book.printer().is_some() || book.cover.is_some() {
            self.go_to_recto();
        }
        Ok(())
    }

    /// Returns their pages.
    fn add_blocks(&mut self, solved: bool) -> Vec<usize> {
        self.pages.extend((0..self.all.items.len()).map(|item| Page::Block { item, solved }));
        (1..=self.pages.len()).collect()
    }

    fn word(&self, id: &'static str) -> Text {
        Text::new(self.sheet.book.language.word(id), 0.0)
    }

    fn has_cage_table(&self) -> bool {
        self.sheet.book.cage_table
            && self.all.items.iter().any(|item| item.kind().has(Rule::Killer))
    }

    fn has_contents(&self) -> bool {
        self.sheet.book.title().is_some() && self.all.chapters[0].title.is_some()
    }

    fn go_to_recto(&mut self) {
        self.pages.resize_with(self.pages.len().next_multiple_of(2), || Page::Blank);
    }

    /// Enters the next page in the contents.
    fn list(&mut self, title: Text, puzzles: Option<Range<usize>>) {
        if !title.words.is_empty() {
            self.contents.push(Listed { title, puzzles, page: self.pages.len() + 1 });
        }
    }

    /// Starts a chapter, the hints or the solutions.
    fn open(&mut self, title: Option<Text>, chapter: Option<usize>) {
        let is_divided = self.sheet.book.dividers != Some(false);
        if self.sheet.book.is_bound() && is_divided {
            self.go_to_recto();
        }
        if let Some(title) = title {
            self.list(title, chapter.map(|index| self.all.chapters[index].range.clone()));
            self.pages.extend(is_divided.then_some(Page::Opening(chapter)));
        }
    }

    fn prose(&self) -> Prose<'a> {
        let Sheet { book, typesetter, recto, .. } = self.sheet;
        let size = if book.is_large() { 16.0 } else { (recto.width / 33.0).clamp(9.0, 13.0) };
        Prose::new(typesetter, book.style, self.sheet.body(recto, &Text::default()), size)
    }

    /// With a title, it is in the contents.
    fn add_text(
        &mut self,
        title: Option<Text>,
        topic: Topic<'_>,
        write: Write<'_>,
    ) -> Result<(), PrintError> {
        title.into_iter().for_each(|title| self.list(title, None));
        let mut prose = self.prose();
        write(topic, &mut prose)?;
        for passage in prose.into_passages() {
            self.hint_pages.extend(std::iter::repeat_n(self.pages.len() + 1, passage.marks()));
            self.pages.push(Page::Text(passage));
        }
        Ok(())
    }

    fn add_title_and_contents(&mut self) -> Result<(), PrintError> {
        let book = self.sheet.book;
        self.pages.push(Page::Title);
        if book.copyright.is_some() || book.printer().is_some() && book.author.is_some() {
            let mut prose = self.prose();
            prose.size = self.sheet.type_size;
            write_copyright(book, &mut prose);
            self.pages.extend(prose.into_passages().into_iter().map(Page::Copyright));
        }
        // At home, a blank page is only a waste of paper.
        if book.printer().is_some() || !self.has_contents() {
            self.go_to_recto();
        }
        if self.has_contents() {
            let others = [
                book.has_how_to_play(),
                self.has_cage_table(),
                book.hints,
                book.solutions() == Solutions::Back,
            ];
            let mut count =
                self.all.chapters.len() + others.into_iter().filter(|&is_there| is_there).count();
            for page in &book.pages {
                count += usize::from(!page.words()?.0.trim().is_empty());
            }
            self.pages.extend(
                batches(0..count, type_sizes::contents_per_page(&self.sheet)).map(Page::Contents),
            );
        }
        Ok(())
    }

    fn add_own_pages(&mut self, place: Place, write: Write<'_>) -> Result<(), PrintError> {
        for page in self.sheet.book.pages.iter().filter(|page| page.place == place) {
            self.add_text(Some(Text::users(&page.words()?.0, 0.0)), Topic::Own(page), write)?;
        }
        Ok(())
    }

    fn add_chapter(
        &mut self,
        index: usize,
        chapter: &Chapter,
        write: Write<'_>,
    ) -> Result<(), PrintError> {
        let slots = self.sheet.puzzle_slots(self.all, chapter)?;
        self.open(if self.has_contents() { chapter.title.clone() } else { None }, Some(index));
        if let Some(technique) = chapter.technique {
            self.add_text(
                None,
                Topic::Technique(technique, &self.all.items[chapter.range.start]),
                write,
            )?;
        }
        for range in batches(chapter.range.clone(), slots.count) {
            self.puzzle_pages.resize(range.end, self.pages.len() + 1);
            self.pages.push(Page::Puzzles { chapter: index, slots, range });
        }
        Ok(())
    }

    /// Chapters share their pages, unless their solutions differ in size. A class's sizes may change with each pupil.
    fn add_solutions(&mut self) -> Result<(), PrintError> {
        let (all, book) = (self.all, self.sheet.book);
        if book.block.is_some() {
            self.solution_pages = self.add_blocks(true);
            return Ok(());
        }
        let largest = |chapter: &Chapter| {
            all.items[chapter.range.clone()]
                .iter()
                .map(|item| item.kind().shape().side().max(7))
                .max()
        };
        let last_page = self.puzzle_pages.last().copied().unwrap_or(1);
        for alike in all.chapters.chunk_by(|a, b| book.pupils.is_some() || largest(a) == largest(b))
        {
            let range = alike[0].range.start..alike[alike.len() - 1].range.end;
            let slots = self.sheet.solution_slots(&all.items[range.clone()], last_page)?;
            for range in batches(range, slots.count) {
                self.solution_pages.resize(range.end, self.pages.len() + 1);
                self.pages.push(Page::Solutions { slots, range });
            }
        }
        Ok(())
    }
}

fn batches(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(size).map(move |start| start..range.end.min(start + size))
}

fn write_copyright(book: &Book, prose: &mut Prose<'_>) {
    let copyright = book.copyright.clone().unwrap_or_default();
    prose.text(book.title().unwrap_or_default());
    let (year, holder) =
        (copyright.year.map(|year| year.to_string()), copyright.holder.or(book.author.clone()));
    let notice: Vec<String> = year.into_iter().chain(holder).collect();
    if !notice.is_empty() {
        prose.text(&format!("© {}\n{}", notice.join(" "), book.language.word("print-rights")));
    }
    for text in copyright.text.into_iter().chain(copyright.isbn.map(|isbn| format!("ISBN {isbn}")))
    {
        prose.gap();
        prose.text(&text);
    }
}
