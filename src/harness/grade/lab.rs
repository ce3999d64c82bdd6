//! The Lisps that hold one submission: one with nothing else in it, and others with relays and
//! stand-ins, which start only when there is something to explain.

use std::time::Duration;

use super::repair::{Repair, StandIn, Workshop};
use super::trail::Parts;
use crate::harness::assignment::Part;
use crate::harness::host::{FindingKind, Host, Image, Loaded, Session, Sight};
use crate::harness::lisp::{Datum, Evaluation, Fault, Outcome};

const MOST_KEPT: usize = 3;
const QUERY_LIMIT: Duration = Duration::from_secs(1);

pub struct Lab<'a> {
    workshop: &'a Workshop<'a>,
    host: &'a Host,
    image: &'a Image,
    /// The parts that the submission does not define.
    pub missing: Parts<'a>,
    plain: Session<'a>,
    /// The last used comes last. There is no session where the submission does not load.
    relayed: Vec<(Setup<'a>, Option<Session<'a>>)>,
    called_while_loading: Option<Parts<'a>>,
}

/// What a Lisp is started with. The rest of a repair is chosen anew in each fork.
#[derive(PartialEq)]
struct Setup<'a> {
    has_model: bool,
    /// The stand-ins that must be in place while the submission loads.
    early: Repair<'a>,
}

impl<'a> Lab<'a> {
    pub fn new(
        workshop: &'a Workshop<'a>,
        host: &'a Host,
        image: &'a Image,
        loaded: Loaded,
    ) -> Self {
        let parts = workshop.assignment.marked();
        let missing = parts.filter(|part| !image.defined.contains(entrance(part)));
        Self {
            workshop,
            host,
            image,
            missing: missing.map(Part::name).collect(),
            plain: Session::resume(host, image, loaded),
            relayed: Vec::new(),
            called_while_loading: None,
        }
    }

    /// What `forms` come to, and the CPU time that they take, if the submission loads.
    pub fn run(
        &mut self,
        repair: &Repair<'a>,
        forms: &[String],
        limit: Duration,
    ) -> Result<Option<(Vec<Evaluation>, Duration)>, Fault> {
        let keys = self.choices(repair);
        let session = match repair.stand_ins.is_empty() {
            true => Some(&mut self.plain),
            false => self.session(repair)?,
        };
        let run = |session: &mut Session| {
            let mut evaluations = session.run(&patched(repair, forms), limit, &keys)?;
            // A patch that fails leaves no answer worth having.
            if repair.patch.is_some()
                && let Some(first) = evaluations.first()
            {
                let has_failed = !matches!(first.outcome, Outcome::Value(_));
                evaluations.drain(if has_failed {
                    1..evaluations.len()
                } else {
                    0..1
                });
            }
            Ok((evaluations, session.take_spent()))
        };
        session.map(run).transpose()
    }

    pub fn observe(
        &mut self,
        repair: &Repair<'a>,
        forms: &[String],
        limit: Duration,
        keys: &str,
    ) -> Result<Vec<Sight>, Fault> {
        let keys = format!("{keys} {}", self.choices(repair));
        let Some(session) = self.session(repair)? else {
            return Ok(Vec::new());
        };
        let sights = session.observe(&patched(repair, forms), limit, &keys);
        session.take_spent();
        sights
    }

    /// Whatever these parts gave as the file loaded may be kept in its variables.
    pub fn called_while_loading(&mut self) -> Result<Parts<'a>, Fault> {
        if let Some(parts) = &self.called_while_loading {
            return Ok(parts.clone());
        }
        let assignment = self.workshop.assignment;
        let mut parts = Parts::new();
        // A form that failed may have wanted a missing function, if only for a table.
        if (self.image.findings.iter()).any(|it| it.kind == FindingKind::Failure) {
            parts.extend(&self.missing);
        }
        let (has_model, early) = (true, Repair::default());
        if let Some(session) = self.session_with(Setup { has_model, early })? {
            let answers = session.run(&["(gabarito::called-while-loading)"], QUERY_LIMIT, "")?;
            if let Some(Outcome::Value(names)) = answers.first().map(|it| &it.outcome) {
                parts.extend(
                    names
                        .symbols()
                        .filter_map(|it| assignment.part(it))
                        .map(Part::name),
                );
            }
        }
        Ok(self.called_while_loading.insert(parts).clone())
    }

    fn session(&mut self, repair: &Repair<'a>) -> Result<Option<&mut Session<'a>>, Fault> {
        let mut early = Repair {
            patch: None,
            ..repair.clone()
        };
        // A correct submission needs only a stranger, and is spared the time to learn the model.
        let is_strange = |it: &StandIn| *it == StandIn::Stranger;
        let has_model = repair.stranger.is_none() || !repair.stand_ins.values().all(is_strange);
        if has_model {
            let called = self.called_while_loading()?;
            (early.stand_ins).retain(|name, it| is_strange(it) || called.contains(name));
        }
        self.session_with(Setup { has_model, early })
    }

    fn session_with(&mut self, setup: Setup<'a>) -> Result<Option<&mut Session<'a>>, Fault> {
        let kept = match self.relayed.iter().position(|(known, _)| *known == setup) {
            Some(index) => self.relayed.remove(index),
            None => {
                let session = Session::over(self.host, self.image, self.arguments(&setup))?;
                (setup, session)
            }
        };
        self.relayed
            .drain(..self.relayed.len().saturating_sub(MOST_KEPT - 1));
        self.relayed.push(kept);
        Ok(self.relayed.last_mut().and_then(|it| it.1.as_mut()))
    }

    /// For the driver's `load-over-stand-ins`.
    fn arguments(&self, setup: &Setup<'a>) -> String {
        let assignment = self.workshop.assignment;
        let source = |name, text: String| format!("{name} {} ", Datum::String(text));
        let stranger = setup.early.stranger.map(str::to_owned);
        let mut sources = stranger.map_or(String::new(), |it| source(":stranger", it));
        if setup.has_model {
            sources += &source(":detours", assignment.lisp.detours.clone());
            sources += &source(":model", self.workshop.model(&self.missing));
        }
        let is_missing = |part: &&Part| self.missing.contains(part.name());
        let structures = assignment
            .marked()
            .filter(|it| it.is_structure() && !is_missing(it));
        let structures = structures.filter(|_| setup.has_model).map(structure);
        format!(
            ":relays {} :missing {} :structures ({}) :sources ({sources}) {}",
            names(assignment.marked().map(entrance)),
            names(assignment.marked().filter(is_missing).map(entrance)),
            String::from_iter(structures),
            self.choices(&setup.early),
        )
    }

    /// For the driver's `choose-stand-ins`.
    fn choices(&self, repair: &Repair<'a>) -> String {
        let choice = |(name, stand_in): (&&str, &StandIn)| {
            let name = lisp_name(entrance(self.workshop.assignment.part(name)?));
            Some(match stand_in {
                StandIn::Detour { later } => format!("({name} :detours {later})"),
                StandIn::Model => format!("({name} :model)"),
                StandIn::Stranger => format!("({name} :stranger)"),
                StandIn::Constant(value) => {
                    format!(
                        "({name} :constant {})",
                        Datum::String(value.replace('\n', " "))
                    )
                }
                StandIn::Mended => format!("({name} :mended)"),
            })
        };
        let choices: String = repair.stand_ins.iter().filter_map(choice).collect();
        format!(":choices ({choices})")
    }
}

fn patched<'f>(repair: &'f Repair, forms: &'f [String]) -> Vec<&'f String> {
    repair.patch.iter().chain(forms).collect()
}

/// The function that is relayed. A structure's accessors are compiled away, but not its constructor.
fn entrance(part: &Part) -> &str {
    part.names().next().unwrap_or(part.name())
}

/// For the driver's `mend-structure`.
fn structure(part: &Part) -> String {
    let prefix = format!("{}-", part.name());
    let slots = part.names().filter_map(|it| it.strip_prefix(&prefix));
    let slots = names(slots.filter(|&slot| slot != "p"));
    let (name, constructor) = (lisp_name(part.name()), lisp_name(entrance(part)));
    format!("({name} {constructor} {slots})")
}

pub fn lisp_name(name: &str) -> Datum {
    Datum::String(name.to_uppercase())
}

fn names<'n>(names: impl Iterator<Item = &'n str>) -> Datum {
    Datum::List(names.map(lisp_name).collect())
}
