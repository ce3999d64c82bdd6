//! A submission's cases, grouped so that one bug is told once.

use std::collections::BTreeMap;

use super::{CaseReport, HintReport, SubmissionReport};
use crate::harness::grade::Verdict;

/// What a student needs to hear, most useful first.
pub struct Digest<'a> {
    /// The functions to fix, and the cases that lost marks with no function to blame.
    pub losses: Vec<Loss<'a>>,
    /// The functions that could not be judged, by the reason.
    pub blocked: Vec<(&'a str, Vec<&'a str>)>,
    /// What those cases were worth in all.
    pub blocked_marks: f64,
    /// The functions that kept their marks because a fault under them was replaced.
    pub carried: Vec<&'a str>,
    /// The hints for faulty functions that lost no marks.
    pub other_hints: Vec<&'a HintReport>,
}

/// The cases of one function that lost marks.
pub struct Loss<'a> {
    /// The function, or the id of a case that marks none.
    pub title: &'a str,
    /// The case that shows the fault best.
    pub lead: &'a CaseReport,
    pub others: Vec<&'a CaseReport>,
    /// How many cases the function has.
    pub of: usize,
    pub marks: f64,
    /// How much of that is from cases that passed.
    pub forfeit: f64,
    pub hints: Vec<&'a HintReport>,
}

impl<'a> Digest<'a> {
    pub fn of(report: &'a SubmissionReport) -> Self {
        let mut titles: Vec<&str> = Vec::new();
        let mut groups = BTreeMap::<&str, Vec<&CaseReport>>::new();
        for case in &report.cases {
            let group = groups.entry(title(case)).or_default();
            titles.extend(group.is_empty().then(|| title(case)));
            group.push(case);
        }
        let mut digest = Self {
            losses: Vec::new(),
            blocked: Vec::new(),
            blocked_marks: report.blocked_marks(),
            carried: Vec::new(),
            other_hints: report.hints.iter().collect(),
        };
        for title in titles {
            let cases = &groups[title];
            digest.losses.extend(Loss::among(title, cases));
            if let Some(case) = cases
                .iter()
                .find(|it| it.verdict == Verdict::Blocked && !it.waived)
            {
                let reason = case.message.as_deref().unwrap_or_default();
                match digest
                    .blocked
                    .iter_mut()
                    .find(|(known, _)| *known == reason)
                {
                    Some((_, titles)) => titles.push(title),
                    None => digest.blocked.push((reason, vec![title])),
                }
            }
            digest
                .carried
                .extend(cases.iter().any(|case| case.carried).then_some(title));
        }
        for loss in &mut digest.losses {
            let own = (digest.other_hints).extract_if(.., |it| it.hint.function == loss.title);
            loss.hints.extend(own);
        }
        digest
    }

    /// Why nothing ran, when every case would only repeat it.
    pub fn sole_cause(report: &SubmissionReport) -> Option<&str> {
        let mut cases = report
            .cases
            .iter()
            .filter(|case| !case.hidden || case.verdict == Verdict::Pass);
        let cause = cases.clone().next()?.message.as_deref()?;
        cases
            .all(|case| case.example.is_none() && case.message.as_deref() == Some(cause))
            .then_some(cause)
    }
}

impl<'a> Loss<'a> {
    fn among(title: &'a str, cases: &[&'a CaseReport]) -> Option<Self> {
        let lost = |case: &&CaseReport| {
            case.message.is_some() && case.verdict != Verdict::Blocked && !case.waived
        };
        let mut others: Vec<&CaseReport> = cases.iter().copied().filter(lost).collect();
        let forfeit = cases.iter().map(|case| case.forfeit).sum();
        let missed: f64 = others
            .iter()
            .map(|it| it.max_score - it.score - it.forfeit)
            .sum();
        let rank = |case: &CaseReport| {
            case.example
                .as_ref()
                .map_or(2, |example| u8::from(!example.shrunk))
        };
        let (best, _) = others
            .iter()
            .enumerate()
            .min_by_key(|(_, case)| rank(case))?;
        Some(Self {
            title,
            lead: others.remove(best),
            others,
            of: cases.len(),
            marks: missed + forfeit,
            forfeit,
            hints: Vec::new(),
        })
    }

    /// The other cases, less those that only repeat the lead's message, as a missing function's do.
    pub fn news(&self) -> impl Iterator<Item = &'a CaseReport> {
        self.others
            .iter()
            .copied()
            .filter(|case| case.example.is_some() || case.message != self.lead.message)
    }
}

/// What a case is listed under: its function, or its own id when it marks none.
pub fn title(case: &CaseReport) -> &str {
    case.function.as_deref().unwrap_or(&case.id)
}
