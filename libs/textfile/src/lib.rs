//! Reads text files however an editor saved them: UTF-8, or UTF-16 with its byte-order mark, with
//! any line ends, and with accents composed or not. What cannot be decoded is refused.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

/// Reads a file of at most `limit` bytes as by [`decode`]. An error names the file and the cause.
pub fn read(path: &Path, limit: u64) -> io::Result<String> {
    read_with(path, limit, decode)
}

/// The same, as by [`decode_legacy`].
pub fn read_legacy(path: &Path, limit: u64) -> io::Result<String> {
    read_with(path, limit, decode_legacy)
}

fn read_with(
    path: &Path,
    limit: u64,
    decode: fn(&[u8]) -> io::Result<String>,
) -> io::Result<String> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit {
            let cause = format!("the file is larger than the limit of {} KiB", limit / 1024);
            return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
        }
        decode(&bytes)
    };
    read().map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

/// The text in `bytes`, with composed accents and `\n` after every line.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    decode_from(UTF_8, bytes)
}

/// The same, for a kind of file that may also be in an encoding such as Windows-1252.
pub fn decode_legacy(bytes: &[u8]) -> io::Result<String> {
    if is_meant_as_utf8(bytes) {
        return decode(bytes);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few accents can suit two encodings. The guess then changes with the country that is hinted.
    let [guess, western] =
        [None, Some(&b"fr"[..])].map(|it| detector.guess(it, Utf8Detection::Deny));
    let text = decode_from(guess, bytes)?;
    if guess != western && decode_from(western, bytes).is_ok_and(|other| other != text) {
        let (one, other) = (guess.name(), western.name());
        let cause = format!("the encoding may be {one} or {other}. Save the file as UTF-8");
        return Err(io::Error::new(ErrorKind::InvalidData, cause));
    }
    Ok(text)
}

/// The detector rules UTF-8 out at one bad byte, and would then garble all the good ones. Other
/// encodings do make a valid sequence now and then, as `é »` does in Windows-1252.
fn is_meant_as_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|it| !it.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    2 * good >= bad
}

/// A byte-order mark overrides `encoding`.
fn decode_from(encoding: &'static Encoding, bytes: &[u8]) -> io::Result<String> {
    let mut decoder = encoding.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.ok_or(ErrorKind::FileTooLarge)?);
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    // Joining two files leaves a byte-order mark in the middle.
    let text = text.replace('\u{FEFF}', "").replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.replace('\r', "\n");
    let refuse = |before: &str, cause: &str| {
        let line = before.matches('\n').count() + 1;
        let cause = format!("line {line} {cause}. Save the file as UTF-8");
        Err(io::Error::new(ErrorKind::InvalidData, cause))
    };
    if let Some((before, _)) = text.split_once('\0') {
        let cause =
            "has a zero byte: this is not a text file, or is UTF-16 with no byte-order mark";
        return refuse(before, cause);
    } else if result != DecoderResult::InputEmpty {
        return refuse(&text, &format!("is not valid {}", decoder.encoding().name()));
    }
    let mut text: String = text.trim_end_matches('\u{1A}').nfc().collect();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_way_of_saving_unicode_reads_the_same() {
        let saved: [Vec<u8>; 5] = [
            "Zoé\ncœur\n".into(),
            "\u{FEFF}Zoé\r\ncœur".into(),
            "Zoe\u{301}\rcœur\r".into(),
            utf16("\u{FEFF}Zoé\r\ncœur", u16::to_le_bytes),
            utf16("\u{FEFF}Zoé\r\ncœur", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).unwrap(), "Zoé\ncœur\n", "{bytes:?}");
            assert_eq!(decode_legacy(&bytes).unwrap(), "Zoé\ncœur\n", "{bytes:?}");
        }
    }

    #[test]
    fn older_encodings_are_read_only_where_they_are_allowed() {
        for (encoding, text) in [
            (WINDOWS_1252, "Zoé\ncœur\n"),
            (WINDOWS_1252, "a = Père\n"),
            (WINDOWS_1252, "a = ¿Año?\n"),
            (WINDOWS_1252, "a = Não há poções\n"),
            (WINDOWS_1252, "a = Größe\n"),
            (WINDOWS_1252, "a = Þú átt það\n"),
            (WINDOWS_1252, "; © Io\n"),
            (WINDOWS_1252, "a = «\u{A0}été\u{A0}»\n"),
            (WINDOWS_1251, "a = Новая игра начинается здесь\n"),
        ] {
            let bytes = encoding.encode(text).0;
            assert_eq!(decode_legacy(&bytes).unwrap(), text);
            assert!(
                decode(&bytes).unwrap_err().to_string().starts_with("line 1 is not valid UTF-8")
            );
        }
    }

    #[test]
    fn an_encoding_in_doubt_is_refused() {
        let error = decode_legacy(&WINDOWS_1250.encode("a = Wyjście").0).unwrap_err();
        assert!(error.to_string().contains("may be windows-1250 or windows-1252"), "{error}");
    }

    #[test]
    fn damaged_text_is_refused_with_its_line() {
        let lone_surrogate = [utf16("\u{FEFF}a\n", u16::to_le_bytes), vec![0, 0xD8, b'a', 0]];
        for (bytes, cause) in [
            (b"Zo\xC3\xA9\r\n\r\nc\x9Cur".to_vec(), "line 3 is not valid UTF-8"),
            (b"\xEF\xBB\xBF\xE9t\xE9 \xE9t\xE9".to_vec(), "line 1 is not valid UTF-8"),
            (b"\xC3\xA9t\n\xC3".to_vec(), "line 2 is not valid UTF-8"),
            (lone_surrogate.concat(), "line 2 is not valid UTF-16LE"),
            (utf16("Zoé", u16::to_le_bytes), "UTF-16 with no byte-order mark"),
        ] {
            for decode in [decode, decode_legacy] {
                let error = decode(&bytes).unwrap_err().to_string();
                assert!(error.contains(cause), "{bytes:?}: {error}");
            }
        }
    }

    #[test]
    fn an_endless_file_is_refused_by_name() {
        let error = read(Path::new("/dev/zero"), 2048).unwrap_err();
        assert_eq!(error.to_string(), "/dev/zero: the file is larger than the limit of 2 KiB");
    }
}
