//! The network that says what a cell holds. `training/train.py` writes its weights.

use std::sync::LazyLock;

use crate::tiles::TILE;

/// The side of the kernel, the stride and the channels of each layer.
const LAYERS: [(usize, usize, usize); 8] = [
    (3, 1, 16),
    (3, 2, 32),
    (3, 2, 48),
    (3, 1, 48),
    (3, 2, 64),
    (3, 1, 64),
    (4, 1, 128),
    (1, 1, 18),
];

/// Letters and blots are some 50 times rarer in puzzles than in the training.
const RARITY: f32 = 4.0;

static NETWORK: LazyLock<[Layer; 8]> = LazyLock::new(|| {
    let (mut stored, mut inputs) = (&include_bytes!("network.bin")[..], 1);
    LAYERS.map(|(kernel, stride, outputs)| {
        let mut take = |count: usize| stored.split_off(..count).expect("the weights are whole");
        let mut floats = || -> Vec<f32> {
            take(4 * outputs).as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
        };
        let (scales, biases) = (floats(), floats());
        let weights = take(kernel * kernel * inputs * outputs).iter().zip(scales.iter().cycle());
        let weights = weights.map(|(&byte, scale)| f32::from(byte as i8) * scale).collect();
        Layer { kernel, stride, inputs: std::mem::replace(&mut inputs, outputs), biases, weights }
    })
});

/// What a cell seems to hold. All odds are logarithms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    /// The chances of a blank and of each digit.
    pub digits: [f32; 10],
    /// The chance of something else, such as a letter or a blot.
    pub other: f32,
    /// Whether it looks most like that, however rare that is in a puzzle.
    pub is_strange: bool,
    /// The chances that it takes so many clockwise turns to be upright.
    pub turns: [f32; 4],
    /// The odds that its digit is written by hand.
    pub hand: f32,
    /// The odds of pencil marks.
    pub marks: f32,
    /// The odds of a cage, a line or a sign of another rule.
    pub rules: f32,
}

impl Seen {
    pub fn in_tile(tile: &[f32; TILE * TILE]) -> Seen {
        let mut said = said(tile, Layer::apply);
        let is_strange = chances::<11>(&said[..11])[10] > 0.5;
        said[10] -= RARITY;
        let [digits @ .., other] = chances::<11>(&said[..11]);
        Seen {
            digits,
            other,
            is_strange,
            turns: chances(&said[11..15]),
            hand: said[15],
            marks: said[16],
            rules: said[17],
        }
    }

    /// The likeliest digit, or 0 for a blank.
    pub fn digit(&self) -> u8 {
        (0..10).max_by(|&a, &b| self.digits[a].total_cmp(&self.digits[b])).unwrap_or(0) as u8
    }

    pub fn has_digit(&self) -> bool {
        self.digits[0] + self.other < 0.5
    }

    /// Whether something stands where a digit may be.
    pub fn is_hidden(&self) -> bool {
        self.other > 0.5
    }
}

fn chances<const N: usize>(odds: &[f32]) -> [f32; N] {
    let highest = odds.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|at| (odds[at] - highest).exp());
    weights.map(|weight| weight / weights.iter().sum::<f32>())
}

fn said(tile: &[f32], apply: fn(&Layer, &[f32]) -> Vec<f32>) -> Vec<f32> {
    let [hidden @ .., last] = &*NETWORK;
    let rectified = |values: Vec<f32>| values.into_iter().map(|value| value.max(0.0)).collect();
    apply(
        last,
        &hidden.iter().fold(tile.to_vec(), |values, layer| rectified(apply(layer, &values))),
    )
}

/// A convolution of a square. Values go by row, column and channel, and weights then by output.
struct Layer {
    kernel: usize,
    stride: usize,
    inputs: usize,
    biases: Vec<f32>,
    weights: Vec<f32>,
}

impl Layer {
    /// The side of the square that `values` are, the zeros around it, and the side of the result.
    fn sides(&self, values: &[f32]) -> (usize, usize, usize) {
        let (side, padding) = ((values.len() / self.inputs).isqrt(), usize::from(self.kernel == 3));
        (side, padding, (side + 2 * padding - self.kernel) / self.stride + 1)
    }

    fn apply(&self, values: &[f32]) -> Vec<f32> {
        match self.biases.len() {
            16 => self.apply_with::<16>(values),
            18 => self.apply_with::<18>(values),
            32 => self.apply_with::<32>(values),
            48 => self.apply_with::<48>(values),
            64 => self.apply_with::<64>(values),
            _ => self.apply_with::<128>(values),
        }
    }

    /// With their number known, the sums stay in vector registers. Most values are 0, and are skipped.
    fn apply_with<const OUTPUTS: usize>(&self, values: &[f32]) -> Vec<f32> {
        let (side, padding, new_side) = self.sides(values);
        let (mut live, mut starts, mut count) = (vec![(0, 0.0); values.len() + 1], vec![0], 0);
        for pixel in values.chunks(self.inputs) {
            for (channel, &value) in pixel.iter().enumerate() {
                live[count] = (channel, value);
                count += usize::from(value != 0.0);
            }
            starts.push(count);
        }
        let weights = self.weights.as_chunks::<OUTPUTS>().0;
        let mut results = Vec::with_capacity(new_side * new_side * OUTPUTS);
        for (y, x) in square(new_side) {
            let mut sums: [f32; OUTPUTS] = std::array::from_fn(|output| self.biases[output]);
            for ((down, across), weights) in square(self.kernel).zip(weights.chunks(self.inputs)) {
                let row = (y * self.stride + down).wrapping_sub(padding);
                let column = (x * self.stride + across).wrapping_sub(padding);
                if row < side && column < side {
                    let pixel = row * side + column;
                    for &(channel, value) in &live[starts[pixel]..starts[pixel + 1]] {
                        sums.iter_mut()
                            .zip(&weights[channel])
                            .for_each(|(sum, weight)| *sum += value * weight);
                    }
                }
            }
            results.extend(sums);
        }
        results
    }
}

fn square(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).flat_map(move |y| (0..side).map(move |x| (y, x)))
}

#[cfg(test)]
mod tests {
    use engine::Random;

    use super::*;

    fn plainly(layer: &Layer, values: &[f32]) -> Vec<f32> {
        let (side, padding, new_side) = layer.sides(values);
        let outputs = layer.biases.len();
        let mut results = Vec::new();
        for (y, x) in square(new_side) {
            for output in 0..outputs {
                let mut sum = layer.biases[output];
                for (tap, (down, across)) in square(layer.kernel).enumerate() {
                    let [row, column] = [y * layer.stride + down, x * layer.stride + across];
                    if [row, column].iter().all(|at| (padding..side + padding).contains(at)) {
                        let pixel = (row - padding) * side + column - padding;
                        for input in 0..layer.inputs {
                            let weight =
                                layer.weights[(tap * layer.inputs + input) * outputs + output];
                            sum += values[pixel * layer.inputs + input] * weight;
                        }
                    }
                }
                results.push(sum);
            }
        }
        results
    }

    #[test]
    fn skipping_zeros_changes_nothing() {
        let mut random = Random::new("1", "network");
        for _ in 0..20 {
            let tile: Vec<f32> = (0..TILE * TILE).map(|_| random.below(5) as f32 / 4.0).collect();
            assert_eq!(said(&tile, Layer::apply), said(&tile, plainly));
        }
    }
}
