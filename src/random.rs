//! Seeded randomness that stays the same from one release to the next.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A source of random choices, all of them fixed by its seed.
///
/// A seed gives the same choices on every machine and in every release, since they are derived
/// here from the raw ChaCha stream.
///
/// ```
/// # use gabarito::tetris::*;
/// let (mut one, mut other) = (Random::new(7), Random::new(7));
/// assert_eq!(one.below(1000), other.below(1000));
/// ```
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// Starts the choices that `seed` stands for.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws a number from `0..n`, or 0 when `n` is 0.
    pub fn below(&mut self, n: usize) -> usize {
        // Scales a 64-bit fraction by `n`. The bias, `n` in 2^64, is too small to observe.
        ((u128::from(self.0.next_u64()) * n as u128) >> u64::BITS) as usize
    }

    /// Is true with probability `p`: never from 0 down, always from 1 up.
    pub fn chance(&mut self, p: f64) -> bool {
        let numerator = self.0.next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS);
        (numerator as f64) < p * (1_u64 << f64::MANTISSA_DIGITS) as f64
    }

    /// Draws one of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}
