//! Single chains: loops that hold in both directions, and chains that refute their own start.
//!
//! The folder's example refutes its start, +1r5c1. If r5c1 were 14 and r1c1 were 24, the chain
//! would come back to where it began:
//!
//! ```text
//!   +4r5c1  -4r1c1  +2r1c1  -2r1c5  +3r1c5  -3r5c5  +1r5c5  -1r5c1  +4r5c1
//! ```
//!
//! In such a loop all that is on is true, or else all that is off. Its victims are the other 4s of
//! column 1, 2s of row 1, 3s of column 5 and 1s of row 5.

mod prospects;
mod walks;

use super::links::{Links, Style, Walk};
use super::ranking::{BestFindings, Keep};
use super::reach::Reach;
use crate::classic::marks::Marks;
use prospects::Prospects;
use walks::{Chain, ChainStart, Shape, close_loops, refute};

pub(super) struct Simple {
    /// One for each style.
    reaches: [Reach; 3],
    walk: Walk,
    plain: bool,
}

impl Simple {
    pub fn new(plain: bool) -> Simple {
        Simple { reaches: [(); 3].map(|()| Reach::new()), walk: Walk::default(), plain }
    }

    pub fn search(&mut self, marks: &Marks, keep: Keep) -> Vec<Chain> {
        let (mixed, mut best) = (Links::new(marks, Style::Mixed), BestFindings::new(keep));
        let [of_houses, of_cells, of_both] = &mut self.reaches;
        let Some(reach) = of_both.of(&mixed).filter(|_| !self.plain) else {
            walk_from_all(marks, &mut self.walk, &mut best);
            return best.into_sorted();
        };
        // Every victim of any style is among these.
        let refuted = reach.refuted(marks.candidates());
        if refuted.is_empty() {
            return Vec::new();
        }
        let mixed = Prospects::among(&refuted, &mixed, reach);
        let (houses, cells) = (Links::new(marks, Style::Houses), Links::new(marks, Style::Cells));
        let [houses, cells] = [(&houses, of_houses), (&cells, of_cells)].map(|(links, reach)| {
            let reach = reach.of(links).expect("it has fewer links");
            Prospects::among(&refuted, links, reach)
        });

        // With the best first, hardly a walk is made in vain.
        let mut refutations = Vec::new();
        houses.add_refutations(&mut refutations);
        mixed.add_refutations(&mut refutations);
        refutations.sort_unstable_by_key(|&(rank, _)| rank);
        for (rank, from) in refutations {
            if rank < best.rank_to_beat(from.victims()) {
                refute(from, &mut self.walk, &mut best);
            }
        }
        for prospects in [houses, cells, mixed] {
            prospects.close_loops(&mut self.walk, &mut best);
        }
        best.into_sorted()
    }
}

/// The plain twin, which skips nothing.
fn walk_from_all(marks: &Marks, walk: &mut Walk, best: &mut BestFindings<Chain>) {
    for style in [Style::Houses, Style::Cells, Style::Mixed] {
        let links = &Links::new(marks, style);
        for start in marks.candidates().iter() {
            let from = |shape| ChainStart { links, shape, start };
            if style != Style::Cells {
                refute(from(Shape::RefutesOn), walk, best);
                refute(from(Shape::RefutesOff), walk, best);
            }
            if links.linked.contains(start) {
                close_loops(from(Shape::Loop), u16::MAX, walk, best);
            }
        }
    }
}
