//! What students may see of an exam, and why the rest stays with the teacher.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::Result;

use super::helpers::Reach;
use crate::harness::assignment::{Assignment, Delivery, Helpers, Judge, Part};
use crate::harness::grade::{ABSTRACTION, Exam, Scoring, Settings};
use crate::harness::lisp::{Datum, Form, Outcome};
use crate::harness::suite::{Case, Expectation, Key, Script, Topic};
use crate::harness::syntax::Outline;

/// The kit has one in so many of a check's inputs, but no fewer than `FEWEST_INPUTS`.
const THINNING: usize = 4;
const FEWEST_INPUTS: usize = 6;
/// A student's machine may be so many times as slow as the grader's.
const SLOWNESS: u32 = 3;

pub struct Selection<'a> {
    pub assignment: &'a Assignment,
    /// Those of the delivery, and of the earlier ones that it rests on.
    pub parts: Vec<&'a Part>,
    pub cases: Vec<Public<'a>>,
    /// The ids of the cases that are missing or lack a judge, and the name of a missing drawer.
    pub omitted: BTreeMap<Omission, Vec<&'a str>>,
    pub(super) helpers: Helpers,
    pub(super) drawer: Option<&'a str>,
    asked: BTreeSet<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Hidden,
    /// It swaps in another implementation of a type.
    OtherRepresentation,
    /// A `testNN` folder that marks no one function, or that the oracle fails.
    Transcript,
    JudgeCallsTheModel,
    JudgeHasOwnHelpers,
    /// The helper that draws a value calls the model, or repeats some of it.
    Drawer,
}

/// A case as the kit has it.
pub struct Public<'a> {
    pub(super) id: &'a str,
    pub(super) topic: &'a Topic<'a>,
    /// How long a step may run. A player and a `testNN` folder have no limit.
    pub(super) patience: Option<Duration>,
    /// The smallest first.
    pub trials: Vec<Trial<'a>>,
}

pub struct Trial<'a> {
    pub(super) script: &'a Script,
    pub(super) steps: Vec<Step>,
}

pub(super) struct Step {
    pub form: Form,
    pub expectation: Expectation,
    /// For a judge that students may see, its test of `it`.
    pub test: Option<Datum>,
}

impl<'a> Selection<'a> {
    pub fn of(exam: &'a Exam<'a>, scoring: &Scoring, settings: &Settings) -> Result<Self> {
        let assignment = exam.assignment;
        let is_due = |due: Delivery| settings.delivery.is_none_or(|it| due <= it);
        let mut selection = Self {
            assignment,
            parts: (assignment.marked().filter(|it| is_due(it.delivery()))).collect(),
            cases: Vec::new(),
            omitted: BTreeMap::new(),
            helpers: Helpers::default(),
            drawer: None,
            asked: exam.scored().filter_map(|(_, it)| it.part_name()).collect(),
        };
        for question in &exam.questions {
            let (case, topic) = (&question.case, question.case.topic.as_ref());
            if question.is_scored || exam.is_weighted && topic.is_some_and(|it| is_due(it.delivery))
            {
                match scoring.hides(&case.id) {
                    true => selection.omit(Omission::Hidden, &case.id),
                    false => selection.add(case, settings.limits.form)?,
                }
            }
        }
        if exam.abstraction.is_some() {
            selection.omit(Omission::OtherRepresentation, ABSTRACTION);
        }
        selection.choose_lisp();
        Ok(selection)
    }

    /// Whether it earns marks in this delivery.
    pub(super) fn asks_for(&self, part: &Part) -> bool {
        self.asked.contains(part.name())
    }

    /// Its written cases, and then its checks.
    pub(super) fn cases_of(&self, part: &Part) -> Vec<&Public<'a>> {
        let is_its = |case: &&Public| case.topic.part.name() == part.name();
        let mut cases = Vec::from_iter(self.cases.iter().filter(is_its));
        cases.sort_by_key(|case| case.trials.iter().any(|it| it.script.trial.is_some()));
        cases
    }

    /// Every symbol of the Lisp that students get, in lower case.
    pub(super) fn mentions(&self) -> BTreeSet<String> {
        let support = Outline::of("", &self.assignment.lisp.support_text());
        let files = support.forms.iter().chain(&self.helpers.outline.forms);
        let code = (self.steps()).flat_map(|it| it.test.iter().chain([it.form.datum()]));
        let mentioned = code.flat_map(names);
        mentioned
            .chain(files.flat_map(|it| it.mentions()))
            .collect()
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        let trials = self.cases.iter().flat_map(|case| &case.trials);
        trials.flat_map(|trial| &trial.steps)
    }

    fn omit(&mut self, why: Omission, id: &'a str) {
        let ids = self.omitted.entry(why).or_default();
        if ids.last() != Some(&id) {
            ids.push(id);
        }
    }

    fn add(&mut self, case: &'a Case<'a>, limit: Duration) -> Result<()> {
        let mut trials = Vec::new();
        for script in sample(&case.scripts) {
            trials.extend(steps(self.assignment, script)?.map(|steps| Trial { script, steps }));
        }
        let id = case.id.as_str();
        match case.topic.as_ref().filter(|_| !trials.is_empty()) {
            Some(topic) => self.cases.push(Public {
                id,
                topic,
                patience: (!case.is_slow()).then(|| limit.saturating_mul(SLOWNESS)),
                trials,
            }),
            None => self.omit(Omission::Transcript, id),
        }
        Ok(())
    }

    /// Takes the helpers that steps use, the judges that need no more, and the drawer.
    fn choose_lisp(&mut self) {
        let assignment = self.assignment;
        let mut all = assignment.helpers().clone();
        let used = self.steps().flat_map(|step| names(step.form.datum()));
        let mut public = Reach::of(&all, used);
        let mut cases = std::mem::take(&mut self.cases);
        for case in &mut cases {
            for step in case.trials.iter_mut().flat_map(|it| &mut it.steps) {
                if let Expectation::Judged(judge) = &step.expectation {
                    match test_of(assignment, judge.as_ref(), &all, &public) {
                        Ok(test) => step.test = Some(test),
                        Err(why) => self.omit(why, case.id),
                    }
                }
            }
        }
        self.cases = cases;
        let tests = self.steps().flat_map(|step| &step.test);
        public.names.extend(tests.flat_map(names));
        if let Some(drawer) = &assignment.lisp.drawer {
            match tells_of_the_model(assignment, drawer, &all, &public) {
                true => self.omit(Omission::Drawer, drawer),
                false => self.drawer = Some(drawer),
            }
        }
        public.names.extend(self.drawer.map(str::to_owned));
        all.outline.forms = Reach::of(&all, public.names).helpers;
        self.helpers = all;
    }
}

/// A built-in judge is written for the student's own functions. A teacher's counts on the model's,
/// and was promised that no student sees its helpers.
fn test_of(
    assignment: &Assignment,
    judge: &dyn Judge,
    all: &Helpers,
    public: &Reach,
) -> Result<Datum, Omission> {
    let test = judge.as_test().ok_or(Omission::JudgeCallsTheModel)?;
    if assignment.native().is_some() {
        return Ok(test);
    }
    let reach = Reach::of(all, names(&test));
    if assignment.api().any(|name| reach.names.contains(name)) {
        Err(Omission::JudgeCallsTheModel)
    } else if reach.beyond(public).helpers.is_empty() {
        Ok(test)
    } else {
        Err(Omission::JudgeHasOwnHelpers)
    }
}

fn tells_of_the_model(
    assignment: &Assignment,
    helper: &str,
    all: &Helpers,
    public: &Reach,
) -> bool {
    let own = Reach::of(all, [helper.to_owned()]).beyond(public);
    assignment.model().is_some_and(|model| {
        model.vocabulary.may_be_private(&Datum::symbol(helper)) || own.repeats(&model.source)
    })
}

fn names(code: &Datum) -> impl Iterator<Item = String> {
    code.symbols().map(str::to_lowercase)
}

/// Scripts of every size, from the smallest up.
fn sample(scripts: &[Script]) -> Vec<&Script> {
    let size = |form: &Form| form.to_string().len();
    let mut sorted = Vec::from_iter(scripts);
    sorted.sort_by_cached_key(|script| script.forms.iter().map(size).sum::<usize>());
    let count = (scripts.len() / THINNING).max(FEWEST_INPUTS);
    let count = count.min(scripts.len());
    let spread = (0..count).map(|index| sorted[index * sorted.len() / count]);
    spread.collect()
}

fn steps(assignment: &Assignment, script: &Script) -> Result<Option<Vec<Step>>> {
    let step = |(form, expectation)| Step {
        form,
        expectation,
        test: None,
    };
    let forms = script.forms.iter().cloned();
    if let Key::Steps(expectations) = &script.key {
        let expectations = expectations.iter().cloned();
        return Ok(Some(forms.zip(expectations).map(step).collect()));
    }
    // A transcript's values are only text, so the kit takes them from an oracle that agrees.
    let answers = assignment.answer(&script.forms)?;
    let agrees = script.judge(assignment, &answers)?.is_ok();
    let answered = forms.zip(answers);
    let steps = answered.map(|(form, it)| step(first_value(assignment, form, it.outcome)));
    Ok(agrees.then(|| steps.collect()))
}

/// In a folder's transcript, each form is wrapped so as to give all its values.
fn first_value(assignment: &Assignment, form: Form, answer: Outcome) -> (Form, Expectation) {
    let answer = answer.value().ok();
    let (form, value) = match (assignment.model(), form.items()) {
        (Some(_), [_, inner]) => {
            let first = answer.and_then(|all| all.as_list()?.first().cloned());
            (inner.clone(), first)
        }
        _ => (form, answer),
    };
    let value = value.filter(|it| it.first_opaque().is_none());
    let expectation = value.map_or(Expectation::Anything, Expectation::Value);
    (form, expectation)
}
