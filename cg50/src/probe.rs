//! Answers the simulator's `status` and `screen` commands. A calculator never calls this.

use core::fmt;

use crate::native::{self, Address};

const STATUS: u32 = 0;

/// Writes the status line (`what` 0) or the screen's text (1) as UTF-8, and gives its length.
///
/// # Safety
/// `capacity` bytes at `buffer` are the caller's.
#[unsafe(no_mangle)]
unsafe extern "C" fn probe(what: u32, buffer: Address, capacity: u32) -> u32 {
    let mut out = Answer { buffer, capacity, length: 0 };
    crate::with_idle_game(false, |app, _| {
        // A full buffer cuts the answer short, which the caller will notice.
        let _ =
            if what == STATUS { app.write_status(&mut out) } else { app.write_screen(&mut out) };
    });
    out.length
}

struct Answer {
    buffer: Address,
    capacity: u32,
    length: u32,
}

impl fmt::Write for Answer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.len() as u32 > self.capacity - self.length {
            return Err(fmt::Error);
        }
        // SAFETY: the text fits what is left of the buffer given to `probe`.
        unsafe { native::copy_out(self.buffer + self.length, text.as_ptr(), text.len()) };
        self.length += text.len() as u32;
        Ok(())
    }
}
