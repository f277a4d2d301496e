//! What goes on which page, and the margins that follow from their number.

use std::ops::Range;

use super::card::Card;
use super::scene::Rect;
use super::text::{Paragraph, Text, Typesetter};
use super::{Design, INCH, Item, MM, PrintError, SMALLEST_TYPE, Solutions};
use crate::logic::Level;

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
        design: &Design,
        items: &[Item],
        part: Part,
        typesetter: &Typesetter<'_>,
    ) -> Result<Plan, PrintError> {
        // A wider gutter may fit fewer solutions on a page, so the first that suffices is taken.
        let mut count = 0;
        for (most_pages, gutter) in KDP_GUTTERS {
            let mut plan =
                Plan::with_gutter(design, items, (gutter + ROOM_FOR_A_HAND) * INCH, typesetter)?;
            if part == Part::Solutions {
                plan.pages.clear();
                plan.add_solutions(items.len());
            }
            count = plan.pages.len();
            if !design.kdp
                || part == Part::Solutions
                || (KDP_FEWEST_PAGES..=most_pages).contains(&count)
            {
                return Ok(plan);
            }
        }
        let advice = match count {
            ..KDP_FEWEST_PAGES => "add puzzles, or put fewer on a page",
            _ => "take fewer puzzles, or put more on a page",
        };
        Err(PrintError(format!(
            "KDP takes books of 24 to 828 pages, and this one has {count}; {advice}"
        )))
    }

    fn with_gutter(
        design: &Design,
        items: &[Item],
        gutter: f32,
        typesetter: &Typesetter<'_>,
    ) -> Result<Plan, PrintError> {
        let paper = design.paper;
        let is_bound = design.title.is_some() || design.kdp;
        let is_roomy = paper.width.min(paper.height) > 190.0 * MM && !design.large_print;
        let per_page = design.per_page.unwrap_or(if is_roomy && items.len() > 1 { 2 } else { 1 });
        let tight = !is_bound && per_page == 6;
        let outer = if tight { 10.0 * MM } else { 0.5 * INCH };
        let inner = if is_bound { gutter } else { outer };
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
            type_size: if design.large_print { 14.0 } else { 9.0 },
        };
        let last = items.last().ok_or(PrintError("there is no puzzle to print".into()))?;
        plan.puzzles = plan.puzzle_slots(design, last, items.len(), per_page, typesetter)?;
        if design.solutions != Solutions::None {
            plan.solutions = plan.solution_slots(design, last, items.len(), typesetter)?;
        }
        plan.add_puzzles(design, items);
        if design.solutions == Solutions::Back {
            plan.first_solution_page = Some(plan.pages.len() + 1);
            plan.add_solutions(items.len());
        }
        if design.kdp {
            plan.go_to_recto();
        }
        Ok(plan)
    }

    /// The area inside the margins, which left-hand pages mirror.
    pub fn frame(&self, design: &Design, number: usize) -> Rect {
        let x =
            if number % 2 == 1 { self.recto.x } else { design.paper.width - self.recto.right() };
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
        design: &Design,
        last: &Item,
        number: usize,
        per_page: usize,
        typesetter: &Typesetter<'_>,
    ) -> Result<Slots, PrintError> {
        let heading = Text::users(design.heading.as_deref().unwrap_or_default(), 0.0);
        let area = self.body(self.recto, &self.heading(heading, typesetter));
        let typical = Item { name: None, id: last.id.as_ref().map(|_| "id".into()), ..*last };
        let reference = (design.solutions == Solutions::Back).then_some(number);
        let card = Card::puzzle(design, &typical, number, reference, self.tight);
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
        let purpose = match design {
            Design { large_print: true, .. } => "large print needs",
            Design { pencil_marks: true, .. } => "pencil marks in 7 pt type need",
            _ => "a pencil needs",
        };
        let advice = match [4, 2, 1].into_iter().find(|&count| best(count).side >= card.smallest) {
            Some(count) => format!("use --per-page {count} or larger paper"),
            None => "use larger paper".into(),
        };
        let least = card.smallest / 9.0 / MM;
        Err(PrintError(format!(
            "with {per_page} to a page, cells would be under the {least:.1} mm that {purpose}; {advice}"
        )))
    }

    /// As many as can be read, if possible with a little to spare.
    fn solution_slots(
        &self,
        design: &Design,
        last: &Item,
        number: usize,
        typesetter: &Typesetter<'_>,
    ) -> Result<Slots, PrintError> {
        let area = self.body(self.recto, &self.heading(Text::new("Solutions", 0.0), typesetter));
        let card = Card::solution(design, last, number, number);
        let gap = 4.0 * MM;
        let fitting = |side: f32| {
            let columns = ((area.width + 6.0 * MM) / (side + 6.0 * MM)) as usize;
            let rows = ((area.height + gap) / (card.height(side, typesetter) + gap)) as usize;
            (columns * rows > 0).then(|| Slots::new(area, (columns, rows), gap, &card, typesetter))
        };
        fitting(1.06 * card.smallest).or_else(|| fitting(card.smallest)).ok_or(PrintError(
            "a solution does not fit the page; use larger paper or --solutions none".into(),
        ))
    }

    fn go_to_recto(&mut self) {
        self.pages.resize(self.pages.len().next_multiple_of(2), Page::Blank);
    }

    fn add_puzzles(&mut self, design: &Design, items: &[Item]) {
        let runs: Vec<&[Item]> = items.chunk_by(|a, b| a.level == b.level).collect();
        let is_grouped =
            (1..runs.len()).all(|n| runs[..n].iter().all(|run| run[0].level != runs[n][0].level));
        let has_sections = design.title.is_some() && runs.len() > 1 && is_grouped;
        if design.title.is_some() {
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
