//! From an automatic mark to a final one: waivers, then functions, then lateness, then the total.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use wildmatch::WildMatch;

use super::late::Lateness;
use super::{Adjust, Adjustments, Entry, Waive};
use crate::harness::record::standings::{Basis, Standings};
use crate::harness::record::{Member, Roll, Standing};
use crate::harness::report::gradebook::Gradebook;
use crate::harness::report::{Adjustment, Cause, Notice, SubmissionReport, rounded};
use crate::harness::text::InputError;

/// Adjustments that are known to fit a class.
pub struct Decisions<'a> {
    /// By submission, and under `None` for everyone.
    entries: HashMap<Option<&'a str>, Vec<&'a Entry>>,
    lateness: BTreeMap<String, Lateness>,
    standings: &'a Standings,
}

/// A submission with its final mark.
pub struct Decided {
    pub report: SubmissionReport,
    pub automatic: Standing,
    /// Why the teacher should look at its adjustments again.
    pub doubts: Vec<String>,
    pub bases: Vec<(Adjust, Basis)>,
}

impl Adjustments {
    pub(in crate::harness::record) fn decide<'a>(
        &'a self,
        roll: &Roll,
        gradebook: Option<&Gradebook>,
        standings: &'a Standings,
    ) -> Result<Decisions<'a>, InputError> {
        self.check(roll)?;
        Ok(Decisions {
            entries: self.entries().into_group_map_by(|entry| entry.who()),
            lateness: self.lateness(roll, gradebook)?,
            standings,
        })
    }
}

impl Decisions<'_> {
    pub fn apply(&self, member: Member) -> Decided {
        let name = member.report.name.clone();
        let mut it = Decided {
            automatic: Standing::of(&member),
            report: member.report,
            doubts: Vec::new(),
            bases: Vec::new(),
        };
        let mut adjusts: Vec<&Adjust> = Vec::new();
        let entries = [None, Some(&*name)].map(|who| self.entries.get(&who));
        for entry in entries.into_iter().flatten().flatten() {
            match entry {
                Entry::Waive(waive) => it.waive(waive),
                Entry::Adjust(adjust) => {
                    it.keep_basis(adjust, self.standings);
                    adjusts.retain(|earlier| {
                        adjust.set.is_none() || earlier.function != adjust.function
                    });
                    adjusts.push(adjust);
                }
                Entry::Comment(comment) => it.report.comments.push(comment.text.clone()),
                Entry::Reviewed(look) => {
                    it.report.reviewed |= look.seen == it.automatic.fingerprint()
                }
                Entry::Choose(_) => {}
            }
        }
        let (of_parts, of_total): (Vec<_>, _) =
            adjusts.into_iter().partition(|it| it.function.is_some());
        of_parts.into_iter().for_each(|adjust| it.adjust(adjust));
        if let Some(lateness) = self.lateness.get(&name) {
            it.penalise(lateness);
        }
        of_total.into_iter().for_each(|adjust| it.adjust(adjust));
        it
    }
}

impl Decided {
    fn waive(
        &mut self,
        Waive {
            case,
            clause,
            reason,
        }: &Waive,
    ) {
        let report = &mut self.report;
        let pattern =
            WildMatch::new_case_insensitive(case.as_ref().or(clause.as_ref()).map_or("", |it| it));
        for each in &mut report.cases {
            let name = if case.is_some() {
                Some(&each.id)
            } else {
                each.clause.as_ref()
            };
            each.waived |= name.is_some_and(|name| pattern.matches(name));
        }
        if report.score.is_none() {
            return;
        }
        let parts = report.parts().into_iter().zip(report.with_waivers());
        let gains = parts.map(|(part, now)| (part.title.to_owned(), rounded(now - part.score)));
        for (title, gain) in Vec::from_iter(gains.filter(|(_, gain)| *gain > 0.0)) {
            self.record(Cause::Waiver, Some(title), gain, reason);
        }
    }

    fn keep_basis(&mut self, adjust: &Adjust, standings: &Standings) {
        let basis = standings
            .basis(adjust)
            .unwrap_or_else(|| self.automatic.basis(adjust));
        self.bases.push((adjust.clone(), basis));
    }

    fn adjust(&mut self, adjust: &Adjust) {
        let (report, reason) = (&self.report, &adjust.reason);
        let parts = report.parts();
        let part = parts
            .iter()
            .find(|it| Some(it.title.to_lowercase()) == adjust.function);
        let (now, most) = match part {
            Some(part) => (report.score.and(Some(part.score)), part.max_score),
            None if adjust.set.is_some() => (report.final_score.or(Some(0.0)), report.max_score),
            None => (report.final_score, report.max_score),
        };
        let function = part.map(|it| it.title.to_owned());
        let Some(now) = now else {
            return self.doubt(format!(
                "it has no mark to adjust, so set its total: \"{reason}\""
            ));
        };
        let wanted = adjust.set.map_or(now, |it| it.0) + adjust.add.map_or(0.0, |it| it.0);
        let basis = self.bases.iter().find(|(it, _)| it == adjust);
        let shift = basis.and_then(|(_, basis)| basis.shift(&self.automatic.basis(adjust)));
        let stale = shift.is_some() && !report.reviewed;
        self.record(
            Cause::Adjust,
            function,
            wanted.min(most).max(0.0) - now,
            reason,
        )
        .stale = stale;
        if let Some(shift) = shift {
            self.doubt(format!("{shift} since this adjustment: \"{reason}\""));
        }
    }

    fn penalise(&mut self, lateness: &Lateness) {
        match (lateness, self.report.final_score) {
            (Lateness::Penalty { marks, reason }, Some(now)) => {
                self.record(Cause::Late, None, -marks.min(now), reason);
            }
            (Lateness::Penalty { reason, .. }, None) => {
                self.doubt(format!("no penalty was taken: \"{reason}\""))
            }
            (Lateness::Unknown, _) => {
                self.doubt("it may be late: give its time under [late.handed-in]".into())
            }
        }
    }

    fn record(
        &mut self,
        kind: Cause,
        function: Option<String>,
        change: f64,
        reason: &str,
    ) -> &mut Adjustment {
        let report = &mut self.report;
        report.final_score = Some(
            rounded(report.final_score.unwrap_or(0.0) + change)
                .min(report.max_score)
                .max(0.0),
        );
        report.adjustments.push_mut(Adjustment {
            kind,
            function,
            change: rounded(change),
            reason: reason.to_owned(),
            stale: false,
        })
    }

    fn doubt(&mut self, message: String) {
        if !self.report.reviewed {
            self.report.review = true;
            self.report.notes.insert(0, Notice::from(message.clone()));
            self.doubts.push(message);
        }
    }
}
