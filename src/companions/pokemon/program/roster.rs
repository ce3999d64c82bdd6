//! Finding the Pokémon that an argument names.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::companions::pokemon::{Pokemon, le_pokemon};
use crate::harness::text;

/// Creatures of Brazilian folklore, as data files.
const BUILT_IN: [(&str, &str); 4] = [
    ("boitata", include_str!("creatures/boitata.txt")),
    ("curupira", include_str!("creatures/curupira.txt")),
    ("iara", include_str!("creatures/iara.txt")),
    ("saci", include_str!("creatures/saci.txt")),
];

/// The Pokémon in a data file or, where there is no such file, the built-in one of that name.
pub fn load(path: &Path) -> Result<Pokemon> {
    let name = path.display().to_string();
    let plain = deunicode::deunicode(&name).to_lowercase();
    let text = match BUILT_IN.iter().find(|(known, _)| *known == plain) {
        Some(&(_, text)) if !path.is_file() => text.to_owned(),
        None if name != "-" && matches!(path.try_exists(), Ok(false)) => {
            let known = BUILT_IN.map(|(known, _)| known).join(", ");
            bail!("{name}: there is no such file, and the built-in creatures are {known}")
        }
        _ => text::read(path)?,
    };
    le_pokemon(&text).context(name)
}
