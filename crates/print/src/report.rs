//! What is on which page of a book, and what a printer will want to know of it.

use std::collections::BTreeMap;
use std::fmt;

use engine::words::{Language, Message};
use engine::{Monitor, Puzzle, message};
use formats::write::{Field, Table};
use serde::Serialize;

use crate::draw::scene::{Scene, Shape};
use crate::layout::chapters::Chapter;
use crate::layout::plan::{Page, Plan};
use crate::layout::printers;
use crate::{Book, Entry, INCH, Item, MM, Paper, PrintError, Solutions, Tools};

/// A book in figures. Lengths are in points. It displays as a few lines of English.
///
/// ```
/// use ninefold::print::{Book, Entry};
///
/// let entry = Entry::new(ninefold::Recipe::new("2027").id(1).puzzle()?);
/// let report = Book::default().report(&[entry], ninefold::Monitor::NONE)?;
/// assert_eq!((report.pages, report.puzzles[0].solution_page), (2, Some(2)));
/// assert!(report.csv().starts_with(b"number,page,solution_page,puzzle,solution"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Those of the main file.
    pub pages: usize,
    /// Of those, the ones that are blank or only open a section.
    pub empty_pages: usize,
    /// As it is trimmed.
    pub paper: Paper,
    /// Its width, for a book with a cover or a printer, if that is known.
    pub spine: Option<f32>,
    /// At the binding.
    pub inner_margin: f32,
    /// On the other three sides.
    pub outer_margin: f32,
    /// In any of its files.
    pub smallest_type: f32,
    /// The lowest dots an inch of each picture.
    pub pictures: BTreeMap<String, u32>,
    /// In their printed order.
    pub sections: Vec<SectionReport>,
    /// In their printed order.
    pub puzzles: Vec<PuzzleReport>,
}

/// A section of a [`Report`], or a pupil's sheet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SectionReport {
    /// Or the pupil's name.
    pub title: String,
    /// How many it has.
    pub puzzles: usize,
    /// The first and the last with puzzles.
    pub pages: [usize; 2],
    /// The least, the median and the most, of those that are classic.
    pub minutes: Option<[f64; 3]>,
}

/// Where a puzzle of a [`Report`] is. Pages count as the PDF's do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PuzzleReport {
    /// As it is printed.
    pub number: u64,
    /// That of the puzzle.
    pub page: usize,
    /// With separate solutions, it is a page of their file.
    pub solution_page: Option<usize>,
    /// If the book has hints.
    pub hint_page: Option<usize>,
    /// The index of its section in the report.
    pub section: usize,
    /// Its stars or its level.
    pub grade: String,
    /// At the book's pace, if it is classic.
    pub minutes: Option<f64>,
    /// Its date, its name or its id, as far as the page shows them.
    pub label: String,
    /// The puzzle.
    pub puzzle: Puzzle,
}

impl Book {
    /// About what [`pdf`](Self::pdf) makes.
    ///
    /// # Errors
    ///
    /// If the book cannot be printed, or the monitor cancels it.
    pub fn report(&self, entries: &[Entry], monitor: Monitor<'_>) -> Result<Report, PrintError> {
        self.with_plan(entries, monitor, Tools::ALL, |plan, _| {
            let solutions = (self.solutions() == Solutions::Separate)
                .then(|| plan.of_solutions())
                .transpose()?;
            let mut report = Report::of(plan, solutions.as_ref().unwrap_or(plan));
            for part in [plan].into_iter().chain(&solutions) {
                for number in 1..=part.pages.len() {
                    monitor.check()?;
                    report.measure(&part.draw(number)?.shapes)?;
                }
            }
            // It takes the number of pages to learn the spine.
            let cover = self.cover.as_ref().filter(|_| report.spine.is_some());
            let cover: Option<Scene> =
                cover.map(|cover| (Tools::ALL.cover)(plan, cover)).transpose()?;
            cover.iter().try_for_each(|cover| report.measure(&cover.shapes))?;
            Ok(report)
        })
    }
}

impl Report {
    fn of(plan: &Plan<'_>, solutions: &Plan<'_>) -> Report {
        let (book, items, chapters) = (plan.sheet.book, &plan.all.items, &plan.all.chapters);
        let puzzle = |(n, item): (usize, &Item)| PuzzleReport {
            number: item.running.unwrap_or(item.number as u64),
            page: plan.puzzle_pages[n],
            solution_page: solutions.solution_pages.get(n).copied(),
            hint_page: plan.hint_pages.get(n).copied(),
            section: chapters.partition_point(|chapter| chapter.range.end <= n),
            grade: item.grade.to_string(),
            minutes: Some((item.pace(book).minutes(&item.puzzle) * 10.0).round() / 10.0)
                .filter(|it| !it.is_nan()),
            label: [item.date.map(|date| date.to_string()), item.name.clone(), item.id.clone()]
                .into_iter()
                .flatten()
                .next()
                .unwrap_or_default(),
            puzzle: item.puzzle.clone(),
        };
        let puzzles: Vec<PuzzleReport> = items.iter().enumerate().map(puzzle).collect();
        let section = |Chapter { title, range, .. }: &Chapter| {
            let (own, pupil) = (&puzzles[range.clone()], items[range.start].pupil);
            let mut minutes = Vec::from_iter(own.iter().filter_map(|puzzle| puzzle.minutes));
            minutes.sort_by(f64::total_cmp);
            let name = book.pupils.as_ref().map(|pupils| {
                pupils.name(pupil).map_or_else(
                    || format!("{} {}", book.language.word("print-sheet"), pupil + 1),
                    String::from,
                )
            });
            let title = name.or(title.as_ref().map(|title| title.words.clone()));
            SectionReport {
                title: title.unwrap_or_else(|| book.language.word("print-puzzles")),
                puzzles: own.len(),
                pages: [own[0].page, own[own.len() - 1].page],
                minutes: minutes.last().map(|&most| [minutes[0], minutes[minutes.len() / 2], most]),
            }
        };
        let has_a_spine = book.cover.is_some() || book.printer().is_some();
        Report {
            pages: plan.pages.len(),
            empty_pages: plan
                .pages
                .iter()
                .filter(|page| matches!(page, Page::Blank | Page::Opening(_)))
                .count(),
            paper: book.paper(),
            spine: printers::spine(book, plan.pages.len()).ok().filter(|_| has_a_spine),
            inner_margin: plan.sheet.recto.x,
            outer_margin: plan.sheet.recto.y,
            smallest_type: f32::MAX,
            pictures: BTreeMap::new(),
            sections: chapters.iter().map(section).collect(),
            puzzles,
        }
    }

    fn measure(&mut self, shapes: &[Shape]) -> Result<(), PrintError> {
        for shape in shapes {
            match shape {
                Shape::Text { size, .. } => self.smallest_type = self.smallest_type.min(*size),
                Shape::Turned { shapes, .. } => self.measure(shapes)?,
                Shape::Picture(placed) => {
                    let (dpi, lowest) = (
                        placed.dpi()?,
                        self.pictures.entry(placed.file.name.clone()).or_insert(u32::MAX),
                    );
                    *lowest = dpi.min(*lowest);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A row for each puzzle.
    pub fn csv(&self) -> Vec<u8> {
        let columns =
            "number page solution_page puzzle solution hint_page section grade minutes label";
        let (table, mut out) = (Table::csv(columns.split(' ')), Vec::new());
        table.header(&mut out);
        table.rows(
            &mut out,
            self.puzzles.iter().map(|row| {
                [
                    Field::of(row.number),
                    Field::of(row.page),
                    Field::of(row.solution_page),
                    Field::Grid(row.puzzle.givens()),
                    Field::Cells(row.puzzle.solution()),
                    Field::of(row.hint_page),
                    Field::Text(&self.sections[row.section].title),
                    Field::Text(&row.grade),
                    Field::of(row.minutes),
                    Field::Text(&row.label),
                ]
            }),
        );
        out
    }

    /// Each line has its subject and what there is to say of it.
    pub fn lines(&self, language: Language) -> Vec<[String; 2]> {
        let length = |points: f32| format!("{:.3} in ({:.1} mm)", points / INCH, points / MM);
        let said = |subject: &'static str, words: Message| {
            [language.tell(message!(subject)), language.tell(words)]
        };
        let (inner, outer) = (length(self.inner_margin), length(self.outer_margin));
        let mut lines = vec![said(
            "report-pages",
            message!(
                "report-pages-are",
                count = self.pages,
                paper = self.paper.to_string(),
                empty = self.empty_pages
            ),
        )];
        lines.extend(
            self.spine.map(|spine| [language.tell(message!("report-spine")), length(spine)]),
        );
        lines.push(said("report-margins", message!("report-margins-are", inner, outer)));
        lines.push([
            language.tell(message!("report-smallest-type")),
            format!("{:.1} pt", self.smallest_type),
        ]);
        lines.extend(self.pictures.iter().map(|(name, dpi)| [name.clone(), format!("{dpi} dpi")]));
        for SectionReport { title, puzzles, pages: [first, last], minutes } in &self.sections {
            let puzzles = message!("print-so-many-puzzles", count = *puzzles);
            let pages = if first == last { first.to_string() } else { format!("{first}–{last}") };
            let mut words = language.tell(message!("report-section", puzzles, pages));
            if let Some([least, median, most]) =
                minutes.map(|all| all.map(|minutes| format!("{minutes:.0}")))
            {
                let times = match least == most {
                    true => format!("{least} min"),
                    false => language.tell(message!("report-minutes", least, median, most)),
                };
                words += &format!("; {times}");
            }
            lines.push([title.clone(), words]);
        }
        lines
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.lines(Language::English);
        let width =
            lines.iter().map(|[subject, _]| subject.chars().count()).max().unwrap_or(0).min(30);
        lines.iter().try_for_each(|[subject, words]| {
            writeln!(f, "{:width$}  {words}", formats::write::printable(subject))
        })
    }
}
