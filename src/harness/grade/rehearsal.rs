//! Passing many cases in one process, since starting one costs more than most cases do.
//!
//! A rehearsal proves a pass and nothing else: any other case then gets a process of its own.

use std::collections::BTreeMap;

use super::inquiry::Inquiry;
use super::repair::Repair;
use crate::harness::lisp::{Evaluation, Fault, Outcome};
use crate::harness::suite::Pass;
use crate::harness::syntax::Outline;

/// It gives up early on slow code, which will be given its full time afterwards.
const HASTE: u32 = 20;
const GLOBALS: &str = "(gabarito::globals)";
/// How many forms a process takes on, unless one case has more.
const MOST_FORMS: usize = 2000;

impl Inquiry<'_> {
    /// A pass after other cases says nothing where the submission keeps state, so the first change
    /// to a global ends the rehearsal, and variables that a closure hides rule it out.
    pub fn rehearse(&mut self, source: &Outline) -> Result<(), Fault> {
        let mut heads = source.forms.iter().filter_map(|it| it.head());
        if heads.any(|head| head.starts_with("LET")) {
            return Ok(());
        }
        for group in self.groups() {
            let scripts = group.iter().flat_map(|&index| &self.case(index).scripts);
            let mut forms = vec![GLOBALS.to_owned()];
            forms.extend(scripts.flat_map(|script| self.bench.texts(script)));
            forms.push(GLOBALS.to_owned());
            let limit = self.bench.settings.limits.form / HASTE;
            if self.bench.is_out_of_time() {
                break;
            }
            let run = self.bench.lab.run(&Repair::default(), &forms, limit)?;
            let Some([before, between @ .., after]) = run.as_ref().map(|it| &it.0[..]) else {
                break;
            };
            let is_list = matches!(&before.outcome, Outcome::Value(it) if it.as_list().is_some());
            if between.len() + 2 < forms.len() || !is_list || before != after {
                break;
            }
            self.bench
                .charge(run.as_ref().map(|it| it.1).unwrap_or_default());
            self.take_clean_passes(&group, between)?;
        }
        Ok(())
    }

    /// The cases of each function, less those that may take long.
    fn groups(&self) -> Vec<Vec<usize>> {
        let (mut groups, mut sizes) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for (index, case) in self.exam.scored() {
            let size = sizes.entry(case.part_name()).or_insert(0);
            if !case.is_slow() && !case.scripts.iter().any(|it| it.runs_alone) {
                let key = (case.part_name(), *size / MOST_FORMS);
                groups.entry(key).or_default().push(index);
                *size += case.scripts.iter().map(|it| it.forms.len()).sum::<usize>();
            }
        }
        groups.into_values().collect()
    }

    fn take_clean_passes(
        &mut self,
        group: &[usize],
        mut evaluations: &[Evaluation],
    ) -> Result<(), Fault> {
        for &index in group {
            for script in &self.case(index).scripts {
                let own = evaluations.split_off(..script.forms.len());
                if script.judge(self.exam.assignment, own.unwrap_or_default())? != Ok(Pass::CLEAN) {
                    return Ok(());
                }
            }
            self.take_as_passed(index);
        }
        Ok(())
    }
}
