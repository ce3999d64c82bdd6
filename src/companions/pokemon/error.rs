//! What can be wrong with an argument or a text.

/// Bad input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value is no number, or is outside its range.
    #[error("{what} must be a whole number from {least} to {most}, not {found:?}")]
    #[non_exhaustive]
    BadNumber {
        /// What the value stands for.
        what: &'static str,
        /// The least that it may be.
        least: u32,
        /// The most that it may be.
        most: u32,
        /// The value, cut short.
        found: String,
    },
    /// A name could not be written in a data file or in XML.
    #[error("a name must not be blank, nor hold a control character")]
    BadName,
    /// The attacker has no move with this id.
    #[error("there is no move {0}")]
    NoSuchMove(usize),
    /// The move with this id is spent.
    #[error("move {0} has no PP left")]
    NoPp(usize),
    /// Struggle was chosen too soon.
    #[error("Struggle is legal only when no move has PP left")]
    EarlyStruggle,
    /// A text is not laid out as its clause says.
    #[error("{0}")]
    Malformed(String),
    /// A text has an error on a known line.
    #[error("line {line}: {cause}")]
    OnLine {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong there.
        cause: Box<Error>,
    },
}

impl Error {
    pub(super) fn on_line(self, line: usize) -> Self {
        let cause = Box::new(self);
        Self::OnLine { line, cause }
    }
}
