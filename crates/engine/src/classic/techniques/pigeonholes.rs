//! The search behind subsets and fish: so many things that have only as many places between them.

use std::ops::ControlFlow;

/// The number of bits among the lowest nine.
pub(super) fn count(bits: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut bits = 0usize;
        while bits < 512 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[usize::from(bits % 512)].into()
}

/// Picks `picks` of the `sets`, each with two bits
/// or more, whose union with `start` has just `size` bits. `found` gets the picks and the union, in
/// ascending order of the picks.
pub(super) fn tight_unions(
    sets: &[u16; 9],
    (picks, size): (usize, usize),
    start: u16,
    found: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    fn extend(
        sets: &[u16; 9],
        (picks, size): (usize, usize),
        (mut eligible, picked, union): (u16, u16, u16),
        found: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if picks == 0 {
            return if count(union) == size {
                found(picked, union)
            } else {
                ControlFlow::Continue(())
            };
        }
        // The highest pick is fixed first, which makes the order ascending.
        let mut lower = 0;
        while eligible != 0 {
            let highest = eligible & eligible.wrapping_neg();
            let wider = union | sets[highest.trailing_zeros() as usize];
            if count(wider) <= size && count(lower) + 1 >= picks {
                extend(sets, (picks - 1, size), (lower, picked | highest, wider), found)?;
            }
            (eligible, lower) = (eligible ^ highest, lower | highest);
        }
        ControlFlow::Continue(())
    }
    let eligible = (0..9).map(|n| u16::from((2..=size).contains(&count(sets[n]))) << n).sum();
    if count(eligible) < picks {
        return ControlFlow::Continue(());
    }
    extend(sets, (picks, size), (eligible, 0, start), found)
}
