//! The rounds word for word, as the twin of the quick ones, and what the model promises.

use std::iter::once;

use super::chains::turned_on_by;
use super::*;
use crate::classic::grid::{Candidate, CandidateSet, Cell, Digit, House};
use crate::classic::marks::Marks;
use crate::classic::{Rater, level, samples, techniques};
use crate::monitor::Monitor;
use crate::scales::Technique::{self, *};
use crate::scales::{Level, Se};

/// It rates 4.5, and only uniqueness spares it a forcing chain.
const UNIQUENESS: &str =
    "753........85.2.74.4.9..8...15........76.54........95...9..3.8.86.7.95........769";

fn placed_by(techniques: &[Technique], marks: &Marks) -> CandidateSet {
    let steps = techniques.iter().flat_map(|&technique| techniques::all(technique, marks));
    steps.filter_map(|step| step.place).collect()
}

/// Where a line crosses a box, a digit stays if the other two lines can take it in the other two boxes.
fn locked(marks: &Marks) -> CandidateSet {
    let is_locked_out = |&Candidate { cell, digit }: &Candidate| {
        let has = |row: usize, column: usize| {
            let cell = Cell::at(9 * row + column);
            marks.places(digit).contains(cell) || marks.grid().get(cell) == Some(digit)
        };
        let fits = |line: usize, place: usize, has: &dyn Fn(usize, usize) -> bool| {
            let in_triad = |down: usize, on: usize| {
                (0..3).any(|n| has(line / 3 * 3 + (line + down) % 3, (place / 3 + on) % 3 * 3 + n))
            };
            in_triad(1, 1) && in_triad(2, 2) || in_triad(1, 2) && in_triad(2, 1)
        };
        !fits(cell.row(), cell.column(), &has)
            || !fits(cell.column(), cell.row(), &|column, row| has(row, column))
    };
    marks.candidates().iter().filter(is_locked_out).collect()
}

/// If n pigeons have n holes between them, no other pigeon has those. Each pigeon comes with its holes.
fn crowded_out(pigeons: Vec<Vec<(usize, Candidate)>>, most: u32) -> CandidateSet {
    let mut gone = CandidateSet::EMPTY;
    let pigeons: Vec<_> = pigeons.into_iter().filter(|holes| !holes.is_empty()).collect();
    for chosen in (1..1u32 << pigeons.len()).filter(|chosen| chosen.count_ones() <= most) {
        let those = |are_in: bool| {
            let own =
                pigeons.iter().enumerate().filter(move |(n, _)| (chosen >> n & 1 != 0) == are_in);
            own.flat_map(|(_, holes)| holes)
        };
        let taken = those(true).fold(0u32, |all, (hole, _)| all | 1 << hole);
        if taken.count_ones() == chosen.count_ones() {
            those(false)
                .filter(|(hole, _)| taken >> hole & 1 != 0)
                .for_each(|one| gone.insert(one.1));
        }
    }
    gone
}

fn subsets(marks: &Marks, most: u32) -> CandidateSet {
    let in_house = |house: House| {
        let at = |place: usize, digit: usize| house.cell(place).holding(Digit::at(digit));
        let pigeons = |at: &dyn Fn(usize, usize) -> Candidate| holes_of(marks, at);
        crowded_out(pigeons(&at), most)
            | crowded_out(pigeons(&|digit, place| at(place, digit)), most)
    };
    House::all().map(in_house).fold(CandidateSet::EMPTY, |all, more| all | more)
}

fn fish(marks: &Marks) -> CandidateSet {
    let of_digit = |digit: Digit| {
        crowded_out(holes_of(marks, &|row, column| Cell::at(9 * row + column).holding(digit)), 9)
    };
    Digit::up_to(9).map(of_digit).fold(CandidateSet::EMPTY, |all, more| all | more)
}

fn holes_of(marks: &Marks, at: &dyn Fn(usize, usize) -> Candidate) -> Vec<Vec<(usize, Candidate)>> {
    let is_open = |(_, candidate): &(usize, Candidate)| marks.candidates().contains(*candidate);
    (0..9)
        .map(|pigeon| (0..9).map(|hole| (hole, at(pigeon, hole))).filter(is_open).collect())
        .collect()
}

fn wings(marks: &Marks) -> CandidateSet {
    let steps = [XyWing, XyzWing].into_iter().flat_map(|wing| techniques::all(wing, marks));
    steps.fold(CandidateSet::EMPTY, |all, step| all | step.eliminate)
}

fn without(mut marks: Marks, gone: CandidateSet) -> Marks {
    gone.iter().for_each(|candidate| marks.remove(candidate));
    marks
}

fn plain_rounds(position: &Position) -> Rounds {
    let (mut marks, mut easy, mut rounds) = (position.marks(), position.marks(), Rounds::default());
    easy.exhaust(Level::Easy);
    rounds.past_easy = easy.open().len() as u32;
    while !marks.is_solved() {
        let blanks = marks.open().len() as u32;
        let singles = placed_by(&[LastCell, BoxSingle, LineSingle, NakedSingle], &marks);
        if !singles.is_empty() {
            rounds.singles += blanks;
            singles.iter().for_each(|single| marks.place(single));
            continue;
        }
        rounds.patterns[0] += blanks;
        let hard = locked(&marks) | subsets(&marks, 3);
        if !hard.is_empty() {
            marks = without(marks, hard);
            continue;
        }
        rounds.patterns[1] += blanks;
        let expert = wings(&marks) | fish(&without(marks, wings(&marks))) | subsets(&marks, 9);
        if !expert.is_empty() {
            marks = without(marks, expert);
            continue;
        }
        rounds.patterns[2] += blanks;
        let all = *marks.candidates();
        let by_chains = all.iter().filter(|&each| turned_on_by(each, &marks).is_none()).collect();
        let Some(gone) = rounds.beyond_expert(&marks, position, by_chains) else { break };
        marks = without(marks, gone);
    }
    rounds
}

fn famous() -> impl Iterator<Item = Position> {
    let lines = [samples::SHOWPIECE, samples::INKALA_2012, samples::LOKI, UNIQUENESS];
    lines.into_iter().map(|line| (&samples::puzzle(line)).into())
}

#[test]
fn every_path_plays_the_rounds_of_the_plain_twin() {
    let full = samples::puzzle(&samples::minimal_puzzles(1)[0].solution().to_string());
    for position in samples::positions(300).into_iter().chain(famous()).chain(once((&full).into()))
    {
        let expected = plain_rounds(&position);
        assert_eq!(expected.level(), level(&position));
        for simd in Simd::available() {
            assert_eq!(simd.run(PlayRounds(&position)), expected, "{position:?}");
        }
    }
}

#[test]
fn isomorphs_ask_the_same() {
    let mut random = samples::random("isomorphs");
    let puzzles = samples::minimal_puzzles(1000);
    for position in puzzles.iter().map(Position::from).chain(famous()) {
        let other = samples::puzzle(&random.isomorph(position.givens()).to_string());
        assert_eq!(efforts(&[(&other).into()]), efforts(&[position]), "{other}");
    }
}

#[test]
fn just_the_puzzles_that_need_forcing_chains_take_hours() {
    let positions =
        Vec::from_iter(samples::minimal_puzzles(400).iter().map(Position::from).chain(famous()));
    let (mut rater, mut count) = (Rater::new().ceiling(Se(79)), 0);
    for (position, effort) in positions.iter().zip(efforts(&positions)) {
        let (se, minutes) =
            (rater.rate(position, Monitor::NONE).at_least().se, effort.minutes(Pace::Practised));
        assert!(minutes < effort.minutes(Pace::Casual));
        assert_eq!(effort.stars().is_none(), minutes >= Pace::HOURS);
        assert!(se >= Se(75) || minutes < 30.0, "{se} takes {minutes}");
        assert!(se < Se(80) || minutes >= 100.0, "{se} takes {minutes}");
        count += usize::from(se >= Se(80));
    }
    assert!(count > 10);
}
