//! The small edits that tell right code from wrong: a bound, an operator, a form too many.

use std::ops::Range;

use super::{Kind, Node, Prefix};

/// An operator or a word of `loop`, and those that are taken for it.
const SWAPS: &str = "< <= >; <= <; > >= <; >= >; = /= <= >=; /= =; + -; - +; * +; / *; \
    1+ 1- +; 1- 1+ +; incf decf setf; decf incf; min max; max min; floor ceiling; ceiling floor; \
    and or; or and; when unless; unless when; t nil; nil t; every some; some every; \
    equal eq; equalp equal; string= eq; evenp oddp; oddp evenp; zerop plusp; plusp zerop; \
    minusp plusp; car cdr; cdr car; cddr cdr; first second; second first; third second; rest cddr; \
    pop first; push pushnew; pushnew push; append nconc; union intersection append; \
    remove-if remove-if-not; remove-if-not remove-if; below to; to below; downto above; \
    always thereis; thereis always; never always; maximize minimize; minimize maximize";

/// Functions of one argument that are easily forgotten.
const FORGOTTEN: [&str; 7] = [
    "not",
    "null",
    "reverse",
    "nreverse",
    "abs",
    "remove-duplicates",
    "copy-",
];

/// New text for some bytes of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn of(node: Node, text: impl Into<String>) -> Self {
        let (span, text) = (node.span(), text.into());
        Self { span, text }
    }

    /// Edits of a node that do not overlap, as one.
    pub fn joined(edits: &[Self], within: Node) -> Self {
        let (offset, spans) = (within.span().start, edits.iter().map(|it| &it.span));
        let start = spans.clone().map(|it| it.start).min().unwrap_or(offset);
        let end = spans.map(|it| it.end).max().unwrap_or(offset);
        let moved = Vec::from_iter(edits.iter().map(|it| it.from(start)));
        let text = Self::apply(&moved, &within.text()[start - offset..end - offset]);
        Self {
            span: start..end,
            text,
        }
    }

    /// The same edit, of the text that begins at this byte.
    pub fn from(&self, start: usize) -> Self {
        let span = self.span.start - start..self.span.end - start;
        Self {
            span,
            text: self.text.clone(),
        }
    }

    /// `source` after edits that do not overlap.
    pub fn apply<'a>(edits: impl IntoIterator<Item = &'a Self>, source: &str) -> String {
        let (mut edits, mut source) = (Vec::from_iter(edits), source.to_owned());
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        for edit in edits.into_iter().rev() {
            source.replace_range(edit.span.clone(), &edit.text);
        }
        source
    }
}

/// The forms of a definition that run: not its name, parameters, declarations or quoted symbols.
pub fn code_of(definition: Node) -> Vec<Node> {
    let has_parameters = definition
        .head()
        .is_some_and(|it| it.is_one_of(&["defun", "defmethod"]));
    let mut pending = Vec::from_iter(definition.children().skip(2 + usize::from(has_parameters)));
    let mut code = Vec::new();
    while let Some(form) = pending.pop() {
        if !form.head().is_some_and(|it| it.is_one_of(&["declare"])) {
            code.push(form);
            let is_data = form.kind() == Kind::Prefixed(Prefix::Quote);
            let is_number = |it: &Node| it.word().is_some_and(|it| it.parse::<i64>().is_ok());
            code.extend(form.walk().filter(|it| is_data && is_number(it)));
            pending.extend(form.children().filter(|_| !is_data));
        }
    }
    code.sort_by_key(|form| form.span().start);
    code
}

/// Each slip that a definition could have. `constants` are the names of numbers.
pub fn slips(definition: Node, constants: &[String]) -> Vec<Edit> {
    let mut edits = dropped(definition);
    for form in code_of(definition) {
        let word = form.word().unwrap_or_default().to_lowercase();
        edits.extend(
            swapped(&word, constants)
                .into_iter()
                .map(|it| Edit::of(form, it)),
        );
        edits.extend(dropped(form));
        edits.extend(unwrapped(form));
    }
    edits.sort_by_key(|edit| edit.span.start);
    edits
}

fn swapped(word: &str, constants: &[String]) -> Vec<String> {
    if let Ok(number) = word.parse::<i32>() {
        return [-1, 1]
            .map(|step| (i64::from(number) + step).to_string())
            .into();
    }
    if constants.iter().any(|name| name == word) {
        return vec![format!("(1- {word})"), format!("(1+ {word})")];
    }
    let mut families = SWAPS.split("; ").map(|family| family.split(' '));
    let others = families.find_map(|mut it| (it.next() == Some(word)).then_some(it));
    others.into_iter().flatten().map(str::to_owned).collect()
}

/// The words that [`slips`] would take this one for.
pub fn mistaken_for(word: &str) -> impl Iterator<Item = &'static str> {
    let families = SWAPS
        .split("; ")
        .filter_map(|family| family.split_once(' '));
    families
        .filter_map(move |(right, wrong)| wrong.split(' ').any(|it| it == word).then_some(right))
}

/// A body or a condition, less one of its forms.
fn dropped(form: Node) -> Vec<Edit> {
    let head = form.head().map(|it| it.text().to_lowercase());
    let start = match head.as_deref().unwrap_or_default() {
        "and" | "or" | "cond" | "progn" => 1,
        "prog1" | "when" | "unless" | "dotimes" | "dolist" | "let" | "let*" | "flet" | "labels"
        | "case" | "ecase" | "lambda" => 2,
        "defun" | "do" | "do*" | "multiple-value-bind" | "destructuring-bind" => 3,
        _ => return Vec::new(),
    };
    let is_action = |it: &Node| it.child(0).is_some_and(|it| !it.is_one_of(&["declare"]));
    let body = form.children().skip(start);
    let actions = body.filter(|it| it.kind() == Kind::List && is_action(it));
    actions.map(|it| Edit::of(it, "")).collect()
}

/// `(copy-list x)` as `x`.
fn unwrapped(form: Node) -> Option<Edit> {
    let (head, argument) = (form.head()?.text().to_lowercase(), form.child(1)?);
    let is_it = |name: &&str| head == *name || name.ends_with('-') && head.starts_with(name);
    (FORGOTTEN.iter().any(is_it) && form.child(2).is_none())
        .then(|| Edit::of(form, argument.text()))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::harness::syntax::Tree;

    #[test]
    fn only_code_is_edited() {
        let source = "(defun max (t) (declare (type t t)) (print '(max 7)) (<= (abs t) +top+))";
        let tree = Tree::of(source);
        let edits = slips(tree.root().child(0).unwrap(), &["+top+".into()]);
        let shown = edits
            .iter()
            .map(|it| format!("{}>{}", &source[it.span.clone()], it.text));
        assert_eq!(
            Vec::from_iter(shown).join(" | "),
            "(print '(max 7))> | 7>6 | 7>8 | (<= (abs t) +top+)> | <=>< | (abs t)>t | t>nil | \
             +top+>(1- +top+) | +top+>(1+ +top+)"
        );
    }
}
