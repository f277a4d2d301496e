//! The score's rules 1 to 3: playing singles until the game ends or a guess is due.

use super::position::{Position, Spot};
use crate::classic::grid::Digit;
use crate::classic::simd::bands::DigitCells;
use crate::classic::simd::{Kernel, Lanes, set_bits};
use crate::scales::{Round, Weights};

pub(super) enum Ending {
    Solved,
    DeadEnd,
    OverBudget,
    /// The cells among which the guess is to be made, and the budget that is left for it.
    Guess(u128, f64),
}

/// Plays singles on `position` and appends what it played to `rounds`.
pub(super) struct PlaySingles<'a> {
    pub position: &'a mut Position,
    pub weights: Weights,
    pub budget: f64,
    pub rounds: &'a mut Vec<Round>,
}

impl Kernel for PlaySingles<'_> {
    type Output = Ending;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Ending {
        let position = self.position;
        let (mut hidden, mut spent) = (DigitCells::EMPTY, 1.0);
        while position.open != 0 {
            let round = match self.weights {
                Weights::ForcedFirst => forced_first::<V>(position, &mut hidden),
                Weights::HiddenFirst => hidden_first::<V>(position, &mut hidden),
            };
            match round {
                None => return Ending::DeadEnd,
                // A guess has two branches or more, and each costs 1 or more.
                Some(Round { count: 0, .. }) if 2.0 * spent > self.budget => {
                    return Ending::OverBudget;
                }
                Some(Round { count: 0, .. }) => {
                    return Ending::Guess(cells_to_guess(position), self.budget / spent);
                }
                Some(round) => {
                    self.rounds.push(round);
                    spent *= round.factor();
                }
            }
            if spent > self.budget {
                return Ending::OverBudget;
            }
        }
        Ending::Solved
    }
}

// Each function from here on returns `None` at a dead end.

#[inline(always)]
fn forced_first<V: Lanes>(position: &mut Position, hidden: &mut DigitCells) -> Option<Round> {
    let forced = forced_cells(position)?;
    if forced != 0 {
        for spot in Spot::each(forced) {
            // A cell that has lost its one candidate meanwhile means that two singles clash.
            position.place(spot, position.candidates(spot).first()?);
        }
        return Some(Round { count: forced.count_ones() as u8, second_scan: false });
    }
    let mut strongest = Strongest::new();
    let mut words = position.scan_houses::<V>(hidden)?;
    while let Some((digit, spots)) = next_word(&mut words, hidden) {
        for spot in spots {
            strongest.offer(position, spot, digit);
        }
    }
    strongest.play(position)
}

#[inline(always)]
fn hidden_first<V: Lanes>(position: &mut Position, hidden: &mut DigitCells) -> Option<Round> {
    let mut words = position.scan_houses::<V>(hidden)?;
    let mut count = 0;
    while let Some((digit, spots)) = next_word(&mut words, hidden) {
        for spot in spots {
            play(position, spot, digit)?;
            count += 1;
        }
    }
    if count > 0 {
        return Some(Round { count, second_scan: false });
    }
    let mut strongest = Strongest::new();
    for spot in Spot::each(forced_cells(position)?) {
        strongest.offer(position, spot, position.candidates(spot).first()?);
    }
    strongest.play(position)
}

#[inline(always)]
fn forced_cells(position: &Position) -> Option<u128> {
    let [some, several] = position.cells_with_more_than();
    (some == position.open).then_some(some & !several)
}

#[inline(always)]
fn play(position: &mut Position, spot: Spot, digit: Digit) -> Option<()> {
    position.can_place(spot, digit).then(|| position.place(spot, digit))
}

/// Takes the first of `words`, and returns its digit and its hidden singles.
#[inline(always)]
fn next_word(words: &mut u64, hidden: &DigitCells) -> Option<(Digit, impl Iterator<Item = Spot>)> {
    let word = (*words != 0).then_some(words.trailing_zeros() as usize)?;
    *words &= *words - 1;
    let spots = set_bits(hidden.0[word]).map(move |bit| Spot((word % 4 * 32 + bit) as u32));
    Some((Digit::at(word / 4), spots))
}

/// The singles that share the greatest strike so far.
struct Strongest {
    strike: u32,
    count: usize,
    /// More singles than cells must clash, so the rest need no room.
    singles: [(u8, Digit); 83],
}

impl Strongest {
    #[inline(always)]
    fn new() -> Strongest {
        Strongest { strike: 0, count: 0, singles: [(0, Digit::at(0)); 83] }
    }

    /// Free of branches, which would be mispredicted half the time.
    #[inline(always)]
    fn offer(&mut self, position: &Position, spot: Spot, digit: Digit) {
        let strike = position.strike(spot, digit);
        self.count = std::hint::select_unpredictable(strike > self.strike, 0, self.count);
        self.strike = self.strike.max(strike);
        self.singles[self.count] = (spot.0 as u8, digit);
        self.count = (self.count + usize::from(strike == self.strike)).min(82);
    }

    #[inline(always)]
    fn play(&self, position: &mut Position) -> Option<Round> {
        for &(spot, digit) in &self.singles[..self.count] {
            play(position, Spot(spot.into()), digit)?;
        }
        Some(Round { count: self.count as u8, second_scan: true })
    }
}

/// Of the cells with the fewest candidates, those whose strikes have the greatest sum.
#[inline(always)]
fn cells_to_guess(position: &Position) -> u128 {
    let [_, _, wide] = position.cells_with_more_than();
    let mut narrowest = position.open & !wide;
    if narrowest == 0 {
        let more_than = position.cells_with_more_than::<10>();
        narrowest =
            more_than.iter().map(|cells| position.open & !cells).find(|&c| c != 0).unwrap_or(0);
    }
    let (mut greatest, mut kept) = (0, 0);
    for spot in Spot::each(narrowest) {
        // A closure might not be inlined, and would then count bits without the processor's help.
        let mut sum = 0;
        for digit in position.candidates(spot).iter() {
            sum += position.strike(spot, digit);
        }
        kept = std::hint::select_unpredictable(sum > greatest, 0, kept);
        greatest = greatest.max(sum);
        kept |= u128::from(sum == greatest) << spot.0;
    }
    kept
}
