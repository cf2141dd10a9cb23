//! The keys of the calculator.

use core::fmt;

/// A key of the fx-CG50, by position: SHIFT and ALPHA do not change what the next key is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalcKey {
    /// F1 to F6.
    Function(u8),
    /// 0 to 9.
    Digit(u8),
    Shift,
    Optn,
    Vars,
    Menu,
    Alpha,
    Exit,
    Exe,
    Del,
    /// `AC/ON`
    Ac,
    Up,
    Down,
    Left,
    Right,
    /// `x²`
    Square,
    /// `^`
    Power,
    /// `X,θ,T`
    Xot,
    Log,
    Ln,
    Sin,
    Cos,
    Tan,
    /// `a b/c`
    Frac,
    /// `S↔D`
    Sd,
    LParen,
    RParen,
    Comma,
    /// `→`
    Sto,
    Times,
    Divide,
    Plus,
    Minus,
    Dot,
    /// `×10ˣ`
    Exp,
    /// `(−)`
    Neg,
}

/// How long a held arrow waits, in 1/128 s: 0.3 s at first, then 11 times a second.
pub const fn ticks_before_repeat(repeats_so_far: u32) -> u32 {
    let count = repeats_so_far % 11;
    if repeats_so_far == 0 { 38 } else { (count + 1) * 128 / 11 - count * 128 / 11 }
}

impl CalcKey {
    pub const fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// The character this key types in a name: the letter printed above it.
    pub fn letter(self) -> Option<char> {
        Some(match self {
            Self::Xot => 'A',
            Self::Log => 'B',
            Self::Ln => 'C',
            Self::Sin => 'D',
            Self::Cos => 'E',
            Self::Tan => 'F',
            Self::Frac => 'G',
            Self::Sd => 'H',
            Self::LParen => 'I',
            Self::RParen => 'J',
            Self::Comma => 'K',
            Self::Sto => 'L',
            Self::Digit(digit) => char::from(*b"ZUVWPQRMNO".get(usize::from(digit))?),
            Self::Times => 'S',
            Self::Divide => 'T',
            Self::Plus => 'X',
            Self::Minus => 'Y',
            Self::Dot => ' ',
            Self::Exp => '\'',
            Self::Neg => '-',
            _ => return None,
        })
    }

    /// Every key.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|row| row.0)
    }

    /// The key with this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        NAMES.iter().find(|row| row.1.eq_ignore_ascii_case(name)).map(|row| row.0)
    }

    /// The key whose [`letter`](Self::letter) this is, in either case.
    pub fn bearing(letter: char) -> Option<Self> {
        Self::all().find(|key| key.letter() == Some(letter.to_ascii_uppercase()))
    }
}

#[rustfmt::skip]
const NAMES: [(CalcKey, &str); 50] = {
    use CalcKey::*;
    [
        (Shift, "SHIFT"), (Optn, "OPTN"), (Vars, "VARS"), (Menu, "MENU"), (Alpha, "ALPHA"),
        (Exit, "EXIT"), (Exe, "EXE"), (Del, "DEL"), (Ac, "AC"), (Up, "UP"), (Down, "DOWN"),
        (Left, "LEFT"), (Right, "RIGHT"), (Square, "SQUARE"), (Power, "POWER"), (Xot, "XOT"),
        (Log, "LOG"), (Ln, "LN"), (Sin, "SIN"), (Cos, "COS"), (Tan, "TAN"), (Frac, "FRAC"),
        (Sd, "SD"), (LParen, "LPAREN"), (RParen, "RPAREN"), (Comma, "COMMA"), (Sto, "STO"),
        (Times, "TIMES"), (Divide, "DIVIDE"), (Plus, "PLUS"), (Minus, "MINUS"), (Dot, "DOT"),
        (Exp, "EXP"), (Neg, "NEG"), (Function(1), "F1"), (Function(2), "F2"), (Function(3), "F3"),
        (Function(4), "F4"), (Function(5), "F5"), (Function(6), "F6"), (Digit(0), "0"),
        (Digit(1), "1"), (Digit(2), "2"), (Digit(3), "3"), (Digit(4), "4"), (Digit(5), "5"),
        (Digit(6), "6"), (Digit(7), "7"), (Digit(8), "8"), (Digit(9), "9"),
    ]
};

impl fmt::Display for CalcKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(NAMES.iter().find(|row| row.0 == *self).map_or("?", |row| row.1))
    }
}
