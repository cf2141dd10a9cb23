//! The format as `saves/README.md` gives it, sharing no code with the game.

use crc::{CRC_32_ISO_HDLC, Crc};

pub fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

/// A save taken apart, less its lengths and checksums.
#[derive(Clone)]
pub struct Parts {
    pub version: u16,
    pub head: Vec<u8>,
    pub body: Vec<u8>,
}

fn take<'a>(bytes: &mut &'a [u8], length: usize) -> &'a [u8] {
    bytes.split_off(..length).expect("the file is long enough")
}

fn number(bytes: &mut &[u8], length: usize) -> usize {
    take(bytes, length).iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

fn record<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = number(bytes, 2);
    take(bytes, length)
}

fn rows(bytes: &mut &[u8], row_bytes: usize, height: usize) -> Vec<u8> {
    let mut map = vec![0; row_bytes];
    while map.len() < row_bytes * (height + 1) {
        let run = number(bytes, 1);
        let (length, above) = (run % 128 + 1, map.len() - row_bytes);
        if run >= 128 {
            map.extend(take(bytes, length));
        } else {
            map.extend_from_within(above..above + length);
        }
    }
    map.split_off(row_bytes)
}

impl Parts {
    pub fn of(mut file: &[u8]) -> Self {
        let file = &mut file;
        assert_eq!(take(file, 8), b"CALDORIA");
        let (version, body_bytes) = (number(file, 2) as u16, number(file, 4));
        let mut head = record(file).to_vec();
        take(file, 4);
        let body = take(file, body_bytes - 4).to_vec();
        if version >= 4 {
            // The head's last field is the body's checksum. Padding follows it.
            head.truncate(head.windows(4).rposition(|it| it == &file[..4]).unwrap() + 4);
        }
        Self { version, head, body }
    }

    /// The file, with lengths and checksums that are right whatever the parts hold.
    pub fn seal(&self) -> Vec<u8> {
        let mut head = self.head.clone();
        if self.version >= 4 {
            *head.last_chunk_mut().unwrap() = checksum(&self.body).to_le_bytes();
        }
        let mut file = b"CALDORIA".to_vec();
        file.extend(self.version.to_le_bytes());
        file.extend((self.body.len() as u32 + 4).to_le_bytes());
        file.extend((head.len() as u16).to_le_bytes());
        file.extend(&head);
        file.extend(checksum(&file).to_le_bytes());
        file.extend(&self.body);
        file.extend(checksum(&self.body).to_le_bytes());
        file
    }

    /// The fog that the file holds, whatever a migration would add.
    pub fn fog(&self, site_count: usize, width: usize, height: usize) -> Vec<u8> {
        let body = &mut &self.body[..];
        if self.version >= 4 {
            let land = body.windows(5).position(|it| it == b"LAND\x02").unwrap();
            take(body, land + 5);
        } else {
            record(body);
        }
        for _ in 0..=site_count {
            record(body);
        }
        rows(body, width / 2, height);
        if self.version >= 4 {
            record(body);
        }
        rows(body, width.div_ceil(8), height)
    }
}
