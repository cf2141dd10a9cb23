//! Before a bout: why it is fought, by whom, and for what.

use super::BattleScreen;
use super::bands::{name_of, role_of};
use crate::content::warband::{Bout, RUNGS, Rune, Venue};
use crate::content::{Colour, key};
use crate::geometry::{Direction, Rect};
use crate::input::{CalcKey, Key};
use crate::rules::{BoutEnd, Game};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::neighbour;
use crate::screens::kit::keys::{back, bind, confirm, left_right};
use crate::screens::kit::painter::PAGE;
use crate::screens::page::{Page, Reply};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::{Message, msg};
use crate::trials::warband::{Battle, Party, party_of, practice_party};

const KEYS: &[Binding] = &[
    left_right(key::DO_OTHER_BOUT),
    confirm(key::DO_GIVE_BATTLE),
    bind(Action::Erase, Key::Backspace, CalcKey::Del, key::DO_CLOCK),
    back(key::DO_LEAVE),
];

pub struct Muster {
    bout: Bout,
    is_practice: bool,
    /// Whoever acted last opens the next fight.
    opener: u8,
}

impl Muster {
    pub const PRACTICE: Self = Self { bout: Bout::Iron1, is_practice: true, opener: 0 };

    /// For the bout that is on offer where the hero is.
    pub fn here(cx: &Context) -> Option<Flow> {
        let bout = cx.game().challenge(&cx.maps().world)?;
        Some(Flow::open(Self { bout, is_practice: false, opener: 0 }))
    }

    fn party(&self, game: &Game) -> Party {
        if self.is_practice { practice_party() } else { party_of(game) }
    }

    /// Goes on up the ladder after a win. Anything else leads back to the map, and its news.
    fn go_on(&mut self, end: BoutEnd, cx: &mut Context) -> Flow {
        if !self.is_practice {
            let Some(next) =
                cx.game().challenge(&cx.maps().world).filter(|&next| next != self.bout)
            else {
                return Flow::Close;
            };
            self.bout = next;
        } else if end == BoutEnd::Won {
            self.bout = neighbour(self.bout, Bout::ALL, Direction::East);
        }
        Flow::Stay
    }

    fn draw_foes(&self, top: i16, painter: &mut Painter) {
        let mut pen = painter.at(PAGE.x, top);
        pen.ink(Colour::Gold).say(key::WAR_FOES).to(30).say(key::WAR_IMMUNE);
        for (y, &(troop, count)) in (top + 1..).zip(self.bout.info().foes) {
            let (enemy, mut pen) = (troop.info().enemy.info(), painter.at(PAGE.x, y));
            pen.number(count).write(" × ").ink(enemy.colour).say(enemy.name).to(30);
            for rune in Rune::ALL.iter().filter(|rune| troop.info().immune & rune.bit() != 0) {
                pen.ink(rune.info().colour).say(rune.info().name).skip(1);
            }
        }
    }

    fn draw_prize(&self, y: i16, painter: &mut Painter) {
        let (info, mut pen) = (self.bout.info(), painter.at(PAGE.x, y));
        pen.ink(Colour::Gold).say(key::WAR_PRIZE).skip(1).ink(Colour::Yellow);
        if self.is_practice {
            pen.say(key::WAR_NO_PRIZE);
            return;
        }
        match info.gold {
            0 => pen.say(key::WAR_PRIZE_VILLAGE),
            gold => pen.say(msg::Gold { gold: gold.into() }),
        };
        if let Some(item) = info.prize {
            pen.write(", ").say(item.info().name);
        }
        if let Some(rune) = info.teaches {
            pen.write(", ").say(msg::WarPrizeRune { rune: rune.info().name });
        }
    }
}

impl Page for Muster {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &KEYS[usize::from(!self.is_practice)..]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Back => return Flow::Close,
            Action::Confirm => {
                let (has_clock, seed) = (cx.session.settings.battle_clock, cx.session.random());
                let battle =
                    Battle::new(self.party(cx.game()), self.bout, self.opener, has_clock, seed);
                return Flow::open(BattleScreen::new(battle, cx));
            }
            Action::Erase | Action::Inventory => {
                cx.session.settings.battle_clock ^= true;
                // The choice holds for this sitting even if it cannot be stored.
                cx.keep_settings().ok();
            }
            Action::Go(way @ (Direction::West | Direction::East)) if self.is_practice => {
                self.bout = neighbour(self.bout, Bout::ALL, way);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) -> Flow {
        let Reply::Fought { end, last } = reply else { return Flow::Stay };
        self.opener = last;
        self.go_on(end, cx)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (title, story): (Message, _) = match self.bout.info().venue {
            Venue::Arena(kingdom) => {
                let (kingdom, rung) = (kingdom.name(), (self.bout as u8 % RUNGS + 1).into());
                (msg::WarArena { kingdom, rung }.into(), key::WAR_STORY_ARENA)
            }
            Venue::Village => (key::WAR_RAID.into(), key::WAR_STORY_RAID),
            Venue::Secret(kingdom) => {
                (msg::WarSecret { kingdom: kingdom.name() }.into(), key::WAR_STORY_SECRET)
            }
        };
        painter.page(title);
        painter.paragraph(PAGE, Colour::Sand, story);
        self.draw_foes(6, painter);
        painter.at(PAGE.x, 11).ink(Colour::Gold).say(key::WAR_BAND);
        for (y, hero) in (12..).zip(self.party(view.game).iter().flatten()) {
            let (name, (role, ink)) = (name_of(Some(hero), view, painter), role_of(hero));
            let (energy, percent) = (hero.energy.into(), i32::from(hero.power) * 100 / 255);
            let mut pen = painter.at(PAGE.x, y);
            pen.ink(ink).write(&name).to(16).say(role).to(36).ink(Colour::Silver);
            pen.say(msg::WarFigures { energy, percent });
        }
        self.draw_prize(17, painter);
        painter.paragraph(Rect { y: 19, height: 5, ..PAGE }, Colour::Silver, key::WAR_RULES);
        let has_clock = view.session.settings.battle_clock;
        let clock = if has_clock { key::WAR_CLOCK_ON } else { key::WAR_CLOCK_OFF };
        painter.at(PAGE.x, 24).ink(Colour::White).say(clock);
    }
}
