//! The little that is kept of each report while a class is written out.

use itertools::Itertools;
use serde::Serialize;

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
    /// The final mark.
    pub score: Option<f64>,
    pub automatic: Option<f64>,
    pub adjustments: String,
    pub max_score: f64,
    /// The marks under each of the titles.
    #[serde(skip)]
    pub parts: Vec<f64>,
    pub faulty: Vec<String>,
    pub files: String,
    pub problems: String,
    pub notes: String,
    pub review: bool,
    /// For the student: why the mark was adjusted, and the teacher's comments.
    pub remarks: String,
    pub needs_a_look: bool,
    /// The marks of the cases that could not be judged.
    pub blocked: f64,
    /// The link to its feedback.
    pub page: String,
}

impl Summaries {
    pub fn add(&mut self, report: &SubmissionReport, page: String) {
        let mut parts = Vec::new();
        for part in report.parts() {
            let index = self.index_of(part.title);
            parts.resize(self.titles.len(), 0.0);
            parts[index] = part.score;
        }
        let adjustments = Vec::from_iter(report.adjustments.iter().map(ToString::to_string));
        self.rows.push(Summary {
            name: report.name.clone(),
            student: report.student.clone(),
            score: report.final_score,
            automatic: report.score,
            adjustments: adjustments.join("; "),
            max_score: report.max_score,
            parts,
            faulty: report.faulty.clone(),
            files: one_line(&report.files.join(", "), LONGEST_TEXT),
            problems: joined(&report.problems),
            notes: joined(&report.notes),
            review: report.review && !report.reviewed,
            remarks: adjustments.iter().chain(&report.comments).join("\n"),
            needs_a_look: report.needs_a_look(),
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
