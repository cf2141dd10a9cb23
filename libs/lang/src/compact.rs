//! Rewrites a language's pack in the compact form that is built into the game.

use std::collections::HashMap;

use caldoria_langpack::compact::{self, CODED_TEXT, LONGEST_RUN, MAX_CODES, SHOW_VALUE};
use caldoria_langpack::layout::{self, Span, op, view};

use crate::encode::Body;
use crate::pairs::Coder;
use crate::program::encode_text;
use crate::{ENGLISH, Language, Signature, alphabet, schema};

/// Shorter text stays plain: labels are drawn at every step, and decoding has a cost to start.
const SHORTEST_CODED: usize = 10;

enum Instruction<'a> {
    Text(String),
    /// Its bytes up to the distance, and the offset that it leads to.
    Jump(&'a [u8], usize),
    Other(&'a [u8]),
}

impl Language {
    /// A coder for all its text.
    pub(crate) fn coder(&self) -> Coder {
        let bodies = self.bodies.iter().filter_map(|it| it.1.as_ref());
        let programs =
            bodies.flat_map(|body| body.attributes.iter().map(|it| &it.1).chain([&body.value]));
        let instructions: Vec<_> = programs.flat_map(|code| parse(code)).collect();
        let texts = instructions.iter().filter_map(|(_, instruction)| match instruction {
            Instruction::Text(text) if text.len() >= SHORTEST_CODED => Some(text.as_str()),
            _ => None,
        });
        Coder::new(&texts.collect::<Vec<_>>())
    }

    /// What `Pack::compact` reads.
    pub fn compact_pack(&self, messages: &[Signature]) -> Vec<u8> {
        let bodies =
            || self.bodies.iter().enumerate().flat_map(|(at, it)| Some(at).zip(it.1.as_ref()));
        let coder = self.coder();
        let mut pack = self.pack[..layout::INDEX_AT as usize].to_vec();
        pack[..layout::COUNT_AT as usize].fill(0);
        pack.extend(coder.pairs.as_flattened());
        pack.resize(pack.len() + 4 * self.bodies.len(), 0);
        pack[compact::LETTER_COUNT_AT as usize] = self.glyphs.len() as u8;
        pack.extend(alphabet::encode(&self.glyphs));
        if self.code == ENGLISH {
            note_end(&mut pack, compact::IDS_FROM_AT);
            set(&mut pack, compact::EDITION_AT, schema::edition(messages));
            pack.extend(messages.iter().flat_map(|it| it.id.to_le_bytes()));
            pack.extend(messages.iter().flat_map(|it| it.rank.to_le_bytes()));
        }
        let mut starts = HashMap::new();
        for has_attributes in [false, true] {
            note_end(&mut pack, compact::ATTRIBUTES_FROM_AT);
            for (index, body) in bodies().filter(|it| it.1.attributes.is_empty() != has_attributes)
            {
                let (length, bytes) = shrink_body(body, &coder);
                let start = *starts.entry((length, bytes)).or_insert_with_key(|(_, bytes)| {
                    pack.extend(bytes);
                    (pack.len() - bytes.len()) as u32
                });
                let span = Span { start, length }.to_bits();
                set(&mut pack, compact::SPANS_AT + 4 * index as u32, span);
            }
        }
        pack
    }
}

pub(crate) fn set(pack: &mut [u8], at: u32, value: u32) {
    pack[at as usize..][..4].copy_from_slice(&value.to_le_bytes());
}

fn note_end(pack: &mut [u8], at: u32) {
    set(pack, at, pack.len() as u32);
}

/// The length of the value, and the value with its attributes.
pub(crate) fn shrink_body(body: &Body, coder: &Coder) -> (u32, Vec<u8>) {
    let mut bytes = shrink(&body.value, coder);
    let length = bytes.len() as u32;
    for (view, code) in &body.attributes {
        let code = shrink(code, coder);
        bytes.extend([view.to_le_bytes(), (code.len() as u16).to_le_bytes()].concat());
        bytes.extend(code);
    }
    if !body.attributes.is_empty() {
        bytes.extend(view::VALUE.to_le_bytes());
    }
    (length, bytes)
}

/// Each instruction with its offset. Texts are joined, unless a jump leads between them.
fn parse(code: &[u8]) -> Vec<(usize, Instruction<'_>)> {
    let (mut instructions, mut targets) = (Vec::new(), Vec::new());
    let mut at = 0;
    while let Some(&opcode) = code.get(at) {
        let length = match opcode {
            ..=op::LONGEST_TEXT => 1 + usize::from(opcode),
            op::SHOW | op::SELECT => 4,
            op::CASE_NUMBER | op::CASE_PLURAL | op::CASE_WORD => op::CASE_BYTES,
            op::SKIP => op::SKIP_BYTES,
            _ => 1,
        };
        match &code[at..at + length] {
            [..=op::LONGEST_TEXT, text @ ..] => {
                let text = String::from_utf8_lossy(text);
                match instructions.last_mut() {
                    Some((_, Instruction::Text(before))) if !targets.contains(&at) => {
                        *before += &text
                    }
                    _ => instructions.push((at, Instruction::Text(text.into_owned()))),
                }
            }
            [head @ .., low, high] if !matches!(opcode, op::SHOW | op::SELECT) => {
                let target = at + length + usize::from(u16::from_le_bytes([*low, *high]));
                targets.push(target);
                instructions.push((at, Instruction::Jump(head, target)));
            }
            bytes => instructions.push((at, Instruction::Other(bytes))),
        }
        at += length;
    }
    instructions
}

fn shrink(code: &[u8], coder: &Coder) -> Vec<u8> {
    let (mut short, mut moved, mut jumps) = (Vec::new(), HashMap::new(), Vec::new());
    for (at, instruction) in parse(code) {
        moved.insert(at, short.len());
        match instruction {
            Instruction::Text(text) => shrink_text(&text, coder, &mut short),
            Instruction::Jump(head, target) => {
                short.extend([head, &[0, 0]].concat());
                jumps.push((short.len(), target));
            }
            Instruction::Other([op::SHOW, position, 0, 0]) => short.push(SHOW_VALUE + position),
            Instruction::Other(bytes) => short.extend(bytes),
        }
    }
    moved.insert(code.len(), short.len());
    for (from, target) in jumps {
        short[from - 2..from].copy_from_slice(&((moved[&target] - from) as u16).to_le_bytes());
    }
    short
}

fn shrink_text(mut text: &str, coder: &Coder, short: &mut Vec<u8>) {
    while text.len() >= SHORTEST_CODED {
        let cuts = [text.len().min(LONGEST_RUN), 112, 96].into_iter().chain((1..=MAX_CODES).rev());
        let runs = cuts.filter_map(|cut| text.split_at_checked(cut));
        let mut coded = runs.map(|(run, rest)| (coder.encode(run), rest));
        let Some((codes, rest)) = coded.find(|(codes, _)| codes.len() <= MAX_CODES) else { break };
        short.push(CODED_TEXT + codes.len() as u8);
        short.extend(codes);
        text = rest;
    }
    encode_text(text, short);
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use caldoria_langpack::{Argument, Formatter, Pack};

    /// Every argument takes each of these in turn, whatever its kind.
    fn samples(messages: u16) -> impl Iterator<Item = Argument<'static>> {
        let names = (0..messages).step_by(97).map(Argument::Name);
        let texts = ["female", "Élise"].map(Argument::Text);
        [0, 1, 2].map(Argument::Number).into_iter().chain(texts).chain(names)
    }

    #[test]
    fn every_message_of_the_game_reads_the_same_in_two_thirds_of_the_room() {
        let game =
            crate::compile(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../lang")).unwrap();
        let count = game.messages.len() as u16;
        let compacted: Vec<_> =
            game.languages.iter().map(|it| it.compact_pack(&game.messages)).collect();
        let (english, short_english) = (&game.languages[0].pack[..], &compacted[0][..]);
        let short_english = Pack::compact(short_english, 0);
        for (language, short) in game.languages.iter().zip(&compacted) {
            assert!(short.len() * 3 < language.pack.len() * 2, "{} bytes", short.len());
            let file = Pack::new(&language.pack[..], 0);
            let paged = language.file(&game.messages).unwrap();
            let paged = Pack::paged(&paged[..]);
            let formatters = [
                Formatter::by_position(Pack::new(english, 0), file),
                Formatter::by_position(short_english, Pack::compact(&short[..], 0)),
                Formatter::by_id(short_english, &file),
                Formatter::by_id(short_english, &paged),
            ];
            for (index, message) in (0..).zip(&game.messages) {
                let tries = if message.variables.is_empty() { 1 } else { usize::MAX };
                for argument in samples(count).take(tries) {
                    let [plain, compact, first, second] = formatters.map(|formatter| {
                        let mut text = String::new();
                        formatter.write(index, &[argument; 8], &mut text).unwrap();
                        text
                    });
                    assert_eq!([&compact, &first, &second], [&plain; 3], "{}", message.name);
                }
            }
        }
    }
}
