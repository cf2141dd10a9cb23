//! A whole shell in memory, with a clock that the test moves. It uses only what the core documents.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use caldoria_core::{Abilities, App, Key, Launch, Machine};
use caldoria_headless::MemoryStorage;
use caldoria_shell::{Canvas, Engine, Live, PlainEngine, Stroke};

struct Shell {
    live: Live<PlainEngine<MemoryStorage>, Canvas>,
    time: Rc<Cell<Duration>>,
}

impl Shell {
    fn start(machine: Machine) -> Self {
        let engine = PlainEngine::start(MemoryStorage::default(), Launch::new(machine, 0));
        let time = Rc::new(Cell::default());
        let clock = time.clone();
        let live = Live::new(engine, Canvas::panel(), machine.keyboard, move || clock.get());
        Self { live, time }
    }

    /// Taps keys, named as in a script.
    fn tap(&mut self, names: &str) {
        for key in names.split(' ').map(|name| Key::from_name(name).unwrap()) {
            self.live.strike(Stroke::Press(key));
            self.live.strike(Stroke::Release(key));
        }
    }

    fn wait(&mut self, time: Duration) {
        self.time.set(self.time.get() + time);
        self.live.work();
    }

    fn screen(&self) -> String {
        let mut rows = String::new();
        self.live.engine.app().write_screen(&mut rows).unwrap();
        rows
    }

    fn screen_name(&self) -> Option<&'static str> {
        self.live.engine.app().screen_name()
    }
}

#[test]
fn a_game_is_played_and_kept_with_no_clock_or_files_but_the_shells() {
    let mut shell = Shell::start(Machine::Desktop);
    shell.tap("Enter Enter Escape Right");
    assert_eq!((shell.screen_name(), shell.live.patience()), (Some("map"), None));
    assert!(shell.live.display.take_changes().is_some());
    shell.live.report_time();
    shell.live.engine.with_host(App::suspend).unwrap();
    assert!(shell.live.engine.storage.files.keys().any(|name| name.ends_with(".SAV")));
}

#[test]
fn a_real_time_screen_is_given_its_frames_and_pauses_after_a_stall() {
    let mut shell = Shell::start(Machine::Desktop);
    shell.tap("Down Down Down Enter Enter 1 Enter");
    let (start, frame) = (shell.screen(), Duration::from_secs(1) / 32);
    for _ in 0..8 {
        assert_eq!(shell.live.patience(), Some(frame));
        shell.wait(frame);
    }
    assert_ne!(shell.screen(), start);
    shell.wait(Duration::from_secs(2));
    assert_eq!(shell.screen_name(), Some("paused"));
}

#[test]
fn a_shell_says_what_it_has_one_ability_at_a_time() {
    let usual = Machine::Desktop.abilities;
    let with = |abilities| Shell::start(Machine { abilities, ..Machine::Desktop });
    assert_eq!(with(Abilities { locale: false, ..usual }).screen_name(), Some("language"));
    for is_able in [true, false] {
        let mut shell = with(Abilities { quitting: is_able, ..usual });
        shell.tap("Up Enter");
        assert_eq!(shell.live.is_finished(), is_able);

        let mut shell = with(Abilities { sound: is_able, ..usual });
        shell.tap("Down Down Down Down Enter");
        assert_eq!(shell.screen().contains("Sound"), is_able, "{}", shell.screen());
        assert!(shell.screen().contains("Keys"));
    }
}

#[test]
fn a_paste_is_text_in_a_field() {
    for (to_the_field, pasted, shown) in [
        ("Down", " Zoe\u{301}\u{A0}2\r\nnext line", "◄ Zoé 2_"),
        ("Down", "\u{1B}語 Ann\tLee\n", "◄ Ann Lee_"),
        ("Down", "A name that is too long", "◄ A name that _"),
        ("Up Up", "world 12\u{202F}345 is good, 7 is not", "◄ 12345_"),
        ("Up Up", "\n４,２００\n", "◄ 4200_"),
    ] {
        let mut shell = Shell::start(Machine::Desktop);
        shell.tap(&format!("Enter {to_the_field}"));
        shell.live.paste(pasted);
        assert!(shell.screen().contains(shown), "{pasted:?}\n{}", shell.screen());
    }
}

#[test]
fn a_paste_is_nothing_elsewhere() {
    let mut shell = Shell::start(Machine::Desktop);
    for keys in ["Enter", "Enter Escape", "i"] {
        shell.tap(keys);
        let before = shell.screen();
        shell.live.paste("23 is my desk\r");
        assert_eq!(shell.screen(), before);
    }
}
