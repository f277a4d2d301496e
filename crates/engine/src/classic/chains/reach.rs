//! How far apart candidates are along chains, without the chains themselves.
//!
//! All linked candidates spread at once, a bit for each and a strong link at a time. That is cheap, and
//! tells which of the costly ordered walks can find anything, and how short it can be.
//!
//! ```text
//!   if this is off   these are on after 1 link   after 2         after 3
//!   3r5c5            1r5c5
//!   2r1c5            3r1c5                       and 1r5c5
//!   1r1c1            2r1c1                       and 3r1c5       and 1r5c5
//! ```
//!
//! So 1r5c1, which sees both 1r1c1 and 1r5c5, is *refuted* by 3 links.

use super::links::{Links, Style};
use crate::classic::grid::{Candidate, CandidateSet};

/// A set of linked candidates, by their numbers.
pub(super) type Linked = u128;

pub(super) struct Reach {
    /// The linked candidates, by their numbers.
    linked: Vec<Candidate>,
    /// Those of each cell. They stay empty if chains keep to one digit.
    in_cells: [Linked; 81],
    in_houses: [[Linked; 27]; 9],
    /// For each, those that are on if it is off, and those that are off if it is on.
    partners: Vec<Linked>,
    rivals: Vec<Linked>,
    /// If the first is off, the second is off one strong link later.
    steps: Vec<(u8, u8)>,
    /// The table above, column after column, until one adds nothing.
    on: Vec<Linked>,
    columns: usize,
}

pub(super) fn numbers_in(mut set: Linked) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let number = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        number
    })
}

impl Reach {
    pub fn new() -> Reach {
        Reach {
            linked: Vec::new(),
            in_cells: [0; 81],
            in_houses: [[0; 27]; 9],
            partners: Vec::new(),
            rivals: Vec::new(),
            steps: Vec::new(),
            on: Vec::new(),
            columns: 0,
        }
    }

    /// Gives nothing in the rare position with more linked candidates than a set holds.
    pub fn of(&mut self, links: &Links<'_>) -> Option<&Reach> {
        self.linked.clear();
        links.linked.iter().for_each(|candidate| self.linked.push(candidate));
        if self.linked.len() > Linked::BITS as usize {
            return None;
        }
        self.number(links);
        self.spread();
        Some(self)
    }

    fn number(&mut self, links: &Links<'_>) {
        (self.in_cells, self.in_houses) = ([0; 81], [[0; 27]; 9]);
        for (number, Candidate { cell, digit }) in self.linked.iter().enumerate() {
            self.in_cells[cell.index()] |= Linked::from(links.style != Style::Houses) << number;
            for house in cell.houses() {
                self.in_houses[digit.index()][house.index()] |= 1 << number;
            }
        }
        self.partners.clear();
        self.rivals.clear();
        let pairs = links.marks.cells_with_two();
        for (number, &candidate @ Candidate { cell, digit }) in self.linked.iter().enumerate() {
            // Masks take the place of branches, which would be mispredicted.
            let only_if = |holds: bool, set: Linked| if holds { set } else { 0 };
            let mut partners = only_if(pairs.contains(cell), self.in_cells[cell.index()]);
            for house in cell.houses() {
                let is_strong = links.style != Style::Cells
                    && links.marks.houses_with_two(digit).contains(house);
                partners |= only_if(is_strong, self.in_houses[digit.index()][house.index()]);
            }
            let rivals = self.sharing_a_unit(candidate);
            self.partners.push(partners & !(1 << number));
            self.rivals.push(rivals & !(1 << number));
        }
    }

    fn spread(&mut self) {
        self.steps.clear();
        for (from, &partners) in self.partners.iter().enumerate() {
            let off = numbers_in(partners).fold(0, |off, partner| off | self.rivals[partner]);
            self.steps.extend(numbers_in(off & !(1 << from)).map(|to| (from as u8, to as u8)));
        }
        self.on.clone_from(&self.partners);
        for columns in 2.. {
            self.columns = columns;
            let last = self.on.len() - self.linked.len();
            self.on.extend_from_within(last..);
            let (before, after) = self.on[last..].split_at_mut(self.linked.len());
            for &(from, to) in &self.steps {
                after[usize::from(from)] |= before[usize::from(to)];
            }
            if before == after {
                return;
            }
        }
    }

    fn sharing_a_unit(&self, Candidate { cell, digit }: Candidate) -> Linked {
        let houses = cell.houses().map(|house| self.in_houses[digit.index()][house.index()]);
        self.in_cells[cell.index()] | houses[0] | houses[1] | houses[2]
    }

    /// The linked candidates that are off if this one is on.
    pub fn rivals_of(&self, candidate @ Candidate { cell, digit }: Candidate) -> Linked {
        let [_, row, column] = cell.houses().map(|h| self.in_houses[digit.index()][h.index()]);
        self.sharing_a_unit(candidate) & !(row & column)
    }

    pub fn candidate(&self, number: usize) -> Candidate {
        self.linked[number]
    }

    /// No shortest chain has so many strong links.
    pub fn most_links(&self) -> usize {
        self.columns
    }

    /// What is on within so many strong links, if these are off.
    pub fn on_within(&self, links: usize, off: Linked) -> Linked {
        let column = &self.on[(links - 1) * self.linked.len()..];
        numbers_in(off).fold(0, |on, number| on | column[number])
    }

    /// The fewest strong links by which one of `on` follows, if all of `off` are off.
    pub fn links_between(&self, off: Linked, on: Linked) -> Option<usize> {
        let (most, leads_there) =
            (self.most_links(), |&links: &usize| self.on_within(links, off) & on != 0);
        if off != 0 && leads_there(&most) { (1..most).find(leads_there) } else { None }
    }

    /// Those of the candidates whose being on turns themselves off.
    pub fn refuted(&self, candidates: &CandidateSet) -> CandidateSet {
        let (mut by_cell, mut by_house) = ([0; 81], [[0; 27]; 9]);
        let (mut unlinked, mut refuted) = (*candidates, CandidateSet::EMPTY);
        for ((&own, &on), &rivals) in self.linked.iter().zip(self.last_column()).zip(&self.rivals) {
            by_cell[own.cell.index()] |= on;
            own.cell
                .houses()
                .iter()
                .for_each(|house| by_house[own.digit.index()][house.index()] |= on);
            unlinked.remove(own);
            if self.on_within(self.most_links(), rivals) & rivals != 0 {
                refuted.insert(own);
            }
        }
        unlinked.iter().for_each(|own| {
            let [a, b, c] =
                own.cell.houses().map(|house| by_house[own.digit.index()][house.index()]);
            if (by_cell[own.cell.index()] | a | b | c) & self.sharing_a_unit(own) != 0 {
                refuted.insert(own);
            }
        });
        refuted
    }

    fn last_column(&self) -> &[Linked] {
        &self.on[self.on.len() - self.linked.len()..]
    }

    /// The fewest strong links that refute the candidate.
    pub fn links_against(&self, candidate: Candidate) -> Option<usize> {
        let rivals = self.rivals_of(candidate);
        self.links_between(rivals, rivals)
    }

    /// The loops of up to `most` strong links that may remove the victim: the fewest links of each, and all
    /// that may be on in it.
    ///
    /// The victim sees one member that is on and one that is off, and each of those follows from the other.
    pub fn loops_against(
        &self,
        victim: Candidate,
        most: usize,
    ) -> impl Iterator<Item = (usize, Linked)> {
        let seen = self.rivals_of(victim) & !self.in_cells[victim.cell.index()];
        let loop_through = move |on: usize| {
            let links_via = |off: usize| {
                let there = match self.rivals[on] >> off & 1 {
                    1 => 0,
                    _ => self.links_between(self.rivals[on], self.rivals[off])?,
                };
                Some(there + self.links_between(1 << off, 1 << on)?)
            };
            let others = self.on_within(most, 1 << on);
            let links = numbers_in(others & seen & !(1 << on)).filter_map(links_via).min()?;
            let leads_back = |&member: &usize| self.rivals[member] & others != 0;
            let members = numbers_in(self.on_within(most, self.rivals[on])).filter(leads_back);
            (links <= most).then(|| (links, members.fold(1 << on, |all, member| all | 1 << member)))
        };
        numbers_in(seen).filter_map(loop_through)
    }

    /// Fills in, by its index, all that each of the candidates turns off.
    pub fn fill_in_consequences(&self, candidates: &CandidateSet, table: &mut [CandidateSet]) {
        let excluded = |number: usize| *CandidateSet::excluded_by(self.linked[number]);
        let after_off: Vec<CandidateSet> = (self.last_column().iter())
            .map(|&on| {
                numbers_in(on).map(excluded).fold(CandidateSet::EMPTY, |all, more| all | more)
            })
            .collect();
        candidates.iter().for_each(|candidate| {
            let mut off = *CandidateSet::excluded_by(candidate);
            numbers_in(self.rivals_of(candidate)).for_each(|rival| off |= after_off[rival]);
            table[candidate.index()] = off;
        });
    }
}
