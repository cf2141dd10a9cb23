//! Buffered, checksummed streams of bytes and records to and from storage.

use crc::{CRC_32_ISO_HDLC, Crc, Digest};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::SaveError;
use crate::platform::Storage;
use crate::world::Scratch;

pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Few large calls suit the calculator's file system better than many small ones.
const CHUNK_BYTES: usize = 4096;
const MAX_RECORD_BYTES: usize = 8192;

/// The buffer for storage calls, and the one in which a record is encoded or decoded.
fn buffers(scratch: &mut Scratch) -> (&mut [u8], &mut [u8]) {
    scratch.bytes()[..CHUNK_BYTES + MAX_RECORD_BYTES].split_at_mut(CHUNK_BYTES)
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
    pub fn new(storage: Option<&'a mut dyn Storage>, scratch: &'a mut Scratch) -> Self {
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
        self.flush()?;
        let checksum = self.digest.clone().finalize();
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
}

impl<'a> Reader<'a> {
    pub fn new(
        storage: &'a mut dyn Storage,
        range: core::ops::Range<u32>,
        scratch: &'a mut Scratch,
    ) -> Self {
        let (chunk, record) = buffers(scratch);
        let unfetched = range.start..range.end.saturating_sub(4);
        Self { storage, chunk, record, unread: 0..0, unfetched }
    }

    /// Reads the whole stream, and compares it with its checksum.
    pub fn verify(mut self) -> Result<(), SaveError> {
        let mut digest = CRC.digest();
        while !self.unfetched.is_empty() {
            self.fetch()?;
            digest.update(&self.chunk[self.unread.clone()]);
        }
        let mut stored = [0; 4];
        self.storage.read(self.unfetched.end, &mut stored)?;
        if digest.finalize().to_le_bytes() == stored { Ok(()) } else { Err(SaveError::Damaged) }
    }

    fn fetch(&mut self) -> Result<(), SaveError> {
        let length = self.unfetched.len().min(self.chunk.len());
        if length == 0 {
            return Err(SaveError::Impossible);
        }
        self.storage.read(self.unfetched.start, &mut self.chunk[..length])?;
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

    /// The same, with fewer copies of a large value on the stack.
    #[inline(never)]
    pub fn record_into<T: DeserializeOwned>(
        &mut self,
        slot: &mut Option<T>,
    ) -> Result<(), SaveError> {
        let mut decoder = postcard::Deserializer::from_bytes(self.record_bytes()?);
        *slot = T::deserialize(&mut decoder).ok();
        match decoder.finalize() {
            Ok([]) if slot.is_some() => Ok(()),
            _ => Err(SaveError::Impossible),
        }
    }

    fn record_bytes(&mut self) -> Result<&[u8], SaveError> {
        let length = usize::from(u16::from_le_bytes([self.byte()?, self.byte()?]));
        if length > self.record.len() {
            return Err(SaveError::Impossible);
        }
        for index in 0..length {
            self.record[index] = self.byte()?;
        }
        Ok(&self.record[..length])
    }

    pub fn is_at_end(&self) -> bool {
        self.unread.is_empty() && self.unfetched.is_empty()
    }
}

/// A value that fills `bytes` exactly.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, SaveError> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(SaveError::Impossible),
    }
}
