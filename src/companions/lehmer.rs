//! The random numbers that three of the assignments prescribe.

const MULTIPLIER: u64 = 48_271;
const MODULUS: u64 = 2_147_483_647;

/// The state of the generator of BPG-3, PUZ-3 and POK-8: a number from 1 to 2,147,483,646.
///
/// ```
/// use gabarito::companions::Seed;
///
/// let mut seed = Seed::new(1)?;
/// assert_eq!([seed.draw(100), seed.draw(100), seed.draw(100)], [71, 94, 86]);
/// assert!(Seed::new(0).is_err());
/// # Ok::<(), gabarito::companions::BadSeed>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u64);

/// A number that cannot be a [`Seed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a number from 1 to {}, not {}", MODULUS - 1, .0)]
pub struct BadSeed(i64);

impl Seed {
    /// The seed with this number.
    pub fn new(number: i64) -> Result<Self, BadSeed> {
        match u64::try_from(number) {
            Ok(state @ 1..MODULUS) => Ok(Self(state)),
            _ => Err(BadSeed(number)),
        }
    }

    /// Its number.
    pub fn get(self) -> i64 {
        self.0 as i64
    }

    /// Moves on to the next seed, and returns that modulo `n`, or 0 when `n` is 0.
    pub fn draw(&mut self, n: usize) -> usize {
        self.0 = self.0 * MULTIPLIER % MODULUS;
        (self.0 as usize).checked_rem(n).unwrap_or(0)
    }
}
