//! Keeps the tables of docs/gameplay.md equal to the content. `cargo xtask manual` rewrites them.

use std::fmt::Display;

use caldoria_core::content::{
    Animal, Class, Difficulty, Effect, Enemy, Home, Item, Kingdom, Person, RECIPES, Service,
    SiteKind, Tactic, Terrain, TextKey, Usage, VillageTheme, key,
};
use caldoria_core::rules::{FORGE_GAIN, Foe};
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, Language};

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/gameplay.md");

/// A name, and what makes the text between `<!-- name -->` and `<!-- /name -->`.
type Table = (&'static str, fn() -> String);

const TABLES: [Table; 13] = [
    ("classes", classes),
    ("powers", powers),
    ("spells", spells),
    ("conduct", conduct),
    ("difficulties", difficulties),
    ("terrain", terrain),
    ("sites", sites),
    ("levels", levels),
    ("enemies", enemies),
    ("items", items),
    ("recipes", recipes),
    ("services", services),
    ("animals", animals),
];

macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

fn table(headings: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rule = "|---".repeat(headings.split('|').count());
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!("| {headings} |\n{rule}|\n{rows}")
}

fn say(key: TextKey) -> String {
    Text::new(&BUILT_IN_ASSETS, Language::ENGLISH).format::<200>(key).to_string()
}

fn list(words: impl IntoIterator<Item = impl Display>) -> String {
    words.into_iter().map(|word| word.to_string()).collect::<Vec<_>>().join(", ")
}

fn name(item: &Item) -> String {
    say(item.info().name)
}

fn amounts(items: &[(Item, u8)]) -> String {
    list(items.iter().map(|(item, count)| format!("{} ×{count}", name(item))))
}

fn percent(figure: impl Display) -> String {
    format!("{figure}%")
}

fn glyph(glyph: char) -> String {
    format!("`{glyph}`")
}

fn classes() -> String {
    let rows = Class::ALL.iter().map(|class| {
        let (info, start, gain) = (class.info(), class.info().start, class.info().growth);
        let both = |start: u16, per_ten: u16| format!("{start} (+{})", f64::from(per_ten) / 10.0);
        row![
            say(info.name),
            both(start.hp, gain.hp),
            both(start.mp, gain.mp),
            both(start.attack, gain.attack),
            both(start.defence, gain.defence),
        ]
    });
    table("Class | HP | MP | ATK | DEF", rows)
}

fn powers() -> String {
    let rows = Class::ALL.iter().map(|class| {
        let (spell, skill) = (&class.info().spell, &class.info().skill);
        let times = |strength: u16| format!("×{}", f64::from(strength * skill.hits) / 100.0);
        let effects = [
            Some(times(skill.strength)),
            (skill.opening_strength != skill.strength)
                .then(|| format!("{} as the first move", times(skill.opening_strength))),
            skill.reckless.then(|| "half DEF for a turn".to_owned()),
            (skill.mp_cost > 0).then(|| format!("{} MP", skill.mp_cost)),
        ];
        row![
            say(class.info().name),
            say(class.first_spell().info().name),
            format!("{} + {} × level", spell.damage, spell.damage_per_level),
            say(skill.name),
            list(effects.into_iter().flatten()),
            skill.cooldown,
        ]
    });
    table("Class | Spell | Damage | Skill | Effect | Turns to recover", rows)
}

fn spells() -> String {
    let lessons = Class::ALL.iter().flat_map(|class| class.info().spells.map(|row| (class, row)));
    let rows = lessons.map(|(class, (spell, teacher))| {
        let info = spell.info();
        let bolt = info.bolt.map(|(element, power)| format!("{power}% {element:?}"));
        let effect = match info.effect {
            Effect::Nothing => String::new(),
            Effect::Cast(condition) => say(condition.info().name),
            Effect::Drain => say(key::ABOUT_DRAIN),
            Effect::Finish => say(key::ABOUT_FINISH),
            Effect::Avenge => say(key::ABOUT_AVENGE),
            Effect::Vanish => say(key::ABOUT_VANISH),
            Effect::Recall => say(key::ABOUT_RECALL),
            Effect::Reveal(_) => say(key::ABOUT_REVEAL),
            Effect::Heal(share) => format!("Heals {share}% and cures, in a fight or on the map"),
            Effect::Veil(steps) => format!("No random encounter for {steps} steps"),
            Effect::Feed(amount) => format!("+{amount} EN and HY"),
        };
        let teacher = format!("{teacher:?}").replace('(', " ").replace(')', "");
        row![say(class.info().name), say(info.name), teacher, info.cost, list(bolt), effect]
    });
    table("Class | Spell | Learnt from | MP | Damage | Effect", rows)
}

fn conduct() -> String {
    let word = |it: &dyn std::fmt::Debug| {
        format!("{it:?}").replace("Cast(", "").replace(')', "").replace("WindUp", "Wind-up")
    };
    let rows = Enemy::ALL.iter().flat_map(|&enemy| {
        let later = (1..).map_while(move |changes| enemy.stage(changes));
        let later = later.map(|stage| (format!("… from {}% HP", stage.from), stage.conduct));
        [(say(enemy.info().name), enemy.info().conduct)].into_iter().chain(later)
    });
    let rows = rows.map(|(name, it)| {
        let [blows, fears, resists] =
            [it.element, it.weak_to, it.resists].map(|it| list(it.iter().map(|it| word(it))));
        let acts = list(it.routine.iter().map(|act| word(act)));
        row![name, acts, list(it.quirk.iter().map(|it| word(it))), blows, fears, resists]
    });
    table("Enemy | Acts, in a cycle | Quirk | Blows | Fears | Resists", rows)
}

fn difficulties() -> String {
    let rows = Difficulty::ALL.iter().map(|difficulty| {
        let info = difficulty.info();
        row![
            say(info.name),
            percent(info.encounters),
            percent(info.enemy_strength),
            percent(info.enemy_might),
            percent(info.spoils),
            percent(info.escape_chance),
            if info.starves { "yes" } else { "no" },
            if info.forgiving { "wake at the last village" } else { "death" },
        ]
    });
    let enemies = "Encounters | Enemy HP | Enemy damage | Their XP and gold";
    table(&format!("Difficulty | {enemies} | Escape | Hunger and thirst | At 0 HP"), rows)
}

fn terrain() -> String {
    let rows =
        Terrain::ALL.into_iter().filter(|&terrain| terrain != Terrain::Site).map(|terrain| {
            let (look, forage) = (terrain.look(), terrain.forage().iter().map(name));
            let colour = format!("{:?}", look.colour).to_lowercase();
            row![
                say(look.name),
                glyph(look.glyph),
                colour,
                percent(terrain.encounter_chance()),
                list(forage)
            ]
        });
    table("Ground | Sign | Colour | Encounters | Lying about", rows)
}

fn sites() -> String {
    let rows = SiteKind::ALL.map(|kind| {
        let (title, about) = match kind {
            SiteKind::Village => ("Village", "Enter or EXE goes in"),
            SiteKind::Castle => ("Castle", "Enter or EXE goes in"),
            SiteKind::Ashenfell => ("Ashenfell", "The Dark Lord's castle, at the centre"),
            SiteKind::Harbour => ("Harbour", "Stepping on it opens the port compass"),
            SiteKind::Cave => ("Cave", "Stepping on it goes in"),
            SiteKind::BossCave => ("Lair", "A cave with a kingdom's monster at the bottom"),
            SiteKind::Camp => ("Camp", "Stepping on it refills energy and hydration"),
        };
        let look = kind.look();
        row![title, glyph(look.glyph), format!("{:?}", look.colour).to_lowercase(), about]
    });
    table("Site | Sign | Colour | Use", rows)
}

fn levels() -> String {
    let rows = [1, 3, 5, 8, 11, 15].map(|level| {
        let (foe, normal) = (Foe::new(Enemy::Goblin, level), Difficulty::Normal);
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
        (Home::Warband, ..) => "Invaded villages".to_owned(),
        (Home::Post, ..) => "On guard indoors".to_owned(),
        (home, ..) => format!("{home:?}"),
    }
}

fn enemies() -> String {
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

fn effect(item: Item) -> String {
    let gains = |figures: &[(u16, &str)]| {
        let figures = figures.iter().filter(|(figure, _)| *figure > 0);
        list(figures.map(|(figure, what)| format!("+{figure} {what}")))
    };
    match item.info().usage {
        Usage::Restore(it) => {
            gains(&[(it.hp, "HP"), (it.mp, "MP"), (it.energy, "EN"), (it.hydration, "HY")])
        }
        Usage::Tactic(Tactic::Might(attack)) => format!("+{attack} ATK for one fight"),
        Usage::Tactic(Tactic::Ward(defence)) => format!("+{defence} DEF for one fight"),
        Usage::Tactic(Tactic::Blast(damage)) => format!("{damage} damage, whatever the DEF"),
        Usage::Tactic(Tactic::Escape) => "A sure escape".to_owned(),
        Usage::Tactic(Tactic::Burst(element, damage)) => format!("{damage} {element:?} damage"),
        Usage::Tactic(Tactic::Cast(condition)) => format!("Casts {condition:?}"),
        Usage::Tactic(Tactic::Cure) => "Cures, without taking the turn".to_owned(),
        Usage::Material => "Material".to_owned(),
        Usage::Shield { block } => format!("stops {block}% of each blow"),
        Usage::Weapon { attack, magic } => {
            format!("Weapon: {}", gains(&[(attack, "ATK"), (magic, "spell damage")]))
        }
        Usage::Armour { defence, magic, resists } => {
            let proof = resists.map(|element| format!(", resists {element:?}")).unwrap_or_default();
            format!("Armour: {}{proof}", gains(&[(defence, "DEF"), (magic, "spell damage")]))
        }
    }
}

fn items() -> String {
    let row = |item: &Item| row![name(item), effect(*item), item.info().price, item.resale_price()];
    table("Item | Effect | Price | Sells for", Item::ALL.iter().map(row))
}

fn recipes() -> String {
    table("Makes | From", RECIPES.iter().map(|it| row![name(&it.makes), amounts(it.needs)]))
}

fn offer(service: &Service) -> String {
    let words = match service {
        Service::Buy(item) => return name(item),
        Service::Errand | Service::Bounty | Service::Sell(_) => return format!("{service:?}s"),
        Service::Venture(_) | Service::Amends(_) => unreachable!("docs/realm.md has these"),
        Service::Recruit(_) | Service::Arena => unreachable!("docs/trials.md has these"),
        Service::Lodging => say(key::SERVICE_LODGING_ABOUT),
        Service::Blessing => say(key::SERVICE_BLESSING_ABOUT),
        Service::SharpenWeapon => format!("+{FORGE_GAIN} ATK"),
        Service::TemperArmour => format!("+{FORGE_GAIN} DEF"),
        Service::Lesson => say(key::SERVICE_LESSON),
        Service::BrewTea => say(key::SERVICE_TEA),
    };
    format!("{words} for {} gold", service.price())
}

fn services() -> String {
    use {Person::*, VillageTheme::*};
    let mut rows = Vec::new();
    for person in [Elder, Merchant, Forgemaster, Innkeeper, Priest, Herbalist, Trader] {
        let info = person.info();
        rows.push(row![say(info.name), glyph(info.glyph), list(info.services.iter().map(offer))]);
        for theme in [ForestHamlet, MiningCamp, TradingPost] {
            if let wares @ [_, ..] = person.local_wares(theme) {
                let place = format!("… in a {}", say(theme.name()));
                rows.push(row![place, "", list(wares.iter().map(name))]);
            }
        }
    }
    table("Person | Sign | Offers", rows)
}

fn animals() -> String {
    let rows = Animal::ALL.iter().map(|animal| {
        let info = animal.info();
        let homes = list(info.homes.iter().map(|home| say(home.look().name)));
        row![say(info.name), glyph(info.glyph), homes, info.speed, amounts(info.yields)]
    });
    table("Animal | Sign | Home | Speed | Gives", rows)
}

#[test]
fn the_manual_s_tables_follow_the_content() {
    let mut manual = std::fs::read_to_string(MANUAL).unwrap().replace("\r\n", "\n");
    let mut stale = Vec::new();
    for (name, make) in TABLES {
        let find =
            |mark: &str| manual.find(mark).unwrap_or_else(|| panic!("no {mark} in {MANUAL}"));
        let (opening, closing) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
        let (place, table) =
            (find(&opening) + opening.len()..find(&closing), format!("\n\n{}\n", make()));
        if manual[place.clone()] != table {
            manual.replace_range(place, &table);
            stale.push(name);
        }
    }
    if std::env::var_os("CALDORIA_REWRITE_MANUAL").is_some() {
        std::fs::write(MANUAL, manual).unwrap();
    } else {
        assert!(stale.is_empty(), "docs/gameplay.md has stale {stale:?}: run `cargo xtask manual`");
    }
}
