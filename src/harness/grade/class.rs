//! Grading many submissions at once, and only those that changed.

use std::collections::BTreeMap;
use std::{fs, io};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::Grader;
use super::results::{Kept, Results, Store};
use crate::harness::intake::{Entry, Submission};
use crate::harness::suite::Key;
use crate::harness::text::hexadecimal;

/// The submissions of one run.
pub struct Class<'a> {
    pub entries: &'a [Entry],
    /// The teacher's choice of files, by submission.
    pub chosen: &'a BTreeMap<String, Vec<String>>,
    pub store: Option<&'a Store>,
}

impl Class<'_> {
    /// Grades on the current thread pool. `done` hears of each submission, and whether its
    /// findings were stored already.
    pub fn grade(&self, grader: &Grader, done: impl Fn(bool) + Sync) -> io::Result<Results> {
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
                None => match (grader.grade(&submission).map_err(io::Error::other)?, place) {
                    // A fault of ours is not worth remembering: the next run tries again.
                    (found, Some((store, digest))) if found.is_complete() => {
                        store.keep(&digest, &found)?
                    }
                    (found, _) => Kept::InMemory(Box::new(found)),
                },
            };
            done(was_stored);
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

impl Grader<'_> {
    /// All that outcomes depend on, but for the submission. Our executable stands for the
    /// version, the embedded cases and the generators.
    fn digest(&self) -> io::Result<Sha256> {
        let mut digest = Sha256::new();
        digest.update(fs::read(std::env::current_exe()?)?);
        digest.update(fs::read(
            self.settings.lisp.find().map_err(io::Error::other)?,
        )?);
        digest.update(format!("{} {:?}", self.exam.assignment.name, self.settings));
        digest.update(&self.exam.assignment.fingerprint);
        for (_, case) in self.exam.scored().filter(|(_, case)| !case.is_generated()) {
            let topic = case
                .topic
                .as_ref()
                .map(|topic| (topic.part.name(), topic.clause, &topic.says));
            digest.update(format!("{:?}", (&case.id, topic)));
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
        spares,
        outline,
        problems,
        notes,
        review,
    } = submission;
    let order: Vec<_> = outline.forms.iter().map(|form| &form.place).collect();
    common.update(format!(
        "{:?}",
        (name, student, files, spares, order, problems, notes, review)
    ));
    hexadecimal(&common.finalize())
}
