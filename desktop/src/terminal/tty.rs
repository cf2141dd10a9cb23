//! Takes the terminal for the game, and gives it back as it was.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use rustix::process::getpgrp;
use rustix::termios::{self, OptionalActions, Termios};

/// A terminal ignores the modes that it lacks.
const TAKE: &str = concat!(
    "\x1b[?1049h\x1b[?7l",    // the other screen, with no wrapping
    "\x1b[?1000h\x1b[?1006h", // clicks and the wheel
    "\x1b[?1004h\x1b[?2004h", // the focus, and marks round a paste
    "\x1b=\x1b[?1035l",       // the keypad as keys of its own, in xterm with NumLock too
);
/// It clears first, for a terminal that has only one screen.
const GIVE_BACK: &str = concat!(
    "\x1b[<u\x1b[?1035h\x1b>\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1000l",
    "\x1b[m\x1b[H\x1b[2J\x1b[?7h\x1b[?1049l\x1b[?25h",
);

/// The terminal's own settings, while the game has it. Nothing is written without this lock.
static USUAL: Mutex<Option<Termios>> = Mutex::new(None);

fn usual() -> MutexGuard<'static, Option<Termios>> {
    USUAL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// It may be called again: after a stop, a shell has set the terminal up in its own way.
pub fn take() -> io::Result<()> {
    if is_in_background() {
        // A shell resumes a job to let it obey `kill`, so that has its chance first.
        thread::sleep(Duration::from_millis(300));
        // This stops the program until the shell hands the terminal over.
        termios::tcdrain(io::stdin())?;
    }
    let mut usual = usual();
    let mut raw = match &*usual {
        Some(usual) => usual.clone(),
        None => usual.insert(termios::tcgetattr(io::stdin())?).clone(),
    };
    raw.make_raw();
    termios::tcsetattr(io::stdin(), OptionalActions::Now, &raw)?;
    send(TAKE)
}

pub fn give_back() {
    let mut usual = usual();
    if let Some(settings) = usual.take().filter(|_| !is_in_background()) {
        // These fail only if the terminal has gone. Unread keys must not reach the shell.
        send(GIVE_BACK).ok();
        termios::tcsetattr(io::stdin(), OptionalActions::Flush, &settings).ok();
    }
}

/// Does nothing once the terminal has been given back.
pub fn write(text: &str) -> io::Result<()> {
    let usual = usual();
    if usual.is_some() && !text.is_empty() { send(text) } else { Ok(()) }
}

/// Asks for releases, by kitty's protocol. That tells the keypad from the top row only if every
/// key is sent as a code, which would keep dead keys from a name.
pub fn ask_for_keys(is_typing: bool) -> io::Result<()> {
    write(if is_typing { "\x1b[<u\x1b[>3u" } else { "\x1b[<u\x1b[>15u" })
}

/// Its columns and rows, unless it does not know them, as on a serial line.
pub fn size() -> Option<(u16, u16)> {
    let size = termios::tcgetwinsize(io::stdout()).ok()?;
    (size.ws_col > 0 && size.ws_row > 0).then_some((size.ws_col, size.ws_row))
}

fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|job| job != getpgrp())
}

fn send(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}
