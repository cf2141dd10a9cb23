//! Lists of a fixed capacity that keep the latest of what they are given.

use heapless::VecView;

/// Adds `item` at the end. A full list first forgets its oldest.
pub fn push_latest<T>(list: &mut VecView<T>, item: T) {
    if list.is_full() {
        list.remove(0);
    }
    list.push(item).ok();
}
