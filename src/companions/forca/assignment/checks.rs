//! The generated checks, in the order of the clauses.

use super::table::{Table, list_form};
use crate::companions::forca::tentar_letra;
use crate::harness::assignment::Generator;

pub fn all() -> Vec<Generator> {
    [judge(), player(), games()].into_iter().flatten().collect()
}

/// A check that a form gives what it gives on the reference.
fn check(
    id: &str,
    subject: (&'static str, &'static str),
    says: &str,
    trials: usize,
    form: fn(&Table) -> Option<String>,
) -> Generator {
    let write = move |table: &Table| Some(format!("(expect {})", form(table)?));
    Generator::new(
        format!("{}/{id}", subject.0),
        subject,
        says,
        trials,
        Table::any,
        write,
    )
}

fn judge() -> Vec<Generator> {
    vec![
        check(
            "any-letter",
            ("tentar-letra", "FOR-3"),
            "The answer has each position of the letter, and an empty one costs a life.",
            150,
            |it| {
                Some(format!(
                    "(tentar-letra {:?} {} \"{}\")",
                    it.secret, it.lives, it.letter
                ))
            },
        ),
        check(
            "any-word",
            ("tentar-palavra", "FOR-4"),
            "Only the secret wins, and only with a life left.",
            90,
            |it| {
                let word = match it.k % 2 {
                    0 => &it.secret,
                    _ => it.words.first()?,
                };
                Some(format!(
                    "(tentar-palavra {:?} {} {word:?})",
                    it.secret,
                    it.lives - 1
                ))
            },
        ),
    ]
}

fn player() -> Vec<Generator> {
    vec![
        check(
            "any-words",
            ("filtrar-tamanho", "FOR-5"),
            "The words of the right length are kept, in order.",
            60,
            |it| {
                Some(format!(
                    "(filtrar-tamanho {} {})",
                    it.words_form(),
                    it.secret.len()
                ))
            },
        ),
        check(
            "any-answer",
            ("filtrar-letra", "FOR-5"),
            "A word is kept when it has the letter at just the positions of the answer.",
            150,
            |it| {
                // Candidates are always as long as the secret.
                let mut table = it.clone();
                table.words.retain(|word| word.len() == it.secret.len());
                let (answer, _) = tentar_letra(&it.secret, it.lives, it.letter).ok()?;
                let (words, letter) = (table.words_form(), it.letter);
                let answer = list_form(answer.iter().map(usize::to_string));
                Some(format!("(filtrar-letra {words} \"{letter}\" {answer})"))
            },
        ),
        check(
            "any-words",
            ("frequencias", "FOR-6"),
            "Untried letters come by their occurrences, and then by which appears first.",
            120,
            |it| {
                Some(format!(
                    "(frequencias {} {})",
                    it.words_form(),
                    it.tried_form()
                ))
            },
        ),
        check(
            "any-words",
            ("escolher-letra", "FOR-6"),
            "The commonest untried letter is chosen, and of equals the first to appear.",
            150,
            |it| {
                Some(format!(
                    "(escolher-letra {} {})",
                    it.words_form(),
                    it.tried_form()
                ))
            },
        ),
    ]
}

fn games() -> Vec<Generator> {
    vec![
        check(
            "any-secret",
            ("jogar-forca", "FOR-7"),
            "The player tries letters until one candidate or one life is left.",
            120,
            |it @ Table {
                 secret, lives, k, ..
             }| {
                let words = it.words.contains(secret).then(|| it.words_form())?;
                Some(format!(
                    "(outcome (jogar-forca {words} {secret:?} {lives} {k}))"
                ))
            },
        ),
        check(
            "any-words",
            ("contar-vitorias", "FOR-8"),
            "The count is that of the games won, with each word as the secret once.",
            45,
            |it| {
                Some(format!(
                    "(contar-vitorias {} {})",
                    it.words_form(),
                    it.lives
                ))
            },
        ),
    ]
}
