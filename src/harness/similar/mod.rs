//! Finding the submissions that are alike. `docs/similar.md` states the rules.
//!
//! [`gather`] makes a [`work`] of each submission: its definitions in [`plain`] form, their
//! [`details`], and its [`phrases`]. The [`index`] knows how rare each piece is, and which pairs
//! deserve a close look. [`matching`] takes that look, [`chance`] discounts the details,
//! [`ranking`] orders the pairs, and [`listing`] and [`page`] show them.

mod chance;
mod details;
mod families;
pub mod gather;
mod groups;
mod index;
pub mod listing;
mod matching;
pub mod page;
mod phrases;
mod plain;
mod plot;
mod quote;
mod ranking;
mod work;

pub use ranking::Ranking;
pub use work::{Given, Work};
