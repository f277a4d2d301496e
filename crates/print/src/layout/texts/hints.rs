//! Two hints for each puzzle: where to start, and its key step.

use std::cmp::Reverse;

use engine::{Advice, Cancelled, Deduction, Entries, Explainer, Grid, Monitor, Reach, message};
use rayon::prelude::*;

use crate::draw::text::Text;
use crate::layout::prose::Prose;
use crate::layout::words;
use crate::{Book, Item};

/// Near its end a puzzle has few steps left to choose from, and is easy.
const LAST_SHARE: f32 = 0.4;

/// Its paragraphs, each with the words that lead into it.
pub(super) struct Hint(Vec<[String; 2]>);

pub(super) fn find(
    book: &Book,
    items: &[Item],
    monitor: Monitor<'_>,
) -> Result<Vec<Hint>, Cancelled> {
    items.par_iter().map(|item| hint(book, item, monitor)).collect()
}

fn hint(book: &Book, item: &Item, monitor: Monitor<'_>) -> Result<Hint, Cancelled> {
    let language = book.language;
    let steps = Explainer::new().language(language).explain_with(&item.puzzle, monitor)?;
    let said = |step: &Deduction| {
        let cell = step.place.or(step.eliminate.first().copied()).map(|candidate| candidate.cell);
        // The explanation speaks of digits, and the page may have shapes.
        let why = cell
            .filter(|_| !item.symbols.are_usual(item.kind()))
            .map(|cell| message!("hint-look", area = cell));
        format!("{}. {}", step.name, why.map_or(step.text.clone(), |why| language.tell(why)))
    };
    let start = steps.first().map(|step| [language.tell(message!("book-hint-start")), said(step)]);
    let key = key_step(item, &steps, monitor)?.map(|step| {
        let count = step.picture.grid.matches('.').count();
        [language.tell(message!("book-hint-key", count)), said(step)]
    });
    let day = item.date.map(|date| [language.say(words::long_date(date)), String::new()]);
    Ok(Hint(day.into_iter().chain(start).chain(key).collect()))
}

/// The first of the hardest. Among singles alone, it is the one where the fewest cells can be filled.
fn key_step<'a>(
    item: &Item,
    steps: &'a [Deduction],
    monitor: Monitor<'_>,
) -> Result<Option<&'a Deduction>, Cancelled> {
    let later = steps.get(1..).unwrap_or_default();
    let hardest = later.iter().min_by_key(|step| Reverse(step.technique.base()));
    if hardest.is_none_or(|step| !step.technique.is_single()) {
        return Ok(hardest);
    }
    let (singles, mut narrowest) = (Explainer::new().techniques([]).reach(Reach::All), Vec::new());
    for step in &later[..later.len() - (LAST_SHARE * later.len() as f32) as usize] {
        let Ok(filled) = Grid::from_cells(&step.picture.grid) else { continue };
        if let Advice::Hint(hint) = singles.hint(&item.puzzle, &Entries::from(&filled), monitor)? {
            narrowest.push(((Reverse(step.technique.base()), hint.steps().len()), step));
        }
    }
    Ok(narrowest.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, step)| step))
}

pub(super) fn write<'a>(book: &Book, hints: impl Iterator<Item = &'a Hint>, prose: &mut Prose<'_>) {
    prose.title(Text::new(book.language.word("print-hints"), 0.0));
    (prose.size, prose.leading) = (prose.size.min(if book.is_large() { 16.0 } else { 9.0 }), 1.3);
    prose.text(&book.language.tell(message!("book-hints-about")));
    let hints = Vec::from_iter(hints);
    let indent = 0.8 + 0.6 * hints.len().to_string().len() as f32;
    for (number, Hint(paragraphs)) in (1..).zip(hints) {
        let mut number = Some(Text::new(format!("{number}"), prose.size).bold());
        prose.gap();
        prose.together(false, |prose| {
            for [lead, words] in paragraphs {
                prose.indented(Text::led_by(lead, words, prose.size), indent, number.take());
            }
        });
        prose.mark();
    }
}
