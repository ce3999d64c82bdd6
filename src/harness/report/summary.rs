//! The little that is kept of each report while a class is written out.

use serde::Serialize;

use super::digest::title;
use super::{Notice, SubmissionReport};
use crate::harness::intake::Student;
use crate::harness::text::one_line;

const LONGEST_TEXT: usize = 600;

#[derive(Default)]
pub struct Summaries {
    /// Each function, and each case that marks none, in the order of the suite.
    pub titles: Vec<String>,
    pub rows: Vec<Summary>,
}

#[derive(Default, Serialize)]
pub struct Summary {
    pub name: String,
    pub student: Option<Student>,
    pub score: Option<f64>,
    pub max_score: f64,
    /// The marks under each of the titles.
    #[serde(skip)]
    pub parts: Vec<f64>,
    pub faulty: Vec<String>,
    pub files: String,
    pub problems: String,
    pub notes: String,
    pub review: bool,
    /// The marks of the cases that could not be judged.
    pub blocked: f64,
    /// The link to its feedback.
    pub page: String,
}

impl Summaries {
    pub fn add(&mut self, report: &SubmissionReport, page: String) {
        let mut parts = Vec::new();
        for case in &report.cases {
            let index = self.index_of(title(case));
            parts.resize(self.titles.len(), 0.0);
            parts[index] += case.score;
        }
        self.rows.push(Summary {
            name: report.name.clone(),
            student: report.student.clone(),
            score: report.score,
            max_score: report.max_score,
            parts,
            faulty: report.faulty.clone(),
            files: one_line(&report.files.join(", "), LONGEST_TEXT),
            problems: joined(&report.problems),
            notes: joined(&report.notes),
            review: report.review,
            blocked: report.blocked_marks(),
            page,
        });
    }

    fn index_of(&mut self, title: &str) -> usize {
        self.titles
            .iter()
            .position(|known| known == title)
            .unwrap_or_else(|| {
                self.titles.push(title.to_owned());
                self.titles.len() - 1
            })
    }
}

fn joined(notices: &[Notice]) -> String {
    let texts: Vec<String> = notices.iter().map(Notice::to_string).collect();
    one_line(&texts.join("; "), LONGEST_TEXT)
}
