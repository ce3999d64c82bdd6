//! The code that a function's fault can be in, and edits of it as patches for a running Lisp.

use std::collections::BTreeSet;

use crate::harness::assignment::Assignment;
use crate::harness::intake::Submission;
use crate::harness::lisp::Datum;
use crate::harness::syntax::edits::Edit;
use crate::harness::syntax::expressions::{Expression, Role, expressions};
use crate::harness::syntax::{Definition, Outline, TopLevel};

const EDITABLE: [&str; 6] = [
    "DEFUN",
    "DEFMETHOD",
    "DEFMACRO",
    "DEFCONSTANT",
    "DEFPARAMETER",
    "DEFVAR",
];
/// Listing the edits of a definition takes time with the square of its length.
const LONGEST: usize = 12_000;
const MOST_DEFINITIONS: usize = 40;

pub struct Code<'s> {
    pub assignment: &'s Assignment,
    pub outline: &'s Outline,
    /// The function, and the helpers, macros and variables that it leads to.
    pub definitions: Vec<&'s TopLevel>,
    /// Each with the index of its definition.
    pub expressions: Vec<(usize, Expression<'s>)>,
}

/// An edit of one of the definitions.
#[derive(Clone)]
pub struct Change {
    pub definition: usize,
    pub edit: Edit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Interpreted,
    Compiled,
}

impl<'s> Code<'s> {
    pub fn of(assignment: &'s Assignment, submission: &'s Submission, function: &str) -> Self {
        let outline = &submission.outline;
        let (mut names, mut definitions) = (vec![function.to_owned()], Vec::new());
        let mut next = 0;
        while let Some(name) = names
            .get(next)
            .filter(|_| definitions.len() < MOST_DEFINITIONS)
        {
            next += 1;
            let mut own = Vec::from_iter(outline.forms.iter().filter(|it| defines(it, name)));
            // A later definition replaces an earlier one, but methods add up.
            let last = own.pop();
            own.retain(|it| it.head() == Some("DEFMETHOD"));
            for form in own
                .into_iter()
                .chain(last)
                .filter(|it| it.text.len() < LONGEST)
            {
                let helpers = BTreeSet::from_iter(form.mentions()).into_iter();
                let new = helpers.filter(|it| assignment.part(it).is_none() && !names.contains(it));
                names.extend(Vec::from_iter(new));
                definitions.push(form);
            }
        }
        let macros = outline
            .forms
            .iter()
            .filter(|it| it.head() == Some("DEFMACRO"));
        let macros = Vec::from_iter(macros.filter_map(name_of));
        let of = |(index, form): (usize, &&'s TopLevel)| {
            expressions(form.node(), &macros)
                .into_iter()
                .map(move |it| (index, it))
        };
        let expressions = definitions.iter().enumerate().flat_map(of).collect();
        Self {
            assignment,
            outline,
            definitions,
            expressions,
        }
    }

    /// The form that makes a change in a running Lisp.
    pub fn patch(&self, change: &Change, build: Build) -> String {
        let form = self.definitions[change.definition];
        let edited = Edit::apply([&change.edit.from(form.node().span().start)], &form.text);
        let mut texts = vec![self.in_package(form, &edited)];
        // A constant or a macro is compiled into what uses it, and a table may be made from another.
        let mut stale = Vec::from_iter(name_of(form).filter(|_| !is_function(form)));
        let later = self
            .outline
            .forms
            .iter()
            .skip_while(|it| it.place != form.place)
            .skip(1);
        for other in later.filter(|it| is_editable(it) && !is_function(form)) {
            if other.mentions().any(|it| stale.contains(&it)) {
                texts.push(self.in_package(other, &other.text));
                stale.extend(name_of(other).filter(|_| !is_function(other)));
            }
        }
        patch(&texts, build)
    }

    /// The form that has each expression say when it runs, under its index.
    pub fn marked(&self) -> String {
        let mut insertions = vec![Vec::new(); self.definitions.len()];
        for (index, (definition, expression)) in self.expressions.iter().enumerate() {
            let span = expression.node.span();
            let offset = self.definitions[*definition].node().span().start;
            let at = |byte, text| {
                Edit {
                    span: byte..byte,
                    text,
                }
                .from(offset)
            };
            if is_marked(expression) {
                let start = at(span.start, format!(" (gabarito::place #10r{index} "));
                insertions[*definition].extend([start, at(span.end, ")".to_owned())]);
            }
        }
        let functions = self
            .definitions
            .iter()
            .zip(&mut insertions)
            .filter(|(it, _)| is_function(it));
        let texts = functions.map(|(form, insertions)| {
            // Where one expression ends as the next begins, the bracket goes first.
            insertions.sort_by_key(|it| it.text != ")");
            self.in_package(form, &Edit::apply(&*insertions, &form.text))
        });
        patch(&Vec::from_iter(texts), Build::Interpreted)
    }

    /// How many characters a change adds, removes or replaces.
    pub fn size(&self, change: &Change) -> usize {
        let form = self.definitions[change.definition];
        let edit = change.edit.from(form.node().span().start);
        strsim::levenshtein(&form.text[edit.span], &edit.text)
    }

    /// A form that is deleted takes the blanks before it along, unless a comment ends there.
    pub fn tidied(&self, change: &Change) -> Change {
        let (node, mut change) = (self.definitions[change.definition].node(), change.clone());
        let ending_at = |byte| {
            node.walk()
                .find(|it| it.kind().is_token() && it.span().end == byte)
        };
        if let Some(blank) =
            ending_at(change.edit.span.start).filter(|it| it.text().trim().is_empty())
            && change.edit.text.is_empty()
            && ending_at(blank.span().start).is_some_and(|it| !it.text().starts_with(';'))
        {
            change.edit.span.start = blank.span().start;
        }
        change
    }

    /// The line on which a change begins to show.
    pub fn line_of(&self, change: &Change) -> usize {
        let form = self.definitions[change.definition];
        let old = &form.text[change.edit.from(form.node().span().start).span];
        self.line(
            change.definition,
            change.edit.span.end - old.trim_start().len(),
        )
    }

    /// The line of its file on which a byte of a definition lies.
    pub fn line(&self, definition: usize, byte: usize) -> usize {
        let form = self.definitions[definition];
        let before = &form.text[..byte - form.node().span().start];
        form.place.position.line + before.matches('\n').count()
    }

    fn in_package(&self, form: &TopLevel, text: &str) -> String {
        let earlier = self
            .outline
            .forms
            .iter()
            .take_while(|it| it.place != form.place);
        let switch = earlier.filter(|it| it.head() == Some("IN-PACKAGE")).last();
        format!("{}\n{text}", switch.map_or("", |it| &it.text))
    }
}

pub fn is_marked(expression: &Expression) -> bool {
    expression.role != Role::Place && (expression.is_call() || expression.variable().is_some())
}

pub fn is_function(form: &TopLevel) -> bool {
    matches!(form.head(), Some("DEFUN" | "DEFMETHOD"))
}

fn is_editable(form: &TopLevel) -> bool {
    form.head().is_some_and(|it| EDITABLE.contains(&it))
}

fn name_of(form: &TopLevel) -> Option<String> {
    Some(Definition::of(form.node())?.name().to_owned())
}

fn defines(form: &TopLevel, name: &str) -> bool {
    is_editable(form) && form.node().child(1).is_some_and(|it| it.is_one_of(&[name]))
}

fn patch(texts: &[String], build: Build) -> String {
    let (text, compiled) = (
        Datum::String(texts.join("\n")),
        Datum::from(build == Build::Compiled),
    );
    format!("(gabarito::patch {text} {compiled})")
}
