//! The plain twins follow the definitions word for word.

use super::*;
use crate::classic::grid::{CandidateSet, Cell, Digit, House};
use crate::classic::marks::Marks;
use crate::classic::samples::{self, INKALA_2012, LOKI};
use crate::classic::unit::Unit;
use crate::scales::Level;

fn units() -> impl Iterator<Item = Unit> {
    let in_houses =
        House::all().flat_map(|house| Digit::up_to(9).map(move |digit| Unit::House(house, digit)));
    Cell::all().map(Unit::Cell).chain(in_houses)
}

fn is_unmet(unit: Unit, marks: &Marks) -> bool {
    match unit {
        Unit::Cell(cell) => marks.open().contains(cell),
        Unit::House(house, digit) => {
            house.cells().iter().all(|cell| marks.grid().get(cell) != Some(digit))
        }
    }
}

fn is_broken(marks: &Marks) -> bool {
    units().any(|unit| marks.members(unit).next().is_none() && is_unmet(unit, marks))
}

fn placing(mut marks: Marks, candidate: Candidate) -> Marks {
    marks.place(candidate);
    marks
}

/// Singles, and the removal of whatever `is_false`, until nothing changes.
fn plain(mut marks: Marks, is_false: &dyn Fn(Marks, Candidate) -> bool) -> Option<Marks> {
    loop {
        marks.exhaust(Level::Medium);
        if is_broken(&marks) {
            return None;
        }
        let refuted: CandidateSet =
            marks.candidates().iter().filter(|&c| is_false(marks, c)).collect();
        if refuted.is_empty() {
            return Some(marks);
        }
        refuted.iter().for_each(|candidate| marks.remove(candidate));
    }
}

fn plain_depth(marks: Marks, depth: u8) -> Option<Marks> {
    plain(marks, &|marks, c| depth > 0 && plain_depth(placing(marks, c), depth - 1).is_none())
}

fn has_braid(marks: Marks, candidate: Candidate, length: u8) -> bool {
    let marks = placing(marks, candidate);
    let singles = units()
        .filter(|&unit| marks.members(unit).count() == 1)
        .flat_map(|unit| marks.members(unit));
    let goes_on =
        || singles.collect::<CandidateSet>().iter().any(|next| has_braid(marks, next, length - 1));
    is_broken(&marks) || length > 1 && goes_on()
}

fn board_of(marks: Marks) -> Board {
    let mut board = Board::new(marks.grid());
    marks.open().iter().for_each(|cell| board.set(cell, marks.digits(cell)));
    board
}

/// A hard puzzle with one more digit, which is mostly wrong.
fn trial_positions(count: usize) -> Vec<Marks> {
    let (mut random, starts) = (samples::random("trials"), [INKALA_2012, LOKI]);
    let position = |n: usize| {
        let marks = Marks::new(samples::puzzle(starts[n % 2]).givens());
        placing(marks, *random.pick(&marks.candidates().iter().collect::<Vec<_>>()))
    };
    (0..count).map(position).collect()
}

#[test]
fn trials_equal_their_plain_twin_on_every_path() {
    let mut refuted = 0;
    for (n, marks) in trial_positions(40).into_iter().enumerate() {
        for depth in 0..=1 + u8::from(n < 2) {
            let expected = plain_depth(marks, depth).map(board_of);
            refuted += usize::from(expected.is_none());
            for simd in Simd::available() {
                let left = Trials { simd, monitor: Monitor::NONE }.to_depth(
                    board_of(marks),
                    depth,
                    &Board::NONE,
                );
                assert!(left == Ok(expected), "{} at depth {depth} on {simd:?}", marks.grid());
            }
        }
    }
    assert!((5..60).contains(&refuted), "{refuted}");
}

#[test]
fn braids_equal_their_plain_twin() {
    let trials = Trials { simd: Simd::best(), monitor: Monitor::NONE };
    for (marks, length) in trial_positions(16).into_iter().zip((1..=4).cycle()) {
        let expected = plain(marks, &|marks, candidate| has_braid(marks, candidate, length));
        assert!(
            trials.braids_alone(board_of(marks), length) == Ok(expected.map(board_of)),
            "{}",
            marks.grid()
        );
    }
}

#[test]
fn known_puzzles_have_their_published_classes() {
    // Easter Monster, by jpf, is B6B in Berthier's classification, and Loki the first of depth 3.
    let easter =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    for (line, deep, braids) in
        [(samples::SHOWPIECE, 1, Some(0)), (easter, 2, Some(6)), (LOKI, 3, None)]
    {
        let puzzle = (&samples::puzzle(line)).into();
        assert_eq!(depth(&puzzle, Monitor::NONE), Measured::Exact(deep));
        assert_eq!(bxb(&puzzle, Monitor::NONE), braids.map(Measured::Exact));
    }
    let (loki, at_once) = ((&samples::puzzle(LOKI)).into(), Monitor::NONE.cancel_when(&|| true));
    assert_eq!(
        (depth(&loki, at_once), bxb(&loki, at_once)),
        (Measured::AtLeast(2), Some(Measured::AtLeast(1)))
    );
}

#[test]
fn longer_inner_trials_leave_less_and_end_at_depth_two() {
    for line in [samples::INKALA_2012, samples::LOKI] {
        let puzzle = samples::puzzle(line);
        let after =
            |rounds| after_short_trials(Board::new(puzzle.givens()), puzzle.solution(), rounds);
        let left = [0, 2, 3, 5, 100, u8::MAX].map(after);
        assert!(left.windows(2).all(|pair| pair[1].is_within(&pair[0])) && left[2] != left[0]);
        assert!(Some(left[0]) == after_trials(Board::new(puzzle.givens())) && left[4] == left[5]);
        assert_eq!(left[5].open() == Board::NONE, line == samples::INKALA_2012);
    }
}

#[test]
fn short_trials_leave_the_same_on_any_number_of_lanes() {
    let in_turn = |simd, board, rounds| {
        Trials { simd, monitor: Monitor::NONE }.with_rounds(board, &Board::NONE, rounds)
    };
    let one_by_one = |mut board, rounds| loop {
        board = singles::settle(Simd::Portable, &board)?;
        let falls = |&candidate: &Candidate| {
            let mut others = board;
            others.remove(candidate);
            singles::refuted_in_turn(Simd::Portable, &board, &others, rounds) != Board::NONE
        };
        let Some(fallen) = board.open().iter().find(falls) else { return Some(board) };
        board.remove(fallen);
    };
    for line in [INKALA_2012, LOKI] {
        let board = Board::new(samples::puzzle(line).givens());
        for (candidate, rounds) in board.open().iter().zip([2, 3, 4].into_iter().cycle()) {
            let copy = board.placing(candidate);
            let plain = one_by_one(copy, rounds);
            assert!(Simd::available().into_iter().all(|simd| in_turn(simd, copy, rounds) == plain));
        }
    }
}
