//! The hint that is up on the map.

#[derive(Clone, Copy)]
pub struct ShownHint {
    pub index: usize,
    pub keys_since: u8,
    pub first_step: u32,
}
