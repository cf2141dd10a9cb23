//! A warband battle: its keys, its clock, and the tale of its last few turns.

use super::bands::{self, name_of, write_button};
use crate::content::{Colour, TextKey, key};
use crate::gfx::{SCREEN, widgets};
use crate::input::{CalcKey, Key};
use crate::rules::{BoutEnd, Command};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{CONTINUE, back, bind, confirm, shortcut};
use crate::screens::page::{Pace, Page, Reply};
use crate::screens::pause::paused::Paused;
use crate::screens::words::wording::bout_verdict;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::{Message, msg};
use crate::trials::TICKS_PER_FRAME;
use crate::trials::warband::{Battle, Button, Deed, Fumble, PARTY, TURN_FRAMES};

const PROMPT_ROW: i16 = 10;
const LOG_ROW: i16 = 12;

const KEYS: &[Binding] = &[
    confirm(key::DO_BUTTON_A),
    bind(Action::Erase, Key::Backspace, CalcKey::Del, key::DO_BUTTON_B),
    shortcut(Action::Confirm, 'z', 1, key::DO_BUTTON_A),
    shortcut(Action::Erase, 'x', 2, key::DO_BUTTON_B),
    back(key::DO_PAUSE),
];

pub struct BattleScreen {
    pub battle: Battle,
    /// The session's clock at the last key.
    pressed_at: u32,
    /// It is a hero's battle, and the game has yet to hear how it ended.
    is_unsettled: bool,
}

impl BattleScreen {
    pub fn new(battle: Battle, cx: &Context) -> Self {
        Self { battle, pressed_at: cx.session.clock, is_unsettled: cx.session.playing }
    }

    /// The end counts as soon as it comes, so that leaving before the next key loses no prize.
    fn settle(&mut self, cx: &mut Context) -> Flow {
        if let Some(end) = self.battle.end
            && core::mem::take(&mut self.is_unsettled)
        {
            cx.play(Command::EndBout(end));
        }
        Flow::Stay
    }

    fn press(&mut self, button: Button, now: u32) {
        // With no clock the dice still follow the player's timing. They repeat after 256 frames.
        if !self.battle.has_clock {
            let frames = (now.wrapping_sub(self.pressed_at) / TICKS_PER_FRAME) as u8;
            (0..frames).for_each(|_| self.battle.tick());
        }
        self.pressed_at = now;
        self.battle.press(button);
    }

    fn draw_prompt(&self, view: &View, painter: &mut Painter) {
        let battle = &self.battle;
        if let Some(end) = battle.end {
            let (words, ink) = bout_verdict(end);
            return painter.centre(SCREEN, PROMPT_ROW, ink, words);
        }
        let name = &name_of(battle.fighter(battle.active), view, painter);
        let mut pen = painter.at(2, PROMPT_ROW);
        if !battle.awaits_orders() {
            pen.ink(Colour::Pink).say(msg::WarFoesTurn { name });
            return;
        }
        pen.ink(Colour::White).say(msg::WarYourTurn { name }).skip(1);
        match battle.pressed {
            Some(button) => write_button(pen.ink(Colour::Gold), button),
            None => _ = pen.write("_"),
        }
        pen.ink(Colour::White).write("_");
        if battle.has_clock {
            let left = battle.frames_left;
            let ink = if left < TURN_FRAMES / 4 { Colour::Red } else { Colour::Lime };
            pen.to(40).gauge(24, left.into(), TURN_FRAMES.into(), ink);
        }
    }

    fn draw_deed(&self, y: i16, (doer, deed): (u8, Deed), view: &View, painter: &mut Painter) {
        let target = match deed {
            Deed::Hit { target, .. } | Deed::Missed { target } => target,
            _ => doer,
        };
        let [doer_name, name] =
            &[doer, target].map(|it| name_of(self.battle.fighter(it), view, painter));
        let words: Message = match deed {
            Deed::Hit { damage, .. } => msg::WarHit { name, damage: damage.into() }.into(),
            Deed::Missed { .. } => msg::WarMissed { name }.into(),
            Deed::Recovered(gain) => msg::WarRecovered { gain: gain.into() }.into(),
            Deed::Cast(rune, Some(damage)) => {
                msg::WarBlast { rune: rune.info().name, damage: damage.into() }.into()
            }
            Deed::Cast(rune, None) => msg::WarCast { rune: rune.info().name }.into(),
            Deed::Fizzled(rune) => msg::WarFizzled { rune: rune.info().name }.into(),
            Deed::Escaped => key::WAR_ESCAPED.into(),
            Deed::Cornered => key::WAR_CORNERED.into(),
            Deed::Fumbled(fumble) => excuse(fumble).into(),
        };
        let side = if PARTY.contains(&doer) { Colour::Sky } else { Colour::Pink };
        let ink = if deed.is_failure() { Colour::Orange } else { Colour::Silver };
        painter.at(2, y).ink(side).write(doer_name).skip(1).ink(ink).say(words);
    }
}

fn excuse(fumble: Fumble) -> TextKey {
    match fumble {
        Fumble::TooSlow => key::WAR_TOO_SLOW,
        Fumble::NoSuchCombo => key::WAR_NO_SUCH_COMBO,
        Fumble::NoTarget => key::WAR_NO_TARGET,
        Fumble::UnknownRune => key::WAR_UNKNOWN_RUNE,
        Fumble::TooWeak => key::WAR_TOO_WEAK,
        Fumble::NotHurt => key::WAR_NOT_HURT,
    }
}

impl Page for BattleScreen {
    fn keys(&self, _: &View) -> &'static [Binding] {
        if self.battle.end.is_some() { &[CONTINUE] } else { KEYS }
    }

    fn pace(&self) -> Pace {
        if self.battle.has_clock && self.battle.end.is_none() { Pace::Ticks } else { Pace::Waits }
    }

    fn tick(&mut self, cx: &mut Context) -> Flow {
        self.battle.tick();
        self.settle(cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let now = cx.session.clock;
        match (self.battle.end, action) {
            (Some(end), Action::Confirm | Action::Back) => {
                return Flow::Reply(Reply::Fought { end, last: self.battle.active });
            }
            (None, Action::Back) => return Flow::open(Paused),
            (None, Action::Go(way)) => self.press(Button::Arrow(way), now),
            (None, Action::Confirm) => self.press(Button::A, now),
            // A gamepad has no key to erase with.
            (None, Action::Erase | Action::Inventory) => self.press(Button::B, now),
            _ => {}
        }
        self.settle(cx)
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) -> Flow {
        if reply == Reply::GaveUp {
            self.battle.end = Some(BoutEnd::Lost);
        }
        self.settle(cx)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::WAR_TITLE);
        for y in [PROMPT_ROW - 1, PROMPT_ROW + 1, bands::COMBOS_ROW - 1] {
            widgets::divider(painter.grid, SCREEN, y);
        }
        bands::draw(&self.battle, view, painter);
        self.draw_prompt(view, painter);
        for (y, &entry) in (LOG_ROW..).zip(&self.battle.log) {
            self.draw_deed(y, entry, view, painter);
        }
    }
}
