//! Tells the player of a file of the shell's that cannot be used, and what the game does instead.

use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::screens::Painter;
use crate::screens::page::Popup;
use crate::text::msg;

const WIDTH: i16 = 56;

/// A file of the shell's own, and what was being done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShellFile {
    /// The keys were being read.
    Keys,
    /// A change of keys was being stored.
    ChangedKeys,
    /// The window's size was being read.
    Window,
}

/// What is wrong with a file, or with one of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFault {
    Unreadable,
    Unwritable,
    TooLarge,
    NotText,
    Syntax,
    UnknownName,
    BadValue,
    KeyUsedTwice,
}

/// For [`App::show_file_notice`](crate::App::show_file_notice).
#[derive(Clone, Debug)]
pub struct FileNotice {
    file: ShellFile,
    path: heapless::String<{ WIDTH as usize }, u8>,
    line: Option<u16>,
    fault: FileFault,
}

impl FileNotice {
    /// A long `path` loses its start. Lines count from 1.
    pub fn new(file: ShellFile, path: &str, line: Option<u16>, fault: FileFault) -> Self {
        let mut shown = heapless::String::new();
        if shown.push_str(path).is_err() {
            let least = path.len() + '…'.len_utf8() - shown.capacity();
            let end = (least..path.len()).find_map(|start| path.get(start..));
            shown.push('…').and_then(|()| shown.push_str(end.unwrap_or_default())).ok();
        }
        Self { file, path: shown, line, fault }
    }
}

impl Popup for FileNotice {
    fn draw_box(&self, painter: &mut Painter) {
        let (title, outcome) = match self.file {
            ShellFile::Keys => (key::SHELL_FILE_KEYS, key::SHELL_FILE_KEYS_OUTCOME),
            ShellFile::ChangedKeys => (key::SHELL_FILE_CHANGE, key::SHELL_FILE_CHANGE_OUTCOME),
            ShellFile::Window => (key::SHELL_FILE_WINDOW, key::SHELL_FILE_WINDOW_OUTCOME),
        };
        let cause = match self.fault {
            FileFault::Unreadable => key::SHELL_FILE_UNREADABLE,
            FileFault::Unwritable => key::SHELL_FILE_UNWRITABLE,
            FileFault::TooLarge => key::SHELL_FILE_TOO_LARGE,
            FileFault::NotText => key::SHELL_FILE_NOT_TEXT,
            FileFault::Syntax => key::SHELL_FILE_SYNTAX,
            FileFault::UnknownName => key::SHELL_FILE_UNKNOWN_NAME,
            FileFault::BadValue => key::SHELL_FILE_BAD_VALUE,
            FileFault::KeyUsedTwice => key::SHELL_FILE_KEY_USED_TWICE,
        };
        let height = painter.height_of(outcome, WIDTH).max(2);
        let room = painter.dialog(WIDTH, 4 + height, title);
        painter.at(room.x, room.y).ink(Colour::Gold).write(&self.path);
        let mut pen = painter.at(room.x, room.y + 2);
        pen.ink(Colour::White);
        if let Some(line) = self.line {
            pen.say(msg::ShellFileLine { line: line.into() }).write(" ");
        }
        pen.say(cause);
        painter.paragraph(Rect { y: room.y + 4, height, ..room }, Colour::Grey, outcome);
    }
}
