//! Finding one's way in a long list of recipes.

use caldoria_core::content::Item;
use caldoria_core::rules::{Inventory, Setup};
use caldoria_core::{Input, Key, Machine};
use caldoria_headless::Headless;

fn crafting_with(items: &[(Item, u8)]) -> Headless {
    let mut player = Headless::new(Machine::Desktop);
    player.begin(Setup::new(7));
    player.rig(|game, _| {
        game.hero.inventory = Inventory::default();
        items.iter().for_each(|&(item, count)| _ = game.hero.inventory.add(item, count));
    });
    player.input(Input::Key(Key::Char('c')));
    player
}

#[test]
fn recipes_that_can_be_made_come_first_then_those_begun() {
    let screen = crafting_with(&[(Item::Silk, 4)]).screen();
    let row = |name| screen.lines().position(|line| line.contains(name)).expect(name);
    assert!(screen.lines().nth(row("Silk robe")).unwrap().contains('✓'), "{screen}");
    assert_eq!(row("Hunting bow"), row("Silk robe") + 1);
    assert!(row("Hunting bow") < row("Roast"));
}

#[test]
fn a_second_press_never_makes_something_else() {
    let mut player = crafting_with(&[(Item::Fish, 1), (Item::Wood, 4)]);
    (0..2).for_each(|_| player.input(Input::Key(Key::Enter)));
    let pack = &player.game().0.hero.inventory;
    assert_eq!([Item::GrilledFish, Item::Wood].map(|item| pack.count(item)), [1, 3]);
}
