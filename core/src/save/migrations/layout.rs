//! Describes the bytes of a positional record, and cuts one into sections.

use crate::save::sections::Tag;

/// The parts of a record in their order, each with the section that it now belongs to.
pub type Layout = &'static [(&'static Tag, Shape)];

/// A value in postcard's encoding.
pub enum Shape {
    /// So many values of one byte.
    Bytes(u8),
    /// So many varints.
    Numbers(u8),
    Fields(&'static [Shape]),
    Maybe(&'static Shape),
    Array(u8, &'static Shape),
    List(&'static Shape),
    Variants(&'static [Shape]),
    /// So many bytes that the record lacks, and that the section has as zeros.
    Lacks(u8),
}

/// The sections whose list has a record for each element.
const LISTS: [&Tag; 2] = [b"ACTR", b"PILE"];

/// Writes to `out` each section of `tags` that the layout has. Gives the length, or nothing if the
/// record is not of that layout.
pub fn cut(
    layout: Layout,
    record: &[u8],
    tags: &mut dyn Iterator<Item = Tag>,
    out: &mut [u8],
) -> Option<usize> {
    let mut copier = Copier { input: record, out, length: 0 };
    for tag in tags.filter(|tag| layout.iter().any(|(other, _)| *other == tag)) {
        copier.put(&tag)?;
        copier.put(&[1])?;
        let mut start = copier.begin_record()?;
        copier.input = record;
        for (other, shape) in layout {
            let before = copier.length;
            match shape {
                Shape::List(element) if **other == tag && LISTS.contains(other) => {
                    for _ in 0..copier.number()? {
                        copier.end_record(start);
                        start = copier.begin_record()?;
                        copier.copy(element)?;
                    }
                }
                _ => copier.copy(shape)?,
            }
            if **other != tag {
                copier.length = before;
            }
        }
        copier.end_record(start);
    }
    copier.input.is_empty().then_some(copier.length)
}

struct Copier<'a> {
    input: &'a [u8],
    out: &'a mut [u8],
    length: usize,
}

impl Copier<'_> {
    fn put(&mut self, bytes: &[u8]) -> Option<()> {
        self.out.get_mut(self.length..self.length + bytes.len())?.copy_from_slice(bytes);
        self.length += bytes.len();
        Some(())
    }

    fn begin_record(&mut self) -> Option<usize> {
        self.put(&[0; 2]).map(|()| self.length)
    }

    fn end_record(&mut self, start: usize) {
        self.out[start - 2..start].copy_from_slice(&((self.length - start) as u16).to_le_bytes());
    }

    fn byte(&mut self) -> Option<u8> {
        let byte = *self.input.split_off_first()?;
        self.put(&[byte]).map(|()| byte)
    }

    fn number(&mut self) -> Option<u32> {
        let mut value = 0;
        for shift in (0..32).step_by(7) {
            let byte = self.byte()?;
            value |= u32::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    fn copy(&mut self, shape: &Shape) -> Option<()> {
        let (count, element) = match *shape {
            Shape::Bytes(count) => return (0..count).try_for_each(|_| self.byte().map(drop)),
            Shape::Numbers(count) => return (0..count).try_for_each(|_| self.number().map(drop)),
            Shape::Lacks(count) => return (0..count).try_for_each(|_| self.put(&[0])),
            Shape::Fields(fields) => return fields.iter().try_for_each(|field| self.copy(field)),
            Shape::Array(count, element) => (count.into(), element),
            // An option is a list of no value or one.
            Shape::Maybe(element) | Shape::List(element) => (self.number()?, element),
            Shape::Variants(variants) => (1, variants.get(self.number()? as usize)?),
        };
        (0..count).try_for_each(|_| self.copy(element))
    }
}
