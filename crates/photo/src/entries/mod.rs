//! Ways to tell a player's entries from the givens: by hand, by ink, and by a shade behind the givens.

mod colour;
mod hand;
mod ink;
mod shade;

use std::array;

use engine::classic::Puzzle;
use image::RgbImage;

use crate::network::Seen;
use crate::tiles::Tiles;
use ink::Ink;

/// For each cell, the chance that its digit is an entry.
pub(crate) type Parting = [f32; 81];

/// From the likeliest on. The last tells least apart.
pub(crate) fn partings(seen: &[Seen], tiles: &Tiles, picture: &RgbImage) -> Vec<Parting> {
    let inks: Vec<Ink> =
        tiles.tiles.iter().map(|tile| Ink::of(tile, picture, tiles.is_dark)).collect();
    let by_hand = hand::parting(seen, tiles, &inks);
    let is_printed = |&cell: &usize| seen[cell].has_digit() && by_hand[cell] < 0.5;
    let printed: Vec<usize> = (0..81).filter(is_printed).collect();
    if printed.len() < Puzzle::FEWEST_CLUES {
        return vec![by_hand, [0.0; 81]];
    }
    let by_shade = shade::parting(&printed, seen, tiles);
    let others = by_shade.into_iter().chain(colour::partings(&printed, seen, tiles, &inks));
    let with_hand = |parting: Parting| array::from_fn(|cell| parting[cell].max(by_hand[cell]));
    others.map(with_hand).chain([by_hand]).collect()
}
