//! Checks of the data file and of XML: POK-1, POK-10 and POK-11.

use super::Subject;
use super::creatures::{any_pokemon, expect_halves, literal, move_items, plainer, string};
use crate::companions::pokemon::assignment::bindings::figures;
use crate::companions::pokemon::{Pokemon, cria_bs};
use crate::harness::assignment::choices::{one_of, spaced};
use crate::harness::assignment::{Generator, Input};
use crate::random::Random;

const NAMES: [&str; 9] = [
    "Owl",
    "Mr. Toad",
    "Jack's Hat",
    "Rock & Roll",
    "<Odd>",
    "a > b && c",
    "&lt;",
    "7",
    "type",
];
/// What feedback shows of a string on its summary line.
const EXCERPT: usize = 56;

/// One Pokémon or two.
struct Team(Vec<Pokemon>);

impl Input for Team {
    fn smaller(&self) -> Vec<Self> {
        let Self(team) = self;
        let alone = team.iter().filter(|_| team.len() > 1);
        let mut smaller = Vec::from_iter(alone.map(|it| Self(vec![it.clone()])));
        for (index, member) in team.iter().enumerate() {
            let with = |plain| Self([&team[..index], &[plain], &team[index + 1..]].concat());
            smaller.extend(plainer(member).into_iter().map(with));
        }
        smaller
    }
}

fn any_member(random: &mut Random) -> Pokemon {
    let mut member = any_pokemon(random, 999);
    member.nome = one_of(random, &NAMES).to_owned();
    for ataque in &mut member.ataques {
        ataque.nome = one_of(random, &NAMES).to_owned();
    }
    if random.chance(0.1) {
        member.hp = 0;
    }
    member
}

fn check(
    name: &str,
    subject: Subject,
    says: &str,
    trials: usize,
    steps: fn(&[Pokemon]) -> Option<String>,
) -> Generator {
    Generator::new(
        format!("{}/{name}", subject.0),
        subject,
        says,
        trials,
        |random, number| Team((0..=number % 2).map(|_| any_member(random)).collect()),
        move |Team(team)| steps(team),
    )
}

pub fn data_files() -> Vec<Generator> {
    let says = "Each line of a data file goes to its place in the list.";
    vec![check(
        "any-file",
        ("le-pokemon", "POK-1"),
        says,
        40,
        |team| {
            let it = team.first()?;
            let [level, _, rest @ ..] = figures(it);
            let (name, rest) = (string(&it.nome), spaced(rest, |figure| figure.to_string()));
            let (count, moves) = (it.ataques.len(), spaced(&it.ataques, move_items));
            let text = format!("(lines {name} {level} {rest} {count} {moves})");
            Some(format!(
                "(setf p (le-pokemon {text})) {}",
                expect_halves("p")
            ))
        },
    )]
}

pub fn xml() -> Vec<Generator> {
    let reader = ("le-bs", "POK-11");
    vec![
        check(
            "any-state",
            ("cria-bs", "POK-10"),
            "Every element is in its place, with nothing between.",
            16,
            writing,
        ),
        check(
            "as-written",
            reader,
            "What cria-bs writes is read back.",
            16,
            |team| reading(team, "", ""),
        ),
        check(
            "white-space",
            reader,
            "White space between elements changes nothing.",
            6,
            |team| reading(team, "><", ">\n  <"),
        ),
        check(
            "one-type",
            reader,
            "A lone type means that the second is Blank.",
            6,
            |team| reading(team, "<type>16</type>", ""),
        ),
        check(
            "one-attacks",
            reader,
            "All the moves may be inside one attacks.",
            6,
            |team| reading(team, "</attacks><attacks>", ""),
        ),
    ]
}

/// Looks at the text a few elements at a time, so that feedback shows where it goes wrong.
fn writing(team: &[Pokemon]) -> Option<String> {
    let xml = cria_bs(team).ok()?;
    let mut steps = format!("(setf xml (cria-bs '({})))", spaced(team, literal));
    let mut start = 0;
    while let Some(window) = xml.get(start..=start + EXCERPT) {
        let end = start + window.rfind("><").map_or(EXCERPT, |joint| joint + 1);
        steps += &format!(" (expect (excerpt xml {start} {end}))");
        start = end;
    }
    Some(format!("{steps} (expect (excerpt xml {start}))"))
}

/// Reads a team's XML with `usual` replaced by `other`, unless it has nothing to replace.
fn reading(team: &[Pokemon], usual: &str, other: &str) -> Option<String> {
    let xml = cria_bs(team).ok().filter(|xml| xml.contains(usual))?;
    let each = spaced(0..team.len(), |n| {
        expect_halves(&format!("(nth {n} state)"))
    });
    let text = string(&xml.replace(usual, other));
    Some(format!(
        "(setf state (le-bs {text})) (expect (length state)) {each}"
    ))
}
