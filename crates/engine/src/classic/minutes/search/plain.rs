//! The model word for word, as the twin of the lanes.

use std::cmp::Reverse;

use super::*;
use crate::classic::grid::{CandidateSet, Cell, Digit, House};
use crate::classic::marks::Marks;
use crate::classic::samples;

fn locked(plain: CandidateSet) -> CandidateSet {
    let mut locked = plain;
    for (house, digit) in
        House::all().flat_map(|house| Digit::up_to(9).map(move |digit| (house, digit)))
    {
        let places = plain[digit] & house.cells();
        let is_box = |house: House| house.index() < 9;
        for other in House::all().filter(|&other| is_box(other) != is_box(house)) {
            if !places.is_empty() && places.is_within(other.cells()) {
                locked[digit] -= other.cells() - house.cells();
            }
        }
    }
    locked
}

fn sum_of_ticks(position: &Position) -> u32 {
    let (mut marks, mut due, mut now, mut sum): (Marks, _, _, _) =
        (position.marks(), [u16::MAX; 81], 0, 0);
    let digit = |cell: Cell| position.solution().get(cell).unwrap();
    while !marks.is_solved() {
        let (open, plain) = (marks.open(), *marks.candidates());
        let locked = locked(plain);
        for cell in open {
            let houses = cell.houses();
            let is_hidden = |within: CandidateSet, houses: &[House]| {
                houses.iter().any(|house| (within[digit(cell)] & house.cells()).len() == 1)
            };
            let waits = [
                (LAST_CELL, houses.iter().any(|house| (open & house.cells()).len() == 1)),
                (BOX_SINGLE, is_hidden(plain, &houses[..1])),
                (LINE_SINGLE, is_hidden(plain, &houses[1..])),
                (LOCKED_HIDDEN_SINGLE, is_hidden(locked, &houses)),
                (NAKED_SINGLE, locked.digits(cell).len() == 1),
            ];
            if let Some((wait, _)) = waits.into_iter().find(|&(_, applies)| applies) {
                due[cell.index()] = due[cell.index()].min(now + wait);
            }
        }
        if open.iter().all(|cell| due[cell.index()] == u16::MAX) {
            let rank = |cell: Cell| {
                (plain.digits(cell).len(), Reverse((plain[digit(cell)] & cell.peers()).len()))
            };
            let best = open.iter().map(rank).min();
            open.iter()
                .filter(|&cell| Some(rank(cell)) == best)
                .for_each(|cell| due[cell.index()] = now + STUCK);
        }
        now = open.iter().map(|cell| due[cell.index()]).min().unwrap();
        for cell in open.iter().filter(|cell| due[cell.index()] == now) {
            marks.place(cell.holding(digit(cell)));
            sum += u32::from(now);
        }
    }
    sum
}

#[test]
fn every_path_equals_the_plain_twin_with_and_without_struck_marks() {
    let mut positions = samples::positions(150);
    positions.push((&samples::puzzle(&positions[0].solution().to_string())).into());
    let expected: Vec<u32> = positions.iter().map(sum_of_ticks).collect();
    for simd in Simd::available() {
        assert_eq!(simd.run(lanes::SumsOfTicks(&positions)), expected, "{simd:?}");
    }
}
