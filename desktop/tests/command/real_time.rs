//! Real-time screens: in scripts, in the window and in the terminal.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use crate::harness::{Home, Run};
use crate::recordings::replay;
use crate::terminal::Terminal;
use crate::window::{expect, recorded};
use crate::xvfb::{Desktop, wait_for};

/// From the title screen into a running game of dodge.
const DODGE: &str = "key Down 3\nkey Enter 2\nkey 1\nkey Enter";
const DODGE_IN_A_TERMINAL: &str = "\x1b[B\x1b[B\x1b[B\r\r1\r";

fn dodge(lines: &str) -> String {
    Home::new().script("", &format!("{DODGE}\n{lines}\nscreen")).succeeds()
}

#[test]
fn a_wait_moves_the_game_at_once_in_whatever_pieces_it_comes() {
    assert_eq!(dodge("wait 15"), dodge(""));
    assert_ne!(dodge("wait 16"), dodge(""));
    assert_eq!(dodge("wait 7\nwait 30\nwait 3"), dodge("wait 40"));
}

#[test]
fn key_is_a_tap_and_down_holds_until_its_own_up() {
    let (tapped, held) = (dodge("key Left\nwait 40"), dodge("down Left\nwait 40"));
    assert_ne!(tapped, held);
    assert_eq!(dodge("down Left\nup Left\nwait 40"), tapped);
    assert_eq!(dodge("pad Left\nheld\nlet-go\nwait 40"), tapped);
    assert_eq!(dodge("pad Left\nheld\nwait 40"), held);
    assert_eq!(dodge("down Up\ndown Left\nup Up\nwait 40"), held);
    Home::new().script("", "wait 1\nheld").fails(1, "script.txt:2: `held` must follow");
}

#[test]
fn a_game_runs_in_the_window_pauses_on_lost_focus_and_is_recorded_exactly() {
    let home = Home::new();
    // With this driver there is no sound, which must not stop the game.
    let mut game = home.caldoria("--record r.txt");
    let desktop = Desktop::start(game.env("SDL_AUDIODRIVER", "none"), "us");
    expect(&desktop, "", "");
    desktop.xdotool("key Down Down Down Return Return 1 Return keydown Left");
    recorded(&home, "key Left");
    let first = desktop.picture();
    wait_for("the game to move", || (desktop.picture() != first).then_some(()));
    desktop.xdotool("keyup Left");
    desktop.take_focus_away();
    let lines = recorded(&home, "pause");
    assert_eq!(lines[lines.len() - 4..], ["key Left", "held", "let-go", "pause"]);
    expect(&desktop, "", &String::from_utf8(home.read("r.txt")).unwrap());
    assert!(replay(&home.read("r.txt"), "", "status").0.contains(r#""screen":"paused""#));
}

#[test]
fn a_terminal_releases_at_once_until_it_shows_that_it_reports_releases() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--record r.txt", 66, 28);
    terminal.until("the title", |screen| screen.contents().contains('►'));
    // Left; its release; Right, which stays down; and the loss of focus.
    terminal.send(&format!("{DODGE_IN_A_TERMINAL}\x1b[D\x1b[1;1:3D\x1b[C\x1b[O"));
    let lines = recorded(&home, "pause");
    let ending = ["key Left", "held", "let-go", "key Right", "held", "pause"];
    assert_eq!(lines[lines.len() - ending.len()..], ending);
}

#[test]
fn a_stalled_game_pauses() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--record r.txt", 66, 28);
    terminal.until("the title", |screen| screen.contents().contains('►'));
    terminal.send(DODGE_IN_A_TERMINAL);
    recorded(&home, "held");
    terminal.signal(Signal::STOP);
    sleep(Duration::from_millis(1100));
    terminal.signal(Signal::CONT);
    recorded(&home, "pause");
    let (replayed, _) = replay(&home.read("r.txt"), "", "screen");
    terminal.until("the same screen", |screen| {
        screen.rows(0, 66).zip(replayed.lines()).all(|(a, b)| a.trim_end() == b.trim_end())
    });
}
