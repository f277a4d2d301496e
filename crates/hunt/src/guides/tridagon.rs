//! The way to depth 3.
//!
//! Take away a tridagon's guardians, and the board has no solution. If two levels of trials cannot
//! show that, they cannot solve the puzzle either, since they would never get past that board. So a
//! climb plants a tridagon and goes by how long the board without guardians holds out.

use engine::classic::techniques::tridagon::Tridagon;
use engine::classic::{
    Board, Cell, CellSet, Digit, DigitSet, Grid, Marks, Puzzle, Simd, after_short_trials,
    after_trials, count_each, singles, techniques,
};
use engine::{Monitor, Random};

use super::{Appraisal, Found, Guide, Habits, Parent};
use crate::digest;
use crate::leaderboard::Leaderboard;
use crate::measures::Work;
use crate::moves::{Shape, minimal_forms, neighbouring_positions};
use crate::settings::Settings;

/// Three diagonals and an antidiagonal in the four boxes at the top left. Any other is an isomorph.
const PLANTED: Tridagon = Tridagon {
    cells: CellSet::from_bits(0o014_022_041_044_022_011),
    digits: DigitSet::from_bits(0b111),
};
/// The one box that shares no line with those.
const FAR_BOX: usize = 8;
/// Of twelve trials, one in each cell. With fewer, nested trials are not worth their time.
const SURVIVORS_FOR_NESTED_TRIALS: f32 = 8.0;

/// The fitness of a deep puzzle starts here. Visits soon make up for the difference, so a climb that has
/// used up its deep puzzles goes on through shallow ones to others.
pub const DEEP: f32 = 4.5;

/// A fitness is about 1 for each hurdle: one level of trials, a trial in each of the tridagon's cells, and
/// each pass of trials everywhere.
#[derive(Clone, Copy, PartialEq)]
pub enum Strength {
    Shallow(f32),
    /// It is shallow, and got as far as those passes.
    NearlyDeep(f32),
    /// Two levels of trials do not solve the puzzle.
    Deep,
}

/// Moves between positions after singles, rather than between minimal puzzles. Twins are one to it.
pub struct ByTridagon {
    pub appraise: fn(&Puzzle, Strength, &Settings) -> Appraisal,
    pub least_forecast: fn(&Leaderboard) -> f32,
    /// The work that may go to ratings for each unit of search, until a climb is deep.
    pub early_rating: f32,
}

impl Guide for ByTridagon {
    fn appraise(&self, puzzle: &Puzzle, settings: &Settings) -> Appraisal {
        let Some((strength, work)) = strength(puzzle) else {
            return Appraisal { fitness: None, forecast: None, value: None, work: 10 };
        };
        let appraisal = (self.appraise)(puzzle, strength, settings);
        Appraisal { work: work + appraisal.work, ..appraisal }
    }

    fn neighbours(&self, parents: &[Parent], _: Shape, random: &mut Random) -> Found {
        neighbouring_positions(parents, random)
    }

    fn habits(&self, best_fitness: f32) -> Habits {
        let is_deep = best_fitness >= DEEP;
        // Most plantings lead nowhere, and show it early.
        let patience = 30 + (400.0 * (best_fitness - 2.0).clamp(0.0, 1.0)) as usize;
        Habits {
            cost_of_a_visit: 0.1,
            cost_of_a_family_visit: 0.04,
            cost_of_a_recent_clue: 0.0,
            least_gain: 0.005,
            patience,
            rating_per_search: if is_deep { 0.3 } else { self.early_rating },
            rates_relatives: is_deep,
        }
    }

    fn least_forecast(&self, board: &Leaderboard) -> f32 {
        (self.least_forecast)(board)
    }

    fn fresh_puzzles(&self, _: Shape, random: &mut Random, _: Monitor<'_>) -> Found {
        planted_puzzles(random)
    }

    fn form(&self, puzzle: &Puzzle) -> u64 {
        digest::of_twins(puzzle)
    }

    fn find(&self, puzzle: &Puzzle) -> Puzzle {
        puzzle.minimised()
    }
}

/// How many candidates two levels of trials leave open, if the inner ones get so many rounds of singles each.
pub fn left_by_trials<const N: usize>(puzzle: &Puzzle, rounds: [u8; N]) -> [f32; N] {
    let mut board = Board::new(puzzle.givens());
    rounds.map(|rounds| {
        board = after_short_trials(board, puzzle.solution(), rounds);
        board.open().count_candidates() as f32
    })
}

/// Whether it has a tridagon that hides from one level of trials.
pub fn is_promising(puzzle: &Puzzle) -> bool {
    let position = *puzzle.expanded().givens();
    tridagon_in(&Marks::new(&position))
        .is_some_and(|tridagon| hold_out(without_guardians(&position, tridagon)).1.is_some())
}

/// Minimal puzzles with the tridagon, from solutions in which it has one true guardian.
fn planted_puzzles(random: &mut Random) -> (Vec<Puzzle>, Work) {
    const WORK_PER_SOLUTION: Work = 500;
    let may_be_given = |&(cell, digit): &(Cell, Digit)| {
        !PLANTED.cells.contains(cell)
            && (!PLANTED.digits.contains(digit) || cell.block() == FAR_BOX)
    };
    let mut work = 0;
    loop {
        work += WORK_PER_SOLUTION;
        let Some(solution) = planted_solution(random) else { continue };
        let clues = solution.givens().filter(may_be_given).map(|(cell, _)| cell).collect();
        if let Some(fullest) = Puzzle::new(solution.keeping(clues)) {
            // Clues in the four boxes are tried last, which makes hard puzzles 30 times as common.
            return (minimal_forms(&[fullest; 24], boxes_of(PLANTED), random), work + 3000);
        }
    }
}

fn planted_solution(random: &mut Random) -> Option<Grid> {
    let mut board = without_guardians(&Grid::EMPTY, PLANTED);
    let cells: Vec<Cell> = PLANTED.cells.iter().collect();
    board.set(*random.pick(&cells), DigitSet::ALL - PLANTED.digits);
    for cell in random.shuffled(std::array::from_fn::<Cell, 81, _>(Cell::at)) {
        let mut digits: Vec<Digit> = board.candidates(cell).iter().collect();
        if digits.len() > 1 {
            random.shuffle(&mut digits);
            let choices = digits.iter().map(|&digit| board.placing(cell.holding(digit)));
            let (chosen, _) = choices.clone().zip(count_each(choices, 1)).find(|&(_, n)| n > 0)?;
            board = singles::settle(Simd::best(), &chosen)?;
        }
    }
    Some(board.solution())
}

fn boxes_of(tridagon: Tridagon) -> CellSet {
    tridagon.cells.iter().fold(CellSet::EMPTY, |boxes, cell| boxes | cell.houses()[0].cells())
}

fn without_guardians(grid: &Grid, tridagon: Tridagon) -> Board {
    let mut board = Board::new(grid);
    tridagon.cells.iter().for_each(|cell| board.set(cell, tridagon.digits));
    board
}

/// The one with the fewest guardians. A planted one may have more than the finder looks for.
fn tridagon_in(marks: &Marks) -> Option<Tridagon> {
    let guardians = |found: &Tridagon| (found.others() & *marks.candidates()).iter().count();
    let is_planted = PLANTED.cells.iter().all(|cell| PLANTED.digits.is_within(marks.digits(cell)));
    techniques::tridagon::whole(marks).min_by_key(guardians).or(is_planted.then_some(PLANTED))
}

fn strength(puzzle: &Puzzle) -> Option<(Strength, Work)> {
    let position = *puzzle.expanded().givens();
    let tridagon = tridagon_in(&Marks::new(&position))?;
    let fitness =
        |held_out: f32| (held_out + fitness_of_clues(&position, tridagon)).min(DEEP - 0.01);
    let (share, left) = hold_out(without_guardians(&position, tridagon));
    let Some(board) = left else { return Some((Strength::Shallow(fitness(share)), 60)) };

    let digits: Vec<Digit> = tridagon.digits.iter().collect();
    let trials = tridagon.cells.iter().zip(digits.iter().cycle());
    let (mut shares, mut survivors) = (0.0, 0.0);
    for (cell, &digit) in trials.filter(|&(cell, &digit)| board.candidates(cell).contains(digit)) {
        let (share, left) = hold_out(board.placing(cell.holding(digit)));
        (shares, survivors) = (shares + share, survivors + f32::from(left.is_some()));
    }
    let so_far = 1.0 + (shares + survivors) / 12.0;
    if survivors < SURVIVORS_FOR_NESTED_TRIALS {
        return Some((Strength::Shallow(fitness(so_far)), 500));
    }
    Some(match second_level(board) {
        Some(passes) => (Strength::NearlyDeep(fitness(so_far + passes)), 3500),
        None => (Strength::Deep, 5000),
    })
}

/// Left alone, climbs drift to full boxes in a bare grid, where trials fail only for want of clues.
fn fitness_of_clues(position: &Grid, tridagon: Tridagon) -> f32 {
    let in_boxes = (position.filled() & boxes_of(tridagon)).len();
    0.04 * (position.clues().min(34) as f32 - 30.0) - 0.2 * in_boxes.saturating_sub(20) as f32
}

/// The share of candidates that survive a first pass of trials, and what is left after the last.
fn hold_out(board: Board) -> (f32, Option<Board>) {
    let Some(board) = singles::settle(Simd::best(), &board) else { return (0.0, None) };
    let refuted = singles::refuted(Simd::best(), &board, &Board::NONE);
    let share = refuted.count_candidates() as f32 / board.open().count_candidates() as f32;
    (1.0 - share, after_trials(board.without(&refuted)))
}

/// The sum of the shares that survive each pass of nested trials, unless some survive for ever.
fn second_level(mut board: Board) -> Option<f32> {
    let (at_first, mut sum) = (board.open().count_candidates() as f32, 0.0);
    loop {
        let mut survivors = board.placed();
        for candidate in board.open().iter() {
            if !survivors.candidates(candidate.cell).contains(candidate.digit)
                && let Some(left) = after_trials(board.placing(candidate))
            {
                // What is placed there would survive a trial of its own.
                survivors.include(&left.placed());
            }
        }
        if survivors == board {
            return None;
        }
        sum += survivors.without(&board.placed()).count_candidates() as f32 / at_first;
        let Some(left) = after_trials(survivors) else { return Some(sum) };
        board = left;
    }
}

#[cfg(test)]
mod tests {
    use engine::classic::samples::{self, INKALA_2012, LOKI};

    use super::*;

    #[test]
    fn planted_puzzles_are_proper_and_have_a_tridagon() {
        let mut random = samples::random("planting");
        let mut with_tridagon = 0;
        for puzzle in (0..5).flat_map(|_| planted_puzzles(&mut random).0) {
            assert_eq!(Puzzle::new(*puzzle.givens()), Some(puzzle.minimised()));
            assert_eq!(count_each([without_guardians(puzzle.givens(), PLANTED)], 1), [0]);
            with_tridagon += usize::from(strength(&puzzle).is_some());
        }
        assert!(with_tridagon > 10, "{with_tridagon}");
    }

    #[test]
    fn what_is_called_deep_has_depth_three() {
        let (mut random, loki) = (samples::random("deep"), samples::puzzle(LOKI));
        assert!(strength(&samples::puzzle(INKALA_2012)).is_none());
        let turned = Puzzle::new(random.isomorph(loki.givens())).unwrap();
        let (near, _) = neighbouring_positions(&[(turned, 0)], &mut random);
        let (deep, others): (Vec<Puzzle>, Vec<Puzzle>) =
            near.iter().partition(|puzzle| matches!(strength(puzzle), Some((Strength::Deep, _))));
        assert!(deep.len() > 2 && others.len() > 2);
        assert!(
            deep.iter().all(|puzzle| engine::classic::depth(&puzzle.into(), Monitor::NONE).at_least() == 3)
        );
    }
}
