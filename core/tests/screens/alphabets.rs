//! Languages in other alphabets: their text, their glyphs, their names and their map letters.

use std::collections::BTreeMap;
use std::convert::Infallible;

use caldoria_core::content::{Difficulty, Enemy, Person, key};
use caldoria_core::rules::{Actor, Being, Foe, Setup};
use caldoria_core::{CalcKey, Display, Glyph, Input, Key, Language, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES, MemoryStorage};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};

use crate::staging::assert_has;
use crate::translator;

fn launch(machine: Machine, code: &str, pack: &[u8]) -> Headless {
    let mut storage = MemoryStorage::default();
    storage.files.insert("X.LNG".to_owned(), pack.to_vec());
    Headless::launch(machine, Language::named(code), storage)
}

fn speaking(machine: Machine, code: &str, text: &str) -> Headless {
    launch(machine, code, &translator::pack(code, &[("a.ftl", text)]).0)
}

fn set_out(player: &mut Headless, name: &str) {
    let name = name.try_into().unwrap();
    player.begin(Setup { name, difficulty: Difficulty::Peaceful, ..Setup::new(7) });
    while player.screen_name() != "map" {
        player.press(BACK);
    }
}

/// Keeps the pixels of each cell, as a real display does.
#[derive(Default)]
struct Panel(BTreeMap<(usize, usize), [u8; 8]>);

impl Panel {
    /// The pixels of these words, wherever the screen has them.
    fn pixels_of(&mut self, words: &str, player: &mut Headless) -> Vec<[u8; 8]> {
        let Ok(()) = player.with_host(|app, host| app.draw(host, self));
        let screen = player.screen();
        let mut rows = screen.lines().enumerate();
        let found = rows.find_map(|(y, row)| Some((row[..row.find(words)?].chars().count(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no \"{words}\" in\n{screen}"));
        (x..x + words.chars().count()).map(|x| self.0[&(x, y)]).collect()
    }
}

impl Display for Panel {
    fn draw_cell(
        &mut self,
        x: u8,
        y: u8,
        rows: &[u8; 8],
        _: Rgb565,
        _: Rgb565,
    ) -> Result<(), Infallible> {
        self.0.insert((x.into(), y.into()), *rows);
        Ok(())
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, _: I) -> Result<(), Infallible> {
        Ok(())
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        Size::new(396, 224)
    }
}

#[test]
fn each_alphabet_shows_as_written_and_no_two_of_its_letters_look_alike() {
    let alphabets = [
        ("pl", "ąćęłńóśźż"),
        ("cs", "áčďéěíňóřšťúůýž"),
        ("sk", "áäčďéíĺľňóôŕšťúýž"),
        ("hu", "áéíóöőúüű"),
        ("ro", "ăâîșț"),
        ("lv", "āčēģīķļņšūž"),
        ("lt", "ąčęėįšųūž"),
        ("hr", "čćđšž"),
        ("mt", "ċġħż"),
        ("cy", "âêîôûŵŷ"),
        ("tr", "çğöşüıİ"),
        ("ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
        ("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        ("sr", "абвгдђежзијклљмнњопрстћуфхцчџш"),
        ("el", "αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ"),
    ];
    for (code, small) in alphabets {
        let capitals =
            small.chars().filter(|it| !"ΐΰςıİ".contains(*it)).flat_map(char::to_uppercase);
        let capitals: String = capitals.collect();
        let text = format!("title-tagline = {small}\nfield-gender-about = {capitals}");
        let (mut player, mut panel) =
            (speaking(Machine::Calculator, code, &text), Panel::default());
        let mut drawings = panel.pixels_of(small, &mut player);
        player.press(CONFIRM);
        drawings.extend(panel.pixels_of(&capitals, &mut player));
        if small.chars().count() < 26 {
            drawings.extend(('A'..='z').map(|it| *Glyph::of(it).rows()));
        }
        let count = drawings.len();
        drawings.sort_unstable();
        drawings.dedup();
        assert_eq!(drawings.len(), count, "{code}");
    }
}

#[test]
fn a_folder_adds_and_redraws_glyphs_for_its_language_alone() {
    let glyphs = format!("ა e ж\n{}alias ა ბ", "#.... .#... ..#..\n".repeat(8));
    let files = [("a.ftl", "language-name = აბeж"), ("glyphs.txt", &glyphs)];
    let (mut player, mut panel) =
        (launch(Machine::Desktop, "ka", &translator::pack("ka", &files).0), Panel::default());
    player.choose("Options");
    player.app.invalidate();
    assert_eq!(panel.pixels_of("აბeж", &mut player), [[32; 8], [32; 8], [16; 8], [8; 8]]);
    assert_eq!(panel.pixels_of("Language", &mut player)[7], [16; 8]);
    player.press(RIGHT);
    assert_eq!(&panel.pixels_of("Language", &mut player)[7], Glyph::of('e').rows());
}

#[test]
fn more_letters_than_slots_are_shown_a_screen_at_a_time() {
    let latin: Vec<char> = ('Ā'..='ž').filter(|it| !"ĸŉ".contains(*it)).collect();
    let rows: Vec<String> = latin.chunks(42).map(String::from_iter).collect();
    let (russian, greek) = (String::from_iter('а'..='я'), String::from_iter('α'..='ω'));
    let text = format!(
        "title-tagline = {russian}{greek}\nfield-gender-about = {}\nfield-name-about = {} {}",
        rows[0], rows[1], rows[2]
    );
    let (mut player, mut panel) = (speaking(Machine::Desktop, "eo", &text), Panel::default());
    let first = panel.pixels_of(&(russian.clone() + &greek), &mut player);
    for (keys, words) in [(CONFIRM, &rows[0]), (DOWN, &rows[1]), (RIGHT, &rows[2])] {
        player.press(keys);
        assert!(!panel.pixels_of(words, &mut player).contains(Glyph::of('?').rows()));
    }
    player.press(BACK);
    assert_eq!(panel.pixels_of(&(russian + &greek), &mut player), first);
}

fn typed_on_the_calculator(code: &str, text: &str, keys: &str) -> String {
    let mut player = speaking(Machine::Calculator, code, text);
    player.press(CONFIRM);
    player.press(DOWN);
    for key in keys.chars() {
        let of_letter = CalcKey::bearing(key);
        player.input(Input::Calc(
            key.to_digit(10).map_or_else(|| of_letter.unwrap(), |it| CalcKey::Function(it as u8)),
        ));
    }
    player.screen()
}

/// 1 and 2 stand for F1 and F2.
#[test]
fn the_calculators_keys_type_the_languages_letters() {
    let cases = [
        ("ru", "menu-quit = Выход из игры", "OLQGA", "Ольга"),
        ("ru", "menu-quit = Выход, Юля", "U2LA21", "ЮлЯ"),
        ("el", "menu-quit = Έξοδος", "E2LLH", "Έλλη"),
        ("pl", "menu-quit = Zażółć", "L2UCJA", "Łucja"),
        ("tr", "menu-quit = Çıkış", "IPEK I2S2I2K", "İpek Işık"),
        ("de", "name-letters = sß öo", "OS2", "Öß"),
    ];
    for (code, text, keys, name) in cases {
        assert_has(&typed_on_the_calculator(code, text, keys), &[&format!("◄ {name}_►")]);
    }
}

#[test]
fn capitals_follow_the_language() {
    for (code, expected) in [("tr", "İrmak İz"), ("it", "Irmak Iz")] {
        let text = r#"log-welcome = { CAPITALIZE($hero) } { CAPITALIZE("iz") }"#;
        let mut player = speaking(Machine::Desktop, code, text);
        set_out(&mut player, "irmak");
        assert_has(&player.screen(), &[expected]);
    }
}

#[test]
fn a_name_outlives_the_pack_that_it_was_typed_with() {
    let glyphs = format!("ა\n{}", "#....\n".repeat(8));
    let (pack, _) = translator::pack("ka", &[("a.ftl", "menu-quit = ა"), ("glyphs.txt", &glyphs)]);
    let mut player = launch(Machine::Desktop, "ka", &pack);
    player.press(CONFIRM);
    player.press(DOWN);
    "Жаннაł語".chars().for_each(|letter| player.input(Input::Key(Key::Char(letter))));
    while player.screen_name() != "map" {
        player.press(CONFIRM);
    }
    assert_has(&player.screen(), &["│Жаннაł "]);
    let mut stranger = Headless::new(Machine::Calculator);
    stranger.import(&player.export()).unwrap();
    assert_has(&stranger.screen(), &["│Жанн?ł "]);
    player.import(&stranger.export()).unwrap();
    assert_has(&player.screen(), &["│Жаннაł "]);
}

#[test]
fn a_language_chooses_its_map_letters() {
    let text = "person-trader = Купец\n .letter = Ж\nenemy-wolf = волк\n .letter = v";
    for machine in MACHINES {
        let mut player = speaking(machine, "ru", text);
        set_out(&mut player, "Io");
        let beings =
            [(-1, Being::Foe(Foe::new(Enemy::Wolf, 1))), (1, Being::Person(Person::Trader))];
        player.rig(|game, _| {
            game.actors.extend(beings.map(|(dx, being)| Actor::new(game.pos.offset(dx, 0), being)));
        });
        assert_has(&player.screen(), &["v@Ж"]);
        let mut english = Headless::new(machine);
        english.import(&player.export()).unwrap();
        assert_has(&english.screen(), &["w@t"]);
    }
}

#[test]
fn a_region_falls_back_on_its_built_in_language() {
    let mut player = speaking(Machine::Calculator, "fr-CA", "menu-new-game = Nouvelle game");
    let help = caldoria_headless::Label::words(key::MENU_HELP, Language::named("fr").unwrap());
    assert_has(&player.screen(), &["Nouvelle game", &help]);
    assert_ne!(help, "Help");
}
