//! The submissions' `procura-best` on the same games, ranked by points and then by time.

use std::cmp::Reverse;
use std::time::Duration;

use crate::course::tetris::drawing::board_rows;
use crate::course::tetris::plan::{read_action, replay};
use crate::harness::grade::{Findings, Grader, Verdict};
use crate::harness::host::Session;
use crate::harness::intake::Submission;
use crate::harness::lisp::{Datum, Fault, Form, Implementation, Outcome};
use crate::harness::report::Notice;
use crate::harness::text::{counted, one_line};
use crate::solver::Solution;
use crate::tetris::{Accao, Estado};

/// The games, and the CPU time for each.
pub struct Contest {
    pub games: Vec<Estado>,
    /// The solver's answer to each game, and how long they took in all.
    pub best: Vec<Solution>,
    pub best_time: Duration,
    pub limit: Duration,
}

pub struct Competitor {
    pub name: String,
    /// Why it is not eligible under REG-4.
    pub objection: Option<String>,
    /// One for each game, unless a fault of ours stopped it.
    pub plays: Result<Vec<Play>, Fault>,
}

/// What `procura-best` made of one game.
pub struct Play {
    /// Its actions, as far as they could be read.
    pub plan: Vec<Accao>,
    /// The points of a plan that places every piece, or what went wrong.
    pub points: Result<i64, String>,
    /// A game that went wrong counts as the whole limit, so that failing fast wins no place.
    pub time: Duration,
}

impl From<&Solution> for Play {
    fn from(solution: &Solution) -> Self {
        let points = solution.points.or(solution.optimal.then_some(0));
        Self {
            plan: solution.plan.clone().unwrap_or_default(),
            points: points.ok_or_else(|| "it found no plan in time".to_owned()),
            time: Duration::ZERO,
        }
    }
}

impl Competitor {
    pub fn points(&self) -> i64 {
        let plays = self.plays.iter().flatten();
        plays.filter_map(|play| play.points.as_ref().ok()).sum()
    }

    pub fn time(&self) -> Duration {
        self.plays.iter().flatten().map(|play| play.time).sum()
    }

    /// Lower is better.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.plays.is_err(), Reverse(self.points()), self.time())
    }
}

impl Contest {
    /// Grades a submission, to tell whether it is eligible, and has it play every game.
    pub fn enter(&self, grader: &Grader, submission: &Submission) -> Competitor {
        let findings = grader.grade(submission).ok();
        let plays = match &findings {
            Some(it) if it.is_complete() => self.play_all(grader, submission),
            _ => Err(Fault(
                "it could not be graded; `gabarito grade` says why".to_owned(),
            )),
        };
        Competitor {
            name: submission.name.clone(),
            objection: findings.as_ref().and_then(objection),
            plays,
        }
    }

    fn play_all(&self, grader: &Grader, submission: &Submission) -> Result<Vec<Play>, Fault> {
        if submission.outline.forms.is_empty() {
            let nothing = |_| self.failure("there is no code to run".to_owned());
            return Ok(self.games.iter().map(nothing).collect());
        }
        let (image, loaded) = grader.host()?.load(&submission.outline)?;
        let mut session = Session::resume(grader.host()?, &image, loaded);
        let games = self.games.iter().zip(&self.best);
        games
            .map(|(game, best)| self.play(&mut session, game, best))
            .collect()
    }

    fn play(&self, session: &mut Session, game: &Estado, best: &Solution) -> Result<Play, Fault> {
        let evaluation = session.evaluate(&[call(game)], self.limit)?.pop();
        let evaluation = evaluation.ok_or_else(|| Fault("the Lisp gave no answer".to_owned()))?;
        let time = session.take_spent();
        let value = match evaluation.outcome {
            Outcome::Value(value) => value,
            Outcome::Error { message, .. } => return Ok(self.failure(format!("error: {message}"))),
            Outcome::Timeout(what) | Outcome::Memory(what) => return Ok(self.failure(what)),
        };
        let actions = value.as_list().unwrap_or_default().iter();
        let plan = actions
            .map_while(read_action)
            .take(game.pecas_por_colocar.len() + 1)
            .collect();
        let points = match replay(game, &value) {
            Ok((_, points)) => Ok(points),
            // Any answer is right when every plan loses (OPEN-8).
            Err(_) if best.bound.is_none() => Ok(0),
            Err(fault) => {
                return Ok(Play {
                    plan,
                    ..self.failure(fault)
                });
            }
        };
        Ok(Play { plan, points, time })
    }

    fn failure(&self, what: String) -> Play {
        Play {
            plan: Vec::new(),
            points: Err(one_line(&what, 200)),
            time: self.limit,
        }
    }
}

/// `(procura-best (grid ROW…) (copy-list '(PIECE…)))`.
fn call(game: &Estado) -> Form {
    let call =
        |name, arguments: Vec<Datum>| Datum::List([vec![Datum::symbol(name)], arguments].concat());
    let rows = board_rows(&game.tabuleiro).into_iter().map(Datum::String);
    let pieces = game.pecas_por_colocar.iter();
    let pieces = pieces.map(|piece| Datum::symbol(&piece.letter().to_string()));
    // A list of its own, since a submission may change it.
    let pieces = call(
        "copy-list",
        vec![call("quote", vec![Datum::List(pieces.collect())])],
    );
    call("procura-best", vec![call("grid", rows.collect()), pieces]).into()
}

/// Only a submission that passes every test is eligible.
fn objection(findings: &Findings) -> Option<String> {
    let failed = findings
        .cases
        .iter()
        .filter(|case| case.verdict != Verdict::Pass);
    match (failed.count(), findings.problems.first()) {
        (0, None) => None,
        (_, Some(problem)) => Some(one_line(&Notice::of(problem).to_string(), 200)),
        (failed, None) => Some(format!("fails {}", counted(failed, "test"))),
    }
}
