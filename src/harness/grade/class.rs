//! Grading many submissions at once, and only those that changed.

use std::collections::BTreeMap;
use std::io;

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::Grader;
use super::results::{Kept, Results, Store};
use crate::harness::intake::{Entry, Submission};
use crate::harness::suite::Key;

/// The submissions of one run.
pub struct Class<'a> {
    pub entries: &'a [Entry],
    /// The teacher's choice of files, by submission.
    pub chosen: &'a BTreeMap<String, Vec<String>>,
    pub store: Option<&'a Store>,
}

impl Class<'_> {
    /// Grades on the current thread pool. `done` hears of each submission, and whether its
    /// report was stored already.
    pub fn grade(&self, grader: &Grader, done: impl Fn(&str, bool) + Sync) -> io::Result<Results> {
        let common = self.store.map(|_| grader.digest()).transpose()?;
        let one = |entry: &Entry| {
            let chosen = self.chosen.get(&entry.name).map(Vec::as_slice);
            let submission = entry
                .open(grader.exam.assignment, chosen)
                .map_err(io::Error::other)?;
            let place = self.store.zip(
                common
                    .as_ref()
                    .map(|common| digest(common.clone(), &submission)),
            );
            let stored = place
                .as_ref()
                .and_then(|(store, digest)| store.find(digest));
            let was_stored = stored.is_some();
            let kept = match stored {
                Some(kept) => kept,
                None => match (grader.grade(&submission), place) {
                    // A fault of ours is not worth remembering: the next run tries again.
                    (report, Some((store, digest))) if report.score.is_some() => {
                        store.keep(&digest, &report)?
                    }
                    (report, _) => Kept::InMemory(Box::new(report)),
                },
            };
            done(&entry.name, was_stored);
            Ok(kept)
        };
        self.entries
            .par_iter()
            .with_max_len(1)
            .map(one)
            .collect::<io::Result<_>>()
            .map(Results)
    }
}

impl<'a> Grader<'a> {
    /// All that a report depends on, but for the submission. The executable stands for the
    /// version, the embedded cases and the generators.
    fn digest(&self) -> io::Result<Sha256> {
        let mut digest = Sha256::new();
        digest.update(self.host.identity());
        let mut executable = io::BufReader::new(std::fs::File::open(std::env::current_exe()?)?);
        while let chunk @ [_, ..] = io::BufRead::fill_buf(&mut executable)? {
            digest.update(chunk);
            let length = chunk.len();
            io::BufRead::consume(&mut executable, length);
        }
        digest.update(format!("{} {:?}", self.exam.assignment.name, self.settings));
        for (_, case, worth) in self
            .exam
            .scored()
            .filter(|(_, case, _)| !case.is_generated())
        {
            let topic = case
                .topic
                .as_ref()
                .map(|topic| (topic.part.name(), topic.clause, &topic.says));
            digest.update(format!("{:?}", (&case.id, worth, topic)));
            for script in &case.scripts {
                digest.update(format!("{:?}", script.forms));
                match &script.key {
                    Key::Transcript(text) => digest.update(text),
                    Key::Steps(steps) => steps
                        .iter()
                        .for_each(|step| digest.update(format!("{step:?}"))),
                }
            }
        }
        Ok(digest)
    }
}

fn digest(mut common: Sha256, submission: &Submission) -> String {
    let Submission {
        name,
        student,
        files,
        outline,
        problems,
        notes,
        review,
    } = submission;
    let order: Vec<_> = outline.forms.iter().map(|form| &form.place).collect();
    common.update(format!(
        "{:?}",
        (name, student, files, order, problems, notes, review)
    ));
    common
        .finalize()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
