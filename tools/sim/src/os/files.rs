//! The Bfile calls, with every rule that a calculator punishes by losing data or crashing.

use std::collections::BTreeMap;
use std::io;

use super::{Arguments, Os, Reply, calls};
use crate::State;
use crate::fault::{Cause, Checked, require};
use crate::flash::is_short_name;

const STACK_MARGIN: u32 = 16 << 10;
const ROOT: &str = r"\\fls0\";
const MAX_HANDLES: usize = 16;
const MAX_PATH: u32 = 266;
const PAGE: usize = 4096;

const NOT_FOUND: i32 = -1;
const FULL: i32 = -4;
const EXISTS: i32 = -13;

calls! {
    0x1DAE Bfile_CreateEntry_OS => |os, arguments| os.file_call(arguments, create),
    0x1DA3 Bfile_OpenFile_OS => |os, arguments| os.file_call(arguments, open),
    0x1DAC Bfile_ReadFile_OS => |os, arguments| os.file_call(arguments, read),
    0x1DAF Bfile_WriteFile_OS => write_unless_cut,
    0x1DA9 Bfile_SeekFile_OS => |os, arguments| os.file_call(arguments, seek),
    0x1DA6 Bfile_GetFileSize_OS => |os, arguments| os.file_call(arguments, size),
    0x1DAB Bfile_TellFile_OS => |os, arguments| os.file_call(arguments, tell),
    0x1DA4 Bfile_CloseFile_OS => |os, arguments| os.file_call(arguments, close),
    0x1DB4 Bfile_DeleteEntry => |os, arguments| os.file_call(arguments, delete),
    0x1DB3 Bfile_RenameEntry => |os, arguments| os.file_call(arguments, rename),
}

/// A power failure in store for a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PowerCut {
    /// How many more file calls succeed.
    pub after_calls: u64,
    /// If the next one is a write, how many of its bytes reach the file.
    pub bytes_written: u32,
}

#[derive(Default)]
pub struct Files {
    pub calls: u64,
    pub reads: u64,
    pub large_files_created: u64,
    pub bytes_read: u64,
    pub bytes_written: u64,
    pub cut: Option<PowerCut>,
    handles: BTreeMap<u32, Handle>,
    /// Searches under way, each with the names that it has yet to give.
    pub(super) searches: [Option<Vec<String>>; MAX_HANDLES],
}

#[derive(Clone)]
struct Handle {
    name: String,
    position: usize,
    reads: bool,
    writes: bool,
}

impl Files {
    pub fn require_all_closed(&self) -> Checked<()> {
        let files = self.handles.values().map(|handle| handle.name.as_str());
        let mut open = files.chain(self.searches.iter().flatten().map(|_| "a search"));
        open.next().map_or(Ok(()), |name| Err(Cause::StillOpen(name.into()).into()))
    }

    fn require_closed(&self, name: &str) -> Checked<()> {
        let mut open = self.handles.values();
        let is_open = open.any(|handle| handle.name.eq_ignore_ascii_case(name));
        require(!is_open, Cause::StillOpen(name.into()))
    }

    fn handle(&mut self, number: u32) -> Checked<&mut Handle> {
        Ok(self.handles.get_mut(&number).ok_or(Cause::Handle(number as i32))?)
    }
}

impl Os {
    /// Does what all file calls share, around `run`.
    pub(super) fn file_call(
        &mut self,
        arguments: Arguments,
        run: fn(&mut Os, [u32; 4]) -> Checked<i32>,
    ) -> Checked<Reply> {
        require(!self.clock.has_timers(), Cause::FileWithTimer)?;
        let room = self.bus.stacks.room_below(arguments.stack);
        require(room >= STACK_MARGIN, Cause::FileStack(room))?;
        self.use_stack(arguments.stack, STACK_MARGIN)?;
        if let Some(cut) = &mut self.files.cut {
            if cut.after_calls == 0 {
                self.state = State::PowerCut;
                return Ok(Reply::Blocked);
            }
            cut.after_calls -= 1;
        }
        self.files.calls += 1;
        if self.harsh {
            self.paint_busy_mark();
        }
        run(self, arguments.registers).map(Reply::Value)
    }

    /// The name in the path at `address`. Search patterns may hold wildcards.
    pub(super) fn read_name(&mut self, address: u32, wildcards: &[char]) -> Checked<String> {
        let mut units = Vec::new();
        for index in 0..MAX_PATH {
            match self.bus.load::<2>(address.wrapping_add(2 * index))? as u16 {
                0 => break,
                unit => units.push(unit),
            }
        }
        let path = String::from_utf16_lossy(&units);
        match path.strip_prefix(ROOT) {
            Some(name) if is_short_name(&name.replace(wildcards, "A")) => Ok(name.to_owned()),
            Some(name) if self.flash.file(name).is_some() => Ok(name.to_owned()),
            _ => Err(Cause::Path(path.replace(char::is_control, "?")).into()),
        }
    }

    fn contents(&self, name: &str) -> &[u8] {
        self.flash.file(name).unwrap_or_default()
    }
}

/// The result of a change to the storage, which only the host can make fail.
fn done(change: io::Result<()>, result: usize) -> Checked<i32> {
    change.map_err(|error| Cause::Folder(error.to_string()))?;
    Ok(result as i32)
}

fn create(os: &mut Os, [path, kind, size, _]: [u32; 4]) -> Checked<i32> {
    let name = os.read_name(path, &[])?;
    require(kind == 1, Cause::Argument("only files can be created, as folders are unreliable"))?;
    let size = os.bus.load::<4>(size)? as usize;
    if os.flash.file(&name).is_some() {
        return Ok(EXISTS);
    } else if size > os.flash.free() {
        return Ok(FULL);
    }
    os.files.large_files_created += u64::from(size > PAGE);
    let mut bytes = vec![0xFF; size];
    if os.harsh {
        os.bus.garbage.fill(&mut bytes);
    }
    done(os.flash.write(&name, 0, &bytes), 0)
}

fn open(os: &mut Os, [path, mode, ..]: [u32; 4]) -> Checked<i32> {
    let name = os.read_name(path, &[])?;
    require(mode <= 4, Cause::Argument("unknown mode"))?;
    let (reads, writes) = (mode != 2, mode >= 2);
    if os.flash.file(&name).is_none() {
        return Ok(NOT_FOUND);
    } else if writes {
        os.files.require_closed(&name)?;
    }
    require(os.files.handles.len() < MAX_HANDLES, Cause::TooManyHandles)?;
    // A published add-in takes 0 for "no file", but the sources allow it as a handle.
    let mut number = u32::from(!os.harsh);
    while os.files.handles.contains_key(&number) {
        number += 1;
    }
    os.files.handles.insert(number, Handle { name, position: 0, reads, writes });
    Ok(number as i32)
}

fn read(os: &mut Os, [number, buffer, length, from]: [u32; 4]) -> Checked<i32> {
    let Handle { name, position, reads, .. } = os.files.handle(number)?.clone();
    require(reads, Cause::Mode(name.clone()))?;
    let start = if from == u32::MAX { position } else { from as usize };
    let end = start + length as usize;
    let bytes = os.flash.file(&name).and_then(|bytes| bytes.get(start..end));
    let bytes = bytes.ok_or(Cause::ReadPastEnd(name))?;
    if length > 0 {
        let place = os.bus.memory.ram(buffer, bytes.len()).ok_or(Cause::BufferNotInRam(buffer))?;
        place.copy_from_slice(bytes);
    }
    os.files.handle(number)?.position = end;
    os.files.reads += 1;
    os.files.bytes_read += u64::from(length);
    Ok(length as i32)
}

fn write_unless_cut(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    if let Some(PowerCut { after_calls: 0, bytes_written }) = os.files.cut {
        let [number, buffer, length, _] = arguments.registers;
        write(os, [number, buffer, length.min(bytes_written), 0])?;
    }
    os.file_call(arguments, write)
}

fn write(os: &mut Os, [number, buffer, length, _]: [u32; 4]) -> Checked<i32> {
    let Handle { name, position, writes, .. } = os.files.handle(number)?.clone();
    require(writes, Cause::Mode(name.clone()))?;
    let end = position + length as usize;
    let growth = end.saturating_sub(os.contents(&name).len());
    let bytes = os.bus.memory.ram(buffer, length as usize).ok_or(Cause::BufferNotInRam(buffer))?;
    if growth > os.flash.free() {
        return Ok(FULL);
    }
    os.files.handle(number)?.position = end;
    os.files.bytes_written += u64::from(length);
    done(os.flash.write(&name, position, bytes), bytes.len())
}

fn seek(os: &mut Os, [number, to, ..]: [u32; 4]) -> Checked<i32> {
    let size = size(os, [number; 4])?;
    let position = (to as i32).clamp(0, size);
    os.files.handle(number)?.position = position as usize;
    // Sources agree only that success is not negative.
    Ok(if os.harsh { os.bus.garbage.i32(0..) } else { position })
}

fn size(os: &mut Os, [number, ..]: [u32; 4]) -> Checked<i32> {
    let name = os.files.handle(number)?.name.clone();
    Ok(os.contents(&name).len() as i32)
}

fn tell(os: &mut Os, [number, ..]: [u32; 4]) -> Checked<i32> {
    Ok(os.files.handle(number)?.position as i32)
}

fn close(os: &mut Os, [number, ..]: [u32; 4]) -> Checked<i32> {
    os.files.handles.remove(&number).ok_or(Cause::Handle(number as i32))?;
    Ok(0)
}

fn delete(os: &mut Os, [path, ..]: [u32; 4]) -> Checked<i32> {
    let name = os.read_name(path, &[])?;
    os.files.require_closed(&name)?;
    match os.flash.file(&name) {
        Some(_) => done(os.flash.delete(&name), 0),
        // One source says that this works, and add-ins do not look at the result.
        None if os.harsh => Ok(os.bus.garbage.i32(-3..=0)),
        None => Ok(NOT_FOUND),
    }
}

fn rename(os: &mut Os, [old, new, ..]: [u32; 4]) -> Checked<i32> {
    let (old, new) = (os.read_name(old, &[])?, os.read_name(new, &[])?);
    os.files.require_closed(&old)?;
    match (os.flash.file(&old).map(<[u8]>::to_vec), os.flash.file(&new)) {
        (None, _) => Ok(NOT_FOUND),
        (_, Some(_)) => Ok(EXISTS),
        (Some(bytes), None) => {
            done(os.flash.write(&new, 0, &bytes).and_then(|()| os.flash.delete(&old)), 0)
        }
    }
}
