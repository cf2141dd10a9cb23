//! Terminals that paste, stop, vanish or show less than the game would like.

use std::fs::File;
use std::io::{Read, Write};

use rustix::process::Signal;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, OptionalActions};

use crate::harness::Home;
use crate::terminal::{FLAGS, GAME, Terminal};
use crate::window::{kept_game, recorded};
use crate::xvfb::wait_for;

const DATA: &str = ".local/share/caldoria";

fn start_with(home: &Home, variables: &str, flags: &str) -> Terminal {
    Terminal::run(home, &format!("{variables} setsid --ctty {GAME} --terminal {flags}"), 80, 30)
}

fn child_of(id: u32) -> u32 {
    let stats = std::fs::read_dir("/proc").unwrap().flatten();
    let mut stats = stats.filter_map(|it| std::fs::read_to_string(it.path().join("stat")).ok());
    let is_child = |stat: &String| {
        stat.rsplit(") ").next().unwrap().split(' ').nth(1) == Some(&id.to_string())
    };
    stats.find(is_child).unwrap().split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_terminal_that_goes_with_no_signal_leaves_the_game_kept() {
    let home = Home::new();
    let master =
        pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&master).unwrap();
    let slave = || {
        File::from(
            pty::ioctl_tiocgptpeer(
                &master,
                OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC,
            )
            .unwrap(),
        )
    };
    // It is not the game's controlling terminal, so no SIGHUP comes.
    let mut command = home.caldoria(&format!("--terminal {FLAGS} --record r.txt"));
    let mut game = command.stdin(slave()).stdout(slave()).spawn().unwrap();
    let (mut master, mut shown) = (File::from(master), Vec::new());
    // The hero is drawn, and then the rest of the frame, up to the cursor's place.
    while !(shown.contains(&b'@') && shown.ends_with(b"H")) {
        let mut bytes = [0; 4096];
        let count = master.read(&mut bytes).unwrap();
        shown.extend(&bytes[..count]);
    }
    master.write_all(b"\x1b[C").unwrap();
    wait_for("the step", || {
        rustix::fs::fcntl_setfl(&master, rustix::fs::OFlags::NONBLOCK).unwrap();
        _ = master.read(&mut [0; 4096]);
        String::from_utf8_lossy(&home.read("r.txt")).contains("key Right").then_some(())
    });
    drop(master);
    assert_eq!(wait_for("the game to end", || game.try_wait().unwrap()).code(), Some(0));
    assert_eq!(kept_game(&home, DATA)["steps"], 1);
}

#[test]
fn a_paste_is_text_in_a_field_and_nothing_elsewhere() {
    for (start, end) in [("\x1b[200~", "\x1b[201~"), ("", "")] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, &format!("{FLAGS} --record r.txt"), 80, 30);
        let before = terminal.expect("", "@");
        terminal.until("marks to be asked for", vt100::Screen::bracketed_paste);
        terminal.send(&format!("{start}23 is my desk\r{end}\x0c"));
        // Ctrl+L shows when the paste has been read.
        wait_for("a repaint", || (terminal.expect("", "@") > before + 66 * 28).then_some(()));
        terminal.send("s\r");
        terminal.expect_rows("key s\nkey Enter");
        assert_eq!(
            recorded(&home, "key Enter").iter().filter(|it| it.starts_with("key")).count(),
            2
        );
        terminal.send(&format!("{start} Zoé's game\r{end}"));
        terminal.expect_rows("key s\nkey Enter\ntext Zoé's game");
    }
}

#[test]
fn the_keypad_walks_and_types_digits_only_in_a_field() {
    for (two, six) in [("\x1bOr", "\x1bOv"), ("\x1b[57401;129u", "\x1b[57405;129u")] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, FLAGS, 80, 30);
        terminal.expect("", "@");
        terminal.until("the keypad to be asked for", vt100::Screen::application_keypad);
        terminal.send(&format!("{six}{two}s\r{two}"));
        terminal.expect_rows("key Right\nkey Down\nkey s\nkey Enter\nkey 2");
    }
}

#[test]
fn ctrl_z_keeps_the_game_and_gives_way_to_the_shell_until_fg() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "PS1=ready: setsid --ctty bash --norc -i", 80, 30);
    // Under another program, as with `cargo run`.
    let game = env!("CARGO_BIN_EXE_caldoria");
    terminal.send(&format!("sh -c '\"$0\" --terminal {FLAGS}; true' '{game}'\r"));
    terminal.expect("", "@");
    terminal.send("\x1b[C\x1a");
    terminal.until("the shell", |screen| {
        !screen.alternate_screen() && screen.contents().contains("Stopped")
    });
    assert_eq!(kept_game(&home, DATA)["steps"], 1);
    let stat = format!("/proc/{}/stat", child_of(child_of(terminal.game.id())));
    wait_for("the game to stop", || {
        std::fs::read_to_string(&stat).ok().filter(|it| it.contains(") T "))
    });
    terminal.send("fg\r");
    terminal.expect("key Right", "@");
    terminal.send("\x1b[A");
    terminal.expect("key Right\nkey Up", "@");
    terminal.send("\x03");
    terminal.until("the shell", |screen| !screen.alternate_screen());
}

#[test]
fn with_no_shell_to_resume_it_ctrl_z_only_keeps_the_game() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, FLAGS, 80, 30);
    terminal.expect("", "@");
    terminal.send("\x1b[C\x1a\x1b[A");
    terminal.expect("key Right\nkey Up", "@");
    assert_eq!(kept_game(&home, DATA)["steps"], 1);
}

#[test]
fn after_a_stop_the_terminal_is_set_up_again() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, FLAGS, 80, 30);
    let before = terminal.expect("", "@");
    terminal.signal(Signal::STOP);
    let mut modes = termios::tcgetattr(&terminal.master).unwrap();
    modes.local_modes |= LocalModes::ICANON;
    termios::tcsetattr(&terminal.master, OptionalActions::Now, &modes).unwrap();
    terminal.signal(Signal::CONT);
    wait_for("every cell again", || (terminal.expect("", "@") > before + 66 * 28).then_some(()));
    terminal.send("i");
    terminal.expect_rows("key i");
}

#[test]
fn a_plain_terminal_gets_ascii_and_a_maze_that_needs_no_colour() {
    // The last answers as a terminal that draws symbols two columns wide.
    for (variables, answer, is_ascii, has_colour) in [
        ("LC_ALL=C LANG=C.UTF-8", "", true, true),
        ("TERM=vt100", "", true, false),
        ("NO_COLOR=1", "", false, false),
        ("LANG=C.UTF-8", "\x1b[2;7R", true, true),
    ] {
        let home = Home::new();
        let mut terminal = start_with(&home, variables, "--lang fr");
        terminal.until("the title", |screen| screen.contents().contains("Options"));
        terminal.send(&format!("{answer}\x1b[B\x1b[B\x1b[B\r\r\r"));
        terminal.until(variables, |screen| {
            let view: String = screen.rows(3, 60).skip(2).take(22).collect();
            let is_coloured = screen.cell(12, 30).unwrap().fgcolor() != vt100::Color::Default;
            let shows_walls = ['.', ':'].iter().all(|&mark| view.matches(mark).count() > 20);
            shows_walls && screen.contents().is_ascii() == is_ascii && is_coloured == has_colour
        });
    }
}

#[test]
fn a_dumb_terminal_is_refused_by_name() {
    let home = Home::new();
    let mut terminal = start_with(&home, "TERM=dumb", "");
    terminal.until("the cause", |screen| screen.contents().starts_with("caldoria: TERM=dumb: "));
    assert_eq!(terminal.game.wait().unwrap().code(), Some(1));
}

#[test]
fn another_alphabet_is_shown_and_typed_or_else_spelled_in_ascii() {
    for (locale, words, name) in
        [("C.UTF-8", "Новая игра", "Жанна_"), ("C", "Novai igra", "Zanna_")]
    {
        let home = Home::new();
        std::fs::create_dir(home.path("ru")).unwrap();
        home.write("ru/a.ftl", "menu-new-game = Новая игра");
        let mut terminal = start_with(&home, &format!("LC_ALL={locale}"), "--lang-dir ru");
        terminal.until(words, |screen| screen.contents().contains(words));
        terminal.send("\r\x1b[B");
        terminal.until("the form", |screen| screen.contents().contains("Aldric"));
        terminal.send("Жанна");
        terminal.until(name, |screen| screen.contents().contains(name));
    }
}
