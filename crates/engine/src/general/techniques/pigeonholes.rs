//! Naked and hidden subsets and fish, which are one idea: k things that have only k ways between
//! them use those ways up.
//!
//! | | Things | Ways |
//! |---|---|---|
//! | naked subset | cells of a house | digits |
//! | hidden subset | digits | cells of a house |
//! | fish | rows, for one digit | columns |

use crate::general::sets::{Digits, PerDigit};

/// For each thing from 1, its ways.
pub(super) type Ways = PerDigit<Digits>;

/// Calls `visit` with each `count` things that have as many ways, and with those ways.
pub(super) fn for_each_subset(ways: &Ways, count: usize, mut visit: impl FnMut(Digits, Digits)) {
    fn extend(
        ways: &Ways,
        count: usize,
        mut rest: Digits,
        chosen: Digits,
        used: Digits,
        visit: &mut impl FnMut(Digits, Digits),
    ) {
        if chosen.len() == count {
            return visit(chosen, used);
        }
        for thing in rest.iter() {
            rest = rest - Digits::only(thing);
            let used = used | ways[usize::from(thing)];
            if used.len() <= count {
                extend(ways, count, rest, chosen | Digits::only(thing), used, visit);
            }
        }
    }
    let things = (0..).zip(ways).filter(|(_, ways)| ways.has_several() && ways.len() <= count);
    let things: Digits = things.map(|(thing, _)| Digits::only(thing)).collect();
    if things.len() >= count {
        extend(ways, count, things, Digits::EMPTY, Digits::EMPTY, &mut visit);
    }
}
