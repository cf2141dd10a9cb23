//! What the desktop game costs, in a real window on a private X server.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use caldoria_core::Machine;
use caldoria_core::content::{WorldKind, WorldSize};
use caldoria_core::rules::Setup;
use caldoria_headless::Headless;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, InputFocus};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::protocol::{Event, xproto};
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

/// X's codes for the left and right arrows.
const ARROWS: [u8; 2] = [113, 114];
const IDLE: Duration = Duration::from_secs(20);
const PATIENCE: Duration = Duration::from_secs(10);

fn main() -> Result<()> {
    for size in [WorldSize::Standard, WorldSize::Vast] {
        for world in WorldKind::ALL {
            let mut game = Headless::new(Machine::Desktop);
            let times = (1..=21).map(|seed| {
                let start = Instant::now();
                game.begin(Setup { world, size, ..Setup::new(seed) });
                start.elapsed()
            });
            report(&format!("New {}x{} {world:?}", size.width(), size.height()), times.collect());
        }
    }

    let server = Server::start()?;
    let starts = (0..21).map(|_| Ok(server.launch(&[])?.1));
    report("Start to first frame", starts.collect::<Result<_>>()?);

    let (game, _) = server.launch(&["--new", "--seed", "7", "--difficulty", "peaceful"])?;
    let keys = ARROWS.iter().cycle().take(200).map(|&key| server.press(key));
    report("Key to frame", keys.collect::<Result<_>>()?);
    // Long enough for a tune to end, and the search for gamepads.
    sleep(Duration::from_secs(5));
    let before = game.wake_ups()?;
    sleep(IDLE);
    println!("{:32}{:8} in {IDLE:?}", "Wake-ups while idle", game.wake_ups()? - before);
    let status = fs::read_to_string(format!("/proc/{}/status", game.process.0.id()))?;
    println!("{:32}{:8.1} MB", "Peak memory", sum(&status, "VmHWM") as f64 * 1024e-6);
    Ok(())
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
    println!("{name:32}{:8.2} ms median, {:.2} ms 99th percentile", at(50), at(99));
}

/// Adds up the fields of a `/proc` status file whose names end like this.
fn sum(status: &str, name: &str) -> u64 {
    let fields = status.lines().filter_map(|line| line.split_once(':'));
    let values = fields.filter(|field| field.0.ends_with(name));
    values.filter_map(|field| field.1.split_whitespace().next()?.parse::<u64>().ok()).sum()
}

struct Process(Child);

impl Drop for Process {
    /// Unlike SIGKILL, this lets the server remove its socket.
    fn drop(&mut self) {
        let id = rustix::process::Pid::from_child(&self.0);
        rustix::process::kill_process(id, rustix::process::Signal::TERM).ok();
        self.0.wait().ok();
    }
}

struct Game {
    process: Process,
    _home: TempDir,
}

impl Game {
    fn wake_ups(&self) -> Result<u64> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id()))?;
        let statuses = threads.map(|thread| fs::read_to_string(thread?.path().join("status")));
        statuses.map(|status| Ok(sum(&status?, "ctxt_switches"))).sum()
    }
}

struct Server {
    connection: RustConnection,
    display: String,
    root: u32,
    _process: Process,
}

impl Server {
    fn start() -> Result<Self> {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset -r".split(' '));
        let mut process = Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let mut number = String::new();
        BufReader::new(process.0.stdout.take().context("no pipe")?).read_line(&mut number)?;
        let display = format!(":{}", number.trim());
        let (connection, screen) = RustConnection::connect(Some(&display))?;
        let root = connection.setup().roots[screen].root;
        connection.damage_query_version(1, 1)?.reply()?;
        connection.damage_create(connection.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?;
        Ok(Self { connection, display, root, _process: process })
    }

    /// Gives the time from the start of the program until its picture is on the screen.
    fn launch(&self, arguments: &[&str]) -> Result<(Game, Duration)> {
        self.settle()?;
        ensure!(!self.shows_something()?, "the screen is not blank");
        let (home, start) = (TempDir::new()?, Instant::now());
        let mut command = Command::new(env!("CARGO_BIN_EXE_caldoria"));
        command.args(arguments).env_clear().env("HOME", home.path()).env("DISPLAY", &self.display);
        let game = Game { process: Process(command.spawn()?), _home: home };
        loop {
            let drawn = self.next_drawing()?;
            if self.shows_something()? {
                let windows = self.connection.query_tree(self.root)?.reply()?.children;
                let window = *windows.last().context("the game has no window")?;
                self.connection.set_input_focus(InputFocus::PARENT, window, CURRENT_TIME)?;
                return Ok((game, drawn - start));
            }
        }
    }

    /// Gives the time from the key going down until the server has drawn the game's answer.
    fn press(&self, key: u8) -> Result<Duration> {
        self.settle()?;
        let start = Instant::now();
        for kind in [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT] {
            self.connection.xtest_fake_input(kind, key, CURRENT_TIME, NONE, 0, 0, 0)?;
        }
        Ok(self.next_drawing()? - start)
    }

    fn settle(&self) -> Result<()> {
        sleep(Duration::from_millis(50));
        while self.connection.poll_for_event()?.is_some() {}
        Ok(())
    }

    fn next_drawing(&self) -> Result<Instant> {
        self.connection.flush()?;
        let start = Instant::now();
        while !matches!(self.connection.poll_for_event()?, Some(Event::DamageNotify(_))) {
            ensure!(start.elapsed() < PATIENCE, "the game drew nothing");
            sleep(Duration::from_micros(20));
        }
        Ok(Instant::now())
    }

    fn shows_something(&self) -> Result<bool> {
        let band =
            self.connection.get_image(ImageFormat::Z_PIXMAP, self.root, 0, 380, 1280, 40, !0);
        Ok(band?.reply()?.data.chunks(4).any(|pixel| pixel[..3] != [0; 3]))
    }
}
