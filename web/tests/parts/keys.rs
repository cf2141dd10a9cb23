//! A browser's key events.

use caldoria_core::Key;
use caldoria_web::keys::read;

#[test]
fn a_command_is_found_on_any_layout() {
    for (label, place, key) in [
        ("&", "Digit1", Key::Char('1')),
        ("é", "Digit2", Key::Char('2')),
        ("a", "KeyQ", Key::Char('a')),
        ("ф", "KeyA", Key::Char('a')),
        ("ю", "Period", Key::Char('.')),
        ("ArrowLeft", "ArrowLeft", Key::Left),
        ("Enter", "NumpadEnter", Key::Enter),
        ("8", "Numpad8", Key::Up),
    ] {
        assert_eq!(read(label, place, false), Some(key), "{label}");
    }
    assert_eq!(read("Shift", "ShiftLeft", false), None);
}

#[test]
fn a_name_gets_the_letter_on_the_key() {
    for (label, place) in [('é', "Digit2"), ('ф', "KeyA"), ('8', "Numpad8")] {
        assert_eq!(read(&label.to_string(), place, true), Some(Key::Char(label)));
    }
    assert_eq!(read("Dead", "BracketLeft", true), None);
}
