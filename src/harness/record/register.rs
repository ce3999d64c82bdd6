//! The class that an output folder holds. Each run joins it, and every report is written from it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::{EitherOrBoth, Itertools};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Terms;
use crate::harness::files::write_atomically;
use crate::harness::grade::STORE;
use crate::harness::intake::Entry;
use crate::harness::report::{SubmissionReport, json};
use crate::harness::text::{TextFile, hexadecimal};

/// One line of JSON for each member, in the order of their names.
pub struct Register {
    path: PathBuf,
    out: PathBuf,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    /// The path on the command line that held it.
    pub origin: Option<PathBuf>,
    /// What its findings are stored under.
    pub digest: Option<String>,
    /// A digest of the files that were graded.
    pub work: Option<String>,
    /// Whether a broken course rule cost marks. The first release did not say.
    pub strict: Option<bool>,
    /// With its automatic marks.
    pub report: SubmissionReport,
}

pub fn digest_of_work(files: &[TextFile]) -> String {
    let texts = files.iter().map(|file| &file.text);
    hexadecimal(&Sha256::digest(texts.format("\0").to_string())[..8])
}

/// What a run does to the class, by name.
#[derive(Default)]
pub struct Turnover {
    pub added: Vec<String>,
    pub replaced: Vec<String>,
    /// They are gone from the zip or the folder that held them.
    pub removed: BTreeSet<String>,
    pub kept: BTreeSet<String>,
    /// The stored findings that still have a use.
    pub digests: BTreeSet<String>,
}

impl Turnover {
    /// For a run that looked at only some of what an origin holds.
    pub fn keeping_everyone(mut self) -> Self {
        self.kept.append(&mut self.removed);
        self
    }
}

type Members = Box<dyn Iterator<Item = io::Result<Member>>>;

impl Register {
    pub fn of(out: &Path) -> Self {
        Self {
            path: out.join(STORE).join("class"),
            out: out.to_owned(),
        }
    }

    /// When the class last changed.
    pub fn changed(&self) -> Option<SystemTime> {
        self.path.metadata().and_then(|it| it.modified()).ok()
    }

    /// Reads them one at a time.
    pub fn members(&self) -> io::Result<Members> {
        let name = self.path.display().to_string();
        let damaged = move |cause| io::Error::other(format!("cannot read {name}: {cause}"));
        if !self.path.exists() {
            return self.released_members();
        }
        let lines = BufReader::new(File::open(&self.path).map_err(&damaged)?).lines();
        let member = |line: io::Result<String>| {
            let mut member: Member = serde_json::from_str(&line?)?;
            member.report.forget_adjustments();
            Ok(member)
        };
        Ok(Box::new(
            lines.map(move |line| member(line).map_err(&damaged)),
        ))
    }

    /// The JSON report is all the record that the first release kept.
    fn released_members(&self) -> io::Result<Members> {
        let reports = json::read(&self.out)?;
        let member = |mut report: SubmissionReport| {
            // The JSON did not say which of them do.
            (report.warnings.iter_mut()).for_each(|it| it.quotes_a_case = it.place.is_none());
            let (origin, digest, work) = (None, None, None);
            Ok(Member {
                origin,
                digest,
                work,
                strict: None,
                report,
            })
        };
        Ok(Box::new(reports.into_iter().map(member)))
    }

    /// Who stays and who goes when `entries` join. Marks on different terms must not mix.
    pub fn plan(&self, entries: &[Entry], terms: Terms) -> io::Result<Turnover> {
        let origins: BTreeMap<_, _> = entries.iter().map(|it| (&it.name, &it.origin)).collect();
        let (mut absent, mut regraded) = (Vec::new(), BTreeSet::new());
        for member in self.members()? {
            let member = member?;
            match origins.get(&member.report.name) {
                Some(&now) => regraded.extend(member.origin.filter(|before| before == now)),
                None => absent.push((terms.difference(&member), member.report.name, member.origin)),
            }
        }
        let mut turnover = Turnover::default();
        for (difference, name, origin) in absent {
            match (origin, difference) {
                (Some(origin), _) if regraded.contains(&origin) => turnover.removed.insert(name),
                (_, None) => turnover.kept.insert(name),
                (origin, Some(how)) => return Err(self.misfit(&name, origin, how)),
            };
        }
        Ok(turnover)
    }

    fn misfit(&self, name: &str, origin: Option<PathBuf>, how: &str) -> io::Error {
        let origin = origin.map(|it| format!(" ({})", it.display()));
        io::Error::other(format!(
            "{} holds {name}{}, marked {how}. Use the options of that \
             run, or grade that work again in this one, or name another --out",
            self.out.display(),
            origin.unwrap_or_default()
        ))
    }

    /// Carries out a plan. `arrivals` come in the order of their names.
    pub fn join(
        &self,
        arrivals: impl Iterator<Item = io::Result<Member>>,
        turnover: &mut Turnover,
    ) -> io::Result<()> {
        let name = |it: &io::Result<Member>| it.as_ref().ok().map(|it| it.report.name.clone());
        let pairs = (self.members()?).merge_join_by(arrivals, |a, b| name(a).cmp(&name(b)));
        write_atomically(&self.path, |out| {
            for pair in pairs {
                let member = match pair {
                    EitherOrBoth::Left(old) => old?,
                    EitherOrBoth::Right(new) => {
                        turnover.added.extend(name(&new));
                        new?
                    }
                    EitherOrBoth::Both(old, new) => {
                        turnover.replaced.extend(name(&old));
                        old.and(new)?
                    }
                };
                if !turnover.removed.contains(&member.report.name) {
                    turnover.digests.extend(member.digest.clone());
                    write_line(out, &member)?;
                }
            }
            Ok(())
        })
    }
}

fn write_line(out: &mut dyn Write, member: &Member) -> io::Result<()> {
    serde_json::to_writer(&mut *out, member)?;
    writeln!(out)
}
