//! The pages of running text. Each has a file that writes it as [`Prose`].

mod cage_table;
pub mod example;
mod hints;
mod how_to_play;
mod markdown;
mod rule_example;
mod step;
mod technique;

use std::cell::OnceCell;

use engine::{Monitor, Technique};

use super::items::Item;
use super::prose::Prose;
use crate::{Book, PrintError, TextPage};

#[derive(Clone, Copy)]
pub(crate) enum Topic<'a> {
    Own(&'a TextPage),
    HowToPlay,
    CageTable,
    /// With the puzzle that shows it.
    Technique(Technique, &'a Item),
    /// Each puzzle's is [marked](Prose::mark).
    Hints,
}

/// Writes the texts of one book, which may be laid out several times.
pub(crate) struct Writer<'a> {
    book: &'a Book,
    items: &'a [Item],
    monitor: Monitor<'a>,
    hints: OnceCell<Vec<hints::Hint>>,
}

impl<'a> Writer<'a> {
    pub fn new(book: &'a Book, items: &'a [Item], monitor: Monitor<'a>) -> Writer<'a> {
        Writer { book, items, monitor: monitor.without_progress(), hints: OnceCell::new() }
    }

    pub fn write(&self, topic: Topic<'_>, prose: &mut Prose<'_>) -> Result<(), PrintError> {
        let Writer { book, items, monitor, .. } = *self;
        match topic {
            Topic::Own(page) => markdown::write(book, page, monitor, prose)?,
            Topic::HowToPlay => how_to_play::write(book, items, prose),
            Topic::CageTable => cage_table::write(book, items, prose),
            Topic::Technique(technique, item) => {
                technique::write(book, technique, item, monitor, prose)?
            }
            Topic::Hints => {
                if self.hints.get().is_none() {
                    let found = hints::find(book, items, monitor)?;
                    self.hints.get_or_init(|| found);
                }
                hints::write(book, self.hints.get().into_iter().flatten(), prose);
            }
        }
        Ok(())
    }
}
