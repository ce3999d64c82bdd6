//! The names that an adjustment may use.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::harness::grade::Scheme;
use crate::harness::intake::{Entry, Student};
use crate::harness::report::SubmissionReport;

#[derive(Default)]
pub struct Roll {
    pub students: BTreeMap<String, Option<Student>>,
    /// What each function, and each case that marks none, is worth.
    pub worths: BTreeMap<String, f64>,
    pub cases: BTreeSet<String>,
    pub clauses: BTreeSet<String>,
}

impl Roll {
    /// Of a run that is about to start.
    pub fn of(entries: &[Entry], scheme: &Scheme) -> Self {
        let items = || scheme.items.iter();
        let worths = items().map(|it| (it.function.as_ref().unwrap_or(&it.id).clone(), it.worth));
        Self {
            students: entries
                .iter()
                .map(|it| (it.name.clone(), it.student.clone()))
                .collect(),
            worths: worths.into_grouping_map().sum().into_iter().collect(),
            cases: items().map(|it| it.id.clone()).collect(),
            clauses: items().filter_map(|it| it.clause.clone()).collect(),
        }
    }

    pub fn add(&mut self, report: &SubmissionReport) {
        self.students
            .insert(report.name.clone(), report.student.clone());
        let parts = report.parts().into_iter();
        self.worths
            .extend(parts.map(|it| (it.title.to_owned(), it.max_score)));
        for case in &report.cases {
            if !self.cases.contains(&case.id) {
                self.cases.insert(case.id.clone());
                self.clauses.extend(case.clause.clone());
            }
        }
    }

    pub fn max_score(&self) -> f64 {
        self.worths.values().sum()
    }
}
