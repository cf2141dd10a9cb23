//! A private X server, and a hand on the keyboard of the game that runs in it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AutoRepeatMode, ChangeKeyboardControlAux, ClientMessageEvent, ConnectionExt, CreateWindowAux,
    EventMask, ImageFormat, InputFocus, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    SelectionRequestEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use crate::harness::{Picture, Run};

/// A process that ends with the test, even a failed one.
struct Process(Child);

impl Process {
    fn signal(&self, name: &str) {
        Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.0.id())).succeeds();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            // Unlike SIGKILL, this lets the server remove its socket.
            self.signal("TERM");
            self.0.wait().ok();
        }
    }
}

pub struct Desktop {
    game: Process,
    window: u32,
    display: String,
    connection: RustConnection,
    server: Process,
}

/// Polls until `attempt` gives something. The limit is there only to end a test that has failed.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..1200 {
        if let Some(found) = attempt() {
            return found;
        }
        sleep(Duration::from_millis(25));
    }
    panic!("gave up waiting for {what}");
}

impl Desktop {
    /// Starts `game` on a 1280x800 screen with this keyboard layout.
    pub fn start(game: &mut Command, layout: &str) -> Self {
        let server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x800x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            // With no auto-repeat, a slow machine cannot turn one press into two.
            .arg("-r")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("these tests need Xvfb, xdotool and setxkbmap"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let (connection, _) = RustConnection::connect(Some(&display)).unwrap();
        // The first synthetic key resets the layout, so it comes before ours is set.
        Command::new("xdotool").env("DISPLAY", &display).args(["key", "shift"]).succeeds();
        Command::new("setxkbmap").env("DISPLAY", &display).arg(layout).succeeds();

        game.env("DISPLAY", &display).env("LANG", "C.UTF-8").stdout(Stdio::null());
        let game = Process(game.spawn().unwrap());
        let mut search = Command::new("xdotool");
        search.env("DISPLAY", &display).args(["search", "--onlyvisible", "--class", "caldoria"]);
        let window = wait_for("the window", || {
            String::from_utf8(search.output().ok()?.stdout).ok()?.trim().parse().ok()
        });
        let desktop = Self { game, window, display, connection, server };
        desktop.xdotool("windowfocus --sync WINDOW");
        desktop
    }

    /// `WINDOW` stands for the game's window.
    pub fn xdotool(&self, arguments: &str) {
        let arguments = arguments.replace("WINDOW", &self.window.to_string());
        Command::new("xdotool").env("DISPLAY", &self.display).args(arguments.split(' ')).succeeds();
    }

    /// Presses `keys` with `text` on the clipboard, and waits for the game to ask for it.
    pub fn paste(&self, keys: &str, text: &str) {
        let connection = &self.connection;
        let atom = |name: &str| {
            connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
        };
        let (owner, root) = (connection.generate_id().unwrap(), connection.setup().roots[0].root);
        let (class, plain) = (WindowClass::INPUT_ONLY, CreateWindowAux::new());
        connection.create_window(0, owner, root, 0, 0, 1, 1, 0, class, 0, &plain).unwrap();
        connection
            .set_selection_owner(owner, atom("CLIPBOARD"), CURRENT_TIME)
            .unwrap()
            .check()
            .unwrap();
        self.xdotool(&format!("key {keys}"));
        let asked = wait_for("a request", || match connection.poll_for_event().unwrap()? {
            Event::SelectionRequest(asked) => Some(asked),
            _ => None,
        });
        let SelectionRequestEvent { time, requestor, selection, target, property, .. } = asked;
        connection
            .change_property8(PropMode::REPLACE, requestor, property, target, text.as_bytes())
            .unwrap();
        let response_type = SELECTION_NOTIFY_EVENT;
        let answer = SelectionNotifyEvent {
            response_type,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        connection
            .send_event(false, requestor, EventMask::NO_EVENT, answer)
            .unwrap()
            .check()
            .unwrap();
    }

    /// Makes held keys repeat, as they do on a real desktop.
    pub fn repeat_keys(&self) {
        let control = ChangeKeyboardControlAux::new().auto_repeat_mode(AutoRepeatMode::ON);
        self.connection.change_keyboard_control(&control).unwrap().check().unwrap();
    }

    pub fn take_focus_away(&self) {
        let request = self.connection.set_input_focus(InputFocus::NONE, NONE, CURRENT_TIME);
        request.unwrap().check().unwrap();
    }

    /// What the window shows, unless it is changing size.
    pub fn picture(&self) -> Option<Picture> {
        let size = self.connection.get_geometry(self.window).ok()?.reply().ok()?;
        let request = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.window,
            0,
            0,
            size.width,
            size.height,
            !0,
        );
        let bytes = request.ok()?.reply().ok()?.data;
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
        Some(Picture {
            width: size.width.into(),
            height: size.height.into(),
            pixels: pixels.collect(),
        })
    }

    /// Does what a window manager does for the close button.
    pub fn close_window(&self) {
        let atom = |name: &str| {
            self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
        };
        let data = [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let message = ClientMessageEvent::new(32, self.window, atom("WM_PROTOCOLS"), data);
        self.connection.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap();
        self.connection.flush().unwrap();
    }

    pub fn signal_game(&self, name: &str) {
        self.game.signal(name);
    }

    pub fn stop_server(&self) {
        self.server.signal("TERM");
    }

    pub fn exit_status(mut self) -> Option<i32> {
        wait_for("the game to end", || self.game.0.try_wait().unwrap()).code()
    }
}
