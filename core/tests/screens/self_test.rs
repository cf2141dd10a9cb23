//! The pages of the calculator's self-test that the owner answers.

use std::collections::BTreeSet;

use caldoria_core::CalcKey::{self, *};
use caldoria_core::content::{Colour, Scheme};
use caldoria_core::geometry::Pos;
use caldoria_core::gfx::{SCREEN, Shade};
use caldoria_core::{Activity, Input, Language, Machine};
use caldoria_headless::keys::{BACK, CONFIRM, RIGHT, UP};
use caldoria_headless::{Headless, MemoryStorage};

use crate::staging::{assert_has, hero, words_in};

const YES: CalcKey = Function(1);
const NO: CalcKey = Function(2);

/// Opens the options from a menu, and selects their last row.
fn select_last_option(player: &mut Headless) {
    player.choose("Options");
    player.press(UP);
}

pub fn open_with(language: Language, storage: MemoryStorage) -> Headless {
    let mut player = Headless::launch(Machine::Calculator, Some(language), storage);
    select_last_option(&mut player);
    player.press(CONFIRM);
    assert_eq!(player.screen_name(), "self_test");
    player
}

fn open() -> Headless {
    open_with(Language::ENGLISH, MemoryStorage::default())
}

/// Presses and releases each key, and checks that no text is cut.
pub fn tap(player: &mut Headless, keys: &[CalcKey]) {
    for &key in keys {
        player.input(Input::Calc(key));
        player.input(Input::Release);
        words(player);
    }
}

pub fn words(player: &mut Headless) -> String {
    words_in(player, 1..65)
}

/// All but MENU, with EXE last.
fn every_key() -> Vec<CalcKey> {
    let inputs = CalcKey::all().map(Input::Calc);
    let keys = inputs.filter_map(|input| match input {
        Input::Calc(key) if key != Menu && key != Exe => Some(key),
        _ => None,
    });
    keys.chain([Exe]).collect()
}

/// What is written on paper of this colour.
fn written_on(player: &mut Headless, paper: Colour) -> String {
    player.screen();
    let cells = SCREEN.positions().map(|pos| player.app.grid().cell(pos));
    let text: String =
        cells.filter(|cell| cell.paper() == paper.into()).map(|it| it.glyph().to_char()).collect();
    text.trim().to_owned()
}

#[test]
fn only_the_calculator_offers_it() {
    let mut player = Headless::new(Machine::Desktop);
    select_last_option(&mut player);
    assert!(!player.screen().contains("Self-test"));
    assert_has(&words(&mut open()), &["Self-test 1/6: Screen edges", "F1 Yes F2 No"]);
}

#[test]
fn it_is_refused_during_a_game_and_says_why() {
    let mut player = hero(Machine::Calculator);
    let before = player.export();
    player.press(BACK);
    select_last_option(&mut player);
    [CONFIRM, RIGHT].into_iter().for_each(|keys| player.press(keys));
    assert_eq!(player.screen_name(), "options");
    assert_has(&words(&mut player), &["Not in a game", "It needs the memory"]);
    assert!(player.export() == before);
}

#[test]
fn every_cell_of_the_edges_has_its_twin_inside() {
    let mut player = open();
    player.screen();
    let cell = |x, y| player.app.grid().cell(Pos::new(x, y));
    let left = (0..27).map(|y| (cell(0, y), cell(1, y), Colour::Yellow));
    let right = (0..27).map(|y| (cell(65, y), cell(64, y), Colour::Cyan));
    let bottom = (2..64).map(|x| (cell(x, 27), cell(x, 26), Colour::Green));
    let mut previous = None;
    for (edge, twin, colour) in left.chain(right).chain(bottom) {
        assert_eq!((edge.glyph(), edge.paper()), (twin.glyph(), colour.into()));
        assert_ne!(previous.replace(edge), Some(edge), "a shift by one cell would not show");
    }
}

#[test]
fn the_bars_have_their_named_colours_in_steps_that_eight_colours_would_merge() {
    use embedded_graphics::prelude::RgbColor;
    let mut player = open();
    tap(&mut player, &[YES]);
    let screen = player.screen();
    let names = ["Blue", "Green", "Cyan", "Red", "Magenta", "Yellow", "White"];
    for (top_bits, name) in (1..).zip(names) {
        let y = screen.lines().position(|row| row.contains(name)).expect("a bar") as i16;
        let shades: [Shade; 4] =
            [16, 27, 38, 49].map(|x| player.app.grid().cell(Pos::new(x, y)).paper());
        let steps = shades.map(|shade| shade.rgb(Scheme::Default));
        let reduced = steps.map(|rgb| (rgb.r() >> 4) << 2 | (rgb.g() >> 5) << 1 | rgb.b() >> 4);
        assert_eq!(reduced[0], top_bits, "{name}");
        assert_eq!(reduced[2], reduced[3], "{name}");
        let brightness = steps.map(|rgb| rgb.r() + rgb.g() / 2 + rgb.b());
        assert!(brightness.is_sorted_by(|a, b| *a > b + 3), "{name}: {brightness:?}");
    }
}

#[test]
fn each_key_lights_its_own_cap_and_counts_once() {
    let mut player = open();
    tap(&mut player, &[YES, YES]);
    let mut legends = BTreeSet::new();
    for (count, key) in (1..).zip(every_key()) {
        tap(&mut player, &[key]);
        assert_has(&words(&mut player), &[&format!(" {count}/49 keys")]);
        let legend = written_on(&mut player, Colour::White);
        let name = format!("{key:?}");
        match key {
            Digit(digit) => assert_eq!(legend, digit.to_string()),
            Function(number) => assert_eq!(legend, format!("F{number}")),
            Shift | Optn | Vars | Alpha | Exit | Exe | Del | Log | Ln | Sin | Cos | Tan => {
                assert!(legend.eq_ignore_ascii_case(&name), "{legend} for {name}");
            }
            _ => {}
        }
        assert!(!legend.is_empty() && legends.insert(legend), "{name}");
    }
    tap(&mut player, &[Sin, Menu, Digit(200)]);
    assert_has(&words(&mut player), &["49/49 keys", "EXE Continue"]);
    assert_eq!(written_on(&mut player, Colour::Navy), "");
}

#[test]
fn a_calculator_that_works_passes_everything_in_both_languages() {
    for language in Language::built_in() {
        let mut player = open_with(language, MemoryStorage::default());
        tap(&mut player, &[YES, YES]);
        tap(&mut player, &every_key());
        tap(&mut player, &[Exe, Up, Down, Left, Right, Exit, Exe, Exe, YES]);
        let summary = words(&mut player);
        assert_eq!(summary.matches(" OK ").count(), 7, "{summary}");
        assert_has(&summary, &[env!("CARGO_PKG_VERSION"), "49/49", "6/6"]);
        tap(&mut player, &[Exe]);
        assert_eq!(words(&mut player), summary);
        tap(&mut player, &[Exit]);
        assert_eq!(player.screen_name(), "options");
        assert!(player.storage.files.is_empty() && player.app.game().is_none());
    }
}

#[test]
fn the_summary_tells_a_no_from_a_skip_and_names_the_keys_that_stayed_dark() {
    let mut player = open();
    tap(&mut player, &[NO, Exe]);
    let keys: Vec<_> = every_key().into_iter().filter(|key| ![Cos, Ac].contains(key)).collect();
    tap(&mut player, &keys);
    tap(&mut player, &[Exe, Exe, Exe, NO]);
    let results = [
        "Screen edges FAILED Colours Skipped",
        "Keys FAILED 47/49 keys Not lit: cos AC/ON Keys in real time Skipped",
        "MENU and power FAILED",
    ];
    assert_has(&words(&mut player), &results);
}

#[test]
fn exit_leaves_any_page_but_must_come_twice_in_a_row_where_it_is_tested() {
    for (pages, exits) in [(0, 1), (1, 1), (2, 2), (4, 2), (6, 1)] {
        let mut player = open();
        tap(&mut player, &[Exe].repeat(pages));
        if exits == 2 {
            tap(&mut player, &[Exit, Up, Exit]);
            assert_has(&words(&mut player), &["EXIT twice: leave"]);
        }
        tap(&mut player, &[Exit]);
        assert_eq!(player.screen_name(), "options");
    }
}

#[test]
fn in_real_time_a_key_counts_when_it_is_let_go() {
    let mut player = open();
    tap(&mut player, &[Exe; 4]);
    assert_eq!(player.app.activity(), Activity::Ticking);
    player.input(Input::Calc(Left));
    assert_has(&words(&mut player), &["0/6 keys", "1 press "]);
    assert_eq!(written_on(&mut player, Colour::White), "◄");
    player.input(Input::Release);
    assert_eq!(written_on(&mut player, Colour::Green), "◄");
    tap(&mut player, &[Left, Ac]);
    assert_eq!(player.screen_name(), "paused");
    tap(&mut player, &[Exit, Exe]);
    assert_has(&words(&mut player), &["real time FAILED 1/6 keys 2 presses"]);
}

#[test]
fn with_a_dead_key_scanner_time_alone_ends_its_page() {
    let mut player = open();
    tap(&mut player, &[Exe, Exe, Up, Exe, Exe]);
    player.input(Input::Elapsed(24 * 128));
    assert_has(&words(&mut player), &["Next page in 1 s"]);
    player.input(Input::Elapsed(128));
    assert_eq!(player.app.activity(), Activity::Waiting);
    tap(&mut player, &[Exe]);
    let results = ["2/49 keys Not lit: F1 F2", "… Keys in real time FAILED 0/6 keys 0 presses"];
    assert_has(&words(&mut player), &results);
}

#[test]
fn its_option_shows_the_key_that_starts_it() {
    let mut player =
        Headless::launch(Machine::Calculator, Some(Language::ENGLISH), MemoryStorage::default());
    select_last_option(&mut player);
    assert_has(&words(&mut player), &["Self-test Run", "EXE Confirm"]);
}
