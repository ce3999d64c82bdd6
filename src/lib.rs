//! The answer key.
