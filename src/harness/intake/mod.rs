//! Finding the submissions in what a teacher hands over. `docs/submissions.md` states the rules.
//!
//! A [`tree`] hides whether files are on disk or in an [`archive`]. The [`roster`] cuts it into
//! entries. Opening one [`unpack`]s its Lisp [`source`]s, weighs their [`versions`], picks a
//! [`plan`], and [`join`]s them.

mod archive;
mod format;
mod join;
mod known;
mod loads;
mod naming;
mod neighbours;
mod order;
mod plan;
mod platform;
mod remarks;
mod roster;
mod solid;
mod source;
#[cfg(test)]
mod tests;
mod tree;
mod unpack;
mod usage;
mod versions;

use std::path::PathBuf;
use std::sync::Arc;

pub use known::Known;
use neighbours::Neighbours;
use plan::Plan;
pub use platform::Student;
pub use roster::find_submissions;
use source::Vocabulary;
use tree::Node;
use unpack::Contents;
use versions::Versions;

use crate::harness::assignment::{Assignment, Delivery};
use crate::harness::finding::Finding;
use crate::harness::syntax::Outline;
use crate::harness::text::InputError;

/// One student's or group's work, ready to load.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub name: String,
    pub student: Option<Student>,
    /// The files that make up the solution.
    pub files: Vec<SourceFile>,
    /// Its other Lisp files, which the teacher may choose instead.
    pub spares: Vec<SourceFile>,
    /// The top-level forms of `files`, in the order in which they load.
    pub outline: Outline,
    /// Why something could not be read.
    pub problems: Vec<Finding>,
    /// How the files were chosen.
    pub notes: Vec<Finding>,
    /// The choice was a close call.
    pub review: bool,
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path within the submission.
    pub name: String,
    pub text: String,
    /// The encoding, when the file starts with a BOM.
    pub saved_as: Option<&'static str>,
}

/// What a run knows that bears on the files to grade.
#[derive(Clone, Default)]
pub struct Occasion {
    /// The one delivery that is being marked.
    pub delivery: Option<Delivery>,
    /// The other assignments that work may belong to.
    pub others: Arc<[Known]>,
}

/// A submission that has been found, and is read only when its turn comes.
pub struct Entry {
    pub name: String,
    /// The path on the command line that holds it, in full.
    pub origin: PathBuf,
    pub student: Option<Student>,
    /// The files and folders that were handed in.
    nodes: Vec<Node>,
    /// What else it may load, when it is a file that was named on the command line.
    neighbours: Option<Neighbours>,
    /// A doubt about where this submission ends and the next begins.
    doubt: Option<Finding>,
    occasion: Occasion,
}

impl Submission {
    /// One that is a single file.
    pub fn of(name: &str, text: String) -> Self {
        let (name, saved_as) = (name.to_owned(), None);
        Self {
            outline: Outline::of(&name, &text),
            name: name.clone(),
            files: vec![SourceFile {
                name,
                text,
                saved_as,
            }],
            ..Self::default()
        }
    }
}

impl Entry {
    /// Reads it. `chosen` is the teacher's own list of its files, in the order to load them.
    ///
    /// Whatever a student did wrong is among the submission's problems, and is never an error.
    pub fn open(
        &self,
        assignment: &Assignment,
        chosen: Option<&[String]>,
    ) -> Result<Submission, InputError> {
        let vocabulary = Vocabulary::of(assignment, self.occasion.delivery);
        let mut contents = Contents::of(&self.nodes, &vocabulary)?;
        if let Some(neighbours) = &self.neighbours {
            neighbours.add_wanted(&mut contents, chosen.unwrap_or_default())?;
        }
        let versions = Versions::of(&contents);
        let plan = match chosen {
            Some(names) => Plan::dictated(&contents.sources, names)
                .map_err(|cause| InputError::new(&self.name, cause))?,
            None => Plan::best(&contents, &versions),
        };
        let (files, outline) = join::join(&contents.sources, &plan);
        let others = contents.sources.iter().filter(|it| !it.is_support);
        let is_spare = |it: &&SourceFile| files.iter().all(|used| used.name != it.name);
        let mut submission = Submission {
            spares: others
                .map(|it| &it.file)
                .filter(is_spare)
                .cloned()
                .collect(),
            name: self.name.clone(),
            student: self.student.clone(),
            files,
            outline,
            problems: contents.refused.clone(),
            notes: self.doubt.iter().cloned().collect(),
            review: self.doubt.is_some(),
        };
        let others = &self.occasion.others;
        remarks::explain(&contents, &versions, &plan, others, &mut submission);
        Ok(submission)
    }

    /// Every Lisp file in it, with no choice made.
    pub fn lisp_files(&self, assignment: &Assignment) -> Result<Vec<SourceFile>, InputError> {
        let vocabulary = Vocabulary::of(assignment, None);
        let sources = Contents::of(&self.nodes, &vocabulary)?.sources;
        Ok(sources.into_iter().map(|source| source.file).collect())
    }
}
