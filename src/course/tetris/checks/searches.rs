//! Checks of the two searches: PRO-1 to PRO-4.

use std::array::from_fn;
use std::cell::Cell;

use super::Subject;
use super::inputs::board::{TOP, full_rows, stack, without_full_rows};
use super::inputs::state::{pieces, state_form};
use super::inputs::tree::{Naming, Pricing, Tree};
use super::inputs::{between, in_turn};
use crate::harness::assignment::Generator;
use crate::procura::{Problema, procura_a_estrela, procura_pp};
use crate::random::Random;
use crate::tetris::{COLUMNS, Estado, accoes, custo_oportunidade, qualidade, resultado, solucao};

/// A search that generates more is not worth its time in a slow submission.
const MOST_NODES: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Search {
    DepthFirst,
    AStar,
}

impl Search {
    const BOTH: [Self; 2] = [Self::DepthFirst, Self::AStar];

    fn name(self) -> &'static str {
        match self {
            Self::DepthFirst => "procura-pp",
            Self::AStar => "procura-a*",
        }
    }

    /// The clause that says which node it takes next.
    fn order(self) -> Subject {
        match self {
            Self::DepthFirst => (self.name(), "PRO-3"),
            Self::AStar => (self.name(), "PRO-4"),
        }
    }

    fn call(self, problem: &str, h: &str) -> String {
        match self {
            Self::DepthFirst => format!("(procura-pp {problem})"),
            Self::AStar => format!("(procura-a* {problem} {h})"),
        }
    }

    /// The length of its plan, unless the problem is too large or has two answers. Depth first,
    /// a second goal among the nodes generated would make it matter when goals are tested
    /// (OPEN-10).
    fn plan_length<S: Clone, A: Clone>(
        self,
        problem: Problema<S, A, i64, ()>,
        h: impl Fn(&S) -> i64,
    ) -> Option<usize> {
        let (nodes, goals) = (Cell::new(0), Cell::new(0));
        let counting = |state: &S, action: &A| {
            let next = (problem.resultado)(state, action)?;
            nodes.set(nodes.get() + 1);
            goals.set(goals.get() + usize::from((problem.solucao)(&next)?));
            let is_fair = self == Self::AStar || goals.get() <= 1;
            (is_fair && nodes.get() <= MOST_NODES)
                .then_some(next)
                .ok_or(())
        };
        let counted = Problema {
            resultado: &counting,
            ..problem
        };
        let plan = match self {
            Self::DepthFirst => procura_pp(&counted),
            Self::AStar => procura_a_estrela(&counted, |state| Ok(h(state))),
        };
        Some(plan.ok()?.map_or(0, |plan| plan.len()))
    }

    fn tree_plan_length(self, tree: &Tree) -> Option<usize> {
        let problem = Problema {
            estado_inicial: tree,
            solucao: &|node: &&Tree| Ok(node.is_goal),
            accoes: &|node| Ok(Vec::from_iter(0..node.children.len())),
            resultado: &|node, &child| node.children.get(child).ok_or(()),
            custo_caminho: &|node| Ok(node.cost),
        };
        self.plan_length(problem, |node| node.h)
    }

    /// As above, where the nodes that share a name are one state.
    fn graph_plan_length(self, tree: &Tree) -> Option<usize> {
        let problem = Problema {
            estado_inicial: tree,
            solucao: &|node: &&Tree| Ok(node.is_goal),
            accoes: &|node| Ok(node.children.iter().map(|child| child.name).collect()),
            resultado: &|_, &name| tree.named(name).ok_or(()),
            custo_caminho: &|node| Ok(node.cost),
        };
        self.plan_length(problem, |_| 0)
    }

    fn game_plan_length(self, state: &Estado, cost: fn(&Estado) -> i64) -> Option<usize> {
        let problem = Problema {
            estado_inicial: state.clone(),
            solucao: &|state| Ok(solucao(state)),
            accoes: &|state| Ok(accoes(state)),
            resultado: &|state, action| resultado(state, action).or(Err(())),
            custo_caminho: &|state| Ok(cost(state)),
        };
        self.plan_length(problem, |_| 0)
    }
}

pub fn on_trees() -> Vec<Generator> {
    let mut checks = vec![by_order(
        Search::DepthFirst,
        (
            "last-first",
            "The last action is tried first, and a dead end is backed out of.",
        ),
        (80, RISING, 1),
    )];
    checks.extend(A_STAR.map(|(about, trees)| by_order(Search::AStar, about, trees)));
    checks.push(ties_across_depths());
    for search in Search::BOTH {
        checks.extend([no_plan(search), repeats(search), long_paths(search)]);
        checks.push(ways_back(search));
        checks.extend(NAMINGS.map(|naming| any_values(search, naming)));
    }
    checks
}

fn up_to(random: &mut Random, most: usize) -> i64 {
    between(random, 0..=most) as i64
}

const RISING: Pricing = |random, parent| (parent + up_to(random, 5), up_to(random, 9));
const TIED: Pricing = |random, _| (up_to(random, 1), up_to(random, 1));
const FREE: Pricing = |_, _| (0, 0);
const UNGUIDED: Pricing = |random, parent| (parent + up_to(random, 2), 0);
const FALLING: Pricing = |random, parent| (parent + up_to(random, 9) - 6, up_to(random, 3));
const LARGE: Pricing = |random, _| {
    let size = in_turn(
        random.below(6),
        &[3_000, 40_000, 900_000, 900_000, 900_000, -900_000],
    );
    (size + up_to(random, 9), up_to(random, 3))
};

/// A check's name and what it says.
type About = (&'static str, &'static str);
/// How many trees, how they are priced, and the denominator of their prices.
type Trees = (usize, Pricing, i64);

const A_STAR: [(About, Trees); 5] = [
    (
        (
            "lowest-first",
            "The node taken has the lowest path cost plus heuristic.",
        ),
        (60, RISING, 1),
    ),
    (
        ("ties", "Among equal sums, the node added last is taken."),
        (60, TIED, 1),
    ),
    (
        (
            "negative-costs",
            "Costs can be negative, and can fall along a path.",
        ),
        (30, FALLING, 1),
    ),
    (
        (
            "fractional-costs",
            "Costs can be fractions, and are compared exactly.",
        ),
        (30, RISING, 12),
    ),
    (
        ("large-costs", "A node is kept however much it costs."),
        (30, LARGE, 1),
    ),
];

const NAMINGS: [(&str, Naming); 2] = [
    ("numbers", |name| name.to_string()),
    ("any-values", |name| match name % 5 {
        0 => format!("\"room {name}\""),
        1 => format!(":room-{name}"),
        2 => format!("(room {name})"),
        3 => format!("({name} . {name})"),
        _ => format!("-{name}"),
    }),
];

fn any_tree(random: &mut Random, number: usize, pricing: Pricing) -> Tree {
    let size = in_turn(number, &[6, 12, 24, 40]);
    Tree::draw(random, size, in_turn(number, &[0.5, 0.3, 0.15]), pricing)
}

fn nested(search: Search, tree: &Tree, denominator: i64) -> String {
    let call = search.call("(tree-problem tree)", "#'tree-h");
    format!("(setf tree '{}) (expect {call})", tree.nested(denominator))
}

fn flat(search: Search, tree: &Tree, naming: Naming) -> String {
    let call = search.call("(graph-problem graph)", "(constantly 0)");
    format!("(setf graph '({})) (expect {call})", tree.flat(naming))
}

/// A check on trees that have a plan.
fn solving(
    (search, clause): (Search, &'static str),
    (name, says): About,
    trials: usize,
    draw: impl Fn(&mut Random, usize) -> Tree + Send + Sync + 'static,
    steps: impl Fn(&Tree) -> String + Send + Sync + 'static,
) -> Generator {
    let id = format!("{}/{name}", search.name());
    let write = move |tree: &Tree| (search.tree_plan_length(tree)? > 0).then(|| steps(tree));
    Generator::new(id, (search.name(), clause), says, trials, draw, write)
}

fn by_order(search: Search, about: About, (trials, pricing, denominator): Trees) -> Generator {
    solving(
        (search, search.order().1),
        about,
        trials,
        move |random, number| any_tree(random, number, pricing),
        move |tree| nested(search, tree, denominator),
    )
}

fn ties_across_depths() -> Generator {
    let says = "Among equal sums, the node added last is taken, whatever its depth.";
    solving(
        (Search::AStar, "PRO-4"),
        ("ties-across-depths", says),
        24,
        |random, _| Tree::race(random),
        |tree| nested(Search::AStar, tree, 1),
    )
}

fn no_plan(search: Search) -> Generator {
    Generator::new(
        format!("{}/no-plan", search.name()),
        (search.name(), "PRO-2"),
        "The plan is NIL when there is no solution, or the initial state is one.",
        12,
        move |random, number| {
            let is_goal = number % 2 == 1;
            // Depth first, a plan to another solution would be as good as NIL (OPEN-10).
            let has_others = is_goal && search == Search::AStar;
            let goals = if has_others { 0.5 } else { 0.0 };
            let tree = Tree::draw(random, 1 + number % 12, goals, RISING);
            Tree { is_goal, ..tree }
        },
        move |tree| (search.tree_plan_length(tree)? == 0).then(|| nested(search, tree, 1)),
    )
}

fn repeats(search: Search) -> Generator {
    solving(
        (search, "PRO-2"),
        (
            "repeated-states",
            "A state that is reached twice is searched twice.",
        ),
        24,
        |random, _| Tree::draw(random, 7, 0.4, TIED).with_shortcut(random),
        move |tree| nested(search, tree, 1),
    )
}

fn ways_back(search: Search) -> Generator {
    Generator::new(
        format!("{}/ways-back", search.name()),
        (search.name(), "PRO-2"),
        "An action may lead back to an earlier state, which is then searched like any other.",
        24,
        |random, number| {
            let tree = Tree::draw(random, in_turn(number, &[4, 6, 8]), 0.5, FREE);
            tree.with_ways_back(random, &[])
        },
        move |tree| {
            let has_plan = search.graph_plan_length(tree)? > 0;
            has_plan.then(|| flat(search, tree, |name| name.to_string()))
        },
    )
}

fn long_paths(search: Search) -> Generator {
    solving(
        (search, "PRO-2"),
        (
            "long-path",
            "A plan can be long, and lists its actions from first to last.",
        ),
        3,
        |random, number| Tree::path(random, in_turn(number, &[15, 60, 190])),
        move |tree| flat(search, tree, |name| name.to_string()),
    )
}

fn any_values(search: Search, (name, naming): (&'static str, Naming)) -> Generator {
    solving(
        (search, "PRO-1"),
        (name, "States and actions can be any Lisp values."),
        10,
        |random, _| Tree::draw(random, 12, 0.3, UNGUIDED),
        move |tree| flat(search, tree, naming),
    )
}

pub fn on_games() -> Vec<Generator> {
    vec![
        playing(Search::DepthFirst, "qualidade", qualidade),
        playing(Search::AStar, "qualidade", qualidade),
        playing(Search::AStar, "custo-oportunidade", custo_oportunidade),
    ]
}

/// A stack with a well. Near the top, few moves survive and the search must back up.
fn short_game(random: &mut Random, number: usize) -> Estado {
    let level = in_turn(number, &[TOP - 1, TOP - 2, TOP, 2]);
    let level = if random.chance(0.8) { level } else { TOP - 1 };
    let mut heights = from_fn(|_| level);
    let (left, width) = (random.below(COLUMNS), between(random, 1..=3));
    for height in heights.iter_mut().skip(left).take(width) {
        *height = level.saturating_sub(between(random, 1..=4));
    }
    let board = stack(random, heights);
    let board = without_full_rows(random, &board);
    Estado::new(board, pieces(random, in_turn(number, &[2, 1, 2, 3, 2])))
}

fn playing(search: Search, cost_name: &'static str, cost: fn(&Estado) -> i64) -> Generator {
    let write = move |state: &Estado| {
        let has_plan = search.game_plan_length(state, cost)? > 0;
        (has_plan && full_rows(&state.tabuleiro).is_empty()).then(|| {
            format!(
                "(setf e {})
                 (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                                        :resultado #'resultado :custo-caminho #'{cost_name}))
                 (expect (moves {}))",
                state_form(state),
                search.call("p", "(constantly 0)")
            )
        })
    };
    let id = format!("{}/tetris-{cost_name}", search.name());
    let says = "On a game of Tetris, the plan is the first that this order of nodes finds.";
    Generator::new(id, search.order(), says, 8, short_game, write)
}
