//! Colours as the four inks of a press.
//!
//! A press's profile may not be passed on, so this has a model of one: Neugebauer's, which mixes the
//! colours of the solid inks and of their overprints by the areas that they cover.

use std::array;
use std::sync::LazyLock;

use crate::Colour;

/// Coated paper in sRGB. Bit 0 of the index is cyan, bit 1 magenta and bit 2 yellow.
const SOLIDS: [[f32; 3]; 8] = [
    [255.0, 255.0, 255.0],
    [0.0, 174.0, 239.0],
    [236.0, 0.0, 140.0],
    [46.0, 49.0, 146.0],
    [255.0, 242.0, 0.0],
    [0.0, 166.0, 81.0],
    [237.0, 28.0, 36.0],
    [54.0, 54.0, 57.0],
];
/// The share of the light that solid black takes.
const BLACK: f32 = 0.87;
/// IngramSpark's limit for all inks together is 240%.
const MOST_INK: f32 = 2.38;
/// The table has so many steps for each of red, green and blue.
const STEPS: usize = 17;

static TABLE: LazyLock<Vec<[f32; 4]>> = LazyLock::new(|| {
    let level = |at: usize| (at % STEPS) as f32 * 255.0 / (STEPS - 1) as f32;
    (0..STEPS.pow(3)).map(|at| solved([at, at / STEPS, at / STEPS / STEPS].map(level))).collect()
});

/// The corners of a cube, mixed by how far a point lies along each edge.
fn between<const N: usize>(corner: impl Fn(usize) -> [f32; N], along: [f32; 3]) -> [f32; N] {
    (0..8).fold([0.0; N], |sums, at| {
        let side = |edge: usize| if at >> edge & 1 == 1 { along[edge] } else { 1.0 - along[edge] };
        let (weight, corner) = (side(0) * side(1) * side(2), corner(at));
        array::from_fn(|n| sums[n] + weight * corner[n])
    })
}

fn printed([cyan, magenta, yellow, black]: [f32; 4]) -> [f32; 3] {
    between(|at| SOLIDS[at], [cyan, magenta, yellow]).map(|light| light * (1.0 - BLACK * black))
}

/// Black takes most of the grey, unless that dulls the colour. The model is linear in each ink, so
/// each in turn has a best amount.
fn solved(wanted: [f32; 3]) -> [f32; 4] {
    let grey = 1.0 - wanted.into_iter().fold(0.0, f32::max) / 255.0;
    let most = [1.0, 1.0, 1.0, (1.25 * (grey - 0.2)).clamp(0.0, 1.0)];
    let mut inks = [0.0, 0.0, 0.0, most[3]];
    for ink in (0..3).cycle().take(90).chain((0..4).cycle().take(40)) {
        let [none, solid] = [0.0, 1.0]
            .map(|amount| printed(array::from_fn(|n| if n == ink { amount } else { inks[n] })));
        let towards =
            |aim: [f32; 3]| (0..3).map(|n| (aim[n] - none[n]) * (solid[n] - none[n])).sum::<f32>();
        inks[ink] = (towards(wanted) / towards(solid)).clamp(0.0, most[ink]);
    }
    let room = ((MOST_INK - inks[3]) / inks[..3].iter().sum::<f32>()).min(1.0);
    [inks[0] * room, inks[1] * room, inks[2] * room, inks[3]]
}

/// Cyan, magenta, yellow and black, with 255 for solid.
pub(crate) fn inks(Colour(light): Colour) -> [u8; 4] {
    let places = light.map(|light| f32::from(light) * (STEPS - 1) as f32 / 255.0);
    let first = places.map(|place| (place as usize).min(STEPS - 2));
    let corner = |at: usize| {
        TABLE[(0..3).rev().fold(0, |index, n| index * STEPS + first[n] + (at >> n & 1))]
    };
    between(corner, array::from_fn(|n| places[n] - first[n] as f32))
        .map(|ink| (ink * 255.0).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_takes_too_much_ink_and_one_that_can_be_printed_comes_back() {
        let mut random = engine::Random::new("1", "inks");
        for _ in 0..2000 {
            let any = inks(Colour(array::from_fn(|_| random.below(256) as u8)));
            assert!(any.map(u32::from).iter().sum::<u32>() <= 612, "{any:?}");
            let light =
                printed([0.8, 0.8, 0.8, 0.0].map(|most| most * random.below(100) as f32 / 100.0));
            let again =
                printed(inks(Colour(light.map(|it| it as u8))).map(|ink| f32::from(ink) / 255.0));
            assert!(
                light.iter().zip(again).all(|(a, b)| (a - b).abs() < 12.0),
                "{light:?} {again:?}"
            );
        }
        assert_eq!(inks(Colour([255; 3])), [0; 4]);
    }
}
