//! Reads text files however an editor saved them: UTF-8, UTF-16 or Windows-1252, with or without
//! a byte-order mark, with any line ends, and with accents composed or not.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// Reads a file of at most `limit` bytes as by [`decode`]. An error names the file and the cause.
pub fn read(path: &Path, limit: u64) -> io::Result<String> {
    let named =
        |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(named)?;
    if bytes.len() as u64 > limit {
        let cause = format!("the file is larger than the limit of {} KiB", limit / 1024);
        return Err(named(io::Error::new(io::ErrorKind::FileTooLarge, cause)));
    }
    Ok(decode(&bytes))
}

/// The text in `bytes`, with composed accents and `\n` after every line.
pub fn decode(bytes: &[u8]) -> String {
    // A byte-order mark overrides the guess. Joining two files leaves one in the middle.
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    let text = text.replace('\u{FEFF}', "").replace("\r\r\n", "\n").replace("\r\n", "\n");
    let mut text: String = text.replace('\r', "\n").trim_end_matches('\u{1A}').nfc().collect();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Latin text in UTF-16 has a zero in every other byte.
    let zeros =
        |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros(1) * 4 > bytes.len() {
        UTF_16LE
    } else if zeros(0) * 4 > bytes.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let text = "Zoé\ncœur\n";
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let saved: [Vec<u8>; 8] = [
            text.into(),
            "\u{FEFF}Zoé\r\ncœur".into(),
            "Zoe\u{301}\rcœur\r".into(),
            b"Zo\xE9\r\nc\x9Cur\r\n".into(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16("\u{FEFF}Zoé\r\ncœur", u16::to_le_bytes),
            utf16("\u{FEFF}Zoé\r\ncœur", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), text, "{bytes:?}");
        }
    }

    #[test]
    fn an_endless_file_is_refused_by_name() {
        let error = read(Path::new("/dev/zero"), 2048).unwrap_err();
        assert_eq!(error.to_string(), "/dev/zero: the file is larger than the limit of 2 KiB");
    }
}
