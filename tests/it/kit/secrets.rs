//! What a kit must not hold.

use std::fs;

use libtest_mimic::Trial;
use walkdir::WalkDir;

use super::Kit;
use crate::fixtures::{Source, fixture};
use crate::support::{folder_of, tests};

pub fn tests() -> Vec<Trial> {
    tests![
        a_kit_has_no_solution_hidden_case_seed_or_secret_game,
        a_judge_that_may_be_the_solution_stays_with_the_teacher: Clisp,
    ]
}

/// A shorter body, such as `(car action)`, may well be in a case by chance.
const SHORTEST_BODY: usize = 24;

/// In lower case and with no blanks, so that no layout hides a match.
fn squeezed(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

/// The name and the text of every file.
fn contents(kit: &Kit) -> String {
    let entries = WalkDir::new(&kit.path).sort_by_file_name().into_iter();
    let text = |entry: walkdir::DirEntry| {
        let name = entry.file_name().display();
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        squeezed(&format!("{name} {text}"))
    };
    entries.map(Result::unwrap).map(text).collect()
}

pub fn assert_no_body_of(code: &str, kit: &Kit) {
    let (code, contents) = (Source::new(code), contents(kit));
    let functions = code.forms().filter(|form| form.starts_with("(defun "));
    let bodies = functions.filter_map(|form| {
        let body = form.split_once('\n')?.1.trim();
        let body = body
            .strip_prefix('"')
            .and_then(|it| it.split_once('"'))
            .map_or(body, |it| it.1);
        Some(squeezed(body.strip_suffix(')')?)).filter(|it| it.len() >= SHORTEST_BODY)
    });
    let bodies = Vec::from_iter(bodies);
    assert!(bodies.len() > 5);
    for body in bodies {
        assert!(!contents.contains(&body), "{body}");
    }
}

fn a_kit_has_no_solution_hidden_case_seed_or_secret_game() {
    let cases = r#"(case surprise :clause acc-2 :of accao-coluna :says "Nobody expects this."
          (expect (accao-coluna (cria-accao 424242 peca-o0)) 424242))
        (case bonus :clause acc-2 :of accao-coluna :says "Everyone may see this."
          (expect (accao-coluna (cria-accao 7 peca-o0)) 7))"#;
    let open = "effort = 0.03\ncases = ['extra.lisp']
        hidden = ['surprise', 'top-row-empties', 'generated/resultado/overhang'";
    let folder = folder_of(&[
        ("extra.lisp", cases),
        ("open.toml", &format!("{open}]")),
        (
            "secret.toml",
            &format!("seed = 987654321\ngames = 1\n{open}, 'secret-game-*']"),
        ),
    ]);
    let [open, secret] =
        ["open", "secret"].map(|it| Kit::export(&folder, &format!("--policy {it}.toml")));
    let text = contents(&secret);
    assert!(text == contents(&open), "the secrets changed the kit");
    secret
        .summary
        .shows(0, &["the policy hides them: ", "surprise"]);
    for public in [
        "Everyone may see this.",
        "best-of-six-pieces",
        "resultado/losing",
    ] {
        assert!(text.contains(&squeezed(public)), "{public}");
    }
    for hidden in [
        "surprise",
        "Nobody expects",
        "424242",
        "top-row-empties",
        "After a removal, row 17 is empty.",
        "resultado/overhang",
    ] {
        assert!(!text.contains(&squeezed(hidden)), "{hidden}");
    }
    let others = ["strange-board", "detours-by-cell"].map(fixture);
    assert_no_body_of(&(Source::solution().text() + &others.concat()), &secret);
}

fn a_judge_that_may_be_the_solution_stays_with_the_teacher() {
    let model = "(defun secret-sort (xs) (sort (copy-list xs) #'<))
(defun ordered (xs &aux (secret-tag 'secret-symbol)) (and secret-tag (secret-sort xs)))";
    let helpers = "(defun numbers (&rest xs) xs)
        (defun secret-input () (pick-list (lambda () (pick 0 9))))
        (defun secret-judge (xs) (merge 'list (list) (sort (copy-list xs) #'<) #'<))
        (defmethod secret-method ((xs list)) (secret-judge xs))
        (defun secret-step () (list 'secret-datum))";
    let cases = r#"
        (case open :clause s-1 :says "A." (expect-that (ordered (numbers 2 1)) (equal it (numbers 1 2))))
        (case private :clause s-1 :says "B." (expect-that (ordered '(1)) (equal it (secret-sort it))))
        (case circular :clause s-1 :says "C." (expect-that (ordered '(1)) (equal it (ordered it))))
        (check copied :clause s-1 :says "D." :trials 3 :given ((xs (secret-input)))
          (expect-that (ordered xs) (equal it (secret-method xs))))
        (check secret-check :clause s-1 :says "Secret." :trials 3 :given ((xs (secret-step)))
          (expect (ordered (progn (secret-step) xs))))"#;
    let manifest = "format = 1\nname = 'order'
        function = [{ name = 'ordered', clauses = ['S-1'], weight = 1 }]";
    let folder = folder_of(&[
        ("assignment.toml", manifest),
        ("statement.md", "**S-1** It sorts."),
        ("model.lisp", model),
        ("helpers.lisp", helpers),
        ("cases/all.lisp", cases),
        ("policy.toml", "hidden = ['secret-*']"),
    ]);
    let kit = Kit::export(&folder, "--assignment . --policy policy.toml");
    let reasons = [
        "calls the model: private, circular\n",
        "solution away: copied\n",
    ];
    kit.summary.shows(0, &reasons);
    assert!(!contents(&kit).contains("secret"));
    let unjudged = "only the final grade can judge: 3 of 4";
    kit.test(model, None).shows(0, &[unjudged]);
    let ran = kit.test("(defun ordered (xs) xs)", None);
    ran.shows(1, &["ordered: open", "cases that fail: 1 of 4"]);
}
