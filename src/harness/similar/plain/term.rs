//! A tree of labels.

use std::rc::Rc;

/// It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Term {
    label: Rc<str>,
    parts: Rc<[Term]>,
    /// The byte where it was written, unless a rule made it up.
    at: Option<usize>,
    size: usize,
    shape: u64,
}

impl Term {
    pub fn new(label: &str, parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Rc<[Self]> = parts.into_iter().collect();
        Self {
            size: 1 + parts.iter().map(Self::size).sum::<usize>(),
            shape: parts.iter().map(|it| it.shape).fold(digest(label), mix),
            label: label.into(),
            at: None,
            parts,
        }
    }

    /// One whose parts may be written in any order.
    pub fn unordered(label: &str, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = Vec::from_iter(parts);
        parts.sort_by_key(Self::order);
        Self::new(label, parts)
    }

    pub fn leaf(label: &str) -> Self {
        Self::new(label, [])
    }

    /// Any name that a student is free to choose.
    pub fn blank() -> Self {
        Self::leaf("_")
    }

    pub fn nil() -> Self {
        Self::leaf("nil")
    }

    pub fn truth(is_true: bool) -> Self {
        Self::leaf(if is_true { "t" } else { "nil" })
    }

    pub fn number(value: i64) -> Self {
        Self::leaf(&value.to_string())
    }

    pub fn written_at(mut self, byte: usize) -> Self {
        self.at.get_or_insert(byte);
        self
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    pub fn byte(&self) -> Option<usize> {
        self.at
    }

    pub fn is(&self, label: &str) -> bool {
        *self.label == *label
    }

    pub fn is_leaf(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn integer(&self) -> Option<i64> {
        self.label.parse().ok()
    }

    pub fn parts(&self) -> &[Self] {
        &self.parts
    }

    /// Its parts if it has this label, or else itself.
    pub fn spread(&self, label: &str) -> &[Self] {
        match self.is(label) && !self.is_leaf() {
            true => &self.parts,
            false => std::slice::from_ref(self),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Size comes first, since a small edit seldom changes which of two terms is the larger.
    pub fn order(&self) -> (usize, u64) {
        (self.size, self.shape)
    }

    /// Tells `visit` of each label in turn, and of the byte that it comes from.
    pub fn visit(&self, around: usize, visit: &mut impl FnMut(&str, usize)) {
        let at = self.at.unwrap_or(around);
        visit(&self.label, at);
        self.parts.iter().for_each(|part| part.visit(at, visit));
    }
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
    }
}

/// A hash of our own, because it decides orders, and so scores, which no upgrade may move.
pub fn digest(text: &str) -> u64 {
    text.bytes().map(u64::from).fold(1, mix)
}

pub fn mix(hash: u64, next: u64) -> u64 {
    let product = (hash.rotate_left(23) ^ next).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 32)
}
