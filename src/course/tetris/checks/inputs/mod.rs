//! What the checks draw. Each input can be aimed, made smaller, and written as Lisp.

pub mod aims;
pub mod board;
pub mod history;
pub mod landing;
pub mod play;
pub mod state;
pub mod tree;

pub use crate::harness::assignment::choices::{between, in_turn, one_of, spaced};
use crate::harness::assignment::{Input, Picture};

/// Two values to compare.
#[derive(Clone)]
pub struct Pair<T>(pub T, pub T);

impl<T: Input + Clone> Input for Pair<T> {
    /// Values that are much alike have much the same cuts, so each is first made on both.
    fn smaller(&self) -> Vec<Self> {
        let (firsts, seconds) = (self.0.smaller(), self.1.smaller());
        let both = firsts.iter().zip(&seconds);
        let mut pairs: Vec<_> = both.map(|(a, b)| Self(a.clone(), b.clone())).collect();
        pairs.extend(firsts.into_iter().map(|a| Self(a, self.1.clone())));
        pairs.extend(seconds.into_iter().map(|b| Self(self.0.clone(), b)));
        pairs
    }

    fn scene(&self) -> Vec<Picture> {
        let titled = |title: &'static str, value: &T| {
            let pictures = value.scene().into_iter();
            pictures.map(move |picture| Picture::new(title, picture.rows))
        };
        titled("first", &self.0)
            .chain(titled("second", &self.1))
            .collect()
    }
}
