//! The real window, under real key and mouse events. What it should show comes from a script.

use crate::harness::{Home, Picture, Run};
use crate::xvfb::{Desktop, wait_for};

const DATA_FOLDER: &str = ".local/share/caldoria";
/// X11 key codes, which name a position on any layout.
const KEYPAD_8: u8 = 80;
const TOP_ROW_2: u8 = 11;

/// Waits until the window shows what `script` ends on: at the largest whole scale, centred on black.
#[track_caller]
pub fn expect(desktop: &Desktop, flags: &str, script: &str) {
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
pub fn kept_game(home: &Home, folder: &str) -> serde_json::Value {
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
    desktop.xdotool(&format!("mousemove --window WINDOW {} {} click 1", 30 * 18, 16 * 24));
    // The world number offered is random, so we set it first. The screen is then predictable.
    desktop.xdotool(&format!("key Up Up Num_Lock {KEYPAD_8} Num_Lock {KEYPAD_8} Down Down Down"));
    expect(&desktop, "", "key Enter\nkey Up 2\ntext 88\nkey Down 3");
    desktop.xdotool(&format!("key Z o {TOP_ROW_2} dead_diaeresis e Return Return Escape"));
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

#[test]
fn shifted_symbols_the_wheel_and_both_buttons_reach_the_game_on_either_layout() {
    for layout in ["us", "fr"] {
        let (home, flags) = (Home::new(), "--new --seed 7 --saves .");
        home.write("keys.toml", "layout = 'vi'\n[map]\nfish = 'F11'");
        let desktop =
            Desktop::start(&mut home.caldoria(&format!("{flags} --record r.txt")), layout);
        recorded(&home, "new ");
        expect(&desktop, "", &String::from_utf8(home.read("r.txt")).unwrap());
        desktop.xdotool(&format!("key F11 period l {TOP_ROW_2} question"));
        desktop.xdotool("mousemove --window WINDOW 20 30 click 5 key Escape");
        // On the map, the wheel does nothing.
        desktop.xdotool("click 4 click 3");
        let lines = recorded(&home, "inspect");
        let inputs = [
            "key F11",
            "key .",
            "key l",
            "key 2",
            "key ?",
            "pad Down",
            "key Escape",
            "inspect 1 1",
        ];
        assert_eq!(lines[lines.len() - inputs.len()..], inputs, "{layout}");
        expect(&desktop, "", &String::from_utf8(home.read("r.txt")).unwrap());
    }
}

#[test]
fn a_held_key_does_not_carry_on_into_a_dialog_or_after_its_release() {
    for layout in ["us", "fr"] {
        let (home, flags) = (Home::new(), "--new --seed 7");
        let desktop =
            Desktop::start(&mut home.caldoria(&format!("{flags} --record r.txt")), layout);
        expect(&desktop, flags, "");
        desktop.repeat_keys();
        desktop.xdotool("keydown Escape");
        wait_for("repeats", || {
            (recorded(&home, "repeat").iter().filter(|it| *it == "repeat").count() > 3)
                .then_some(())
        });
        desktop.xdotool("keyup Escape click 3");
        let lines = recorded(&home, "inspect");
        assert_eq!(lines.iter().filter(|line| *line == "key Escape").count(), 1);
        expect(&desktop, flags, "key Escape");
        assert_eq!(recorded(&home, "inspect"), lines);
    }
}

#[test]
fn the_size_and_full_screen_are_remembered() {
    let (home, flags) = (Home::new(), "--record r.txt");
    let remembered = |line: &str| {
        let read = || std::fs::read_to_string(home.path(".config/caldoria/window.toml")).ok();
        wait_for(line, || read().filter(|text| text.contains(line)));
    };
    let desktop = Desktop::start(&mut home.caldoria(flags), "us");
    desktop.xdotool("windowsize --sync WINDOW 900 500");
    remembered("width = 900");
    drop(desktop);

    let desktop = Desktop::start(&mut home.caldoria(flags), "us");
    wait_for("the old size", || desktop.picture().filter(|it| (it.width, it.height) == (900, 500)));
    desktop.xdotool("key F11");
    remembered("full-screen = true");
    desktop.xdotool("key alt+Return");
    remembered("full-screen = false");
    // With no window manager, the window itself cannot fill the screen.
    desktop.xdotool("key o");
    assert_eq!(recorded(&home, "key o").iter().filter(|line| line.starts_with("key")).count(), 1);
}

/// The lines of the recording but for its waits, once one of them starts with `start`.
#[track_caller]
pub fn recorded(home: &Home, start: &str) -> Vec<String> {
    wait_for(start, || {
        let text = std::fs::read_to_string(home.path("r.txt")).ok()?;
        let lines = text.lines().filter(|line| !line.starts_with("wait")).map(str::to_owned);
        Some(lines.collect::<Vec<_>>()).filter(|lines| lines.iter().any(|it| it.starts_with(start)))
    })
}

#[test]
fn the_clipboard_goes_into_a_name() {
    let (home, flags) = (Home::new(), "--new --seed 7");
    let desktop = Desktop::start(&mut home.caldoria(flags), "us");
    expect(&desktop, flags, "");
    desktop.xdotool("key ctrl+v s Return");
    expect(&desktop, flags, "key s\nkey Enter");
    desktop.paste("ctrl+v", "Zoé\n");
    expect(&desktop, flags, "key s\nkey Enter\ntext Zoé");
    desktop.paste("shift+Insert", "2");
    expect(&desktop, flags, "key s\nkey Enter\ntext Zoé2");
}

#[test]
fn a_window_file_that_cannot_be_used_gets_a_notice_and_is_left() {
    let home = Home::new();
    home.write("window.toml", "width = wide");
    let desktop = Desktop::start(&mut home.caldoria("--saves . --record r.txt"), "us");
    // The notice takes the Enter, which would else open a new game.
    desktop.xdotool("windowsize --sync WINDOW 900 500 key Return Down");
    assert!(!recorded(&home, "key Down").contains(&"key Enter".to_owned()));
    expect(&desktop, "", "key Down");
    desktop.close_window();
    assert_eq!(desktop.exit_status(), Some(0));
    assert_eq!(home.read("window.toml"), b"width = wide");
}
