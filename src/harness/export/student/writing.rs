//! Data as the kit's runner reads it: Lisp text, all in ASCII.

use std::collections::BTreeSet;

use crate::harness::lisp::Datum;

pub fn keyword(name: &str) -> Datum {
    Datum::symbol(&format!(":{name}"))
}

pub fn strings(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Datum {
    let texts = texts.into_iter();
    Datum::List(texts.map(|it| Datum::String(it.as_ref().into())).collect())
}

/// A property list, less the entries that are `NIL`.
pub fn record<'a>(entries: impl IntoIterator<Item = (&'a str, Datum)>) -> Datum {
    let entries = entries.into_iter().filter(|(_, value)| !value.is_nil());
    Datum::List(entries.flat_map(|(key, it)| [keyword(key), it]).collect())
}

/// A form on each line.
pub fn lines(forms: impl IntoIterator<Item = Datum>) -> String {
    forms.into_iter().map(|form| form.source() + "\n").collect()
}

/// `text` with `&#231;` for `ç`. What a Lisp makes of other bytes depends on the console.
pub fn ascii(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.replace("&#", "&#38;#").chars() {
        match character {
            '\r' | '\u{80}'.. => escaped += &format!("&#{};", u32::from(character)),
            plain => escaped.push(plain),
        }
    }
    escaped
}

/// What to show for each character of `texts` that a console may lack.
pub fn folds<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let rare = BTreeSet::from_iter(texts.flat_map(str::chars).filter(|it| !it.is_ascii()));
    let fold = |character: char| {
        let plain = deunicode::deunicode_char(character).unwrap_or("?");
        let code = Datum::from(i64::from(u32::from(character)));
        Datum::List(vec![code, Datum::String(plain.to_owned())])
    };
    lines(rare.into_iter().map(fold))
}
