//! What each case is worth. It is applied to outcomes, so a change here runs no Lisp.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

use super::exam::{ABSTRACTION, Exam};
use crate::harness::assignment::{Delivery, Part};
use crate::harness::suite::Case;

/// The teacher's say in how outcomes become marks.
#[derive(Clone, Default)]
pub struct Scoring {
    /// By function. `abstraction` names that case.
    pub weights: BTreeMap<String, f64>,
    /// Patterns of the case ids that student feedback leaves out.
    pub hidden: Vec<WildMatch>,
    pub method: Method,
}

/// How much a faulty function loses with one of its cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// That case's share of the function.
    #[default]
    Function,
    /// Its cases of the same clause.
    Clause,
    AllOrNothing,
}

impl Method {
    /// As a policy spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Function => "function",
            Self::Clause => "clause",
            Self::AllOrNothing => "all-or-nothing",
        }
    }
}

/// Each case that earns marks, and last the one that swaps a representation.
pub struct Scheme {
    pub items: Vec<Item>,
    pub method: Method,
}

pub struct Item {
    pub id: String,
    pub function: Option<String>,
    pub clause: Option<String>,
    pub says: Option<String>,
    pub worth: f64,
    pub hidden: bool,
}

impl Scheme {
    /// The cases of a function share its weight evenly. In a teacher's suite each has one mark.
    pub fn of(exam: &Exam, scoring: &Scoring) -> Self {
        let hides = |id: &str| scoring.hides(id);
        let pots: Vec<_> = exam.scored().map(|(_, case)| pot(case)).collect();
        let cases = exam.scored().map(|(_, case)| {
            let topic = case.topic.as_ref();
            let sharers = pots.iter().filter(|&&it| it == pot(case)).count();
            let weight = topic.map(|it| scoring.weight(it.part, it.delivery));
            Item {
                id: case.id.clone(),
                function: case.part_name().map(str::to_owned),
                clause: topic.map(|it| it.clause.to_owned()),
                says: topic.map(|it| exam.assignment.local(&it.says)),
                worth: (weight.filter(|_| exam.is_weighted)).map_or(1.0, |it| it / sharers as f64),
                hidden: hides(&case.id),
            }
        });
        let abstraction = exam.abstraction.map(|it| Item {
            id: ABSTRACTION.to_owned(),
            function: None,
            clause: Some(it.clause.clone()),
            says: Some(exam.assignment.local(&it.says)),
            worth: *scoring.weights.get(ABSTRACTION).unwrap_or(&it.weight),
            hidden: hides(ABSTRACTION),
        });
        Self {
            items: cases.chain(abstraction).collect(),
            method: scoring.method,
        }
    }

    pub fn max_score(&self) -> f64 {
        self.items.iter().map(|item| item.worth).sum()
    }
}

/// What a case shares its marks under.
fn pot<'a>(case: &Case<'a>) -> Option<(&'a str, Delivery)> {
    (case.topic.as_ref()).map(|topic| (topic.part.name(), topic.delivery))
}

impl Scoring {
    pub fn hides(&self, id: &str) -> bool {
        self.hidden.iter().any(|pattern| pattern.matches(id))
    }

    /// A teacher's weight is split between the deliveries as the usual one is.
    fn weight(&self, part: &Part, delivery: Delivery) -> f64 {
        let usual: f64 = part.weights.iter().map(|(_, weight)| weight).sum();
        let here = part.weights.iter().filter(|(known, _)| *known == delivery);
        let share: f64 = here.map(|(_, weight)| weight).sum();
        match self.weights.get(part.name()) {
            None => share,
            Some(own) if usual == 0.0 => own / part.weights.len() as f64,
            Some(own) => own * share / usual,
        }
    }
}
