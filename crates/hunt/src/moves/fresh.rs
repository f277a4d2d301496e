//! Minimal puzzles from a random grid, by recursive clue removal.

use engine::Random;
use engine::classic::{Cell, CellSet, ClueFloor, ClueRemoval, Grid, Puzzle, fill, inquire};

/// Sets of clues to visit in each grid. There are billions, and those of one grid are much alike.
const VISITS_PER_GRID: usize = 96;

/// Fills a grid, takes out half the clues, and returns minimal puzzles within the other half.
pub(super) fn fresh_puzzles(random: &mut Random) -> Vec<Puzzle> {
    let solution = fill(random);
    let order = random.shuffled(std::array::from_fn::<Cell, 81, _>(Cell::at));
    let half = ClueFloor { hard: 41, ..ClueFloor::NONE };
    let mut removals = [ClueRemoval::new(
        &Puzzle::proven(solution, solution),
        order.map(CellSet::only).into(),
        half,
    )];
    inquire(&mut removals);
    let start = *removals[0].puzzle().givens();
    let clues: Vec<Cell> = order.into_iter().filter(|&cell| start.get(cell).is_some()).collect();
    let mut descent = Descent { solution, visits_left: VISITS_PER_GRID, found: Vec::new() };
    descent.visit(start, &[], &clues);
    descent.found
}

struct Descent {
    solution: Grid,
    visits_left: usize,
    found: Vec<Puzzle>,
}

impl Descent {
    /// Clues are removed in one fixed order, so no set is reached twice: the `passed` clues could
    /// have gone earlier and now must stay, and those `ahead` may still go.
    fn visit(&mut self, grid: Grid, passed: &[Cell], ahead: &[Cell]) {
        self.visits_left -= 1;
        let puzzle = Puzzle::proven(grid, self.solution);
        let (passed, ahead) = (puzzle.spare_among(passed), puzzle.spare_among(ahead));
        if passed.is_empty() && ahead.is_empty() {
            self.found.push(puzzle);
        }
        for (n, &cell) in ahead.iter().enumerate() {
            if self.visits_left > 0 {
                self.visit(grid.without(cell), &[&passed, &ahead[..n]].concat(), &ahead[n + 1..]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::classic::samples;

    use super::*;

    #[test]
    fn fresh_puzzles_are_proper_minimal_and_different() {
        let mut found: Vec<Grid> =
            fresh_puzzles(&mut samples::random("dig out")).iter().map(|p| *p.givens()).collect();
        for grid in &found {
            assert!(Puzzle::new(*grid).is_some());
            assert!(grid.filled().iter().all(|clue| Puzzle::new(grid.without(clue)).is_none()));
        }
        found.sort();
        assert!(found.len() > 3 && found.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
