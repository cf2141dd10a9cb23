//! Chooses inputs at random, leaning towards those that get somewhere.

use caldoria_core::content::warband::Companion;
use caldoria_core::content::{Ending, Item, Relic, Service, Spell, Talent, Tile};
use caldoria_core::geometry::{Compass, Direction, Pos};
use caldoria_core::random::Rng;
use caldoria_core::rules::{BoutEnd, Command, Game, Maps, Move};
use caldoria_core::{CalcKey, Input, Key, Keyboard};
use caldoria_headless::Headless;
use caldoria_headless::keys::*;

use crate::play::route;

const MAP_KEYS: [Keys; 15] = [
    PACK,
    CRAFT,
    QUESTS,
    HERO,
    SAVE,
    HELP,
    WORLD_MAP,
    TRAVEL,
    ALL_ACTIONS,
    EXPLORE,
    RUN,
    REST,
    WAY_OUT,
    FISH,
    BACK,
];
const COMBAT_KEYS: [Keys; 5] = [ATTACK, MAGIC, SKILL, ITEM, FLEE];
const ODD_CHARACTERS: [char; 12] =
    ['\0', '\n', '\u{7F}', '\u{A0}', '\u{301}', 'é', 'Œ', 'ß', 'İ', '語', '🐉', char::MAX];

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.pick(choices).expect("a choice")
}

#[derive(Default)]
pub struct Monkey {
    target: Option<Pos>,
    /// The steps to it, last first, and where the hero should be before the next.
    path: Vec<Direction>,
    expected: Pos,
}

impl Monkey {
    pub fn input(&mut self, player: &Headless, rng: &mut Rng) -> Input {
        let (desktop, calculator) = match (rng.below(100), player.screen_name()) {
            (0..4, _) => return oddity(rng),
            (50.., "arcade") => return Input::Elapsed(rng.below(60)),
            (4..8, "arcade") => return pick(rng, &[Input::Release, Input::Pause]),
            (70.., "battle") => return Input::Elapsed(rng.below(300)),
            // Leaving at the usual rate, it would seldom see the last pages.
            (4..10, "self_test") => return pick(rng, &[Input::Release, Input::Elapsed(700)]),
            (10..80, "self_test") => any_key(rng),
            (_, "self_test") => CONFIRM,
            (4..14, _) => any_key(rng),
            (14..24, "map") => pick(rng, &MAP_KEYS),
            (_, "map") => self.step(player.game(), rng),
            (14..70, "combat") => pick(rng, &COMBAT_KEYS),
            (14..20, _) => any_digit(rng),
            (_, "combat") | (20..48, _) => CONFIRM,
            (48..62, _) => BACK,
            (62..80, _) => DOWN,
            _ => pick(rng, &ARROWS),
        };
        match player.machine.keyboard {
            Keyboard::Desktop => Input::Key(desktop),
            Keyboard::Calculator => Input::Calc(calculator),
        }
    }

    /// A step towards something of interest.
    fn step(&mut self, (game, maps): (&Game, &Maps), rng: &mut Rng) -> Keys {
        if self.path.is_empty() {
            if game.visit.is_none() && game.site(&maps.world).is_some() && rng.percent(60) {
                return CONFIRM;
            }
            let mut sights = sights(game, maps);
            sights.sort_by_key(|pos| pos.steps_to(game.here()));
            self.target = rng.pick(&sights[..sights.len().min(10)]).copied();
        }
        if self.path.is_empty() || self.expected != game.here() {
            self.path = route(game, maps, |pos| Some(pos) == self.target).unwrap_or_default();
        }
        let way = self.path.pop().unwrap_or(pick(rng, &Direction::ALL));
        self.expected = game.here().step(way);
        ARROWS[way as usize]
    }
}

fn sights(game: &Game, maps: &Maps) -> Vec<Pos> {
    let actors = game.actors.iter().map(|actor| actor.pos);
    if game.visit.is_none() {
        let sites = maps.world.sites().iter().map(|site| site.pos);
        return actors.chain(sites.filter(|pos| pos.steps_to(game.pos) < 30)).collect();
    }
    use Tile::*;
    let kinds =
        [Exit, StairsUp, StairsDown, LockedDoor, SecretDoor, Shrine, Bookshelf, NoticeBoard, Well];
    let tiles = maps.floor.bounds().positions();
    actors.chain(tiles.filter(|&pos| kinds.contains(&maps.floor.tile(pos)))).collect()
}

fn any_digit(rng: &mut Rng) -> Keys {
    digit(rng.below(10) as u8)
}

fn any_key(rng: &mut Rng) -> Keys {
    use CalcKey::*;
    const OTHERS: [CalcKey; 28] = [
        Shift, Optn, Vars, Menu, Alpha, Del, Ac, Square, Power, Xot, Log, Ln, Sin, Cos, Tan, Frac,
        Sd, LParen, RParen, Comma, Sto, Times, Divide, Plus, Minus, Dot, Exp, Neg,
    ];
    match rng.below(10) {
        0 => pick(rng, &[CONFIRM, BACK, HERO]),
        1 => pick(rng, &[ERASE, (Key::Char('d'), Del)]),
        2 => pick(rng, &ARROWS),
        3 => any_digit(rng),
        4 => (Key::Function(1 + rng.below(12) as u8), Function(1 + rng.below(6) as u8)),
        _ => (Key::Char(char::from(b' ' + rng.below(95) as u8)), pick(rng, &OTHERS)),
    }
}

/// Clicks, time, and what no keyboard should send.
fn oddity(rng: &mut Rng) -> Input {
    let byte = rng.bits() as u8;
    match rng.below(10) {
        0 => Input::Inspect { column: rng.below(66) as u8, row: rng.below(28) as u8 },
        1..5 => Input::Click { column: rng.below(66) as u8, row: rng.below(28) as u8 },
        5 => Input::Click { column: byte, row: rng.bits() as u8 },
        6 => Input::Elapsed(pick(rng, &[0, 1, 128, 100_000, u32::MAX])),
        7 | 8 => Input::Key(Key::Char(pick(rng, &ODD_CHARACTERS))),
        _ => pick(
            rng,
            &[Input::Key(Key::Function(byte)), Input::Calc(CalcKey::Digit(byte)), Input::Work],
        ),
    }
}

/// Any command, whether or not it makes sense.
pub fn any_command(rng: &mut Rng) -> Command {
    use {Move::*, Service::*};
    let (slot, item) = (rng.below(10) as u8, pick(rng, Item::ALL));
    let services = [
        Buy(item),
        Sell(slot),
        Sell(rng.bits() as u8),
        Lodging,
        Blessing,
        SharpenWeapon,
        TemperArmour,
        BrewTea,
        SideQuest,
        Bounty,
        Lesson,
        Arena,
        Recruit(pick(rng, Companion::ALL)),
    ];
    match rng.below(10) {
        0 => pick(rng, &[Command::Interact, Command::Wait]),
        1 if rng.percent(50) => Command::Fish,
        1 => {
            let (talent, relic) = (pick(rng, Talent::ALL), pick(rng, Relic::ALL));
            let worn = Some(pick(rng, Relic::ALL)).filter(|_| rng.percent(50));
            pick(rng, &[Command::Learn(talent), Command::Wear(relic, worn), Command::LeaveRelics])
        }
        2 if rng.percent(40) => Command::Decide(rng.below(5) as u8),
        2 if rng.percent(30) => Command::Descend(slot % 4),
        2 => Command::Use(slot),
        3 => pick(rng, &[Command::Drop(slot), Command::PutOn(item)]),
        4 => Command::Craft(rng.below(30) as u8),
        5 => Command::Sail(pick(rng, &Compass::ALL)),
        6 => Command::Request(pick(rng, &services)),
        7 => Command::Fight(pick(rng, &[Attack, Magic, Skill, Run, Rout, Guard])),
        8 if rng.percent(40) => Command::Cast(pick(rng, Spell::ALL)),
        8 if rng.percent(10) => Command::Conclude(pick(rng, Ending::ALL)),
        8 if rng.percent(30) => Command::EndBout(pick(rng, &[BoutEnd::Won, BoutEnd::Lost])),
        _ => Command::Walk(pick(rng, &Direction::ALL)),
    }
}
