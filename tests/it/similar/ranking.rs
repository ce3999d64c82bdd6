//! What makes a pair stand out, and what does not.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::{class, model, names, outliers, pairs, renamed, replaced, style};
use crate::support::{folder_of, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        independent_work_does_not_stand_out,
        no_disguise_hides_a_copy,
        a_file_that_does_not_parse_is_compared,
        a_copy_of_two_functions_stands_out,
        many_copies_of_one_solution_are_a_cluster,
        a_class_of_nothing_but_copies_stands_out,
        handed_out_code_counts_for_nothing,
        a_class_that_shares_a_skeleton_has_no_outlier,
        shared_oddities_are_evidence,
    ]
}

type Disguise<'a> = &'a dyn Fn(&str) -> String;

fn score(pairs: &[Value], of: &str) -> f64 {
    let pair = pairs.iter().find(|it| names(it) == of).unwrap();
    pair["score"].as_f64().unwrap()
}

fn forms(source: &str) -> Vec<String> {
    let forms = source.split("\n(").skip(1);
    forms.map(|form| format!("({form}\n")).collect()
}

fn definitions(source: &str, names: &[&str]) -> String {
    let is_wanted = |form: &String| names.contains(&form.split(' ').nth(1).unwrap_or_default());
    let found = Vec::from_iter(forms(source).into_iter().filter(is_wanted));
    assert_eq!(found.len(), names.len());
    found.concat()
}

fn respelt(source: &str) -> String {
    let respellings = [
        (r"\(car ", "(first "),
        (r"\(cdr ", "(rest "),
        (r"\(null ", "(endp "),
        (r"\(\+ (\w+) 1\)", "(1+ $1)"),
        (r"\(= (\w+) 0\)", "(zerop $1)"),
        (r"\(if \((and|funcall|aref peca) ", "(when ($1 "),
        (r"\(dotimes \((\w) (\w)\)", "(loop for $1 below $2 do"),
    ];
    replaced(source, &respellings)
}

fn padded(source: &str) -> String {
    let dead = "$0 (when nil (print (list 1 2))) (let ((unused 3)) nil) ";
    replaced(source, &[(r"\(defun \S+ \([^)]*\)", dead)]) + &model("vector-racer")
}

fn independent_work_does_not_stand_out() {
    let folder = class(&[]);
    let pairs = pairs(&folder, "class");
    assert_eq!((pairs.len(), outliers(&pairs).len()), (6, 0));
    assert!(pairs.is_sorted_by_key(|it| -(it["score"].as_f64().unwrap() * 1e6) as i64));
    run(&folder, "similar class").shows(0, &["No pair stands out among 4 submissions."]);
}

fn no_disguise_hides_a_copy() {
    let reordered = |source: &str| forms(source).into_iter().rev().collect();
    let recommented = |source: &str| replaced(source, &[(";.*", ""), (r"\)\n", ") ; mine\n")]);
    let flattened = |source: &str| replaced(source, &[(";.*", ""), (r"\s+", " ")]);
    let disguises: [(&str, Disguise); 7] = [
        ("respelt", &respelt),
        ("renamed", &renamed),
        ("padded", &padded),
        ("reordered", &reordered),
        ("recommented", &recommented),
        ("flattened", &flattened),
        ("upper case", &str::to_uppercase),
    ];
    let original = style("beginner");
    let at_once = (disguises.iter()).fold(original.clone(), |text, (_, apply)| apply(&text));
    let singly = disguises.map(|(name, apply)| (name, apply(&original)));
    for (name, copy) in singly.into_iter().chain([("all at once", at_once)]) {
        let pairs = pairs(&class(&[("class/copy.lisp", &copy)]), "class");
        assert_eq!(outliers(&pairs), ["beginner copy"], "{name}");
        assert!(score(&pairs, "beginner copy") > 0.97, "{name}: {pairs:?}");
    }
}

fn a_file_that_does_not_parse_is_compared() {
    let slips = [
        (r"\(cons col peca\)\)", "(cons col peca)"),
        (r"\(equal t1 t2\)\)", "(equal t1 t2))))"),
        (r"\(equalp e1 e2\)", "(equalp \"e1 e2)"),
    ];
    let broken = replaced(&style("beginner"), &slips);
    let pairs = pairs(&class(&[("class/copy.lisp", &broken)]), "class");
    assert!(score(&pairs, "beginner copy") > 0.9, "{pairs:?}");
}

fn a_copy_of_two_functions_stands_out() {
    let disguised = renamed(&respelt(&style("beginner")));
    let taken = definitions(&disguised, &["resultado", "procura-pp"]);
    let folder = class(&[("class/bit-masks.lisp", &(style("bit-masks") + &taken))]);
    assert_eq!(outliers(&pairs(&folder, "class")), ["beginner bit-masks"]);
}

fn many_copies_of_one_solution_are_a_cluster() {
    let (folder, copy) = (class(&[]), renamed(&style("beginner")));
    for number in 10..50 {
        write(folder.path().join(format!("class/{number}.lisp")), &copy);
    }
    let ran = run(&folder, "similar class --format json");
    let members = (10..50).map(|it| it.to_string()).chain(["beginner".into()]);
    assert_eq!(ran.json()["clusters"], json!([Vec::from_iter(members)]));
    assert_eq!(
        run(&folder, "similar class --format json").stdout,
        ran.stdout
    );
}

fn a_class_of_nothing_but_copies_stands_out() {
    let ran = run(root("lisp-fixtures/tetris"), "similar samples");
    ran.shows(0, &["6 pairs stand out among 4", "A cluster of 4"]);
}

fn handed_out_code_counts_for_nothing() {
    let (extra, support) = (
        model("fill-a-pix"),
        read(root("lisp-fixtures/tetris/utils.lisp")),
    );
    let edited = extra.to_uppercase().replace("(FIRST ", "(CAR ") + &support;
    let folder = class(&[
        (
            "class/beginner.lisp",
            &(style("beginner") + &extra + &support),
        ),
        ("class/bit-masks.lisp", &(style("bit-masks") + &edited)),
        ("given/extra.lisp", &extra),
    ]);
    assert_eq!(outliers(&pairs(&folder, "class")), ["beginner bit-masks"]);
    assert_eq!(outliers(&pairs(&folder, "class --base given")), [""; 0]);
}

fn a_class_that_shares_a_skeleton_has_no_outlier() {
    let skeleton = model("fill-a-pix");
    let folder = folder_of(&[("skeleton.lisp", &skeleton)]);
    let own = forms(&model("vector-racer"));
    for (number, own) in own.chunks(2).enumerate() {
        // Only some keep the whole skeleton, so rarity alone would not excuse it.
        let kept = forms(&skeleton)
            .into_iter()
            .take(if number < 2 { 999 } else { 20 });
        let path = folder.path().join(format!("class/{number}.lisp"));
        write(path, String::from_iter(kept) + &own.concat());
    }
    assert_eq!(outliers(&pairs(&folder, "class")), ["0 1"]);
    let excused = pairs(&folder, "class --base skeleton.lisp");
    assert_eq!(outliers(&excused), [""; 0]);
}

fn shared_oddities_are_evidence() {
    let with = |ours: &str, theirs: &str| {
        let folder = class(&[
            ("class/beginner.lisp", &(style("beginner") + ours)),
            ("class/bit-masks.lisp", &(style("bit-masks") + theirs)),
        ]);
        score(&pairs(&folder, "class"), "beginner bit-masks")
    };
    let comment = with(
        "; não mexer, funciona por magia",
        ";;; NAO mexer: funciona por magia!",
    );
    let [slip, name] = ["(defvar tabuliero)", "(defvar girafa)"].map(|it| with(it, it));
    let nothing = with("; only one of them says this", "(defvar tabuliero)");
    assert!(nothing < name && name + 0.003 < slip.min(comment));
}
