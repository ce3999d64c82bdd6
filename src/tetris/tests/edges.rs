//! The corners of each rule, with answers worked out by hand.

use pretty_assertions::assert_eq;

use crate::tetris::*;

fn board(text: &str) -> Tabuleiro {
    text.parse().unwrap()
}

fn stack(row: &str, height: usize) -> String {
    vec![row; height].join(",")
}

/// The board and points after one move.
fn after(text: &str, coluna: usize, shape: Shape) -> (String, i64) {
    let estado = Estado::new(board(text), vec![Peca::I]);
    let next = resultado(&estado, &cria_accao(coluna, shape)).unwrap();
    assert_eq!(next.pecas_por_colocar, []);
    assert_eq!(next.pecas_colocadas, [Peca::I]);
    (next.tabuleiro.to_string(), next.pontos)
}

fn turned_clockwise(shape: &Shape) -> Shape {
    let rows = shape.rows();
    let column = |c: usize| rows.iter().map(|row| row[c]).collect::<Vec<_>>();
    Shape::from_rows(&(0..shape.width()).rev().map(column).collect::<Vec<_>>()).unwrap()
}

#[test]
fn each_orientation_is_the_one_before_turned_clockwise() {
    for shapes in Peca::ALL.map(Peca::orientations) {
        for (shape, next) in shapes.iter().zip(shapes.iter().cycle().skip(1)) {
            assert_eq!(shape.filled_cells().count(), 4);
            assert_eq!(&turned_clockwise(shape), next);
        }
    }
}

#[test]
fn bad_text_is_refused_with_its_row() {
    use ParseError::*;
    let wrong_width = |row, found, expected| WrongWidth {
        row,
        found,
        expected,
    };
    assert_eq!("".parse::<Tabuleiro>(), Err(wrong_width(0, 0, 10)));
    assert_eq!(
        "##########,###########".parse::<Tabuleiro>(),
        Err(wrong_width(1, 11, 10))
    );
    assert_eq!(
        stack("..........", 19).parse::<Tabuleiro>(),
        Err(TooManyRows)
    );
    assert_eq!("".parse::<Shape>(), Err(NoCells));
    assert_eq!("##/#".parse::<Shape>(), Err(wrong_width(1, 1, 2)));
    assert_eq!(
        "##/#é".parse::<Shape>(),
        Err(NotACell {
            row: 1, found: 'é'
        })
    );
}

#[test]
fn cells_off_the_board_are_errors_to_read_and_ignored_when_filled() {
    let mut tabuleiro = cria_tabuleiro();
    assert_eq!(
        tabuleiro_preenchido_p(&tabuleiro, 18, 0),
        Err(Error::NoSuchRow(18))
    );
    assert_eq!(
        tabuleiro_preenchido_p(&tabuleiro, 0, 10),
        Err(Error::NoSuchColumn(10))
    );
    assert_eq!(
        tabuleiro_altura_coluna(&tabuleiro, 64),
        Err(Error::NoSuchColumn(64))
    );
    assert_eq!(
        tabuleiro_linha_completa_p(&tabuleiro, 18),
        Err(Error::NoSuchRow(18))
    );
    assert_eq!(
        tabuleiro_remove_linha(&mut tabuleiro, 18),
        Err(Error::NoSuchRow(18))
    );
    for (linha, coluna) in [(-1, 0), (0, -1), (18, 0), (0, 10), (i64::MIN, i64::MAX)] {
        assert!(!tabuleiro_preenche(&mut tabuleiro, linha, coluna));
    }
    assert_eq!(tabuleiro, cria_tabuleiro());
}

#[test]
fn emptying_a_cell_tells_whether_it_was_filled() {
    let mut tabuleiro = board("###.......");
    let emptied = [1, 1, -1].map(|coluna| empty_cell(&mut tabuleiro, 0, coluna));
    assert_eq!(
        (emptied, tabuleiro),
        ([true, false, false], board("#.#......."))
    );
}

#[test]
fn each_piece_has_its_number_of_actions() {
    let count = |peca| accoes(&Estado::new(cria_tabuleiro(), vec![peca])).len();
    assert_eq!(Peca::ALL.map(count), [17, 34, 34, 9, 17, 17, 34]);
}

#[test]
fn a_final_state_has_no_actions_and_no_result() {
    let lost = Estado::new(board(&stack("#.........", 18)), vec![Peca::O]);
    for (estado, error) in [
        (lost, Error::GameLost),
        (Estado::default(), Error::NoPieceLeft),
    ] {
        assert_eq!(accoes(&estado), []);
        assert_eq!(resultado(&estado, &cria_accao(4, PECA_O0)), Err(error));
    }
}

#[test]
fn a_shape_past_the_wall_is_refused() {
    let estado = Estado::new(cria_tabuleiro(), vec![Peca::I]);
    for column in [7, 10, usize::MAX] {
        let error = Error::PastTheWall { column, width: 4 };
        assert_eq!(resultado(&estado, &cria_accao(column, PECA_I1)), Err(error));
    }
}

#[test]
fn one_to_four_rows_score_and_more_score_as_four() {
    let points = |rows| after(&stack("#########.", rows), 9, PECA_I0).1;
    assert_eq!([1, 2, 3, 4].map(points), [100, 300, 500, 800]);
    assert_eq!(
        after(&stack("##########", 5), 0, PECA_I1),
        ("####......".into(), 800)
    );
}

#[test]
fn a_losing_move_clears_nothing_and_is_cut_off_at_the_top() {
    let below = stack("#.#######.", 15) + ",.........#";
    let lost = format!("{below},##########,.........#");
    assert_eq!(after(&format!("{below},#########."), 9, PECA_I0), (lost, 0));
}

#[test]
fn any_rectangle_can_fall() {
    assert_eq!(
        after("-", 0, "##########".parse().unwrap()),
        ("-".into(), 100)
    );
    assert_eq!(
        after(".#........", 0, "#.#".parse().unwrap()),
        ("###.......".into(), 0)
    );
    assert_eq!(
        after("-", 0, "./#".parse().unwrap()).0,
        "..........,#........."
    );
    let pole = Shape::from_rows(&[[true]; 40]).unwrap();
    assert_eq!(after("-", 0, pole).0, stack("#.........", 18));
}

#[test]
fn extreme_points_do_not_overflow() {
    let mut estado = Estado::new(board("######...."), vec![Peca::I]);
    estado.pontos = i64::MAX;
    assert_eq!(
        executa_jogadas(&estado, &[cria_accao(6, PECA_I1)], None),
        Ok(i64::MAX)
    );
    estado.pontos = i64::MIN;
    assert_eq!(
        (qualidade(&estado), custo_oportunidade(&estado)),
        (i64::MAX, i64::MAX)
    );
}

#[test]
fn a_replay_draws_each_step_and_stops_at_a_final_state() {
    let estado = Estado::new(board("######...."), vec![Peca::I]);
    let plan = [cria_accao(6, PECA_I1), cria_accao(0, PECA_O0)];
    let mut drawings = Vec::new();
    let points = executa_jogadas(&estado, &plan, Some(&mut |drawing| drawings.push(drawing)));
    let end = resultado(&estado, &plan[0]).unwrap();
    assert_eq!(points, Ok(100));
    assert_eq!(
        drawings,
        [
            desenha_estado(&estado, plan.first()),
            desenha_estado(&end, None)
        ]
    );
}

#[test]
fn the_seed_zero_draws_from_the_published_chacha8_stream() {
    // For an all-zero key, the stream begins 3e 00 ef 2f 89 5f 40 d6, least significant first.
    assert_eq!(Random::new(0).below(1 << 24), 0xd6_40_5f);
}

#[test]
fn random_choices_hold_at_their_limits() {
    let mut random = Random::new(1);
    assert_eq!((random.below(0), random.pick::<u8>(&[])), (0, None));
    assert!((0..1000).all(|_| random.chance(1.0) && !random.chance(0.0)));
    let pecas = random_pecas(200, &mut random);
    assert!(Peca::ALL.iter().all(|peca| pecas.contains(peca)));
    for row in tabuleiro_para_array(&cria_tabuleiro_aleatorio(1.0, 0.0, &mut random)) {
        assert_eq!(row.iter().filter(|&&filled| filled).count(), 9);
    }
}
