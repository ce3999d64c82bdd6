//! The answer key.

mod lisp;
