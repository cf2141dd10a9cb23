//! Byte-pair coding: the bytes that a language never uses stand for its commonest pairs.

use caldoria_langpack::compact::{LONGEST_PHRASE, Pairs};

/// The pairs are chosen from about this much text, since every build of the game waits for it.
const SAMPLE_BYTES: usize = 24 * 1024;
/// Between two texts of the sample. It is in no pair.
const GAP: u8 = 0;

pub struct Coder {
    pub pairs: Pairs,
    /// For each byte, the codes whose phrases begin with it.
    phrases: Vec<Vec<(u8, Vec<u8>)>>,
}

impl Coder {
    /// A coder for these texts, and for any part of one.
    pub fn new(texts: &[&str]) -> Self {
        let mut phrases = vec![Vec::new(); 256];
        texts.iter().flat_map(|text| text.bytes()).chain([GAP]).for_each(|byte| {
            if phrases[usize::from(byte)].is_empty() {
                phrases[usize::from(byte)].push(byte);
            }
        });
        let stride = texts.iter().map(|text| text.len()).sum::<usize>() / SAMPLE_BYTES + 1;
        let sample = texts.iter().step_by(stride).flat_map(|text| text.bytes().chain([GAP]));
        let mut sample: Vec<u8> = sample.collect();

        let mut pairs = [[0; 2]; 256];
        for code in 0..phrases.len() {
            if phrases[code].is_empty()
                && let Some(pair) = commonest_pair(&sample, &phrases)
            {
                pairs[code] = pair;
                phrases[code] = pair.map(|half| &phrases[usize::from(half)][..]).concat();
                sample = replace(&sample, pair, code as u8);
            }
        }
        let mut by_first_byte = vec![Vec::new(); 256];
        for (code, phrase) in (0..=u8::MAX).zip(phrases).filter(|(_, it)| !it.is_empty()) {
            by_first_byte[usize::from(phrase[0])].push((code, phrase));
        }
        Self { pairs, phrases: by_first_byte }
    }

    /// The fewest codes that stand for `text`.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let text = text.as_bytes();
        // From each place on: how many codes it takes, the first of them, and where that one ends.
        let mut best = vec![(usize::MAX, 0, 0); text.len()];
        best.push((0, 0, 0));
        for at in (0..text.len()).rev() {
            let rest = &text[at..];
            for (code, phrase) in &self.phrases[usize::from(rest[0])] {
                let end = at + phrase.len();
                if rest.starts_with(phrase) && best[end].0 + 1 < best[at].0 {
                    best[at] = (best[end].0 + 1, *code, end);
                }
            }
        }
        let steps = std::iter::successors(Some(best[0]), |&(_, _, end)| Some(best[end]));
        steps.take(best[0].0).map(|(_, code, _)| code).collect()
    }
}

fn commonest_pair(sample: &[u8], phrases: &[Vec<u8>]) -> Option<[u8; 2]> {
    let counts = &mut vec![0_u32; 1 << 16][..];
    let (mut most, mut commonest, mut left) = (1, None, GAP);
    for &right in sample {
        let count = &mut counts[(left as usize) << 8 | right as usize];
        *count += 1;
        if *count > most
            && left != GAP
            && right != GAP
            && phrases[left as usize].len() + phrases[right as usize].len() <= LONGEST_PHRASE
        {
            (most, commonest) = (*count, Some([left, right]));
        }
        left = right;
    }
    commonest
}

fn replace(mut sample: &[u8], pair: [u8; 2], code: u8) -> Vec<u8> {
    let mut shorter = Vec::with_capacity(sample.len());
    loop {
        let byte;
        (byte, sample) = match sample {
            [left, right, rest @ ..] if *left == pair[0] && *right == pair[1] => (code, rest),
            [other, rest @ ..] => (*other, rest),
            [] => return shorter,
        };
        shorter.push(byte);
    }
}
