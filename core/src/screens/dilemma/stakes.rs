//! Under a choice: all that it would cost and bring, in the hero's own figures, or what bars it.

use crate::content::{
    Colour, Dilemma, FAVOUR_AT_STAKE, Faction, Gate, LOT_FIGHTS, Stake, TextKey, key,
};
use crate::geometry::{Pos, Rect};
use crate::rules::Bar;
use crate::screens::kit::painter::width_of;
use crate::screens::widgets::foe::verdict_words;
use crate::screens::words::dilemmas::{lot_words, shift_words};
use crate::screens::{Painter, View};
use crate::text::{Message, msg};

const GOOD: Colour = Colour::Lime;
const BAD: Colour = Colour::Pink;

pub(super) fn draw(
    dilemma: Dilemma,
    choice: usize,
    view: &View,
    (room, label_end): (Rect, i16),
    painter: &mut Painter,
) {
    let game = view.game;
    let mut terms = Terms { view, painter, room, pos: room.corner() };
    let (gate, stakes) = (dilemma.gate(choice), &dilemma.choices()[choice]);
    match game.bar_to(dilemma, choice) {
        Some(Bar::Needs(gate)) => return terms.say(Colour::Grey, gate_words(gate).0),
        Some(Bar::Lacks(stake)) => {
            terms.say(Colour::Grey, key::STAKE_LACKING.into());
            return terms.stake(stake);
        }
        None => {}
    }
    if let Some(name) = gate_words(gate).1 {
        let name = match gate {
            Gate::Only(_) => {
                terms.painter.line(msg::NameOfClass { class: name, gender: game.hero.gender })
            }
            _ => terms.painter.line(name),
        };
        // Beside the choice's label, or else before its stakes.
        let mut pos = Pos::new(room.right() - 2 - width_of(&name), room.y - 1);
        if pos.x <= label_end {
            pos = terms.pos;
            terms.pos.x += width_of(&name) + 4;
        }
        let mut pen = terms.painter.at(pos.x, pos.y);
        pen.ink(Colour::Gold).write("★ ").write(&name);
    }
    stakes.sure().iter().for_each(|&stake| terms.stake(stake));
    match stakes.gamble() {
        Some((chance, prize, forfeit)) => {
            for (percent, stake) in [(chance, prize), (100 - chance, forfeit)] {
                terms.new_row();
                terms.say(Colour::Yellow, msg::StakeOdds { percent: percent.into() }.into());
                terms.stake(stake);
            }
        }
        None if stakes.sure().is_empty() => terms.stake(Stake::Nothing),
        None => {}
    }
}

/// What a hero who does not pass it is told, and the word for one who does.
fn gate_words(gate: Gate) -> (Message<'static>, Option<TextKey>) {
    let (words, name) = match gate {
        Gate::Anyone | Gate::Nobody => return (key::STAKE_NOTHING.into(), None),
        Gate::Only(class) => {
            let class = class.info().name;
            (msg::GateClass { class }.into(), class)
        }
        Gate::Follows(path) => (msg::GatePath { path: path.info().name }.into(), path.info().name),
        Gate::Talents(count) => {
            (msg::GateTalents { count: count.into() }.into(), key::GATE_VETERAN)
        }
        Gate::Brings(condition) => {
            let condition = condition.info().name;
            (msg::GateCondition { condition }.into(), condition)
        }
        Gate::AnyRelic => (key::GATE_RELIC.into(), key::PERK_RELIC),
        Gate::CursedRelic => (key::GATE_CURSED.into(), key::GATE_ACCURSED),
        Gate::FriendOf(faction) => {
            let faction = faction.info().name;
            (msg::GateFriend { faction }.into(), faction)
        }
    };
    (words, Some(name))
}

/// Sets phrases side by side, and breaks none across two rows.
struct Terms<'a, 'p> {
    view: &'a View<'a>,
    painter: &'a mut Painter<'p>,
    room: Rect,
    pos: Pos,
}

impl Terms<'_, '_> {
    fn new_row(&mut self) {
        self.pos = Pos::new(self.room.x, self.pos.y + i16::from(self.pos.x > self.room.x));
    }

    fn say(&mut self, ink: Colour, message: Message) {
        let words = self.painter.line(message);
        if self.pos.x + width_of(&words) > self.room.right() + 1 {
            self.new_row();
        }
        self.painter.grid.clipped |= self.pos.y > self.room.bottom();
        self.pos.x = self.painter.at(self.pos.x, self.pos.y).ink(ink).write(&words).column() + 2;
    }

    fn favour(&mut self, faction: Faction, change: i8) {
        let (faction, points) = (faction.info().name, change.unsigned_abs().into());
        match change > 0 {
            true => self.say(GOOD, msg::StakeFavourWon { faction, points }.into()),
            false => self.say(BAD, msg::StakeFavourLost { faction, points }.into()),
        }
    }

    fn stake(&mut self, stake: Stake) {
        let game = self.view.game;
        let thing = match stake {
            Stake::GiveRelic => game.relic_at_stake().map(|relic| relic.info().name),
            _ => stake.item().map(|item| item.info().name),
        };
        let thing = thing.unwrap_or(key::PERK_RELIC);
        let (words, ink) = match stake {
            Stake::Nothing | Stake::Odds(_) => (key::STAKE_NOTHING.into(), Colour::Silver),
            Stake::Shift(figure, by) => shift_words(figure, game.shift_of(figure, by)),
            Stake::Get(_) => (msg::StakeGet { thing }.into(), GOOD),
            Stake::Pay(_) | Stake::GiveRelic => (msg::StakeGive { thing }.into(), BAD),
            Stake::Chest => (key::STAKE_CHEST.into(), GOOD),
            Stake::RichChest => (key::STAKE_RICH_CHEST.into(), GOOD),
            Stake::Relic => (key::STAKE_RELIC.into(), GOOD),
            Stake::Please(faction) => {
                self.favour(faction, FAVOUR_AT_STAKE);
                return self.favour(faction.info().rival, -FAVOUR_AT_STAKE / 2);
            }
            Stake::Offend(faction) => return self.favour(faction, -FAVOUR_AT_STAKE),
            Stake::Lot(condition) => lot_words(condition, LOT_FIGHTS),
            Stake::Reveal => (key::STAKE_MAP.into(), GOOD),
            Stake::Rumour => (key::STAKE_RUMOUR.into(), GOOD),
            Stake::Hope(_) => (key::STAKE_HOPE.into(), Colour::Sky),
            Stake::Dread(_) => (key::STAKE_DREAD.into(), Colour::Orange),
            Stake::Fight(_) | Stake::Elite(_) => {
                let Some(foe) = game.foe_at_stake(stake) else { return };
                let (verdict, ink) = verdict_words(game.verdict_on(foe, self.view.maps));
                match foe.band() {
                    Some(band) => (msg::StakeFight { band: band.info().name, verdict }.into(), ink),
                    None => (msg::StakeElite { verdict }.into(), ink),
                }
            }
        };
        self.say(ink, words);
    }
}
