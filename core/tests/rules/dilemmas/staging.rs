//! A hero for whom a dilemma's every choice is open. The tests of the screens use it too.

use caldoria_core::content::{Class, Dilemma, Gate, Item, Perk, Relic, Talent};
use caldoria_core::rules::{Game, Hero, Setup};

/// Makes the hero one of level 8 who passes its gate, with gold and a potion, who has lost a third
/// of everything else.
pub fn suit(game: &mut Game, dilemma: Dilemma) {
    let gate = dilemma.info().third;
    let talent = Talent::ALL.iter().copied().find(|&talent| match gate {
        Gate::Follows(path) => talent.info().path == path,
        Gate::Brings(condition) => Perk::Talent(talent).gives().has(condition),
        _ => false,
    });
    let suits = |class: &Class| match gate {
        Gate::Only(only) => *class == only,
        _ => talent.is_none_or(|it| it.info().path.is_open_to(*class)),
    };
    let class = Class::ALL.iter().copied().find(suits).expect("a class");
    game.hero = Hero::new(&Setup { class, gender: game.hero.gender, ..Setup::new(0) });
    game.build = Default::default();
    game.build.talents.extend(talent);
    game.build.relics.push(Relic::Gauntlet).unwrap();
    match gate {
        Gate::Talents(count) => {
            let open = Talent::ALL.iter().filter(|it| it.info().path.is_open_to(class));
            game.build.talents.extend(open.copied().take(count.into()));
        }
        Gate::CursedRelic => game.build.relics.push(Relic::LeadHalo).unwrap(),
        Gate::FriendOf(faction) => game.realm.reputation[faction as usize] = 20,
        _ => {}
    }
    let hero = &mut game.hero;
    (hero.level, hero.gold, hero.energy, hero.hydration) = (8, 200, 66, 66);
    (hero.hp, hero.mp) = (hero.stats().hp * 2 / 3, hero.stats().mp * 9 / 10);
    assert_eq!(hero.inventory.count(Item::Potion), 1);
}
