//! Puzzle.
