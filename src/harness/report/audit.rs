//! What an audit found, as text for a terminal.

use std::io;

use itertools::Itertools;

use super::SubmissionReport;
use super::terminal::{BAD, Feedback, GOOD};
use crate::harness::assignment::HARMLESS;
use crate::harness::audit::{Blame, Mutant, Mutation, Weakness};
use crate::harness::lisp::Fault;
use crate::harness::text::{counted, harmless};

impl Feedback<'_> {
    /// Says whether a `claim` holds.
    pub fn claim(&mut self, claim: &str, holds: bool) -> io::Result<()> {
        let (style, word) = if holds { (GOOD, "ok  ") } else { (BAD, "WEAK") };
        writeln!(self.out, "{style}{word}{style:#} {}", harmless(claim))
    }

    pub fn weakness(&mut self, weakness: Weakness) -> io::Result<()> {
        let sentence = match weakness {
            Weakness::NoCase(function, delivery) => {
                format!("{function} has no case in delivery {delivery}, so its marks go to nobody.")
            }
            Weakness::UntestedClause(id) => format!("No case tests {id}."),
            Weakness::UnlistedClause(id) => {
                format!("No function lists {id}, and no case tests it.")
            }
            Weakness::BrokenOn(seed, Fault(cause)) => format!("With --seed {seed}: {cause}"),
            Weakness::Unsteady(place) => {
                format!("{place} depends on chance or on the clock. Judge it with expect-that.")
            }
            Weakness::Unlabelled(file) => format!(
                "{file} names no function to blame. Start it with a line like `;;; FUNCTION: why`."
            ),
            Weakness::Misblamed {
                file,
                wanted,
                blamed,
            } => {
                let blamed = if blamed.is_empty() {
                    "nothing".into()
                } else {
                    blamed.join(", ")
                };
                format!(
                    "{file} should be blamed on {}, and is blamed on {blamed}.",
                    wanted.iter().join(", ")
                )
            }
            Weakness::Accused(seed, findings, scheme) => {
                self.prose(5, &format!("With --seed {seed}, it gets this. If it is right, the cases ask for more than the statement does."))?;
                return self.submission(&SubmissionReport::of(*findings, &scheme));
            }
        };
        self.prose(5, &sentence)
    }

    /// `tried` has each mutant that there was time for, and whether it was caught.
    pub fn mutants(&mut self, mutation: &Mutation, tried: &[(&Mutant, bool)]) -> io::Result<bool> {
        let harmful = Vec::from_iter(tried.iter().filter(|it| !it.0.is_harmless));
        let odd = tried
            .iter()
            .filter(|(it, is_caught)| it.is_harmless == *is_caught);
        let odd = Vec::from_iter(odd.map(|it| it.0).sorted_by_key(|it| it.line));
        let caught = harmful.iter().filter(|(_, is_caught)| *is_caught).count();
        let mut claim = format!(
            "The cases catch {caught} of {}",
            counted(harmful.len(), "mutant")
        );
        if let count @ 1.. = tried.len() - harmful.len() {
            claim += &format!(", not counting the {count} in {HARMLESS}");
        }
        self.claim(&(claim + "."), odd.is_empty())?;
        for mutant in &odd {
            let fate = if mutant.is_harmless {
                "is listed as harmless, yet fails"
            } else {
                "survives"
            };
            let (file, line) = (&mutation.solution.name, mutant.line);
            self.text(5, &format!("{file}:{line}: {fate}: {}", mutant.label))?;
        }
        if caught < harmful.len() {
            self.prose(5, &format!(
                "Add a case that tells each survivor from the model. If one breaks no rule, copy \
                 what follows `survives:` to a line of {HARMLESS}."
            ))?;
        }
        Ok(odd.is_empty())
    }

    pub fn blame(&mut self, graded: &[(&Vec<&Mutant>, Blame)]) -> io::Result<bool> {
        let sum = |count: fn(&Blame) -> usize| graded.iter().map(|it| count(&it.1)).sum::<usize>();
        let (wanted, missed) = (sum(|it| it.wanted), sum(|it| it.missed.len()));
        let inexact = graded
            .iter()
            .filter(|(_, it)| it.missed.len() + it.wrongly.len() > 0);
        let inexact = Vec::from_iter(inexact);
        self.claim(
            &format!(
                "{} of {} are blamed exactly: {} of {wanted} faults are named, and {} accused.",
                graded.len() - inexact.len(),
                counted(graded.len(), "mutant"),
                wanted - missed,
                counted(sum(|it| it.wrongly.len()), "correct function"),
            ),
            inexact.is_empty(),
        )?;
        for (slips, blame) in &inexact {
            self.text(5, &slips.iter().map(|it| &it.label).join("\n"))?;
            let (missed, wrongly) = (blame.missed.iter(), blame.wrongly.iter());
            let missed = missed.map(|it| format!("not named: {it}"));
            self.text(
                7,
                &missed
                    .chain(wrongly.map(|it| format!("accused: {it}")))
                    .join("\n"),
            )?;
        }
        Ok(inexact.is_empty())
    }
}
