//! Events as SDL sends them on several layouts.

use Key::{Char, Down, Enter, Function, Up};

use super::*;

fn event(position: Scancode, key: Option<Keycode>, keymod: Mod, repeat: bool) -> Event {
    let scancode = Some(position);
    Event::KeyDown { timestamp: 0, window_id: 0, keycode: key, scancode, keymod, repeat }
}

fn press(position: Scancode, key: Keycode) -> Event {
    event(position, Some(key), Mod::NOMOD, false)
}

fn labelled(position: Scancode, label: char, keymod: Mod) -> Event {
    event(position, Keycode::from_i32(label as i32), keymod, false)
}

fn text(text: &str) -> Event {
    Event::TextInput { timestamp: 0, window_id: 0, text: text.into() }
}

fn strokes(events: &[Event], typing: bool) -> Vec<Stroke> {
    let mut keyboard = Keyboard { gets_text: typing, ..Keyboard::default() };
    without_stale_repeats(events).flat_map(|event| keyboard.read(event, typing)).collect()
}

fn keys(events: &[Event], typing: bool) -> Vec<Key> {
    let key = |stroke| match stroke {
        Stroke::Press(key) => key,
        other => panic!("{other:?}"),
    };
    strokes(events, typing).into_iter().map(key).collect()
}

#[test]
fn shift_gives_the_symbol_that_is_printed_on_the_key() {
    use Scancode::{Comma, M, Minus, Period, Slash};
    for (position, label, symbol) in
        [(Slash, '/', '?'), (M, ',', '?'), (Minus, 'ß', '?'), (Comma, ';', '.'), (Period, 'ю', '>')]
    {
        assert_eq!(keys(&[labelled(position, label, Mod::LSHIFTMOD)], false), [Char(symbol)]);
    }
    assert_eq!(keys(&[labelled(Period, 'ю', Mod::NOMOD)], false), [Char('.')]);
    assert_eq!(keys(&[press(Scancode::Kp5, Keycode::KP_5)], false), [Char('.')]);
}

#[test]
fn the_text_of_a_held_key_is_a_repeat_too() {
    let again = event(Scancode::S, Some(Keycode::S), Mod::NOMOD, true);
    let events =
        [press(Scancode::S, Keycode::S), text("s"), again.clone(), text("s"), again, text("s")];
    assert_eq!(strokes(&events, true), [Stroke::Press(Char('s')), Stroke::Repeat]);
}

#[test]
fn a_key_that_the_game_never_heard_does_not_repeat_another() {
    let events = [press(Scancode::Up, Keycode::UP), event(Scancode::Home, None, Mod::NOMOD, true)];
    assert_eq!(keys(&events, false), [Up]);
}

#[test]
fn the_azerty_top_row_gives_digits_in_commands_and_accents_in_names() {
    let events = [labelled(Scancode::Num2, 'é', Mod::NOMOD), text("é")];
    assert_eq!(keys(&events, false), [Char('2')]);
    assert_eq!(keys(&events, true), [Char('é')]);
    assert_eq!(keys(&[labelled(Scancode::Num0, 'à', Mod::LSHIFTMOD)], false), [Char('0')]);
}

#[test]
fn letters_follow_a_latin_layout_and_keep_their_place_on_others() {
    assert_eq!(keys(&[labelled(Scancode::Q, 'a', Mod::NOMOD)], false), [Char('a')]);
    assert_eq!(keys(&[labelled(Scancode::Q, 'й', Mod::NOMOD)], false), [Char('q')]);
    assert_eq!(keys(&[labelled(Scancode::I, 'ш', Mod::RSHIFTMOD)], false), [Char('I')]);
    assert_eq!(keys(&[event(Scancode::S, None, Mod::CAPSMOD, false)], false), [Char('s')]);
}

#[test]
fn a_keypad_press_counts_once_with_or_without_num_lock() {
    let with_num_lock = [press(Scancode::Kp8, Keycode::KP_8), text("8")];
    for events in [&with_num_lock[..], &with_num_lock[..1]] {
        assert_eq!(keys(events, false), [Up]);
        assert_eq!(keys(events, true), [Char('8')]);
    }
    let then_top_row =
        [press(Scancode::Kp8, Keycode::KP_8), press(Scancode::Num8, Keycode::NUM_8), text("8")];
    assert_eq!(keys(&then_top_row, true), [Char('8'); 2]);
}

#[test]
fn repeats_do_not_pile_up_or_outlive_the_key() {
    let (scancode, keycode, keymod) = (Some(Scancode::Down), Some(Keycode::DOWN), Mod::NOMOD);
    let mut events = vec![press(Scancode::Down, Keycode::DOWN)];
    events.extend(vec![event(Scancode::Down, keycode, keymod, true); 20]);
    assert_eq!(strokes(&events, false), [Stroke::Press(Down), Stroke::Repeat]);
    events.push(Event::KeyUp {
        timestamp: 0,
        window_id: 0,
        keycode,
        scancode,
        keymod,
        repeat: false,
    });
    assert_eq!(strokes(&events, false), [Stroke::Press(Down), Stroke::Release(Down)]);
}

#[test]
fn quick_separate_presses_all_count() {
    assert_eq!(keys(&vec![press(Scancode::Up, Keycode::UP); 3], false), [Up; 3]);
}

#[test]
fn named_keys_work_while_typing_but_not_in_a_desktop_shortcut() {
    let events = [press(Scancode::F12, Keycode::F12), press(Scancode::KpEnter, Keycode::KP_ENTER)];
    assert_eq!(keys(&events, true), [Function(12), Enter]);
    assert_eq!(keys(&[event(Scancode::Tab, Some(Keycode::TAB), Mod::LALTMOD, false)], false), []);
}

#[test]
fn a_letter_typed_before_text_input_is_on_still_counts() {
    assert_eq!(
        Keyboard::default().read(&press(Scancode::Z, Keycode::Z), true),
        [Stroke::Press(Char('z'))]
    );
}

#[test]
fn text_from_an_input_method_is_composed() {
    assert_eq!(keys(&[text("Zoe\u{301}")], true), "Zoé".chars().map(Char).collect::<Vec<_>>());
}

#[test]
fn a_key_is_released_even_if_a_modifier_went_down_after_it() {
    let up = |position| Event::KeyUp {
        timestamp: 0,
        window_id: 0,
        keycode: None,
        scancode: Some(position),
        keymod: Mod::NOMOD,
        repeat: false,
    };
    let (arrow, shift) = (Scancode::Up, Scancode::LShift);
    let events = [press(arrow, Keycode::UP), press(shift, Keycode::LSHIFT), up(shift), up(arrow)];
    assert_eq!(strokes(&events, false), [Stroke::Press(Up), Stroke::Release(Up)]);
}

#[test]
fn ctrl_v_pastes_where_the_layout_has_its_v() {
    let pastes = |position, label| is_paste(&labelled(position, label, Mod::LCTRLMOD));
    assert!(pastes(Scancode::V, 'м') && pastes(Scancode::Period, 'v'));
    assert!(!pastes(Scancode::V, 'k') && !is_paste(&press(Scancode::V, Keycode::V)));
}
