//! What a search needs to know about a problem.

use std::convert::Infallible;

/// A search problem, with states `S`, actions `A` and costs `C`.
///
/// **PRB-1** `problema` is a structure with five slots. `estado-inicial` holds a state and the
/// others hold functions: `solucao`, `accoes` and `custo-caminho` take a state, and `resultado`
/// takes a state and an action. `custo-caminho` is the cost of the whole path to the state, not
/// of its last step.
///
/// Each function may fail with an `E`, which ends the search.
///
/// ```
/// # use gabarito::procura::*;
/// // Count from 0 to 3, in steps of 1 or 2.
/// let problema: Problema<u32, u32, u32> = Problema {
///     estado_inicial: 0,
///     solucao: &|&n| Ok(n == 3),
///     accoes: &|&n| Ok(if n < 3 { vec![1, 2] } else { vec![] }),
///     resultado: &|n, step| Ok(n + step),
///     custo_caminho: &|&n| Ok(n),
/// };
/// assert_eq!((problema.resultado)(&problema.estado_inicial, &2), Ok(2));
/// ```
#[doc(alias = "make-problema", alias = "problema-p")]
pub struct Problema<'a, S, A, C, E = Infallible> {
    /// The state that the search starts from.
    #[doc(alias = "problema-estado-inicial")]
    pub estado_inicial: S,
    /// Whether a state is a goal.
    #[doc(alias = "problema-solucao")]
    pub solucao: &'a dyn Fn(&S) -> Result<bool, E>,
    /// The actions open in a state.
    #[doc(alias = "problema-accoes")]
    pub accoes: &'a dyn Fn(&S) -> Result<Vec<A>, E>,
    /// The state that an action leads to.
    #[doc(alias = "problema-resultado")]
    pub resultado: &'a dyn Fn(&S, &A) -> Result<S, E>,
    /// The cost of the whole path to a state.
    #[doc(alias = "problema-custo-caminho")]
    pub custo_caminho: &'a dyn Fn(&S) -> Result<C, E>,
}
