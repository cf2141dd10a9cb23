//! Hears of new input devices from the kernel, so that nothing need wake up to look for them.

use std::io;
use std::path::Path;
use std::thread;

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
use rustix::io::Errno;

/// Calls `changed`, from another thread, whenever a device appears in `folder` or becomes readable.
pub fn watch(folder: &Path, changed: impl Fn() + Send + 'static) -> io::Result<()> {
    let watcher = inotify::init(CreateFlags::CLOEXEC)?;
    inotify::add_watch(&watcher, folder, WatchFlags::CREATE | WatchFlags::ATTRIB)?;
    let listen = move || {
        while matches!(rustix::io::read(&watcher, &mut [0; 4096]), Ok(1..) | Err(Errno::INTR)) {
            changed();
        }
    };
    thread::Builder::new().spawn(listen).map(drop)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    #[test]
    fn a_new_device_is_heard_of() {
        let (folder, (sender, news)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        super::watch(folder.path(), move || _ = sender.send(())).unwrap();
        assert!(news.try_recv().is_err());
        std::fs::write(folder.path().join("event7"), "").unwrap();
        news.recv_timeout(Duration::from_secs(30)).unwrap();
    }
}
