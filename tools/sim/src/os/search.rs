//! The Bfile calls that list files.

use super::{Os, calls};
use crate::fault::{Cause, Checked};

const END_OF_SEARCH: i32 = -16;
const INFO_SIZE: u32 = 20;

calls! {
    0x1DB6 Bfile_FindFirst => |os, arguments| os.file_call(arguments, first),
    0x1DB8 Bfile_FindNext => |os, arguments| os.file_call(arguments, next),
    0x1DBA Bfile_FindClose => |os, arguments| os.file_call(arguments, close),
}

fn first(os: &mut Os, [pattern, handle, name, info]: [u32; 4]) -> Checked<i32> {
    let pattern = os.read_name(pattern, &['*', '?'])?;
    let names = os.flash.files().map(|(name, _)| name.to_owned());
    let found = names.filter(|name| matches(pattern.as_bytes(), name.as_bytes())).collect();
    let number = os.files.searches.iter().position(Option::is_none).ok_or(Cause::TooManyHandles)?;
    os.files.searches[number] = Some(found);
    os.bus.store::<4>(handle, number as u32)?;
    give(os, [number as u32, name, info, 0])
}

fn next(os: &mut Os, arguments: [u32; 4]) -> Checked<i32> {
    // Published add-ins take any failure for the end.
    let result = give(os, arguments)?;
    Ok(if result < 0 && os.harsh { os.bus.garbage.i32(-20..0) } else { result })
}

fn give(os: &mut Os, [number, name, info, _]: [u32; 4]) -> Checked<i32> {
    // Last name first: a calculator promises no order.
    let Some(found) = search(os, number)?.pop() else { return Ok(END_OF_SEARCH) };
    let end = if os.harsh { 0xFFFF } else { 0 };
    for (index, unit) in (0..).zip(found.encode_utf16().chain([end])) {
        os.bus.store::<2>(name.wrapping_add(2 * index), unit.into())?;
    }
    let size = os.flash.file(&found).map_or(0, <[u8]>::len) as u32;
    for offset in (0..INFO_SIZE).step_by(4) {
        os.bus.store::<4>(info.wrapping_add(offset), if offset == 4 { size } else { 0 })?;
    }
    Ok(0)
}

fn close(os: &mut Os, [number, ..]: [u32; 4]) -> Checked<i32> {
    search(os, number)?;
    os.files.searches[number as usize] = None;
    Ok(0)
}

fn search(os: &mut Os, number: u32) -> Checked<&mut Vec<String>> {
    let search = os.files.searches.get_mut(number as usize).and_then(Option::as_mut);
    Ok(search.ok_or(Cause::Handle(number as i32))?)
}

fn matches(pattern: &[u8], name: &[u8]) -> bool {
    match (pattern, name) {
        ([b'*', rest @ ..], _) => (0..=name.len()).any(|skip| matches(rest, &name[skip..])),
        ([wanted, pattern @ ..], [letter, name @ ..]) => {
            (*wanted == b'?' || wanted.eq_ignore_ascii_case(letter)) && matches(pattern, name)
        }
        _ => pattern.is_empty() && name.is_empty(),
    }
}
