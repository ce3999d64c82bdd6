//! What belongs to the Tetris course and is no reference: its two assignments as the harness sees
//! them, game files, the study, and their reports.

pub mod especial;
pub mod games;
pub mod report;
pub mod season;
pub mod study;
pub mod tetris;
