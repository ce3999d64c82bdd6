//! The reference against a naive model, on generated boards.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::tetris::*;

/// Boards up to `height` rows tall, with many rows that one piece can complete.
fn arrays(height: usize) -> impl Strategy<Value = Array> {
    let nearly_full = (0..COLUMNS, 1..4_usize)
        .prop_map(|(gap, width)| std::array::from_fn(|c| !(gap..gap + width).contains(&c)));
    let row = prop_oneof![any::<[bool; COLUMNS]>(), nearly_full];
    vec(row, 0..=height).prop_map(from_rows)
}

fn from_rows(mut rows: Vec<[bool; COLUMNS]>) -> Array {
    rows.resize(ROWS, [false; COLUMNS]);
    rows.try_into().unwrap()
}

/// A move made by lowering the shape one row at a time.
fn naive_move(mut array: Array, accao: &Accao) -> (Array, i64) {
    let cells = |bottom: usize| {
        let cells = accao_peca(accao).filled_cells();
        cells
            .map(move |(r, c)| (bottom + r, accao_coluna(accao) + c))
            .filter(|&(r, _)| r < ROWS)
    };
    let mut bottom = ROWS;
    while bottom > 0 && cells(bottom - 1).all(|(r, c)| !array[r][c]) {
        bottom -= 1;
    }
    cells(bottom).for_each(|(r, c)| array[r][c] = true);
    if array[ROWS - 1].contains(&true) {
        return (array, 0);
    }
    let kept: Vec<_> = array
        .into_iter()
        .filter(|row| row.contains(&false))
        .collect();
    let points = [0, 100, 300, 500, 800][(ROWS - kept.len()).min(4)];
    (from_rows(kept), points)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2015),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_survives_arrays_and_text(array in arrays(ROWS)) {
        let tabuleiro = array_para_tabuleiro(&array);
        prop_assert_eq!(tabuleiro_para_array(&tabuleiro), array);
        prop_assert_eq!(tabuleiro.to_string().parse(), Ok(tabuleiro));
    }

    #[test]
    fn a_shape_survives_rows_and_text(rows in (1..13_usize).prop_flat_map(|n| vec(vec(any::<bool>(), n), 1..6))) {
        let shape = Shape::from_rows(&rows).unwrap();
        prop_assert_eq!((shape.height(), shape.width()), (rows.len(), rows[0].len()));
        prop_assert_eq!(shape.rows(), rows);
        prop_assert_eq!(shape.to_string().parse(), Ok(shape));
    }

    #[test]
    fn removing_a_row_is_removing_it_from_a_list(array in arrays(ROWS), linha in 0..ROWS) {
        let mut tabuleiro = array_para_tabuleiro(&array);
        tabuleiro_remove_linha(&mut tabuleiro, linha).unwrap();
        let mut rows = array.to_vec();
        rows.remove(linha);
        prop_assert_eq!(tabuleiro_para_array(&tabuleiro), from_rows(rows));
    }

    #[test]
    fn every_move_agrees_with_the_model(array in arrays(ROWS - 1), peca in select(&Peca::ALL[..])) {
        let estado = Estado::new(array_para_tabuleiro(&array), vec![peca]);
        for accao in accoes(&estado) {
            let next = resultado(&estado, &accao).unwrap();
            let outcome = (tabuleiro_para_array(&next.tabuleiro), next.pontos);
            prop_assert_eq!(outcome, naive_move(array, &accao));
        }
    }
}
