//! Entries in another colour than the givens, in a paler one, or in thinner strokes.

use engine::classic::Puzzle;

use super::ink::Ink;
use crate::network::Seen;
use crate::numbers::{median, quantile};
use crate::tiles::{TILE, Tiles, houses, inner};

/// Inks that are no farther apart are one.
const SAME: f32 = 0.15;
/// Anyone sees this much.
const OTHER: f32 = 0.28;
/// A regular digit has at most this share of a bold one's ink.
const THINNER: f32 = 0.82;

struct Digits<'a> {
    printed: &'a [usize],
    seen: &'a [Seen],
    tiles: &'a Tiles,
    inks: &'a [Ink],
}

/// One for each ink that has enough digits to be that of the givens, from the plainest on.
pub(super) fn partings(
    printed: &[usize],
    seen: &[Seen],
    tiles: &Tiles,
    inks: &[Ink],
) -> Vec<[f32; 81]> {
    let digits = Digits { printed, seen, tiles, inks };
    let mut groups = digits.groups();
    let plainness = |group: &[usize]| {
        let Ink { hue: [red, blue], depth } = Ink::usual(group, inks);
        depth - 2.0 * red.hypot(blue)
    };
    groups.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
    let partings = groups.iter().map(|givens| match tiles.is_clean && digits.are_exact(givens) {
        true => digits.on_a_screen(givens),
        false => digits.in_a_photograph(givens),
    });
    partings.filter(|parting| parting.iter().any(|&chance| chance > 0.0)).collect()
}

impl Digits<'_> {
    fn groups(&self) -> Vec<Vec<usize>> {
        let (mut rest, mut groups) = (self.printed.to_vec(), Vec::new());
        while let Some(first) = rest.pop() {
            let (mut group, mut at) = (vec![first], 0);
            while let Some(ink) = group.get(at).map(|&cell| self.inks[cell]) {
                group.extend(rest.extract_if(.., |other| ink.distance(self.inks[*other]) < SAME));
                at += 1;
            }
            groups.extend((group.len() >= Puzzle::FEWEST_CLUES).then_some(group));
        }
        groups
    }

    fn amount(&self, cell: usize) -> f32 {
        inner(5).map(|pixel| self.tiles.tiles[cell].ink[pixel].max(0.0)).sum()
    }

    /// Its ink for each step of its outline.
    fn stroke(&self, cell: usize) -> f32 {
        let ink = &self.tiles.tiles[cell].ink;
        let slope =
            |pixel: usize| (ink[pixel + 1] - ink[pixel]).hypot(ink[pixel + TILE] - ink[pixel]);
        self.amount(cell) / inner(5).map(slope).sum::<f32>()
    }

    /// The cell's amount of ink beside that of each other one in the `group` with its digit.
    fn beside_twins(&self, cell: usize, group: &[usize]) -> impl Iterator<Item = f32> {
        let is_twin = move |&&other: &&usize| {
            other != cell && self.seen[other].digit() == self.seen[cell].digit()
        };
        group.iter().filter(is_twin).map(move |&twin| self.amount(cell) / self.amount(twin))
    }

    /// A photograph may be bleached to a flat white, but only a screen repeats a digit so well.
    fn are_exact(&self, group: &[usize]) -> bool {
        let ratios = group.iter().flat_map(|&cell| self.beside_twins(cell, group));
        quantile(ratios.map(|ratio| ratio.ln().abs()), 0.3) < 0.025
    }

    fn on_a_screen(&self, givens: &[usize]) -> [f32; 81] {
        let (usual, mut parting) = (Ink::usual(givens, self.inks), [0.0; 81]);
        let is_thin = |cell: usize| self.beside_twins(cell, givens).any(|ratio| ratio < THINNER);
        let is_bold =
            |cell: usize| self.beside_twins(cell, givens).any(|ratio| ratio > 1.0 / THINNER);
        let usual_stroke = |is_chosen: &dyn Fn(usize) -> bool| {
            median(givens.iter().filter(|&&cell| is_chosen(cell)).map(|&cell| self.stroke(cell)))
        };
        let (thin, bold) = (usual_stroke(&is_thin), usual_stroke(&is_bold));
        // All of one digit may have the same weight, and then the other digits tell which.
        let by_weight = |cell: usize| {
            if thin == 0.0 || is_thin(cell) || is_bold(cell) {
                return f32::from(is_thin(cell));
            }
            match (bold - self.stroke(cell)) / (bold - thin) {
                ..0.35 => 0.0,
                0.65.. => 1.0,
                _ => 0.5,
            }
        };
        let is_other = |cell: usize| self.inks[cell].distance(usual) > OTHER;
        // An ink measures differently on another background.
        let is_rare = |cell: usize| {
            let ground = |cell: usize| self.tiles.tiles[cell].ground;
            let others = self
                .printed
                .iter()
                .copied()
                .filter(|&it| is_other(it) && (ground(it) - ground(cell)).abs() < 0.01);
            self.inks[cell].distance(Ink::usual(&Vec::from_iter(others), self.inks)) > 3.0 * OTHER
        };
        for &cell in self.printed {
            parting[cell] = match is_other(cell) {
                true if self.is_lit(cell) || is_rare(cell) => 0.5,
                true => 1.0,
                false => by_weight(cell),
            };
        }
        parting
    }

    /// An app may light up givens and entries alike: a cell, all of one digit, or two that clash.
    fn is_lit(&self, cell: usize) -> bool {
        let others = |cell: usize| self.printed.iter().copied().filter(move |&other| other != cell);
        let are_twins = |a: usize, b: usize| self.seen[a].digit() == self.seen[b].digit();
        let is_alike = |other: usize| self.inks[other].distance(self.inks[cell]) < OTHER;
        let are_peers = |a: usize, b: usize| houses(a).iter().zip(houses(b)).any(|(a, b)| *a == b);
        let clashes = |a: usize| others(a).any(|b| are_twins(a, b) && are_peers(a, b));
        let ground = median(self.tiles.tiles.iter().map(|tile| tile.ground));
        self.tiles.tiles[cell].ground < 0.65 * ground
            || others(cell).any(|other| are_twins(cell, other))
                && others(cell).all(|other| are_twins(cell, other) == is_alike(other))
            // The ink of entries is on digits that do not clash, too.
            || clashes(cell)
                && others(cell).any(|other| is_alike(other) && are_twins(cell, other) && are_peers(cell, other))
                && others(cell).filter(|&other| is_alike(other)).all(clashes)
    }

    /// A crease or a glare changes givens too, but few of them or by degrees.
    fn in_a_photograph(&self, givens: &[usize]) -> [f32; 81] {
        let (usual, mut parting) = (Ink::usual(givens, self.inks), [0.0; 81]);
        let distance = |cell: usize| self.inks[cell].distance(usual);
        let least = OTHER.max(2.0 * quantile(givens.iter().map(|&cell| distance(cell)), 1.0));
        let others: Vec<usize> =
            self.printed.iter().copied().filter(|cell| !givens.contains(cell)).collect();
        let is_clear = others.len() >= 3 && others.iter().all(|&cell| distance(cell) > least);
        let is_black = usual.hue[0].hypot(usual.hue[1]) < OTHER;
        for cell in others {
            let is_coloured = is_black && self.inks[cell].hue_distance(usual) > least;
            parting[cell] = if is_clear {
                1.0
            } else if is_coloured {
                0.5
            } else {
                0.0
            };
        }
        parting
    }
}
