//! The real window, under real key and mouse events. What it should show comes from a script.

use crate::harness::{Home, Picture, Run};
use crate::xvfb::{Desktop, wait_for};

const DATA_FOLDER: &str = ".local/share/caldoria";
/// X11 key codes, which name a position on any layout.
const KEYPAD_8: u8 = 80;
const TOP_ROW_2: u8 = 11;

/// Waits until the window shows what `script` ends on: at the largest whole scale, centred on black.
#[track_caller]
fn expect(desktop: &Desktop, flags: &str, script: &str) {
    let home = Home::new();
    home.script(flags, &format!("{script}\nshot end.png")).succeeds();
    let panel = Picture::read(&home.path("end.png"));
    wait_for(script, || desktop.picture().filter(|window| shows(window, &panel)));
}

fn shows(window: &Picture, panel: &Picture) -> bool {
    let scale = (window.width / panel.width).min(window.height / panel.height);
    let source = |at: usize, outer: usize, inner: usize| {
        Some(at.checked_sub((outer - inner * scale) / 2)? / scale).filter(|&at| at < inner)
    };
    window.pixels.iter().enumerate().all(|(index, pixel)| {
        let x = source(index % window.width, window.width, panel.width);
        let y = source(index / window.width, window.height, panel.height);
        let wanted = x.zip(y).map_or([0; 3], |(x, y)| panel.pixels[y * panel.width + x]);
        // The two round differently from 16 bits of colour to 24.
        pixel.iter().zip(wanted).all(|(level, wanted)| level.abs_diff(wanted) <= 1)
    })
}

/// The status of the one game that was kept in `folder`.
fn kept_game(home: &Home, folder: &str) -> serde_json::Value {
    let names = home.list(folder);
    let name = names.iter().rfind(|name| name.ends_with(".SAV")).expect("an autosave");
    home.script(&format!("--load {folder}/{name}"), "status").json()
}

#[test]
fn a_walk_is_shown_at_any_size_and_kept_when_the_window_closes() {
    let (home, flags) = (Home::new(), "--new --seed 7");
    let desktop = Desktop::start(&mut home.caldoria(flags), "us");
    expect(&desktop, flags, "");
    desktop.xdotool(&format!("key Right Num_Lock {KEYPAD_8} Num_Lock {KEYPAD_8}"));
    let walk = "key Right\nkey Up 2";
    expect(&desktop, flags, walk);

    for size in ["1250 790", "900 500"] {
        desktop.xdotool(&format!("windowmove WINDOW 0 0 windowsize --sync WINDOW {size}"));
        expect(&desktop, flags, walk);
    }
    desktop.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW");
    expect(&desktop, flags, walk);

    desktop.close_window();
    assert_eq!(desktop.exit_status(), Some(0));
    assert_eq!(kept_game(&home, DATA_FOLDER)["steps"], 3);
}

#[test]
fn a_signal_keeps_the_game() {
    for signal in ["TERM", "INT"] {
        let (home, flags) = (Home::new(), "--new --seed 7 --calculator --lang en");
        let desktop =
            Desktop::start(home.caldoria(flags).env("XDG_DATA_HOME", home.path("data")), "us");
        expect(&desktop, flags, "");
        desktop.xdotool("key Left Tab");
        expect(&desktop, flags, "key LEFT\nkey OPTN");
        desktop.signal_game(signal);
        assert_eq!(desktop.exit_status(), Some(0));
        assert_eq!(kept_game(&home, "data/caldoria")["steps"], 1);
    }
}

#[test]
fn losing_the_display_keeps_the_game() {
    let (home, flags) = (Home::new(), "--new --seed 7");
    let desktop = Desktop::start(&mut home.caldoria(flags), "us");
    expect(&desktop, flags, "");
    desktop.stop_server();
    assert_eq!(desktop.exit_status(), Some(1));
    assert_eq!(kept_game(&home, DATA_FOLDER)["seed"], 7);
}

#[test]
fn a_game_is_made_from_the_title_with_the_mouse_and_a_french_keyboard() {
    let home = Home::new();
    let desktop = Desktop::start(&mut home.caldoria(""), "fr");
    expect(&desktop, "", "");
    // The cell of "New game", at three times its size.
    desktop.xdotool(&format!("mousemove --window WINDOW {} {} click 1", 30 * 18, 17 * 24));
    // The world number offered is random, so we set it first. The screen is then predictable.
    desktop.xdotool(&format!("key Up Num_Lock {KEYPAD_8} Num_Lock {KEYPAD_8} Down Down"));
    expect(&desktop, "", "key Enter\nkey Up\ntext 88\nkey Down 2");
    desktop.xdotool(&format!("key Z o {TOP_ROW_2} dead_diaeresis e Return"));
    let flags = "--new --seed 88 --name Zoéë";
    expect(&desktop, flags, "");
    desktop.xdotool(&format!("key Right {TOP_ROW_2}"));
    expect(&desktop, flags, "key Right\nkey 2");
}

#[test]
fn letter_commands_work_on_a_russian_layout() {
    let (home, flags) = (Home::new(), "--new --seed 7");
    let desktop = Desktop::start(&mut home.caldoria(flags), "ru");
    expect(&desktop, flags, "");
    desktop.xdotool("key Cyrillic_yeru");
    expect(&desktop, flags, "key s");
}
