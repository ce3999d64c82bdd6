//! The board. Only this file knows how one is stored (TAB-12).

use super::Error;

/// How many rows a board has. Row 0 is the bottom one.
pub const ROWS: usize = 18;

/// How many columns a board has. Column 0 is the leftmost.
pub const COLUMNS: usize = 10;

/// A board's cells, indexed by row and then column, `true` where filled.
pub type Array = [[bool; COLUMNS]; ROWS];

const EMPTY_ROW: [bool; COLUMNS] = [false; COLUMNS];
const FULL_ROW: [bool; COLUMNS] = [true; COLUMNS];
const TOP: usize = ROWS - 1;

/// A board of 18 rows and 10 columns.
///
/// As text, it is its rows from the bottom to the highest one in use, with commas between them.
/// The empty board is `-`.
///
/// ```
/// # use gabarito::tetris::*;
/// let tabuleiro: Tabuleiro = "###....###,#.........,..........".parse()?;
/// assert_eq!(tabuleiro.to_string(), "###....###,#.........");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tabuleiro {
    rows: Array,
}

/// Makes an empty board.
///
/// **TAB-1** `(cria-tabuleiro)` returns a new board each time, with every cell empty.
///
/// ```
/// # use gabarito::tetris::*;
/// assert_eq!(cria_tabuleiro().to_string(), "-");
/// ```
#[doc(alias = "cria-tabuleiro")]
pub fn cria_tabuleiro() -> Tabuleiro {
    Tabuleiro {
        rows: [EMPTY_ROW; ROWS],
    }
}

/// Copies a board.
///
/// **TAB-2** `(copia-tabuleiro tabuleiro)` returns a board with the same cells filled. A later
/// change to one of the two does not show in the other.
///
/// ```
/// # use gabarito::tetris::*;
/// let original = cria_tabuleiro();
/// let mut copy = copia_tabuleiro(&original);
/// tabuleiro_preenche(&mut copy, 0, 0);
/// assert_eq!(tabuleiro_preenchido_p(&original, 0, 0), Ok(false));
/// ```
#[doc(alias = "copia-tabuleiro")]
pub fn copia_tabuleiro(tabuleiro: &Tabuleiro) -> Tabuleiro {
    *tabuleiro
}

/// Tells whether a cell is filled.
///
/// **TAB-3** `(tabuleiro-preenchido-p tabuleiro linha coluna)` is true when the cell in that row
/// and column is filled. Rows go from 0, at the bottom, to 17, and columns from 0 to 9.
///
/// # Errors
/// When the board has no such row or column (OPEN-3).
///
/// ```
/// # use gabarito::tetris::*;
/// let tabuleiro = "..#.......".parse()?;
/// assert_eq!(tabuleiro_preenchido_p(&tabuleiro, 0, 2), Ok(true));
/// assert_eq!(tabuleiro_preenchido_p(&tabuleiro, 2, 0), Ok(false));
/// # Ok::<(), ParseError>(())
/// ```
#[doc(alias = "tabuleiro-preenchido-p")]
pub fn tabuleiro_preenchido_p(
    tabuleiro: &Tabuleiro,
    linha: usize,
    coluna: usize,
) -> Result<bool, Error> {
    Ok(tabuleiro.rows[row_index(linha)?][column_index(coluna)?])
}

/// Measures a column.
///
/// **TAB-4** `(tabuleiro-altura-coluna tabuleiro coluna)` is the number of the column's highest
/// filled row plus one, whatever gaps lie below it. An empty column has height 0.
///
/// # Errors
/// When the board has no such column (OPEN-3).
///
/// ```
/// # use gabarito::tetris::*;
/// let tabuleiro = "..........,#.........".parse()?;
/// assert_eq!(tabuleiro_altura_coluna(&tabuleiro, 0), Ok(2));
/// assert_eq!(tabuleiro_altura_coluna(&tabuleiro, 1), Ok(0));
/// # Ok::<(), ParseError>(())
/// ```
#[doc(alias = "tabuleiro-altura-coluna")]
pub fn tabuleiro_altura_coluna(tabuleiro: &Tabuleiro, coluna: usize) -> Result<usize, Error> {
    let coluna = column_index(coluna)?;
    let highest = tabuleiro.rows.iter().rposition(|row| row[coluna]);
    Ok(highest.map_or(0, |linha| linha + 1))
}

/// Tells whether a row is full.
///
/// **TAB-5** `(tabuleiro-linha-completa-p tabuleiro linha)` is true when the row has all ten of
/// its cells filled.
///
/// # Errors
/// When the board has no such row (OPEN-3).
///
/// ```
/// # use gabarito::tetris::*;
/// let tabuleiro = "#########.,##########".parse()?;
/// assert_eq!(tabuleiro_linha_completa_p(&tabuleiro, 0), Ok(false));
/// assert_eq!(tabuleiro_linha_completa_p(&tabuleiro, 1), Ok(true));
/// # Ok::<(), ParseError>(())
/// ```
#[doc(alias = "tabuleiro-linha-completa-p")]
pub fn tabuleiro_linha_completa_p(tabuleiro: &Tabuleiro, linha: usize) -> Result<bool, Error> {
    Ok(tabuleiro.rows[row_index(linha)?] == FULL_ROW)
}

/// Fills a cell.
///
/// **TAB-6** `(tabuleiro-preenche! tabuleiro linha coluna)` fills that cell. When the row or the
/// column is off the board, too large or negative, it changes nothing and signals no error.
///
/// It takes integers of any type, and returns whether the cell is on the board (OPEN-1).
///
/// ```
/// # use gabarito::tetris::*;
/// let mut tabuleiro = cria_tabuleiro();
/// assert!(tabuleiro_preenche(&mut tabuleiro, 0, 9));
/// assert!(!tabuleiro_preenche(&mut tabuleiro, -1, 3));
/// assert_eq!(tabuleiro.to_string(), ".........#");
/// ```
#[doc(alias = "tabuleiro-preenche!")]
pub fn tabuleiro_preenche(
    tabuleiro: &mut Tabuleiro,
    linha: impl TryInto<usize>,
    coluna: impl TryInto<usize>,
) -> bool {
    let Some(cell) = cell_mut(tabuleiro, linha, coluna) else {
        return false;
    };
    *cell = true;
    true
}

/// Removes a row.
///
/// **TAB-7** `(tabuleiro-remove-linha! tabuleiro linha)` takes the row out, whether or not it is
/// full. The rows below it stay, each row above it moves down by one, and row 17 is left empty.
///
/// # Errors
/// When the board has no such row (OPEN-3).
///
/// ```
/// # use gabarito::tetris::*;
/// let mut tabuleiro = "#.........,##........,###.......".parse()?;
/// tabuleiro_remove_linha(&mut tabuleiro, 1)?;
/// assert_eq!(tabuleiro.to_string(), "#.........,###.......");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "tabuleiro-remove-linha!")]
pub fn tabuleiro_remove_linha(tabuleiro: &mut Tabuleiro, linha: usize) -> Result<(), Error> {
    for row in row_index(linha)?..TOP {
        tabuleiro.rows[row] = tabuleiro.rows[row + 1];
    }
    tabuleiro.rows[TOP] = EMPTY_ROW;
    Ok(())
}

/// Tells whether the top row has been reached.
///
/// **TAB-8** `(tabuleiro-topo-preenchido-p tabuleiro)` is true when row 17 has at least one
/// filled cell.
///
/// ```
/// # use gabarito::tetris::*;
/// let mut tabuleiro = cria_tabuleiro();
/// tabuleiro_preenche(&mut tabuleiro, 17, 4);
/// assert!(tabuleiro_topo_preenchido_p(&tabuleiro));
/// ```
#[doc(alias = "tabuleiro-topo-preenchido-p")]
pub fn tabuleiro_topo_preenchido_p(tabuleiro: &Tabuleiro) -> bool {
    tabuleiro.rows[TOP].contains(&true)
}

/// Compares two boards.
///
/// **TAB-9** `(tabuleiros-iguais-p a b)` is true when the two boards have exactly the same cells
/// filled, however each came to be so.
///
/// ```
/// # use gabarito::tetris::*;
/// assert!(tabuleiros_iguais_p(&cria_tabuleiro(), &"..........".parse()?));
/// # Ok::<(), ParseError>(())
/// ```
#[doc(alias = "tabuleiros-iguais-p")]
pub fn tabuleiros_iguais_p(a: &Tabuleiro, b: &Tabuleiro) -> bool {
    a == b
}

/// Turns a board into an array.
///
/// **TAB-10** `(tabuleiro->array tabuleiro)` returns a new array of 18 rows by 10 columns, with
/// `T` for a filled cell and `NIL` for an empty one. A later change to the array or to the board
/// does not show in the other.
///
/// ```
/// # use gabarito::tetris::*;
/// let array = tabuleiro_para_array(&"..#.......".parse()?);
/// assert!(array[0][2] && !array[2][0]);
/// # Ok::<(), ParseError>(())
/// ```
#[doc(alias = "tabuleiro->array")]
pub fn tabuleiro_para_array(tabuleiro: &Tabuleiro) -> Array {
    tabuleiro.rows
}

/// Turns an array into a board.
///
/// **TAB-11** `(array->tabuleiro array)` undoes `tabuleiro->array`: it returns a board filled
/// where the array has `T`. A later change to the array or to the board does not show in the
/// other.
///
/// ```
/// # use gabarito::tetris::*;
/// let mut array = [[false; COLUMNS]; ROWS];
/// array[0][2] = true;
/// assert_eq!(array_para_tabuleiro(&array).to_string(), "..#.......");
/// ```
#[doc(alias = "array->tabuleiro")]
pub fn array_para_tabuleiro(array: &Array) -> Tabuleiro {
    Tabuleiro { rows: *array }
}

/// Empties a cell, if it is on the board, and tells whether it was filled.
pub(crate) fn empty_cell(
    tabuleiro: &mut Tabuleiro,
    linha: impl TryInto<usize>,
    coluna: impl TryInto<usize>,
) -> bool {
    cell_mut(tabuleiro, linha, coluna).is_some_and(|cell| std::mem::replace(cell, false))
}

/// The cell in that row and column, if the board has one.
fn cell_mut(
    tabuleiro: &mut Tabuleiro,
    linha: impl TryInto<usize>,
    coluna: impl TryInto<usize>,
) -> Option<&mut bool> {
    let row = tabuleiro.rows.get_mut(linha.try_into().ok()?)?;
    row.get_mut(coluna.try_into().ok()?)
}

fn row_index(linha: usize) -> Result<usize, Error> {
    match linha {
        0..ROWS => Ok(linha),
        _ => Err(Error::NoSuchRow(linha)),
    }
}

fn column_index(coluna: usize) -> Result<usize, Error> {
    match coluna {
        0..COLUMNS => Ok(coluna),
        _ => Err(Error::NoSuchColumn(coluna)),
    }
}
