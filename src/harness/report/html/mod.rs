//! Pages that need nothing beside them. Templates escape every value that they are given.
//!
//! A new page extends `base.html`, and takes pictures from `parts.html`.

pub mod board;
pub mod code;
mod failures;
pub mod feedback;
mod overview;

use std::io;
use std::path::Path;

pub use failures::Failures;
pub use feedback::feedback;
use include_dir::{Dir, include_dir};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Serde, Value};
use minijinja::{Environment, UndefinedBehavior};
pub use overview::overview;
use serde::Serialize;

use crate::harness::language::{Argument, Arguments, Language};
use crate::harness::text::{self, counted, harmless};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/harness/report/html/templates");

pub struct Templates(Environment<'static>);

impl Templates {
    pub fn new() -> io::Result<Self> {
        let mut templates = Environment::new();
        let mut syntax = SyntaxConfig::builder();
        let syntax = syntax.trim_blocks(true).lstrip_blocks(true).build();
        templates.set_syntax(syntax.map_err(io::Error::other)?);
        templates.set_auto_escape_callback(|_| minijinja::AutoEscape::Html);
        templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        templates.add_filter("marks", super::local_marks);
        templates.add_function("tr", message);
        templates.add_function("language", || Language::chosen().tag());
        templates.add_filter("signed", super::adjustment::signed);
        templates.add_filter("counted", counted);
        Self(templates).with(&TEMPLATES)
    }

    /// Adds each file of `folder` as a template, under its own name.
    pub fn with(mut self, folder: &'static Dir) -> io::Result<Self> {
        for file in folder.files() {
            let source = file.contents_utf8().unwrap_or_default();
            let added = self
                .0
                .add_template_owned(file.path().to_string_lossy(), source);
            added.map_err(io::Error::other)?;
        }
        Ok(self)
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

/// Whether the file is a page that some command of ours wrote.
pub fn is_ours(path: &Path) -> bool {
    let footer = |it: Language| format!("<footer>{}</footer>", it.message("page-footer", None));
    text::read(path).is_ok_and(|page| {
        Language::ALL
            .into_iter()
            .any(|it| page.contains(&footer(it)))
    })
}

/// `tr("page-other-cases", count=2)`, in a template.
fn message(id: &str, values: Kwargs) -> Result<String, minijinja::Error> {
    let mut arguments = Arguments::new();
    for name in values.args() {
        let value: Value = values.get(name)?;
        let count = value.as_i64().map(Argument::from);
        arguments.set(name, count.unwrap_or_else(|| value.to_string().into()));
    }
    Ok(Language::chosen().message(id, Some(&arguments)))
}

/// A clause's text in pieces, of which every second one is code.
fn rule_pieces(rule: Option<&str>) -> Vec<String> {
    let rule = rule.map(|rule| rule.replace("[`", "`").replace("`]", "`"));
    rule.iter()
        .flat_map(|rule| rule.split('`'))
        .map(str::to_owned)
        .collect()
}
