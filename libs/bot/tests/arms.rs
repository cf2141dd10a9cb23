//! The bot makes use of generated arms on its way to a win.

use caldoria_bot::{Bot, Console, Ending, Style};
use caldoria_core::content::{Difficulty, Item};
use caldoria_core::rules::{Carry, Setup};
use caldoria_core::{App, KeyName, Machine};
use caldoria_headless::Headless;

/// Notes what the hero does with arms, key by key.
struct Witness {
    player: Headless,
    has_bought: bool,
    has_worn: bool,
    has_sheathed: bool,
    has_alarmed: bool,
}

impl Console for Witness {
    fn app(&self) -> &App {
        &self.player.app
    }

    fn press(&mut self, key: KeyName) {
        let before = self.app().game().map(|(game, _)| game.hero.clone());
        Console::press(&mut self.player, key);
        let Some((before, (game, _))) = before.zip(self.player.app.game()) else { return };
        let hero = &game.hero;
        let mut arms =
            hero.inventory.slots.iter().flatten().filter(|stack| stack.item.arm().is_some());
        self.has_bought |=
            hero.gold < before.gold && arms.any(|stack| before.inventory.count(stack.item) == 0);
        self.has_worn |= hero.weapon.and_then(Item::arm).is_some() || hero.shield.is_some();
        self.has_sheathed |= before.is_drawn() && hero.carry == Carry::Sheathed;
        self.has_alarmed |= hero.carry == Carry::Brandished;
    }
}

#[test]
fn it_buys_wears_and_sheathes_arms_and_alarms_no_village() {
    let mut witness = Witness {
        player: Headless::new(Machine::Calculator),
        has_bought: false,
        has_worn: false,
        has_sheathed: false,
        has_alarmed: false,
    };
    // In any one world, chests may hold better than the smiths on its way.
    for seed in 1..=3 {
        witness.player = Headless::new(Machine::Calculator);
        let mut bot = Bot::new(&mut witness, Machine::Calculator);
        bot.create(&Setup { difficulty: Difficulty::Easy, ..Setup::new(seed) }).unwrap();
        assert_eq!(bot.play(Style::Sensible).ending, Ending::Won);
    }
    assert_eq!([witness.has_bought, witness.has_worn, witness.has_sheathed], [true; 3]);
    assert!(!witness.has_alarmed);
}
