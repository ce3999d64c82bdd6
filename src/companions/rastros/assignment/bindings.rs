//! The assignment's Lisp names, each bound to the Rust function that mirrors it.

use crate::companions::rastros::{self, Casa, Jogo};
use crate::harness::lisp::{FromLisp, IntoLisp, Library, Result, Signal, Value, budget};

/// About how much one more move of depth multiplies the work of `jog`.
const BRANCHING: usize = 3;
const MOST_MOVES: usize = 63;

pub fn library() -> Library {
    let mut library = Library::default();
    library.function("jogador-atual jogo", |jogo: Jogo| {
        rastros::jogador_atual(&jogo) as u8
    });
    library.function("jogada-valida-p jogo casa", |jogo: Jogo, casa: String| {
        (casa.parse()).is_ok_and(|casa| rastros::jogada_valida_p(&jogo, casa))
    });
    library.function("jogar jogo casa", |jogo: Jogo, casa: Casa| {
        rastros::jogar(&jogo, casa).map_err(Signal::error)
    });
    library.function("fim-de-jogo jogo", |jogo: Jogo| {
        rastros::fim_de_jogo(&jogo).map_or(0, |winner| winner as u8)
    });
    library.function("jogadas-possiveis jogo", |jogo: Jogo| {
        rastros::jogadas_possiveis(&jogo)
    });
    library.function("mostrar-tabuleiro jogo", |jogo: Jogo| {
        rastros::mostrar_tabuleiro(&jogo)
    });
    library.function("movs jogo", |jogo: Jogo| rastros::movs(&jogo));
    library.function("gr jogo", |jogo: Jogo| rastros::gr(&jogo));
    library.function("ler texto", |texto: String| {
        rastros::ler(&texto).map_err(Signal::error)
    });
    library.function("pos jogo n", |jogo: Jogo, n: usize| {
        rastros::pos(&jogo, n).map_err(Signal::error)
    });
    library.function("jog jogo profundidade", |jogo: Jogo, depth: usize| {
        let reach = depth.min(MOST_MOVES - jogo.moves().len());
        budget::spend(BRANCHING.saturating_pow(reach as u32)).map(|()| rastros::jog(&jogo, depth))
    });
    library.function("jog2 jogo k", |jogo: Jogo, k: usize| {
        rastros::jog2(&jogo, k)
    });
    library
}

impl FromLisp for Casa {
    fn from_lisp(value: &Value) -> Result<Self> {
        value.to::<String>()?.parse().map_err(Signal::error)
    }
}

impl IntoLisp for Casa {
    fn into_lisp(self) -> Result<Value> {
        self.to_string().into_lisp()
    }
}

impl FromLisp for Jogo {
    fn from_lisp(value: &Value) -> Result<Self> {
        Self::from_moves(&value.to::<Vec<Casa>>()?).map_err(Signal::error)
    }
}

impl IntoLisp for Jogo {
    fn into_lisp(self) -> Result<Value> {
        self.moves().to_vec().into_lisp()
    }
}
