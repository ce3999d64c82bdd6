//! An assignment's own clauses and sentences, in the students' language.

use std::collections::HashMap;

use itertools::Itertools;

use super::folder::{sentences_in, statement_in};
use super::{Assignment, Folder, Statement};
use crate::harness::language::Language;
use crate::harness::text::InputError;
use crate::harness::toml_file::TomlFile;

/// What `statement.CODE.md` and `sentences.CODE.toml` hold. What they lack stays as it is written.
pub struct Translation {
    language: Language,
    statement: Statement,
    sentences: HashMap<String, String>,
}

impl Translation {
    pub(super) fn read(
        language: Language,
        layers: &[Folder],
        original: &Statement,
    ) -> Result<Self, InputError> {
        let (mut translated, mut sentences) = (Statement::default(), HashMap::new());
        for layer in layers.iter().rev() {
            let file = layer.file(&statement_in(language));
            translated.add(file.unwrap_or_default().text.lines());
        }
        for file in (layers.iter()).filter_map(|it| it.file(&sentences_in(language))) {
            let pairs = TomlFile::<HashMap<String, String>>::parse(file)?.keys;
            sentences.extend(pairs.into_iter().map(|(key, it)| (unwrapped(&key), it)));
        }
        let statement = original.reworded(&translated);
        Ok(Self {
            language,
            statement,
            sentences,
        })
    }

    pub fn sentence(&self, original: &str) -> Option<&str> {
        self.sentences.get(&unwrapped(original)).map(String::as_str)
    }

    pub fn statement(&self) -> &Statement {
        &self.statement
    }
}

fn unwrapped(sentence: &str) -> String {
    sentence.split_whitespace().join(" ")
}

impl Assignment {
    pub fn translation(&self, language: Language) -> Option<&Translation> {
        self.translations.iter().find(|it| it.language == language)
    }

    /// The clauses, in the chosen language.
    pub fn local_statement(&self) -> &Statement {
        (self.translation(Language::chosen())).map_or(&self.statement, Translation::statement)
    }

    /// A case's sentence or a picture's title, in the chosen language.
    pub fn local(&self, sentence: &str) -> String {
        let translated = self
            .translation(Language::chosen())
            .and_then(|it| it.sentence(sentence));
        translated.unwrap_or(sentence).to_owned()
    }
}
