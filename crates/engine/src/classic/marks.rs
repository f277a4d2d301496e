//! A grid with its pencil marks, kept in every view that the techniques read.

use super::unit::{Literal, Unit};
use crate::classic::grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet,
};
use crate::classic::simd::set_bits;
use crate::classic::solve::Position;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks {
    candidates: CandidateSet,
    open: CellSet,
    digits: [DigitSet; 81],
    /// For each digit and house, its places there as nine bits.
    spots: [[u16; 27]; 9],
    /// For each digit, the houses where it has one place, and 32 bits higher, two.
    scarce: [u64; 9],
    grid: Grid,
}

/// A house's share of [`Marks::scarce`], by its spots.
static SCARCE: [u64; 512] = {
    let mut table = [0; 512];
    let mut spots = 0usize;
    while spots < 512 {
        table[spots] = (spots.count_ones() == 1) as u64 | ((spots.count_ones() == 2) as u64) << 32;
        spots += 1;
    }
    table
};

/// A cell's houses, each with the cell's bit among its spots.
#[inline(always)]
fn house_bits(cell: Cell) -> [(usize, u16); 3] {
    static BITS: [[u16; 3]; 81] = {
        let mut bits = [[0; 3]; 81];
        let mut index = 0;
        while index < 81 {
            let (row, column) = (index / 9, index % 9);
            bits[index] = [1 << (row % 3 * 3 + column % 3), 1 << column, 1 << row];
            index += 1;
        }
        bits
    };
    let (houses, bits) = (cell.houses(), BITS[cell.index()]);
    [0, 1, 2].map(|kind| (houses[kind].index(), bits[kind]))
}

impl Position {
    pub(crate) fn marks(&self) -> Marks {
        Marks::within(self.givens(), CandidateSet::of(CellSet::ALL, DigitSet::ALL) - self.struck)
    }
}

impl Marks {
    /// Every digit that no peer holds is a candidate.
    pub fn new(grid: &Grid) -> Marks {
        Marks::within(grid, CandidateSet::of(CellSet::ALL, DigitSet::ALL))
    }

    /// Those of `allowed` that no peer holds are the candidates.
    pub fn within(grid: &Grid, allowed: CandidateSet) -> Marks {
        let (open, candidates) = (CellSet::ALL - grid.filled(), grid.candidates() & allowed);
        let mut marks = Marks {
            candidates,
            open,
            digits: [DigitSet::EMPTY; 81],
            spots: [[0; 27]; 9],
            scarce: [0; 9],
            grid: *grid,
        };
        for digit in Digit::up_to(9) {
            let spots = &mut marks.spots[digit.index()];
            for cell in candidates[digit] {
                marks.digits[cell.index()].insert(digit);
                house_bits(cell).into_iter().for_each(|(house, bit)| spots[house] |= bit);
            }
            let shares = (0..27).map(|house| SCARCE[usize::from(spots[house] % 512)] << house);
            marks.scarce[digit.index()] = shares.sum();
        }
        marks
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    pub fn candidates(&self) -> &CandidateSet {
        &self.candidates
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    /// Bit n is set if the digit can go in `house.cell(n)`.
    pub fn spots(&self, house: House, digit: Digit) -> u16 {
        self.spots[digit.index()][house.index()]
    }

    /// Those in each of nine houses, from `first` on.
    pub fn spots_from(&self, first: House, digit: Digit) -> &[u16; 9] {
        self.spots[digit.index()][first.index()..].first_chunk().expect("nine houses")
    }

    pub fn houses_with_one(&self, digit: Digit) -> HouseSet {
        HouseSet::from_bits(self.scarce[digit.index()] as u32)
    }

    pub fn houses_with_two(&self, digit: Digit) -> HouseSet {
        HouseSet::from_bits((self.scarce[digit.index()] >> 32) as u32)
    }

    pub fn cells_with_one(&self) -> CellSet {
        let [some, several] = self.candidates.cells_with_more_than();
        some - several
    }

    pub fn cells_with_two(&self) -> CellSet {
        let [_, several, many] = self.candidates.cells_with_more_than();
        several - many
    }

    /// What is left of a unit, in reading order.
    #[inline(always)]
    pub fn members(&self, unit: Unit) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let members = match unit {
            Unit::Cell(cell) => self.digits(cell).bits(),
            Unit::House(house, digit) => self.spots(house, digit),
        };
        set_bits(members.into()).map(move |place| match unit {
            Unit::Cell(cell) => cell.holding(Digit::at(place)),
            Unit::House(house, digit) => house.cell(place).holding(digit),
        })
    }

    /// What a conclusion removes from its cell.
    pub fn victims_of(
        &self,
        conclusion: Literal,
    ) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let Candidate { cell, digit } = conclusion.candidate;
        let others = self.digits(cell).without(digit);
        let digits = if conclusion.on { others } else { self.digits(cell) - others };
        digits.iter().map(move |digit| cell.holding(digit))
    }

    /// The one other candidate of the cell, if there is exactly one.
    #[inline(always)]
    pub fn cell_partner(&self, Candidate { cell, digit }: Candidate) -> Option<Candidate> {
        self.digits(cell).without(digit).single().map(|other| cell.holding(other))
    }

    /// The cell's houses in which the digit has two places.
    #[inline(always)]
    pub fn paired_houses(&self, Candidate { cell, digit }: Candidate) -> HouseSet {
        self.houses_with_two(digit) & cell.houses().into_iter().collect()
    }

    /// The digit's other place in one of the [`paired_houses`](Self::paired_houses).
    #[inline(always)]
    pub fn house_partner(&self, Candidate { cell, digit }: Candidate, house: House) -> Candidate {
        let spots = self.spots(house, digit);
        let ends = [spots.trailing_zeros(), spots.ilog2()].map(|place| house.cell(place as usize));
        Cell::at(ends[0].index() ^ ends[1].index() ^ cell.index()).holding(digit)
    }

    #[inline(always)]
    pub fn remove(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        self.candidates.remove(candidate);
        self.digits[cell.index()].remove(digit);
        let (spots, scarce) = (&mut self.spots[digit.index()], &mut self.scarce[digit.index()]);
        for (house, bit) in house_bits(cell) {
            spots[house] &= !bit;
            *scarce &= !((1 << 32 | 1) << house);
            *scarce |= SCARCE[usize::from(spots[house] % 512)] << house;
        }
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.open.remove(cell);
        self.digits(cell).iter().for_each(|other| self.remove(cell.holding(other)));
        (self.places(digit) & cell.peers())
            .iter()
            .for_each(|peer| self.remove(peer.holding(digit)));
    }
}
