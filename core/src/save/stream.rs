//! Buffered, checksummed streams of bytes and records to and from storage.

use crc::{CRC_32_ISO_HDLC, Crc, Digest};
use postcard::de_flavors::Flavor;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::head::MAX_HEAD_BYTES;
use super::plausible::ensure;
use super::{PAGE_BYTES, SaveError};
use crate::platform::Storage;

pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Few large calls suit the calculator's file system better than many small ones.
const CHUNK_BYTES: usize = PAGE_BYTES as usize;
const MAX_RECORD_BYTES: usize = 8192;

/// How much of the scratch area a stream takes, from its start.
pub const BUFFER_BYTES: usize = CHUNK_BYTES + MAX_RECORD_BYTES;

/// The buffer for storage calls, and the one in which a record is encoded or decoded.
fn buffers(scratch: &mut [u8]) -> (&mut [u8], &mut [u8]) {
    scratch[..BUFFER_BYTES].split_at_mut(CHUNK_BYTES)
}

/// Runs `work` on an open file, and closes the file whatever happens.
pub fn then_close<T>(
    storage: &mut dyn Storage,
    work: impl FnOnce(&mut dyn Storage) -> Result<T, SaveError>,
) -> Result<T, SaveError> {
    let result = work(storage);
    let closed = storage.close();
    let value = result?;
    closed?;
    Ok(value)
}

/// Writes to the open file. Without storage it only measures.
pub struct Writer<'a> {
    storage: Option<&'a mut dyn Storage>,
    chunk: &'a mut [u8],
    record: &'a mut [u8],
    filled: usize,
    length: u32,
    digest: Digest<'static, u32>,
}

impl<'a> Writer<'a> {
    pub fn new(storage: Option<&'a mut dyn Storage>, scratch: &'a mut [u8]) -> Self {
        let (chunk, record) = buffers(scratch);
        Self { storage, chunk, record, filled: 0, length: 0, digest: CRC.digest() }
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        for &byte in bytes {
            if self.filled == self.chunk.len() {
                self.flush()?;
            }
            self.chunk[self.filled] = byte;
            self.filled += 1;
        }
        Ok(())
    }

    /// A value in postcard's encoding, after its length.
    pub fn record(&mut self, value: &impl Serialize) -> Result<(), SaveError> {
        let buffer = core::mem::take(&mut self.record);
        let encoded = postcard::to_slice(value, buffer).map_err(|_| SaveError::TooLarge)?;
        self.bytes(&(encoded.len() as u16).to_le_bytes())?;
        self.bytes(encoded)?;
        self.record = buffer;
        Ok(())
    }

    /// A record of zeros that takes a save's body to the end of a page of its file.
    pub fn fill_page(&mut self) -> Result<(), SaveError> {
        let start = MAX_HEAD_BYTES + self.length as usize + self.filled + 2;
        let mut left = start.next_multiple_of(PAGE_BYTES as usize) - start;
        self.bytes(&(left as u16).to_le_bytes())?;
        while left > 0 {
            if self.filled == self.chunk.len() {
                self.flush()?;
            }
            let length = left.min(self.chunk.len() - self.filled);
            self.chunk[self.filled..][..length].fill(0);
            (self.filled, left) = (self.filled + length, left - length);
        }
        Ok(())
    }

    /// The number of values, then a record each, so that their type can gain a field.
    pub fn list<T: Serialize>(&mut self, values: &[T]) -> Result<(), SaveError> {
        self.record(&(values.len() as u16))?;
        values.iter().try_for_each(|value| self.record(value))
    }

    /// Of all that has been written so far.
    pub fn checksum(&mut self) -> Result<u32, SaveError> {
        self.flush()?;
        Ok(self.digest.clone().finalize())
    }

    fn flush(&mut self) -> Result<(), SaveError> {
        let bytes = &self.chunk[..core::mem::take(&mut self.filled)];
        self.digest.update(bytes);
        self.length += bytes.len() as u32;
        match &mut self.storage {
            Some(storage) if !bytes.is_empty() => Ok(storage.write(bytes)?),
            _ => Ok(()),
        }
    }

    /// Ends the stream with its checksum. Gives its whole length, and that checksum.
    pub fn finish(mut self) -> Result<(u32, u32), SaveError> {
        let checksum = self.checksum()?;
        self.bytes(&checksum.to_le_bytes())?;
        self.flush()?;
        Ok((self.length, checksum))
    }
}

/// Reads a stream that a [`Writer`] made, from a range of the open file.
pub struct Reader<'a> {
    storage: &'a mut dyn Storage,
    chunk: &'a mut [u8],
    record: &'a mut [u8],
    /// The part of `chunk` not yet handed out.
    unread: core::ops::Range<usize>,
    /// The part of the file not yet in `chunk`, less the checksum.
    unfetched: core::ops::Range<u32>,
    /// Of what has been fetched, if that is wanted.
    digest: Option<Digest<'static, u32>>,
}

impl<'a> Reader<'a> {
    pub fn new(
        storage: &'a mut dyn Storage,
        range: core::ops::Range<u32>,
        scratch: &'a mut [u8],
    ) -> Self {
        let (chunk, record) = buffers(scratch);
        let unfetched = range.start..range.end.saturating_sub(4);
        Self { storage, chunk, record, unread: 0..0, unfetched, digest: None }
    }

    /// Makes it ready for [`Self::verify`].
    pub fn summing(self) -> Self {
        Self { digest: Some(CRC.digest()), ..self }
    }

    /// Reads what is left of the stream, and compares the whole with its checksum.
    pub fn verify(mut self, checksum: [u8; 4]) -> Result<(), SaveError> {
        while !self.unfetched.is_empty() {
            self.fetch()?;
        }
        let sum = self.digest.map(|digest| digest.finalize().to_le_bytes());
        if sum == Some(checksum) { Ok(()) } else { Err(SaveError::Damaged) }
    }

    fn fetch(&mut self) -> Result<(), SaveError> {
        let length = self.unfetched.len().min(self.chunk.len());
        if length == 0 {
            return Err(SaveError::Impossible);
        }
        self.storage.read(self.unfetched.start, &mut self.chunk[..length])?;
        self.digest.iter_mut().for_each(|digest| digest.update(&self.chunk[..length]));
        self.unfetched.start += length as u32;
        self.unread = 0..length;
        Ok(())
    }

    pub fn byte(&mut self) -> Result<u8, SaveError> {
        if self.unread.is_empty() {
            self.fetch()?;
        }
        self.unread.start += 1;
        Ok(self.chunk[self.unread.start - 1])
    }

    pub fn record<T: DeserializeOwned>(&mut self) -> Result<T, SaveError> {
        decode(self.record_bytes()?)
    }

    /// The same, out of line, so that the stack holds one large value at a time.
    #[inline(never)]
    pub fn record_into<T: DeserializeOwned>(&mut self, slot: &mut T) -> Result<(), SaveError> {
        self.record().map(|value| *slot = value)
    }

    /// What [`Writer::list`] wrote.
    pub fn list_into<T: DeserializeOwned, const N: usize>(
        &mut self,
        values: &mut heapless::Vec<T, N>,
    ) -> Result<(), SaveError> {
        values.clear();
        for _ in 0..self.record::<u16>()? {
            ensure(values.push(self.record()?).is_ok())?;
        }
        Ok(())
    }

    /// Has the next record rewritten, and gives a stream of the bytes that came of it.
    pub fn rewritten(&mut self, rewrite: Rewrite) -> Result<Reader<'_>, SaveError> {
        let length = self.record_bytes()?.len();
        let (record, chunk) = self.record.split_at_mut(MAX_RECORD_BYTES / 2);
        let unread = 0..rewrite(record.get(..length).ok_or(SaveError::Impossible)?, chunk)?;
        Ok(Reader { storage: self.storage, chunk, record, unread, unfetched: 0..0, digest: None })
    }

    pub fn record_bytes(&mut self) -> Result<&[u8], SaveError> {
        let length = usize::from(u16::from_le_bytes([self.byte()?, self.byte()?]));
        if length > self.record.len() {
            return Err(SaveError::Impossible);
        }
        let mut filled = 0;
        while filled < length {
            if self.unread.is_empty() {
                self.fetch()?;
            }
            let piece = self.unread.len().min(length - filled);
            self.record[filled..][..piece]
                .copy_from_slice(&self.chunk[self.unread.start..][..piece]);
            (filled, self.unread.start) = (filled + piece, self.unread.start + piece);
        }
        Ok(&self.record[..length])
    }

    pub fn is_at_end(&self) -> bool {
        self.unread.is_empty() && self.unfetched.is_empty()
    }
}

/// Fills a buffer from a record, and gives the length used.
type Rewrite<'a> = &'a dyn Fn(&[u8], &mut [u8]) -> Result<usize, SaveError>;

/// A value that leaves nothing of `bytes` unread.
fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, SaveError> {
    match decode_start(bytes)? {
        (value, []) => Ok(value),
        _ => Err(SaveError::Impossible),
    }
}

/// A value, and the bytes after it. Fields past the end of `bytes` read as zero, false, `None` or
/// empty, which is how a type gains one with no migration.
pub fn decode_start<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), SaveError> {
    let mut decoder = postcard::Deserializer::from_flavor(ThenZeros(bytes));
    let value = T::deserialize(&mut decoder).map_err(|_| SaveError::Impossible)?;
    Ok((value, decoder.finalize().unwrap_or_default()))
}

struct ThenZeros<'a>(&'a [u8]);

impl<'a> Flavor<'a> for ThenZeros<'a> {
    type Remainder = &'a [u8];
    type Source = &'a [u8];

    #[inline(never)]
    fn pop(&mut self) -> postcard::Result<u8> {
        Ok(self.0.split_off_first().copied().unwrap_or(0))
    }

    fn try_take_n(&mut self, count: usize) -> postcard::Result<&'a [u8]> {
        self.0.split_off(..count).ok_or(postcard::Error::DeserializeUnexpectedEnd)
    }

    fn finalize(self) -> postcard::Result<&'a [u8]> {
        Ok(self.0)
    }
}
