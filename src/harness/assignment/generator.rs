//! Generated checks: aimed random inputs, each of which becomes a small case.

use std::sync::Arc;

use super::{Delivery, Picture};
use crate::random::Random;

/// How often a generator may miss before its check is given up on.
const MOST_MISSES_A_TRIAL: usize = 200;

/// What a generated check draws.
pub trait Input: Send + Sync + Sized + 'static {
    /// Simpler inputs, the boldest cuts first.
    fn smaller(&self) -> Vec<Self>;

    /// The input, drawn for a student.
    fn scene(&self) -> Vec<Picture> {
        Vec::new()
    }
}

/// One input together with the check that it is for.
pub trait Trial: Send + Sync {
    /// The steps of a case. In `(expect FORM)` the reference supplies the value.
    fn steps(&self) -> &str;
    /// Simpler trials that are still valid.
    fn smaller(&self) -> Vec<Box<dyn Trial>>;
    fn scene(&self) -> Vec<Picture>;
}

/// Writes the steps for an input, or declines one that is off the subject or left open.
type Writer<T> = Arc<dyn Fn(&T) -> Option<String> + Send + Sync>;
type Draw = Box<dyn Fn(&mut Random, usize) -> Option<Box<dyn Trial>> + Send + Sync>;

/// A check of one part on many inputs. It counts as one case.
pub struct Generator {
    pub id: String,
    pub part: String,
    pub clause: String,
    pub says: String,
    /// When the part's own delivery did not ask for this yet.
    pub delivery: Option<Delivery>,
    /// A wrong value shows that the part is at fault, whatever else the check calls.
    pub is_conclusive: bool,
    trials: usize,
    draw: Draw,
}

impl Generator {
    /// `draw` also gets the trial's number, so that it can go through its families in turn.
    pub fn new<T: Input>(
        id: impl Into<String>,
        (part, clause): (&str, &str),
        says: impl Into<String>,
        trials: usize,
        draw: impl Fn(&mut Random, usize) -> T + Send + Sync + 'static,
        write: impl Fn(&T) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        let write: Writer<T> = Arc::new(write);
        let draw =
            Box::new(move |random: &mut Random, number| Written::of(draw(random, number), &write));
        Self {
            id: id.into(),
            part: part.to_owned(),
            clause: clause.to_owned(),
            says: says.into(),
            delivery: None,
            is_conclusive: false,
            trials,
            draw,
        }
    }

    /// How many trials it tries to draw.
    pub fn count(&self, effort: f64) -> usize {
        (self.trials as f64 * effort).ceil() as usize
    }

    /// The trials for a seed. They depend on the check's id, and on no other check.
    pub fn trials(&self, seed: u64, effort: f64) -> Vec<Box<dyn Trial>> {
        let mut random = random_for(&self.id, seed);
        let trial =
            |number| (0..MOST_MISSES_A_TRIAL).find_map(|_| (self.draw)(&mut random, number));
        (0..self.count(effort)).filter_map(trial).collect()
    }
}

/// The choices of the check with this id, which are apart from every other's.
pub fn random_for(id: &str, seed: u64) -> Random {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    Random::new(id.bytes().fold(seed, mix))
}

struct Written<T> {
    input: T,
    steps: String,
    write: Writer<T>,
}

impl<T: Input> Written<T> {
    fn of(input: T, write: &Writer<T>) -> Option<Box<dyn Trial>> {
        let steps = write(&input)?;
        Some(Box::new(Self {
            input,
            steps,
            write: Arc::clone(write),
        }))
    }
}

impl<T: Input> Trial for Written<T> {
    fn steps(&self) -> &str {
        &self.steps
    }

    fn smaller(&self) -> Vec<Box<dyn Trial>> {
        self.input
            .smaller()
            .into_iter()
            .filter_map(|input| Self::of(input, &self.write))
            .collect()
    }

    fn scene(&self) -> Vec<Picture> {
        self.input.scene()
    }
}

/// `items` without its halves, then its quarters, and so on down to each single item.
pub fn without_each<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let sizes = std::iter::successors(Some(items.len()), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    let cuts = sizes.filter(|&size| size > 0).flat_map(|size| {
        (0..items.len())
            .step_by(size)
            .map(move |start| (start, items.len().min(start + size)))
    });
    cuts.map(|(start, end)| [&items[..start], &items[end..]].concat())
        .collect()
}
