//! What holds on every puzzle, and what is refused.

use pretty_assertions::assert_eq;

use super::*;
use crate::companions::Seed;

fn every_grid() -> impl Iterator<Item = Grid> {
    let sizes = (0..=MOST_TILES).flat_map(|rows| (0..=MOST_TILES).map(move |it| (rows, it)));
    sizes.filter_map(|(rows, columns)| Grid::new(rows, columns).ok())
}

fn seed(number: i64) -> Seed {
    Seed::new(number).unwrap()
}

#[test]
fn every_child_is_an_arrangement_and_none_beats_the_true_picture() {
    assert_eq!(every_grid().count(), 87);
    for grid in every_grid() {
        let (rows, columns, mut seed) = (grid.rows(), grid.columns(), seed(7));
        let colours =
            Vec::from_iter((0..grid.tiles()).map(|_| [256, 3, 1].map(|n| seed.draw(n) as u8)));
        let floor = 3 * rows * columns * (columns - 1) / 2;
        let truth = Vec::from_iter((0..rows).map(|i| row_of((i * columns..).take(columns))));
        assert_eq!(calcular_fitness(&truth, &colours, columns), Ok(floor));
        for (fitness, individual) in evolucionar(&colours, rows, columns, 6, seed).unwrap() {
            assert!(fitness >= floor);
            assert_eq!(Grid::of(&individual, columns), Ok(grid));
        }
    }
}

#[test]
fn a_row_that_cannot_be_completed_is_refused() {
    assert_eq!(
        completar_fila(0, 0b0111, 2, 2, seed(1)),
        Err(Error::TooFewTiles)
    );
    assert_eq!(
        completar_fila(0b10000, 0, 2, 2, seed(1)),
        Err(Error::NoSuchTile(4))
    );
}

#[test]
fn sizes_outside_the_statement_are_refused() {
    for (rows, columns) in [(1, 4), (4, 0), (3, 11), (usize::MAX, 2)] {
        let refusal = Err(Error::BadSize { rows, columns });
        assert_eq!(crear_individuo(rows, columns, seed(1)), refusal);
    }
}

#[test]
fn what_is_no_individual_is_refused() {
    let not_a_row = Error::NotARow { row: 4, columns: 2 };
    assert_eq!(representacion(&[3, 4]), Err(not_a_row));
    assert_eq!(cruzar_filas(3, 4, 2), Err(not_a_row));
    assert_eq!(representacion(&[3, 6]), Err(Error::RepeatedTile(1)));
    assert_eq!(representacion(&[3, 20]), Err(Error::NoSuchTile(4)));
    assert_eq!(
        crear_hijo(&[1, 2], &[1, 2, 4], 1, seed(1)),
        Err(Error::UnlikeParents)
    );
    let wrong_colours = Error::WrongColours {
        tiles: 2,
        colours: 1,
    };
    assert_eq!(calcular_fitness(&[1, 2], &[[0; 3]], 1), Err(wrong_colours));
}
