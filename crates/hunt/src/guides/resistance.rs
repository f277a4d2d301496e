//! The guide to high ratings by way of resisting trials, which is a thousand times cheaper than a rating.

use engine::classic::{Board, Candidate, CandidateSet, Marks, Puzzle, probe};
use engine::{Level, Random};

use super::{Appraisal, Found, Guide, Habits, Parent, doublings};
use crate::leaderboard::Leaderboard;
use crate::moves::Shape;
use crate::settings::Settings;

/// With fewer, climbs drift to sparse puzzles that have few neighbours and lead nowhere.
const FEWEST_CLUES: usize = 22;

pub struct Resistance {
    /// What comes off the fitness if trials settle so much before they run out.
    pub cost_of_a_loss: fn(Loss) -> f32,
}

impl Resistance {
    /// For a measure of the whole solution, where it does not matter when the resistance comes.
    pub const ANYWHERE: Resistance = Resistance { cost_of_a_loss: |_| 0.0 };
}

pub struct Loss {
    pub cells: f32,
    pub candidates: f32,
}

/// What counts as lost if trials solve the puzzle. With more, a climb would not start.
const WHOLE_LOSS: Loss = Loss { cells: 9.0, candidates: 60.0 };

impl Guide for Resistance {
    fn appraise(&self, puzzle: &Puzzle, _: &Settings) -> Appraisal {
        let start = Marks::new(puzzle.givens());
        let (resistance, end) = resistance(start);
        let cost = (self.cost_of_a_loss)(Loss {
            cells: WHOLE_LOSS.cells.min((start.open() - end.open()).len() as f32),
            candidates: (WHOLE_LOSS.candidates)
                .min((*start.candidates() - *end.candidates()).iter().count() as f32),
        });
        // A cost means that the rating comes too late to count.
        let forecast = if cost > 0.0 { 1.0 / (2.0 + cost) } else { resistance as f32 };
        Appraisal {
            fitness: Some(doublings(1.0 + 100.0 * resistance) - cost),
            forecast: Some(forecast),
            value: None,
            work: 70,
        }
    }

    fn neighbours(&self, parents: &[Parent], shape: Shape, random: &mut Random) -> Found {
        shape.neighbours(parents, FEWEST_CLUES, random)
    }

    fn habits(&self, _: f32) -> Habits {
        Habits {
            cost_of_a_visit: 0.3,
            cost_of_a_family_visit: 0.1,
            cost_of_a_recent_clue: 0.0,
            least_gain: 0.03,
            patience: 600,
            rating_per_search: 0.5,
            rates_relatives: false,
        }
    }

    /// What one level of trials solves hardly rates above 9.5.
    fn least_forecast(&self, board: &Leaderboard) -> f32 {
        if board.last_place().is_some_and(|last| f64::from(last.se) > 9.5) { 1.0 } else { 0.0 }
    }
}

/// How well a puzzle resists trying each candidate in turn: below 1 if that solves it in the end,
/// and above if not. Within each class, the less the trials settle, the higher. It comes with what they leave.
fn resistance(mut marks: Marks) -> (f64, Marks) {
    let mut effort = 0.0;
    loop {
        marks.exhaust(Level::Hard);
        if marks.is_solved() {
            return (effort / (effort + 100.0), marks);
        }
        let mut board = Board::new(marks.grid());
        marks.open().iter().for_each(|cell| board.set(cell, marks.digits(cell)));
        let candidates: Vec<Candidate> = marks.candidates().iter().collect();
        let trials = probe(&board, &candidates);
        let left = |board: &Board| f64::from(board.count_candidates().saturating_sub(81));
        let (count, before) = (candidates.len() as f64, left(&board));
        let shares = trials.iter().map(|trial| left(trial) / before);
        let undecided = shares.map(|share| (share * share) * (share * share)).sum::<f64>() / count;
        let false_candidates = false_candidates(&board, &candidates, &trials);
        if false_candidates.is_empty() {
            return (1.0 + undecided * undecided * count, marks);
        }
        effort += undecided * undecided * count;
        false_candidates.iter().for_each(|candidate| marks.remove(candidate));
    }
}

/// The candidates whose trial fails, or else those that all trials of some cell or house remove.
fn false_candidates(board: &Board, candidates: &[Candidate], trials: &[Board]) -> CandidateSet {
    let tried = || candidates.iter().zip(trials);
    let refuted: CandidateSet =
        tried().filter(|(_, trial)| trial.is_within(&Board::NONE)).map(|(&c, _)| c).collect();
    if !refuted.is_empty() {
        return refuted;
    }
    let mut units = vec![Board::NONE; 81 + 27 * 9];
    for (Candidate { cell, digit }, trial) in tried() {
        units[cell.index()].include(trial);
        cell.houses()
            .iter()
            .for_each(|house| units[81 + 9 * house.index() + digit.index()].include(trial));
    }
    let open_units = units.iter().filter(|unit| !unit.is_within(&Board::NONE));
    let kept = open_units.fold(*board, |kept, unit| kept.common(unit));
    candidates.iter().copied().filter(|c| !kept.candidates(c.cell).contains(c.digit)).collect()
}

#[cfg(test)]
mod tests {
    use engine::classic::samples::{INKALA_2012, SHOWPIECE, puzzle};

    use super::*;

    #[test]
    fn only_a_puzzle_that_needs_nested_trials_resists() {
        let [chains, nested] =
            [SHOWPIECE, INKALA_2012].map(|line| resistance(Marks::new(puzzle(line).givens())).0);
        assert_eq!(resistance(Marks::new(puzzle(SHOWPIECE).solution())).0, 0.0);
        assert!(0.0 < chains && chains < 1.0 && nested > 1.0, "{chains} {nested}");
    }
}
