//! The pages that teach a technique, on the first puzzle of its chapter.

use engine::{Deduction, Explainer, Monitor, Technique, message};

use super::step::Diagram;
use crate::draw::text::Text;
use crate::layout::prose::Prose;
use crate::{Book, Item, PrintError};

pub(super) fn write(
    book: &Book,
    technique: Technique,
    item: &Item,
    monitor: Monitor<'_>,
    prose: &mut Prose<'_>,
) -> Result<(), PrintError> {
    let language = book.language;
    let explainer = Explainer::new().language(language);
    let mut steps = explainer.explain_with(&item.puzzle, monitor)?;
    let has_it = |step: &Deduction| step.technique == technique;
    if !steps.iter().any(has_it) {
        // A lesson from a book file of version 1 may have an easier way.
        steps = explainer.techniques([technique]).explain_with(&item.puzzle, monitor)?;
    }
    prose.title(Text::new(technique.name_in(language), 0.0));
    prose.text(&technique.meaning_in(language));
    let Some(at) = steps.iter().position(has_it) else { return Ok(()) };

    prose.subtitle(&language.word("print-example"));
    let about = language.tell(message!("book-teach-position", puzzle = item.numbered(book)));
    drawn(book, item, &about, &steps[at], prose)?;
    let later = &steps[at + 1..];
    let Some(placing) = later.iter().position(|step| step.place.is_some()) else { return Ok(()) };
    prose.subtitle(&language.tell(message!("book-teach-follows")));
    later[..placing].iter().for_each(|step| prose.indented(in_words(step, prose.size), 0.0, None));
    drawn(book, item, &language.tell(message!("book-teach-placing")), &later[placing], prose)?;
    prose.gap();
    prose.text(&language.tell(message!("book-teach-your-turn", puzzle = item.numbered(book))));
    Ok(())
}

fn in_words(step: &Deduction, size: f32) -> Text {
    Text::led_by(&format!("{}.", step.name), &step.text, size)
}

fn drawn(
    book: &Book,
    item: &Item,
    about: &str,
    step: &Deduction,
    prose: &mut Prose<'_>,
) -> Result<(), PrintError> {
    let diagram = Diagram::new(item.puzzle.givens(), step, prose)?;
    prose.together(false, |prose| {
        prose.illustrated(about, diagram.height(), |frame, shapes| diagram.draw(frame, shapes));
        prose.gap();
        prose.indented(in_words(step, prose.size), 0.0, None);
    });
    for (words, line) in step.details.iter().zip(&step.lines) {
        line.heading
            .iter()
            .for_each(|heading| prose.indented(Text::new(heading, prose.size).bold(), 1.0, None));
        let depth = (words.len() - words.trim_start().len()) as f32 / 4.0;
        prose.indented(Text::new(words, prose.size), 1.0 + depth, None);
    }
    if !step.picture.links.is_empty() {
        prose.gap();
        prose.text(&book.language.tell(message!("book-teach-arrows")));
    }
    Ok(())
}
