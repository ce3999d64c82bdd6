//! Pokémon battle: two creatures trade blows under simplified first-generation rules.
//!
//! | File | Clauses | What it defines |
//! |---|---|---|
//! | `creature.rs` | | A [`Pokemon`] and its moves ([`Ataque`]) |
//! | `data_file.rs` | POK-1 | Reading a Pokémon from its file |
//! | `types.rs` | POK-2, 3 | The types ([`Tipo`]), and what each does to the others |
//! | `attack.rs` | POK-4 to 6 | Damage, one attack, and Struggle |
//! | `battle.rs` | POK-7, 8 | A whole battle |
//! | `computer.rs` | POK-9 | The computer's choice of move |
//! | `xml_writer.rs`, `xml_reader.rs` | POK-10, 11 | The messages of a battle over HTTP |
//!
//! POK-12 and POK-13 are about the network and the keyboard, and belong to
//! `gabarito play pokemon`. Every function here answers bad input with an [`Error`].
//!
//! ```
//! use gabarito::companions::{Seed, pokemon::*};
//!
//! let fish = le_pokemon("Fish\n50\n90\n60\n60\n70\n80\n10\n16\n1\nSplash\n10\n100\n90\n5")?;
//! let coal = le_pokemon("Coal\n50\n90\n60\n60\n50\n80\n9\n5\n0")?;
//! let ending = batalha(&fish, &coal, Seed::new(1)?)?;
//!
//! assert_eq!((ending.winner, ending.attacks), (Some(Side::First), 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod assignment;
pub(crate) mod program;

mod attack;
mod battle;
mod computer;
mod creature;
mod data_file;
mod error;
mod quantity;
mod types;
mod xml_reader;
mod xml_writer;

pub use attack::*;
pub use battle::*;
pub use computer::*;
pub use creature::*;
pub use data_file::*;
pub use error::*;
pub use types::*;
pub use xml_reader::*;
pub use xml_writer::*;

#[cfg(test)]
mod tests;
