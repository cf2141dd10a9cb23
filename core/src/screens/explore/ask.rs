//! The question put before a step that is the player's to choose: a hard fight, a theft, a lock,
//! a trap.

use super::journey::Journey;
use super::places::Places;
use crate::content::{Colour, Dilemma, Faction, Kingdom, Standing, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::rules::{Being, Fight, Foe, MOST_REPUTATION};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::MENU_KEYS;
use crate::screens::page::{Layout, Page};
use crate::screens::widgets::foe::verdict_words;
use crate::screens::words::devices::working_words;
use crate::screens::words::tasks::write_bearing;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::{Message, msg};

const WIDTH: i16 = 56;
const LEAST_WORD_ROWS: i16 = 3;

pub struct Ask {
    /// Where the enemy, the chest, the lock or the trap is.
    about: Pos,
    /// A sleeper there can be reached before it wakes.
    is_quiet: bool,
    cursor: Cursor,
}

struct Question {
    title: TextKey,
    words: Message<'static>,
    /// The answer that goes on.
    deed: TextKey,
    foe: Option<Foe>,
}

impl Ask {
    pub fn open(about: Pos, cx: &mut Context) -> Flow {
        Flow::open(Self { about, is_quiet: cx.can_creep_up(about), cursor: Cursor::default() })
    }

    fn question(&self, view: &View) -> Question {
        let game = view.game;
        let is_near = self.about.steps_to(game.here()) == 1;
        let has_key = game.floor().is_some_and(|it| view.maps.visited.of(it).keys_held > 0);
        let (title, words, deed, foe) = match game.being_at(self.about) {
            Some(Being::Foe(foe)) => {
                let actor = game.actors.iter().find(|actor| actor.pos == self.about);
                let deed = if is_near { key::ASK_FIGHT } else { key::ASK_APPROACH };
                let (words, deed) = match actor {
                    _ if foe.kind.is_boss() => (key::ASK_BOSS, deed),
                    _ if self.is_quiet => (key::ASK_SLEEPER, key::ASK_STRIKE),
                    Some(actor) if actor.is_asleep() => (key::ASK_LIGHT_SLEEPER, key::ASK_FIGHT),
                    Some(actor) if game.visit.is_some() && game.is_hunting(actor) => {
                        (key::ASK_HUNTER, key::ASK_FIGHT)
                    }
                    _ => (key::ASK_FOE, deed),
                };
                (key::ASK_WAY_TITLE, words.into(), deed, Some(foe))
            }
            Some(_) => (key::ASK_THEFT_TITLE, theft_words(self.about, view), key::ASK_STEAL, None),
            None if view.maps.floor.tile(self.about).is_hazard() => {
                let info = view.maps.floor.tile(self.about).info();
                let words = msg::AskTrap { trap: info.name, about: info.about };
                (key::ASK_TRAP_TITLE, words.into(), key::ASK_STEP_ON, None)
            }
            None if has_key => {
                // The only enemy in a ruler's halls is the one behind the lock.
                let guard = game.actors.iter().find_map(|actor| match actor.being {
                    Being::Foe(foe) => Some(foe),
                    _ => None,
                });
                let words = if guard.is_some() { key::ASK_GUARDED } else { key::ASK_LOCK };
                (key::ASK_LOCK_TITLE, words.into(), key::ASK_UNLOCK, guard)
            }
            None => (key::ASK_LOCK_TITLE, key::ASK_NO_KEY.into(), key::ASK_APPROACH, None),
        };
        Question { title, words, deed, foe }
    }

    fn answers(&self, view: &View) -> heapless::Vec<TextKey, 4> {
        let indoors = [key::ASK_ELSEWHERE, key::DO_WAY_OUT].into_iter();
        let indoors = indoors.filter(|_| view.game.visit.is_some());
        [self.question(view).deed, key::ASK_STAY].into_iter().chain(indoors).collect()
    }
}

/// What the chest is, what it would cost, and the worst that would come of that.
fn theft_words(chest: Pos, view: &View) -> Message<'static> {
    let (game, world) = (view.game, &view.maps.world);
    let kingdom = game.site(world).map_or(Kingdom::ALL[0], |site| site.kingdom);
    let (faction, price) = (Faction::of(kingdom), game.theft_price(chest, world).unwrap_or(0));
    let after = (game.reputation(faction) - price).max(-MOST_REPUTATION);
    let reckoning = Dilemma::reckoning(kingdom);
    let upshot = match Standing::at(after) {
        Standing::Hated => key::THEFT_HATED,
        Standing::Distrusted => key::THEFT_DISTRUSTED,
        standing if standing < game.standing(faction) => key::THEFT_DEMOTED,
        _ if game.dilemmas.has_met(reckoning) => key::THEFT_NOTED,
        _ => key::THEFT_PURSUED,
    };
    let is_rich = matches!(game.being_at(chest), Some(Being::Chest { rich: true, .. }));
    let loot = if is_rich { key::LOOT_RICH } else { key::LOOT_PLAIN };
    let (favour, faction) = (game.reputation(faction).into(), faction.info().name);
    msg::AskTheft { loot, faction, favour, after: after.into(), upshot }.into()
}

impl Page for Ask {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MENU_KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let answers = self.answers(&cx.view());
        match self.cursor.steer(action, answers.len()).map(|row| answers[row]) {
            None => Flow::close_if_dismissed(action),
            Some(key::ASK_STAY) => Flow::Close,
            Some(key::ASK_ELSEWHERE) => Flow::replace(Places::new(&cx.view())),
            Some(key::DO_WAY_OUT) => Journey::way_out(cx).instead(),
            Some(deed) => Journey::up_to(self.about, deed != key::ASK_APPROACH, cx).instead(),
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (Question { title, words, foe, .. }, answers) =
            (self.question(view), self.answers(view));
        let tile = view.maps.floor.tile(self.about);
        let device = tile.device().filter(|_| title == key::ASK_TRAP_TITLE).into_iter();
        let figures = device.flat_map(|device| {
            device.workings.iter().filter_map(|&working| working_words(working, device, view.game))
        });
        let details = i16::from(foe.is_some()) + figures.clone().count() as i16;
        let word_rows = painter.height_of(words, WIDTH).max(LEAST_WORD_ROWS);
        let rows = word_rows + 2 + details + answers.len() as i16;
        let room = painter.dialog(WIDTH, rows, title);
        let mut y = painter.paragraph(Rect { height: word_rows, ..room }, Colour::Sand, words);
        if let Some(foe) = foe {
            let index = view.game.actor_at(self.about);
            let fight = index.and_then(|index| view.game.fight_with(index, view.maps));
            let fight = fight.unwrap_or_else(|| Fight::against(foe, None));
            let (name, level) = (&painter.line(foe.kind.info().name), foe.level.into());
            let (verdict, ink) = verdict_words(fight.verdict(view.game));
            let mut pen = painter.at(room.x, y);
            pen.ink(Colour::White).say(msg::FighterName { name, level });
            pen.write(["", " +1", " +2"][fight.foes().count() - 1]).skip(2).ink(ink).say(verdict);
            y += 1;
        }
        for (words, ink) in figures {
            painter.at(room.x, y).ink(ink).say(words);
            y += 1;
        }
        write_bearing(&mut painter.at(room.x, y), view.game.here(), self.about);
        let menu = Rect { y: room.bottom() + 1 - answers.len() as i16, ..room };
        painter.menu(menu, self.cursor, &mut answers.iter().copied());
    }
}
