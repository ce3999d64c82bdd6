//! Failures that show only after earlier calls, as through a counter or a damaged constant.

use super::bench::Failure;
use super::inquiry::Inquiry;
use super::repair::Repair;
use crate::harness::assignment::without_each;
use crate::harness::lisp::{Fault, Form};
use crate::harness::suite::{Expectation, Key, Script};

/// The budget is in tries, not seconds, so that the example is the same on every machine.
const TRIES: usize = 400;

type Step = (Form, Expectation);

/// One script that makes the calls of `before` and then runs `last`, and how many forms come first.
pub fn after(before: &[Script], last: &Script) -> (Script, usize) {
    let unchecked = |(form, expectation): Step| match expectation {
        Expectation::Error => (form, expectation),
        _ => (form, Expectation::Anything),
    };
    let earlier: Vec<Step> = before.iter().flat_map(steps).map(unchecked).collect();
    (script(&earlier, &steps(last)), earlier.len())
}

impl<'a> Inquiry<'a> {
    /// The same failure, after as few of the earlier forms as it needs.
    pub fn shortest_run(
        &mut self,
        mut failure: Failure,
        repair: &Repair<'a>,
    ) -> Result<Failure, Fault> {
        let mut tries = 0..TRIES;
        'shorter: loop {
            let all = steps(&failure.script);
            let (earlier, last) = all.split_at(failure.earlier.min(all.len()));
            for (fewer, _) in without_each(earlier).iter().zip(&mut tries) {
                let again = self.fails_again(script(fewer, last), &failure, repair)?;
                let earlier = fewer.len();
                let is_same = |it: &Failure| it.is_like(&failure) && it.mismatch.index >= earlier;
                if let Some(again) = again.filter(is_same) {
                    failure = Failure { earlier, ..again };
                    continue 'shorter;
                }
            }
            return Ok(failure);
        }
    }
}

fn steps(script: &Script) -> Vec<Step> {
    let expectations = match &script.key {
        Key::Steps(expectations) => expectations.clone(),
        Key::Transcript(_) => Vec::new(),
    };
    script.forms.iter().cloned().zip(expectations).collect()
}

fn script(earlier: &[Step], last: &[Step]) -> Script {
    let (forms, expectations) = earlier.iter().chain(last).cloned().unzip();
    Script {
        forms,
        key: Key::Steps(expectations),
        trial: None,
        runs_alone: false,
    }
}
