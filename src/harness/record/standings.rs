//! The marks as they were last published: to tell what has changed, and which adjustments are stale.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::adjustments::{Adjust, Decided};
use super::{Member, Register, store, stored};
use crate::harness::report::marks;
use crate::harness::text::hexadecimal;

const FILE: &str = "standings";
const MOST_PARTS_TOLD: usize = 4;

#[derive(Default, Serialize, Deserialize)]
pub struct Standings {
    class: BTreeMap<String, Standing>,
    /// What each adjustment was made on, by its text.
    bases: BTreeMap<String, Basis>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Standing {
    work: Option<String>,
    score: Option<f64>,
    /// The automatic marks.
    parts: BTreeMap<String, f64>,
    final_score: Option<f64>,
    adjustments: BTreeSet<String>,
}

/// The work that the teacher saw, and the automatic mark that was adjusted.
#[derive(Clone, Serialize, Deserialize)]
pub struct Basis {
    work: Option<String>,
    mark: Option<f64>,
}

impl Standings {
    pub fn read(out: &Path, register: &Register) -> Result<Self> {
        if let Some(standings) = stored(out, FILE)? {
            return Ok(standings);
        }
        let standing = |it: Member| (it.report.name.clone(), Standing::of(&it));
        let class = register.members()?.map(|member| member.map(standing));
        Ok(Self {
            class: class.collect::<io::Result<_>>()?,
            bases: BTreeMap::new(),
        })
    }

    pub fn write(&self, out: &Path) -> io::Result<()> {
        store(out, FILE, self)
    }

    pub fn add(&mut self, decided: &Decided) {
        let report = &decided.report;
        let standing = Standing {
            final_score: report.final_score,
            adjustments: report.adjustments.iter().map(ToString::to_string).collect(),
            ..decided.automatic.clone()
        };
        self.class.insert(report.name.clone(), standing);
        let bases = decided.bases.iter();
        self.bases
            .extend(bases.map(|(adjust, basis)| (key(adjust), basis.clone())));
    }

    /// An adjustment that is new to us was made on the marks that were last published.
    pub fn basis(&self, adjust: &Adjust) -> Option<Basis> {
        let published = || Some(self.class.get(&adjust.who)?.basis(adjust));
        self.bases.get(&key(adjust)).cloned().or_else(published)
    }

    pub fn changes_since(&self, earlier: &Self) -> Vec<String> {
        let change = |(name, now): (&String, &Standing)| {
            let before = earlier.class.get(name)?;
            let (from, to) = (told(before.final_score), told(now.final_score));
            (from != to).then(|| format!("{name}: {from} to {to} ({})", now.why(before).join("; ")))
        };
        self.class.iter().filter_map(change).collect()
    }
}

fn key(adjust: &Adjust) -> String {
    serde_json::json!(adjust).to_string()
}

fn told(mark: Option<f64>) -> String {
    mark.map_or("no mark".to_owned(), marks)
}

/// A folder of the first release does not say what the work was.
fn differ(one: &Option<String>, other: &Option<String>) -> bool {
    one.is_some() && other.is_some() && one != other
}

impl Standing {
    pub fn of(Member { work, report, .. }: &Member) -> Self {
        let parts = report.parts().into_iter();
        Self {
            work: work.clone(),
            score: report.score,
            parts: parts
                .map(|it| (it.title.to_owned(), it.automatic))
                .collect(),
            final_score: report.score,
            adjustments: BTreeSet::new(),
        }
    }

    /// It changes with the work, and with any automatic mark.
    pub fn fingerprint(&self) -> String {
        let automatic = serde_json::json!([self.work, self.score, self.parts]);
        hexadecimal(&Sha256::digest(automatic.to_string())[..6])
    }

    pub fn basis(&self, adjust: &Adjust) -> Basis {
        let part = |function: &String| self.score.and(self.parts.get(function).copied());
        Basis {
            work: self.work.clone(),
            mark: adjust.function.as_ref().map_or(self.score, part),
        }
    }

    fn why(&self, before: &Self) -> Vec<String> {
        let mut moved = Vec::new();
        for title in BTreeSet::from_iter(self.parts.keys().chain(before.parts.keys())) {
            let [from, to] =
                [before, self].map(|it| told(it.score.and(it.parts.get(title).copied())));
            moved.extend((from != to).then(|| format!("{title} {from} to {to}")));
        }
        if moved.len() > MOST_PARTS_TOLD {
            let rest = moved.drain(MOST_PARTS_TOLD - 1..).count();
            moved.push(format!("and {rest} more"));
        }
        let cause = match differ(&before.work, &self.work) {
            true => "other code was graded",
            false => "graded in another way",
        };
        let regraded = (!moved.is_empty()).then(|| format!("{cause}: {}", moved.join(", ")));
        let new = self.adjustments.difference(&before.adjustments).cloned();
        let gone = before.adjustments.difference(&self.adjustments);
        (regraded.into_iter().chain(new))
            .chain(gone.map(|it| format!("no longer {it}")))
            .collect()
    }
}

impl Basis {
    /// What is different `now`.
    pub fn shift(&self, now: &Self) -> Option<String> {
        let (from, to) = (told(self.mark), told(now.mark));
        match (differ(&self.work, &now.work), from != to) {
            (true, _) => Some("the work has changed".to_owned()),
            (_, true) => Some(format!("the automatic mark has gone from {from} to {to}")),
            _ => None,
        }
    }
}
