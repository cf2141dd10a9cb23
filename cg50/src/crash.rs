//! What happens after a panic: a message, and a MENU key that still works.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::assets::FlashAssets;
use crate::keyboard::Keyboard;
use crate::screen::Screen;
use crate::storage;

#[cfg(target_family = "wasm")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    info.location().map_or_else(|| trap(), |place| halt(place.file(), place.line()))
}

/// An abort, which unlike a panic does not know where it happened.
#[unsafe(no_mangle)]
extern "C" fn trap() -> ! {
    halt("?", 0)
}

fn halt(file: &str, line: u32) -> ! {
    static DRAWING: AtomicBool = AtomicBool::new(false);
    // If it is the message that panics, go without it rather than recurse.
    let can_draw = !DRAWING.load(Relaxed);
    // The OS has few file handles. There is nothing more to try if this fails.
    let _ = storage::release_file();
    let mut keyboard = Keyboard::default();
    loop {
        let mut screen = Screen::new();
        if can_draw {
            DRAWING.store(true, Relaxed);
            caldoria_core::draw_crash(&FlashAssets, &mut screen, file, line);
        }
        screen.show_during(|| keyboard.wait(|| {}));
    }
}
