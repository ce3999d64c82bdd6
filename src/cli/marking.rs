//! The options that say how submissions are run and marked, for every command that runs them.

use std::path::PathBuf;

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::harness::assignment::{Assignment, Delivery, Kind, Part};
use crate::harness::grade::{Exam, Grader, Hints, MOST_EFFORT, Policy, Scheme, Scoring, Settings};
use crate::harness::host::Dialect;
use crate::harness::language::Language;
use crate::harness::lisp::Outcome;
use crate::harness::suite::{self, Case};
use crate::harness::text::{harmless, nearest};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Marking")]
#[group(skip)]
pub struct Marking {
    /// Mark one delivery alone
    #[arg(long)]
    pub delivery: Option<Delivery>,
    /// Score only these case files or testNN folders, at one mark a case
    #[arg(long, value_name = "DIR")]
    pub suite: Option<PathBuf>,
    /// A TOML file of weights, limits, extra and hidden cases; flags outrank it
    #[arg(long, visible_alias = "config", value_name = "FILE")]
    pub policy: Option<PathBuf>,
    /// The seed of the generated checks [default: 2015]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Scale the number of generated inputs; 0 leaves them out [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = effort)]
    pub effort: Option<f64>,
    /// Fail what the course's server would have: warnings, non-ASCII text, printing
    #[arg(long)]
    pub strict: bool,
    /// The language of all that students read [default: en]
    #[arg(long, value_name = "CODE")]
    pub lang: Option<Language>,
    /// Point at the faulty line, or also at a fix [default: line for one submission, else none]
    #[arg(long, value_name = "KIND")]
    pub hints: Option<Hints>,
    /// Only `grade` offers this.
    #[arg(skip)]
    pub only: Option<String>,
    #[arg(from_global)]
    lisp: Option<Dialect>,
    #[arg(from_global)]
    no_sandbox: bool,
}

/// What the policy and the flags come to.
pub struct Paper<'a> {
    pub policy: Policy,
    pub grader: Grader<'a>,
    pub scoring: Scoring,
    pub scheme: Scheme,
}

impl Marking {
    pub fn prepare<'a>(&self, assignment: &'a Assignment) -> Result<Paper<'a>> {
        let policy = self
            .policy
            .as_deref()
            .map(Policy::read)
            .transpose()?
            .unwrap_or_default();
        let usual = policy.settings(assignment)?;
        let settings = Settings {
            lisp: self.lisp.unwrap_or(usual.lisp),
            seed: self.seed.unwrap_or(usual.seed),
            effort: self.effort.unwrap_or(usual.effort),
            strict: self.strict || usual.strict,
            delivery: self.delivery,
            sandboxed: !self.no_sandbox,
            hints: self.hints.or(policy.hints()).unwrap_or(usual.hints),
            language: self.lang.unwrap_or(usual.language),
            only: self
                .only
                .as_deref()
                .map(|it| marked_name(assignment, it))
                .transpose()?,
            ..usual
        };
        settings.language.choose();
        let exam = self.exam(assignment, &policy, &settings)?;
        let scoring = policy.scoring(&exam)?;
        Ok(Paper {
            scheme: Scheme::of(&exam, &scoring),
            grader: Grader::new(exam, settings),
            scoring,
            policy,
        })
    }

    /// The paper that students may see, with the usual seed and games in place of the secret ones.
    pub fn prepare_public<'a>(&self, assignment: &'a Assignment) -> Result<Paper<'a>> {
        // What the policy hides is checked against the final exam, which alone has its games.
        let paper = self.prepare(assignment)?;
        let (secret, Settings { seed, .. }) = (&paper.grader.settings, Settings::default());
        if secret.seed == seed && secret.games.is_none() {
            return Ok(paper);
        }
        let settings = Settings {
            seed,
            games: None,
            ..secret.clone()
        };
        let exam = self.exam(assignment, &paper.policy, &settings)?;
        Ok(Paper {
            scheme: Scheme::of(&exam, &paper.scoring),
            grader: Grader::new(exam, settings),
            ..paper
        })
    }

    fn exam<'a>(
        &self,
        assignment: &'a Assignment,
        policy: &Policy,
        settings: &Settings,
    ) -> Result<Exam<'a>> {
        let teachers = match &self.suite {
            Some(suite) => suite::load(assignment, std::slice::from_ref(suite))?,
            None => suite::load(assignment, &policy.case_paths()?)?,
        };
        for error in &teachers.unusable {
            say!(
                "error: {}; this test is left out, for everyone",
                harmless(&error.to_string())
            );
        }
        let teachers = suite::answered(assignment, teachers.cases, settings.seed, settings.effort)?;
        warn_of_doubtful(assignment, &teachers)?;
        let exam = match &self.suite {
            Some(_) => Exam::custom(assignment, settings, teachers)?,
            None => Exam::embedded(assignment, settings, teachers)?,
        };
        if assignment.model().is_some() && self.suite.is_none() {
            let own = exam
                .scored()
                .map(|(_, case)| case)
                .filter(|case| case.check.is_none());
            warn_of_doubtful(assignment, own)?;
        }
        Ok(exam)
    }
}

/// The function that a name of the API is marked under.
fn marked_name(assignment: &Assignment, name: &str) -> Result<String> {
    if let Some(part) = assignment.part(name).filter(|it| it.kind != Kind::Support) {
        return Ok(part.name().to_owned());
    }
    let advice = match nearest(name, assignment.api()) {
        Some(near) => format!("did you mean {near}?"),
        None => format!("it has {}", assignment.marked().map(Part::name).join(", ")),
    };
    bail!(
        "--only {name}: {} has no such function; {advice}",
        assignment.name
    )
}

/// A slip in a teacher's case would accuse every correct submission. It may also be meant, as
/// when the rules were changed, so the case still counts.
fn warn_of_doubtful<'a>(
    assignment: &Assignment,
    cases: impl IntoIterator<Item = &'a Case<'a>>,
) -> Result<()> {
    for case in cases {
        let Some((script, mismatch)) = case.on_reference(assignment)? else {
            continue;
        };
        // What is beyond the reference may well be right.
        if !mismatch.actual.is_stop()
            && !matches!(
                mismatch.actual,
                Outcome::Error {
                    unsupported: true,
                    ..
                }
            )
        {
            let place = format!("{}:{}", case.file, script.forms[mismatch.index].position());
            let (place, oracle) = (harmless(&place), assignment.oracle_name());
            say!("warning: {place}: {oracle} itself fails here; `gabarito check` shows why");
        }
    }
    Ok(())
}

fn effort(text: &str) -> Result<f64, String> {
    let effort = text
        .parse()
        .ok()
        .filter(|effort| (0.0..=MOST_EFFORT).contains(effort));
    effort.ok_or(format!("it must be a number from 0 to {MOST_EFFORT}"))
}
