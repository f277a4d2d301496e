//! Where the clues may stand, and the moves that keep them there.

use engine::classic::{CellSet, ClueFloor, ClueRemoval, Grid, Puzzle, digits, fill, solve_many};
use engine::{Monitor, Random, Symmetry};

use super::fresh::fresh_puzzles;
use super::{after_removal, free_neighbours, shuffled};
use crate::measures::Work;

const WORK_PER_CHECK: Work = 3;
const WORK_PER_MINIMISING: Work = 50;
/// The {-3+3} moves of one visit.
const TRIPLES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Free,
    Symmetric(Symmetry),
    Pattern(CellSet),
}

impl Shape {
    pub fn fits(self, grid: &Grid) -> bool {
        let clues = grid.filled();
        match self {
            Shape::Free => true,
            Shape::Symmetric(symmetry) => clues.iter().all(|c| symmetry.orbit(c).is_within(clues)),
            Shape::Pattern(cells) => clues == cells,
        }
    }

    /// Without the clues that the shape can spare, which are tried in reading order.
    pub fn minimised(self, puzzles: &[Puzzle]) -> Vec<Puzzle> {
        let orbits = match self {
            Shape::Free => Symmetry::None.orbits(),
            Shape::Symmetric(symmetry) => symmetry.orbits(),
            Shape::Pattern(_) => return puzzles.to_vec(),
        };
        let removal = |puzzle: &Puzzle| {
            let clues = puzzle.givens().filled();
            let groups = orbits.iter().copied().filter(|orbit| orbit.meets(clues));
            ClueRemoval::new(puzzle, groups.collect(), ClueFloor::NONE)
        };
        after_removal(puzzles.iter().map(removal).collect())
    }

    /// On a sparse pattern there may be none.
    pub fn fresh_puzzles(self, random: &mut Random, monitor: Monitor<'_>) -> (Vec<Puzzle>, Work) {
        match self {
            Shape::Free => ((0..8).flat_map(|_| fresh_puzzles(random)).collect(), 16_000),
            Shape::Symmetric(symmetry) => {
                let removal = |_| {
                    let (solution, mut orbits) = (fill(random), symmetry.orbits());
                    random.shuffle(&mut orbits);
                    ClueRemoval::new(&Puzzle::proven(solution, solution), orbits, ClueFloor::NONE)
                };
                (after_removal((0..256).map(removal).collect()), 256 * WORK_PER_MINIMISING)
            }
            Shape::Pattern(cells) => match digits::search(cells, random, |_| true, monitor) {
                Some(puzzle) => (vec![puzzle], 100_000),
                None => (Vec::new(), 1_000_000),
            },
        }
    }

    /// Each parent comes with its visits so far. No neighbour has fewer clues than `fewest_clues`,
    /// unless a parent has.
    pub fn neighbours(
        self,
        parents: &[(Puzzle, u32)],
        fewest_clues: usize,
        random: &mut Random,
    ) -> (Vec<Puzzle>, Work) {
        let (mut found, work) = match self {
            Shape::Free => free_neighbours(parents, fewest_clues, random),
            _ => {
                let grids: Vec<Grid> =
                    parents.iter().flat_map(|parent| self.exchanges(parent, random)).collect();
                let proper = solve_many(&grids).into_iter().flat_map(|outcome| outcome.puzzle());
                (proper.collect(), WORK_PER_CHECK * (1 + grids.len() as Work))
            }
        };
        found.sort_unstable_by_key(|puzzle| *puzzle.givens());
        found.dedup();
        let clues = parents.iter().map(|(parent, _)| parent.givens().clues());
        let (fewest, mut minimal) = (clues.fold(fewest_clues, usize::min), self.minimised(&found));
        minimal.retain(|puzzle| puzzle.givens().clues() >= fewest);
        (minimal, work + WORK_PER_MINIMISING * found.len() as Work)
    }

    /// The grids with other digits in any two clues, or with an orbit moved, on a first visit. On a
    /// later one, those with other digits in a random few sets of three.
    fn exchanges(self, (parent, visits): &(Puzzle, u32), random: &mut Random) -> Vec<Grid> {
        let (grid, clues) = (parent.givens(), parent.givens().filled());
        let mut changes: Vec<(CellSet, CellSet)> = Vec::new();
        if *visits > 0 {
            let triple = |_| shuffled(clues, random).into_iter().take(3).collect();
            changes.extend((0..TRIPLES).map(triple).map(|cells| (cells, cells)));
        } else {
            let pairs = clues.iter().flat_map(|a| {
                clues.iter().take_while(move |&b| b < a).map(move |b| CellSet::only(a).with(b))
            });
            changes.extend(pairs.map(|cells| (cells, cells)));
            if let Shape::Symmetric(symmetry) = self {
                let (full, empty): (Vec<CellSet>, Vec<CellSet>) =
                    symmetry.orbits().iter().partition(|orbit| orbit.meets(clues));
                changes
                    .extend(full.iter().flat_map(|&from| empty.iter().map(move |&to| (from, to))));
            }
        }
        let refillings = |(from, to): (CellSet, CellSet)| {
            to.iter().fold(vec![grid.keeping(clues - from)], |grids, cell| {
                grids.into_iter().flat_map(|grid| digits::refilled(grid, cell)).collect()
            })
        };
        changes.into_iter().flat_map(refillings).filter(|other| other != grid).collect()
    }
}

#[cfg(test)]
mod tests {
    use engine::Named;
    use engine::classic::samples::{self, INKALA_2012};

    use super::*;

    #[test]
    fn starts_and_moves_keep_the_shape() {
        let pattern = Shape::Pattern(samples::puzzle(samples::SHOWPIECE).givens().filled());
        let mut random = samples::random("shapes");
        for shape in
            Symmetry::ALL.iter().map(|&symmetry| Shape::Symmetric(symmetry)).chain([pattern])
        {
            let start = shape.fresh_puzzles(&mut random, Monitor::NONE).0[0];
            let (found, _) = shape.neighbours(&[(start, 0), (start, 1)], 0, &mut random);
            assert!(!found.is_empty(), "{shape:?}");
            for puzzle in found.iter().chain([&start]) {
                assert!(
                    shape.fits(puzzle.givens()) && Puzzle::new(*puzzle.givens()) == Some(*puzzle)
                );
            }
        }
        let other = samples::puzzle(INKALA_2012);
        assert!(
            !pattern.fits(other.givens())
                && !Shape::Symmetric(Symmetry::Rotate).fits(other.givens())
        );
    }
}
