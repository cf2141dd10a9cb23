//! The combat screen: the fighters, the blows so far, and what each move would do.

mod band;
mod choices;
mod fighters;
mod outlook;
mod place;

use super::{Context, Flow, Painter, View};
use crate::content::{Colour, Enemy, Twist, key};
use crate::geometry::{Direction, Pos, Rect};
use crate::gfx::{SCREEN, Shade, widgets};
use crate::input::{CalcKey, Key};
use crate::rules::{Command, End, Event, Fight, Game, INVENTORY_SLOTS, Move};
use crate::screens::hero::sheet::HeroSheet;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::controls::{FIGHT, MAGIC};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, CONTINUE, SELECT, back, bind, confirm, left_right};
use crate::screens::page::{Layout, Page};
use crate::screens::pause::game_menu::GameMenu;
use crate::screens::story::ending;
use crate::screens::story::finale::LastChoice;
use crate::screens::widgets::foe::{elite_title, twist_rule};
use crate::screens::widgets::panel::write_meter;
use crate::screens::widgets::perks::waiting_choice;
use crate::screens::widgets::spell_list::{self, SpellList};
use crate::screens::widgets::tale::Tale;
use crate::screens::words::log::Entry;
use crate::screens::words::narration::narrate;
use crate::text::wrap;
use choices::CHOICES;
use outlook::Outlook;

const STORY: Rect = Rect::new(3, 12, 60, 6);

/// The hero's screen is where a build is read, and where a choice waits.
const SHEET: Binding = bind(Action::Hero, Key::Tab, CalcKey::Vars, key::DO_HERO);
const KEYS: &[Binding] = &[FIGHT[0], FIGHT[1], FIGHT[2], FIGHT[3], FIGHT[4], FIGHT[5], SHEET];
const _: () = assert!(KEYS.len() == FIGHT.len() + 1);
const ITEM_KEYS: &[Binding] = &[SELECT, confirm(key::DO_USE), BACK];

/// What stands over the moves.
#[derive(Clone, Copy)]
enum Overlay {
    /// What the enemy says before the first blow.
    Greeting(Tale),
    Items(Cursor),
    Spells(SpellList),
}

pub struct Combat {
    /// The fight as it last stood, to show once it is over.
    fight: Fight,
    overlay: Option<Overlay>,
    end: Option<End>,
    /// A needlessly fatal move that has been asked for once.
    doubted: Option<Move>,
}

impl Combat {
    pub fn begin(fight: Fight, game: &Game) -> Self {
        let greets = fight.foe().kind == Enemy::DarkLord && game.descent.is_none();
        let overlay = greets.then(|| Overlay::Greeting(Tale::dark_lord(&game.story)));
        Self { overlay, ..Self::resume(fight) }
    }

    pub fn resume(fight: Fight) -> Self {
        Self { fight, overlay: None, end: None, doubted: None }
    }

    fn can_rout(&self, game: &Game) -> bool {
        self.fight.allows(Move::Rout, game).is_ok()
    }

    fn play(&mut self, choice: Move, cx: &mut Context) -> Flow {
        let events = cx.play(Command::Fight(choice));
        self.overlay = None;
        self.fight = cx.game().fight.unwrap_or(self.fight);
        self.end = events.fight_end;
        let is_brief =
            matches!((self.end, choice), (Some(End::Won), Move::Rout) | (Some(End::Escaped), _));
        if is_brief { Flow::Close } else { Flow::Stay }
    }

    /// The foe that an arrow or a click picks.
    fn aim(&self, action: Action) -> Option<u8> {
        match action {
            _ if self.overlay.is_some() || !self.fight.is_outnumbered() => None,
            Action::Go(way @ (Direction::West | Direction::East)) => {
                Some(self.fight.next_target(way == Direction::East) as u8)
            }
            Action::Choose(slot) => Some(slot),
            _ => None,
        }
    }

    /// The rule of a boss's twist, an elite's name, or else the band's.
    /// Gives the twist if its rule is too long for a title.
    fn draw_frame(&self, game: &Game, painter: &mut Painter) -> Option<Twist> {
        let elite = self.fight.foes().find(|(_, foe)| foe.is_elite());
        let twist = self.fight.foes().find_map(|(_, foe)| foe.twist);
        let untold =
            twist.filter(|&twist| painter.height_of(twist_rule(twist), STORY.width - 2) > 1);
        match (twist, elite, self.fight.foe().band()) {
            (Some(twist), ..) if untold.is_some() => painter.page(twist.info().name),
            (Some(twist), ..) => painter.page(twist_rule(twist)),
            (_, Some((_, foe)), _) => painter.page_named(&elite_title(foe, game, painter)),
            (.., band) => painter.page(band.map_or(key::COMBAT_TITLE, |band| band.info().name)),
        }
        widgets::divider(painter.grid, SCREEN, STORY.y - 1);
        place::draw(&self.fight, painter);
        untold
    }

    /// Under the moves: why a key did nothing, or else what a cross means.
    fn draw_warning(&self, has_cross: bool, painter: &mut Painter) {
        let mut pen = painter.at(CHOICES.x - 1, CHOICES.bottom() + 1);
        if self.doubted.is_some() {
            pen.ink(Colour::Red).write(" ").say(key::COMBAT_CONFIRM_FATAL).write(" ");
        } else if has_cross {
            pen.ink(Colour::Red).write(" † ").ink(Colour::Grey).say(key::COMBAT_CROSS).write(" ");
        }
    }

    /// Opens, steers or closes the overlay. Gives the move, if the action makes one.
    fn choose(&mut self, action: Action, game: &Game) -> Option<Move> {
        self.overlay = match (&mut self.overlay, action) {
            (Some(_), Action::Back) | (Some(Overlay::Greeting(_)), Action::Confirm) => None,
            (Some(Overlay::Greeting(_)), _) => return None,
            (Some(Overlay::Spells(book)), _) => {
                let action = if action == MAGIC.action { Action::Confirm } else { action };
                return book.choose(action, game).map(Move::Cast);
            }
            (_, Action::Digit(digit @ 1..=INVENTORY_SLOTS)) => return Some(Move::Use(digit - 1)),
            (Some(Overlay::Items(cursor)), _) => {
                return cursor
                    .steer(action, INVENTORY_SLOTS.into())
                    .map(|slot| Move::Use(slot as u8));
            }
            (None, Action::Inventory) => Some(Overlay::Items(Cursor::default())),
            (None, Action::Fight(Move::Magic)) => Some(Overlay::Spells(SpellList::default())),
            (None, Action::Fight(choice)) => return Some(choice),
            (None, Action::Confirm) => {
                return Some(if self.can_rout(game) { Move::Rout } else { Move::Attack });
            }
            (None, _) => None,
        };
        None
    }

    fn draw_verdict(&self, game: &Game, painter: &mut Painter) {
        let (ink, verdict) = match self.end {
            Some(End::Won) => (Colour::Yellow, key::COMBAT_WON),
            Some(End::Robbed) => (Colour::Orange, key::COMBAT_ROBBED),
            _ => (Colour::Red, key::COMBAT_LOST),
        };
        painter.centre(CHOICES, CHOICES.y + 1, ink, verdict);
        if self.end == Some(End::Won) {
            let (mut pen, hero) = (painter.at(CHOICES.centre().x - 11, CHOICES.y + 3), &game.hero);
            write_meter(&mut pen, key::STAT_XP, hero.xp, hero.xp_needed(), Colour::Violet);
        }
        painter.footer(&[CONTINUE]);
    }
}

/// The fight so far, with its end at the foot of `area`.
fn draw_story(area: Rect, view: &View, painter: &mut Painter) {
    let mut y = area.bottom() + 1;
    for (entry, is_fresh) in view.session.log.entries() {
        let (words, colour) = narrate(entry, painter.text, view.game, &view.maps.world);
        let lines = wrap(&words, area.width as usize);
        y -= lines.clone().count() as i16;
        if y < area.y {
            break;
        }
        for (y, line) in (y..).zip(lines) {
            painter.at(area.x, y).ink(Shade::of(colour).darker(u8::from(!is_fresh))).write(line);
        }
        if matches!(entry, Entry::Event(Event::FightBegan(_))) {
            break;
        }
    }
}

impl Page for Combat {
    fn keys(&self, _: &View) -> &'static [Binding] {
        match self.overlay {
            Some(Overlay::Items(_)) => ITEM_KEYS,
            // The key that opened the list also casts, so that the hand need not move.
            Some(Overlay::Spells(_)) => &[MAGIC],
            _ => KEYS,
        }
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if cx.game().fight.is_none() {
            // The keys of the fight close it too.
            return match action {
                Action::Go(_) => Flow::Stay,
                _ if cx.game().awaits_ending() => Flow::replace(LastChoice::default()),
                _ if !cx.game().is_over() => Flow::Close,
                Action::Confirm | Action::Back => ending::summary(cx),
                _ => Flow::Stay,
            };
        }
        let doubted = self.doubted.take();
        if let Some(slot) = self.aim(action) {
            cx.play(Command::Target(slot));
            self.fight = cx.game().fight.unwrap_or(self.fight);
            return Flow::Stay;
        }
        if action == Action::Hero && self.overlay.is_none() {
            return Flow::open(HeroSheet::default());
        }
        if action == Action::Back && self.overlay.is_none() {
            return Flow::open(GameMenu::default());
        }
        let Some(choice) = self.choose(action, cx.game()) else { return Flow::Stay };
        if doubted != Some(choice) && self.fight.is_needless_death(choice, cx.game()) {
            self.doubted = Some(choice);
            return Flow::Stay;
        }
        self.play(choice, cx)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (game, fight) = (view.game, &self.fight);
        let shows_moves = game.fight.is_some() && !matches!(self.overlay, Some(Overlay::Spells(_)));
        let outlook = &Outlook::of(fight, game, shows_moves);
        let can_rout = shows_moves && !fight.is_outnumbered() && self.can_rout(game);
        let untold = self.draw_frame(game, painter);
        if fight.is_outnumbered() && game.fight.is_some() {
            band::draw(fight, outlook, game, painter);
        } else {
            fighters::draw_hero(fight, game, painter);
        }
        fighters::draw_foe(fight, outlook, self.end == Some(End::Won), game, painter);
        if let Some(Overlay::Spells(book)) = self.overlay {
            painter.hotspots.clear();
            let has_cross = book.draw(STORY, game, painter);
            self.draw_warning(has_cross, painter);
            return painter.footer(spell_list::KEYS);
        }
        let advice = game.fight.as_ref().and_then(|_| choices::advice(fight, outlook));
        let end = choices::draw_advice(advice, painter);
        let y = untold
            .map_or(STORY.y, |twist| painter.paragraph(STORY, Colour::Gold, twist_rule(twist)));
        draw_story(Rect { y, height: end - y, ..STORY }, view, painter);
        painter.focus = Pos::new(STORY.x, end - 1);
        if game.fight.is_none() {
            return self.draw_verdict(game, painter);
        }
        let has_cross = choices::draw_moves(fight, outlook, game, painter);
        if self.overlay.is_some() {
            painter.hotspots.clear();
        }
        let sheet = Binding { label: waiting_choice(game).unwrap_or(SHEET.label), ..SHEET };
        match self.overlay {
            Some(Overlay::Greeting(greeting)) => {
                greeting.draw_passage(painter);
                painter.footer(&[CONTINUE]);
            }
            Some(Overlay::Items(cursor)) => {
                choices::draw_items(cursor, fight, game, painter);
                self.draw_warning(false, painter);
                painter.footer(ITEM_KEYS);
            }
            _ if fight.is_outnumbered() => {
                self.draw_warning(has_cross, painter);
                painter.footer(&[
                    confirm(key::MOVE_ATTACK),
                    left_right(key::DO_TARGET),
                    back(key::DO_MENU),
                    sheet,
                ]);
            }
            _ => {
                self.draw_warning(has_cross, painter);
                let (quick, sheet) = match can_rout {
                    true => (key::MOVE_ROUT, SHEET),
                    false => (key::MOVE_ATTACK, sheet),
                };
                painter.footer(&[confirm(quick), back(key::DO_MENU), sheet]);
            }
        }
    }
}
