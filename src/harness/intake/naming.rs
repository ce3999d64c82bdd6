//! What the names of files say, and names that tell submissions apart.

use std::collections::{BTreeSet, HashMap, HashSet};

/// The words by which people mark a file that is not the one to grade.
const SPARE_WORDS: &str = "old older bak backup backups bkp copy copia cópia orig tmp temp \
    antigo antiga antigos velho velha test tests testing teste testes debug \
    skeleton esqueleto template";
const MODEL_WORDS: &str = "solution solutions solucao solucoes solução soluções staff teacher \
    prof professor docente docentes official oficial";
const FINAL_WORDS: &str = "final new novo nova";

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

/// The paths, less the folders that hold them all and so say nothing of any one.
pub fn less_shared_folders(paths: Vec<&str>) -> Vec<&str> {
    let first = paths.first().copied().unwrap_or_default();
    let folders = first.match_indices('/').map(|(end, _)| &first[..=end]);
    let shared = folders.take_while(|folder| paths.iter().all(|path| path.starts_with(folder)));
    let length = shared.last().map_or(0, str::len);
    paths.iter().map(|path| &path[length..]).collect()
}

fn has_word(path: &str, marks: &str) -> bool {
    (words(path).iter()).any(|word| marks.split(' ').any(|mark| mark == word))
}

/// Whether the path is hidden, or named as a backup, a test, a skeleton or an aid to debugging.
pub fn is_spare(path: &str) -> bool {
    path.ends_with(['~', '#']) || base(path).starts_with('.') || has_word(path, SPARE_WORDS)
}

/// The same, where the mark may be joined to a word of another file's name: `oldboard` is a spare
/// beside `board`, but `threshold` is none.
pub fn is_spare_among(path: &str, known: &BTreeSet<String>) -> bool {
    let is_known = |rest: &str| rest.len() > 2 && known.iter().any(|word| word.starts_with(rest));
    let is_marked = |word: &String| {
        SPARE_WORDS.split(' ').any(|mark| {
            let before = word.strip_suffix(mark);
            word.strip_prefix(mark).is_some_and(is_known)
                || before.is_some_and(|rest| known.contains(rest))
        })
    };
    is_spare(path) || words(path).iter().any(is_marked)
}

/// Whether the path is named as the staff's solution might be.
pub fn is_model(path: &str) -> bool {
    has_word(path, MODEL_WORDS)
}

/// Whether the path is named as the last version, even with the mark joined to another word.
pub fn is_final(path: &str) -> bool {
    let has = |word: &String, mark| word.starts_with(mark) || word.ends_with(mark);
    (words(path).iter()).any(|word| FINAL_WORDS.split(' ').any(|mark| has(word, mark)))
}

/// The numbers in a path, so that `v10` can follow `v9`.
pub fn numbers(path: &str) -> Vec<u64> {
    let numbers = path.split(|c: char| !c.is_ascii_digit());
    numbers.filter_map(|digits| digits.parse().ok()).collect()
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
