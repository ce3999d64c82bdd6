//! Which cases are set.

use std::time::Duration;

use super::Settings;
use super::inquiry::is_play;
use crate::harness::assignment::{Abstraction, Assignment, Delivery, Kind, Limits, Part};
use crate::harness::lisp::{Fault, Form};
use crate::harness::suite::{self, Case};
use crate::harness::text::InputError;

/// The id of the case that swaps a representation, and the key of its weight.
pub const ABSTRACTION: &str = "abstraction";

pub struct Exam<'a> {
    pub assignment: &'a Assignment,
    pub questions: Vec<Question<'a>>,
    /// The case that swaps a representation, when it is set.
    pub abstraction: Option<&'a Abstraction>,
    /// Whether the functions' weights apply. They do not to a teacher's suite.
    pub is_weighted: bool,
    /// False when one function is marked. Later stages have no cases then, and the other
    /// functions' generators wait for [`Self::with_all_evidence`].
    pub is_whole: bool,
}

#[derive(Clone)]
pub struct Question<'a> {
    pub case: Case<'a>,
    /// False for a case that only helps to tell which function is at fault.
    pub is_scored: bool,
}

impl<'a> Exam<'a> {
    /// The assignment's own cases and generated checks, and a teacher's `extra` cases.
    pub fn embedded(
        assignment: &'a Assignment,
        settings: &Settings,
        extra: Vec<Case<'a>>,
    ) -> Result<Self, Fault> {
        let mut cases = own_cases(assignment, settings)?;
        for case in extra {
            if case.topic.is_none() {
                return Err(Fault(format!(
                    "{}: a testNN folder marks no one function; give it to --suite",
                    case.file
                )));
            }
            if let Some(own) = cases.iter().find(|own| own.id == case.id) {
                return Err(Fault(format!(
                    "{}: the id {} is taken by a case in {}",
                    case.file, case.id, own.file
                )));
            }
            cases.push(case);
        }
        cases.retain(is_about_a_submission);
        let ask = |case| Question {
            is_scored: is_asked(settings, &case),
            case,
        };
        let abstraction = assignment.abstraction.as_ref();
        let exam = Self {
            assignment,
            questions: cases.into_iter().map(ask).collect(),
            abstraction: abstraction
                .filter(|it| settings.only.is_none() && is_set(settings, it.delivery)),
            is_weighted: true,
            is_whole: settings.only.is_none(),
        };
        exam.unless_empty()
    }

    /// A teacher's suite alone.
    pub fn custom(
        assignment: &'a Assignment,
        settings: &Settings,
        mut cases: Vec<Case<'a>>,
    ) -> Result<Self, Fault> {
        cases.retain(is_about_a_submission);
        if settings.delivery.is_some() && cases.iter().any(|case| case.topic.is_none()) {
            return Err(Fault("a testNN folder belongs to no delivery: give --suite that delivery's folder instead".into()));
        }
        cases.retain(|case| is_asked(settings, case));
        let needs_blame = cases.iter().any(|case| case.topic.is_some());
        let mut evidence = if needs_blame {
            own_cases(assignment, settings)?
        } else {
            Vec::new()
        };
        evidence.retain(is_about_a_submission);
        let ask = |is_scored| move |case| Question { case, is_scored };
        let scored = cases.into_iter().map(ask(true));
        let exam = Self {
            assignment,
            questions: scored.chain(evidence.into_iter().map(ask(false))).collect(),
            abstraction: None,
            is_weighted: false,
            is_whole: settings.only.is_none(),
        };
        exam.unless_empty()
    }

    /// An exam of one function, with all that it takes to tell whose fault a failure is.
    pub fn with_all_evidence(&self, settings: &Settings) -> Result<Self, Fault> {
        let is_wanted = |part: &Part| {
            is_needed(self.assignment, settings, part) && !is_chosen(settings, Some(part.name()))
        };
        let evidence = generated(self.assignment, settings, is_wanted)?.into_iter();
        let evidence = evidence.filter(is_about_a_submission).map(|case| Question {
            case,
            is_scored: false,
        });
        let mut questions = Vec::from_iter(self.questions.iter().cloned().chain(evidence));
        let order = Vec::from_iter(self.questions.iter().map(|it| it.case.part_name()));
        questions.sort_by_key(|it| order.iter().position(|&name| name == it.case.part_name()));
        Ok(Self { questions, ..*self })
    }

    fn unless_empty(self) -> Result<Self, Fault> {
        if self.scored().next().is_none() {
            return Err(Fault(
                "no case is left to mark: see --delivery, --only and --suite".to_owned(),
            ));
        }
        Ok(self)
    }

    /// The cases that earn marks, each with its index.
    pub fn scored(&self) -> impl Iterator<Item = (usize, &Case<'a>)> {
        let questions = self.questions.iter().enumerate();
        questions.filter_map(|(index, it)| it.is_scored.then_some((index, &it.case)))
    }

    /// Every form that a submission may be asked to evaluate.
    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        let scripts = self.questions.iter().flat_map(|it| &it.case.scripts);
        scripts.flat_map(|script| &script.forms)
    }

    /// A submission's CPU time in all. In the course, each of its tests had a limit of its own.
    pub fn budget(&self, limits: &Limits) -> Duration {
        let tests = self
            .questions
            .iter()
            .filter(|it| it.case.topic.is_none())
            .count();
        limits.total
            + limits
                .play
                .saturating_mul(tests.try_into().unwrap_or(u32::MAX))
    }
}

/// In the order of the clauses, each function's generated checks after its written cases.
fn own_cases<'a>(assignment: &'a Assignment, settings: &Settings) -> Result<Vec<Case<'a>>, Fault> {
    let mut cases = written_cases(assignment, settings).map_err(|it| Fault(it.to_string()))?;
    cases.retain(|case| (case.topic.iter()).all(|it| is_needed(assignment, settings, it.part)));
    let mut cases = suite::answered(assignment, cases, settings.seed, settings.effort)?;
    let written: Vec<_> = cases.iter().map(Case::part_name).collect();
    let is_wanted = |part: &Part| is_chosen(settings, Some(part.name()));
    cases.extend(generated(assignment, settings, is_wanted)?);
    cases.sort_by_key(|case| written.iter().position(|&name| name == case.part_name()));
    Ok(cases)
}

/// The generated checks of the one function that `settings` marks.
pub fn checks<'a>(assignment: &'a Assignment, settings: &Settings) -> Result<Vec<Case<'a>>, Fault> {
    let mut cases = written_cases(assignment, settings).map_err(|it| Fault(it.to_string()))?;
    cases.retain(|case| case.check.is_some() && is_asked(settings, case));
    let mut cases = suite::answered(assignment, cases, settings.seed, settings.effort)?;
    let is_wanted = |part: &Part| is_chosen(settings, Some(part.name()));
    cases.extend(generated(assignment, settings, is_wanted)?);
    cases.retain(|case| is_asked(settings, case));
    Ok(cases)
}

fn generated<'a>(
    assignment: &'a Assignment,
    settings: &Settings,
    is_wanted: impl Fn(&Part) -> bool + Sync,
) -> Result<Vec<Case<'a>>, Fault> {
    let is_wanted = |part: &Part| settings.effort > 0.0 && is_wanted(part);
    suite::generated(assignment, is_wanted, settings.seed, settings.effort)
}

fn written_cases<'a>(
    assignment: &'a Assignment,
    settings: &Settings,
) -> Result<Vec<Case<'a>>, InputError> {
    let mut cases = suite::embedded(assignment)?;
    let writer = assignment.native().and_then(|it| it.secret_games);
    if let Some((games, write)) = settings.games.as_ref().zip(writer) {
        let place = cases.iter().position(is_play).unwrap_or(cases.len());
        cases.retain(|case| !is_play(case));
        let secret = suite::read_cases(assignment, "games", &write(games, settings.seed)?)?;
        cases.splice(place..place, secret);
    }
    Ok(cases)
}

fn is_about_a_submission(case: &Case) -> bool {
    case.topic
        .as_ref()
        .is_none_or(|topic| topic.part.kind != Kind::Support)
}

fn is_asked(settings: &Settings, case: &Case) -> bool {
    is_chosen(settings, case.part_name())
        && (case.topic.iter()).all(|it| is_set(settings, it.delivery))
}

fn is_chosen(settings: &Settings, part: Option<&str>) -> bool {
    settings.only.is_none() || settings.only.as_deref() == part
}

/// A function can inherit no fault from a later stage.
fn is_needed(assignment: &Assignment, settings: &Settings, part: &Part) -> bool {
    let only = settings.only.as_ref().and_then(|it| assignment.part(it));
    only.is_none_or(|only| part.stage <= only.stage)
}

fn is_set(settings: &Settings, delivery: Delivery) -> bool {
    settings.delivery.is_none_or(|only| only == delivery)
}
