//! The choice of a talent or a relic. It opens only from the hero's screen, and with nothing
//! selected, so that no key left over from a fight can make it.

use crate::content::{Colour, Perk, Relic, UNWANTED_RELIC_GOLD, key};
use crate::geometry::{Direction, Pos, Rect};
use crate::gfx::font::Glyph;
use crate::gfx::{SCREEN, widgets};
use crate::rules::{Command, Game, Offer};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT, back, confirm, shortcut};
use crate::screens::kit::painter::{PAGE, pulled_left, width_of};
use crate::screens::page::{Layout, Page};
use crate::screens::widgets::perks::{draw_glossary, kind_of, write_perk};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const LEAVE: u8 = 3;
const LATER: Binding = back(key::DO_LATER);
const CARD_KEYS: &[Binding] = &[
    shortcut(Action::Choose(0), '1', 1, key::DO_TAKE_FIRST),
    shortcut(Action::Choose(1), '2', 2, key::DO_TAKE_SECOND),
    shortcut(Action::Choose(2), '3', 3, key::DO_TAKE_THIRD),
    shortcut(Action::Choose(LEAVE), '4', 4, key::DO_LEAVE_RELICS),
];
const CARD_HEIGHT: i16 = 4;
const CARDS_TOP: i16 = 5;
/// What stands below the cards.
const NOTES: Rect = Rect::new(3, 19, 60, 6);

/// Opens whatever is to be chosen first, in place of the screen that asks.
pub fn open(game: &Game) -> Flow {
    match (game.talents_due(), game.relics_due()) {
        (0, 0) => Flow::Close,
        (0, _) => Flow::replace(RelicChoice::default()),
        _ => Flow::replace(TalentChoice::default()),
    }
}

/// Up to three cards, of which one may be selected.
#[derive(Default)]
struct Cards(Option<Cursor>);

impl Cards {
    /// Gives the card that the action takes.
    fn steer(&mut self, action: Action, count: usize) -> Option<usize> {
        match (action, &mut self.0) {
            (Action::Choose(card), _) => return Some(card.into()).filter(|&card| card < count),
            (Action::Digit(digit @ 1..), _) => return self.steer(Action::Choose(digit - 1), count),
            (_, Some(cursor)) => return cursor.steer(action, count),
            (Action::Go(Direction::North), None) => self.0 = count.checked_sub(1).map(Cursor),
            (Action::Go(_), None) => self.0 = Some(Cursor(0)),
            _ => {}
        }
        None
    }

    fn draw(&self, cards: &[Perk], game: &Game, painter: &mut Painter) {
        let selected = self.0.map(|cursor| cursor.0);
        for ((index, &perk), binding) in cards.iter().enumerate().zip(CARD_KEYS) {
            let (y, machine) = (CARDS_TOP + index as i16 * CARD_HEIGHT, painter.machine);
            let mut pen = painter.row(PAGE, y, index, selected == Some(index));
            binding.write_key(machine, &mut pen);
            write_perk(pen.to(PAGE.x + 5), perk);
            let end = pen.column();
            draw_ties(Pos::new(end + 1, y), perk, game, painter);
            painter.paragraph(Rect::new(PAGE.x + 5, y + 1, 54, 3), Colour::Sand, perk.about());
            painter.clickable(Rect { y: y + 1, height: 2, ..PAGE }, binding.action);
        }
        widgets::divider(painter.grid, SCREEN, NOTES.y - 1);
        let shown = selected.and_then(|index| cards.get(index..=index));
        draw_glossary(shown.unwrap_or(cards), NOTES, painter);
    }

    fn draw_keys(&self, way_out: Binding, painter: &mut Painter) {
        match self.0 {
            Some(_) => painter.footer(&[SELECT, confirm(key::DO_CONFIRM), way_out]),
            None => painter.footer(&[SELECT, way_out]),
        }
    }
}

/// A star for each talent of its path that the hero has, and the first thing that it goes with.
fn draw_ties(pos: Pos, perk: Perk, game: &Game, painter: &mut Painter) {
    let is_kin =
        |other: &Perk| matches!(other, Perk::Talent(_)) && kind_of(*other) == kind_of(perk);
    let partner = game.perks().find(|other| other.goes_with(perk));
    let partner = partner.map(|partner| painter.line(partner.name()));
    let x =
        partner.as_ref().map_or(PAGE.right(), |name| pulled_left(PAGE.x + 43, 2 + width_of(name)));
    let stars = game.perks().filter(is_kin).count().min(4) as i16;
    let mut pen = painter.at(pos.x, pos.y);
    pen.ink(kind_of(perk).0).repeat(const { Glyph::of('★') }, stars.min(x - pos.x));
    if let Some(name) = partner {
        pen.to(x).ink(Colour::Lime).write("+ ").write(&name);
    }
}

#[derive(Default)]
pub struct TalentChoice(Cards);

impl Page for TalentChoice {
    fn keys(&self, _: &View) -> &'static [Binding] {
        &CARD_KEYS[..LEAVE.into()]
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let offer = cx.game().talent_offer();
        match self.0.steer(action, offer.len()) {
            Some(card) => {
                cx.play(Command::Learn(offer[card]));
                open(cx.game())
            }
            None if action == Action::Back => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let game = view.game;
        painter.page(msg::TalentsTitle { level: 2 * (game.build.talents.len() as i32 + 1) });
        painter.paragraph(Rect { height: 2, ..PAGE }, Colour::Silver, key::TALENTS_ASK);
        let cards: Offer<_> = game.talent_offer().into_iter().map(Perk::Talent).collect();
        self.0.draw(&cards, game, painter);
        self.0.draw_keys(LATER, painter);
    }
}

#[derive(Default)]
pub struct RelicChoice {
    cards: Cards,
    /// The relic to be worn as a fourth. The cards are then those that it could replace.
    fourth: Option<Relic>,
}

impl RelicChoice {
    fn relics(&self, game: &Game) -> Offer<Relic> {
        if self.fourth.is_some() { game.build.relics.clone() } else { game.relic_offer() }
    }
}

impl Page for RelicChoice {
    fn keys(&self, _: &View) -> &'static [Binding] {
        CARD_KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let relics = self.relics(cx.game());
        // The cursor also reaches the row after the cards, which is that of the gold.
        let has_key = matches!(action, Action::Choose(_) | Action::Digit(_));
        let row = self.cards.steer(action, relics.len() + usize::from(!has_key));
        let picked = row.and_then(|card| relics.get(card).copied());
        let action = if row == Some(relics.len()) { Action::Choose(LEAVE) } else { action };
        let command = match (picked, self.fourth, action) {
            (Some(old), Some(new), _) => Command::Wear(new, Some(old)),
            (Some(new), None, _) if !cx.game().build.relics.is_full() => Command::Wear(new, None),
            (None, _, Action::Choose(LEAVE) | Action::Digit(4)) => Command::LeaveRelics,
            (None, None, Action::Back) => return Flow::Close,
            (Some(_), None, _) | (None, Some(_), Action::Back) => {
                *self = Self { fourth: picked, ..Self::default() };
                return Flow::Stay;
            }
            _ => return Flow::Stay,
        };
        cx.play(command);
        open(cx.game())
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, gold) = (view.game, UNWANTED_RELIC_GOLD as i32);
        let heading = Rect { height: 3, ..PAGE };
        if let Some(new) = self.fourth.map(Perk::Relic) {
            painter.page(msg::RelicsGiveUp { perk: new.name() });
            painter.paragraph(heading, kind_of(new).0, new.about());
        } else {
            painter.page(key::RELICS_TITLE);
            painter.paragraph(heading, Colour::Silver, key::RELICS_ASK);
            let mut pos = Pos::new(PAGE.x, heading.y + 1);
            for &relic in &game.build.relics {
                let name = painter.line(relic.info().name);
                if pos.x + 2 + width_of(&name) > PAGE.right() + 1 {
                    pos = Pos::new(PAGE.x, pos.y + 1);
                }
                let mut pen = painter.at(pos.x, pos.y);
                pos.x =
                    pen.ink(kind_of(Perk::Relic(relic)).0).write("♦ ").write(&name).column() + 2;
            }
        }
        let cards: Offer<_> = self.relics(game).into_iter().map(Perk::Relic).collect();
        self.cards.draw(&cards, game, painter);
        let (y, machine) = (CARDS_TOP + cards.len() as i16 * CARD_HEIGHT, painter.machine);
        let is_selected = self.cards.0.is_some_and(|cursor| cursor.0 == cards.len());
        let mut pen = painter.row(PAGE, y, LEAVE.into(), is_selected);
        CARD_KEYS[usize::from(LEAVE)].write_key(machine, &mut pen);
        pen.to(PAGE.x + 5).ink(Colour::Silver).say(msg::RelicsLeave { gold });
        self.cards.draw_keys(if self.fourth.is_some() { BACK } else { LATER }, painter);
    }
}
