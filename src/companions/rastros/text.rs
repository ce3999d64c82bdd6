//! A game as text: its board, its moves, and the save file that holds both.

use super::{BadSave, Casa, Jogador, Jogo, SIDE, jogar};

/// The lines of a save file that hold its board.
const BOARD_LINES: usize = SIDE as usize;

/// Draws the board.
///
/// **RAS-5** `(mostrar-tabuleiro jogo)` returns a string of 8 lines, from row 8 down, each of 8
/// characters and a newline. `*` is the piece and `#` a square that it has left. Of the others,
/// `a1` is `1`, `h8` is `2` and the rest are `.`.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// let board = mostrar_tabuleiro(&"f6 g7".parse()?);
/// assert!(board.starts_with(".......2\n......*.\n.....#..\n....#...\n"));
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "mostrar-tabuleiro")]
pub fn mostrar_tabuleiro(jogo: &Jogo) -> String {
    let position = jogo.position();
    let mark = |casa| match Jogador::owning(casa) {
        _ if casa == position.piece => '*',
        _ if position.has_visited(casa) => '#',
        Some(Jogador::Um) => '1',
        Some(Jogador::Dois) => '2',
        None => '.',
    };
    let line = |row| Casa::in_row(row).map(mark).chain(['\n']);
    (0..SIDE).rev().flat_map(line).collect()
}

/// Lists the moves by round.
///
/// **RAS-6** `(movs jogo)` returns a string with a line for each round, such as `01: d4 e4`. The
/// number has two digits and counts from 01. An unfinished round ends right after its one move.
/// Each line ends in a newline, and a new game gives the empty string.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// assert_eq!(movs(&"d4 e4 e3".parse()?), "01: d4 e4\n02: e3\n");
/// # Ok::<(), Error>(())
/// ```
pub fn movs(jogo: &Jogo) -> String {
    let line = |(number, round): (usize, &[Casa])| {
        let moves: Vec<_> = round.iter().map(Casa::to_string).collect();
        format!("{number:02}: {}\n", moves.join(" "))
    };
    (1..).zip(jogo.moves().chunks(2)).map(line).collect()
}

/// Writes a save file.
///
/// **RAS-7** `(gr jogo)` returns the text of a save file: the board, an empty line, and the moves.
/// `(ler texto)` replays such a text and returns its game. It accepts lines that end in CRLF,
/// blanks at the end of a line or of the text, and a text that ends with its board. It signals an
/// error for an illegal move, a misnumbered round, or a board other than the one that the moves
/// lead to.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// assert!(gr(&"d4".parse()?).ends_with("1.......\n\n01: d4\n"));
/// # Ok::<(), Error>(())
/// ```
pub fn gr(jogo: &Jogo) -> String {
    format!("{}\n{}", mostrar_tabuleiro(jogo), movs(jogo))
}

/// Reads a save file (RAS-7).
///
/// ```
/// # use gabarito::companions::rastros::*;
/// let jogo = "d4 e4 e3".parse()?;
/// assert_eq!(ler(&gr(&jogo).replace('\n', "\r\n")), Ok(jogo.clone()));
/// let error = ler(&gr(&jogo).replace("e3", "e5")).unwrap_err();
/// assert_eq!(error.to_string(), "line 11: e5 cannot be played: the piece has been there");
/// # Ok::<(), Error>(())
/// ```
pub fn ler(texto: &str) -> Result<Jogo, BadSave> {
    let at = |line| move |cause| BadSave { line, cause };
    let texto = texto.trim_start_matches('\u{feff}').trim_end();
    let mut lines = texto.lines().map(str::trim_end);

    let row = |line| board_row(lines.next()).map_err(at(line));
    let board: Vec<&str> = (1..=BOARD_LINES).map(row).collect::<Result<_, _>>()?;
    if lines.next().is_some_and(|line| !line.is_empty()) {
        let cause = "an empty line must follow the board".to_owned();
        return Err(at(BOARD_LINES + 1)(cause));
    }
    let mut jogo = Jogo::default();
    for (line, round) in (BOARD_LINES + 2..).zip(lines) {
        jogo = with_round(jogo, round).map_err(at(line))?;
    }
    let replayed = mostrar_tabuleiro(&jogo);
    let mut rows = (1..).zip(board.into_iter().zip(replayed.lines()));
    match rows.find(|(_, (saved, replayed))| saved != replayed) {
        Some((line, (saved, replayed))) => Err(at(line)(format!(
            "the board has {saved}, but the moves lead to {replayed}"
        ))),
        None => Ok(jogo),
    }
}

fn board_row(line: Option<&str>) -> Result<&str, String> {
    let row = line.ok_or(format!("the text ends before the board's {SIDE} rows do"))?;
    if row.len() == usize::from(SIDE) && row.chars().all(|mark| ".#*12".contains(mark)) {
        Ok(row)
    } else {
        Err(format!("a row of the board is {SIDE} of . # * 1 and 2"))
    }
}

/// Plays a line such as `01: d4 e4`.
fn with_round(mut jogo: Jogo, line: &str) -> Result<Jogo, String> {
    let played = jogo.moves().len();
    let number = played / 2 + 1;
    if played % 2 == 1 {
        return Err(format!(
            "round {number:02} has one move, so it must be the last"
        ));
    }
    let label = format!("{number:02}:");
    let moves = (line.strip_prefix(&label)).ok_or(format!("this line must start with {label}"))?;
    if !(1..=2).contains(&moves.split_whitespace().count()) {
        return Err("a round has one or two moves".to_owned());
    }
    for casa in moves.split_whitespace() {
        let longer = casa.parse().and_then(|casa| jogar(&jogo, casa));
        jogo = longer.map_err(|error| error.to_string())?;
    }
    Ok(jogo)
}
