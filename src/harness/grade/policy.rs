//! The teacher's own policy: one optional TOML file. See `docs/policy.md`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;
use wildmatch::WildMatch;

use super::Hints;
use super::exam::{ABSTRACTION, Exam};
use super::scheme::{Method, Scoring};
use super::settings::{MOST_EFFORT, Settings};
use crate::harness::assignment::{Assignment, Games, LimitKeys, MOST_WEIGHT};
use crate::harness::host::Dialect;
use crate::harness::intake::Entry;
use crate::harness::language::Language;
use crate::harness::text::{InputError, TextFile};
use crate::harness::toml_file::TomlFile;

const MOST_GAMES: i64 = 50;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    seed: Option<u64>,
    effort: Option<Spanned<f64>>,
    strict: Option<bool>,
    lisp: Option<Dialect>,
    lang: Language,
    hints: Option<Hints>,
    games: Option<Spanned<toml::Value>>,
    scoring: Method,
    cases: Vec<Spanned<PathBuf>>,
    hidden: Vec<Spanned<String>>,
    limits: LimitKeys,
    weights: BTreeMap<Spanned<String>, Spanned<f64>>,
    files: BTreeMap<Spanned<String>, Spanned<Vec<String>>>,
}

/// A policy file that has been read. The default one changes nothing.
#[derive(Default)]
pub struct Policy(TomlFile<Keys>);

impl Policy {
    pub fn read(path: &Path) -> Result<Self, InputError> {
        TomlFile::parse(TextFile::read(path)?).map(Self)
    }

    /// The assignment's settings, with this policy's over them.
    pub fn settings(&self, assignment: &Assignment) -> Result<Settings, InputError> {
        let (keys, mut settings) = (&self.0.keys, Settings::default());
        settings.seed = keys.seed.unwrap_or(settings.seed);
        settings.strict = keys.strict.unwrap_or(settings.strict);
        settings.lisp = keys.lisp.unwrap_or(assignment.lisp.dialect);
        if let Some(effort) = &keys.effort {
            settings.effort = self.0.within(effort, 0.0..=MOST_EFFORT)?;
        }
        settings.limits = keys.limits.over(assignment.limits, &self.0)?;
        settings.language = keys.lang;
        let games = keys.games.as_ref().map(|it| self.games(assignment, it));
        settings.games = games.transpose()?;
        Ok(settings)
    }

    /// Without a choice, they depend on how many submissions there are.
    pub fn hints(&self) -> Option<Hints> {
        self.0.keys.hints
    }

    fn games(
        &self,
        assignment: &Assignment,
        key: &Spanned<toml::Value>,
    ) -> Result<Games, InputError> {
        if assignment
            .native()
            .is_none_or(|it| it.secret_games.is_none())
        {
            let cause = format!(
                "{} has no games to set; `seed` changes its generated inputs",
                assignment.name
            );
            return Err(self.0.error(key.span(), cause));
        }
        match key.get_ref() {
            &toml::Value::Integer(count @ 1..=MOST_GAMES) => Ok(Games::Drawn(count as usize)),
            toml::Value::String(path) => {
                let path = self.existing(&Spanned::new(key.span(), path.into()))?;
                TextFile::read(&path).map(Games::Written)
            }
            _ => {
                let cause = format!(
                    "give a number of games from 1 to {MOST_GAMES}, or a file's name in quotes"
                );
                Err(self.0.error(key.span(), cause))
            }
        }
    }

    /// The weights, and the hidden cases. A pattern that matches no case is refused, since a slip
    /// in it would show students what it was meant to hide.
    pub fn scoring(&self, exam: &Exam) -> Result<Scoring, InputError> {
        let mut scoring = Scoring {
            method: self.0.keys.scoring,
            ..Scoring::default()
        };
        for (key, weight) in &self.0.keys.weights {
            let name = self.weighed(exam.assignment, key)?;
            let weight = self.0.within(weight, 0.0..=MOST_WEIGHT)?;
            if scoring.weights.insert(name, weight).is_some() {
                return Err(self
                    .0
                    .error(key.span(), "this function has a weight already"));
            }
        }
        let ids = exam
            .questions
            .iter()
            .map(|it| it.case.id.as_str())
            .chain([ABSTRACTION]);
        for pattern in &self.0.keys.hidden {
            let matcher = WildMatch::new_case_insensitive(pattern.get_ref());
            if exam.is_whole && !ids.clone().any(|id| matcher.matches(id)) {
                return Err(self.0.unknown(pattern, "no case has such an id", ids));
            }
            scoring.hidden.push(matcher);
        }
        Ok(scoring)
    }

    /// Where the extra cases are.
    pub fn case_paths(&self) -> Result<Vec<PathBuf>, InputError> {
        self.0
            .keys
            .cases
            .iter()
            .map(|it| self.existing(it))
            .collect()
    }

    /// A path starts from the policy's own folder.
    fn existing(&self, path: &Spanned<PathBuf>) -> Result<PathBuf, InputError> {
        let folder = Path::new(&self.0.file.name).parent();
        let full = folder.unwrap_or(Path::new("")).join(path.get_ref());
        if full.exists() {
            Ok(full)
        } else {
            Err(self
                .0
                .error(path.span(), format!("{} does not exist", full.display())))
        }
    }

    /// The teacher's choice of files, by submission. When one submission is graded alone, the
    /// rest of the class is not missed.
    pub fn files(&self, entries: &[Entry]) -> Result<BTreeMap<String, Vec<String>>, InputError> {
        let names = || entries.iter().map(|entry| entry.name.as_str());
        let choice = |(name, files): (&Spanned<String>, &Spanned<Vec<String>>)| {
            if entries.len() > 1 && !names().any(|known| known == name.get_ref()) {
                return Err(self.0.unknown(name, "no submission has this name", names()));
            }
            if files.get_ref().is_empty() {
                return Err(self.0.error(files.span(), "name at least one file"));
            }
            Ok((name.get_ref().clone(), files.get_ref().clone()))
        };
        self.0.keys.files.iter().map(choice).collect()
    }

    /// The name that a key of `[weights]` stands for.
    fn weighed(
        &self,
        assignment: &Assignment,
        key: &Spanned<String>,
    ) -> Result<String, InputError> {
        let parts = assignment.marked().map(|part| part.name());
        let names: Vec<&str> = parts
            .chain(assignment.abstraction.as_ref().map(|_| ABSTRACTION))
            .collect();
        let name = key.get_ref().to_lowercase();
        if names.contains(&name.as_str()) {
            Ok(name)
        } else {
            Err(self.0.unknown(key, "there is no such function", names))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::built_in::tetris;

    #[test]
    fn a_mistake_names_its_key_and_line() {
        let settings = Settings {
            effort: 0.0,
            ..Settings::default()
        };
        let exam = Exam::embedded(tetris(), &settings, Vec::new()).unwrap();
        let apply = |text: &str| {
            let (name, text) = ("policy/rules.toml".to_owned(), text.to_owned());
            let policy = Policy(TomlFile::parse(TextFile { name, text })?);
            policy
                .settings(tetris())
                .and(policy.case_paths())
                .and(policy.scoring(&exam))
        };
        let mistakes = [
            "sed = 1",
            "\nseed = 'one'",
            "seed = 1\nseed = 2",
            "[limits]\nform-seconds = -1",
            "[limits]\nform-seconds = 1,5",
            "[weights]\nresultdo = 1",
            "[weights]\nresultado = nan",
            "[weights]\ntabuleiro-preenche! = 1",
            "cases = ['nowhere.lisp']",
            "hidden = ['top-row-emptys']",
            "games = 0",
            "games = 'nowhere.txt'",
            "lang = 'fr'",
        ];
        let messages = mistakes.map(|text| apply(text).err().unwrap().to_string());
        insta::assert_snapshot!("mistakes", messages.join("\n"));
    }
}
