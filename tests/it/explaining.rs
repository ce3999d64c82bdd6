//! `explain`, the completions and the man pages.

use insta::assert_snapshot;
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::support::{Ran, gabarito, root, tests};

pub fn tests() -> Vec<Trial> {
    tests![
        a_clause_has_its_rule_example_source_and_cases,
        any_kind_of_name_is_explained,
        a_slip_gets_a_suggestion,
        completions_and_man_pages_know_the_commands,
    ]
}

fn explain(name: &str) -> Ran {
    gabarito(root(""), &["explain", name])
}

fn a_clause_has_its_rule_example_source_and_cases() {
    let text = explain("jog-6").stdout;
    let line_number = regex_lite::Regex::new(r"\.rs:\d+").unwrap();
    assert_snapshot!("explain", line_number.replace_all(&text, ".rs:LINE"));
}

fn any_kind_of_name_is_explained() {
    for (name, wanted) in [
        (
            "resultado",
            &["JOG-3", "JOG-6", "pub fn resultado(", "fn drop_shape("][..],
        ),
        ("procura-A*", &["PRO-4", "pub fn procura_a_estrela"]),
        ("estado-pontos", &["EST-1", "pub struct Estado"]),
        ("random-pecas", &["UTL-2", "pub fn random_pecas", "Cases"]),
        ("peca-t2", &["UTL-1", "PECA_T2 \"peca-t2\" \".#./###\""]),
        ("TAB-12", &["another representation", "abstraction: "]),
        ("open-2", &["true"]),
        ("REG-2", &["ASCII"]),
    ] {
        let ran = explain(name);
        assert!(wanted.iter().all(|it| ran.stdout.contains(it)), "{ran}");
    }
}

fn a_slip_gets_a_suggestion() {
    let ran = explain("acoes");
    let message = "error: acoes: tetris has no such name or clause; did you mean accoes?\n";
    assert_eq!((ran.status, &*ran.stderr), (2, message));
}

fn completions_and_man_pages_know_the_commands() {
    let folder = tempfile::tempdir().unwrap();
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            gabarito(&folder, &["completions", shell])
                .stdout
                .contains("no-sandbox")
        );
    }
    assert!(
        gabarito(&folder, &["man"])
            .stdout
            .contains("gabarito\\-bless(1)")
    );
    assert_eq!(gabarito(&folder, &["man", "pages"]).status, 0);
    let page = std::fs::read_to_string(folder.path().join("pages/gabarito-grade.1")).unwrap();
    assert!(page.contains("\\-\\-delivery") && page.contains("turma.zip"));
}
