//! The keyboard: where each key lies, what the OS calls it, and which keys are down.

use caldoria_keys::CalcKey::{self, *};

/// A key's place in the matrix, and its GetKey codes alone, after SHIFT and after ALPHA.
pub struct Key {
    pub name: CalcKey,
    pub column: u32,
    pub row: u32,
    pub plain: u16,
    pub shifted: u16,
    pub alpha: u16,
}

#[rustfmt::skip]
pub static KEYS: [Key; 50] = [
    Key { name: Function(1), column: 7, row: 10, plain: 30009, shifted: 30009,  alpha: 30009 },
    Key { name: Function(2), column: 6, row: 10, plain: 30010, shifted: 30010,  alpha: 30010 },
    Key { name: Function(3), column: 5, row: 10, plain: 30011, shifted: 30011,  alpha: 30011 },
    Key { name: Function(4), column: 4, row: 10, plain: 30012, shifted: 30012,  alpha: 30012 },
    Key { name: Function(5), column: 3, row: 10, plain: 30013, shifted: 30013,  alpha: 30013 },
    Key { name: Function(6), column: 2, row: 10, plain: 30014, shifted: 30014,  alpha: 30014 },
    Key { name: Shift,       column: 7, row: 9,  plain: 30006, shifted: 30006,  alpha: 30006 },
    Key { name: Optn,        column: 6, row: 9,  plain: 30008, shifted: 30059,  alpha: 30008 },
    Key { name: Vars,        column: 5, row: 9,  plain: 30016, shifted: 30028,  alpha: 30016 },
    Key { name: Menu,        column: 4, row: 9,  plain: 30003, shifted: 30037,  alpha: 30003 },
    Key { name: Left,        column: 3, row: 9,  plain: 30020, shifted: 30062,  alpha: 30020 },
    Key { name: Up,          column: 2, row: 9,  plain: 30018, shifted: 30052,  alpha: 30018 },
    Key { name: Alpha,       column: 7, row: 8,  plain: 30007, shifted: 30007,  alpha: 30007 },
    Key { name: Square,      column: 6, row: 8,  plain: 0x8B,  shifted: 0x86,   alpha: 0xCD },
    Key { name: Power,       column: 5, row: 8,  plain: 0xA8,  shifted: 0xB8,   alpha: 0xCE },
    Key { name: Exit,        column: 4, row: 8,  plain: 30002, shifted: 30029,  alpha: 30002 },
    Key { name: Down,        column: 3, row: 8,  plain: 30023, shifted: 30053,  alpha: 30023 },
    Key { name: Right,       column: 2, row: 8,  plain: 30021, shifted: 30063,  alpha: 30021 },
    Key { name: Xot,         column: 7, row: 7,  plain: 30001, shifted: 0x7F54, alpha: 0x41 },
    Key { name: Log,         column: 6, row: 7,  plain: 0x95,  shifted: 0xB5,   alpha: 0x42 },
    Key { name: Ln,          column: 5, row: 7,  plain: 0x85,  shifted: 0xA5,   alpha: 0x43 },
    Key { name: Sin,         column: 4, row: 7,  plain: 0x81,  shifted: 0x91,   alpha: 0x44 },
    Key { name: Cos,         column: 3, row: 7,  plain: 0x82,  shifted: 0x92,   alpha: 0x45 },
    Key { name: Tan,         column: 2, row: 7,  plain: 0x83,  shifted: 0x93,   alpha: 0x46 },
    Key { name: Frac,        column: 7, row: 6,  plain: 0xBB,  shifted: 30054,  alpha: 0x47 },
    Key { name: Sd,          column: 6, row: 6,  plain: 30046, shifted: 30026,  alpha: 0x48 },
    Key { name: LParen,      column: 5, row: 6,  plain: 0x28,  shifted: 0x96,   alpha: 0x49 },
    Key { name: RParen,      column: 4, row: 6,  plain: 0x29,  shifted: 0x9B,   alpha: 0x4A },
    Key { name: Comma,       column: 3, row: 6,  plain: 0x2C,  shifted: 0,      alpha: 0x4B },
    Key { name: Sto,         column: 2, row: 6,  plain: 0x0E,  shifted: 0,      alpha: 0x4C },
    Key { name: Digit(7),    column: 7, row: 5,  plain: 0x37,  shifted: 30055,  alpha: 0x4D },
    Key { name: Digit(8),    column: 6, row: 5,  plain: 0x38,  shifted: 30050,  alpha: 0x4E },
    Key { name: Digit(9),    column: 5, row: 5,  plain: 0x39,  shifted: 30036,  alpha: 0x4F },
    Key { name: Del,         column: 4, row: 5,  plain: 30025, shifted: 30033,  alpha: 30045 },
    Key { name: Digit(4),    column: 7, row: 4,  plain: 0x34,  shifted: 30100,  alpha: 0x50 },
    Key { name: Digit(5),    column: 6, row: 4,  plain: 0x35,  shifted: 30101,  alpha: 0x51 },
    Key { name: Digit(6),    column: 5, row: 4,  plain: 0x36,  shifted: 0,      alpha: 0x52 },
    Key { name: Times,       column: 4, row: 4,  plain: 0xA9,  shifted: 0x7B,   alpha: 0x53 },
    Key { name: Divide,      column: 3, row: 4,  plain: 0xB9,  shifted: 0x7D,   alpha: 0x54 },
    Key { name: Digit(1),    column: 7, row: 3,  plain: 0x31,  shifted: 0x7F51, alpha: 0x55 },
    Key { name: Digit(2),    column: 6, row: 3,  plain: 0x32,  shifted: 0x7F40, alpha: 0x56 },
    Key { name: Digit(3),    column: 5, row: 3,  plain: 0x33,  shifted: 0,      alpha: 0x57 },
    Key { name: Plus,        column: 4, row: 3,  plain: 0x89,  shifted: 0x5B,   alpha: 0x58 },
    Key { name: Minus,       column: 3, row: 3,  plain: 0x99,  shifted: 0x5D,   alpha: 0x59 },
    Key { name: Digit(0),    column: 7, row: 2,  plain: 0x30,  shifted: 0x7F50, alpha: 0x5A },
    Key { name: Dot,         column: 6, row: 2,  plain: 0x2E,  shifted: 0x3D,   alpha: 0x20 },
    Key { name: Exp,         column: 5, row: 2,  plain: 0x0F,  shifted: 0xD0,   alpha: 0x22 },
    Key { name: Neg,         column: 4, row: 2,  plain: 0x87,  shifted: 0xC0,   alpha: 0x87 },
    Key { name: Exe,         column: 3, row: 2,  plain: 30004, shifted: 0x0D,   alpha: 30004 },
    Key { name: Ac,          column: 1, row: 1,  plain: 30015, shifted: 30015,  alpha: 30015 },
];

impl Key {
    pub fn named(name: CalcKey) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.name == name)
    }

    /// The scanner's word and bit for this key.
    fn bit(&self) -> (usize, u16) {
        let row = self.row - 1;
        (row as usize / 2, 1 << (self.column - 1 + row % 2 * 8))
    }
}

/// The key scanner, KEYSC: six words with a bit for each key that is down.
#[derive(Default)]
pub struct Scanner {
    pub words: [u16; 6],
}

impl Scanner {
    pub fn set(&mut self, key: &Key, down: bool) {
        let (word, bit) = key.bit();
        self.words[word] = self.words[word] & !bit | if down { bit } else { 0 };
    }

    pub fn first_down(&self) -> Option<&'static Key> {
        KEYS.iter().find(|key| self.words[key.bit().0] & key.bit().1 != 0)
    }
}
