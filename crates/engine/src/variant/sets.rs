//! Sets of up to 256 cells and of up to 16 digits, one bit a member.

use std::ops::{BitAnd, BitOr, Sub};

pub(super) const MOST_CELLS: usize = 256;

/// Cells by their places in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells([u64; 4]);

impl Cells {
    pub const EMPTY: Cells = Cells([0; 4]);
    pub const ALL: Cells = Cells([u64::MAX; 4]);

    pub fn only(cell: usize) -> Cells {
        Cells::from_iter([cell])
    }

    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64 % 4] |= 1 << (cell % 64);
    }

    /// The members that pass. It does not branch on the answers, which cannot be predicted.
    #[inline(always)]
    pub fn keeping(self, mut passes: impl FnMut(usize) -> bool) -> Cells {
        Cells(std::array::from_fn(|word| {
            let (mut bits, mut kept) = (self.0[word], 0);
            while bits != 0 {
                let bit = bits.trailing_zeros() as usize % 64;
                kept |= u64::from(passes(64 * word + bit)) << bit;
                bits &= bits - 1;
            }
            kept
        }))
    }

    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64 % 4] &= !(1 << (cell % 64));
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64 % 4] >> (cell % 64) & 1 != 0
    }

    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Cells) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Cells) -> bool {
        (self - other).is_empty()
    }

    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<usize> {
        let mut members = self.iter();
        let first = members.next()?;
        members.next().is_none().then_some(first)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(cell % MOST_CELLS)
        })
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Cells {
        let mut cells = Cells::EMPTY;
        members.into_iter().for_each(|cell| cells.insert(cell));
        cells
    }
}

/// Digits from 1. The places of a house count from 1 too, so it also holds those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Digits(pub u16);

impl Digits {
    pub const EMPTY: Digits = Digits(0);

    pub fn up_to(size: usize) -> Digits {
        Digits(((1u32 << size) - 1) as u16)
    }

    /// Empty for a blank.
    pub fn only(digit: u8) -> Digits {
        Digits((1u32 << digit >> 1) as u16)
    }

    pub fn contains(self, digit: u8) -> bool {
        self.meets(Digits::only(digit))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn meets(self, other: Digits) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Digits) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn first(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8 + 1)
    }

    /// The digits that make `sum` with one of these.
    pub fn partners(self, sum: i32) -> Digits {
        // Reversed, digit d stands at bit 32 - d, and it has to get to bit sum - d - 1.
        let reversed = u32::from(self.0).reverse_bits();
        Digits(if (2..=32).contains(&sum) { (reversed >> (33 - sum)) as u16 } else { 0 })
    }

    pub fn sum(self) -> i32 {
        self.iter().map(i32::from).sum()
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }
}

impl FromIterator<Digits> for Digits {
    fn from_iter<I: IntoIterator<Item = Digits>>(sets: I) -> Digits {
        sets.into_iter().fold(Digits::EMPTY, BitOr::bitor)
    }
}

impl FromIterator<Cells> for Cells {
    fn from_iter<I: IntoIterator<Item = Cells>>(sets: I) -> Cells {
        sets.into_iter().fold(Cells::EMPTY, BitOr::bitor)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $name for Cells {
            type Output = Cells;

            fn $method(self, other: Cells) -> Cells {
                Cells(std::array::from_fn(|word| {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    $bits
                }))
            }
        }

        impl $name for Digits {
            type Output = Digits;

            fn $method(self, other: Digits) -> Digits {
                let ($a, $b) = (self.0, other.0);
                Digits($bits)
            }
        }
    };
}

operator!(BitAnd, bitand, |a, b| a & b);
operator!(BitOr, bitor, |a, b| a | b);
operator!(Sub, sub, |a, b| a & !b);
