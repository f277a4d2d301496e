//! Which candidates of a few cells are part of a way to make a sum.

use crate::board::Digit;
use crate::general::layout::Layout;
use crate::general::position::Position;
use crate::general::sets::{Cells, Digits};
use crate::message;
use crate::words::{Message, all};

pub(super) const FEW: usize = 4;

const MOST: i32 = Digit::MOST as i32;

type Few = [Digits; FEW];

struct Fillings {
    count: usize,
    /// Whether two of the cells see each other, and so have to differ.
    differ: [[bool; FEW]; FEW],
}

/// "r1c1 has to be 5", or "r1c1 and r1c2 have to make 12".
pub(super) fn need<const W: usize>(cells: Cells<W>, sum: i32, layout: &Layout<W>) -> Message {
    message!("cells-make", sum, count = cells.len(), cells = all(layout.names(cells)))
}

/// For each of the cells in reading order. There are one to [`FEW`].
pub(super) fn usable<const W: usize>(position: &Position<'_, W>, cells: Cells<W>, sum: i32) -> Few {
    let (mut fillings, mut candidates) =
        (Fillings { count: 0, differ: Default::default() }, Few::default());
    let mut earlier = [0; FEW];
    for (n, cell) in cells.iter().enumerate() {
        (earlier[n], candidates[n], fillings.count) = (cell, position.candidates[cell], n + 1);
        (0..n).for_each(|other| {
            fillings.differ[other][n] = position.layout.peers[cell].contains(earlier[other])
        });
    }
    fillings.usable_from(0, candidates, sum)
}

impl Fillings {
    fn usable_from(&self, first: usize, candidates: Few, sum: i32) -> Few {
        let (own, mut usable) = (candidates[first], Few::default());
        match self.count - first {
            1 if (1..=MOST).contains(&sum) => usable[first] = own & Digits::only(sum as u8),
            1 => {}
            // The last two are settled for all their digits at once.
            2 => {
                let is_half_barred =
                    self.differ[first][first + 1] && sum % 2 == 0 && (2..=2 * MOST).contains(&sum);
                let half = Digits::only(if is_half_barred { sum as u8 / 2 } else { 0 });
                usable[first] = (own & candidates[first + 1].partners(sum)) - half;
                usable[first + 1] = usable[first].partners(sum);
            }
            _ => {
                for digit in own.iter() {
                    let only = Digits::only(digit);
                    let rest = std::array::from_fn(|n| {
                        if self.differ[first][n] { candidates[n] - only } else { candidates[n] }
                    });
                    let mut more = self.usable_from(first + 1, rest, sum - i32::from(digit));
                    more[first] = if more[first + 1].is_empty() { Digits::EMPTY } else { only };
                    usable = std::array::from_fn(|n| usable[n] | more[n]);
                }
            }
        }
        usable
    }
}
