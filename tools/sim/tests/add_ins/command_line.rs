//! The program itself, and its checks on a .g3a file.

use std::fs;
use std::path::Path;
use std::process::Command;

use caldoria_sim::AddIn;

use crate::assembler::assemble;

/// Packs an image with no icons or labels.
fn g3a(image: &[u8]) -> Vec<u8> {
    let mut file = [&[0; 0x7000], image, &[0; 4]].concat();
    let size = file.len() as u32;
    let inverted = |bytes: &[u8]| bytes.iter().map(|byte| !byte).collect::<Vec<_>>();
    for (at, bytes) in [
        (0, &inverted(b"USBPower\x2C\0\x01\0\x01\0")[..]),
        (0x0E, &inverted(&[(size + 0x41) as u8, 1])),
        (0x10, &inverted(&size.to_be_bytes())),
        (0x14, &inverted(&[(size + 0xB8) as u8])),
        (0x24, &[1, 1]),
        (0x2E, &(image.len() as u32).to_be_bytes()),
        (0x5C, &size.to_be_bytes()),
        (0x60, b"@TEST"),
    ] {
        file[at..at + bytes.len()].copy_from_slice(bytes);
    }
    let sum = file.iter().copied().map(u32::from).sum::<u32>().to_be_bytes();
    for at in [0x20, file.len() - 4] {
        file[at..at + 4].copy_from_slice(&sum);
    }
    file
}

#[test]
fn a_damaged_file_is_refused_with_the_field_at_fault() {
    let good = g3a(&[1; 0x200]);
    assert!(AddIn::from_g3a(&good).is_ok());
    let refusal = |file: &[u8]| AddIn::from_g3a(file).err().unwrap().to_string();
    for (at, cause) in [
        (3, "signature"),
        (0x0E, "first control byte"),
        (0x13, "inverted size"),
        (0x14, "second control byte"),
        (0x17, "code sum"),
        (0x31, "code size"),
        (0x60, "internal name"),
        (0x7010, "its checksum"),
        (good.len() - 1, "trailing checksum"),
    ] {
        let mut file = good.clone();
        file[at] ^= 1;
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
    assert!(refusal(&good[..0x7100]).contains("its size is 0x7204 and should be 0x7100"));
    assert!(refusal(&good[..100]).contains("cut short"));
    assert!(refusal(&g3a(&vec![0; 2 << 20])).contains("limit of 2 MiB"));
}

/// Runs the program in `folder`, and gives its exit status and standard error.
fn run(folder: &Path, script: &str, arguments: &str) -> (Option<i32>, String) {
    fs::write(folder.join("test.g3a"), g3a(&assemble("get_key; get_key; fneg fr0", ""))).unwrap();
    fs::write(folder.join("keys.txt"), script).unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_caldoria-sim"));
    program.args(["--script", "keys.txt"]).args(arguments.split(' '));
    let output = program.current_dir(folder).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_script_takes_a_picture_and_figures_are_printed() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "test.g3a --lcd 2025 --harsh --stats --flash files";
    let (status, figures) = run(folder.path(), "key EXE\nshot a.png", arguments);
    assert_eq!(status, Some(0));
    assert!(figures.contains("total, 1 keys") && figures.contains("GetKey: 2"), "{figures}");
    assert!(fs::read(folder.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn every_failure_names_its_file_and_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (script, arguments, message) in [
        ("key EXE\n\nkey EXE", "test.g3a", "keys.txt:3: FPU instruction 0xF04D"),
        ("click 1 1", "test.g3a", "keys.txt:1: `click` is for the desktop"),
        ("save a.sav", "test.g3a", "keys.txt:1: `save` is for the desktop"),
        ("shot no/a.png", "test.g3a", "keys.txt:1: no/a.png: No such file"),
        ("key Enter", "test.g3a", "keys.txt:1: unknown key `Enter`"),
        ("", "keys.txt", "keys.txt: not a .g3a add-in"),
        ("", "none.g3a", "none.g3a: No such file"),
        ("", "test.g3a --flash keys.txt", "keys.txt: Not a directory"),
        ("", "test.g3a --limit 1", "at launch: no wait for a key"),
    ] {
        let (status, error) = run(folder.path(), script, arguments);
        assert!(status == Some(1) && error.contains(message), "{status:?}, {error}");
    }
    assert_eq!(run(folder.path(), "", "test.g3a --lcd new").0, Some(2));
}
