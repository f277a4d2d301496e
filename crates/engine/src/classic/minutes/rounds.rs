//! A solution in rounds. Each makes, at once, all steps of the easiest kind that works.

use super::chains::refuted_by_chains;
use crate::classic::grid::{CandidateSet, Cell, CellSet};
use crate::classic::level::{Sheet, Singles};
use crate::classic::marks::Marks;
use crate::classic::simd::{Kernel, Lanes};
use crate::classic::solve::{Position, Puzzle};
use crate::classic::{techniques, trials};
use crate::scales::Level;
use crate::scales::Technique::{AlignedPairExclusion, Bug, UniqueRectangle};

/// Each sum is over some rounds, and of the cells that are blank before them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Rounds {
    /// The cells that are blank where level easy runs out.
    pub past_easy: u32,
    /// The sum for the rounds of singles.
    pub singles: u32,
    /// The sums for the rounds of level hard and up, of level expert and up, and beyond that.
    pub patterns: [u32; 3],
    /// Whether chains ran out, and uniqueness or an exclusion had to help.
    pub needs_last_resort: bool,
    /// If that ran out too: the false candidates there, and those that trials still leave.
    pub unsolved: Option<[u32; 2]>,
}

impl Rounds {
    pub fn level(&self) -> Level {
        match self.patterns {
            [0, ..] if self.past_easy == 0 => Level::Easy,
            [0, ..] => Level::Medium,
            [_, 0, _] => Level::Hard,
            [_, _, 0] => Level::Expert,
            _ => Level::Extreme,
        }
    }

    /// What goes in a round beyond level expert. If nothing does, that is the last round.
    pub fn beyond_expert(
        &mut self,
        marks: &Marks,
        position: &Position,
        by_chains: CandidateSet,
    ) -> Option<CandidateSet> {
        if !by_chains.is_empty() {
            return Some(by_chains);
        }
        self.needs_last_resort = true;
        let steps = [UniqueRectangle, Bug, AlignedPairExclusion].map(|t| techniques::all(t, marks));
        let gone =
            steps.iter().flatten().fold(CandidateSet::EMPTY, |all, step| all | step.eliminate);
        if !gone.is_empty() {
            return Some(gone);
        }
        let board = Position {
            puzzle: Puzzle::proven(*marks.grid(), *position.solution()),
            struck: CandidateSet::of_cells(marks.open()) - *marks.candidates(),
        }
        .board();
        let boards = [board, trials::after_trials(board).unwrap_or(board)];
        self.unsolved = Some(boards.map(|board| board.count_candidates() - 81));
        None
    }
}

pub(super) struct PlayRounds<'a>(pub &'a Position);

impl Kernel for PlayRounds<'_> {
    type Output = Rounds;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Rounds {
        let (mut singles, mut rounds) = (Singles::new(self.0), Rounds::default());
        let mut easy = singles.clone();
        easy.play::<V>(true);
        rounds.past_easy = easy.blanks();
        let mut lazy_sheet = None;
        while !singles.play_rounds::<V>(false, |blanks| rounds.singles += blanks) {
            let sheet = lazy_sheet.get_or_insert_with(|| Sheet::new(self.0, &singles));
            sheet.catch_up(&singles);
            rounds.patterns[0] += singles.blanks();
            if sheet.use_hard_patterns(false, &mut singles) {
                continue;
            }
            rounds.patterns[1] += singles.blanks();
            if sheet.use_expert_patterns(&mut singles) {
                continue;
            }
            rounds.patterns[2] += singles.blanks();
            let filled: CellSet = Cell::all().filter(|&cell| !singles.is_open(cell)).collect();
            let marks = Marks::within(&self.0.solution().keeping(filled), sheet.candidates());
            let by_chains = refuted_by_chains(&marks, self.0.solution());
            let Some(gone) = rounds.beyond_expert(&marks, self.0, by_chains) else { break };
            sheet.remove(&gone);
            for candidate in gone.iter() {
                singles.remove(candidate);
            }
        }
        rounds
    }
}
