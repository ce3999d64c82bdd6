//! What the names of files say, and names that tell submissions apart.

use std::collections::{HashMap, HashSet};

/// The words by which people mark a file that is not the one to grade.
const SPARE_WORDS: &str = "old older bak backup backups bkp copy copia cópia orig tmp temp \
    antigo antiga antigos velho velha test tests testing teste testes debug";

/// The last step of a path from any system.
pub fn base(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The file's name less its extension, of which `.tar.gz` and `.lisp.txt` are one each.
pub fn stem(path: &str) -> &str {
    let cut = |name| split_extension(name).0;
    let name = cut(base(path));
    match split_extension(name).1.to_lowercase().as_str() {
        "tar" | "lisp" => cut(name),
        _ => name,
    }
}

fn split_extension(name: &str) -> (&str, &str) {
    let is_extension = |it: &str| it.len() <= 5 && !it.contains(' ');
    name.rsplit_once('.')
        .filter(|(stem, extension)| !stem.is_empty() && is_extension(extension))
        .unwrap_or((name, ""))
}

/// The words of a path, in lower case: `src/projOld2` has three.
pub fn words(path: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower = false;
    for character in path.chars() {
        if after_lower && character.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = character.is_lowercase();
        spaced.extend(character.to_lowercase());
    }
    let words = spaced.split(|c: char| !c.is_alphabetic());
    (words.filter(|word| !word.is_empty()).map(str::to_owned)).collect()
}

/// Whether the path is named as a backup, a test or an aid to debugging.
pub fn is_spare(path: &str) -> bool {
    let is_mark = |word: &String| SPARE_WORDS.split(' ').any(|mark| mark == word);
    path.ends_with(['~', '#']) || words(path).iter().any(is_mark)
}

/// Greater for what is named as the later version: `final`, then `v10`, then `v9`.
pub fn version(path: &str) -> (bool, Vec<u64>) {
    let numbers = path.split(|c: char| !c.is_ascii_digit());
    (
        words(path).iter().any(|word| word == "final"),
        numbers.filter_map(|digits| digits.parse().ok()).collect(),
    )
}

/// Adds `~2`, `~3` to repeats. Case does not count, since names become the names of files.
pub fn make_distinct<'a>(names: impl Iterator<Item = &'a mut String>) {
    let names: Vec<&mut String> = names.collect();
    let mut taken: HashSet<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let mut counts: HashMap<String, usize> = HashMap::new();
    for name in names {
        let key = name.to_lowercase();
        let count = counts.entry(key.clone()).or_default();
        *count += 1;
        if *count > 1 {
            while !taken.insert(format!("{key}~{count}")) {
                *count += 1;
            }
            *name = format!("{name}~{count}");
        }
    }
}
