//! The rules of the puzzles in a book, and one step worked out.

use engine::{Named, Rule, RuleExample};

use super::example::Example;
use super::rule_example;
use crate::draw::scene::Rect;
use crate::draw::text::Text;
use crate::layout::prose::Prose;
use crate::layout::words;
use crate::{Book, Item, MM, Symbols};

pub(crate) fn write(book: &Book, items: &[Item], prose: &mut Prose<'_>) {
    let language = book.language;
    let mut rules: Vec<(usize, String)> = Vec::new();
    for item in
        items.chunk_by(|a, b| a.kind() == b.kind() && a.symbols == b.symbols).map(|run| &run[0])
    {
        rules.push((
            item.kind().size(),
            language.say(words::main_rule(
                item.kind(),
                &item.symbols,
                !item.kind().shape().has_boxes(),
            )),
        ));
    }
    rules.sort();
    rules.dedup();
    prose.title(Text::new(language.word("print-how-to-play"), 0.0));
    for (size, rule) in &rules {
        let has_other_sizes = rules.iter().any(|(other, _)| other != size);
        prose.text(&if has_other_sizes {
            format!("{size}×{size} · {rule}")
        } else {
            rule.clone()
        });
    }
    prose.text(&language.word("print-one-solution"));

    let has_an_example = |item: &&Item| item.kind().size() <= 9 && item.kind().shape().has_boxes();
    let first = items.iter().find(has_an_example);
    let (size, symbols) =
        first.map_or((9, Symbols::Digits), |item| (item.kind().size(), item.symbols.clone()));
    prose.subtitle(&language.word("print-example"));
    let side = (prose.size / 10.5 * 62.0 * MM).min(prose.width).min(0.42 * prose.height);
    let typesetter = prose.typesetter;
    prose.illustrated(&language.word("print-reasoning"), side, |frame, shapes| {
        let square = Rect::square(frame.centre() - side / 2.0, frame.y, side);
        Example::new(size, symbols).draw(square, typesetter, shapes);
    });

    for &rule in Rule::ALL.iter().filter(|&&rule| items.iter().any(|item| item.kind().has(rule))) {
        prose.subtitle(&language.say(rule.title()));
        let words = language.say(rule.in_full());
        let Some(example) = RuleExample::of(rule) else {
            prose.together(false, |prose| prose.text(&words));
            continue;
        };
        let barred = (!example.barred.is_empty()).then(|| language.word("print-barred"));
        let side = (2.7 * prose.size).max(28.0).min(prose.width / (example.columns + 2) as f32);
        prose.illustrated(
            &format!("{words} {}", barred.unwrap_or_default()),
            rule_example::height(&example, side),
            |frame, shapes| rule_example::draw(&example, side, frame, typesetter, shapes),
        );
    }
}
