//! The outline of a Lisp file: its top-level forms, and what each defines and mentions.
//!
//! Any text has an outline. Where parentheses do not balance, the damage is confined to
//! one definition, so that the others still load.

use std::fmt;
use std::ops::Range;

use super::tokens::{Token, tokens};
use crate::harness::lisp::Position;

/// Past this many unreadable forms a file is not Lisp, and the rest is not looked at.
const MOST_FLAWS: usize = 40;

/// A place in one of a submission's files.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub position: Position,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.position)
    }
}

/// One top-level form.
#[derive(Clone, Debug)]
pub struct TopLevel {
    pub place: Place,
    pub text: String,
    tokens: Vec<Token>,
}

/// A stretch of a file that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub place: Place,
    pub cause: String,
    /// The definition that is lost with it, in lower case.
    pub definition: Option<String>,
}

/// What a form defines, in lower case.
#[derive(Clone, Debug, PartialEq)]
pub enum Definition {
    Function(String),
    Variable(String),
    Structure(String),
}

impl Definition {
    pub fn name(&self) -> &str {
        let (Self::Function(name) | Self::Variable(name) | Self::Structure(name)) = self;
        name
    }
}

impl TopLevel {
    /// The operator of the form, in upper case.
    pub fn head(&self) -> Option<&str> {
        match self.tokens.as_slice() {
            [Token::Open, Token::Atom(head), ..] => Some(head),
            _ => None,
        }
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// Every symbol in the form, in lower case.
    pub fn mentions(&self) -> impl Iterator<Item = String> {
        self.tokens.iter().filter_map(|token| match token {
            Token::Atom(name) => Some(name.to_lowercase()),
            _ => None,
        })
    }

    /// Every string in the form.
    pub fn strings(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|token| match token {
            Token::Text(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// What the form defines, at any depth.
    pub fn definitions(&self) -> impl Iterator<Item = Definition> {
        (0..self.tokens.len()).filter_map(|start| definition_at(&self.tokens[start..]))
    }
}

fn definition_at(tokens: &[Token]) -> Option<Definition> {
    use Token::{Atom, Open, Prefix};
    let (definer, name) = match tokens {
        [Open, Atom(definer), Atom(name), ..] => (definer.as_str(), name),
        [Open, Atom(definer), Open, Atom(name), ..] if definer == "DEFSTRUCT" => {
            ("DEFSTRUCT", name)
        }
        [Atom(setf), Open, Atom(place), Prefix, Atom(name), ..]
            if setf == "SETF" && (place == "SYMBOL-FUNCTION" || place == "FDEFINITION") =>
        {
            ("DEFUN", name)
        }
        _ => return None,
    };
    let kind = match definer {
        "DEFUN" | "DEFMACRO" | "DEFGENERIC" | "DEFMETHOD" => Definition::Function,
        ":CONSTRUCTOR" | ":COPIER" | ":PREDICATE" if name != "NIL" => Definition::Function,
        "DEFVAR" | "DEFPARAMETER" | "DEFCONSTANT" => Definition::Variable,
        "DEFSTRUCT" => Definition::Structure,
        _ => return None,
    };
    Some(kind(name.to_lowercase()))
}

/// The forms of one file, or of several joined.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub forms: Vec<TopLevel>,
    pub flaws: Vec<Flaw>,
}

impl Outline {
    pub fn of(file: &str, text: &str) -> Self {
        let mut outline = Self::default();
        let mut places = Places {
            file,
            text,
            byte: 0,
            position: Position { line: 1, column: 1 },
        };
        let mut at = 0;
        while outline.flaws.len() < MOST_FLAWS
            && let Some((span, tokens, damage)) = next_form(text, at)
        {
            let place = places.at(span.start);
            let Some(damage) = damage else {
                at = span.end;
                outline.forms.push(TopLevel {
                    place,
                    text: text[span].to_owned(),
                    tokens,
                });
                continue;
            };
            let (cause, resume) = match damage {
                Damage::StrayClose => ("this ) closes nothing".to_owned(), span.end),
                Damage::Unclosed(what) => (
                    format!("{what} is never closed"),
                    next_definition(text, span.start),
                ),
            };
            let definition = definition_at(&tokens).map(|found| found.name().to_owned());
            outline.flaws.push(Flaw {
                place,
                cause,
                definition,
            });
            at = resume;
        }
        outline
    }

    pub fn definitions(&self) -> impl Iterator<Item = Definition> {
        self.forms.iter().flat_map(TopLevel::definitions)
    }
}

enum Damage {
    StrayClose,
    Unclosed(String),
}

fn next_form(text: &str, from: usize) -> Option<(Range<usize>, Vec<Token>, Option<Damage>)> {
    let (mut form, mut start) = (Vec::new(), None);
    let (mut depth, mut data_wanted) = (0_usize, 1_usize);
    for (token, span) in tokens(text, from) {
        let span = *start.get_or_insert(span.start)..span.end;
        match token {
            Token::Unfinished(what) => {
                return Some((
                    span,
                    form,
                    Some(Damage::Unclosed(format!("a {what} in this form"))),
                ));
            }
            Token::Close if depth == 0 => return Some((span, form, Some(Damage::StrayClose))),
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Conditional if depth == 0 => data_wanted += 1,
            _ => {}
        }
        if depth == 0 && matches!(token, Token::Close | Token::Atom(_) | Token::Text(_)) {
            data_wanted -= 1;
        }
        form.push(token);
        if data_wanted == 0 {
            return Some((span, form, None));
        }
    }
    Some((
        start?..text.len(),
        form,
        Some(Damage::Unclosed("this form".to_owned())),
    ))
}

/// Where the next line that opens a definition starts: the least indented ones are the
/// top level, whatever the parentheses say.
fn next_definition(text: &str, broken: usize) -> usize {
    let indentation = broken - text[..broken].rfind('\n').map_or(0, |newline| newline + 1);
    let opens_definition = |line: &str| {
        let code = line.trim_start_matches([' ', '\t']);
        line.len() - code.len() <= indentation
            && code
                .get(..4)
                .is_some_and(|start| start.eq_ignore_ascii_case("(def"))
    };
    text[broken..]
        .match_indices('\n')
        .map(|(offset, _)| broken + offset + 1)
        .find(|&start| opens_definition(&text[start..]))
        .unwrap_or(text.len())
}

/// Turns rising byte offsets into places, in one pass over the text.
struct Places<'a> {
    file: &'a str,
    text: &'a str,
    byte: usize,
    position: Position,
}

impl Places<'_> {
    fn at(&mut self, byte: usize) -> Place {
        for character in self.text[self.byte..byte].chars() {
            self.position = match character {
                '\n' => Position {
                    line: self.position.line + 1,
                    column: 1,
                },
                _ => Position {
                    column: self.position.column + 1,
                    ..self.position
                },
            };
        }
        self.byte = byte;
        Place {
            file: self.file.to_owned(),
            position: self.position,
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use proptest::prelude::*;

    use super::*;

    fn defined(outline: &Outline) -> Vec<String> {
        outline
            .definitions()
            .map(|definition| definition.name().to_owned())
            .collect()
    }

    #[test]
    fn parentheses_in_strings_characters_and_comments_do_not_count() {
        let text = "(defun a () \"(\\\"\" #\\( #\\; |)|) ; (\n#| ( #| ) |# |# #+clisp (defun b ()) '#2A((1))";
        let outline = Outline::of("f", text);
        assert_eq!(outline.flaws, []);
        assert_eq!(outline.forms.len(), 3);
        assert_eq!(defined(&outline), ["a", "b"]);
    }

    #[test]
    fn a_missing_parenthesis_costs_one_definition() {
        let outline = Outline::of(
            "f",
            "(defun a () 1)\n(defun b ()\n  (+ 1 2)\n(defun c () 3)\n",
        );
        assert_eq!(defined(&outline), ["a", "c"]);
        assert_eq!(outline.flaws[0].place.to_string(), "f:2:1");
        assert_eq!(outline.flaws[0].definition.as_deref(), Some("b"));
    }

    #[test]
    fn an_extra_parenthesis_costs_nothing() {
        let outline = Outline::of("f", "(defun a () 1))\n(defstruct (b (:copier c)))");
        assert_eq!(defined(&outline), ["a", "b", "c"]);
        assert_eq!(outline.flaws[0].place.to_string(), "f:1:15");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn any_text_has_an_outline(text in r#"([()"|#\\;'+ \nçd]|\(def){0,40}"#) {
            for form in Outline::of("f", &text).forms {
                prop_assert!(text.contains(&form.text));
            }
        }
    }
}
