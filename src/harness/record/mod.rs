//! An output folder as the record of a class: its automatic marks, the teacher's adjustments,
//! and the reports that follow from the two. Nothing here runs a Lisp.

pub mod adjustments;
mod cover;
mod register;
mod roll;
mod standings;
mod terms;

use std::path::{Path, PathBuf};
use std::{fs, io};

use adjustments::{Adjustments, Decisions};
use anyhow::{Result, bail};
pub use cover::Cover;
pub use register::{Member, Register, Turnover, digest_of_work};
pub use roll::Roll;
pub use standings::Standing;
use standings::Standings;
pub use terms::Terms;

use super::files::write_atomically;
use super::grade::{STORE, Store};
use super::report::SubmissionReport;
use super::report::folder::Folder;
use super::report::gradebook::Gradebook;
use super::text;

/// The gradebook is kept as it was exported, so that every filling starts from that.
const EXPORT: &str = "gradebook";

pub struct Record {
    pub out: PathBuf,
    pub cover: Cover,
    pub register: Register,
    pub adjustments: Adjustments,
    gradebook: Option<Gradebook>,
    /// A gradebook that was named in this run, and its bytes.
    export: Option<(PathBuf, Vec<u8>)>,
    standings: Standings,
}

/// What writing the reports brought to light, a line each.
pub struct Published {
    /// Whose marks changed, and why.
    pub changes: Vec<String>,
    /// The adjustments that need another look.
    pub doubts: Vec<String>,
    /// What could not be put in the gradebook.
    pub unmatched: Vec<String>,
}

impl Record {
    /// The record in `out`, which may have none yet.
    pub fn open(out: &Path) -> Result<Self> {
        let (register, cover) = (Register::of(out), Cover::read(out)?);
        let export = Some(out.join(STORE).join(EXPORT)).filter(|path| path.exists());
        let gradebook = export.map(|path| Gradebook::read(&path, cover.column.as_deref()));
        Ok(Self {
            adjustments: Adjustments::read(out)?,
            standings: Standings::read(out, &register)?,
            gradebook: gradebook.transpose()?,
            export: None,
            out: out.to_owned(),
            register,
            cover,
        })
    }

    /// Refuses a folder that holds no class.
    pub fn expect_class(out: &Path) -> Result<()> {
        if Register::of(out).members()?.next().is_none() {
            bail!(
                "{}: no class is there; name a folder that `grade --out` wrote",
                out.display()
            );
        }
        Ok(())
    }

    /// Fills in this gradebook from now on.
    pub fn use_gradebook(&mut self, path: &Path, column: Option<String>) -> Result<()> {
        self.gradebook = Some(Gradebook::read(path, column.as_deref())?);
        self.export = Some((path.to_owned(), text::read_bytes(path)?));
        self.cover.column = column;
        Ok(())
    }

    pub fn has_gradebook(&self) -> bool {
        self.gradebook.is_some()
    }

    /// Refuses to go on when a report would replace a file of the teacher's.
    pub fn check(&self) -> io::Result<()> {
        self.folder()
            .check(self.export.as_ref().map(|(path, _)| &**path))
    }

    /// Checks the adjustments against a class.
    pub fn decide(&self, roll: &Roll) -> Result<Decisions<'_>> {
        Ok(self
            .adjustments
            .decide(roll, self.gradebook.as_ref(), &self.standings)?)
    }

    /// Checks the adjustments against the stored class, which is read only if there are any.
    pub fn decisions(&self) -> Result<Decisions<'_>> {
        let mut roll = Roll::default();
        if !self.adjustments.is_empty() {
            for member in self.register.members()? {
                roll.add(&member?.report);
            }
        }
        self.decide(&roll)
    }

    /// The stored class with its final marks, one report at a time.
    pub fn reports(&self) -> Result<impl Iterator<Item = io::Result<SubmissionReport>>> {
        let decisions = self.decisions()?;
        Ok(self
            .register
            .members()?
            .map(move |it| Ok(decisions.apply(it?).report)))
    }

    /// Writes every report, and shows each to `visit`. The store is the lock on the folder.
    pub fn publish(
        &self,
        _: &Store,
        mut visit: impl FnMut(&SubmissionReport),
    ) -> Result<Published> {
        let decisions = self.decisions()?;
        self.keep_cover()?;
        let (mut now, mut doubts) = (Standings::default(), Vec::new());
        let reports = self.register.members()?.map(|member| {
            let decided = decisions.apply(member?);
            let name = &decided.report.name;
            doubts.extend(
                decided
                    .doubts
                    .iter()
                    .map(|doubt| format!("{name}: {doubt}")),
            );
            now.add(&decided);
            visit(&decided.report);
            Ok(decided.report)
        });
        let unmatched = self.folder().write(reports)?;
        now.write(&self.out)?;
        Ok(Published {
            changes: now.changes_since(&self.standings),
            doubts,
            unmatched,
        })
    }

    fn keep_cover(&self) -> io::Result<()> {
        fs::create_dir_all(self.out.join(STORE))?;
        if let Some((_, bytes)) = &self.export {
            write_atomically(&self.out.join(STORE).join(EXPORT), |out| {
                out.write_all(bytes)
            })?;
        }
        self.cover.write(&self.out)
    }

    fn folder(&self) -> Folder<'_> {
        Folder {
            path: &self.out,
            heading: &self.cover.heading,
            gradebook: self.gradebook.as_ref(),
        }
    }
}

/// A file of JSON in the store, if it is there.
fn stored<T: serde::de::DeserializeOwned>(out: &Path, name: &str) -> Result<Option<T>> {
    let path = out.join(STORE).join(name);
    if !path.exists() {
        return Ok(None);
    }
    let value = fs::read(&path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
    Ok(Some(value.map_err(|cause| {
        text::InputError::new(path.display(), cause)
    })?))
}

fn store(out: &Path, name: &str, value: &impl serde::Serialize) -> io::Result<()> {
    write_atomically(&out.join(STORE).join(name), |it| {
        Ok(serde_json::to_writer(it, value)?)
    })
}
