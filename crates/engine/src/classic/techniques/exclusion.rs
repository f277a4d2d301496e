//! Aligned exclusion: of all ways to fill two or three cells, drop those that would empty a cell
//! that sees them all. A candidate that is in none of the rest is false.

use std::array::from_fn;
use std::ops::ControlFlow;

use super::{Visitor, show};
use crate::classic::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::classic::marks::Marks;
use crate::classic::step::{Proof, Step};
use crate::classic::unit::Unit;
use crate::deduction::Line;
use crate::message;
use crate::scales::Technique;
use crate::words::{Message, all, any};

/// No way to fill `cells` with the eliminated candidates leaves each of `witnesses` a digit.
#[derive(Debug)]
struct Exclusion {
    cells: CellSet,
    witnesses: CellSet,
}

impl Proof for Exclusion {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of_cells(self.cells | self.witnesses)
    }

    fn why(&self, step: &Step, _: &Marks) -> Message {
        let (cells, witnesses) = (all(self.cells), all(self.witnesses));
        message!("exclusion", cells, witnesses, victims = any(step.eliminate.iter()))
    }

    fn lines(&self, step: &Step, marks: &Marks) -> Vec<Line> {
        let fillings = step.eliminate.iter().flat_map(|victim| self.fillings_with(victim, marks));
        fillings.map(|filling| self.fault_of(&filling, marks)).collect()
    }
}

impl Exclusion {
    fn fillings_with(&self, victim: Candidate, marks: &Marks) -> Vec<Vec<Candidate>> {
        let extend = |fillings: Vec<Vec<Candidate>>, cell: Cell| {
            let longer = fillings.iter().flat_map(|filling| {
                marks.members(Unit::Cell(cell)).map(|more| [&filling[..], &[more]].concat())
            });
            longer.collect()
        };
        self.cells.without(victim.cell).iter().fold(vec![vec![victim]], extend)
    }

    fn fault_of(&self, filling: &[Candidate], marks: &Marks) -> Line {
        let digits: DigitSet = filling.iter().map(|candidate| candidate.digit).collect();
        let supposed = filling.iter().map(|candidate| candidate.on().drawn([])).collect();
        let filling =
            all(filling.iter().map(|Candidate { cell, digit }| format!("{cell}={digit}")));
        let words = match self.witnesses.iter().find(|&cell| marks.digits(cell).is_within(digits)) {
            Some(witness) => message!("exclusion-empties", filling, witness),
            None => message!("exclusion-repeats", filling),
        };
        Line::new(words, None, supposed)
    }
}

/// Pairs of the cells with the witnesses that see both, if there are several.
fn aligned(cells: CellSet, witnesses: CellSet) -> impl Iterator<Item = (Cell, Cell, CellSet)> {
    cells.iter().flat_map(move |second| {
        let (seen, none) = (second.peers() & witnesses, CellSet::EMPTY);
        let peers = seen.iter().map(Cell::peers);
        let (_, twice) =
            peers.fold((none, none), |(once, twice), own| (once | own, twice | once & own));
        let earlier = (cells & twice).iter().take_while(move |&first| first < second);
        earlier.map(move |first| (first, second, seen & first.peers()))
    })
}

pub(super) fn pairs(marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    for (first, second, witnesses) in aligned(marks.open(), marks.cells_with_two()) {
        let mut possible = [DigitSet::EMPTY; 2];
        for digit in marks.digits(first) {
            let rivals = if first.sees(second) { DigitSet::only(digit) } else { DigitSet::EMPTY };
            let left =
                sparing(marks, witnesses, DigitSet::only(digit), marks.digits(second) - rivals);
            if !left.is_empty() {
                possible = [possible[0].with(digit), possible[1] | left];
            }
        }
        let technique = Technique::AlignedPairExclusion;
        show(step(technique, marks, [first, second], possible, witnesses), visit)?;
    }
    ControlFlow::Continue(())
}

pub(super) fn triples(marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    triples_among(suspects(marks), marks, visit)
}

/// The cells that may be witnesses for three others.
fn narrow_cells(marks: &Marks) -> CellSet {
    let [_, several, _, wide] = marks.candidates().cells_with_more_than();
    several - wide
}

/// Holds the cells of every triple that eliminates anything, and seldom another.
///
/// Pairs are far fewer than triples. Each filling of a pair bans its two digits, and the last digit of any
/// witness that it leaves only one. A victim in a third cell is banned by all fillings.
fn suspects(marks: &Marks) -> CellSet {
    let (narrow, mut suspects) = (narrow_cells(marks), CellSet::EMPTY);
    // By the two digits, the witnesses that have one other at most.
    let (pairs, places) = (marks.cells_with_two(), |digit| marks.places(Digit::at(digit)));
    let cornered: [[CellSet; 9]; 9] = from_fn(|y| {
        from_fn(|z| {
            let with_both = if y == z { CellSet::EMPTY } else { places(y) & places(z) };
            pairs & (places(y) | places(z)) | with_both
        })
    });
    aligned(marks.open(), narrow).for_each(|(first, second, seen)| {
        let (mut always_banned, may_repeat) = (DigitSet::ALL, !first.sees(second));
        for y in marks.digits(first) {
            let others = marks.digits(second);
            for z in if may_repeat { others } else { others.without(y) } {
                let taken = DigitSet::only(y).with(z);
                always_banned &= (cornered[y.index()][z.index()] & seen).iter().fold(
                    taken,
                    |banned, witness| match marks.digits(witness) - taken {
                        DigitSet::EMPTY => DigitSet::ALL,
                        last => banned | last,
                    },
                );
                if always_banned.is_empty() {
                    return;
                }
            }
        }
        let pair = CellSet::only(first).with(second);
        let holders = CandidateSet::of(CellSet::ALL - pair, always_banned) & *marks.candidates();
        for third in holders.cells() {
            let (cells, witnesses) = ([first, second, third], seen & third.peers());
            if witnesses.has_several()
                && possible_in_three(marks, cells, witnesses)[2] != marks.digits(third)
            {
                suspects |= pair.with(third);
            }
        }
    });
    suspects
}

fn triples_among(cells: CellSet, marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    let narrow = narrow_cells(marks);
    for (first, second, seen) in aligned(cells, narrow) {
        let thirds = (narrow & cells).without(first).without(second);
        let (near_first, near_second) = (thirds & first.peers(), thirds & second.peers());
        for third in near_first.iter().chain(near_second - near_first) {
            let (cells, witnesses) = ([first, second, third], seen & third.peers());
            if witnesses.has_several() {
                let possible = possible_in_three(marks, cells, witnesses);
                let technique = Technique::AlignedTripleExclusion;
                show(step(technique, marks, cells, possible, witnesses), visit)?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn possible_in_three(marks: &Marks, cells: [Cell; 3], witnesses: CellSet) -> [DigitSet; 3] {
    let own = cells.map(|cell| marks.digits(cell));
    let rival =
        |a: usize, b: usize| if cells[a].sees(cells[b]) { DigitSet::ALL } else { DigitSet::EMPTY };
    let rivals = [rival(0, 1), rival(0, 2), rival(1, 2)];
    let mut possible = [DigitSet::EMPTY; 3];
    for x in own[0].iter().map(DigitSet::only) {
        for y in (own[1] - (x & rivals[0])).iter().map(DigitSet::only) {
            let left = sparing(marks, witnesses, x | y, own[2] - (x & rivals[1]) - (y & rivals[2]));
            if !left.is_empty() {
                possible = [possible[0] | x, possible[1] | y, possible[2] | left];
                if possible[1..] == own[1..] {
                    break;
                }
            }
        }
    }
    possible
}

/// Those of `choices` that, together with `taken`, leave every witness a digit.
fn sparing(marks: &Marks, witnesses: CellSet, taken: DigitSet, choices: DigitSet) -> DigitSet {
    witnesses.iter().fold(choices, |choices, witness| match marks.digits(witness) - taken {
        left if left.has_several() => choices,
        DigitSet::EMPTY => DigitSet::EMPTY,
        last => choices - last,
    })
}

fn step<const N: usize>(
    technique: Technique,
    marks: &Marks,
    cells: [Cell; N],
    possible: [DigitSet; N],
    witnesses: CellSet,
) -> Option<Step> {
    (cells.map(|cell| marks.digits(cell)) != possible).then(|| {
        let lost = cells.into_iter().zip(possible).flat_map(|(cell, possible)| {
            (marks.digits(cell) - possible).iter().map(move |digit| cell.holding(digit))
        });
        let proof = Exclusion { cells: cells.into_iter().collect(), witnesses };
        Step::eliminating(technique, CandidateSet::from_iter(lost), proof)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::techniques::gathered;
    use crate::classic::tests::stuck_positions;

    #[test]
    fn the_suspects_hold_every_triple() {
        let mut found = 0;
        for marks in stuck_positions(60) {
            let plain = gathered(|visit| triples_among(marks.open(), &marks, visit));
            assert_eq!(gathered(|visit| triples(&marks, visit)), plain);
            found += plain.len();
        }
        assert!(found > 100);
    }

    #[test]
    fn aligned_cells_are_those_that_share_several_witnesses() {
        for marks in stuck_positions(10) {
            let (open, witnesses) = (marks.open(), narrow_cells(&marks));
            let pairs = open.iter().flat_map(|b| open.iter().map(move |a| (a, b)));
            let plain = pairs.map(|(a, b)| (a, b, a.peers() & b.peers() & witnesses));
            assert!(
                aligned(open, witnesses)
                    .eq(plain.filter(|(a, b, seen)| a < b && seen.has_several()))
            );
        }
    }
}
