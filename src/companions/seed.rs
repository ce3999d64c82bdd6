//! The companions' [`Seed`], as a Lisp integer and as a generated input.

use crate::companions::Seed;
use crate::harness::lisp::{FromLisp, IntoLisp, Result, Signal, Value};
use crate::random::Random;

impl FromLisp for Seed {
    fn from_lisp(value: &Value) -> Result<Self> {
        Self::new(value.to()?).map_err(Signal::error)
    }
}

impl IntoLisp for Seed {
    fn into_lisp(self) -> Result<Value> {
        self.get().into_lisp()
    }
}

pub fn any_seed(random: &mut Random) -> Seed {
    loop {
        if let Ok(seed) = Seed::new(random.below(1 << 31) as i64) {
            return seed;
        }
    }
}

/// A few seeds that are easier to follow by hand.
pub fn smaller_seeds(seed: Seed) -> impl Iterator<Item = Seed> {
    (1..seed.get().min(12)).flat_map(Seed::new)
}
