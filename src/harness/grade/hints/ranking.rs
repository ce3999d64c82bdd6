//! From all the evidence to at most three lines.

use std::collections::{BTreeMap, BTreeSet};

use super::Hint;
use super::code::Code;
use super::coverage::Coverage;
use super::search::{Found, Lead};
use super::verified::Remedy;
use crate::harness::syntax::mends::Odds;

const MOST_LINES: usize = 3;
/// What each kind of evidence adds to a line, at its strongest.
const WHOLE_MEND: f64 = 3.0;
const PARTIAL_MEND: f64 = 1.5;
const ERROR: f64 = 1.0;
const SUSPICION: f64 = 0.6;
/// This is shared among the lines that ran, so it counts only where they are few.
const RUNNING: f64 = 1.5;
/// A line gets this part of the next one's, since what is missing shows beside its place.
const NEIGHBOUR: f64 = 0.2;
/// A line with less is not worth a student's time.
const ENOUGH: f64 = 0.25;

/// A definition's index, and a line of its file.
type Line = (usize, usize);

pub fn hints(function: &str, code: &Code, coverage: &Coverage, found: &Found) -> Vec<Hint> {
    let line_of = |index: usize| {
        let (definition, expression) = &code.expressions[index];
        (
            *definition,
            code.line(*definition, expression.node.span().start),
        )
    };
    let ran = BTreeSet::from_iter(coverage.ran().map(line_of));
    let mended = found.leads.iter().map(|lead| {
        let change = &lead.candidate.change;
        ((change.definition, code.line_of(change)), worth(lead))
    });
    let evidence = [
        strongest(mended),
        strongest(coverage.error.map(|it| (line_of(it), ERROR))),
        strongest(
            coverage
                .ran()
                .map(|it| (line_of(it), SUSPICION * coverage.suspicion(it))),
        ),
        strongest(ran.iter().map(|&it| (it, RUNNING / ran.len() as f64))),
    ];
    let mut scores = BTreeMap::<Line, f64>::new();
    for (line, score) in evidence.into_iter().flatten() {
        *scores.entry(line).or_default() += score;
    }
    for ((definition, line), score) in scores.clone() {
        for next in [(definition, line - 1), (definition, line + 1)] {
            scores.entry(next).and_modify(|it| *it += NEIGHBOUR * score);
        }
    }
    if let Some(fix) = &found.fix {
        scores.remove(&(fix.definition, code.line_of(fix)));
    }
    let mut ranked = Vec::from_iter(scores.into_iter().filter(|(_, score)| *score >= ENOUGH));
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let hint = |((definition, line), _): (Line, f64)| Hint {
        function: function.to_owned(),
        file: code.definitions[definition].place.file.clone(),
        line,
        fix: None,
    };
    let fix = found
        .fix
        .iter()
        .map(|it| Remedy::of(code, it).hint(function));
    fix.chain(ranked.into_iter().map(hint))
        .take(MOST_LINES)
        .collect()
}

fn worth(lead: &Lead) -> f64 {
    let odds = match lead.candidate.odds {
        Odds::Likely => 1.0,
        Odds::Fair => 0.9,
        Odds::Long => 0.7,
    };
    match lead.is_whole {
        true => WHOLE_MEND * odds,
        false => PARTIAL_MEND * odds * lead.mended * (1.0 - lead.broken).powi(2),
    }
}

fn strongest(scores: impl IntoIterator<Item = (Line, f64)>) -> BTreeMap<Line, f64> {
    let mut best = BTreeMap::new();
    for (line, score) in scores {
        let known = best.entry(line).or_insert(score);
        *known = score.max(*known);
    }
    best
}
