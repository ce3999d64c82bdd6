//! The assignment's Lisp names, each bound to the Rust function that mirrors it.

use std::collections::BTreeSet;

use crate::companions::forca::{self, Partida};
use crate::harness::lisp::{FromLisp, IntoLisp, Library, Result, Signal, Value, budget};

/// About how many letters are counted in the time of one step.
const LETTERS_A_STEP: usize = 8;

pub fn library() -> Library {
    let mut library = Library::default();
    judge(&mut library);
    player(&mut library);
    games(&mut library);
    library
}

fn judge(library: &mut Library) {
    library.function(
        "tentar-letra segredo vidas letra",
        |segredo: String, vidas: u32, Letter(letra): Letter| -> Result<_> {
            let (positions, lives) =
                forca::tentar_letra(&segredo, vidas, letra).map_err(Signal::error)?;
            Ok([positions.into_lisp()?, lives.into_lisp()?])
        },
    );
    library.function(
        "tentar-palavra segredo vidas palavra",
        |segredo: String, vidas: u32, palavra: String| {
            forca::tentar_palavra(&segredo, vidas, &palavra)
        },
    );
}

fn player(library: &mut Library) {
    library.function("filtrar-tamanho palavras n", |words: Words, n: usize| {
        owned(forca::filtrar_tamanho(&words.list(), n))
    });
    library.function(
        "filtrar-letra palavras letra posicoes",
        |words: Words, Letter(letra): Letter, posicoes: Vec<usize>| {
            owned(forca::filtrar_letra(&words.list(), letra, &posicoes))
        },
    );
    library.function(
        "frequencias palavras tentadas",
        |words: Words, Letters(tentadas): Letters| {
            let ranking = forca::frequencias(&words.list(), &tentadas).into_iter();
            let entry = |(letter, count): (char, usize)| (letter.to_string(), [count]);
            Vec::from_iter(ranking.map(entry))
        },
    );
    library.function(
        "escolher-letra palavras tentadas",
        |words: Words, Letters(tentadas): Letters| {
            forca::escolher_letra(&words.list(), &tentadas).map(String::from)
        },
    );
}

fn games(library: &mut Library) {
    library.function(
        "jogar-forca palavras segredo vidas k",
        |words: Words, segredo: String, vidas: u32, k: usize| {
            words.charge_for_play()?;
            forca::jogar_forca(&words.list(), &segredo, vidas, k).map_err(Signal::error)
        },
    );
    library.function(
        "contar-vitorias palavras vidas",
        |words: Words, vidas: u32| {
            (words.charge_for_play()).map(|()| forca::contar_vitorias(&words.list(), vidas))
        },
    );
}

struct Words(Vec<String>);

impl Words {
    fn list(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).collect()
    }

    /// At worst, every letter is counted again for each letter of the alphabet.
    fn charge_for_play(&self) -> Result<()> {
        let letters = || self.0.iter().flat_map(|word| word.chars());
        let alphabet = BTreeSet::from_iter(letters());
        budget::spend(letters().count().saturating_mul(alphabet.len()) / LETTERS_A_STEP)
    }
}

impl FromLisp for Words {
    fn from_lisp(value: &Value) -> Result<Self> {
        value.to().map(Self)
    }
}

fn owned(words: Vec<&str>) -> Vec<String> {
    words.into_iter().map(str::to_owned).collect()
}

struct Letter(char);

impl FromLisp for Letter {
    fn from_lisp(value: &Value) -> Result<Self> {
        let letter = value.to::<String>()?.parse();
        (letter.map(Self)).map_err(|_| Signal::expected("a string of one letter", value))
    }
}

struct Letters(Vec<char>);

impl FromLisp for Letters {
    fn from_lisp(value: &Value) -> Result<Self> {
        let letters = value.to::<Vec<Letter>>()?.into_iter();
        Ok(Self(letters.map(|Letter(letter)| letter).collect()))
    }
}

impl IntoLisp for Partida {
    fn into_lisp(self) -> Result<Value> {
        Ok(Value::list(vec![
            self.won.into(),
            self.letters.into_lisp()?,
            self.word.into_lisp()?,
            self.lives.into_lisp()?,
        ]))
    }
}
