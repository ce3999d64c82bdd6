//! The language that students are spoken to in. The messages are Fluent files in `locales`.
//!
//! One command speaks one language, so the choice belongs to the process.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use fluent_bundle::{FluentArgs as Arguments, FluentValue as Argument};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static CHOSEN: OnceLock<Language> = OnceLock::new();

/// A message in the chosen language: `tr!("absent", function = name)`.
macro_rules! tr {
    ($id:expr $(,)?) => {
        $crate::harness::language::Language::chosen().message($id, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let arguments = $crate::harness::language::Arguments::from_iter([
            $((stringify!($name), $crate::harness::language::Argument::from($value))),+
        ]);
        $crate::harness::language::Language::chosen().message($id, Some(&arguments))
    }};
}
pub(crate) use tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English
    #[default]
    En,
    /// European Portuguese
    Pt,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::En, Self::Pt];

    /// The first choice stands.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn chosen() -> Self {
        CHOSEN.get().copied().unwrap_or_default()
    }

    /// As `--lang` and the names of files spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Pt => "pt",
        }
    }

    /// As a page and the rules for plurals know it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Pt => "pt-PT",
        }
    }

    /// A number that was written with a decimal point.
    pub fn decimal(self, number: &str) -> String {
        match self {
            Self::En => number.to_owned(),
            Self::Pt => number.replace('.', ","),
        }
    }

    /// An id that has no message stands for itself. The tests make sure that there is none.
    pub fn message(self, id: &str, arguments: Option<&Arguments>) -> String {
        static EN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::En.bundle());
        static PT: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::Pt.bundle());
        let bundle = match self {
            Self::En => &EN,
            Self::Pt => &PT,
        };
        match bundle.get_message(id).and_then(|it| it.value()) {
            Some(pattern) => (bundle.format_pattern(pattern, arguments, &mut Vec::new())).into(),
            None => id.to_owned(),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let locale: LanguageIdentifier = self.tag().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Marks of text direction would be pasted into a Lisp.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES
            .get_dir(self.code())
            .into_iter()
            .flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;

    use pretty_assertions::assert_eq;
    use regex_lite::Regex;
    use walkdir::WalkDir;

    use super::*;

    fn all<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
        let pattern = Regex::new(pattern).unwrap();
        let found = pattern.captures_iter(text);
        found.map(|it| it.get(1).unwrap().as_str()).collect()
    }

    /// Each message's id, and the variables that it uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let message = Regex::new(r"(?m)^([a-z][a-z0-9-]*) =(.*(\n +.*)*)").unwrap();
        let mut messages = BTreeMap::new();
        for source in language.sources() {
            assert!(FluentResource::try_new(source.into()).is_ok(), "{source}");
            for found in message.captures_iter(source) {
                let [id, text] = [1, 2].map(|group| found.get(group).unwrap().as_str());
                let earlier = messages.insert(id, all(r"\$(\w+)", text));
                assert_eq!(earlier, None, "{id} is there twice");
            }
        }
        messages
    }

    #[test]
    fn no_message_lacks_a_language() {
        assert!(messages(Language::En).len() > 100);
        for language in Language::ALL {
            assert_eq!(messages(language), messages(Language::En));
        }
    }

    #[test]
    fn the_code_uses_every_message_and_no_other() {
        let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter();
        let code =
            String::from_iter(files.filter_map(|it| fs::read_to_string(it.ok()?.path()).ok()));
        let known = BTreeSet::from_iter(messages(Language::En).into_keys());
        let asked = all(r#"\btr!?\(\s*"([a-z0-9-]+)""#, &code);
        assert_eq!(&asked - &known, BTreeSet::new());
        assert_eq!(&known - &all(r#""([a-z0-9-]+)""#, &code), BTreeSet::new());
    }

    #[test]
    fn zero_is_plural_in_portugal() {
        let late = |count: usize| {
            let arguments = Arguments::from_iter([("count", count)]);
            Language::Pt.message("late-days", Some(&arguments))
        };
        assert_eq!(late(0), "Entregue com 0 dias de atraso.");
        assert_eq!(late(1), "Entregue com 1 dia de atraso.");
    }
}
