//! A teacher's solution, running in a real Lisp as the oracle.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::vocabulary::Vocabulary;
use super::{Assignment, Axes, Limits, Picture};
use crate::harness::host::{Finding, FindingKind, Host, Image, Kit, Loaded, Machine, Session};
use crate::harness::lisp::{Datum, Evaluation, Fault, Form, Implementation, Outcome};
use crate::harness::syntax::Outline;

/// The functions that make a check's choices.
const CHOICES: &str = include_str!("../../../lisp-fixtures/driver/choices.lisp");

pub struct Model {
    pub vocabulary: Vocabulary,
    pub source: Outline,
    /// The support files and the helpers.
    groundwork: Outline,
    file: String,
    kit: Kit,
    machine: Machine,
    limits: Limits,
    /// The helper that draws a value.
    drawer: Option<String>,
    running: OnceLock<Result<Running, Fault>>,
}

struct Running {
    host: Host,
    image: Image,
    /// Each thread takes a Lisp from here, or starts one.
    idle: Mutex<Vec<Loaded>>,
}

impl Model {
    /// The package of `choices.lisp`.
    pub const PACKAGE: &str = "GABARITO-CHOICES";

    /// The model of `assignment`, yet to be started.
    pub(super) fn of(assignment: &Assignment, sandboxed: bool) -> Self {
        let (lisp, limits) = (&assignment.lisp, assignment.limits);
        let source = Outline::of(&lisp.model.name, &lisp.model.text);
        let vocabulary = Vocabulary::of(assignment, &source);
        let kit =
            vocabulary.added_to(assignment.kit_with(format!("{CHOICES}{}", lisp.helpers.text)));
        let groundwork = lisp.support.iter().chain([&lisp.helpers]);
        let groundwork = groundwork.flat_map(|it| Outline::of(&it.name, &it.text).forms);
        Self {
            vocabulary,
            source,
            groundwork: Outline {
                forms: groundwork.collect(),
                flaws: Vec::new(),
            },
            file: lisp.model.name.clone(),
            kit,
            machine: Machine {
                dialect: lisp.dialect,
                sandboxed,
                memory_mib: limits.memory_mib,
            },
            limits,
            drawer: lisp.drawer.clone(),
            running: OnceLock::new(),
        }
    }

    /// Compiles and loads it, unless that is done. Unlike a submission, it must load whole.
    pub fn start(&self) -> Result<(), Fault> {
        self.running().map(drop)
    }

    fn running(&self) -> Result<&Running, Fault> {
        self.running
            .get_or_init(|| self.load())
            .as_ref()
            .map_err(Fault::clone)
    }

    fn load(&self) -> Result<Running, Fault> {
        let host = Host::start(self.machine, self.kit.clone()).or_else(|fault| {
            // Loaded as a submission is, they show which of their forms is to blame.
            let bare = Kit {
                support: String::new(),
                helpers: String::new(),
                ..self.kit.clone()
            };
            load_whole(
                &Host::start(self.machine, bare)?,
                &self.groundwork,
                "this form",
            )?;
            Err(fault)
        })?;
        let (image, loaded) = load_whole(&host, &self.source, "the model")?;
        if let Some(name) = self
            .kit
            .api
            .iter()
            .find(|name| !image.defined.contains(*name))
        {
            return Err(Fault(format!(
                "{}: the model does not define {name}, which assignment.toml lists",
                self.file
            )));
        }
        let idle = Mutex::new(vec![loaded]);
        Ok(Running { host, image, idle })
    }

    /// As [`Implementation::evaluate`], with the time limit of a game if `is_slow`.
    pub fn evaluate(&self, forms: &[Form], is_slow: bool) -> Result<Vec<Evaluation>, Fault> {
        let Running { host, image, idle } = self.running()?;
        let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
        let loaded = idle().pop();
        let mut session = Session::resume(host, image, loaded);
        let limit = if is_slow {
            self.limits.play
        } else {
            self.limits.form
        };
        let evaluations = session.evaluate(forms, limit);
        idle().extend(session.suspend());
        evaluations
    }

    /// What the last of `forms` comes to, or the one at which the model was stopped.
    pub fn value_of(&self, forms: &[Form], is_slow: bool) -> Result<Outcome, Fault> {
        let last = self.evaluate(forms, is_slow)?.pop();
        last.map(|it| it.outcome)
            .ok_or_else(|| Fault("the model gave no answer".into()))
    }

    /// As [`Self::evaluate`], for steps. They must work on any submission, so the model's own
    /// functions are out of their sight.
    pub fn evaluate_steps(&self, forms: &[Form], is_slow: bool) -> Result<Vec<Evaluation>, Fault> {
        let private = self.vocabulary.private.iter().map(|it| Datum::symbol(it));
        let hide = Datum::call_in(
            Self::PACKAGE,
            "hide",
            [Datum::List(private.collect()).quoted()],
        );
        let evaluations = self.evaluate(&[&[hide.into()], forms].concat(), is_slow)?;
        Ok(evaluations.into_iter().skip(1).collect())
    }

    /// Whether one call could change what a later one gives.
    pub fn may_keep_state(&self) -> bool {
        const STATELESS: [&str; 9] = [
            "DEFUN",
            "DEFMACRO",
            "DEFSTRUCT",
            "DEFCONSTANT",
            "DEFGENERIC",
            "DEFMETHOD",
            "DECLAIM",
            "LOAD",
            "IN-PACKAGE",
        ];
        let mut heads = self.source.forms.iter().map(|form| form.head());
        !heads.all(|head| head.is_some_and(|head| STATELESS.contains(&head)))
            || (self.groundwork.forms.iter()).any(|it| it.is_special_variable())
    }

    /// A submission's value as data that this Lisp can read. A structure that only the
    /// submission has becomes a list, and any other object a string.
    pub fn plain(&self, value: &Datum) -> Datum {
        let all = |items: &[Datum]| items.iter().map(|it| self.plain(it)).collect();
        match value {
            Datum::Opaque(text) => Datum::String(text.clone()),
            Datum::List(items) => Datum::List(all(items)),
            Datum::Dotted(items, tail) => Datum::dotted(all(items), self.plain(tail)),
            Datum::Array { dimensions, cells } => Datum::Array {
                dimensions: dimensions.clone(),
                cells: all(cells),
            },
            Datum::Structure { name, slots } => {
                let slots = slots
                    .iter()
                    .map(|(slot, it)| (slot.clone(), self.plain(it)));
                if self.vocabulary.structures.contains(&name.to_lowercase()) {
                    let extras = ("ALLOW-OTHER-KEYS".to_owned(), Datum::from(true));
                    return Datum::Structure {
                        name: name.clone(),
                        slots: slots.chain([extras]).collect(),
                    };
                }
                Datum::call(
                    name,
                    slots.flat_map(|(slot, it)| [Datum::symbol(&format!(":{slot}")), it]),
                )
            }
            atom => atom.clone(),
        }
    }

    /// The teacher's function returns the rows, top first. On anything else there is no picture.
    pub fn draw(&self, value: &Datum) -> Option<Picture> {
        let call = Datum::call(self.drawer.as_ref()?, [self.plain(value).quoted()]);
        let drawn = self.value_of(&[call.into()], false).ok()?.value().ok()?;
        let rows: Vec<&str> = match &drawn {
            Datum::String(text) => text.lines().collect(),
            rows => rows
                .as_list()?
                .iter()
                .map(Datum::as_str)
                .collect::<Option<_>>()?,
        };
        let rows: Vec<String> = rows.into_iter().map(str::to_owned).collect();
        (!rows.is_empty()).then(|| Picture::new("", rows).axes(Axes::Downward))
    }
}

fn load_whole(host: &Host, source: &Outline, what: &str) -> Result<(Image, Loaded), Fault> {
    let (image, loaded) = host.load(source)?;
    match image
        .findings
        .iter()
        .find(|it| it.kind == FindingKind::Failure)
    {
        Some(Finding { place, message, .. }) => {
            let place = place.as_ref().map_or(String::new(), |it| format!("{it}: "));
            Err(Fault(format!("{place}{what} does not load: {message}")))
        }
        None => Ok((image, loaded)),
    }
}
