//! Sets of small numbers, a bit for each. A number that is too large is never in one.

pub fn contains(set: &[u8], index: u8) -> bool {
    set.get(usize::from(index / 8)).is_some_and(|byte| byte >> (index % 8) & 1 != 0)
}

pub fn insert(set: &mut [u8], index: u8) {
    if let Some(byte) = set.get_mut(usize::from(index / 8)) {
        *byte |= 1 << (index % 8);
    }
}
