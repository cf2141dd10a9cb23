//! The SH-4A's integer instruction set, as a table of bit patterns.

use std::sync::LazyLock;

/// Declares [`Op`] and its encodings together. Letters in a pattern are operand bits.
macro_rules! instruction_set {
    ($($op:ident $pattern:literal,)*) => {
        /// What an instruction does. A final B, W or L is the size of its memory access.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Op {
            $($op,)*
            /// Not an instruction of this CPU, or one that the simulator leaves out.
            Refused,
        }

        pub const ENCODINGS: &[(Op, &str)] = &[$((Op::$op, $pattern),)*];
    };
}

instruction_set! {
    // Between registers.
    Mov      "0110nnnnmmmm0011",  MovImm   "1110nnnniiiiiiii",  Movt     "0000nnnn00101001",
    SwapB    "0110nnnnmmmm1000",  SwapW    "0110nnnnmmmm1001",  Xtrct    "0010nnnnmmmm1101",
    ExtuB    "0110nnnnmmmm1100",  ExtuW    "0110nnnnmmmm1101",
    ExtsB    "0110nnnnmmmm1110",  ExtsW    "0110nnnnmmmm1111",

    // Loads and stores, by addressing mode.
    LoadB      "0110nnnnmmmm0000",  LoadW      "0110nnnnmmmm0001",  LoadL      "0110nnnnmmmm0010",
    StoreB     "0010nnnnmmmm0000",  StoreW     "0010nnnnmmmm0001",  StoreL     "0010nnnnmmmm0010",
    PopB       "0110nnnnmmmm0100",  PopW       "0110nnnnmmmm0101",  PopL       "0110nnnnmmmm0110",
    PushB      "0010nnnnmmmm0100",  PushW      "0010nnnnmmmm0101",  PushL      "0010nnnnmmmm0110",
    LoadDispB  "10000100mmmmdddd",  LoadDispW  "10000101mmmmdddd",  LoadDispL  "0101nnnnmmmmdddd",
    StoreDispB "10000000mmmmdddd",  StoreDispW "10000001mmmmdddd",  StoreDispL "0001nnnnmmmmdddd",
    LoadR0B    "0000nnnnmmmm1100",  LoadR0W    "0000nnnnmmmm1101",  LoadR0L    "0000nnnnmmmm1110",
    StoreR0B   "0000nnnnmmmm0100",  StoreR0W   "0000nnnnmmmm0101",  StoreR0L   "0000nnnnmmmm0110",
    LoadGbrB   "11000100dddddddd",  LoadGbrW   "11000101dddddddd",  LoadGbrL   "11000110dddddddd",
    StoreGbrB  "11000000dddddddd",  StoreGbrW  "11000001dddddddd",  StoreGbrL  "11000010dddddddd",
    Mova       "11000111dddddddd",  LoadPcW    "1001nnnndddddddd",  LoadPcL    "1101nnnndddddddd",
    Movua      "0100nnnn10101001",  MovuaPop   "0100nnnn11101001",  Movca      "0000nnnn11000011",
    Movli      "0000nnnn01100011",  Movco      "0000nnnn01110011",

    // Arithmetic.
    Add      "0011nnnnmmmm1100",  Addc     "0011nnnnmmmm1110",  Addv     "0011nnnnmmmm1111",
    Sub      "0011nnnnmmmm1000",  Subc     "0011nnnnmmmm1010",  Subv     "0011nnnnmmmm1011",
    Neg      "0110nnnnmmmm1011",  Negc     "0110nnnnmmmm1010",
    AddImm   "0111nnnniiiiiiii",  Dt       "0100nnnn00010000",
    Div0s    "0010nnnnmmmm0111",  Div0u    "0000000000011001",  Div1     "0011nnnnmmmm0100",
    Mul      "0000nnnnmmmm0111",  Muls     "0010nnnnmmmm1111",  Mulu     "0010nnnnmmmm1110",
    Dmuls    "0011nnnnmmmm1101",  Dmulu    "0011nnnnmmmm0101",
    MacW     "0100nnnnmmmm1111",  MacL     "0000nnnnmmmm1111",

    // Comparisons.
    CmpEq    "0011nnnnmmmm0000",  CmpEqImm "10001000iiiiiiii",  CmpStr   "0010nnnnmmmm1100",
    CmpHs    "0011nnnnmmmm0010",  CmpGe    "0011nnnnmmmm0011",  CmpPz    "0100nnnn00010001",
    CmpHi    "0011nnnnmmmm0110",  CmpGt    "0011nnnnmmmm0111",  CmpPl    "0100nnnn00010101",

    // Logic.
    And      "0010nnnnmmmm1001",  AndImm   "11001001iiiiiiii",  AndB     "11001101iiiiiiii",
    Or       "0010nnnnmmmm1011",  OrImm    "11001011iiiiiiii",  OrB      "11001111iiiiiiii",
    Xor      "0010nnnnmmmm1010",  XorImm   "11001010iiiiiiii",  XorB     "11001110iiiiiiii",
    Tst      "0010nnnnmmmm1000",  TstImm   "11001000iiiiiiii",  TstB     "11001100iiiiiiii",
    Not      "0110nnnnmmmm0111",  TasB     "0100nnnn00011011",

    // Shifts.
    Shll     "0100nnnn00000000",  Shlr     "0100nnnn00000001",
    Shal     "0100nnnn00100000",  Shar     "0100nnnn00100001",
    Shll2    "0100nnnn00001000",  Shll8    "0100nnnn00011000",  Shll16   "0100nnnn00101000",
    Shlr2    "0100nnnn00001001",  Shlr8    "0100nnnn00011001",  Shlr16   "0100nnnn00101001",
    Shad     "0100nnnnmmmm1100",  Shld     "0100nnnnmmmm1101",
    Rotl     "0100nnnn00000100",  Rotr     "0100nnnn00000101",
    Rotcl    "0100nnnn00100100",  Rotcr    "0100nnnn00100101",

    // Branches.
    Bt       "10001001dddddddd",  Bts      "10001101dddddddd",
    Bf       "10001011dddddddd",  Bfs      "10001111dddddddd",
    Bra      "1010dddddddddddd",  Braf     "0000nnnn00100011",  Jmp      "0100nnnn00101011",
    Bsr      "1011dddddddddddd",  Bsrf     "0000nnnn00000011",  Jsr      "0100nnnn00001011",
    Rts      "0000000000001011",

    // Flags and system registers.
    Clrt     "0000000000001000",  Sett     "0000000000011000",  Nop      "0000000000001001",
    Clrs     "0000000001001000",  Sets     "0000000001011000",  Clrmac   "0000000000101000",
    LdsMach  "0100nnnn00001010",  LdsMacl  "0100nnnn00011010",  LdsPr    "0100nnnn00101010",
    StsMach  "0000nnnn00001010",  StsMacl  "0000nnnn00011010",  StsPr    "0000nnnn00101010",
    PopMach  "0100nnnn00000110",  PopMacl  "0100nnnn00010110",  PopPr    "0100nnnn00100110",
    PushMach "0100nnnn00000010",  PushMacl "0100nnnn00010010",  PushPr   "0100nnnn00100010",
    LdcGbr   "0100nnnn00011110",  PopGbr   "0100nnnn00010111",  LdcSr    "0100nnnn00001110",
    StcGbr   "0000nnnn00010010",  PushGbr  "0100nnnn00010011",  StcSr    "0000nnnn00000010",

    // Caches.
    Ocbi     "0000nnnn10010011",  Ocbp     "0000nnnn10100011",  Ocbwb    "0000nnnn10110011",
    Pref     "0000nnnn10000011",  Prefi    "0000nnnn11010011",  Icbi     "0000nnnn11100011",
    Synco    "0000000010101011",
}

/// The FPU's own instructions, then the moves to and from FPUL and FPSCR.
const FPU: [&str; 9] = [
    "1111xxxxxxxxxxxx",
    "0000nnnn01011010",
    "0000nnnn01101010",
    "0100nnnn01011010",
    "0100nnnn01101010",
    "0100nnnn01010010",
    "0100nnnn01100010",
    "0100nnnn01010110",
    "0100nnnn01100110",
];

static OPS: LazyLock<Vec<Op>> = LazyLock::new(|| {
    let mut ops = vec![Op::Refused; 1 << 16];
    for &(op, pattern) in ENCODINGS {
        let Pattern { fixed, operands } = Pattern::of(pattern);
        for bits in (0..=operands).filter(|bits| bits & !operands == 0) {
            ops[usize::from(fixed | bits)] = op;
        }
    }
    ops
});

/// A bit pattern, as the bits that are set in every instance and the bits that vary.
pub struct Pattern {
    pub fixed: u16,
    pub operands: u16,
}

impl Pattern {
    pub fn of(text: &str) -> Self {
        let bits = |wanted: fn(char) -> bool| {
            text.chars().fold(0, |bits, symbol| bits << 1 | u16::from(wanted(symbol)))
        };
        Self { fixed: bits(|symbol| symbol == '1'), operands: bits(char::is_alphabetic) }
    }
}

/// A decoded instruction.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Instruction {
    pub op: Op,
    /// Bits 8 to 11.
    pub n: u8,
    /// Bits 4 to 7.
    pub m: u8,
    /// Bits 0 to 7.
    pub low: u8,
}

impl Instruction {
    pub fn decode(word: u16) -> Self {
        let [high, low] = word.to_be_bytes();
        Self { op: OPS[usize::from(word)], n: high & 15, m: low >> 4, low }
    }
}

pub fn needs_fpu(word: u16) -> bool {
    FPU.map(Pattern::of).iter().any(|pattern| word & !pattern.operands == pattern.fixed)
}

impl Op {
    /// Whether the CPU raises an exception on finding this just after a delayed branch.
    #[inline(always)]
    pub fn is_illegal_in_slot(self) -> bool {
        use Op::*;
        matches!(self, Bt | Bts | Bf | Bfs | Bra | Braf | Jmp | Bsr | Bsrf | Jsr | Rts)
            || matches!(self, Mova | LoadPcW | LoadPcL | LdcSr | Icbi | Prefi)
    }
}
