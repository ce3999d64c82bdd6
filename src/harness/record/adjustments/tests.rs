use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::json;

use super::*;
use crate::harness::record::standings::Standings;
use crate::harness::record::{Member, Roll};
use crate::harness::report::marks;

/// `push` is worth 4 and has lost 1, and `pop` has all of its 6.
fn member(name: &str) -> Member {
    let case = |id, clause, score: u8, most: u8| {
        let (function, _) = str::split_once(id, '-').unwrap();
        let verdict = if score == most { "pass" } else { "wrong" };
        json!({
            "id": id, "function": function, "clause": clause, "verdict": verdict,
            "score": score, "max_score": most,
        })
    };
    let report = json!({
        "name": name, "score": 9, "final_score": 9, "max_score": 10, "faulty": ["push"],
        "files": [], "problems": [], "warnings": [], "notes": [], "review": false,
        "cases": [
            case("push-one", "S-1", 3, 3),
            case("push-full", "S-2", 0, 1),
            case("pop-one", "S-3", 6, 6),
        ],
    });
    serde_json::from_value(json!({ "work": "first", "report": report })).unwrap()
}

fn parsed(text: &str) -> Result<Adjustments, InputError> {
    let (name, text) = (FILE.to_owned(), text.to_owned());
    Adjustments::parse(TextFile { name, text })
}

fn decided(text: &str, member: Member, standings: &Standings) -> Result<Decided, InputError> {
    let mut roll = Roll::default();
    roll.add(&member.report);
    roll.add(&self::member("rui").report);
    Ok(parsed(text)?.decide(&roll, None, standings)?.apply(member))
}

/// Tables for Inês, one for each part between bars.
fn adjusts(tables: &str) -> String {
    let table = |keys: &str| {
        let keys = keys.replace("; ", "\n");
        format!("[[adjust]]\nwho = 'Inês'\n{keys}\nreason = 'Appeal.'\n")
    };
    tables.split(" | ").map(table).collect()
}

fn late(keys: &str, time: &str) -> String {
    format!("[late]\ndeadline = 2015-12-14\n{keys}\n[late.handed-in]\n'Inês' = {time}\n")
}

#[test]
fn decisions_make_the_final_mark() {
    let waive = |what: &str| format!("[[waive]]\n{what}\nreason = 'Unfair.'\n");
    let extension = "rate = 1\nextensions = { 'Inês' = 2015-12-16 }";
    for (text, wanted) in [
        (String::new(), "9"),
        (adjusts("set = 5"), "5"),
        (adjusts("add = -0.5"), "8.5"),
        (adjusts("add = '0,5'"), "9.5"),
        (adjusts("add = 5"), "10"),
        (adjusts("add = -10"), "0"),
        (adjusts("function = 'PUSH'; set = 1"), "7"),
        (adjusts("function = 'push'; add = 3"), "10"),
        (adjusts("set = 5 | set = 6 | add = 1"), "7"),
        (adjusts("add = 1 | function = 'pop'; set = 0"), "4"),
        (adjusts("set = 5").replace('ê', "e\u{302}"), "5"),
        (adjusts("set = 5").replace("Inês", "rui"), "9"),
        (waive("clause = 's-2'"), "10"),
        (waive("case = 'push-*'"), "10"),
        (waive("clause = 'S-1'"), "9"),
        (waive("clause = 'S-2'") + &waive("case = 'push-full'"), "10"),
        (
            waive("clause = 'S-2'") + &adjusts("function = 'push'; set = 2"),
            "8",
        ),
        (late("rate = 1", "2015-12-14 23:59:59"), "9"),
        (late("rate = 1", "2015-12-15 00:00:00"), "8"),
        (late("rate = '20%'", "2015-12-16 10:00:00"), "5"),
        (
            late("rate = 0.5\nper = 'hour'", "2015-12-15 02:30:00"),
            "7.5",
        ),
        (late("rate = 1", "2016-12-15"), "0"),
        (late(extension, "2015-12-17 10:00:00"), "8"),
        (late("rate = 1", "2015-12-15") + &adjusts("set = 9"), "9"),
    ] {
        let it = decided(&text, member("Inês"), &Standings::default());
        let report = it.unwrap().report;
        assert_eq!(marks(report.final_score.unwrap()), wanted, "{text}");
        assert_eq!(report.score, Some(9.0));
    }
}

#[test]
fn work_without_a_mark_takes_only_a_total() {
    for (keys, wanted) in [
        ("set = 4", Some(4.0)),
        ("add = 4", None),
        ("function = 'push'; set = 4", None),
    ] {
        let mut unmarked = member("Inês");
        (unmarked.report.score, unmarked.report.final_score) = (None, None);
        let it = decided(&adjusts(keys), unmarked, &Standings::default()).unwrap();
        assert_eq!(it.report.final_score, wanted, "{keys}");
        assert_eq!(it.doubts.is_empty(), wanted.is_some(), "{keys}");
    }
}

#[test]
fn an_adjustment_goes_stale_with_what_it_was_made_on() {
    let text = adjusts("function = 'push'; set = 4");
    let mut published = Standings::default();
    published.add(&decided(&text, member("Inês"), &Standings::default()).unwrap());
    let doubts = |change: fn(&mut Member)| {
        let mut regraded = member("Inês");
        change(&mut regraded);
        let mut again = Standings::default();
        again.add(&decided(&text, regraded.clone(), &published).unwrap());
        decided(&text, regraded, &again).unwrap().doubts.concat()
    };
    assert_eq!(doubts(|it| it.report.cases[2].score = 0.0), "");
    assert_eq!(
        doubts(|it| it.report.cases[0].score = 1.0),
        "the automatic mark has gone from 3 to 1 since this adjustment: \"Appeal.\""
    );
    assert_eq!(
        doubts(|it| it.work = Some("second".to_owned())),
        "the work has changed since this adjustment: \"Appeal.\""
    );
}

#[test]
fn a_mistake_names_its_line() {
    let mistakes = [
        "format = 2".to_owned(),
        adjusts("set = 1").replace("Inês", "ines"),
        adjusts("set = 1").replace("Appeal.", " "),
        adjusts("set = 1").replace("reason", "raeson"),
        adjusts("set = 1,5"),
        adjusts("set = 'full'"),
        adjusts("set = nan"),
        adjusts("set = 11"),
        adjusts("set = 1; add = 1"),
        adjusts("function = 'psuh'; set = 1"),
        adjusts("function = 'push'; add = -5"),
        "[[waive]]\nclause = 'S2'\nreason = 'Unfair.'".to_owned(),
        "[[choose]]\nwho = 'rui'\nfiles = []".to_owned(),
        "[late]\ndeadline = 2015-12-14\nrate = 1".to_owned(),
        late("rate = -1", "2015-12-15"),
        late("rate = 1", "'15/12/2015'"),
        late("rate = 1\nextensions = { riu = 2015-12-16 }", "2015-12-15"),
    ];
    let told = |text: &String| {
        decided(text, member("Inês"), &Standings::default())
            .err()
            .unwrap()
    };
    insta::assert_snapshot!(mistakes.iter().map(told).join("\n"));
}

#[test]
fn a_change_keeps_every_word_of_the_teachers() {
    let mine = "# Week 1\nformat = 1\n\n# She wrote on Monday.\n[[adjust]]\nwho='rui'\nset=\"1,5\" # of 10\n\
        reason='Appeal.'\n\n[late]\ndeadline = 2015-12-14\nrate = 1\n";
    let comment = [Entry::Comment(Comment {
        who: "rui".to_owned(),
        text: "\"Good\"\n[[adjust]] \\".to_owned(),
    })];
    let added = parsed(mine).unwrap().with(&comment).unwrap();
    assert!(added.text().starts_with(mine));
    assert_eq!(added.entries().last(), comment.first());
    assert_eq!(added.without(&comment).unwrap().text(), mine);

    let first = Vec::from_iter(added.entries().take(1).cloned());
    let removed = added.without(&first).unwrap();
    assert_eq!(Vec::from_iter(removed.entries().cloned()), comment);
    for kept in ["# Week 1", "# She wrote on Monday.", "# of 10", "rate = 1"] {
        assert!(removed.text().contains(kept), "{}", removed.text());
    }
    assert!(removed.without(&first).is_err());
}
