//! What a cage's sum leaves of its candidates.

use std::sync::LazyLock;

use super::Finder;
use super::few_cells::{self, FEW};
use crate::variant::layout::Cage;
use crate::variant::position::Position;
use crate::variant::sets::{Cells, Digits};
use crate::variant::step::{Proof, in_each};

const GREATEST_SUM: usize = 136;

/// The sets of `count` digits out of `allowed` that add up to `sum`.
fn combinations(count: usize, sum: i32, allowed: Digits) -> impl Iterator<Item = Digits> {
    fn table(size: usize) -> Vec<Vec<Digits>> {
        let mut table = vec![Vec::new(); 17 * (GREATEST_SUM + 1)];
        for digits in (0..=Digits::up_to(size).0).map(Digits) {
            table[17 * digits.sum() as usize + digits.len()].push(digits);
        }
        table
    }
    // The large one takes a millisecond to make.
    static SMALL: LazyLock<Vec<Vec<Digits>>> = LazyLock::new(|| table(9));
    static LARGE: LazyLock<Vec<Vec<Digits>>> = LazyLock::new(|| table(16));
    let table: &[Vec<Digits>] = if allowed <= Digits::up_to(9) { &SMALL } else { &LARGE };
    let sets = usize::try_from(sum).ok().and_then(|sum| table.get(17 * sum + count));
    sets.into_iter().flatten().copied().filter(move |digits| digits.is_within(allowed))
}

/// The candidates of a cage's open cells, in reading order.
struct Open {
    candidates: [Digits; 16],
    count: usize,
    sum: i32,
}

/// For each digit from 1, the open cell that it is given to.
type Owners = [Option<u8>; 17];

impl Open {
    fn new(position: &Position<'_>, cage: &Cage) -> Open {
        let mut open = Open { candidates: Default::default(), count: 0, sum: cage.sum };
        for cell in cage.cells.iter() {
            open.sum -= i32::from(position.values[cell]);
            open.candidates[open.count] = position.candidates[cell];
            open.count += usize::from(position.values[cell] == 0);
        }
        open
    }

    fn cells(&self) -> &[Digits] {
        &self.candidates[..self.count]
    }

    fn combinations(&self) -> impl Iterator<Item = Digits> {
        let fits =
            |digits: &Digits| self.cells().iter().all(|candidates| candidates.meets(*digits));
        combinations(self.count, self.sum, self.cells().iter().copied().collect()).filter(fits)
    }

    /// A way to give each cell but `except` its own one of the digits (Kuhn's matching).
    fn filling(&self, digits: Digits, except: Option<usize>) -> Option<Owners> {
        let mut owners = Owners::default();
        let mut cells = (0..self.count).filter(|&cell| Some(cell) != except);
        cells.all(|cell| self.give_a_digit(cell, &mut { digits }, &mut owners)).then_some(owners)
    }

    /// It may take another cell's digit, if that cell finds a new one in turn.
    fn give_a_digit(&self, cell: usize, untried: &mut Digits, owners: &mut Owners) -> bool {
        while let Some(digit) = (self.candidates[cell] & *untried).first() {
            *untried = *untried - Digits::only(digit);
            if owners[usize::from(digit)]
                .is_none_or(|other| self.give_a_digit(other.into(), untried, owners))
            {
                owners[usize::from(digit)] = Some(cell as u8);
                return true;
            }
        }
        false
    }

    /// For each cell, the candidates that are part of some filling.
    fn usable(&self) -> [Digits; 16] {
        let mut usable = [Digits::EMPTY; 16];
        for digits in self.combinations() {
            // Where each cell may take each of the digits, any order will do.
            let is_free = self.cells().iter().all(|&candidates| digits.is_within(candidates));
            for (cell, usable) in usable.iter_mut().enumerate().take(self.count) {
                for digit in ((self.candidates[cell] & digits) - *usable).iter() {
                    if is_free || self.filling(digits - Digits::only(digit), Some(cell)).is_some() {
                        *usable = *usable | Digits::only(digit);
                    }
                }
            }
        }
        usable
    }
}

/// The sets of digits that can fill the open cells of a cage.
pub(in crate::variant) fn fillings(position: &Position<'_>, cage: &Cage) -> Vec<Digits> {
    let open = Open::new(position, cage);
    open.combinations().filter(|&digits| open.filling(digits, None).is_some()).collect()
}

impl<'a> Finder<'a> {
    /// The cages that are in focus and not full, with their open cells.
    fn cages(&self) -> impl Iterator<Item = (usize, &'a Cage, Cells)> + use<'a> {
        let (position, focus) = (self.position, self.focus);
        let cages = position
            .layout
            .cages
            .iter()
            .enumerate()
            .filter(move |(_, cage)| cage.cells.meets(focus));
        cages
            .map(|(n, cage)| (n, cage, cage.cells & position.open))
            .filter(|(.., open)| !open.is_empty())
    }

    pub fn last_cells_of_cages(&mut self) {
        for (n, cage, open) in self.cages() {
            if let Some(cell) = open.single() {
                self.place_sum(Proof::Cage(n), cell, self.position.left_of(cage.sum, cage.cells));
            }
        }
    }

    /// In a position without a solution, it may be none of the cell's candidates.
    pub fn place_sum(&mut self, proof: Proof, cell: usize, sum: i32) {
        let candidates = self.position.candidates[cell];
        match candidates.iter().find(|&digit| i32::from(digit) == sum) {
            Some(digit) => self.place(proof, cell, digit),
            None => self.remove(proof, [(cell, candidates)].into_iter()),
        }
    }

    pub fn cage_combinations(&mut self) {
        for (n, cage, open) in self.cages() {
            let position = self.position;
            let mut usable = [Digits::EMPTY; 16];
            match open.len() {
                ..=FEW => usable[..FEW].copy_from_slice(&few_cells::usable(
                    position,
                    open,
                    position.left_of(cage.sum, cage.cells),
                )),
                _ => usable = Open::new(position, cage).usable(),
            }
            self.remove(
                Proof::Cage(n),
                open.iter()
                    .zip(usable)
                    .map(|(cell, usable)| (cell, position.layout.digits - usable)),
            );
        }
    }

    /// A digit that is in all fillings of a cage is barred from the cells that see all its places there.
    pub fn cage_pointing(&mut self) {
        let position = self.position;
        for (n, cage, open) in self.cages() {
            let needed = fillings(position, cage).into_iter().reduce(|all, digits| all & digits);
            for digit in needed.unwrap_or_default().iter() {
                let victims = position.layout.seeing(position.places(digit, open)) & position.open;
                self.remove(
                    Proof::CageDigit { cage: n, digit },
                    in_each(victims, Digits::only(digit)),
                );
            }
        }
    }
}
