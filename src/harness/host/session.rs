//! A loaded submission as an implementation that cases run on.

use std::fmt::{Display, Write};
use std::time::Duration;

use super::Host;
use super::image::{Image, Loaded, Log};
use super::output::Event;
use super::process::Process;
use super::reply::{Answer, Reply, Sight};
use crate::harness::language::{Language, tr};
use crate::harness::lisp::{Evaluation, Fault, Form, Implementation, Outcome};

const SIGPROF: i64 = 27;
const SIGXFSZ: i64 = 25;
/// The forms of one request may together take this many times the limit of each.
const REQUEST_LIMITS: u32 = 3;
/// Printing this much is part of why a form ran out of time.
const FLOOD_BYTES: usize = 64 << 10;
/// With this many forms still to come, replies are left to gather for a moment. Waking for each
/// would cost more than most forms do.
const MANY_FORMS: usize = 40;
const NAP: Duration = Duration::from_micros(500);

/// A Lisp with a submission loaded, started again whenever it is lost.
pub struct Session<'a> {
    host: &'a Host,
    image: &'a Image,
    stand_ins: String,
    process: Option<Process>,
    spent: Duration,
}

/// The replies to one request.
#[derive(Default)]
struct Exchange {
    outcomes: Vec<Outcome>,
    sights: Vec<Sight>,
}

impl<'a> Session<'a> {
    /// The submission as it is, in the Lisp that loaded it.
    pub fn resume(host: &'a Host, image: &'a Image, loaded: impl Into<Option<Loaded>>) -> Self {
        Self {
            host,
            image,
            stand_ins: String::new(),
            process: loaded.into().map(|it| it.0),
            spent: Duration::ZERO,
        }
    }

    /// The submission behind relays, if it loads so. `stand_ins` holds the keyword arguments of
    /// the driver's `load-over-stand-ins`.
    pub fn over(
        host: &'a Host,
        image: &'a Image,
        stand_ins: String,
    ) -> Result<Option<Self>, Fault> {
        let process = host.serve(image, &stand_ins, &mut Log::default())?.ok();
        Ok(process.map(|process| Self {
            host,
            image,
            stand_ins,
            process: Some(process),
            spent: Duration::ZERO,
        }))
    }

    /// Its Lisp, if that still runs, for a later session to resume.
    pub fn suspend(self) -> Option<Loaded> {
        self.process.map(Loaded)
    }

    /// The CPU time that forms have used since the last call.
    pub fn take_spent(&mut self) -> Duration {
        std::mem::take(&mut self.spent)
    }

    /// What the driver says of `forms`, when `keys` ask for more than their values.
    pub(crate) fn observe(
        &mut self,
        forms: &[impl Display],
        cpu_limit: Duration,
        keys: &str,
    ) -> Result<Vec<Sight>, Fault> {
        Ok(self.exchange(forms, cpu_limit, keys)?.0.sights)
    }

    fn process(&mut self) -> Result<Process, Fault> {
        if let Some(process) = self.process.take() {
            return Ok(process);
        }
        let restarted = self
            .host
            .serve(self.image, &self.stand_ins, &mut Log::default())?;
        restarted.map_err(|_| Fault("the submission loaded once, but not a second time".to_owned()))
    }

    fn exchange(
        &mut self,
        forms: &[impl Display],
        limit: Duration,
        keys: &str,
    ) -> Result<(Exchange, Vec<String>), Fault> {
        let mut process = self.process()?;
        process.output.take_complaints();
        process.send(&request(forms, limit, keys));
        let (mut exchange, mut spent) = (Exchange::default(), Duration::ZERO);
        let ending = loop {
            if forms.len() - exchange.outcomes.len() > MANY_FORMS && !process.output.has_reply() {
                std::thread::sleep(NAP);
            }
            match process.wait(limit)? {
                Event::Reply(Reply::Answer(answer)) if exchange.outcomes.len() < forms.len() => {
                    exchange.outcomes.push(match answer {
                        Answer::Value(value) => Outcome::Value(value),
                        Answer::Error(message) => Outcome::error(message),
                        Answer::Memory => Outcome::Memory(String::new()),
                    });
                }
                Event::Reply(Reply::Spent(so_far)) => spent = so_far,
                Event::Reply(Reply::Seen(sight)) => exchange.sights.push(sight),
                Event::Reply(Reply::End(signal)) => break Event::Reply(Reply::End(signal)),
                Event::Reply(_) => {}
                ending => break ending,
            }
        };
        process.catch_up()?;
        let (printed, complaints) = (
            process.output.take_printed(),
            process.output.take_complaints(),
        );
        let unfinished = exchange.outcomes.len() < forms.len();
        if let Some(Outcome::Memory(what)) = exchange.outcomes.last_mut() {
            *what = tr!(shortage(&complaints).unwrap_or("stop-memory"));
        } else if unfinished {
            let mut outcome = match ending {
                Event::Stalled(why) => Outcome::Timeout(tr!(why)),
                Event::Reply(Reply::End(signal)) | Event::Ended { signal } => {
                    death(signal, &complaints, Some(limit))
                }
                Event::Reply(_) => death(0, &complaints, Some(limit)),
            };
            if let Outcome::Timeout(what) = &mut outcome {
                spent += limit;
                if printed.bytes > FLOOD_BYTES {
                    *what = tr!("stop-flooding", what = what.as_str());
                }
            }
            exchange.outcomes.push(outcome);
        }
        self.spent += spent;
        if matches!(ending, Event::Reply(_)) {
            self.process = Some(process);
        }
        Ok((
            exchange,
            printed
                .by_form
                .iter()
                .map(|bytes| String::from_utf8_lossy(bytes).into_owned())
                .collect(),
        ))
    }

    /// Evaluates `forms` in turn, in one fresh copy of the loaded submission. `keys` holds the
    /// keyword arguments of the driver's `answer-all`.
    pub(crate) fn run(
        &mut self,
        forms: &[impl Display],
        cpu_limit: Duration,
        keys: &str,
    ) -> Result<Vec<Evaluation>, Fault> {
        let (exchange, printed) = self.exchange(forms, cpu_limit, keys)?;
        let printed = printed.into_iter().chain(std::iter::repeat(String::new()));
        Ok(exchange
            .outcomes
            .into_iter()
            .zip(printed)
            .map(|(outcome, printed)| Evaluation { outcome, printed })
            .collect())
    }
}

impl Implementation for Session<'_> {
    fn evaluate(&mut self, forms: &[Form], cpu_limit: Duration) -> Result<Vec<Evaluation>, Fault> {
        self.run(forms, cpu_limit, "")
    }
}

fn request(forms: &[impl Display], limit: Duration, keys: &str) -> String {
    let mut text = String::new();
    for form in forms {
        write!(text, "{form} ").ok();
    }
    let (each, all) = (limit.as_millis(), (limit * REQUEST_LIMITS).as_millis());
    format!("{} {each} {all} {keys}\n{text}", text.chars().count())
}

/// What it means that a Lisp ended by `signal`, with `complaints` on its standard error.
pub(super) fn death(signal: i64, complaints: &str, limit: Option<Duration>) -> Outcome {
    match (signal, shortage(complaints), limit) {
        (SIGPROF, _, Some(limit)) => {
            let seconds = Language::chosen().decimal(&limit.as_secs_f64().to_string());
            Outcome::Timeout(tr!("stop-cpu", seconds = seconds))
        }
        (SIGPROF, _, None) => Outcome::Timeout(tr!("stop-time")),
        (SIGXFSZ, ..) => Outcome::error(tr!("stop-file")),
        (_, Some(shortage), _) => Outcome::Memory(tr!(shortage)),
        (0, ..) => Outcome::error(tr!("stop-quit")),
        _ => Outcome::error(tr!("stop-crash", signal = signal)),
    }
}

/// The id of the message for what ran short.
fn shortage(complaints: &str) -> Option<&'static str> {
    let complaints = complaints.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| complaints.contains(phrase));
    if says(&["stack overflow", "stack guard page"]) {
        Some("stop-stack")
    } else {
        says(&[
            "no more room",
            "heap exhausted",
            "cannot map memory",
            "out of memory",
            "virtual memory",
        ])
        .then_some("stop-memory")
    }
}
