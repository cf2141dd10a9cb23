//! A warband battle: whose turn it is, the clock, and the keys pressed so far.

mod combo;
mod deeds;
mod dice;
mod fighter;

use core::ops::Range;

pub use combo::{Button, Combo, Order};
pub use deeds::{Deed, Fumble, RUNE_COST};
use dice::Dice;
pub use fighter::{Fighter, Icon, Party, Who, party_of, practice_party};

use crate::bounded::push_latest;
use crate::content::warband::Bout;
use crate::rules::BoutEnd;

pub const PARTY: Range<u8> = 0..4;
pub const FOES: Range<u8> = 4..12;
const STRIDE: u8 = 5;
/// 4.3 seconds.
pub const TURN_FRAMES: u8 = 137;
/// Just long enough to see who strikes.
const FOE_FRAMES: u8 = 20;

#[derive(Clone)]
pub struct Battle {
    pub slots: [Option<Fighter>; FOES.end as usize],
    /// Whose turn it is or, at the end, who acted last.
    pub active: u8,
    /// The foe that last acted or was aimed at.
    pub in_view: u8,
    /// The first half of a combo.
    pub pressed: Option<Button>,
    pub frames_left: u8,
    /// With no clock there are no frames to wait for, and foes act at once.
    pub has_clock: bool,
    /// The latest deeds, each with its doer.
    pub log: heapless::Vec<(u8, Deed), 6>,
    pub end: Option<BoutEnd>,
    dice: Dice,
}

impl Battle {
    /// `opener` is the slot that acted last in the fight before. If it is not the party's, 0 opens.
    pub fn new(party: Party, bout: Bout, opener: u8, has_clock: bool, seed: u32) -> Self {
        let mut slots = [None; FOES.end as usize];
        slots[..party.len()].copy_from_slice(&party);
        let foes = bout.info().foes.iter();
        let foes = foes.flat_map(|&(troop, count)| (0..count).map(move |_| Fighter::troop(troop)));
        slots[party.len()..].iter_mut().zip(foes).for_each(|(slot, foe)| *slot = Some(foe));
        Self {
            slots,
            active: if matches!(party.get(usize::from(opener)), Some(Some(_))) {
                opener
            } else {
                0
            },
            in_view: FOES.start,
            pressed: None,
            frames_left: TURN_FRAMES,
            has_clock,
            log: heapless::Vec::new(),
            end: None,
            dice: Dice::new(seed),
        }
    }

    pub fn fighter(&self, slot: u8) -> Option<&Fighter> {
        self.slots.get(usize::from(slot))?.as_ref()
    }

    pub fn is_standing(&self, slot: u8) -> bool {
        self.fighter(slot).is_some_and(|fighter| fighter.energy > 0)
    }

    pub fn awaits_orders(&self) -> bool {
        self.end.is_none() && PARTY.contains(&self.active)
    }

    /// Plays a frame with no input.
    pub fn tick(&mut self) {
        self.dice.idle();
        if self.has_clock && self.end.is_none() {
            self.frames_left = self.frames_left.saturating_sub(1);
            match self.frames_left {
                0 if self.awaits_orders() => self.close_turn(Err(Fumble::TooSlow)),
                0 => self.play_foe(),
                _ => {}
            }
        }
    }

    pub fn press(&mut self, button: Button) {
        if !self.awaits_orders() {
            return;
        }
        let roll = self.dice.roll();
        let Some(first) = self.pressed.replace(button) else { return };
        let order = Order::of([first, button]).ok_or(Fumble::NoSuchCombo);
        let deed = order.and_then(|order| self.carry_out(order, roll));
        self.close_turn(deed);
        while !self.has_clock && self.end.is_none() && !self.awaits_orders() {
            self.play_foe();
        }
    }

    fn standing(&self, side: Range<u8>) -> impl Iterator<Item = u8> {
        side.filter(|&slot| self.is_standing(slot))
    }

    /// A foe strikes any hero who stands.
    fn play_foe(&mut self) {
        let choice = (usize::from(self.dice.roll()) * self.standing(PARTY).count()) >> 8;
        let target = self.standing(PARTY).nth(choice).unwrap_or(PARTY.start);
        let roll = self.dice.roll();
        let deed = self.strike(target, roll);
        self.close_turn(Ok(deed));
    }

    fn close_turn(&mut self, deed: Result<Deed, Fumble>) {
        let deed = deed.unwrap_or_else(Deed::Fumbled);
        if deed.is_failure() {
            self.mark(self.active, Icon::Failed);
        }
        push_latest(&mut self.log, (self.active, deed));
        self.pressed = None;
        if self.standing(FOES).next().is_none() {
            self.end = Some(BoutEnd::Won);
        } else if self.standing(PARTY).next().is_none() {
            self.end = Some(BoutEnd::Lost);
        } else if self.end.is_none() {
            self.pass_turn();
        }
    }

    fn pass_turn(&mut self) {
        self.active = (self.active + STRIDE) % FOES.end;
        while !self.is_standing(self.active) {
            self.active = (self.active + STRIDE) % FOES.end;
        }
        if self.awaits_orders() {
            self.frames_left = TURN_FRAMES;
        } else {
            (self.frames_left, self.in_view) = (FOE_FRAMES, self.active);
        }
    }
}
