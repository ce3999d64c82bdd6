//! All that a student reads, with `--lang pt`.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use regex_lite::Regex;

use crate::fixtures::Source;
use crate::support::{copy_folder, folder_of, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        a_draft_with_five_faults_is_told_with_no_english: Clisp,
        a_class_keeps_one_language_and_a_folder_its_own_words: Clisp,
        a_folder_may_be_translated: Clisp,
    ]
}

/// Words that hardly an English sentence is without. Code and the ids of cases have them only
/// next to a hyphen or a bracket.
fn english(text: &str) -> Vec<&str> {
    let words = Regex::new(
        r"(?i)(^|[ >])(the|is|of|it|with|your|this|that|are|was|loses|cases?|expected)[ :.<]",
    )
    .unwrap();
    text.lines()
        .filter(|line| words.is_match(line) && !line.trim_start().starts_with('('))
        .collect()
}

fn a_draft_with_five_faults_is_told_with_no_english() {
    let draft = Source::solution()
        .with_fault("top-row-stays")
        .with_fault("floating-piece")
        .with("(defun qualidade (state) (qualidade state) 0)")
        .with("(defun accao-coluna (action) (print 1) (1+ (cdr action)))")
        .without("estados-iguais-p");
    let text = draft.text() + "(defun half-written (x)\n";
    let folder = folder_of(&[
        ("draft.lisp", &text),
        ("policy.toml", "lang = 'pt'\neffort = 0.3"),
    ]);
    let ran = run(
        &folder,
        "grade draft.lisp --policy policy.toml --delivery 1 --out out",
    );
    assert_eq!(ran.status, 1, "{ran}");
    insta::assert_snapshot!("portuguese", ran.stdout);
    assert_eq!(english(&ran.stdout), [""; 0]);

    let adjustment = "format = 1\n[[adjust]]\nwho = 'draft'\nadd = 0.25\nreason = 'Recurso.'";
    write(folder.path().join("out/adjustments.toml"), adjustment);
    run(&folder, "report out").shows(0, &[]);
    let page = read(folder.path().join("out/feedback/draft.html"));
    let code = Regex::new(
        r#"(?s)<style>.*</style>|<pre.*?</pre>|<div data-line.*?</div>|<code>.*?</code>"#,
    )
    .unwrap();
    assert_eq!(english(&code.replace_all(&page, "")), [""; 0]);
    for wanted in [
        r#"lang="pt-PT""#,
        "<b>+0,25</b>",
        "Corrija isto primeiro",
        "JOG-4",
    ] {
        assert!(page.contains(wanted), "{wanted}");
    }
    assert!(read(folder.path().join("out/report.json")).contains(r#""verdict":"wrong""#));
}

fn a_class_keeps_one_language_and_a_folder_its_own_words() {
    let sets = root("examples/sets");
    let wrong = read(sets.join("model.lisp")).replace("(union a b)", "(append a b)");
    let folder = folder_of(&[("a.lisp", &wrong), ("b.lisp", &wrong)]);
    let grade = |rest: &str| {
        run(
            &folder,
            &format!("grade --assignment {} --out out {rest}", sets.display()),
        )
    };
    grade("a.lisp --lang pt").shows(1, &["set-union  perde", "A regra, SET-", "A union holds"]);
    grade("b.lisp").shows(2, &["the rest of this class was graded with --lang pt"]);
    grade("a.lisp b.lisp").shows(1, &[]);
    assert!(read(folder.path().join("out/feedback/a.html")).contains("Fix this first"));
}

fn a_folder_may_be_translated() {
    let wrong = read(root("examples/sets/model.lisp")).replace("(union a b)", "(append a b)");
    let (rule, sentence) = ("Devolve a união.", "A união tem os elementos de ambos.");
    let pair = format!("'A union holds  the members of both sets.' = '{sentence}'");
    let folder = folder_of(&[
        ("a.lisp", &wrong),
        ("it/statement.pt.md", &format!("**SET-4** {rule}")),
        ("it/sentences.pt.toml", &pair),
    ]);
    copy_folder(&root("examples/sets"), &folder.path().join("it"));
    let with_it = |command: &str| run(&folder, &format!("{command} --assignment it"));
    with_it("grade a.lisp --lang pt").shows(1, &[rule, sentence]);
    with_it("grade a.lisp").shows(1, &["A union holds", "returns the set"]);
    with_it("export student kit --lang pt").shows(0, &[]);
    assert!(read(folder.path().join("kit/statement.pt.md")).contains(rule));

    write(folder.path().join("it/sentences.pt.toml"), "'Half' = ");
    with_it("grade a.lisp --lang pt").shows(2, &["sentences.pt.toml:1:"]);
}
