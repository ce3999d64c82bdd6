//! Forms as people lay them out in a file.

use super::Datum;

const WIDTH: usize = 88;

/// Code that starts at `column`, broken into lines much as an editor would.
pub fn layout(form: &Datum, column: usize) -> String {
    let flat = form.source();
    if let Datum::Array { dimensions, cells } = form
        && let [_, width @ 1..=usize::MAX] = dimensions[..]
        && column + flat.len() > WIDTH
    {
        let rows = cells
            .chunks(width)
            .map(|row| Datum::List(row.to_vec()).source());
        let indent = format!("\n{:1$}", "", column + "#2A(".len());
        return format!("#2A({})", rows.collect::<Vec<_>>().join(&indent));
    }
    let Some([first, rest @ ..]) = form.as_list().filter(|_| column + flat.len() > WIDTH) else {
        return flat;
    };
    if let (Some("QUOTE"), [quoted]) = (first.as_symbol(), rest) {
        return format!("'{}", layout(quoted, column + 1));
    }
    let mut text = format!("({}", layout(first, column + 1));
    let has_body = matches!(
        first.as_symbol(),
        Some(
            "LET" | "LET*" | "LABELS" | "FLET" | "DOLIST" | "DOTIMES" | "LAMBDA" | "WHEN" | "DEFUN"
        )
    );
    let is_call = first.as_symbol().is_some() && column + text.len() < WIDTH / 2;
    let indent = column
        + if is_call && !has_body {
            text.len() + 1
        } else if first.as_symbol().is_some() {
            2
        } else {
            1
        };
    let mut previous = first;
    for (position, item) in rest.iter().enumerate() {
        let used = text
            .rfind('\n')
            .map_or(column + text.len(), |newline| text.len() - newline - 1);
        let length = item.source().len();
        let is_keyword = |item: &Datum| item.as_symbol().is_some_and(|name| name.starts_with(':'));
        // Strings get a line each, so that the rows of a picture line up.
        let fills = !has_body
            && !is_keyword(item)
            && previous.as_str().is_none()
            && length.max(previous.source().len()) < 16
            && used + length < WIDTH;
        let is_header = position == 0 || (position == 1 && first.as_symbol() == Some("DEFUN"));
        if (is_header && (is_call || has_body)) || is_keyword(previous) || fills {
            text = format!("{text} {}", layout(item, used + 1));
        } else {
            text = format!("{text}\n{:indent$}{}", "", layout(item, indent));
        }
        previous = item;
    }
    text + ")"
}
