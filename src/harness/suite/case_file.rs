//! Reading `(case ID :clause CLAUSE :says "…" STEP…)`. See `docs/cases.md`.

use super::check::Check;
use super::steps::{error_at, head, needs_folder, script};
use super::{Case, Expectation, Key, Script, Topic};
use crate::harness::assignment::{Assignment, Delivery, Kind, Part};
use crate::harness::lisp::{Form, ReadError};
use crate::harness::text::InputError;

/// The last two are for a check alone.
const OPTIONS: [&str; 6] = [":CLAUSE", ":SAYS", ":OF", ":DELIVERY", ":GIVEN", ":TRIALS"];

/// The cases in `text`, which was read from `file`.
pub fn read_cases<'a>(
    assignment: &'a Assignment,
    file: &str,
    text: &str,
) -> Result<Vec<Case<'a>>, InputError> {
    let cases = assignment.read_forms(text).and_then(|forms| {
        forms
            .iter()
            .map(|form| case(assignment, file, form))
            .collect()
    });
    cases.map_err(|error: ReadError| {
        InputError::new(format!("{file}:{}", error.position), error.message)
    })
}

fn case<'a>(assignment: &'a Assignment, file: &str, form: &Form) -> Result<Case<'a>, ReadError> {
    let (Some(verb @ ("CASE" | "CHECK")), [_, id, rest @ ..]) = (head(form), form.items()) else {
        return Err(error_at(
            form,
            "a case file holds only (case ID :clause … :says \"…\" STEP…) and (check …) forms",
        ));
    };
    let name = id.datum().as_symbol().filter(|name| !name.starts_with(':'));
    let name = name.ok_or_else(|| error_at(id, "a case starts with its id, a symbol"))?;
    let (options, steps) = Options::split(form, rest, verb == "CHECK")?;
    let script = script(assignment, steps)?;
    if matches!(&script.key, Key::Steps(steps) if steps.iter().all(|step| matches!(step, Expectation::Anything)))
    {
        return Err(error_at(
            form,
            "this case has no expect, so it could never fail",
        ));
    }
    let topic = options.topic(assignment, &script)?;
    let (scripts, check) = match verb {
        "CASE" => (vec![script], None),
        _ if assignment.model().is_none() => return Err(error_at(form, needs_folder("a check"))),
        _ => {
            let (givens, trials) = (options.require(":GIVEN")?, options.get(":TRIALS"));
            let check = Check::read(givens, trials, script, topic.part.kind == Kind::Player)?;
            (Vec::new(), Some(check.into()))
        }
    };
    Ok(Case {
        id: name.to_lowercase(),
        file: file.to_owned(),
        topic: Some(topic),
        scripts,
        check,
    })
}

struct Options<'a> {
    case: &'a Form,
    given: Vec<(&'a str, &'a Form)>,
}

impl<'a> Options<'a> {
    fn split(
        case: &'a Form,
        mut rest: &'a [Form],
        is_check: bool,
    ) -> Result<(Self, &'a [Form]), ReadError> {
        let mut options = Self {
            case,
            given: Vec::new(),
        };
        while let [key, after @ ..] = rest
            && let Some(name) = key.datum().as_symbol().filter(|name| name.starts_with(':'))
        {
            let complain = |what: &str| error_at(key, format!("{} {what}", name.to_lowercase()));
            let known = &OPTIONS[..if is_check { 6 } else { 4 }];
            if !known.contains(&name) {
                let (others, last) = known.split_at(known.len() - 1);
                let known = format!("{} and {}", others.join(", "), last.concat());
                return Err(complain(&format!("is not one of {}", known.to_lowercase())));
            }
            if options.get(name).is_some() {
                return Err(complain("is given twice"));
            }
            let (value, after) = after
                .split_first()
                .ok_or_else(|| complain("needs a value"))?;
            options.given.push((name, value));
            rest = after;
        }
        Ok((options, rest))
    }

    fn get(&self, name: &str) -> Option<&'a Form> {
        self.given
            .iter()
            .find(|(key, _)| *key == name)
            .map(|(_, value)| *value)
    }

    fn require(&self, name: &str) -> Result<&'a Form, ReadError> {
        self.get(name).ok_or_else(|| {
            error_at(
                self.case,
                format!("this case needs {}", name.to_lowercase()),
            )
        })
    }

    fn topic<'b>(
        &self,
        assignment: &'b Assignment,
        script: &Script,
    ) -> Result<Topic<'b>, ReadError> {
        let (clause, says) = (self.require(":CLAUSE")?, self.require(":SAYS")?);
        let mut known = assignment.parts.iter().flat_map(|part| &part.clauses);
        let named = clause.datum().as_symbol().or(clause.datum().as_str());
        let id = known.find(|id| named.is_some_and(|it| it.eq_ignore_ascii_case(id)));
        let id = id.ok_or_else(|| {
            error_at(
                clause,
                format!(
                    "{} has no clause {clause} to write cases for",
                    assignment.name
                ),
            )
        })?;
        let part = self.part(assignment, id, script)?;
        let sentence = says.datum().as_str().filter(|text| !text.trim().is_empty());
        let sentence =
            sentence.ok_or_else(|| error_at(says, ":says takes a sentence in double quotes"))?;
        Ok(Topic {
            part,
            clause: id,
            says: sentence.to_owned(),
            delivery: self.delivery(part)?,
            is_conclusive: false,
        })
    }

    /// The clause's only function, or the one that `:of` names, or the only one that is used.
    fn part<'b>(
        &self,
        assignment: &'b Assignment,
        clause: &str,
        script: &Script,
    ) -> Result<&'b Part, ReadError> {
        let owners: Vec<&Part> = assignment
            .parts
            .iter()
            .filter(|part| part.has_clause(clause))
            .collect();
        let is_named = |part: &Part, name: &str| part.name().eq_ignore_ascii_case(name);
        let is_meant = |part: &Part| match self.get(":OF") {
            Some(of) => is_named(part, &of.to_string()),
            None => owners.len() == 1 || script.symbols().any(|symbol| is_named(part, symbol)),
        };
        match owners
            .iter()
            .filter(|part| is_meant(part))
            .collect::<Vec<_>>()[..]
        {
            [part] => Ok(part),
            _ => {
                let choices: Vec<String> = owners
                    .iter()
                    .map(|part| format!(":of {}", part.name()))
                    .collect();
                let message = format!(
                    "say which function of {clause} this case marks: {}",
                    choices.join(" or ")
                );
                Err(error_at(self.get(":OF").unwrap_or(self.case), message))
            }
        }
    }

    fn delivery(&self, part: &Part) -> Result<Delivery, ReadError> {
        let Some(given) = self.get(":DELIVERY") else {
            return Ok(part.delivery());
        };
        let mut deliveries = part.weights.iter().map(|(delivery, _)| *delivery);
        let named = deliveries.find(|it| given.to_string().parse() == Ok(*it));
        named.ok_or_else(|| {
            error_at(
                given,
                format!("{} has no marks in delivery {given}", part.name()),
            )
        })
    }
}
