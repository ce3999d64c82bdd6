//! `(check … :given (…) STEP…)`: a case on inputs that are drawn beside the model.

mod record;

use std::collections::HashSet;
use std::sync::Arc;

use record::{Record, Trier};

use super::answers::{Trouble, answer_scripts};
use super::steps::error_at;
use super::{Expectation, Key, Origin, Script};
use crate::harness::assignment::{Assignment, Model, random_for};
use crate::harness::lisp::{Datum, Fault, Form, Outcome, ReadError};

const USUAL_TRIALS: i64 = 30;
const MOST_TRIALS: i64 = 10_000;
/// How many inputs are drawn in one process.
const BATCH: usize = 50;

/// What a check says about its inputs.
pub struct Check {
    /// The `:given` list, and the variables in it.
    givens: Form,
    names: Vec<Datum>,
    trials: usize,
    steps: Script,
    pub is_play: bool,
}

/// One input of a check.
pub struct Sample {
    check: Arc<Check>,
    values: Vec<Datum>,
    record: Record,
}

impl Check {
    pub fn read(
        givens: &Form,
        trials: Option<&Form>,
        steps: Script,
        is_play: bool,
    ) -> Result<Self, ReadError> {
        const SHAPE: &str = ":given takes pairs of a variable and a form, as in ((n (pick 0 9)))";
        let name = |given: &Form| match given.datum().as_list() {
            Some([name @ Datum::Symbol(_), _]) => Ok(name.clone()),
            _ => Err(error_at(given, SHAPE)),
        };
        givens
            .datum()
            .as_list()
            .ok_or_else(|| error_at(givens, SHAPE))?;
        let count = |form: &Form| {
            let count = form
                .datum()
                .as_integer()
                .filter(|it| (1..=MOST_TRIALS).contains(it));
            count.ok_or_else(|| {
                error_at(form, format!(":trials is a number from 1 to {MOST_TRIALS}"))
            })
        };
        Ok(Self {
            names: givens.items().iter().map(name).collect::<Result<_, _>>()?,
            givens: givens.clone(),
            trials: trials.map_or(Ok(USUAL_TRIALS), count)? as usize,
            steps,
            is_play,
        })
    }

    /// A script for each different input, the simplest input first. They depend on the seed and
    /// on the check's id, and on no other check.
    pub(super) fn draw(
        self: &Arc<Self>,
        model: &Model,
        id: &str,
        seed: u64,
        effort: f64,
    ) -> Result<Vec<Script>, Trouble> {
        let mut random = random_for(id, seed);
        let seeds =
            (0..(self.trials as f64 * effort).ceil() as usize).map(|_| random.below(1 << 31));
        let calls: Vec<_> = seeds
            .map(|seed| self.call("draw", Datum::from(seed as i64)))
            .collect();
        let mut samples = Vec::from_iter(self.replay(model, &[]).ok().flatten());
        let wanted = calls.len();
        for batch in calls.chunks(BATCH) {
            for evaluation in model.evaluate(batch, self.is_play)? {
                let never = || {
                    self.trouble("an assume turned down 1000 inputs in a row; draw inputs that pass it more often".into())
                };
                samples.push(self.sample(evaluation.outcome)?.ok_or_else(never)?);
            }
        }
        let mut seen = HashSet::new();
        samples.retain(|sample| seen.insert(Datum::List(sample.values.clone()).to_string()));
        Ok(samples
            .into_iter()
            .take(wanted)
            .map(Sample::into_script)
            .collect())
    }

    fn replay(self: &Arc<Self>, model: &Model, choices: &[u64]) -> Result<Option<Sample>, Trouble> {
        let choices = choices
            .iter()
            .map(|&it| Datum::from(it.min(i64::MAX as u64) as i64));
        let call = self.call("replay", Datum::List(choices.collect()).quoted());
        self.sample(model.value_of(&[call], self.is_play)?)
    }

    /// A call to a function of `choices.lisp`.
    fn call(&self, function: &str, argument: Datum) -> Form {
        let values = Datum::call("list", self.names.clone());
        let body = Datum::call("let*", [self.givens.datum().clone(), values]);
        let givens = Datum::call("lambda", [Datum::NIL, body]);
        Datum::call_in(Model::PACKAGE, function, [givens, argument]).into()
    }

    /// `None` for an input that an `assume` turned down.
    fn sample(self: &Arc<Self>, outcome: Outcome) -> Result<Option<Sample>, Trouble> {
        let drawn = outcome
            .value()
            .map_err(|why| self.trouble(format!("drawing the givens fails: {why}")))?;
        let (values, choices, spans) = match drawn.as_list() {
            Some([]) => return Ok(None),
            Some(
                [
                    Datum::List(values),
                    Datum::List(choices),
                    Datum::List(spans),
                ],
            ) => (values, choices, spans),
            _ => {
                return Err(
                    self.trouble("a given is circular or enormous, so it cannot be printed".into())
                );
            }
        };
        for (name, value) in self.names.iter().zip(values) {
            if let Some(object) = value.first_opaque() {
                return Err(self.trouble(format!(
                    "the given {} holds {object}, which cannot be printed and read back; \
                     draw plain data, and build the object in a step",
                    name.source()
                )));
            }
        }
        let (check, values) = (Arc::clone(self), values.clone());
        Ok(Some(Sample {
            check,
            values,
            record: record_of(choices, spans),
        }))
    }

    fn trouble(&self, cause: String) -> Trouble {
        Trouble::At(self.givens.position(), cause)
    }
}

fn record_of(choices: &[Datum], spans: &[Datum]) -> Record {
    let number = |datum: &Datum| {
        datum
            .as_list()
            .and_then(<[_]>::first)
            .unwrap_or(datum)
            .as_integer()
    };
    let span = |span: &Datum| match span.as_list()? {
        [start, end] => Some(number(start)? as usize..number(end)? as usize),
        _ => None,
    };
    let mut items: Vec<_> = spans.iter().filter_map(span).collect();
    items.sort_by_key(|item| item.start);
    Record {
        choices: choices
            .iter()
            .map(|it| number(it).unwrap_or(0) as u64)
            .collect(),
        numbers: (0..choices.len())
            .filter(|&at| choices[at].as_list().is_none())
            .collect(),
        items,
    }
}

impl Sample {
    /// Each variable and its value.
    pub fn givens(&self) -> impl Iterator<Item = (&Datum, &Datum)> {
        self.check.names.iter().zip(&self.values)
    }

    /// The check's steps, after one that sets each given. It has no expected values yet.
    fn into_script(self) -> Script {
        let set = |(name, value): (&Datum, &Datum)| {
            Datum::call("setf", [name.clone(), value.clone().quoted()]).into()
        };
        let mut script = self.check.steps.clone();
        script.forms.splice(..0, self.givens().map(set));
        if let Key::Steps(steps) = &mut script.key {
            steps.splice(..0, self.values.iter().map(|_| Expectation::Anything));
        }
        script.trial = Some(Origin::Drawn(Arc::new(self)));
        script
    }

    /// As [`Origin::shrink`].
    pub(super) fn shrink<Stop: From<Fault>>(
        &self,
        assignment: &Assignment,
        fails: &mut dyn FnMut(Script) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let mut trier = OnModel {
            assignment,
            check: &self.check,
            last: None,
            fails,
        };
        record::shrink(self.record.clone(), &mut trier)
    }
}

struct OnModel<'a, Stop> {
    assignment: &'a Assignment,
    check: &'a Arc<Check>,
    last: Option<Sample>,
    fails: &'a mut dyn FnMut(Script) -> Result<bool, Stop>,
}

/// An edited record may lead the givens or the model where no drawn one does. It is passed over.
impl<Stop: From<Fault>> Trier for OnModel<'_, Stop> {
    type Stop = Stop;

    fn replay(&mut self, choices: &[u64]) -> Result<Option<Record>, Stop> {
        let replayed = self
            .assignment
            .model()
            .map(|it| self.check.replay(it, choices));
        self.last = Trouble::pass_over(replayed.transpose())?
            .flatten()
            .flatten();
        Ok(self.last.as_ref().map(|sample| sample.record.clone()))
    }

    fn fails(&mut self) -> Result<bool, Stop> {
        let scripts = Vec::from_iter(self.last.take().map(Sample::into_script));
        let answered = answer_scripts(self.assignment, scripts, self.check.is_play);
        let script = Trouble::pass_over(answered)?.and_then(|mut scripts| scripts.pop());
        script.map_or(Ok(false), &mut self.fails)
    }
}
