//! Sets of cells and digits, one bit a member.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Cell, Digit};
use crate::board::{Shape, Symmetry};

macro_rules! bit_set {
    ($set:ident, $members:ident, $member:ident, $bits:ty, $size:expr) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(transparent)]
        pub struct $set($bits);

        #[allow(dead_code, reason = "each kind of set uses its own share of these")]
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits)
            }

            pub const fn bits(self) -> $bits {
                self.0
            }

            pub const fn only(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | 1 << member.index())
            }

            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !(1 << member.index()))
            }

            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Cheaper than `len() > 1` on processors without a bit count.
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn first(self) -> Option<$member> {
                if self.0 == 0 { None } else { Some($member::at(self.0.trailing_zeros() as usize)) }
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$member> {
                if self.has_several() { None } else { self.first() }
            }

            pub fn insert(&mut self, member: $member) {
                *self = self.with(member);
            }

            pub fn remove(&mut self, member: $member) {
                *self = self.without(member);
            }

            /// The members in ascending order.
            pub const fn iter(self) -> $members {
                $members(self)
            }
        }

        #[derive(Clone)]
        pub struct $members($set);

        impl Iterator for $members {
            type Item = $member;

            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $members;

            fn into_iter(self) -> $members {
                self.iter()
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        set_operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
}

macro_rules! set_operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident,
     |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

pub(super) use {bit_set, set_operator};

bit_set!(CellSet, Cells, Cell, u128, 81);
bit_set!(DigitSet, Digits, Digit, u16, 9);

impl Symmetry {
    /// The cells that are clues or blanks together with `cell`, itself included.
    #[doc(hidden)]
    pub fn orbit(self, cell: Cell) -> CellSet {
        self.images(cell.index(), Shape::CLASSIC).map(Cell::at).collect()
    }

    /// Every orbit once, in the reading order of their first cells.
    #[doc(hidden)]
    pub fn orbits(self) -> Vec<CellSet> {
        let leaders = Cell::all().filter(|&cell| self.orbit(cell).first() == Some(cell));
        leaders.map(|cell| self.orbit(cell)).collect()
    }
}
