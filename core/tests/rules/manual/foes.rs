//! The tables of enemies.

use caldoria_core::content::{Affix, Band, Difficulty, Enemy, Home, Kingdom};
use caldoria_core::rules::Foe;

use super::{glyph, list, name, percent, say, table};

pub fn levels() -> String {
    let rows = [1, 3, 5, 8, 11, 15].map(|level| {
        let (foe, normal) = (Foe::lone(Enemy::Goblin, level), Difficulty::Normal);
        row![level, foe.max_hp(normal), foe.attack(normal), foe.defence(), foe.xp(), foe.gold()]
    });
    table("Goblin of level | HP | ATK | DEF | XP | Gold", rows)
}

fn home_of(enemy: Enemy) -> String {
    let kingdom = |keeper: fn(Kingdom) -> Enemy| {
        Kingdom::ALL.into_iter().find(|&kingdom| keeper(kingdom) == enemy).map(|it| say(it.name()))
    };
    match (enemy.info().home, kingdom(Kingdom::boss), kingdom(Kingdom::guardian)) {
        (Home::Land(terrain), ..) => say(terrain.look().name),
        (Home::Lair, Some(kingdom), _) => format!("{kingdom}'s lair"),
        (Home::Lair, _, Some(kingdom)) => format!("{kingdom}'s Sanctum"),
        (Home::Lair, ..) => "Ashenfell's Sanctum".to_owned(),
        (Home::Raiders, ..) => "Invaded villages".to_owned(),
        (Home::Post, ..) => "On guard indoors".to_owned(),
        (home, ..) => format!("{home:?}"),
    }
}

pub fn enemies() -> String {
    let rows = Enemy::ALL.iter().map(|&enemy| {
        let info = enemy.info();
        row![
            say(info.name),
            glyph(info.glyph),
            home_of(enemy),
            enemy.least_level(),
            percent(info.vigour),
            percent(info.might),
            info.armour,
            percent(info.ferocity),
            info.speed,
            list(info.drops.iter().map(name)),
        ]
    });
    table(
        "Enemy | Sign | Home | From level | HP | Damage | Armour | Heavy blows | Speed | Drops",
        rows,
    )
}

pub fn bands() -> String {
    let rows = Band::ALL.iter().map(|&band| {
        let members = band.members().iter().map(|(enemy, role)| match &role.info().words {
            Some(words) => format!("{} ({})", say(enemy.info().name), say(words.name)),
            None => say(enemy.info().name),
        });
        row![say(band.info().name), home_of(band.head()), band.info().from, list(members)]
    });
    table("Band | Home | From level | Members", rows)
}

pub fn affixes() -> String {
    let rows = Affix::ALL.iter().map(|affix| {
        let advice = say(affix.info().advice);
        row![say(affix.info().name), advice.split_once(": ").expect("a name and a rule").1]
    });
    table("Affix | Rule", rows)
}

pub fn behaviour() -> String {
    let word = |it: &dyn std::fmt::Debug| format!("{it:?}").replace("WindUp", "Wind-up");
    let rows = Enemy::ALL.iter().flat_map(|&enemy| {
        let later = (1..).map_while(move |changes| enemy.stage(changes));
        let later = later.map(|stage| (format!("… from {}% HP", stage.from), stage.behaviour));
        [(say(enemy.info().name), enemy.info().behaviour)].into_iter().chain(later)
    });
    let rows = rows.map(|(name, it)| {
        let [blows, fears, resists] =
            [it.element, it.weak_to, it.resists].map(|it| list(it.iter().map(|it| word(it))));
        let acts = list(it.routine.iter().map(|act| word(act)));
        row![name, acts, list(it.quirk.iter().map(|it| word(it))), blows, fears, resists]
    });
    table("Enemy | Acts, in a cycle | Quirk | Blows | Fears | Resists", rows)
}
