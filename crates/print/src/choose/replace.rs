//! Other puzzles in place of some of a book's. Book files rest on it, so it is frozen like a seed.

use engine::{GenerateError, Generator, Monitor, Puzzle, PuzzleId};

use crate::{Book, Entry, Extra, PrintError, Selection};

/// In a ramp, the nearest of so many takes the place.
const CANDIDATES: usize = 20;
const MOST_LOOKED_AT: u64 = 5000;

impl Selection {
    /// Each new puzzle comes from later in the series of the old one, and has the same grade.
    pub(super) fn replace(&mut self, book: &Book, monitor: Monitor<'_>) -> Result<(), PrintError> {
        let mut order = book.in_order(&self.entries, monitor)?;
        for &number in &book.replace {
            let old = order.get_mut(number.wrapping_sub(1));
            let old = old.ok_or(PrintError::Replace(number, "the book has no such number"))?;
            let from_a_file = PrintError::Replace(number, "it is from a file, so change that");
            let first = old.replaces.clone().unwrap_or_else(|| old.puzzle.clone().into());
            let (id, puzzle) = self
                .successor(book, old.id.as_ref().ok_or(from_a_file)?, &first, monitor)
                .map_err(|cause| PrintError::in_section(old.section, cause))?;
            self.exclude(puzzle.givens());
            let new = Entry { puzzle, id: Some(id), replaces: Some(first), ..old.clone() };
            self.entries
                .iter_mut()
                .filter(|entry| *entry == old)
                .for_each(|entry| *entry = new.clone());
            *old = new;
        }
        Ok(())
    }

    fn successor(
        &self,
        book: &Book,
        id: &PuzzleId,
        old: &Puzzle,
        monitor: Monitor<'_>,
    ) -> Result<(PuzzleId, Puzzle), GenerateError> {
        let grade = |puzzle: &Puzzle| match (id.recipe.stars, book.show.contains(&Extra::Stars)) {
            (Some(stars), _) => (Some(stars), None),
            (None, true) => (engine::stars(puzzle), None),
            (None, false) => (None, Some(engine::level(puzzle))),
        };
        let (minutes, wanted) = (engine::minutes(old), grade(old));
        let count = if book.ramp && !minutes.is_nan() { CANDIDATES } else { 1 };
        let generator = self.budgeted(Generator::new(id.recipe.clone())?);
        let own =
            self.entries.iter().flat_map(|entry| &entry.id).filter(|it| it.recipe == id.recipe);
        let last = own.map(|id| id.number).max().unwrap_or(id.number);
        let mut candidates = Vec::new();
        for number in (1..=MOST_LOOKED_AT).map_while(|step| last.checked_add(step)) {
            let puzzle = generator.puzzle_with(number, monitor)?;
            if !self.knows(&puzzle) && grade(&puzzle) == wanted {
                candidates.push((
                    (engine::minutes(&puzzle) - minutes).abs(),
                    id.recipe.id(number),
                    puzzle,
                ));
            }
            if candidates.len() == count {
                break;
            }
        }
        let nearest = candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        nearest
            .map(|(_, id, puzzle)| (id, puzzle))
            .ok_or(GenerateError::RanOut(self.entries.len() as u64))
    }
}
