//! The generated files, as their own readers see them.

use std::fs::{self, File};
use std::io::BufReader;
use std::process::Command;

use caldoria_core::content::Colour;
use tempfile::TempDir;

fn share() -> TempDir {
    let share = TempDir::new().unwrap();
    output(Command::new(env!("CARGO_BIN_EXE_caldoria-packaging")).arg(share.path()));
    share
}

/// All that a command prints. It must succeed.
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{command:?}: {said}");
    said
}

#[test]
fn the_man_page_has_every_documented_command_and_flag() {
    let page = fs::read_to_string(share().path().join("man/man6/caldoria.6")).unwrap();
    let page = page.replace("\\-", "-");
    let documented = include_str!("../../docs/desktop.md").split("## Command line\n\n").nth(1);
    let usage = documented.and_then(|text| text.split("\n\n").next()).unwrap();
    let words = usage.split(|it: char| !it.is_ascii_lowercase() && it != '-');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    assert!(words.contains(&"--attack-only") && words.contains(&"migrate"), "{usage}");
    let bold: Vec<_> = page.split("\\fB").skip(1).filter_map(|it| it.split('\\').next()).collect();
    for word in words {
        assert!(bold.iter().any(|it| it.split(' ').any(|it| it == word)), "no {word} in {page}");
    }
    assert!(!page.contains('@'), "a blank is left in {page}");
}

#[test]
fn bash_completes_commands_flags_and_values() {
    let share = share();
    let complete = |line: &str| {
        let script = r#"source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _caldoria "$1" "${@: -1}" "${@: -2:1}"; echo -n "${COMPREPLY[*]}""#;
        let file = share.path().join("bash-completion/completions/caldoria");
        output(Command::new("bash").args(["-c", script]).arg(file).args(line.split(' ')))
    };
    assert_eq!(complete("caldoria save m"), "migrate");
    assert_eq!(complete("caldoria autoplay --at"), "--attack-only");
    assert_eq!(complete("caldoria --new --class "), "warrior mage elf rogue");
}

#[test]
fn fish_completes_commands_and_values() {
    let share = share();
    let complete = |line: &str| {
        let script = "source $argv[1]; complete --do-complete $argv[2] | cut -f1 | xargs";
        let file = share.path().join("fish/vendor_completions.d/caldoria.fish");
        let mut fish = Command::new("fish");
        fish.env("HOME", share.path()).args(["--no-config", "-c", script]);
        output(fish.arg(file).arg(line))
    };
    assert_eq!(complete("caldoria save mi"), "migrate\n");
    for line in ["caldoria --class ", "caldoria --new --class ", "caldoria atlas --class "] {
        assert_eq!(complete(line), "elf mage rogue warrior\n", "{line}");
    }
}

#[test]
fn the_desktop_entry_is_valid_and_in_both_languages() {
    let share = share();
    let path = share.path().join("applications/caldoria.desktop");
    assert_eq!(output(Command::new("desktop-file-validate").arg(&path)), "");
    let entry = fs::read_to_string(path).unwrap();
    let value = |key: &str| entry.lines().find_map(|it| it.strip_prefix(key)?.strip_prefix('='));
    for key in ["GenericName", "Comment", "Keywords"] {
        assert!(value(&format!("{key}[fr]")).is_some_and(|it| Some(it) != value(key)), "{key}");
    }
    // SDL names the window's class after the program.
    assert_eq!([value("StartupWMClass"), value("Exec")], [Some("caldoria"); 2]);

    let icon = format!("icons/hicolor/64x64/apps/{}.png", value("Icon").unwrap());
    let icon = BufReader::new(File::open(share.path().join(icon)).unwrap());
    let mut pixels = [0; 64 * 64 * 3];
    png::Decoder::new(icon).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert!(pixels.as_chunks().0.contains(&Colour::Yellow.rgb()), "the icon has no hero");
}
