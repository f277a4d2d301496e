//! A digit in a cell, and sets of those.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::{Cell, CellSet, Digit, DigitSet};
use crate::board;

/// A digit in a cell. It displays as `(5)r1c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    pub const COUNT: usize = 729;

    pub const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }

    /// Whether the two cannot both be true.
    pub(crate) fn excludes(self, other: Candidate) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }
}

impl Cell {
    pub const fn holding(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Candidate> for board::Candidate {
    fn from(Candidate { cell, digit }: Candidate) -> board::Candidate {
        board::Candidate { cell: cell.into(), digit }
    }
}

/// A set of cells for each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: CandidateSet = CandidateSet([CellSet::EMPTY; 9]);

    /// Each of the digits in each of the cells.
    pub fn of(cells: CellSet, digits: DigitSet) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| set[digit] = cells);
        set
    }

    /// Every digit in each of the cells.
    pub fn of_cells(cells: CellSet) -> CandidateSet {
        CandidateSet::of(cells, DigitSet::ALL)
    }

    pub fn of_digit(cells: CellSet, digit: Digit) -> CandidateSet {
        CandidateSet::of(cells, DigitSet::only(digit))
    }

    /// All that cannot be true together with `candidate`.
    pub fn excluded_by(Candidate { cell, digit }: Candidate) -> &'static CandidateSet {
        static SETS: [[CandidateSet; 9]; 81] = {
            let mut sets = [[CandidateSet::EMPTY; 9]; 81];
            let mut index = 0;
            while index < Candidate::COUNT {
                let (cell, digit) = (Cell::at(index / 9), index % 9);
                sets[cell.index()][digit] = CandidateSet([CellSet::only(cell); 9]);
                sets[cell.index()][digit].0[digit] = cell.peers();
                index += 1;
            }
            sets
        };
        &SETS[cell.index()][digit.index()]
    }

    /// Compilers turn work on 64-bit words into vectors, but not work on 128-bit ones.
    fn words(&self) -> &[u64; 18] {
        bytemuck::cast_ref(&self.0)
    }

    fn words_mut(&mut self) -> &mut [u64; 18] {
        bytemuck::cast_mut(&mut self.0)
    }

    /// A candidate's word, and its bit there.
    fn locate(Candidate { cell, digit }: Candidate) -> (usize, u64) {
        let half = (cell.index() >= 64) != cfg!(target_endian = "big");
        (2 * digit.index() + usize::from(half), 1 << (cell.index() % 64))
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        let (word, bit) = CandidateSet::locate(candidate);
        self.words()[word] & bit != 0
    }

    pub fn insert(&mut self, candidate: Candidate) {
        let (word, bit) = CandidateSet::locate(candidate);
        self.words_mut()[word] |= bit;
    }

    pub fn remove(&mut self, candidate: Candidate) {
        let (word, bit) = CandidateSet::locate(candidate);
        self.words_mut()[word] &= !bit;
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        Digit::up_to(9).filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The digits that it has anywhere.
    pub fn all_digits(&self) -> DigitSet {
        Digit::up_to(9).filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.words().iter().fold(0, |all, word| all | word) == 0
    }

    /// Entry n holds the cells with more than n digits.
    pub fn cells_with_more_than<const N: usize>(&self) -> [CellSet; N] {
        let mut more_than = [CellSet::EMPTY; N];
        for cells in self.0 {
            for n in (1..N).rev() {
                more_than[n] |= more_than[n - 1] & cells;
            }
            more_than[0] |= cells;
        }
        more_than
    }

    /// Digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone {
        // Words of 64 bits take a fraction of the instructions of whole sets.
        let (mut next_word, mut bits) = (0, 0u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = (self.0.get(next_word / 2)?.bits() >> (next_word % 2 * 64)) as u64;
                next_word += 1;
            }
            let (word, bit) = (next_word - 1, bits.trailing_zeros() as usize);
            bits &= bits - 1;
            Some(Cell::at(word % 2 * 64 + bit).holding(Digit::at(word / 2)))
        })
    }

    /// Cell by cell.
    pub fn in_reading_order(&self) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = self.iter().collect();
        candidates.sort_unstable();
        candidates
    }

    fn zip(mut self, other: CandidateSet, join: impl Fn(u64, u64) -> u64) -> Self {
        let pairs = self.words_mut().iter_mut().zip(other.words());
        pairs.for_each(|(mine, theirs)| *mine = join(*mine, *theirs));
        self
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |mine, theirs| mine & !theirs)
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = CandidateSet::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
