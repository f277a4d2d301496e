//! The ways to make each sum in a cage, for a book of killers.

use std::collections::BTreeSet;

use engine::{Cage, Digit, Rule, message};

use crate::draw::text::Text;
use crate::layout::prose::Prose;
use crate::{Book, Item};

/// A table has cages of up to so many cells, and with more than nine digits up to the second number.
const MOST_CELLS: [usize; 2] = [5, 3];

pub(crate) fn write(book: &Book, items: &[Item], prose: &mut Prose<'_>) {
    let killers = items.iter().map(Item::kind).filter(|kind| kind.has(Rule::Killer));
    let sizes: BTreeSet<usize> = killers.map(|kind| kind.size()).collect();
    prose.title(Text::new(book.language.word("print-cage-table"), 0.0));
    prose.size = prose.size.min(if book.is_large() { 16.0 } else { 9.0 });
    prose.leading = 1.25;
    for &size in &sizes {
        let grid = if sizes.len() > 1 { format!("{size}×{size} · ") } else { String::new() };
        let named = |digits: Vec<Digit>| {
            let numbers: Vec<String> = digits.iter().map(|digit| digit.get().to_string()).collect();
            numbers.join(if size > 9 { "+" } else { "" })
        };
        for count in 2..=MOST_CELLS[usize::from(size > 9)].min(size - 1) {
            prose.subtitle(&format!(
                "{grid}{}",
                book.language.say(message!("print-cage-of", count))
            ));
            for sum in Cage::possible_sums(count, size) {
                let mut ways = Cage::combinations(count, sum as u16, size);
                ways.sort();
                let ways =
                    Text::new(Vec::from_iter(ways.into_iter().map(named)).join("   "), prose.size);
                prose.indented(ways, 2.2, Some(Text::new(sum.to_string(), prose.size).bold()));
            }
        }
    }
}
