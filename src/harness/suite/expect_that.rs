//! `(expect-that FORM TEST)`: a teacher's own judge, which runs beside the model.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use crate::harness::assignment::{Judge, Judgement, Model};
use crate::harness::language::tr;
use crate::harness::lisp::{Datum, Fault, Form, Outcome};
use crate::harness::text::one_line;

/// Most of a class gives one of a few answers.
const MOST_REMEMBERED: usize = 8;

pub struct Test {
    model: Arc<Model>,
    /// The steps before it, which set the variables that it may read.
    earlier: Vec<Form>,
    test: Form,
    is_play: bool,
    verdicts: Mutex<Vec<(Datum, Judgement)>>,
}

impl Test {
    pub fn new(model: &Arc<Model>, earlier: &[Form], test: Form, is_play: bool) -> Self {
        let (model, earlier) = (Arc::clone(model), earlier.to_vec());
        Self {
            model,
            earlier,
            test,
            is_play,
            verdicts: Mutex::default(),
        }
    }

    /// The test, with `it` bound to what `form` gives.
    fn on(&self, form: Datum) -> Datum {
        let binding = Datum::List(vec![Datum::List(vec![Datum::symbol("it"), form])]);
        Datum::call("let", [binding, self.test.datum().clone()])
    }

    fn ask(&self, value: &Datum) -> Result<Judgement, Fault> {
        let test = self.on(self.model.plain(value).quoted());
        let forms = [&self.earlier[..], &[test.into()]].concat();
        Ok(match self.model.value_of(&forms, self.is_play)? {
            Outcome::Value(Datum::Number(number)) if (0.0..1.0).contains(&number.to_f64()) => {
                let percent = (number.to_f64() * 100.0).floor();
                Judgement::Weak(number.to_f64(), tr!("earns-a-share", percent = percent))
            }
            Outcome::Value(verdict) if !verdict.is_nil() => Judgement::Right,
            Outcome::Value(_) => Judgement::Wrong(tr!(
                "not-such-a-value",
                value = one_line(&value.to_string(), 60)
            )),
            // The test works on the model's value, so this one is of the wrong shape.
            Outcome::Error { message, .. } => {
                Judgement::Wrong(tr!("test-does-not-apply", message = message))
            }
            Outcome::Timeout(what) | Outcome::Memory(what) => {
                return Err(Fault(format!(
                    "the assignment's test {} {what}",
                    self.brief()
                )));
            }
        })
    }

    fn brief(&self) -> String {
        one_line(&self.test.datum().source(), 160)
    }
}

impl Judge for Test {
    fn wanted(&self) -> String {
        tr!("wanted-by-test", test = self.brief())
    }

    fn judge(&self, value: &Datum) -> Result<Judgement, Fault> {
        let mut verdicts = self.verdicts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, verdict)) = verdicts.iter().find(|(known, _)| known == value) {
            return Ok(verdict.clone());
        }
        let verdict = self.ask(value)?;
        if verdicts.len() < MOST_REMEMBERED {
            verdicts.push((value.clone(), verdict.clone()));
        }
        Ok(verdict)
    }

    fn as_lisp(&self, form: &Form) -> Option<String> {
        let verdict = self.on(form.datum().clone());
        let passes = "(and verdict (not (typep verdict '(real 0 (1)))))";
        (!self.model.vocabulary.may_be_private(&verdict))
            .then(|| format!("(let ((verdict {verdict})) {passes})"))
    }

    fn as_test(&self) -> Option<Datum> {
        Some(self.test.datum().clone()).filter(|it| !self.model.vocabulary.may_be_private(it))
    }
}

impl fmt::Debug for Test {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.test.fmt(out)
    }
}
