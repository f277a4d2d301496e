//! Random draws that never change. Every released seed depends on each line of this file.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// A source of draws, keyed by a seed and a purpose.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The key is the SHA-256 of "ninefold", the seed and the purpose, each after its length.
    pub fn new(seed: &str, purpose: &str) -> Random {
        let mut hash = Sha256::new();
        for text in ["ninefold", seed, purpose] {
            hash.update((text.len() as u64).to_le_bytes());
            hash.update(text);
        }
        Random(ChaCha8Rng::from_seed(hash.finalize().into()))
    }

    /// Draws of their own for each `(stream, part)`. A part is 2^20 words long.
    pub fn branch(&self, stream: u64, part: u64) -> Random {
        let mut words = ChaCha8Rng::from_seed(self.0.get_seed());
        words.set_stream(stream);
        words.set_word_pos(u128::from(part) << 20);
        Random(words)
    }

    /// Draws of their own for another thread, keyed by the next of these.
    pub fn fork(&mut self) -> Random {
        Random(ChaCha8Rng::from_rng(&mut self.0))
    }

    /// A number from 0 to `bound - 1`, all equally likely (Lemire's multiply and reject).
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// One of the items.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The items in a random order.
    pub fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        self.shuffle(&mut items);
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_and_purpose_cannot_be_confused() {
        let first = |seed, purpose| Random::new(seed, purpose).below(1 << 30);
        assert_ne!(first("ab", "c"), first("a", "bc"));
    }

    #[test]
    fn every_order_is_equally_likely() {
        let mut random = Random::new("orders", "test");
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..24_000 {
            *counts.entry(random.shuffled([0, 1, 2, 3])).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (860..1140).contains(count)), "{counts:?}");
    }
}
