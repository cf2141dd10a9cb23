//! `--terminal`, in a pseudo-terminal whose output an emulator reads.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

use crate::harness::{Home, Run};
use crate::recordings::replay;
use crate::window::kept_game;
use crate::xvfb::wait_for;

pub const FLAGS: &str = "--new --seed 7";
pub const GAME: &str = "caldoria";

pub struct Terminal {
    pub game: Child,
    pub master: File,
    /// The emulator, and how many bytes it has had.
    shown: Arc<Mutex<(vt100::Parser, usize)>>,
}

impl Terminal {
    pub fn start(home: &Home, flags: &str, columns: u16, rows: u16) -> Self {
        Self::run(home, &format!("setsid --ctty {GAME} --terminal {flags}"), columns, rows)
    }

    /// `line` is split at spaces, and may start with variables. It must start a session of its
    /// own, so that it cannot reach the terminal that runs the tests.
    pub fn run(home: &Home, line: &str, columns: u16, rows: u16) -> Self {
        let master =
            pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&master).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let master = File::from(master);
        set_size(&master, columns, rows);
        let slave = || File::options().read(true).write(true).open(&name).unwrap();
        let mut command = Command::new("env");
        let program = env!("CARGO_BIN_EXE_caldoria");
        command.args(line.split_whitespace().map(|word| if word == GAME { program } else { word }));
        command.env_clear().env("HOME", home.path("")).current_dir(home.path(""));
        let game = command.stdin(slave()).stdout(slave()).stderr(slave()).spawn().unwrap();

        let shown = Arc::new(Mutex::new((
            vt100::Parser::new(40.try_into().unwrap(), 100.try_into().unwrap(), 0),
            0,
        )));
        let (mut output, emulator) = (master.try_clone().unwrap(), shown.clone());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let mut emulator = emulator.lock().unwrap();
                emulator.0.process(&bytes[..count]);
                emulator.1 += count;
            }
        });
        Self { game, master, shown }
    }

    pub fn send(&mut self, bytes: &str) {
        self.master.write_all(bytes.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.game), signal).unwrap();
    }

    #[track_caller]
    pub fn until(&self, what: &str, is_so: impl Fn(&vt100::Screen) -> bool) -> usize {
        wait_for(what, || {
            let shown = self.shown.lock().unwrap();
            is_so(shown.0.screen()).then_some(shown.1)
        })
    }

    /// Waits for what `script` ends on, with the cursor on `focus`. Gives the bytes so far.
    #[track_caller]
    pub fn expect(&self, script: &str, focus: &str) -> usize {
        let wanted = Home::new().script(FLAGS, &format!("{script}\nscreen")).succeeds();
        self.until(script, |screen| {
            let (row, column) = screen.cursor_position();
            screen.rows(0, 66).zip(wanted.lines()).all(|(a, b)| a.trim_end() == b.trim_end())
                && screen.cell(row, column).is_some_and(|cell| cell.contents() == focus)
        })
    }

    /// The same, wherever the cursor is.
    #[track_caller]
    pub fn expect_rows(&self, script: &str) {
        let wanted = Home::new().script(FLAGS, &format!("{script}\nscreen")).succeeds();
        self.until(script, |screen| {
            screen.rows(0, 66).zip(wanted.lines()).all(|(a, b)| a.trim_end() == b.trim_end())
        });
    }

    #[track_caller]
    fn ends_restored(&mut self) {
        assert_eq!(wait_for("the game to end", || self.game.try_wait().unwrap()).code(), Some(0));
        self.until("the usual screen", |screen| {
            !screen.alternate_screen()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        });
        let modes = termios::tcgetattr(&self.master).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.game.kill().and_then(|()| self.game.wait()).ok();
    }
}

fn set_size(master: &File, ws_col: u16, ws_row: u16) {
    termios::tcsetwinsize(master, Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
}

#[test]
fn the_grid_is_shown_in_colour_with_the_cursor_where_a_reader_needs_it() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, FLAGS, 80, 30);
    terminal.expect("", "@");
    terminal.until("colour", |screen| {
        matches!(screen.cell(0, 44).unwrap().fgcolor(), vt100::Color::Idx(16..))
    });
    terminal.send("\x1b[Co");
    let before = terminal.expect("key Right\nkey o", "►");
    terminal.send("\x1b[B");
    let after = terminal.expect("key Right\nkey o\nkey Down", "►");
    assert!(after - before < 400, "{} bytes for two rows", after - before);
    // The wheel, then a click on Back.
    terminal.send("\x1b[<65;9;9M");
    terminal.expect("key Right\nkey o\nkey Down 2", "►");
    terminal.send("\x1b[<0;30;27M");
    terminal.expect("key Right\nkey o\nkey Escape", "@");
    terminal.send("\x03");
    terminal.ends_restored();
    assert_eq!(kept_game(&home, ".local/share/caldoria")["steps"], 1);
    assert_eq!(home.list(".config/caldoria"), ["keys.toml"]);
}

#[test]
fn a_small_terminal_is_asked_to_grow_and_a_signal_restores_it() {
    for signal in [Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, FLAGS, 80, 24);
        terminal.until("the plea", |screen| screen.contents().contains("66 columns and 28 rows"));
        set_size(&terminal.master, 66, 28);
        terminal.expect("", "@");
        terminal.signal(signal);
        terminal.ends_restored();
        assert_eq!(kept_game(&home, ".local/share/caldoria")["seed"], 7);
    }
}

#[test]
fn a_key_stops_a_journey_and_the_recording_replays_it_before_the_game_has_ended() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &format!("{FLAGS} --record r.txt"), 66, 28);
    terminal.expect("", "@");
    terminal.send("tzi");
    let recording = wait_for("the keys", || {
        Some(home.read("r.txt")).filter(|it| {
            it.ends_with(
                b"key i
",
            )
        })
    });
    assert!(String::from_utf8_lossy(&recording).contains("key t\nslices "));
    let (replayed, _) = replay(&recording, "", "screen");
    terminal.until("the same screen", |screen| {
        screen.rows(0, 66).zip(replayed.lines()).all(|(a, b)| a.trim_end() == b.trim_end())
    });
}

#[test]
fn a_pipe_is_no_terminal() {
    Home::new().caldoria("--terminal").fails(1, "--terminal needs a terminal");
}
