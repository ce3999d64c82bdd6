//! Drafts with several bugs, hidden calls and stubs, in each of the four styles.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::fixtures::{Class, Report, Source, grade};
use crate::support::tests;

pub fn tests() -> Vec<Trial> {
    tests![
        broken_conversions_are_blamed_and_not_the_constructor: Clisp,
        counting_from_one_is_blamed_on_the_two_that_do: Clisp,
        a_writer_that_misplaces_cells_gets_no_other_accused: Clisp,
        a_board_that_cannot_be_read_does_not_accuse_its_constructor: Clisp,
        a_stand_in_that_cannot_change_a_closure_accuses_nobody: Clisp,
        a_player_is_not_blamed_for_a_function_that_could_not_be_judged: Clisp,
        a_stand_in_that_rests_on_stubs_accuses_nobody: Clisp,
        a_misspelt_or_absent_slot_costs_only_the_structure: Clisp,
        a_row_too_many_is_the_fault_of_the_constructor: Clisp,
        a_stale_cache_is_the_fault_of_its_writer: Clisp,
        a_call_through_a_table_or_intern_hides_no_cause: Clisp,
        a_fault_after_earlier_calls_is_shown_by_the_shortest_run: Clisp,
        a_constant_answer_earns_nothing: Clisp,
        a_search_that_skips_a_dead_end_is_faulty: Clisp,
        naming_a_missing_function_is_no_fault_of_the_search: Clisp,
        a_free_fault_of_another_delivery_is_not_named: Clisp,
    ]
}

pub const FIRST: &[&str] = &["--delivery", "1", "--effort", "0.1"];
const SECOND: &[&str] = &["--delivery", "2", "--effort", "0"];
pub const STYLES: [&str; 4] = ["solution", "beginner", "bit-masks", "cached-heights"];

pub fn style(name: &str) -> Source {
    match name {
        "solution" => Source::solution(),
        _ => Source::style(name),
    }
}

pub fn in_each_style(edit: impl Fn(&str, Source) -> Source, options: &[&str]) -> Class {
    grade(STYLES.map(|name| (name, edit(name, style(name)))), options)
}

/// With a function's body around its right self, which is now `right-NAME`.
fn wrapped(source: Source, name: &str, rest: &str) -> Source {
    let renamed = format!("(defun {name} {rest})\n(defun right-{name} ");
    source.edited(&format!("(defun {name} "), &renamed)
}

/// These functions are blamed, and no other loses a mark.
fn assert_only(report: &Report, functions: &[&str]) {
    assert_eq!(report.faulty, functions, "{}", report.name);
    let mut losing = report.losing();
    losing.retain(|it| !functions.contains(it));
    assert_eq!(losing, [""; 0], "{}", report.name);
}

pub fn assert_all_only(class: &Class, functions: &[&str]) {
    for report in class.reports.values() {
        assert_only(report, functions);
    }
}

fn broken_conversions_are_blamed_and_not_the_constructor() {
    let broken =
        "(defun tabuleiro->array (x) (converte x))\n(defun array->tabuleiro (x) (converte x))";
    let class = in_each_style(|_, source| source.with(broken), FIRST);
    assert_all_only(&class, &["array->tabuleiro", "tabuleiro->array"]);
}

fn counting_from_one_is_blamed_on_the_two_that_do() {
    let functions = ["tabuleiro-preenche!", "tabuleiro-preenchido-p"];
    let from_one = |source, name| {
        let rest = format!("(tab y x) (right-{name} tab (1- y) (1- x))");
        wrapped(source, name, &rest)
    };
    let edit = |_: &str, source: Source| {
        let source = source.with("(defun array->tabuleiro (cells))");
        functions.into_iter().fold(source, from_one)
    };
    let class = in_each_style(edit, FIRST);
    let edited = [functions[0], "array->tabuleiro", functions[1]];
    // There, the model's functions suit the board, and can stand in.
    assert_only(&class["solution"], &edited);
    for (name, report) in &class.reports {
        assert_eq!(report.faulty, edited, "{name}");
        let losing = report.losing();
        assert!(
            losing.iter().all(|it| it.contains("tabuleiro")),
            "{name}: {losing:?}"
        );
    }
}

/// A stand-in that copies through a mirroring writer mirrors twice, and so seems to mend a copier.
fn a_writer_that_misplaces_cells_gets_no_other_accused() {
    let stubs = "(defun array->tabuleiro (cells))\n(defun tabuleiro->array (board))";
    let edit = |name: &str, place: &str| {
        let rest = format!("(tab y x) (right-tabuleiro-preenche! tab {place})");
        wrapped(style(name).with(stubs), "tabuleiro-preenche!", &rest)
    };
    let drafts = [
        ("mirrors", edit("solution", "y (- 9 x)")),
        ("mirrors-masks", edit("bit-masks", "y (- 9 x)")),
        ("shifts", edit("bit-masks", "(1+ y) x")),
    ];
    let edited = [
        "tabuleiro-preenche!",
        "array->tabuleiro",
        "tabuleiro->array",
    ];
    for (name, report) in &grade(drafts, FIRST).reports {
        assert_eq!(report.faulty, edited, "{name}");
    }
}

fn a_board_that_cannot_be_read_does_not_accuse_its_constructor() {
    let broken = "(defun tabuleiro->array (x) (converte x))
(defun array->tabuleiro (x) (converte x))
(defun tabuleiro-altura-coluna (tab x)
  (1+ (or (loop for y from 17 downto 0 when (tabuleiro-preenchido-p tab y x) return y) -1)))";
    let functions = ["tabuleiro-preenche!", "tabuleiro-preenchido-p"];
    let from_one = |source, name| {
        let rest = format!("(tab y x) (right-{name} tab (1- y) (1- x))");
        wrapped(source, name, &rest)
    };
    let edit = |_: &str, source: Source| functions.into_iter().fold(source.with(broken), from_one);
    for (name, report) in &in_each_style(edit, FIRST).reports {
        let is_edited = |it: &String| it.contains("->") || functions.contains(&it.as_str());
        assert!(
            report.faulty.iter().all(is_edited),
            "{name}: {:?}",
            report.faulty
        );
        assert!(report.faulty.len() == 4 || report.review, "{name}");
    }
}

fn a_stand_in_that_cannot_change_a_closure_accuses_nobody() {
    let closures = "(defun copy-cells (cells)
  (let ((copy (make-array '(18 10))))
    (dotimes (i 180 copy) (setf (row-major-aref copy i) (row-major-aref cells i)))))
(defun array->tabuleiro (cells) (let ((own (copy-cells cells))) (lambda () own)))
(defun tabuleiro->array (b) (copy-cells (funcall b)))
(defun cria-tabuleiro () (let ((own (make-array '(18 10)))) (lambda () own)))
(defun copia-tabuleiro (b) (let ((own (copy-cells (funcall b)))) (lambda () own)))
(defun tabuleiro-preenchido-p (b y x) (aref (funcall b) y x))
(defun tabuleiros-iguais-p (a b) (equalp (funcall a) (funcall b)))
(defun tabuleiro-remove-linha! (b row)
  (loop for y from row below 18
        do (dotimes (x 10) (setf (aref (funcall b) y x) (and (< y 17) (aref (funcall b) (1+ y) x))))))
(defun tabuleiro-preenche! (b y x)
  (when (and (< 0 y 17) (<= 0 x 9)) (setf (aref (funcall b) y x) t)))";
    let class = grade([("it", Source::solution().with(closures))], FIRST);
    let mut faulty = class["it"].faulty.clone();
    faulty.sort();
    // The other three still take the board for an array.
    let names = [
        "altura-coluna",
        "linha-completa-p",
        "preenche!",
        "topo-preenchido-p",
    ];
    assert_eq!(faulty, names.map(|it| format!("tabuleiro-{it}")));
}

/// The helper's fault cancels out in some cases of `solucao`, so no stand-in seems to suit it.
fn a_player_is_not_blamed_for_a_function_that_could_not_be_judged() {
    let edit = "(defun lost-p (state) (tabuleiro-preenchido-p (estado-tabuleiro state) 17 0))
(defun estado-final-p (state) (or (lost-p state) (null (estado-pecas-por-colocar state))))
(defun solucao (state) (and (estado-final-p state) (not (lost-p state))))
(defun procura-best (cells pieces)
  (procura-pp
   (make-problema :estado-inicial (make-estado :pontos 0 :pecas-por-colocar pieces
                                               :tabuleiro (array->tabuleiro cells))
                  :solucao #'solucao :accoes #'accoes :resultado #'resultado)))";
    let class = grade([("it", Source::solution().with(edit))], &["--effort", "0"]);
    let faulty = &class["it"].faulty;
    assert!(faulty.contains(&"estado-final-p".into()), "{faulty:?}");
    assert!(!faulty.contains(&"procura-best".into()), "{faulty:?}");
}

fn a_stand_in_that_rests_on_stubs_accuses_nobody() {
    let draft = "(defun cria-tabuleiro () (cons 'board (loop repeat 18 collect (make-list 10 :initial-element 0))))
(defun copia-tabuleiro (b) (copy-tree b))
(defun tabuleiro-preenchido-p (b y x) (nth x (nth y (rest b))))
(defun tabuleiro-altura-coluna (b x)
  (1+ (or (position 1 (rest b) :key (lambda (row) (nth x row)) :from-end t) -1)))
(defun tabuleiro-linha-completa-p (b y) (not (member 0 (nth y (rest b)))))
(defun tabuleiro-preenche! (b y x)
  (when (and (<= 0 y 17) (<= 0 x 9)) (setf (nth x (nth y (rest b))) 1)))
(defun tabuleiro-remove-linha! (b y)
  (setf (rest b) (append (remove (nth y (rest b)) (rest b)) (list (make-list 10 :initial-element 0)))))
(defun tabuleiro-topo-preenchido-p (b) (and (member 1 (nth 17 b)) t))
(defun tabuleiro->array (b))
(defun array->tabuleiro (cells))";
    let class = grade(
        [("it", Source::solution().with(draft))],
        &["--delivery", "1"],
    );
    let faulty = &class["it"].faulty;
    assert!(
        faulty.contains(&"tabuleiro-preenchido-p".into()),
        "{faulty:?}"
    );
    assert!(
        !faulty.contains(&"tabuleiro-preenche!".into()),
        "{faulty:?}"
    );
}

fn a_misspelt_or_absent_slot_costs_only_the_structure() {
    let misspelt = |_: &str, source: Source| {
        Source::new(&source.text().replace("pecas-colocadas", "pecas-colocada"))
    };
    assert_all_only(&in_each_style(misspelt, FIRST), &["estado"]);
    let absent = style("solution").with("(defstruct estado pontos pecas-por-colocar tabuleiro)");
    assert_all_only(&grade([("absent", absent)], FIRST), &["estado"]);
}

/// The other two styles make every board with the constructor, and never show the extra row.
fn a_row_too_many_is_the_fault_of_the_constructor() {
    let tall = |name, body| {
        (
            name,
            style(name).with(&format!("(defun cria-tabuleiro () {body})")),
        )
    };
    let sources = [
        tall("solution", "(make-array '(19 10) :initial-element nil)"),
        tall("beginner", "(linhas-vazias 19)"),
        tall("bit-masks", "(make-array 19 :initial-element 0)"),
    ];
    let class = grade(sources, FIRST);
    assert_only(&class["solution"], &["cria-tabuleiro"]);
    assert_only(&class["beginner"], &["cria-tabuleiro"]);
    assert_only(&class["bit-masks"], &[]);
}

fn a_stale_cache_is_the_fault_of_its_writer() {
    let low = style("cached-heights").edited("coluna (1+ linha))", "coluna linha)");
    let class = grade([("low", low)], FIRST);
    assert_eq!(class["low"].faulty, ["tabuleiro-preenche!"]);
    assert!(!class["low"].losing().contains(&"resultado"));
}

fn a_call_through_a_table_or_intern_hides_no_cause() {
    let callers = "(defparameter *tests* (list #'tabuleiro-topo-preenchido-p))
(defun estado-final-p (state)
  (or (funcall (first *tests*) (estado-tabuleiro state)) (null (estado-pecas-por-colocar state))))
(defun solucao (state)
  (and (null (estado-pecas-por-colocar state))
       (not (funcall (intern \"TABULEIRO-TOPO-PREENCHIDO-P\" :cl-user) (estado-tabuleiro state)))))";
    let top = "(defun tabuleiro-topo-preenchido-p (tab) (tabuleiro-preenchido-p tab 17 0))";
    let class = in_each_style(|_, source| source.with(top).with(callers), FIRST);
    assert_all_only(&class, &["tabuleiro-topo-preenchido-p"]);
}

fn a_fault_after_earlier_calls_is_shown_by_the_shortest_run() {
    let worn = "(defvar *calls* 0)
(defun qualidade (state) (if (> (incf *calls*) 3) 1 (- (estado-pontos state))))";
    let class = in_each_style(|_, source| source.with(worn), FIRST);
    assert_all_only(&class, &["qualidade"]);
    for report in class.reports.values() {
        let case = report.failures().next().unwrap();
        assert!(case.message.starts_with("after earlier calls"), "{case:#?}");
        let paste = &case.example.as_ref().unwrap().paste;
        assert_eq!(paste.matches("(qualidade ").count(), 4, "{paste}");
    }
}

fn a_constant_answer_earns_nothing() {
    let solution = Source::solution();
    let names = solution
        .forms()
        .filter_map(|it| it.strip_prefix("(defun ")?.split(' ').next());
    let stubs: String = names
        .map(|it| format!("(defun {it} (&rest all) all nil)\n"))
        .collect();
    let looks = "(defun solucao (state) (and (estado-pontos state) nil))";
    let sources = [
        ("stubs", Source::new(&stubs)),
        ("looks", solution.clone().up_to("node").with(looks)),
    ];
    let class = grade(sources, &["--effort", "0.1"]);
    assert_eq!(class["stubs"].score, 0.0);
    let cases = class["looks"].cases_of("solucao");
    assert!(cases.iter().all(|case| case.score == 0.0), "{cases:#?}");
    assert!(
        cases
            .iter()
            .any(|it| it.message.contains("always returns NIL"))
    );
}

/// It finds the same plans as a tree search, so only a count of visits shows it.
fn a_search_that_skips_a_dead_end_is_faulty() {
    let closed = "(defun procura-pp (problem)
  (let ((closed '()))
    (labels ((visit (state path)
               (when (funcall (problema-solucao problem) state)
                 (return-from procura-pp (reverse path)))
               (unless (member state closed :test #'equalp)
                 (push state closed)
                 (dolist (move (reverse (funcall (problema-accoes problem) state)))
                   (visit (funcall (problema-resultado problem) state move) (cons move path))))))
      (visit (problema-estado-inicial problem) '()))))";
    let edit = |_: &str, source: Source| source.with(closed).without("procura-best");
    assert_all_only(
        &in_each_style(edit, SECOND),
        &["procura-pp", "procura-best"],
    );
}

fn naming_a_missing_function_is_no_fault_of_the_search() {
    let source = style("solution").without("solucao").without("resultado");
    assert_only(&grade([("it", source)], SECOND)["it"], &[]);
}

fn a_free_fault_of_another_delivery_is_not_named() {
    let source = Source::solution().with_fault("floating-piece");
    let class = grade([("it", source.with_fault("wrong-sum"))], SECOND);
    assert_only(&class["it"], &[]);
    assert!(class["it"].carried().contains(&"procura-a*"));
}
