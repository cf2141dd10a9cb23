//! The game running on a real folder: on the desktop's storage, or as the add-in in the simulator.

use std::convert::Infallible;
use std::path::Path;

use caldoria_core::{
    Activity, App, BUILT_IN_ASSETS, CalcKey, Host, Input, Language, Launch, Machine, Storage,
    StorageError,
};
use caldoria_disk::Disk;
use caldoria_headless::keys::{CONFIRM, Keys};
use caldoria_parity::built;
use caldoria_sim::{Flash, Options, PowerCut, Simulator, State};
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Desktop,
    Calculator,
}

pub trait Program {
    fn press(&mut self, keys: Keys);
    fn pass_time(&mut self, ticks: u32);
    fn status(&mut self) -> Value;
    fn screen(&mut self) -> String;
    /// The power will fail after this many more storage calls.
    fn doom(&mut self, calls: u64);
    fn has_power(&self) -> bool;
    /// Ends it as its system does: the window is closed, or the calculator is switched off or goes
    /// to another app.
    fn end(&mut self, switches_off: bool);
}

pub fn launch(kind: Kind, folder: &Path) -> Box<dyn Program> {
    if kind == Kind::Desktop {
        let disk = Mortal { disk: Disk::folder(folder), calls_left: None };
        let mut program = Desktop { app: Box::default(), disk };
        let launch = Launch::new(Machine::Desktop, 0).with_language(Language::ENGLISH);
        program.with_host(|app, host| app.start(host, launch));
        return Box::new(program);
    }
    let options = Options { harsh: true, ..Options::default() };
    let mut calculator =
        Simulator::new(&built::add_in().unwrap(), Flash::in_folder(folder).unwrap(), &options);
    calculator.settle().unwrap();
    while Program::status(&mut calculator)["screen"] != "title" {
        Program::press(&mut calculator, CONFIRM);
    }
    Box::new(calculator)
}

impl Program for Simulator {
    fn press(&mut self, (_, key): Keys) {
        Simulator::press(self, key).unwrap();
    }

    fn pass_time(&mut self, ticks: u32) {
        self.wait(ticks).unwrap();
    }

    fn status(&mut self) -> Value {
        serde_json::from_str(&self.play("status").unwrap()).unwrap()
    }

    fn screen(&mut self) -> String {
        self.play("screen").unwrap()
    }

    fn doom(&mut self, calls: u64) {
        self.cut_power(PowerCut { after_calls: calls, bytes_written: calls as u32 * 97 % 2048 });
    }

    fn has_power(&self) -> bool {
        self.state() != State::PowerCut
    }

    fn end(&mut self, switches_off: bool) {
        let keys = if switches_off {
            [CalcKey::Shift, CalcKey::Ac]
        } else {
            [CalcKey::Menu, CalcKey::Digit(1)]
        };
        keys.into_iter().for_each(|key| Simulator::press(self, key).unwrap());
    }
}

struct Desktop {
    app: Box<App>,
    disk: Mortal,
}

impl Desktop {
    fn with_host<T>(&mut self, call: impl FnOnce(&mut App, &mut Host) -> T) -> T {
        call(&mut self.app, &mut Host::new(&mut self.disk, &BUILT_IN_ASSETS))
    }
}

impl Program for Desktop {
    fn press(&mut self, (key, _): Keys) {
        self.with_host(|app, host| {
            app.input(host, Input::Key(key));
            while app.activity() == Activity::Working {
                app.input(host, Input::Work);
            }
        });
    }

    fn pass_time(&mut self, ticks: u32) {
        self.with_host(|app, host| app.input(host, Input::Elapsed(ticks)));
    }

    fn status(&mut self) -> Value {
        let mut line = String::new();
        self.app.write_status(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn screen(&mut self) -> String {
        let drawn: Result<(), Infallible> =
            self.with_host(|app, host| app.draw(host, &mut caldoria_headless::Unseen));
        let mut rows = String::new();
        drawn.map(|()| self.app.write_screen(&mut rows).unwrap()).unwrap();
        rows
    }

    fn doom(&mut self, calls: u64) {
        self.disk.calls_left = Some(calls + 1);
    }

    fn has_power(&self) -> bool {
        self.disk.calls_left != Some(0)
    }

    fn end(&mut self, _: bool) {
        let kept = self.with_host(App::suspend);
        assert!(kept.is_ok() || !self.has_power());
    }
}

/// The desktop's storage, in a program that is killed at one of its calls.
struct Mortal {
    disk: Disk,
    calls_left: Option<u64>,
}

impl Mortal {
    fn alive(&mut self) -> Result<&mut Disk, StorageError> {
        self.calls_left = self.calls_left.map(|left| left.saturating_sub(1));
        if self.calls_left == Some(0) { Err(StorageError::Failed) } else { Ok(&mut self.disk) }
    }
}

impl Storage for Mortal {
    fn open(&mut self, name: &str) -> Result<u32, StorageError> {
        self.alive()?.open(name)
    }

    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), StorageError> {
        self.alive()?.read(offset, buffer)
    }

    fn create(&mut self, name: &str, size: u32) -> Result<(), StorageError> {
        self.alive()?.create(name, size)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.alive()?.write(bytes)
    }

    fn close(&mut self) -> Result<(), StorageError> {
        self.alive()?.close()
    }

    fn list(&mut self, extension: &str, found: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        self.alive()?.list(extension, found)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.alive()?.remove(name)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        self.alive()?.rename(name, new_name)
    }
}
