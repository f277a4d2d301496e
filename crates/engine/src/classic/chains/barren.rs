//! Positions in which the inner searches find nothing, and what they say about others.
//!
//! A chain against a candidate still holds when other candidates are taken away. So a candidate that
//! survives in a barren position is no victim in any position around that one.
//!
//! ```text
//!   assumed    r1c1   r1c5   r5c1   r5c5
//!   +1r5c1     25     23     1      37       barren
//!   +7r5c1     125    23     7      13       barren
//!   -4r5c1     125    23     17     137      covered by those two, so barren without a search
//! ```

use super::trail::Trail;
use crate::classic::grid::CandidateSet;

#[derive(Default)]
pub(super) struct Barren(Vec<CandidateSet>);

impl Barren {
    pub fn among<'a>(trails: impl Iterator<Item = &'a Trail>) -> Barren {
        let barren = trails.filter(|trail| trail.is_barren);
        Barren(barren.map(|trail| *trail.marks.candidates()).collect())
    }

    pub fn covers(&self, position: &CandidateSet) -> bool {
        let mut in_doubt = *position;
        self.0.iter().filter(|&&barren| (barren - *position).is_empty()).any(|&barren| {
            in_doubt = in_doubt - barren;
            in_doubt.is_empty()
        })
    }
}
