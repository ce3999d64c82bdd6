//! The driver's replies, as `lisp-fixtures/driver/reply.lisp` encodes them.

use std::time::Duration;

use serde_json::Value as Json;

use super::messages::tidy;
use crate::harness::lisp::{self, Datum};

pub enum Reply {
    /// The top-level form with this index is next.
    At(usize),
    /// The submission defines this function, which the Lisp has already.
    Redefines(String),
    /// The compiler warns about the current form.
    Warning(String),
    /// The current form failed, and loading went on.
    Failed(String),
    /// The current form cannot be read, compiled or got past.
    Rejected(String),
    /// These names were left blank for the submission, and it has not defined them.
    Unclaimed(Vec<String>),
    /// The submission is loaded, and defines these of the API's names.
    Ready(Vec<String>),
    Seen(Sight),
    /// One form of a request.
    Answer(Answer),
    /// The CPU time that the request has used so far.
    Spent(Duration),
    /// The request is over, ended by this signal or by 0.
    End(i64),
}

/// What a request can ask to be told, besides values. Names are in lower case.
pub enum Sight {
    /// The functions in progress at the error that follows, innermost first.
    Calls(Vec<String>),
    /// The submission's own function is entered, for the first time from this caller in the API.
    Entered(String, Option<String>),
    /// The stand-in for this function is entered.
    Replaced(String),
    /// The probed function gave this value.
    Gave(Datum),
    /// It signalled an error, or gave a value that cannot be sent.
    Varied,
    /// It took notice of an argument.
    Heeded,
    /// The marked expression with this number began, or else gave a value of this sort.
    Ran(usize, Option<String>),
    /// It is the innermost marked expression in progress at the error that follows.
    Erred(usize),
}

pub enum Answer {
    Value(Datum),
    Error(String),
    Memory,
}

impl Reply {
    /// Anything but a whole reply is passed over: a killed child can leave half a line.
    pub fn parse(line: &[u8]) -> Option<Self> {
        let items: Vec<Json> = serde_json::from_str(&String::from_utf8_lossy(line)).ok()?;
        let argument = items.get(1).map_or(Some(Datum::NIL), datum)?;
        let message = || argument.as_str().map(tidy);
        let number = || usize::try_from(argument.as_integer()?).ok();
        let name = |item: &Datum| item.as_str().or(item.as_symbol()).map(str::to_lowercase);
        let names = || {
            argument
                .as_list()?
                .iter()
                .map(name)
                .collect::<Option<Vec<_>>>()
        };
        Some(match items.first()?.as_str()? {
            ":AT" => Self::At(number()?),
            ":REDEFINES" => Self::Redefines(name(&argument)?),
            ":WARNING" => Self::Warning(message()?),
            ":FAILED" => Self::Failed(message()?),
            ":REJECTED" => Self::Rejected(message()?),
            ":UNCLAIMED" => Self::Unclaimed(names()?),
            ":READY" => Self::Ready(names()?),
            ":CALLS" => Self::Seen(Sight::Calls(names()?)),
            ":ENTERED" => {
                let mut names = names()?.into_iter();
                Self::Seen(Sight::Entered(names.next()?, names.next()))
            }
            ":REPLACED" => Self::Seen(Sight::Replaced(names()?.pop()?)),
            ":GAVE" => Self::Seen(Sight::Gave(argument)),
            ":VARIED" => Self::Seen(Sight::Varied),
            ":HEEDED" => Self::Seen(Sight::Heeded),
            ":RAN" => Self::Seen(Sight::Ran(
                number()?,
                items.get(2).and_then(|it| name(&datum(it)?)),
            )),
            ":ERRED" => Self::Seen(Sight::Erred(number()?)),
            ":VALUE" => Self::Answer(Answer::Value(argument)),
            ":TOO-LARGE" => {
                let value = Datum::Opaque("#<a circular or enormous value>".to_owned());
                Self::Answer(Answer::Value(value))
            }
            ":ERROR" => Self::Answer(Answer::Error(message()?)),
            ":MEMORY" => Self::Answer(Answer::Memory),
            ":SPENT" => Self::Spent(Duration::from_micros(items.get(1)?.as_u64()?)),
            ":END" => Self::End(argument.as_integer()?),
            _ => return None,
        })
    }
}

fn datum(json: &Json) -> Option<Datum> {
    match json {
        Json::Null => Some(Datum::NIL),
        Json::Bool(truth) => Some(Datum::from(*truth)),
        Json::Number(number) => number.as_i64().map(Datum::from),
        Json::String(name) => Some(Datum::Symbol(name.clone())),
        Json::Array(items) => data(items).map(Datum::List),
        Json::Object(tagged) => match tagged.iter().next()? {
            (tag, Json::String(text)) => tagged_text(tag, text),
            (tag, items) => tagged_items(tag, data(items.as_array()?)?),
        },
    }
}

fn data(items: &[Json]) -> Option<Vec<Datum>> {
    items.iter().map(datum).collect()
}

fn tagged_text(tag: &str, text: &str) -> Option<Datum> {
    let number = || Some(lisp::read(text).ok()?.first()?.datum().clone());
    match tag {
        "string" => Some(Datum::String(text.to_owned())),
        "character" => text.chars().next().map(Datum::Character),
        "number" => number().or_else(|| tagged_text("opaque", text)),
        _ => Some(Datum::Opaque(tidy(text))),
    }
}

fn tagged_items(tag: &str, mut items: Vec<Datum>) -> Option<Datum> {
    if tag == "dotted" {
        let tail = items.pop()?;
        return Some(Datum::dotted(items, tail));
    }
    let (header, contents) = items.split_first()?;
    if tag == "array" {
        let size = |dimension: &Datum| usize::try_from(dimension.as_integer()?).ok();
        let dimensions: Vec<usize> = header.as_list()?.iter().map(size).collect::<Option<_>>()?;
        let cells = dimensions
            .iter()
            .try_fold(1_usize, |cells, &size| cells.checked_mul(size))?;
        return (cells == contents.len()).then(|| Datum::Array {
            dimensions,
            cells: contents.to_vec(),
        });
    }
    let slots = contents
        .chunks_exact(2)
        .map(|slot| (slot[0].to_string(), slot[1].clone()));
    Some(Datum::Structure {
        name: header.to_string(),
        slots: slots.collect(),
    })
}
