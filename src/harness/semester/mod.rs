//! A semester's marks, from graded folders and from columns of marks given by hand.

mod column;
mod output;
mod owners;
mod plan;
mod plan_file;
mod roster;
mod total;

use std::path::Path;

use anyhow::Result;
pub use output::{GRADEBOOK, SHEET};
use owners::{Owners, Work};
use plan::{Part, Plan, Source};
use roster::Roster;
use total::{Earned, Total};

use super::language::tr;
use super::record::Record;
use super::report::gradebook::Gradebook;
use super::report::gradebook::matching::Person;
use super::report::summary::{Summaries, Summary};

pub struct Semester {
    plan: Plan,
    gradebook: Option<Gradebook>,
    /// In the order of the roster.
    pub students: Vec<Standing>,
    /// The work and the marks that went to nobody, and why.
    pub strays: Vec<String>,
}

/// One student's semester.
pub struct Standing {
    person: Person,
    number: String,
    /// In the order of the parts.
    earned: Vec<Earned>,
    /// There is none while any part is unsettled.
    total: Option<Total>,
}

impl Semester {
    /// Reads every input, so that no mistake is found after something was written.
    pub fn read(path: &Path) -> Result<Self> {
        let plan = plan_file::read(path)?;
        let roster = Roster::read(&plan.roster, &plan.headings)?;
        let gradebook = plan.gradebook.as_ref();
        let gradebook = gradebook.map(|it| Gradebook::read(it, plan.column.as_deref()));
        let gradebook = gradebook.transpose()?;
        let students = roster.people(None)?.into_iter().zip(roster.numbers());
        let mut students = Vec::from_iter(students.map(|(person, number)| Standing {
            person,
            number,
            earned: Vec::new(),
            total: None,
        }));
        let mut strays = Vec::new();
        for part in &plan.parts {
            let people = roster.people(part.group_column.as_deref())?;
            let owners = Owners::of(roster.platform(), &people);
            let work = work_in(part, &plan, &owners)?;
            let unclaimed = work.iter().flat_map(Work::doubts);
            strays.extend(unclaimed.map(|doubt| format!("{}: {doubt}", part.name)));
            for (seat, student) in students.iter_mut().enumerate() {
                student.earned.push(owners::earned(seat, &work));
            }
        }
        for student in &mut students {
            student.total = Total::of(&plan, &student.earned);
        }
        Ok(Self {
            plan,
            gradebook,
            students,
            strays,
        })
    }

    pub fn has_gradebook(&self) -> bool {
        self.gradebook.is_some()
    }

    /// Why a total is missing, or what the student did not hand in.
    pub fn gaps(&self, student: &Standing) -> Vec<String> {
        if student.is_absent() {
            return vec![tr!("semester-absent")];
        }
        let gap = |(part, earned): (&Part, &Earned)| match earned {
            Earned::Unsettled(why) => Some(format!("{}: {why}", part.name)),
            Earned::Nothing if !part.is_resit() => Some(tr!("semester-nothing", part = &part.name)),
            _ => None,
        };
        self.plan
            .parts
            .iter()
            .zip(&student.earned)
            .filter_map(gap)
            .collect()
    }

    /// The gaps, the reasons for adjusted marks, and the resits that count.
    fn remarks(&self, student: &Standing) -> String {
        let parts = &self.plan.parts;
        let mut remarks = self.gaps(student);
        for (part, earned) in parts.iter().zip(&student.earned) {
            if let Earned::Mark { remarks: own, .. } = earned
                && !own.is_empty()
            {
                remarks.push(format!("{}: {own}", part.name));
            }
        }
        for &resit in student.total.iter().flat_map(|total| &total.resits) {
            let replaced = parts[resit].replaces.iter().map(|&it| &*parts[it].name);
            let replaced = Vec::from_iter(replaced).join(&tr!("semester-and"));
            remarks.push(tr!(
                "semester-replaces",
                resit = &parts[resit].name,
                parts = replaced
            ));
        }
        remarks.join("; ")
    }
}

impl Standing {
    /// The name, with the number that tells namesakes apart.
    pub fn label(&self) -> String {
        match (self.person.name.as_str(), self.number.as_str()) {
            (only, "") | ("", only) => only.to_owned(),
            (name, number) => format!("{name} ({number})"),
        }
    }

    pub fn has_total(&self) -> bool {
        self.total.is_some()
    }

    pub fn is_absent(&self) -> bool {
        self.earned.iter().all(|it| matches!(it, Earned::Nothing))
    }
}

fn work_in(part: &Part, plan: &Plan, owners: &Owners) -> Result<Vec<Work>> {
    match &part.source {
        Source::Column(column) => Ok(column.read(&plan.headings, owners)?),
        Source::Folder {
            path,
            is_individual,
        } => {
            let work = |submission: Summary| Work {
                owners: owners.of_submission(&submission, *is_individual),
                share: (submission.score.map(|score| score / submission.max_score))
                    .filter(|share| share.is_finite()),
                name: submission.name,
                remarks: submission.remarks,
            };
            Ok(graded_in(path)?.into_iter().map(work).collect())
        }
    }
}

/// The marks in a folder that `grade --out` wrote.
fn graded_in(folder: &Path) -> Result<Vec<Summary>> {
    let mut class = Summaries::default();
    let record = Record::open(folder)?;
    record.cover.heading.language.choose();
    for report in record.reports()? {
        class.add(&report?, String::new());
    }
    Ok(class.rows)
}
