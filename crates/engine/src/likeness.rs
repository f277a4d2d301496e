//! When two puzzles count as one.

use crate::classic::{self, CellSet};
use crate::grid::Grid;
use crate::names::named;
use crate::reshape::IsomorphKey;

named! {
    /// What two classic puzzles have in common, up to renaming digits, swapping lines and transposing.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Likeness {
        /// Their givens.
        #[default]
        Isomorph,
        /// Their candidates, once singles have run out. So they may differ in clues that singles give,
        /// or by a swap within an unavoidable set.
        Twin,
        /// Their solution.
        Solution,
    }
}

impl Likeness {
    /// Two grids are alike if they share a key. One that is no proper classic puzzle is like its
    /// isomorphs alone.
    ///
    /// ```
    /// use ninefold::{Likeness, Puzzle};
    ///
    /// let line = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
    /// let puzzle: Puzzle = line.parse()?;
    /// let [own, fuller] = [puzzle.givens(), puzzle.expanded().unwrap().givens()].map(Clone::clone);
    /// assert!(Likeness::Twin.keys(&own).eq(Likeness::Twin.keys(&fuller)));
    /// assert!(Likeness::Isomorph.keys(&own).ne(Likeness::Isomorph.keys(&fuller)));
    /// # Ok::<(), ninefold::ParsePuzzleError>(())
    /// ```
    pub fn keys(self, grid: &Grid) -> impl Iterator<Item = IsomorphKey> + use<> {
        let classic = grid.classic().filter(|_| self != Likeness::Isomorph);
        let grids = match classic.copied().and_then(classic::Puzzle::new) {
            None => [Some(grid.clone()), None],
            Some(puzzle) if self == Likeness::Solution => [Some((*puzzle.solution()).into()), None],
            Some(puzzle) => {
                let remainder = puzzle.remainder();
                // Singles leave nothing of an easy puzzle, so a swap shows only before them.
                let is_easy = remainder == *puzzle.solution() && grid.clues() < 81;
                [Some(remainder.into()), is_easy.then(|| puzzle.in_its_blanks().into())]
            }
        };
        grids.into_iter().flatten().map(|grid| IsomorphKey::of(&grid))
    }
}

impl classic::Puzzle {
    /// What twins share: the solution in the cells that singles leave open, or all of it if they leave none.
    /// It tells each house's missing digits, and so the candidates.
    pub fn remainder(&self) -> classic::Grid {
        Some(self.expanded().in_its_blanks())
            .filter(|&left| left != classic::Grid::EMPTY)
            .unwrap_or(*self.solution())
    }

    fn in_its_blanks(&self) -> classic::Grid {
        self.solution().keeping(CellSet::ALL - self.givens().filled())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::{Marks, samples};

    fn are_alike(likeness: Likeness, [one, other]: [&classic::Grid; 2]) -> bool {
        likeness.keys(&(*one).into()).any(|key| likeness.keys(&(*other).into()).any(|k| k == key))
    }

    #[test]
    fn a_swap_makes_a_twin_with_another_solution() {
        let (mut random, mut counts) = (samples::random("twins"), [0, 0]);
        for puzzle in samples::minimal_puzzles(300) {
            let more = puzzle.givens().filled() | samples::some_cells(&mut random);
            for own in [*puzzle.expanded().givens(), puzzle.solution().keeping(more)] {
                let Some(twin) = samples::swapped(&own).filter(|_| own.clues() < 81) else {
                    continue;
                };
                assert_eq!(Marks::new(&own).candidates(), Marks::new(&twin).candidates());
                let pair = [&own, &random.isomorph(&twin)];
                assert!(are_alike(Likeness::Twin, pair) && !are_alike(Likeness::Solution, pair));
                counts[usize::from(classic::after_singles(&own).clues() == 81)] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 3), "{counts:?}");
    }

    #[test]
    fn strangers_are_not_alike_even_if_singles_solve_both() {
        for pair in samples::minimal_puzzles(40).windows(2) {
            let pair = [pair[0].givens(), pair[1].givens()];
            assert!(!are_alike(Likeness::Twin, pair) && !are_alike(Likeness::Solution, pair));
        }
    }
}
