//! Handwriting. The network judges each cell alone, and the other cells say what print looks like here.

use std::array;

use engine::classic::Puzzle;

use super::ink::Ink;
use crate::network::Seen;
use crate::numbers::median;
use crate::tiles::{TILE, Tile, Tiles, inner};

/// Handwriting has at least about so much better odds than the print beside it.
const LEAD: f32 = 7.0;
/// Even a hand's most print-like digits have better odds than this.
const PRINT_AT_MOST: f32 = -5.0;
/// How far one ink varies over a photograph.
const INK_SPREAD: f32 = 0.17;

/// For each cell, the chance that its digit is written by hand.
pub(super) fn parting(seen: &[Seen], tiles: &Tiles, inks: &[Ink]) -> [f32; 81] {
    let mut digits: Vec<usize> = (0..81).filter(|&cell| seen[cell].has_digit()).collect();
    digits.sort_by(|&a, &b| seen[a].hand.total_cmp(&seen[b].hand));
    let usual = median(digits.iter().take(Puzzle::FEWEST_CLUES + 8).map(|&cell| seen[cell].hand));
    let usual = usual.min(PRINT_AT_MOST);
    let printed = &digits[..digits.partition_point(|&cell| seen[cell].hand < usual + LEAD / 2.0)];

    // A press prints a digit the same way each time, and a hand never does.
    let from_a_twin = |cell: usize, among: &[usize]| {
        let twins =
            among.iter().filter(|&&twin| twin != cell && seen[twin].digit() == seen[cell].digit());
        twins.map(|&twin| unlikeness(&tiles.tiles[cell], &tiles.tiles[twin])).reduce(f32::min)
    };
    let among_twins =
        median(printed.iter().filter_map(|&cell| from_a_twin(cell, printed))).max(-4.5);
    let written = &digits[digits.partition_point(|&cell| seen[cell].hand < usual + 1.5 * LEAD)..];
    let (press, pen) = (Ink::usual(printed, inks), Ink::usual(written, inks));
    let by_ink = |ink: Ink| match written.len().min(printed.len()) {
        0..3 => 0.0,
        _ => (ink.distance(press).powi(2) - ink.distance(pen).powi(2)) / (2.0 * INK_SPREAD.powi(2)),
    };
    let odds: [f32; 81] = array::from_fn(|cell| {
        let by_twins = |among: &[usize]| {
            from_a_twin(cell, among).map(|unlike| 4.0 * (unlike - among_twins - 1.5))
        };
        // A font may have one digit that looks written, and then is the same each time.
        let by_twin =
            by_twins(printed).or_else(|| Some(by_twins(&digits)?.min(0.0))).unwrap_or(0.0);
        seen[cell].hand - usual - LEAD
            + by_twin.clamp(-7.0, 7.0)
            + by_ink(inks[cell]).clamp(-5.0, 8.0)
    });

    // Where there is little handwriting, one cell needs better odds.
    let chance =
        |cell: usize, share: f32| 1.0 / (1.0 + (-odds[cell]).exp() * (1.0 - share) / share);
    let share = (0..20).fold(0.2, |share, _| {
        let written: f32 = digits.iter().map(|&cell| chance(cell, share)).sum();
        (written / digits.len().max(1) as f32).clamp(0.002, 0.7)
    });
    array::from_fn(|cell| if seen[cell].has_digit() { chance(cell, share) } else { share })
}

/// The logarithm of what two digits lack of a full correlation, where they fit each other best.
fn unlikeness(a: &Tile, b: &Tile) -> f32 {
    let centred = |tile: &Tile, shift: usize| {
        let values: Vec<f32> =
            inner(8).map(|pixel| tile.ink[pixel + shift - 2 * TILE - 2].max(0.0)).collect();
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        let length =
            values.iter().map(|value| (value - mean).powi(2)).sum::<f32>().sqrt().max(1e-6);
        values.into_iter().map(move |value| (value - mean) / length)
    };
    let own: Vec<f32> = centred(a, 2 * TILE + 2).collect();
    let shifts = (0..25).map(|at| at / 5 * TILE + at % 5);
    let fit = |shift: usize| centred(b, shift).zip(&own).map(|(a, b)| a * b).sum::<f32>();
    (1.003 - shifts.map(fit).fold(0.0, f32::max)).ln()
}
