//! The heuristics and path costs that are compared. All are in points, and lower is better.

use crate::solver::upper_bound;
use crate::tetris::{
    COLUMNS, Estado, Tabuleiro, custo_oportunidade, qualidade, tabuleiro_altura_coluna,
    tabuleiro_para_array,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    Qualidade,
    CustoOportunidade,
}

impl Cost {
    pub const ALL: [Self; 2] = [Self::Qualidade, Self::CustoOportunidade];

    pub fn name(self) -> &'static str {
        match self {
            Self::Qualidade => "qualidade",
            Self::CustoOportunidade => "custo-oportunidade",
        }
    }

    pub fn of(self, estado: &Estado) -> i64 {
        match self {
            Self::Qualidade => qualidade(estado),
            Self::CustoOportunidade => custo_oportunidade(estado),
        }
    }

    /// What the pieces still to place would add to it if they won nothing.
    fn at_worst(self, estado: &Estado) -> i64 {
        let pieces = estado.pecas_por_colocar.iter();
        match self {
            Self::Qualidade => 0,
            Self::CustoOportunidade => pieces.map(|piece| piece.most_points()).sum(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heuristic {
    Zero,
    Heights,
    Holes,
    Bumpiness,
    Mix,
    /// The cost still to come if the solver's upper bound on the points were reached.
    Bound,
}

impl Heuristic {
    pub const ALL: [Self; 6] = [
        Self::Zero,
        Self::Heights,
        Self::Holes,
        Self::Bumpiness,
        Self::Mix,
        Self::Bound,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::Heights => "heights",
            Self::Holes => "holes",
            Self::Bumpiness => "bumpiness",
            Self::Mix => "mix",
            Self::Bound => "bound",
        }
    }

    /// A guess at how much `cost` will still grow from `estado`.
    pub fn estimate(self, estado: &Estado, cost: Cost) -> i64 {
        let skyline = || Skyline::of(&estado.tabuleiro);
        match self {
            Self::Zero => 0,
            Self::Heights => 10 * skyline().heights,
            Self::Holes => 100 * skyline().holes,
            Self::Bumpiness => 20 * skyline().bumpiness,
            Self::Mix => {
                let skyline = skyline();
                5 * skyline.heights + 50 * skyline.holes + 10 * skyline.bumpiness
            }
            Self::Bound => cost.at_worst(estado) - upper_bound(estado),
        }
    }
}

struct Skyline {
    /// The sum of the columns' heights.
    heights: i64,
    /// The empty cells under a filled one.
    holes: i64,
    /// The sum of the steps between neighbouring columns.
    bumpiness: i64,
}

impl Skyline {
    fn of(board: &Tabuleiro) -> Self {
        let height = |column| tabuleiro_altura_coluna(board, column).unwrap_or(0) as i64;
        let columns: [i64; COLUMNS] = std::array::from_fn(height);
        let heights = columns.iter().sum();
        let cells = tabuleiro_para_array(board).into_iter().flatten();
        Self {
            heights,
            holes: heights - cells.map(i64::from).sum::<i64>(),
            bumpiness: columns
                .windows(2)
                .map(|pair| (pair[0] - pair[1]).abs())
                .sum(),
        }
    }
}
