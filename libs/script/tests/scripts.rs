//! Scripts as people write them, right and wrong.

use std::fs::{self, File};
use std::io::BufReader;

use caldoria_keys::Keyboard::{Calculator, Desktop};
use caldoria_keys::*;
use caldoria_script::*;

fn commands(text: &str, keyboard: Keyboard) -> Vec<Command> {
    parse(text, keyboard).unwrap().into_iter().map(|line| line.command).collect()
}

/// The names of the keys that a script presses.
fn pressed(text: &str, keyboard: Keyboard) -> String {
    let name = |command| match command {
        Command::Key(key, count) => vec![key.to_string(); count as usize],
        other => panic!("{other:?} is not a key"),
    };
    commands(text, keyboard).into_iter().flat_map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_command_is_read() {
    let script = "# a walk\n\n  key f12 2\ndown Up\nup Up#done\nclick 65 27\nwait 128\nScreen\n\
                  shot my shots/#1.png # first\nstatus\nsave \" a # b\" # second";
    let up = KeyName::Desktop(Key::Up);
    let expected = [
        Command::Key(KeyName::Desktop(Key::Function(12)), 2),
        Command::Down(up),
        Command::Up(up),
        Command::Click { column: 65, row: 27 },
        Command::Wait(128),
        Command::Screen,
        Command::Shot("my shots/#1.png".into()),
        Command::Status,
        Command::Save(" a # b".into()),
    ];
    assert_eq!(commands(script, Desktop), expected);
}

#[test]
fn a_hash_can_be_typed() {
    assert_eq!(pressed("key #\nkey # 2 # twice\nkey é", Desktop), "# # # é");
    assert_eq!(pressed("text #a #5 # comment", Desktop), "# a Space # 5");
}

#[test]
fn every_calculator_key_is_found_by_its_name() {
    assert_eq!(CalcKey::all().count(), 50);
    for key in CalcKey::all() {
        let expected = [Command::Key(KeyName::Calculator(key), 1)];
        assert_eq!(commands(&format!("key {key}"), Calculator), expected);
    }
}

#[test]
fn the_calculator_types_case_and_accents_with_f1_and_f2() {
    assert_eq!(pressed("text Zoë", Calculator), "0 9 COS F2 F2 F2 F2");
    assert_eq!(
        pressed("text d'Él-aB 42", Calculator),
        "SIN F1 EXP COS F2 STO NEG XOT F1 LOG F1 DOT 4 2"
    );
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let long = format!("text {}", "a".repeat(5000));
    for (line, keyboard, cause) in [
        ("jump", Desktop, "unknown command `jump`"),
        ("\0\u{1b}", Desktop, "unknown command `\\0\\u{1b}`"),
        ("key", Desktop, "the key's name is missing"),
        ("key EXE", Desktop, "unknown key `EXE`; desktop keys are Up"),
        ("key F7", Calculator, "unknown key `F7`; calculator keys are SHIFT"),
        ("key Up 0", Desktop, "the count must be a whole number from 1 to 1000000, not `0`"),
        ("key Up 99999999999", Desktop, "the count must be"),
        ("wait -1", Desktop, "the number of ticks must be"),
        ("click 66 0", Desktop, "the column must be a whole number from 0 to 65"),
        ("click 1", Desktop, "the row is missing"),
        ("status now", Desktop, "unexpected `now` at the end of `status`"),
        ("text Señor", Calculator, "no key types 'ñ'"),
        ("text \"Zoé", Desktop, "the closing quote is missing"),
        ("shot", Desktop, "the file name is missing"),
        (&long, Desktop, "the text to type is longer than"),
    ] {
        let error = parse(&format!("status\n{line}"), keyboard).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2: {cause}")), "{error}");
    }
}

#[test]
fn a_file_from_windows_is_read_and_named_in_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("walk.txt");
    fs::write(&path, "\u{FEFF}key é\r\n\r\nwait\r\n").unwrap();
    let error = read(&path, Desktop).unwrap_err().to_string();
    assert_eq!(error, format!("{}:3: the number of ticks is missing", path.display()));
}

#[test]
fn a_screenshot_keeps_full_colours() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shot.png");
    write_png(&path, 2, 2, &[0xF800, 0x07E0, 0x0010, 0xFFFF]).unwrap();
    let file = BufReader::new(File::open(&path).unwrap());
    let mut pixels = [0; 12];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [255, 0, 0, 0, 255, 0, 0, 0, 132, 255, 255, 255]);
}
