//! The seven pieces and their orientations.

use super::Shape;

/// A piece. In Lisp it is a one-letter symbol, so the piece `t` is also the truth value `T`.
///
/// ```
/// # use gabarito::tetris::*;
/// assert_eq!(Peca::from_letter('s'), Some(Peca::S));
/// assert_eq!(Peca::S.orientations(), [PECA_S0, PECA_S1]);
/// assert_eq!(Peca::S.most_points(), 300);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peca {
    /// Four in a line.
    I,
    /// Three in a column, with a foot to the right.
    L,
    /// Three in a column, with a foot to the left.
    J,
    /// The square.
    O,
    /// A step up to the right.
    S,
    /// A step up to the left.
    Z,
    /// Three in a line, with a stem in the middle.
    T,
}

impl Peca {
    /// Every piece, in the statement's order.
    pub const ALL: [Self; 7] = [
        Self::I,
        Self::L,
        Self::J,
        Self::O,
        Self::S,
        Self::Z,
        Self::T,
    ];

    /// The piece with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|peca| peca.letter() == letter)
    }

    /// Its letter, in lower case.
    pub const fn letter(self) -> char {
        match self {
            Self::I => 'i',
            Self::L => 'l',
            Self::J => 'j',
            Self::O => 'o',
            Self::S => 's',
            Self::Z => 'z',
            Self::T => 't',
        }
    }

    /// Its shapes, from orientation 0 on. Each is the one before it, turned clockwise.
    pub const fn orientations(self) -> &'static [Shape] {
        match self {
            Self::I => const { &[PECA_I0, PECA_I1] },
            Self::L => const { &[PECA_L0, PECA_L1, PECA_L2, PECA_L3] },
            Self::J => const { &[PECA_J0, PECA_J1, PECA_J2, PECA_J3] },
            Self::O => const { &[PECA_O0] },
            Self::S => const { &[PECA_S0, PECA_S1] },
            Self::Z => const { &[PECA_Z0, PECA_Z1] },
            Self::T => const { &[PECA_T0, PECA_T1, PECA_T2, PECA_T3] },
        }
    }

    /// The most that the statement reckons one move with it can score (JOG-8).
    pub const fn most_points(self) -> i64 {
        match self {
            Self::I => 800,
            Self::L | Self::J => 500,
            Self::O | Self::S | Self::Z | Self::T => 300,
        }
    }
}

/// Defines each shape as a constant, documented by its drawing and found by its Lisp name.
macro_rules! shapes {
    ($($name:ident $lisp:literal $drawing:literal)*) => {$(
        #[doc = concat!("The shape `", $drawing, "`, bottom row first.")]
        #[doc(alias = $lisp)]
        pub const $name: Shape = Shape::drawn($drawing);
    )*};
}
pub(crate) use shapes;

// The constants of UTL-1.
shapes! {
    PECA_I0 "peca-i0" "#/#/#/#"
    PECA_I1 "peca-i1" "####"

    PECA_L0 "peca-l0" "##/#./#."
    PECA_L1 "peca-l1" "#../###"
    PECA_L2 "peca-l2" ".#/.#/##"
    PECA_L3 "peca-l3" "###/..#"

    PECA_J0 "peca-j0" "##/.#/.#"
    PECA_J1 "peca-j1" "###/#.."
    PECA_J2 "peca-j2" "#./#./##"
    PECA_J3 "peca-j3" "..#/###"

    PECA_O0 "peca-o0" "##/##"

    PECA_S0 "peca-s0" "##./.##"
    PECA_S1 "peca-s1" ".#/##/#."

    PECA_Z0 "peca-z0" ".##/##."
    PECA_Z1 "peca-z1" "#./##/.#"

    PECA_T0 "peca-t0" "###/.#."
    PECA_T1 "peca-t1" "#./##/#."
    PECA_T2 "peca-t2" ".#./###"
    PECA_T3 "peca-t3" ".#/##/.#"
}
