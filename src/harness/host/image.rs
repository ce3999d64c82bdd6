//! Compiling and loading a submission, leaving out any top-level form that stops either.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::iter::successors;
use std::time::Duration;

use super::claims::Claims;
use super::output::Event;
use super::process::Process;
use super::reply::Reply;
use super::sandbox::Dialect;
use super::session::death;
use super::{DELIVER, Host, lisp_names};
use crate::harness::language::tr;
use crate::harness::lisp::{Datum, Fault, Outcome};
use crate::harness::syntax::{Kind, Outline, Place};
use crate::harness::text::one_line;

/// CPU time for one top-level form.
const FORM_LIMIT: Duration = Duration::from_secs(5);
/// The same, once two forms have run out of time: they are leftover tests.
const SHORT_FORM_LIMIT: Duration = Duration::from_secs(1);
/// After so many forms are left out, so is the rest of the file.
const MOST_LEFT_OUT: usize = 30;
const MOST_FINDINGS: usize = 200;

/// Something that happened while a submission was compiled or loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
    pub place: Option<Place>,
    /// What the form defines, if anything.
    pub definition: Option<String>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FindingKind {
    /// The compiler warned.
    Warning,
    /// The form could not be read, compiled or run, and was passed over.
    Failure,
    /// The submission printed while it loaded.
    Printing,
}

/// A submission that loads.
pub struct Image {
    /// The name and contents of the file to load.
    file: (&'static str, Vec<u8>),
    /// The driver's arguments.
    options: String,
    pub findings: Vec<Finding>,
    /// The API's names that it defines.
    pub defined: BTreeSet<String>,
}

/// The top-level form at which compiling or loading stopped.
pub(super) struct Setback {
    index: usize,
    message: String,
    timed_out: bool,
}

/// What a Lisp said on its way through a file: each finding with its form's index.
#[derive(Default)]
pub(super) struct Log {
    at: Option<usize>,
    entries: Vec<(FindingKind, Option<usize>, String)>,
    rejection: Option<String>,
    unclaimed: Vec<String>,
    defined: Option<Vec<String>>,
}

impl Host {
    /// Compiles and loads as much of a submission as can be. The process that proved it is
    /// returned too, for the first session.
    pub fn load(&self, outline: &Outline) -> Result<(Image, Loaded), Fault> {
        // The text only suggests what a file defines. Where the Lisp knows better, we start again.
        let mut claims = Claims::of(outline);
        let (image, loaded, unclaimed) = self.load_under(outline, &claims)?;
        if unclaimed.is_empty() {
            return Ok((image, loaded));
        }
        claims.withdraw(&unclaimed);
        let (image, loaded, _) = self.load_under(outline, &claims)?;
        Ok((image, loaded))
    }

    fn load_under(
        &self,
        outline: &Outline,
        claims: &Claims,
    ) -> Result<(Image, Loaded, Vec<String>), Fault> {
        let mut kept: Vec<usize> = (0..outline.forms.len()).collect();
        let mut left_out = Vec::new();
        let mut time_outs = 0;
        loop {
            let form_limit = if time_outs < 2 {
                FORM_LIMIT
            } else {
                SHORT_FORM_LIMIT
            };
            let mut log = Log::default();
            let replaceable = lisp_names(&self.kit.replaceable);
            let limit = form_limit.as_millis();
            let options = format!("{claims} :replaceable {replaceable} :form-limit {limit}");
            match self.try_load(outline, &kept, options, &mut log)? {
                Ok((mut image, process)) => {
                    let mut entries = [left_out, log.entries].concat();
                    entries.sort_by_key(|&(_, index, _)| index);
                    image.findings = entries
                        .into_iter()
                        .map(|entry| finding(outline, entry))
                        .collect();
                    image.defined = log.defined.into_iter().flatten().collect();
                    return Ok((image, Loaded(process), log.unclaimed));
                }
                Err(Setback {
                    index,
                    mut message,
                    timed_out,
                }) => {
                    let (before, giving_up) = (kept.len(), left_out.len() >= MOST_LEFT_OUT);
                    kept.retain(|&other| other < index || (other > index && !giving_up));
                    if kept.len() == before {
                        return Err(Fault(format!(
                            "the Lisp failed outside the submission: {message}"
                        )));
                    }
                    if giving_up {
                        message = tr!("rest-left-out", message = message);
                    }
                    time_outs += usize::from(timed_out);
                    left_out.push((FindingKind::Failure, Some(index), message));
                }
            }
        }
    }

    fn try_load(
        &self,
        outline: &Outline,
        kept: &[usize],
        options: String,
        log: &mut Log,
    ) -> Result<Result<(Image, Process), Setback>, Fault> {
        let mut image = Image {
            file: ("submission.lisp", marked_source(outline, kept).into_bytes()),
            options,
            findings: Vec::new(),
            defined: BTreeSet::new(),
        };
        if self.launcher.dialect == Dialect::Clisp {
            let joined = outline
                .forms
                .windows(2)
                .any(|pair| pair[0].place.file != pair[1].place.file);
            let job = format!(
                "(gabarito:build :joined {} {})\n{DELIVER}",
                Datum::from(joined),
                image.options
            );
            let mut compiler = self.run(&job, (image.file.0, &image.file.1))?;
            let ending = log.follow(&mut compiler)?;
            let compiled = compiler.product()?;
            if compiled.is_empty() {
                return log.setback(ending, &mut compiler).map(Err);
            }
            image.file = ("submission.fas", compiled);
        }
        Ok(self.serve(&image, "", log)?.map(|process| (image, process)))
    }

    /// Starts a Lisp that has loaded `image` over `stand_ins`, and waits for requests.
    pub(super) fn serve(
        &self,
        image: &Image,
        stand_ins: &str,
        log: &mut Log,
    ) -> Result<Result<Process, Setback>, Fault> {
        let (stand_ins, names) = (
            Datum::String(stand_ins.to_owned()),
            lisp_names(&self.kit.api),
        );
        let job = format!(
            "(gabarito:serve :stand-ins {stand_ins} :names {names} :aliased {} {})",
            lisp_names(&self.kit.aliased),
            image.options
        );
        let mut process = self.run(&job, (image.file.0, &image.file.1))?;
        log.at = None;
        let ending = log.follow(&mut process)?;
        if log.defined.is_none() {
            return log.setback(ending, &mut process).map(Err);
        }
        process.catch_up()?;
        let printed = process.output.take_printed().by_form.concat();
        let printed = one_line(&String::from_utf8_lossy(&printed), 60);
        if !printed.is_empty() {
            log.entries.push((FindingKind::Printing, None, printed));
        }
        Ok(Ok(process))
    }
}

/// A Lisp that has just loaded an image.
pub struct Loaded(pub(super) Process);

impl Log {
    /// Listens until the Lisp is ready (`None`) or gone.
    fn follow(&mut self, process: &mut Process) -> Result<Option<Event>, Fault> {
        loop {
            let entry = match process.wait(FORM_LIMIT)? {
                Event::Reply(Reply::At(index)) => {
                    self.at = Some(index);
                    continue;
                }
                Event::Reply(Reply::Unclaimed(names)) => {
                    self.unclaimed = names;
                    continue;
                }
                Event::Reply(Reply::Ready(defined)) => {
                    self.defined = Some(defined);
                    return Ok(None);
                }
                Event::Reply(Reply::Rejected(message)) => {
                    self.rejection = Some(message);
                    continue;
                }
                Event::Reply(Reply::Redefines(name)) => {
                    (FindingKind::Warning, None, tr!("redefines", name = name))
                }
                Event::Reply(Reply::Warning(message)) => (FindingKind::Warning, self.at, message),
                Event::Reply(Reply::Failed(message)) => (FindingKind::Failure, self.at, message),
                Event::Reply(_) => continue,
                ending => return Ok(Some(ending)),
            };
            if self.entries.len() < MOST_FINDINGS && !self.entries.contains(&entry) {
                self.entries.push(entry);
            }
        }
    }

    /// Blames the current form. Before the first one, the fault can only be ours.
    fn setback(&mut self, ending: Option<Event>, process: &mut Process) -> Result<Setback, Fault> {
        let complaints = process.output.take_complaints();
        let Some(index) = self.at else {
            return Err(Fault(format!(
                "the driver did not start: {}",
                one_line(&complaints, 600)
            )));
        };
        let outcome = match (self.rejection.take(), ending) {
            (Some(message), _) => Outcome::error(message),
            (None, Some(Event::Stalled(why))) => Outcome::Timeout(tr!(why)),
            (None, Some(Event::Ended { signal })) => death(signal, &complaints, None),
            (None, _) => death(0, &complaints, None),
        };
        let timed_out = matches!(outcome, Outcome::Timeout(_));
        let message = match outcome {
            Outcome::Error { message, .. }
            | Outcome::Timeout(message)
            | Outcome::Memory(message) => message,
            Outcome::Value(value) => value.to_string(),
        };
        Ok(Setback {
            index,
            message,
            timed_out,
        })
    }
}

/// The kept forms, each after a marker that says which it is.
///
/// `#+a #+b` may skip two forms. The second gets no marker, which would be skipped in its place.
fn marked_source(outline: &Outline, kept: &[usize]) -> String {
    let (mut source, mut may_skip) = (String::new(), 0_usize);
    for &index in kept {
        let form = &outline.forms[index];
        if may_skip == 0 {
            write!(source, "(gabarito:at #10r{index}) ").ok();
        }
        writeln!(source, "{}", form.text).ok();
        let stack = successors(Some(form.node()), |it| it.child(1));
        let conditionals = stack.take_while(|it| it.kind() == Kind::Conditional);
        may_skip = (may_skip + conditionals.count()).saturating_sub(1);
    }
    source
}

fn finding(
    outline: &Outline,
    (kind, index, message): (FindingKind, Option<usize>, String),
) -> Finding {
    let form = index.and_then(|index| outline.forms.get(index));
    Finding {
        kind,
        place: form.map(|form| form.place.clone()),
        definition: form
            .and_then(|form| form.definitions().next())
            .map(|it| it.name().to_owned()),
        message,
    }
}
