//! Draws forms from `grammar.txt`, which explains its own notation.

use std::collections::HashMap;
use std::sync::LazyLock;

use gabarito::tetris::Random;
use regex_lite::Regex;

/// How deep kinds may nest before each becomes its first choice.
const DEPTH: usize = 6;

/// How often a form is given a fault.
const FAULTY: f64 = 0.25;

pub struct Grammar<'a> {
    kinds: HashMap<&'a str, Vec<&'a str>>,
    rules: Vec<(&'a str, Rule<'a>)>,
}

#[derive(Clone, Copy)]
enum Rule<'a> {
    Call { arguments: &'a str },
    Form { text: &'a str },
}

impl<'a> Grammar<'a> {
    /// Reads a grammar whose continuation lines have been joined.
    pub fn new(text: &'a str) -> Self {
        let (mut kinds, mut rules) = (HashMap::new(), Vec::new());
        for line in text.lines() {
            if line.is_empty() || line.starts_with(';') {
                continue;
            }
            let (names, rule) = match (line.split_once(' '), line.split_once(" ! ")) {
                (Some((kind, rest)), _) if rest.starts_with("= ") => {
                    kinds.insert(kind, rest[1..].split(" ;").map(str::trim).collect());
                    continue;
                }
                (_, Some((names, text))) => (names, Rule::Form { text }),
                _ => {
                    let (names, arguments) = line.split_once(" :").expect(line);
                    (names, Rule::Call { arguments })
                }
            };
            rules.extend(names.split_whitespace().map(|name| (name, rule)));
        }
        Self { kinds, rules }
    }

    /// `rounds` forms for each operator of each rule.
    pub fn forms(&self, rounds: usize, random: &mut Random) -> Vec<String> {
        let rules = self.rules.iter().cycle().take(rounds * self.rules.len());
        rules
            .enumerate()
            .map(|(index, &(name, rule))| {
                let form = match rule {
                    Rule::Call { arguments } => {
                        let arguments = with_fault(arguments, "<any>", random);
                        format!("(call '{name} {arguments})")
                    }
                    Rule::Form { text } => {
                        let text = with_fault(text, "<junk>", random).replace('@', name);
                        format!("(let ((x 1) (y 2) (z 3)) {text})")
                    }
                };
                self.expand(&form, DEPTH, random)
                    .replace('$', &format!("name-{index}"))
            })
            .collect()
    }

    fn expand(&self, text: &str, depth: usize, random: &mut Random) -> String {
        let mut pieces = text.split('<');
        let mut expanded = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let found = piece
                .split_once('>')
                .and_then(|(kind, rest)| Some((self.kinds.get(kind)?, rest)));
            expanded += &match found {
                Some((choices, rest)) => {
                    let choice = random.below(if depth == 0 { 1 } else { choices.len() });
                    self.expand(choices[choice], depth.saturating_sub(1), random) + rest
                }
                None => format!("<{piece}"),
            };
        }
        expanded
    }
}

/// Now and then replaces one `<kind>` with `wrong`, drops it, or puts `wrong` after it.
fn with_fault(text: &str, wrong: &str, random: &mut Random) -> String {
    static KINDS: LazyLock<Regex> = LazyLock::new(|| Regex::new(" (<[a-z-]+>)+").unwrap());
    let places: Vec<_> = KINDS.find_iter(text).collect();
    let Some(place) = random.pick(&places).filter(|_| random.chance(FAULTY)) else {
        return text.into();
    };
    let fault = match random.below(5) {
        0 => String::new(),
        1 => format!("{} {wrong}", place.as_str()),
        _ => format!(" {wrong}"),
    };
    [&text[..place.start()], &fault, &text[place.end()..]].concat()
}
