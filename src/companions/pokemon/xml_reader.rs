//! Pokémon from XML.

use std::collections::VecDeque;

use roxmltree::{Document, Node, ParsingOptions};

use super::creature::check_name;
use super::quantity::{
    ACCURACY, ATTACK, DEFENCE, FIGHTERS, HP, LEVEL, MOVE_ID, MOVES, POWER, PP, Quantity,
    SECOND_TYPE, SPECIAL, SPEED, TYPE,
};
use super::{Ataque, Error, Pokemon, Tipo};
use crate::harness::text::one_line;

/// Twice what the fullest state has. The parser recurses, so this also bounds its stack.
const MOST_NODES: u32 = 500;

/// Reads the state of a battle.
///
/// **POK-11** `(le-bs texto)` returns the list of the one or two Pokémon in a POK-10 text. It also
/// takes white space between elements, one `type` alone (the second is then Blank), and all the
/// moves in a single `attacks`. `health` and `power_points` are what is left, so either may be 0.
/// The text has no maximum HP, and `health` stands in for it. Anything else is an error.
///
/// ```
/// # use gabarito::companions::pokemon::*;
/// let mut wisp = le_pokemon("Wisp\n5\n20\n9\n9\n9\n9\n8\n16\n0")?;
/// wisp.hp = 7;
/// assert_eq!(le_bs(&cria_bs(&[wisp.clone()])?)?, [Pokemon { hp_max: 7, ..wisp }]);
/// assert!(le_bs("<battle_state/>").is_err());
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "le-bs")]
pub fn le_bs(texto: &str) -> Result<Vec<Pokemon>, Error> {
    let options = ParsingOptions {
        nodes_limit: MOST_NODES,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(texto.trim_start(), options).map_err(|error| {
        Error::Malformed(format!("bad XML: {}", one_line(&error.to_string(), 100)))
    })?;
    let mut state = Children::of(document.root())?.open("battle_state")?;
    let mut pokemons = Vec::new();
    while !state.are_done() {
        pokemons.push(pokemon(state.open("pokemon")?)?);
    }
    FIGHTERS.check_count(&pokemons)?;
    Ok(pokemons)
}

fn pokemon(mut children: Children) -> Result<Pokemon, Error> {
    let (nome, nivel) = (children.name()?, children.number("level", LEVEL)?);
    let mut attributes = children.open("attributes")?;
    let hp = attributes.number("health", HP)?;
    let mut pokemon = Pokemon {
        nome,
        nivel,
        hp,
        hp_max: hp,
        atk: attributes.number("attack", ATTACK)?,
        def: attributes.number("defense", DEFENCE)?,
        spd: attributes.number("speed", SPEED)?,
        spc: attributes.number("special", SPECIAL)?,
        tipo1: Tipo::new(children.number("type", TYPE)?)?,
        tipo2: None,
        ataques: Vec::new(),
    };
    attributes.close()?;
    if children.start_with("type") {
        pokemon.tipo2 = Tipo::second(children.number("type", SECOND_TYPE)?)?;
    }
    while !children.are_done() {
        let mut attacks = children.open("attacks")?;
        while !attacks.are_done() {
            pokemon
                .ataques
                .push(ataque(&mut attacks, &pokemon.ataques)?);
        }
    }
    Ok(pokemon)
}

fn ataque(children: &mut Children, earlier: &[Ataque]) -> Result<Ataque, Error> {
    let (id, due) = (
        children.number("id", MOVE_ID)?,
        MOVES.check_count(earlier)? + 1,
    );
    if id != due {
        return Err(malformed(
            children.parent,
            format!("move {due} has the id {id}"),
        ));
    }
    Ok(Ataque {
        nome: children.name()?,
        tipo: Tipo::new(children.number("type", TYPE)?)?,
        pwr: children.number("power", POWER)?,
        acu: children.number("accuracy", ACCURACY)?,
        pp: children.number("power_points", PP)?,
    })
}

/// The elements inside one that are yet to be read.
struct Children<'a> {
    parent: Node<'a, 'a>,
    left: VecDeque<Node<'a, 'a>>,
}

impl<'a> Children<'a> {
    fn of(parent: Node<'a, 'a>) -> Result<Self, Error> {
        if !text_in(parent).is_empty() {
            return Err(malformed(
                parent,
                format!("{} has text between its elements", tag(parent)),
            ));
        }
        let left = parent.children().filter(Node::is_element).collect();
        Ok(Self { parent, left })
    }

    fn are_done(&self) -> bool {
        self.left.is_empty()
    }

    fn start_with(&self, name: &str) -> bool {
        self.left
            .front()
            .is_some_and(|node| node.tag_name().name() == name)
    }

    fn take(&mut self, name: &str) -> Result<Node<'a, 'a>, Error> {
        match self.left.pop_front() {
            Some(node) if node.tag_name().name() == name => Ok(node),
            Some(node) => Err(malformed(
                node,
                format!("expected <{name}>, not {}", tag(node)),
            )),
            None => Err(malformed(
                self.parent,
                format!("{} lacks <{name}>", tag(self.parent)),
            )),
        }
    }

    fn open(&mut self, name: &str) -> Result<Self, Error> {
        Self::of(self.take(name)?)
    }

    fn close(self) -> Result<(), Error> {
        self.left
            .front()
            .map_or(Ok(()), |&extra| Err(misplaced(extra, self.parent)))
    }

    /// The text of an element that has no elements inside, and its line.
    fn leaf(&mut self, name: &str) -> Result<(String, usize), Error> {
        let node = self.take(name)?;
        match node.first_element_child() {
            Some(extra) => Err(misplaced(extra, node)),
            None => Ok((text_in(node), line_of(node))),
        }
    }

    fn name(&mut self) -> Result<String, Error> {
        let (text, line) = self.leaf("name")?;
        check_name(&text).map_err(|error| error.on_line(line))?;
        Ok(text)
    }

    fn number(&mut self, name: &str, quantity: Quantity) -> Result<u32, Error> {
        let (text, line) = self.leaf(name)?;
        quantity.parse(&text).map_err(|error| error.on_line(line))
    }
}

fn text_in(node: Node) -> String {
    let texts = node
        .children()
        .filter(Node::is_text)
        .filter_map(|it| it.text());
    String::from_iter(texts).trim().to_owned()
}

fn tag(node: Node) -> String {
    format!("<{}>", one_line(node.tag_name().name(), 30))
}

fn line_of(node: Node) -> usize {
    node.document().text_pos_at(node.range().start).row as usize
}

fn misplaced(node: Node, parent: Node) -> Error {
    malformed(
        node,
        format!("{} has no place in {}", tag(node), tag(parent)),
    )
}

fn malformed(node: Node, cause: String) -> Error {
    Error::Malformed(cause).on_line(line_of(node))
}
