//! Pokemon.
