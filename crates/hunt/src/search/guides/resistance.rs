//! The guide to high ratings by way of resisting trials, which is a thousand times cheaper than a rating.

use engine::Level;
use engine::classic::{Board, Candidate, CandidateSet, Grid, Marks, probe};

/// How well a puzzle resists trying each candidate in turn: below 1 if that solves it in the end,
/// and above if not. Within each class, the less the trials settle, the higher.
pub(super) fn resistance(givens: &Grid) -> f64 {
    let mut marks = Marks::new(givens);
    let mut effort = 0.0;
    loop {
        marks.exhaust(Level::Hard);
        if marks.is_solved() {
            return effort / (effort + 100.0);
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
            return 1.0 + undecided * undecided * count;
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
            [SHOWPIECE, INKALA_2012].map(|line| resistance(puzzle(line).givens()));
        assert_eq!(resistance(puzzle(SHOWPIECE).solution()), 0.0);
        assert!(0.0 < chains && chains < 1.0 && nested > 1.0, "{chains} {nested}");
    }
}
