//! Tests of the reference, kept apart so that it reads undisturbed.

mod edges;
mod properties;
mod statement;
