//! The margins of a page, and how many grids of what size go between them.

use engine::Rule;

use super::card::Card;
use super::chapters::{Arrangement, Chapter};
use crate::draw::scene::Rect;
use crate::draw::text::{Paragraph, Text, Typesetter};
use crate::{Book, INCH, Item, MM, PrintError, SMALLEST_TYPE, Solutions};

/// Equal slots in rows and columns.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slots {
    pub columns: usize,
    pub rows: usize,
    /// The last row may not be full.
    pub count: usize,
    pub height: f32,
    pub gap: f32,
    /// Of the grids, unless a long label needs more room.
    pub side: f32,
}

impl Slots {
    fn new(
        area: Rect,
        (columns, count): (usize, usize),
        gap: f32,
        card: &Card<'_>,
        typesetter: &Typesetter<'_>,
    ) -> Slots {
        let rows = count.div_ceil(columns);
        let share = |length: f32, count: usize, gap: f32| (length + gap) / count as f32 - gap;
        let (width, height) = (share(area.width, columns, 6.0 * MM), share(area.height, rows, gap));
        Slots {
            columns,
            rows,
            count,
            height,
            gap,
            side: card.side_within(width, height, typesetter),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub book: &'a Book,
    pub typesetter: &'a Typesetter<'a>,
    /// The area inside the margins of a right-hand page. It holds headers and footers too.
    pub recto: Rect,
    /// Labels are on one line, and the footer points to the solutions.
    pub tight: bool,
    pub type_size: f32,
}

impl<'a> Sheet<'a> {
    pub fn new(
        book: &'a Book,
        chapters: &[Chapter],
        gutter: f32,
        typesetter: &'a Typesetter<'a>,
    ) -> Sheet<'a> {
        let tight = !book.is_bound() && chapters.iter().all(|chapter| chapter.per_page == Some(6));
        let (paper, outer) = (book.paper(), if tight { 10.0 * MM } else { 0.5 * INCH });
        let inner = if book.is_bound() { gutter } else { outer };
        let recto = Rect {
            x: inner,
            y: outer,
            width: paper.width - inner - outer,
            height: paper.height - 2.0 * outer,
        };
        Sheet {
            book,
            typesetter,
            recto,
            tight,
            type_size: if book.is_large() { 14.0 } else { 9.0 },
        }
    }

    /// The area inside the margins, which left-hand pages mirror.
    pub fn frame(&self, number: usize) -> Rect {
        let x = if number % 2 == 1 {
            self.recto.x
        } else {
            self.book.paper().width - self.recto.right()
        };
        Rect { x, ..self.recto }
    }

    pub fn heading(&self, text: &Text) -> Paragraph {
        let text = text.clone().heading().sized(1.5 * self.type_size);
        self.typesetter.fit(&text, self.recto.width, 1, SMALLEST_TYPE.max(0.7 * text.size))
    }

    /// Apart from their puzzles, solutions have to say which those are.
    pub fn heading_of_solutions(&self) -> Text {
        let book = self.book;
        let word = book.language.word(if book.pupils.is_some() {
            "print-answer-key"
        } else {
            "print-solutions"
        });
        let stands_apart = book.solutions() == Solutions::Separate || book.pupils.is_some();
        match book.title().or(book.heading()) {
            Some(own) if stands_apart => Text::users(&format!("{word}  ·  {own}"), 0.0),
            _ => Text::new(word, 0.0),
        }
    }

    /// What a heading and the footer leave of a frame.
    pub fn body(&self, frame: Rect, heading: &Text) -> Rect {
        let height = self.heading(heading).height();
        let top = if height > 0.0 { height + self.type_size } else { 0.0 };
        frame.trimmed(top, if self.tight { 1.8 } else { 2.8 } * self.type_size)
    }

    /// What a pupil's name takes at the top of the body.
    pub fn name_line_height(&self) -> f32 {
        if self.book.pupils.is_some() { 3.4 * self.type_size } else { 0.0 }
    }

    /// What the solution of the day before takes at the bottom of the body.
    pub fn yesterdays_height(&self, item: &Item) -> f32 {
        let side =
            |(item, _): (Item, String)| Card::solved(self.book, &item, Default::default()).smallest;
        item.yesterdays(self.book).map_or(0.0, |own| 1.1 * side(own) + 4.5 * self.type_size)
    }

    pub fn puzzle_slots(&self, all: &Arrangement, chapter: &Chapter) -> Result<Slots, PrintError> {
        let (book, items) = (self.book, &all.items[chapter.range.clone()]);
        // The kind that needs the most room sets it for all.
        let kinds = items.chunk_by(|a, b| a.kind() == b.kind()).map(|run| &run[run.len() - 1]);
        let need = |item: &Item| Card::puzzle(book, item, [None; 2], self.tight).smallest;
        let neediest =
            kinds.max_by(|a, b| need(a).total_cmp(&need(b))).ok_or(PrintError::NoPuzzles)?;
        // The widest number there is, so that all chapters come out alike.
        let number = if book.pupils.is_some() { items.len() } else { all.items.len() };
        let id = neediest.id.as_ref().map(|_| "id".into());
        let typical = Item { name: None, id, number, ..neediest.clone() };
        let reference =
            (book.solutions() == Solutions::Back && book.pupils.is_none()).then_some(number);
        let card =
            Card::puzzle(book, &typical, [book.hints.then_some(number), reference], self.tight);
        let area = self.body(self.recto, &chapter.heading);
        let for_yesterday =
            items.iter().map(|item| self.yesterdays_height(item)).fold(0.0, f32::max);
        let area = area.trimmed(self.name_line_height(), for_yesterday);
        let best = |count: usize| self.best_slots(area, count, &card);
        let most_that_fit = |most: usize| {
            Book::PER_PAGE
                .into_iter()
                .rfind(|&count| count <= most && best(count).side >= card.smallest)
        };
        let side = typical.kind().shape().side();
        let is_roomy = book.paper().width.min(book.paper().height) > 190.0 * MM
            && !book.is_large()
            && side <= 16;
        let per_page = match chapter.per_page {
            _ if for_yesterday > 0.0 => 1,
            Some(count) if !Book::PER_PAGE.contains(&count) => {
                return Err(PrintError::PerPage(count));
            }
            Some(count) => count,
            // A pupil's puzzles go on one sheet if they can.
            None if book.pupils.is_some() => {
                most_that_fit(if number == 1 { 1 } else { number.next_multiple_of(2) }).unwrap_or(1)
            }
            None => most_that_fit(if is_roomy && number > 1 { 2 } else { 1 }).unwrap_or(1),
        };
        Some(best(per_page)).filter(|slots| slots.side >= card.smallest).ok_or_else(|| {
            PrintError::CellsTooSmall {
                per_page,
                millimetres: card.smallest / side as f32 / MM,
                need: match typical.pencil_marks {
                    _ if book.is_large() => "large print needs",
                    _ if book.cut_and_stick => "tiles to cut out need",
                    _ if typical.kind().has(Rule::Killer) => "the sums of cages need",
                    _ if typical.kind().needs_numbers() => "the marks of the rules need",
                    true => "pencil marks in 7 pt type need",
                    false => "a pencil needs",
                },
                would_fit: most_that_fit(per_page),
            }
        })
    }

    /// In the rows and columns that give the largest grids.
    fn best_slots(&self, area: Rect, count: usize, card: &Card<'_>) -> Slots {
        let gap = if self.tight { 2.5 * MM } else { 5.0 * MM };
        let columns = (1..=count).filter(|&columns| count.is_multiple_of(columns));
        let slots =
            columns.map(|columns| Slots::new(area, (columns, count), gap, card, self.typesetter));
        slots
            .reduce(|best, other| if other.side > best.side { other } else { best })
            .unwrap_or_default()
    }

    /// As many as can be read, if possible with a little to spare.
    pub fn solution_slots(&self, items: &[Item], last_page: usize) -> Result<Slots, PrintError> {
        let width_of_name = |item: &Item| {
            self.book
                .pupils
                .as_ref()
                .and_then(|pupils| pupils.name(item.pupil))
                .map_or(0.0, |name| {
                    self.typesetter.line(&Text::users(name, 100.0).heading()).width()
                })
        };
        let largest = items.iter().max_by_key(|item| item.kind().shape().side());
        let longest = items.iter().max_by_key(|item| width_of_name(item) as u32);
        let (largest, longest) = largest.zip(longest).ok_or(PrintError::NoPuzzles)?;
        let neediest = Item { pupil: longest.pupil, ..largest.clone() };
        let card = Card::solution(self.book, &neediest, last_page);
        let (area, gap) = (self.body(self.recto, &self.heading_of_solutions()), 4.0 * MM);
        let fitting = |side: f32| {
            let columns = ((area.width + 6.0 * MM) / (side + 6.0 * MM)) as usize;
            let rows = ((area.height + gap) / (card.height(side, self.typesetter) + gap)) as usize;
            (columns * rows > 0)
                .then(|| Slots::new(area, (columns, columns * rows), gap, &card, self.typesetter))
        };
        if let Some(count) = self.book.solutions_per_page.map(|count| usize::from(count.get())) {
            let most = fitting(card.smallest).ok_or(PrintError::SolutionTooLarge)?;
            let all = (1..=count.min(most.columns))
                .map(|columns| Slots::new(area, (columns, count), gap, &card, self.typesetter));
            let best = all.reduce(|best, other| if other.side > best.side { other } else { best });
            return best
                .filter(|best| best.side >= card.smallest)
                .ok_or(PrintError::TooManySolutions(count, most.count));
        }
        fitting(1.06 * card.smallest)
            .or_else(|| fitting(card.smallest))
            .ok_or(PrintError::SolutionTooLarge)
    }
}
