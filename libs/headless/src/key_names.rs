//! Gives the engine the keys that scripts and the window name.

use caldoria_core::{CalcKey, Input, Key};
use caldoria_script::{CalculatorKey, DesktopKey, KeyName};

/// Matches two enums variant by variant. The scripts' crate has keys of its own because the
/// simulator shares it, and must not depend on the engine.
macro_rules! same_variant {
    ($key:expr, $from:ident => $to:ident: $($variant:ident $(($field:ident))?)*) => {
        match $key { $($from::$variant $(($field))? => $to::$variant $(($field))?,)* }
    };
}

pub fn input(key: KeyName) -> Input {
    match key {
        KeyName::Desktop(key) => Input::Key(same_variant!(key, DesktopKey => Key:
            Up Down Left Right Enter Escape Tab Backspace Function(number) Char(character)
        )),
        KeyName::Calculator(key) => Input::Calc(same_variant!(key, CalculatorKey => CalcKey:
            Function(number) Digit(digit) Shift Optn Vars Menu Alpha Exit Exe Del Ac
            Up Down Left Right Square Power Xot Log Ln Sin Cos Tan Frac Sd LParen RParen
            Comma Sto Times Divide Plus Minus Dot Exp Neg
        )),
    }
}
