//! Pages that need nothing beside them. Templates escape every value that they are given.
//!
//! A new page extends `base.html`, takes boards from `parts.html`, and is listed in `TEMPLATES`.

mod board;
mod failures;
mod feedback;
mod overview;
mod replay;

use std::io;

pub use failures::Failures;
pub use feedback::feedback;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
pub use overview::overview;
pub use replay::{Reel, replays};
use serde::Serialize;

use crate::text::{counted, harmless};

macro_rules! templates {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("templates/", $name)))),*]
    };
}

const TEMPLATES: &[(&str, &str)] = templates![
    "base.html",
    "competition.html",
    "feedback.html",
    "overview.html",
    "parts.html",
    "replay.css",
    "replay.html",
    "replay.js",
    "sort.js",
    "study.html",
    "style.css",
];

pub struct Templates(Environment<'static>);

impl Templates {
    pub fn new() -> io::Result<Self> {
        Self::compile().map(Self).map_err(io::Error::other)
    }

    fn compile() -> Result<Environment<'static>, minijinja::Error> {
        let mut templates = Environment::new();
        templates.set_syntax(
            SyntaxConfig::builder()
                .trim_blocks(true)
                .lstrip_blocks(true)
                .build()?,
        );
        templates.set_auto_escape_callback(|_| minijinja::AutoEscape::Html);
        templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        templates.add_filter("marks", super::marks);
        templates.add_filter("counted", counted);
        for (name, source) in TEMPLATES {
            templates.add_template(name, source)?;
        }
        Ok(templates)
    }

    pub fn render(&self, name: &str, page: &impl Serialize) -> io::Result<String> {
        let html = self
            .0
            .get_template(name)
            .and_then(|template| template.render(Serde(page)));
        let html = html.map_err(io::Error::other)?;
        // A checkout on Windows may have given the templates CRLF.
        Ok(harmless(&html.replace("\r\n", "\n")).into_owned())
    }
}

/// A clause's text in pieces, of which every second one is code.
fn rule_pieces(rule: Option<String>) -> Vec<String> {
    let rule = rule.map(|rule| rule.replace("[`", "`").replace("`]", "`"));
    rule.iter()
        .flat_map(|rule| rule.split('`'))
        .map(str::to_owned)
        .collect()
}
