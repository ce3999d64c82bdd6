//! What `docs/study.md` says of the searches.

use pretty_assertions::assert_eq;

use super::Method;
use super::heuristic::{Cost, Heuristic};
use crate::course::games::{random_games, read_games};
use crate::tetris::Estado;

fn game(line: &str) -> Estado {
    read_games("", line).unwrap().remove(0)
}

fn points(method: Method, game: &Estado) -> Option<i64> {
    method.run(game, u64::MAX).points
}

#[test]
fn admissible_heuristics_find_the_optimum() {
    for game in random_games(12, 3, 2015) {
        for method in [
            Method::AStar(Cost::CustoOportunidade, Heuristic::Zero),
            Method::AStar(Cost::CustoOportunidade, Heuristic::Bound),
            Method::AStar(Cost::Qualidade, Heuristic::Bound),
        ] {
            assert_eq!(
                points(method, &game),
                points(Method::Exact, &game),
                "{method:?} on {game:?}"
            );
        }
    }
}

#[test]
fn a_star_with_qualidade_takes_the_first_points_that_it_sees() {
    let game = game("######.###,######.###,######.###,######.### li");
    let with = |cost| points(Method::AStar(cost, Heuristic::Zero), &game);
    assert_eq!(with(Cost::Qualidade), Some(300));
    assert_eq!(with(Cost::CustoOportunidade), Some(800));
}

#[test]
fn heuristics_measure_the_board() {
    // Heights 2 1 0 0 0 0 0 0 0 1, with a hole in column 0. One o can win nothing.
    let game = game(".#.......#,#......... o");
    let estimates = Heuristic::ALL.map(|it| it.estimate(&game, Cost::CustoOportunidade));
    assert_eq!(estimates, [0, 40, 100, 60, 100, 300]);
}

#[test]
fn work_is_counted_and_limited() {
    // Nine places for each o: eight of the first wait beside the nine of the second.
    let run = Method::DepthFirst.run(&game("- oo"), 2);
    assert_eq!((run.points, run.nodes, run.peak_frontier), (Some(0), 2, 17));
    assert_eq!(Method::DepthFirst.run(&game("- oo"), 1).points, None);
}
