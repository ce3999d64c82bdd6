//! Who is blamed and who keeps their marks, how play is judged, and the course's rules.

use std::sync::LazyLock;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::fixtures::{Case, Class, Report, Source, grade};
use crate::support::tests;

pub fn tests() -> Vec<Trial> {
    tests![
           a_wrong_height_carries_resultado_and_the_searches: Clisp,
           a_writer_that_forgets_the_cache_is_blamed_and_not_the_reader: Clisp,
           a_wrong_cell_reader_is_blamed_alone: Clisp,
           a_reader_that_everything_needs_blocks_what_it_hides: Clisp,
           two_independent_faults_are_both_named: Clisp,
    a_bad_new_board_accuses_nothing_that_is_built_on_it: Clisp,
    abstraction_needs_a_real_plan_and_allows_a_solid_floor: Clisp,
           a_fault_on_top_of_another_is_not_excused: Clisp,
           a_missing_function_is_named_with_its_near_miss: Clisp,
           a_missing_structure_costs_only_its_own_marks: Clisp,
           a_first_delivery_is_marked_by_the_delivery_asked_for: Clisp,
           looking_inside_a_board_is_blamed_once_and_names_the_helper: Clisp,
           an_illegal_short_or_losing_plan_is_a_fault: Clisp,
           a_weak_plan_earns_its_share: Clisp,
           a_slow_player_loses_the_harder_games_but_is_not_faulty: Clisp,
           a_broken_course_rule_is_a_warning_and_costs_nothing: Clisp,
           strict_refuses_a_file_that_the_course_would: Clisp,
           strict_fails_the_function_that_prints_or_answers_other_than_t: Clisp,
       ]
}

/// Grades sources that must all be blamed on `function`, and lose marks nowhere else.
fn blamed_alone<const N: usize>(function: &str, sources: [(&str, Source); N]) -> Class {
    let class = grade(sources, &[]);
    for (name, report) in &class.reports {
        assert_eq!(report.faulty, [function], "{name}");
        assert_eq!(report.failing(), [function], "{name}");
    }
    class
}

fn grade_one(source: Source, options: &[&str]) -> Report {
    grade([("it", source)], options)
        .reports
        .remove("it")
        .unwrap()
}

fn assert_contains(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in {text:?}");
}

fn cached() -> Source {
    Source::style("cached-heights")
}

fn with_low_heights(source: Source) -> Source {
    source.edited("return (1+ row)", "return row")
}

fn a_wrong_height_carries_resultado_and_the_searches() {
    let low = "(max 0 (1- (nth coluna (tabuleiro-alturas tab))))";
    let class = blamed_alone(
        "tabuleiro-altura-coluna",
        [
            ("array", with_low_heights(Source::solution())),
            (
                "cached",
                cached().edited("(nth coluna (tabuleiro-alturas tab))", low),
            ),
        ],
    );
    for (name, report) in &class.reports {
        for function in ["resultado", "procura-pp", "procura-a*"] {
            assert!(report.carried().contains(&function), "{name}: {function}");
        }
        for case in report.cases.iter().filter(|case| case.carried) {
            assert_eq!(
                case.causes,
                ["tabuleiro-altura-coluna"],
                "{name}: {}",
                case.id
            );
        }
    }
}

fn a_writer_that_forgets_the_cache_is_blamed_and_not_the_reader() {
    let removal = "(defun tabuleiro-remove-linha! (tab linha) (corta-linha! tab linha))";
    blamed_alone(
        "tabuleiro-remove-linha!",
        [("removal", cached().with(removal))],
    );
    let conversion = cached().edited(
        "(tabuleiro-preenche! tab linha coluna))))))",
        "(marca-casa! tab linha coluna))))))",
    );
    blamed_alone("array->tabuleiro", [("conversion", conversion)]);
}

fn a_wrong_cell_reader_is_blamed_alone() {
    let reader = "(defun tabuleiro-preenchido-p (board row column)
                    (and (< column 9) (aref board row column)))";
    blamed_alone(
        "tabuleiro-preenchido-p",
        [("array", Source::solution().with(reader))],
    );
}

/// Here the conversion to an array reads through the faulty function, so no other can replace it.
fn a_reader_that_everything_needs_blocks_what_it_hides() {
    let reader = "(defun tabuleiro-preenchido-p (tab linha coluna)
                    (and (< coluna 9) (logbitp (+ (* 10 linha) coluna) (tabuleiro-casas tab))))";
    let report = grade_one(cached().with(reader), &[]);
    assert_eq!(report.faulty, ["tabuleiro-preenchido-p"]);
    let blocked = report.subjects(|case| case.verdict == "blocked");
    assert!(blocked.contains(&"tabuleiro->array"), "{blocked:?}");
    for case in report.failures().filter(|case| case.verdict == "blocked") {
        assert_eq!(case.causes, ["tabuleiro-preenchido-p"], "{}", case.id);
        assert_contains(&case.message, "tabuleiro-preenchido-p");
        // The rest can run on a whole correct board, which a player never gets.
        let is_inseparable = case.clause.starts_with("TAB") || case.clause == "PRO-5";
        assert!(is_inseparable, "{case:#?}");
    }
    assert!(report.carried().contains(&"resultado"));
}

/// No correct constructor can stand in here, since every way to a board goes through this one.
fn a_bad_new_board_accuses_nothing_that_is_built_on_it() {
    let source = |constructor: &str| {
        let through_it = Source::solution().edited(
            "(copy (make-array (list +rows+ +columns+)))",
            "(copy (cria-tabuleiro))",
        );
        let reader = "(defun tabuleiro->array (b)
           (let ((a (make-array '(18 10))))
             (dotimes (y 18 a) (dotimes (x 10) (setf (aref a y x) (tabuleiro-preenchido-p b y x))))))";
        through_it
            .with(reader)
            .with(&format!("(defun cria-tabuleiro () {constructor})"))
    };
    let one_row = Source::style("beginner")
        .with("(defun cria-tabuleiro () (make-list a :initial-element (car (linhas-vazias 1))))");
    let sources = [
        ("zeros", source("(make-array '(18 10) :initial-element 0)")),
        (
            "short",
            source("(make-array '(17 10) :initial-element nil)"),
        ),
        ("one-row", one_row),
    ];
    for (name, report) in grade(sources, &["--delivery", "1", "--effort", "0.2"]).reports {
        assert_eq!(report.faulty, ["cria-tabuleiro"], "{name}");
    }
}

fn abstraction_needs_a_real_plan_and_allows_a_solid_floor() {
    let idle = "(defun procura-pp (p) p nil)\n(defun procura-A* (p h) p h nil)";
    let feeling = "(defun tabuleiro-preenchido-p (b y x) (or (< y 0) (and (< y 18) (aref b y x))))
(defun landing-row (board shape column)
  (loop for row downfrom 18
        when (loop for y below (array-dimension shape 0)
                   thereis (loop for x below (array-dimension shape 1)
                                 thereis (and (aref shape y x)
                                              (tabuleiro-preenchido-p board (+ row y -1) (+ column x)))))
          return row))";
    let sources =
        [("idle", idle), ("floor", feeling)].map(|(name, it)| (name, Source::solution().with(it)));
    let class = grade(sources, &["--delivery", "2", "--effort", "0"]);
    assert_eq!(class["idle"].cases_of("abstraction")[0].verdict, "blocked");
    assert_eq!(class["floor"].failing(), [""; 0]);
}

fn two_independent_faults_are_both_named() {
    let source = Source::solution()
        .with_fault("top-row-stays")
        .with_fault("wrong-sum");
    let report = grade_one(source, &["--delivery", "1"]);
    assert_eq!(
        report.faulty,
        ["tabuleiro-remove-linha!", "custo-oportunidade"]
    );
    assert_eq!(
        report.losing(),
        ["custo-oportunidade", "tabuleiro-remove-linha!"]
    );
}

fn a_fault_on_top_of_another_is_not_excused() {
    let source = with_low_heights(Source::solution()).with_fault("losing-move-keeps-piece");
    let report = grade_one(source, &["--delivery", "1"]);
    assert_eq!(report.faulty, ["tabuleiro-altura-coluna", "resultado"]);
    assert_eq!(report.losing(), ["resultado", "tabuleiro-altura-coluna"]);
}

fn a_missing_function_is_named_with_its_near_miss() {
    let misspelt = Source::solution().edited("(defun copia-estado ", "(defun copiar-estado ");
    let class = blamed_alone("copia-estado", [("misspelt", misspelt)]);
    for case in class["misspelt"].cases_of("copia-estado") {
        assert_eq!(case.verdict, "error");
        assert_eq!(
            case.message,
            "copia-estado is missing; is copiar-estado meant to be it?"
        );
    }
    assert!(class["misspelt"].carried().contains(&"resultado"));
}

fn a_missing_structure_costs_only_its_own_marks() {
    let class = blamed_alone("problema", [("it", Source::solution().without("problema"))]);
    assert_contains(
        &class["it"].cases_of("problema")[0].message,
        "problema is missing",
    );
    assert_eq!(class["it"].carried(), ["procura-a*", "procura-pp"]);
}

fn a_first_delivery_is_marked_by_the_delivery_asked_for() {
    let marked = |delivery| grade_one(Source::solution().up_to("node"), &["--delivery", delivery]);
    let first = marked("1");
    assert_eq!((first.score, first.max_score), (6.0, 6.0));
    assert_eq!(first.faulty, [""; 0]);
    // The second delivery also asks for no actions on a final state.
    let second = marked("2");
    assert_eq!((second.score, second.max_score), (0.1, 6.0));
    assert_eq!(second.faulty, ["procura-pp", "procura-a*", "procura-best"]);
    assert_eq!(second.cases_of("abstraction")[0].verdict, "blocked");
}

fn looking_inside_a_board_is_blamed_once_and_names_the_helper() {
    let report = grade_one(Source::solution().with_fault("helper-looks-inside"), &[]);
    let failures: Vec<_> = report.failures().collect();
    let [case] = failures[..] else {
        panic!("{failures:#?}");
    };
    assert_eq!(
        (case.id.as_str(), case.clause.as_str()),
        ("abstraction", "TAB-12")
    );
    assert_eq!(case.causes, ["resultado"]);
    assert_contains(&case.message, "in remove-full-rows!");
    assert_eq!(report.score, 11.5);
}

/// The solution, with `plan` in place of its plan, which is `best`.
fn player(plan: &str) -> Source {
    Source::solution()
        .edited("(defun procura-best ", "(defun best-plan ")
        .with(&format!(
            "(defun procura-best (cells pieces) (let ((best (best-plan cells pieces))) {plan}))"
        ))
}

/// The games are the same with or without generated checks.
const PLAY_ONLY: &[&str] = &["--delivery", "2", "--effort", "0"];

fn games(report: &Report) -> Vec<&Case> {
    let games = report.cases_of("procura-best");
    assert_eq!(games.len(), 5);
    games
}

fn an_illegal_short_or_losing_plan_is_a_fault() {
    let plans = [
        (
            "illegal",
            "(cons (cria-accao 9 peca-o0) (rest best))",
            "action 1 is not a shape of",
        ),
        (
            "short",
            "(butlast best)",
            "the plan has 2 actions for 3 pieces",
        ),
        (
            "losing",
            "(loop for move in best collect (cria-accao 0 (cdr move)))",
            "loses the game",
        ),
    ];
    let class = grade(plans.map(|(name, plan, _)| (name, player(plan))), PLAY_ONLY);
    for (name, _, why) in plans {
        assert_eq!(class[name].faulty, ["procura-best"], "{name}");
        assert_eq!(class[name].losing(), ["procura-best"], "{name}");
        let nearly_lost = games(&class[name])[2];
        assert_eq!(
            (nearly_lost.verdict.as_str(), nearly_lost.score),
            ("wrong", 0.0)
        );
        assert_contains(&nearly_lost.message, why);
    }
}

fn a_weak_plan_earns_its_share() {
    let class = grade([("greedy", Source::style("beginner"))], PLAY_ONLY);
    assert_eq!(class.status, 0);
    assert_eq!(class["greedy"].faulty, [""; 0]);
    let game = games(&class["greedy"])[1];
    assert_eq!(game.verdict, "pass");
    assert_eq!(
        game.message,
        "the plan is legal, and wins 300 of a possible 800"
    );
    assert!(
        (game.score / game.max_score - 300.0 / 800.0).abs() < 1e-6,
        "{game:#?}"
    );
}

fn a_slow_player_loses_the_harder_games_but_is_not_faulty() {
    let report = grade_one(player("(loop while (= (length pieces) 3)) best"), PLAY_ONLY);
    let verdicts: Vec<_> = games(&report)
        .iter()
        .map(|it| it.verdict.as_str())
        .collect();
    assert_eq!(verdicts, ["pass", "pass", "timeout", "timeout", "timeout"]);
    assert_contains(&games(&report)[3].message, "skipped");
    assert_eq!(report.faulty, [""; 0]);
    assert_eq!(report.score, 4.8);
}

/// First deliveries that are correct, and break one rule each, apart from `clean`.
fn rule_breakers(options: &[&str]) -> Class {
    let clean = || Source::solution().up_to("node");
    let header = |new| clean().edited(";;; Grupo 0: fixture\n", new);
    let qualidade = |body| clean().with(&format!("(defun qualidade (state) {body})"));
    let sources = [
        ("clean", clean()),
        (
            "unused",
            qualidade("(let ((spare 0)) (- (estado-pontos state)))"),
        ),
        ("accent", header(";;; Grupo 0\n;;; Solução\n")),
        ("headless", header("\n")),
        ("noisy-load", clean().with("(princ \"ready\")")),
        (
            "noisy",
            qualidade("(princ \"here\") (- (estado-pontos state))"),
        ),
        (
            "truthy",
            clean().edited("(equalp board other)", "(and (equalp board other) 1)"),
        ),
    ];
    grade(
        sources,
        &[&["--delivery", "1", "--effort", "0"], options].concat(),
    )
}

static STRICT: LazyLock<Class> = LazyLock::new(|| rule_breakers(&["--strict"]));

fn a_broken_course_rule_is_a_warning_and_costs_nothing() {
    let class = rule_breakers(&[]);
    assert_eq!(class.status, 0);
    assert!(class["clean"].warnings.is_empty());
    for (name, rule, place, words) in [
        (
            "unused",
            Some("REG-1"),
            "unused.lisp:172:1",
            "compiler warning in qualidade",
        ),
        (
            "accent",
            Some("REG-2"),
            "accent.lisp:2:9",
            "'ç' is not ASCII",
        ),
        (
            "headless",
            Some("REG-2"),
            "headless.lisp:1:1",
            "names the group",
        ),
        ("noisy-load", Some("REG-1"), "", "prints \"ready\""),
        ("noisy", None, "", "prints \"here\""),
        (
            "truthy",
            Some("OPEN-2"),
            "",
            "tabuleiros-iguais-p returns 1 for true",
        ),
    ] {
        let warning = class[name].warnings.first().expect(name);
        assert_eq!(warning.rule.as_deref(), rule, "{name}");
        assert_contains(warning.place.as_deref().unwrap_or_default(), place);
        assert_contains(&warning.message, words);
        assert_eq!(class[name].score, 6.0, "{name}");
    }
}

fn strict_refuses_a_file_that_the_course_would() {
    assert_eq!(STRICT["clean"].score, 6.0);
    for name in ["unused", "accent", "headless", "noisy-load"] {
        assert_eq!(STRICT[name].score, 0.0, "{name}");
        assert_contains(
            &STRICT[name].cases[0].message,
            "would have refused this file",
        );
    }
}

fn strict_fails_the_function_that_prints_or_answers_other_than_t() {
    for (name, function) in [("noisy", "qualidade"), ("truthy", "tabuleiros-iguais-p")] {
        assert_eq!(STRICT[name].faulty, [function]);
        assert_eq!(STRICT[name].losing(), [function]);
    }
}
