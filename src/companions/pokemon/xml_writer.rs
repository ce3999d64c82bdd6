//! Pokémon as XML.

use std::fmt::Display;

use super::quantity::FIGHTERS;
use super::{Ataque, Error, Pokemon, Tipo};

const DECLARATION: &str = r#"<?xml version="1.0" encoding="utf-8"?>"#;

/// Writes the state of a battle.
///
/// **POK-10** `(cria-bs pokemons)` takes one Pokémon or two. It returns
/// `<?xml version="1.0" encoding="utf-8"?>` and a `battle_state` that holds a `pokemon` for each.
/// Inside that come `name`, `level`, `attributes` (with `health`, the current HP, then `attack`,
/// `defense`, `speed` and `special`), `type` twice, and an `attacks` for each move (with `id`,
/// `name`, `type`, `power`, `accuracy` and `power_points`). Note that power is before accuracy
/// here. No white space is added, and `&`, `<` and `>` become `&amp;`, `&lt;` and `&gt;`.
///
/// ```
/// # use gabarito::companions::pokemon::*;
/// let duo = le_pokemon("Rock & Roll\n5\n20\n9\n9\n9\n9\n5\n16\n0")?;
/// let xml = cria_bs(&[duo])?;
/// assert!(xml.contains("<pokemon><name>Rock &amp; Roll</name><level>5</level>"));
/// assert!(xml.ends_with("<type>5</type><type>16</type></pokemon></battle_state>"));
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "cria-bs")]
pub fn cria_bs(pokemons: &[Pokemon]) -> Result<String, Error> {
    FIGHTERS.check_count(pokemons)?;
    pokemons.iter().try_for_each(Pokemon::check)?;
    let state = element(
        "battle_state",
        String::from_iter(pokemons.iter().map(pokemon)),
    );
    Ok(format!("{DECLARATION}{state}"))
}

fn pokemon(pokemon: &Pokemon) -> String {
    let attributes = [
        element("health", pokemon.hp),
        element("attack", pokemon.atk),
        element("defense", pokemon.def),
        element("speed", pokemon.spd),
        element("special", pokemon.spc),
    ];
    let children = [
        name(&pokemon.nome),
        element("level", pokemon.nivel),
        element("attributes", attributes.concat()),
        element("type", Tipo::number(pokemon.tipo1)),
        element("type", Tipo::number(pokemon.tipo2)),
        pokemon.moves().map(attacks).collect(),
    ];
    element("pokemon", children.concat())
}

fn attacks((id, ataque): (usize, &Ataque)) -> String {
    let children = [
        element("id", id),
        name(&ataque.nome),
        element("type", Tipo::number(ataque.tipo)),
        element("power", ataque.pwr),
        element("accuracy", ataque.acu),
        element("power_points", ataque.pp),
    ];
    element("attacks", children.concat())
}

fn name(text: &str) -> String {
    element(
        "name",
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;"),
    )
}

fn element(tag: &str, content: impl Display) -> String {
    format!("<{tag}>{content}</{tag}>")
}
