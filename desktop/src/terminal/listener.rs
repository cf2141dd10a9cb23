//! Listens to the terminal and its signals on threads of their own, so that the time at which
//! keys came is known however long the game takes over each.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Instant;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGWINCH};
use signal_hook::iterator::Signals;

/// Bytes that come with no longer gap than this came together. No fingers are so fast.
const GAP: Timespec = Timespec { tv_sec: 0, tv_nsec: 3_000_000 };
/// A slow link may part an escape sequence after its first byte, which alone is the Escape key.
const GAP_AFTER_ESCAPE: Timespec = Timespec { tv_sec: 0, tv_nsec: 25_000_000 };
const LONGEST_BURST: usize = 64 << 10;

pub enum News {
    /// Bytes that came together, and when.
    Burst(Vec<u8>, Instant),
    Resized,
    /// The program was stopped, and runs again.
    Resumed,
    /// The terminal has gone, whether or not a signal says so.
    Closed,
}

pub fn listen() -> io::Result<Receiver<News>> {
    let (sender, news) = mpsc::sync_channel(64);
    let (mut signals, for_signals) = (Signals::new([SIGWINCH, SIGCONT])?, sender.clone());
    thread::spawn(move || {
        let news = |signal| if signal == SIGCONT { News::Resumed } else { News::Resized };
        signals.forever().try_for_each(|signal| for_signals.send(news(signal)))
    });
    thread::spawn(move || relay_keys(&sender));
    Ok(news)
}

fn relay_keys(sender: &SyncSender<News>) {
    while let Some(burst) = next_burst() {
        sender.send(News::Burst(burst, Instant::now())).ok();
    }
    sender.send(News::Closed).ok();
}

fn next_burst() -> Option<Vec<u8>> {
    let (input, mut burst, mut piece) = (io::stdin(), Vec::new(), [0; 4096]);
    while burst.len() < LONGEST_BURST {
        let gap = burst.last().map(|&last| if last == 0x1B { &GAP_AFTER_ESCAPE } else { &GAP });
        let read = match poll(&mut [PollFd::new(&input, PollFlags::IN)], gap) {
            Ok(0) => break,
            ready => ready.and_then(|_| rustix::io::read(&input, &mut piece)),
        };
        match read {
            Ok(count @ 1..) => burst.extend(&piece[..count]),
            Err(Errno::INTR | Errno::AGAIN) => {}
            _ if burst.is_empty() => return None,
            _ => break,
        }
    }
    Some(burst)
}
