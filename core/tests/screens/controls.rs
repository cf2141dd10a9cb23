//! Chosen keys, held keys and the gamepad.

use caldoria_core::rules::Setup;
use caldoria_core::screens::{Control, Keymap, Scope};
use caldoria_core::{Button, Input, Key, Language, Machine};
use caldoria_headless::{Headless, MemoryStorage};

fn new_game(language: Language) -> Headless {
    let mut player = Headless::launch(Machine::Desktop, Some(language), MemoryStorage::default());
    player.begin(Setup::new(7));
    player
}

fn press(player: &mut Headless, keys: &[Key]) {
    keys.iter().for_each(|&key| player.input(Input::Key(key)));
}

/// Moves down a list to the row that holds `label`, and picks it.
fn pick(player: &mut Headless, label: &str) {
    for _ in 0..60 {
        let screen = player.screen();
        let row = screen.lines().nth(player.app.focus().1.into()).unwrap();
        if row.contains(label) {
            return player.input(Input::Pad(Button::Confirm));
        }
        player.input(Input::Pad(Button::Down));
    }
    panic!("no row {label} in\n{}", player.screen());
}

/// Goes to the screen of keys, picks a row, presses a key, and gives what was then shown.
fn rebind(player: &mut Headless, label: &str, key: Key) -> String {
    press(player, &[Key::Escape]);
    for row in ["Options", "Keys", label] {
        pick(player, row);
    }
    press(player, &[key]);
    let shown = player.screen();
    while !["map", "combat"].contains(&player.screen_name()) {
        press(player, &[Key::Escape]);
    }
    shown
}

/// Paces to and fro, holding each key for a step, until a fight begins.
fn find_a_fight(player: &mut Headless) {
    for key in [Key::Left, Key::Right].into_iter().cycle().take(200) {
        for input in [Input::Key(key), Input::Repeat] {
            player.input(input);
            if player.screen_name() == "combat" {
                return;
            }
        }
    }
    panic!("no fight");
}

fn steps(player: &Headless) -> String {
    player.status().split(',').find(|field| field.contains("steps")).unwrap().to_owned()
}

#[test]
fn a_chosen_key_works_and_is_shown_and_the_old_one_is_free() {
    let mut player = new_game(Language::ENGLISH);
    rebind(&mut player, "Pack", Key::Char('Z'));
    assert!(player.screen().contains("Z Pack"));
    for (key, screen) in [('i', "map"), ('z', "inventory"), ('z', "map"), ('h', "help")] {
        press(&mut player, &[Key::Char(key)]);
        assert_eq!(player.screen_name(), screen);
    }
    assert!(player.screen().contains("Z      Pack"), "{}", player.screen());
}

#[test]
fn a_key_that_is_taken_is_exchanged_within_its_screen_only() {
    let mut player = new_game(Language::ENGLISH);
    assert!(rebind(&mut player, "Pack", Key::Char('m')).contains("Map"));
    let screen = player.screen();
    assert!(screen.contains("M Pack") && screen.contains("I Map"), "{screen}");
    find_a_fight(&mut player);
    assert!(player.screen().contains("M  Magic"));
    rebind(&mut player, "Fight      Run", Key::Char(' '));
    assert!(player.screen().contains("Space  Run"), "{}", player.screen());
    assert!(rebind(&mut player, "Magic", Key::Enter).contains("cannot be used"));
}

#[test]
fn no_usual_key_overrides_a_chosen_one() {
    for key in [Key::Up, Key::Enter, Key::Char(' '), Key::Char('1'), Key::Backspace] {
        let mut player = new_game(Language::ENGLISH);
        rebind(&mut player, "Quests", key);
        press(&mut player, &[key]);
        assert_eq!(player.screen_name(), "quests", "{key:?}");
    }
}

#[test]
fn the_vi_keys_walk_and_move_cursors_until_they_are_reset() {
    let (mut vi, mut usual) = (new_game(Language::ENGLISH), new_game(Language::ENGLISH));
    rebind(&mut vi, "vi keys", Key::Enter);
    press(&mut vi, &"hkl".chars().map(Key::Char).collect::<Vec<_>>());
    press(&mut usual, &[Key::Left, Key::Up, Key::Right]);
    assert_eq!(vi.status(), usual.status());
    press(&mut vi, &[Key::Char('?')]);
    assert_eq!(vi.screen_name(), "help");
    press(&mut vi, &[Key::Escape, Key::Escape, Key::Char('j'), Key::Enter]);
    assert_eq!(vi.screen_name(), "save");
    press(&mut vi, &[Key::Escape]);
    rebind(&mut vi, "standard keys", Key::Enter);
    assert_eq!(*vi.app.keymap(), Keymap::STANDARD);
}

#[test]
fn no_layout_gives_one_key_to_two_actions_of_a_screen() {
    for keymap in [Keymap::STANDARD, Keymap::vi()] {
        for control in Control::all() {
            let holder = keymap.holder(control.scope, keymap.key(control)).unwrap();
            assert_eq!(holder.binding.action, control.binding.action);
        }
    }
    assert!(!Scope::Map.allows(Key::Escape));
}

#[test]
fn the_help_lists_every_key_uncut_in_every_language() {
    for language in Language::built_in() {
        let mut player = new_game(language);
        press(&mut player, &[Key::Char('h')]);
        let screen = player.screen();
        assert!(!player.app.grid().clipped, "{screen}");
        let foot = screen.lines().nth(25).unwrap();
        assert!(!foot.contains(char::is_alphabetic), "{screen}");
    }
}

#[test]
fn a_held_key_walks_but_stops_at_a_fight_or_a_dialog() {
    let mut player = new_game(Language::ENGLISH);
    press(&mut player, &[Key::Left]);
    player.input(Input::Repeat);
    assert_eq!(steps(&player), "\"steps\":2");

    // The keys that walk would also strike.
    rebind(&mut player, "East", Key::Char('a'));
    rebind(&mut player, "West", Key::Char('m'));
    for letter in "am".repeat(50).chars() {
        if player.screen_name() == "map" {
            player.input(Input::Key(Key::Char(letter)));
            (0..5).for_each(|_| player.input(Input::Repeat));
        }
    }
    assert_eq!(player.screen_name(), "combat");
    let fight = player.game().0.fight.unwrap();
    let difficulty = player.game().0.difficulty;
    assert_eq!(fight.foe().hp(difficulty), fight.foe().max_hp(difficulty));

    press(&mut player, &[Key::Escape]);
    player.input(Input::Repeat);
    assert_eq!(player.screen_name(), "menu");
}

#[test]
fn a_held_key_does_not_move_the_cursor_of_the_screen_that_it_opened() {
    let mut player = new_game(Language::ENGLISH);
    rebind(&mut player, "Pack", Key::Down);
    press(&mut player, &[Key::Down]);
    let opened = player.screen();
    player.input(Input::Repeat);
    assert_eq!((player.screen_name(), player.screen()), ("inventory", opened));
}

#[test]
fn a_gamepad_reaches_the_actions_of_any_screen() {
    let mut player = new_game(Language::ENGLISH);
    player.input(Input::Pad(Button::Actions));
    pick(&mut player, "Pack");
    let full = player.game().0.hero.inventory.slot(0);
    player.input(Input::Pad(Button::Actions));
    pick(&mut player, "Drop");
    assert_ne!(player.game().0.hero.inventory.slot(0), full);
    player.input(Input::Pad(Button::Back));

    find_a_fight(&mut player);
    let mp = player.game().0.hero.mp;
    player.input(Input::Pad(Button::Actions));
    pick(&mut player, "Magic");
    player.input(Input::Pad(Button::Confirm));
    assert!(player.game().0.hero.mp < mp);
}

#[test]
fn the_focus_is_on_the_hero() {
    let mut player = new_game(Language::ENGLISH);
    let (screen, (column, row)) = (player.screen(), player.app.focus());
    assert_eq!(screen.lines().nth(row.into()).unwrap().chars().nth(column.into()), Some('@'));
}

#[test]
fn the_calculators_help_gives_each_key_a_row_of_its_own() {
    let mut player = crate::staging::hero(Machine::Calculator);
    player.press(caldoria_headless::keys::HELP);
    let screen = player.screen();
    for row in
        ["│ ^      Explore", "│ ln     Journal", "│ tan    Fish", "F6     Guard", "MENU leaves"]
    {
        assert!(screen.contains(row), "no {row} in\n{screen}");
    }
}
