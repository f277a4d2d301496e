//! The order of a book's puzzles, and the runs of them that start on a new page.

use std::ops::Range;

use engine::Technique;

use super::grade::Grade;
use crate::draw::text::Text;
use crate::{Book, Item, Section};

/// A section, the puzzles of one grade, or a pupil's sheet.
pub(crate) struct Chapter {
    /// If it has one, a book gives it an opening page.
    pub title: Option<Text>,
    /// On each of its pages.
    pub heading: Text,
    /// If all its puzzles have the same.
    pub grade: Option<Grade>,
    /// What it teaches before its puzzles.
    pub technique: Option<Technique>,
    pub per_page: Option<usize>,
    pub range: Range<usize>,
}

pub(crate) struct Arrangement {
    pub items: Vec<Item>,
    pub chapters: Vec<Chapter>,
}

impl Arrangement {
    pub fn new(book: &Book, mut items: Vec<Item>) -> Arrangement {
        let is_a_run = book.pupils.is_none() && book.daily.is_none();
        let keeps_sections = is_a_run && !book.sections.iter().all(Section::is_plain);
        let gathers = is_a_run && book.title().is_some() && !keeps_sections;
        // Grades that come one after the other stay in their order. Only mixed ones are sorted.
        if gathers && !book.keep_order && !has_grades_together(&items) {
            items.sort_by_key(|item| item.grade);
        }
        let by_grade = gathers && has_grades_together(&items);
        let own_section = |item: &Item| {
            book.sections.get(item.section).filter(|_| keeps_sections || book.pupils.is_some())
        };
        // A pupil's sections share a sheet unless their pages differ.
        let look =
            |item: &Item| own_section(item).map(|own| (&own.title, &own.heading, own.per_page));
        let belong_together = |a: &Item, b: &Item| match keeps_sections {
            true => a.section == b.section,
            false => a.pupil == b.pupil && look(a) == look(b) && (!by_grade || a.grade == b.grade),
        };
        let is_divided = !items.is_sorted_by(belong_together);
        let (mut chapters, mut start) = (Vec::new(), 0);
        for run in items.chunk_by_mut(belong_together) {
            if book.ramp {
                run.chunk_by_mut(|a, b| gathers || a.section == b.section).for_each(ramp);
            }
            // Grids side by side stay level.
            for alike in
                run.chunk_by_mut(|a, b| a.kind() == b.kind()).filter(|_| book.cut_and_stick)
            {
                let most = alike.iter().map(|item| item.rows_of_tiles).max().unwrap_or(0);
                alike.iter_mut().for_each(|item| item.rows_of_tiles = most);
            }
            chapters.push(Chapter::new(book, own_section(&run[0]), run, start, is_divided));
            start += run.len();
        }
        for own in items.chunk_by_mut(|a, b| a.pupil == b.pupil) {
            own.iter_mut().zip(1..).for_each(|(item, number)| item.number = number);
        }
        Arrangement { items, chapters }
    }
}

impl Chapter {
    fn new(
        book: &Book,
        section: Option<&Section>,
        items: &[Item],
        start: usize,
        is_one_of_several: bool,
    ) -> Chapter {
        let grade =
            Some(items[0].grade).filter(|&first| items.iter().all(|item| item.grade == first));
        let own_title = section
            .and_then(|section| section.title.as_deref())
            .filter(|title| !title.trim().is_empty());
        let default_title = || Text::new(name_of(book, section, items, grade), 0.0);
        let title = own_title.map(|title| Text::users(title, 0.0));
        let title =
            title.or_else(|| (is_one_of_several && book.pupils.is_none()).then(default_title));
        // A worksheet has no opening pages for the titles.
        let heading = section.and_then(|section| section.heading.as_deref());
        let heading =
            heading.or(if book.title().is_none() { own_title } else { None }).or(book.heading());
        let undivided =
            title.clone().filter(|_| book.title().is_some() && book.dividers == Some(false));
        Chapter {
            title,
            heading: heading.map(|words| Text::users(words, 0.0)).or(undivided).unwrap_or_default(),
            technique: section.and_then(|section| section.technique).filter(|_| book.teach),
            grade,
            per_page: section.and_then(|section| section.per_page).or(book.per_page),
            range: start..start + items.len(),
        }
    }
}

/// Like "Hard", "Killer · Hard" or "X-Wing".
fn name_of(book: &Book, section: Option<&Section>, items: &[Item], grade: Option<Grade>) -> String {
    if let Some(technique) = section.and_then(|section| section.technique) {
        return book.language.say(technique);
    }
    let kind = Some(items[0].kind()).filter(|&first| items.iter().all(|item| item.kind() == first));
    let kind = kind.map(|kind| book.language.say(kind.title())).filter(|name| !name.is_empty());
    match (kind, grade) {
        (Some(kind), Some(grade)) => {
            format!("{kind} · {}", book.language.say(grade.word("print-level-of-a-kind")))
        }
        (Some(kind), None) => kind,
        (None, Some(grade)) => book.language.say(grade.word("print-level-of-several")),
        (None, None) => book.language.word("print-puzzles"),
    }
}

fn has_grades_together(items: &[Item]) -> bool {
    let mut grades: Vec<Grade> =
        items.chunk_by(|a, b| a.grade == b.grade).map(|run| run[0].grade).collect();
    grades.sort_unstable();
    grades.is_sorted_by(|a, b| a < b)
}

/// Minutes and scores do not compare, so small grids come first, and of one size the classic ones.
fn ramp(items: &mut [Item]) {
    let group = |item: &Item| (item.kind().size(), item.kind().rules().count());
    items.sort_by(|a, b| group(a).cmp(&group(b)).then(a.effort.total_cmp(&b.effort)));
}
