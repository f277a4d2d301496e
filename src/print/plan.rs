//! What goes on which page, and the margins that follow from their number.

use std::ops::Range;

use super::card::Card;
use super::items::by_level;
use super::scene::Rect;
use super::text::{Paragraph, Text, Typesetter};
use super::{Book, INCH, Item, MM, PrintError, SMALLEST_TYPE, Solutions};
use crate::logic::Level;
use crate::variant::Rule;

/// Amazon KDP's least inside margins in inches, by the greatest page count that each is for.
const KDP_GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
const KDP_FEWEST_PAGES: usize = 24;
/// Added to those, since people write in these books.
const ROOM_FOR_A_HAND: f32 = 0.375;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Main,
    /// In a file of their own.
    Solutions,
}

#[derive(Clone, PartialEq)]
pub(super) enum Page {
    Title,
    Contents,
    Blank,
    Section(Level, Range<usize>),
    Puzzles(Range<usize>),
    Solutions(Range<usize>),
}

/// Equal slots in rows and columns.
#[derive(Clone, Copy, Default)]
pub(super) struct Slots {
    pub columns: usize,
    pub rows: usize,

    pub height: f32,
    pub gap: f32,
    /// Of the grids, unless a long label needs more room.
    pub side: f32,
}

impl Slots {
    fn new(
        area: Rect,
        (columns, rows): (usize, usize),
        gap: f32,
        card: &Card<'_>,
        typesetter: &Typesetter<'_>,
    ) -> Slots {
        let share = |length: f32, count: usize, gap: f32| (length + gap) / count as f32 - gap;
        let (width, height) = (share(area.width, columns, 6.0 * MM), share(area.height, rows, gap));
        Slots { columns, rows, height, gap, side: card.side_within(width, height, typesetter) }
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }
}

pub(super) struct Plan {
    pub pages: Vec<Page>,
    pub puzzles: Slots,
    pub solutions: Slots,
    /// For each puzzle.
    pub puzzle_pages: Vec<usize>,
    pub first_solution_page: Option<usize>,
    /// Labels are on one line, and the footer points to the solutions.
    pub tight: bool,
    /// The area inside the margins of a right-hand page. It holds headers and footers too.
    recto: Rect,
    pub type_size: f32,
}

impl Plan {
    pub fn new(
        book: &Book,
        items: &[Item],
        part: Part,
        typesetter: &Typesetter<'_>,
    ) -> Result<Plan, PrintError> {
        // A wider gutter may fit fewer solutions on a page, so the first that suffices is taken.
        let mut count = 0;
        for (most_pages, gutter) in KDP_GUTTERS {
            let mut plan =
                Plan::with_gutter(book, items, (gutter + ROOM_FOR_A_HAND) * INCH, typesetter)?;
            if part == Part::Solutions {
                plan.pages.clear();
                plan.add_solutions(items.len());
            }
            count = plan.pages.len();
            if !book.kdp
                || part == Part::Solutions
                || (KDP_FEWEST_PAGES..=most_pages).contains(&count)
            {
                return Ok(plan);
            }
        }
        Err(match count {
            ..KDP_FEWEST_PAGES => PrintError::TooFewPages(count),
            _ => PrintError::TooManyPages(count),
        })
    }

    fn with_gutter(
        book: &Book,
        items: &[Item],
        gutter: f32,
        typesetter: &Typesetter<'_>,
    ) -> Result<Plan, PrintError> {
        let paper = book.paper();
        let is_roomy = paper.width.min(paper.height) > 190.0 * MM && !book.large_print;
        let per_page = book.per_page.unwrap_or(if is_roomy && items.len() > 1 { 2 } else { 1 });
        if !Book::PER_PAGE.contains(&per_page) {
            return Err(PrintError::PerPage(per_page));
        }
        let tight = !book.is_bound() && per_page == 6;
        let outer = if tight { 10.0 * MM } else { 0.5 * INCH };
        let inner = if book.is_bound() { gutter } else { outer };
        let mut plan = Plan {
            pages: Vec::new(),
            puzzles: Slots::default(),
            solutions: Slots::default(),
            puzzle_pages: Vec::new(),
            first_solution_page: None,
            tight,
            recto: Rect {
                x: inner,
                y: outer,
                width: paper.width - inner - outer,
                height: paper.height - 2.0 * outer,
            },
            type_size: if book.large_print { 14.0 } else { 9.0 },
        };
        // The kind that needs the most room sets it for all.
        let kinds: Vec<&Item> =
            items.chunk_by(|a, b| a.kind() == b.kind()).map(|run| &run[run.len() - 1]).collect();
        let neediest = |card: &dyn Fn(&Item) -> f32| {
            kinds
                .iter()
                .copied()
                .max_by(|a, b| card(a).total_cmp(&card(b)))
                .ok_or(PrintError::NoPuzzles)
        };
        let last = neediest(&|item| Card::puzzle(book, item, 1, None, tight).smallest)?;
        plan.puzzles = match plan.puzzle_slots(book, last, items.len(), per_page, typesetter) {
            Err(_) if book.per_page.is_none() => {
                plan.puzzle_slots(book, last, items.len(), 1, typesetter)
            }
            slots => slots,
        }?;
        if book.solutions != Solutions::None {
            plan.solutions = plan.solution_slots(
                book,
                neediest(&|item| item.kind().size() as f32)?,
                items.len(),
                typesetter,
            )?;
        }
        plan.add_puzzles(book, items);
        if book.solutions == Solutions::Back {
            plan.first_solution_page = Some(plan.pages.len() + 1);
            plan.add_solutions(items.len());
        }
        if book.kdp {
            plan.go_to_recto();
        }
        Ok(plan)
    }

    /// The area inside the margins, which left-hand pages mirror.
    pub fn frame(&self, book: &Book, number: usize) -> Rect {
        let x =
            if number % 2 == 1 { self.recto.x } else { book.paper().width - self.recto.right() };
        Rect { x, ..self.recto }
    }

    pub fn heading(&self, text: Text, typesetter: &Typesetter<'_>) -> Paragraph {
        let mut text = text.bold();
        text.size = 1.5 * self.type_size;
        typesetter.fit(&text, self.recto.width, 1, SMALLEST_TYPE.max(0.7 * text.size))
    }

    /// What a heading and the footer leave of a frame.
    pub fn body(&self, frame: Rect, heading: &Paragraph) -> Rect {
        let top = if heading.height() > 0.0 { heading.height() + self.type_size } else { 0.0 };
        frame.trimmed(top, if self.tight { 1.8 } else { 2.8 } * self.type_size)
    }

    fn puzzle_slots(
        &self,
        book: &Book,
        last: &Item,
        number: usize,
        per_page: usize,
        typesetter: &Typesetter<'_>,
    ) -> Result<Slots, PrintError> {
        let heading = Text::users(book.heading.as_deref().unwrap_or_default(), 0.0);
        let area = self.body(self.recto, &self.heading(heading, typesetter));
        let typical =
            Item { name: None, id: last.id.as_ref().map(|_| "id".into()), ..last.clone() };
        let reference = (book.solutions == Solutions::Back).then_some(number);
        let card = Card::puzzle(book, &typical, number, reference, self.tight);
        let gap = if self.tight { 2.5 * MM } else { 5.0 * MM };
        let best = |count: usize| {
            let shapes = (1..=count)
                .filter(|&columns| count.is_multiple_of(columns))
                .map(|columns| (columns, count / columns));
            let slots = shapes.map(|shape| Slots::new(area, shape, gap, &card, typesetter));
            slots
                .reduce(|best, other| if other.side > best.side { other } else { best })
                .unwrap_or_default()
        };
        let slots = best(per_page);
        if slots.side >= card.smallest {
            return Ok(slots);
        }
        let need = match book {
            Book { large_print: true, .. } => "large print needs",
            _ if last.kind().has(Rule::Killer) => "the sums of cages need",
            Book { pencil_marks: true, .. } => "pencil marks in 7 pt type need",
            _ => "a pencil needs",
        };
        let would_fit =
            Book::PER_PAGE.into_iter().rfind(|&count| best(count).side >= card.smallest);
        Err(PrintError::CellsTooSmall {
            per_page,
            millimetres: card.smallest / last.kind().size() as f32 / MM,
            need,
            would_fit,
        })
    }

    /// As many as can be read, if possible with a little to spare.
    fn solution_slots(
        &self,
        book: &Book,
        last: &Item,
        number: usize,
        typesetter: &Typesetter<'_>,
    ) -> Result<Slots, PrintError> {
        let area = self.body(self.recto, &self.heading(Text::new("Solutions", 0.0), typesetter));
        let card = Card::solution(book, last, number, number);
        let gap = 4.0 * MM;
        let fitting = |side: f32| {
            let columns = ((area.width + 6.0 * MM) / (side + 6.0 * MM)) as usize;
            let rows = ((area.height + gap) / (card.height(side, typesetter) + gap)) as usize;
            (columns * rows > 0).then(|| Slots::new(area, (columns, rows), gap, &card, typesetter))
        };
        fitting(1.06 * card.smallest)
            .or_else(|| fitting(card.smallest))
            .ok_or(PrintError::SolutionTooLarge)
    }

    fn go_to_recto(&mut self) {
        self.pages.resize(self.pages.len().next_multiple_of(2), Page::Blank);
    }

    fn add_puzzles(&mut self, book: &Book, items: &[Item]) {
        let runs = by_level(items).unwrap_or_default();
        let has_sections = book.title().is_some() && runs.len() > 1;
        if book.title().is_some() {
            self.pages
                .extend([Page::Title, if has_sections { Page::Contents } else { Page::Blank }]);
        }
        for section in if has_sections { runs } else { vec![items] } {
            let range = self.puzzle_pages.len()..self.puzzle_pages.len() + section.len();
            if has_sections {
                self.go_to_recto();
                self.pages.push(Page::Section(section[0].level, range.clone()));
            }
            for page in batches(range, self.puzzles.count()) {
                self.puzzle_pages.resize(page.end, self.pages.len() + 1);
                self.pages.push(Page::Puzzles(page));
            }
        }
    }

    fn add_solutions(&mut self, count: usize) {
        self.pages.extend(batches(0..count, self.solutions.count()).map(Page::Solutions));
    }

    pub fn solution_page(&self, index: usize) -> Option<usize> {
        self.first_solution_page.map(|first| first + index / self.solutions.count())
    }
}

fn batches(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(size).map(move |start| start..range.end.min(start + size))
}
