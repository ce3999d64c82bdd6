//! `replay`, in the terminal and in a browser.

use std::fs;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::json;
use tempfile::TempDir;

use super::WELL;
use crate::browser::evaluate;
use crate::support::{Ran, command, gabarito, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        every_way_to_write_a_plan_plays_alike,
        what_solve_prints_plays_back,
        a_plan_that_is_no_solution_says_why,
        the_page_never_replaces_its_input,
        the_page_steps_and_plays: Chromium,
    ]
}

const PLAN: &str = r#"[[0, "o0"], [6, "i0"]]"#;

fn games() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(
        folder.path().join("games.txt"),
        format!("{WELL} oi\n- iiiiio\n"),
    );
    folder
}

fn replay(folder: &TempDir, plan: &str, flags: &[&str]) -> Ran {
    let arguments = [&["replay", "games.txt", "-"], flags].concat();
    Ran::of(&mut command(folder, &arguments), plan)
}

fn every_way_to_write_a_plan_plays_alike() {
    let folder = games();
    let shown = replay(&folder, PLAN, &[]).to_string();
    insta::assert_snapshot!("frames", shown);
    for plan in [
        format!(r#"{{"points": 1, "plan": {PLAN}}}"#).as_str(),
        "(list (cria-accao 0 peca-o0) (cria-accao 6 PECA-I0))",
        "((0 . #2A((T T) (T T)))\n (6 . #2A((T) (T) (T) (T))))",
    ] {
        assert_eq!(replay(&folder, plan, &[]).to_string(), shown);
    }
}

fn what_solve_prints_plays_back() {
    let folder = games();
    let second = ["--game", "2"];
    let printed = ["text", "json"]
        .map(|format| gabarito(&folder, &["solve", "games.txt", "--format", format]));
    let replays = printed.map(|plans| replay(&folder, &plans.stdout, &second));
    for ran in replays
        .into_iter()
        .chain([gabarito(&folder, &["replay", "games.txt", "--game", "2"])])
    {
        assert!(
            ran.stdout
                .ends_with("Every piece is placed, for 300 points.\n"),
            "{ran}"
        );
    }
}

fn a_plan_that_is_no_solution_says_why() {
    let folder = games();
    let tower = json!(vec![(0, "i0"); 6]).to_string();
    let mut all = String::new();
    for (plan, game) in [
        (r#"[[0, "o0"]]"#, "1"),
        (r#"[[0, "t2"]]"#, "1"),
        (r#"[[9, "o0"]]"#, "1"),
        (r#"[[0, "o0"], [6, "i0"], [6, "i0"]]"#, "1"),
        (&tower, "2"),
        ("[]\n[[0, \"o1\"]]", "1"),
        ("[[-1, \"o0\"]]", "1"),
        ("((0 . peca-o0)\n (6 i0))", "1"),
        ("", "1"),
        (PLAN, "3"),
    ] {
        let ran = replay(&folder, plan, &["--game", game]);
        let last = ran.stdout.lines().last().unwrap_or(ran.stderr.trim());
        all += &format!("{} {last}\n", ran.status);
    }
    insta::assert_snapshot!("faults", all);
}

fn the_page_never_replaces_its_input() {
    let folder = games();
    assert_eq!(replay(&folder, PLAN, &["--out", "./games.txt"]).status, 2);
    assert!(
        fs::read_to_string(folder.path().join("games.txt"))
            .unwrap()
            .starts_with(WELL)
    );
}

fn the_page_steps_and_plays() {
    let folder = games();
    assert_eq!(replay(&folder, PLAN, &["--out", "page.html"]).status, 0);
    let script = "
        const find = (selector) => document.querySelector(selector);
        const count = (selector) => document.querySelectorAll(selector).length;
        const state = () => [find('figcaption').textContent, find('.score b').textContent,
          count('svg rect'), count('svg .moving'), find('[name=play]').textContent].join();
        const press = (name) => (find(`[name=${name}]`).click(), state());
        let pending = null;
        setTimeout = (action) => ((pending = action), 1);
        clearTimeout = () => (pending = null);
        const wait = () => (pending?.(), state());
        return [state(), press('step'), press('back'), press('back'), press('play'), press('play'),
          wait(), press('play'), wait(), wait()];";
    assert_eq!(
        evaluate(&folder.path().join("page.html"), script),
        json!([
            "start,0,36,0,Play",
            "1. o0 at 0,0,40,4,Play",
            "start,0,36,0,Play",
            "start,0,36,0,Play",
            "1. o0 at 0,0,40,4,Pause",
            "1. o0 at 0,0,40,4,Play",
            "1. o0 at 0,0,40,4,Play",
            "2. i0 at 6,800,44,4,Pause",
            "end,800,4,0,Play",
            "end,800,4,0,Play",
        ])
    );
}
