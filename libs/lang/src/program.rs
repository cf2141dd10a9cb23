//! A message once its terms and references are expanded, and the instructions that it becomes.

use caldoria_langpack::layout::{Hash, op};

/// One side of one argument.
#[derive(Clone, Copy)]
pub struct Operand {
    pub position: u8,
    pub view: u16,
}

/// What a variant's key is compared as.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Number(i32),
    Plural(u8),
    Word(Hash),
}

pub struct Variant {
    /// `None` if nothing can match the key.
    pub case: Option<Case>,
    pub is_default: bool,
    pub body: Program,
}

pub enum Piece {
    Text(String),
    Show(Operand),
    /// With the opcode that begins it.
    Capitalized(u8, Program),
    Select(Operand, Vec<Variant>),
}

#[derive(Default)]
pub struct Program(Vec<Piece>);

impl Program {
    pub fn push(&mut self, piece: Piece) {
        match (self.0.last_mut(), piece) {
            (Some(Piece::Text(text)), Piece::Text(more)) => *text += &more,
            (_, piece) => self.0.push(piece),
        }
    }

    pub fn append(&mut self, other: Program) {
        other.0.into_iter().for_each(|piece| self.push(piece));
    }

    /// Its text, if that depends on no argument.
    pub fn constant(&self) -> Option<&str> {
        match &self.0[..] {
            [] => Some(""),
            [Piece::Text(text)] => Some(text),
            _ => None,
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut code = Vec::new();
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => encode_text(text, &mut code),
                Piece::Show(operand) => code.extend(operand.encode(op::SHOW)),
                Piece::Capitalized(opcode, inner) => {
                    code.push(*opcode);
                    code.extend(inner.encode());
                    code.push(op::END_CAPITAL);
                }
                Piece::Select(operand, variants) => {
                    code.extend(operand.encode(op::SELECT));
                    encode_variants(variants, &mut code);
                }
            }
        }
        code
    }
}

impl From<Piece> for Program {
    fn from(piece: Piece) -> Self {
        Program(vec![piece])
    }
}

impl Operand {
    fn encode(self, opcode: u8) -> [u8; 4] {
        let [low, high] = self.view.to_le_bytes();
        [opcode, self.position, low, high]
    }
}

pub fn encode_text(mut text: &str, code: &mut Vec<u8>) {
    let lengths = || (1..=usize::from(op::LONGEST_TEXT)).rev();
    while let Some((run, rest)) = lengths().find_map(|length| text.split_at_checked(length)) {
        code.push(run.len() as u8);
        code.extend(run.bytes());
        text = rest;
    }
}

/// Writes all the cases, then the default's body, which they fall into, then the other bodies.
fn encode_variants(variants: &[Variant], code: &mut Vec<u8>) {
    // Each jump is the offset just after its distance, with the variant that it leads to.
    let mut jumps = Vec::new();
    for (index, variant) in variants.iter().enumerate() {
        let falls_through = variant.is_default && index + 1 == variants.len();
        let (opcode, key) = match variant.case.filter(|_| !falls_through) {
            Some(Case::Number(number)) => (op::CASE_NUMBER, number.cast_unsigned()),
            Some(Case::Plural(category)) => (op::CASE_PLURAL, category.into()),
            Some(Case::Word(hash)) => (op::CASE_WORD, hash.0),
            None => continue,
        };
        code.push(opcode);
        code.extend(key.to_le_bytes());
        code.extend([0, 0]);
        jumps.push((code.len(), index));
    }
    let mut order: Vec<usize> = (0..variants.len()).collect();
    order.sort_by_key(|&index| !variants[index].is_default);
    let end = variants.len();
    let mut starts = vec![0; end + 1];
    for (rank, index) in order.into_iter().enumerate() {
        if rank > 0 {
            code.extend([op::SKIP, 0, 0]);
            jumps.push((code.len(), end));
        }
        starts[index] = code.len();
        code.extend(variants[index].body.encode());
    }
    starts[end] = code.len();
    for (from, target) in jumps {
        // A message too long for this distance is refused once it is encoded.
        code[from - 2..from].copy_from_slice(&((starts[target] - from) as u16).to_le_bytes());
    }
}
