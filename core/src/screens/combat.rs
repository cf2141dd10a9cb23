//! The combat screen: both fighters, the blows so far, and what each move would do.

use super::action::{Action, Binding};
use super::cursor::Cursor;
use super::ending::{Death, Victory};
use super::keys::{BACK, CONTINUE, SELECT, back, confirm, is_named, shortcut};
use super::log::Entry;
use super::menu::GameMenu;
use super::narration::narrate;
use super::panel::{write_meter, write_slot, write_strength};
use super::stack::{Layout, Page};
use super::tale::Tale;
use super::wording::write_effect;
use super::{Context, Flow, Painter, View};
use crate::content::{Colour, Enemy, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::{Pen, SCREEN, Shade, widgets};
use crate::rules::{Command, Event, Fate, Fight, Game, Move, PACK_SLOTS, SPELL_COST};
use crate::text::{msg, wrap};

const HERO: Rect = Rect::new(6, 1, 21, 11);
const FOE: Rect = Rect::new(36, 1, 26, 11);
const STORY: Rect = Rect::new(3, 13, 60, 6);
const CHOICES: Rect = Rect::new(3, 20, 60, 5);

/// The five moves, then the keys at the foot.
pub const KEYS: &[Binding] = &[
    shortcut(Action::Fight(Move::Attack), 'a', 1, key::MOVE_ATTACK),
    shortcut(Action::Fight(Move::Magic), 'm', 2, key::MOVE_MAGIC),
    shortcut(Action::Fight(Move::Skill), 's', 3, key::MOVE_SKILL),
    shortcut(Action::Pack, 'i', 4, key::MOVE_ITEM),
    shortcut(Action::Fight(Move::Run), 'r', 5, key::MOVE_RUN),
];
const ITEM_KEYS: &[Binding] = &[SELECT, confirm(key::DO_USE), BACK];

pub struct Combat {
    /// The fight as it last stood, to show once it is over.
    fight: Fight,
    picking_item: Option<Cursor>,
    foe_fell: bool,
    /// What the enemy says before the first blow.
    greeting: Option<Tale>,
}

impl Combat {
    pub fn begin(fight: Fight, game: &Game) -> Self {
        let greets = fight.foe.kind == Enemy::DarkLord;
        Self { greeting: greets.then(|| Tale::dark_lord(&game.story)), ..Self::resume(fight) }
    }

    pub fn resume(fight: Fight) -> Self {
        Self { fight, picking_item: None, foe_fell: false, greeting: None }
    }

    fn can_rout(&self, game: &Game) -> bool {
        self.fight.allows(Move::Rout, game).is_ok()
    }

    fn play(&mut self, command: Command, cx: &mut Context) -> Flow {
        let events = cx.play(command);
        self.picking_item = None;
        self.fight = cx.game.fight.unwrap_or(self.fight);
        self.foe_fell = events.iter().any(|event| matches!(event, Event::Slew { .. }));
        let is_brief = command == Command::Fight(Move::Rout) || events.contains(&Event::Escaped);
        if is_brief { Flow::Close } else { Flow::Stay }
    }

    fn draw_hero(&self, game: &Game, painter: &mut Painter) {
        let (hero, stats) = (&game.hero, game.hero.stats());
        let class = hero.class.info();
        let name = msg::FighterName { name: &hero.name, level: hero.level.into() };
        painter.picture(HERO, 1, class.art(hero.gender));
        painter.centre(HERO.inset(-4, 0), 8, class.colour, name);
        for (y, label, value, most, colour) in [
            (9, key::STAT_HP, hero.hp, stats.hp, Colour::Red),
            (10, key::STAT_MP, hero.mp, stats.mp, Colour::Blue),
        ] {
            write_meter(&mut painter.at(HERO.x, y), label, value.into(), most.into(), colour);
        }
        let (attack, defence) = (stats.attack + self.fight.might, stats.defence + self.fight.ward);
        write_strength(&mut painter.at(HERO.x, 11), attack, defence);
    }

    fn draw_foe(&self, game: &Game, painter: &mut Painter) {
        let (foe, difficulty) = (self.fight.foe, game.difficulty);
        let info = foe.kind.info();
        painter.picture(FOE, 2, info.art);
        let name = &painter.line(info.name);
        let name = msg::FighterName { name, level: foe.level.into() };
        painter.centre(FOE.inset(-3, 0), 8, info.colour, name);
        let hp = if self.foe_fell { 0 } else { foe.hp(difficulty).into() };
        let x = FOE.x + 3;
        write_meter(
            &mut painter.at(x, 9),
            key::STAT_HP,
            hp,
            foe.max_hp(difficulty).into(),
            Colour::Red,
        );
        if self.foe_fell {
            painter.grid.darken(Rect { y: 2, height: 5, ..FOE });
            return;
        }
        write_strength(&mut painter.at(x, 11), foe.attack(difficulty), foe.defence());
        let damage = self.fight.threat(game, false);
        let ink = if damage * 2 >= game.hero.hp { Colour::Red } else { Colour::Pink };
        painter.at(x, 10).ink(ink).say(msg::CombatThreat { damage: damage.into() });
    }

    fn draw_moves(&self, game: &Game, painter: &mut Painter) {
        let mut keys = KEYS.iter().map(|binding| painter.bound(binding).desktop);
        // The name of a key such as Space pushes the moves to the right.
        let x = CHOICES.x + 4 * i16::from(keys.any(is_named));
        for (y, binding) in (CHOICES.y..).zip(KEYS) {
            let (binding, machine) = (painter.bound(binding), painter.machine);
            painter.clickable(Rect { y, height: 1, ..CHOICES }, binding.action);
            let mut pen = painter.at(CHOICES.x, y);
            binding.write_key(machine, &mut pen);
            let choice =
                if let Action::Fight(choice) = binding.action { Some(choice) } else { None };
            let allowed = choice.is_none_or(|choice| self.fight.allows(choice, game).is_ok());
            let (bright, plain) = if allowed {
                (Colour::White, Colour::Grey)
            } else {
                (Colour::Slate, Colour::Slate)
            };
            pen.to(x + 3).ink(bright).say(binding.label).to(x + 14).ink(plain);
            match choice {
                Some(choice) => self.write_outlook(choice, game, &mut pen),
                None => _ = pen.say(key::MOVE_ITEM_ABOUT),
            }
        }
    }

    fn write_outlook(&self, choice: Move, game: &Game, pen: &mut Pen) {
        let class = game.hero.class.info();
        let cost = match choice {
            Move::Run => {
                let percent = game.difficulty.info().escape_chance.into();
                match self.fight.foe.kind.is_boss() {
                    true => pen.say(key::REFUSED_NO_ESCAPE),
                    false => pen.say(msg::MoveRunAbout { percent }),
                };
                return;
            }
            Move::Magic => Some((class.spell.name, SPELL_COST)),
            Move::Skill => Some((class.skill.name, class.skill.mp_cost)),
            Move::Attack | Move::Rout => None,
        };
        let x = pen.column();
        pen.say(msg::EffectDamage { damage: self.fight.damage_of(choice, game).into() });
        let Some((name, mp)) = cost else { return };
        pen.to(x + 13).say(name).skip(2);
        if choice == Move::Skill && self.fight.cooldown > 0 {
            pen.say(msg::MoveCooldown { turns: self.fight.cooldown.into() });
        } else if mp > 0 {
            pen.number(mp).skip(1).say(key::STAT_MP);
        } else if class.skill.reckless {
            let damage = self.fight.threat(game, true).into();
            pen.ink(Colour::Pink).say(msg::MoveExposed { damage });
        }
    }
}

/// The fight so far, with its end at the foot of `STORY`.
fn draw_story(view: &View, painter: &mut Painter) {
    let mut y = STORY.bottom() + 1;
    for (entry, is_fresh) in view.session.log.entries() {
        let (words, colour) = narrate(entry, painter.text, view.game, &view.maps.world);
        let lines = wrap(&words, STORY.width as usize);
        y -= lines.clone().count() as i16;
        if y < STORY.y {
            break;
        }
        for (y, line) in (y..).zip(lines) {
            painter.at(STORY.x, y).ink(Shade::of(colour).darker(u8::from(!is_fresh))).write(line);
        }
        if matches!(entry, Entry::Event(Event::FightBegan(_))) {
            break;
        }
    }
}

fn draw_items(cursor: Cursor, game: &Game, painter: &mut Painter) {
    let room = painter.dialog(48, PACK_SLOTS.into(), key::MOVE_ITEM);
    for slot in 0..PACK_SLOTS {
        let index = usize::from(slot);
        let mut pen = painter.row(room, room.y + i16::from(slot), index, index == cursor.0);
        write_slot(&mut pen, &game.hero, slot);
        if let Some(stack) = game.hero.pack.slot(slot) {
            write_effect(pen.to(room.x + 25), stack.item, &game.hero);
        }
    }
}

impl Page for Combat {
    fn keys(&self, _: &View) -> &'static [Binding] {
        if self.picking_item.is_some() { ITEM_KEYS } else { KEYS }
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if self.greeting.is_some() {
            self.greeting.take_if(|_| matches!(action, Action::Confirm | Action::Back));
            return Flow::Stay;
        }
        if cx.game.fight.is_none() {
            // The keys of the fight close it too, so that the hand need not move.
            return match action {
                Action::Go(_) => Flow::Stay,
                _ if self.foe_fell && self.fight.foe.kind == Enemy::DarkLord => {
                    Flow::replace(Victory)
                }
                _ if cx.game.fate == Fate::Alive => Flow::Close,
                Action::Confirm | Action::Back => Flow::restart(Death),
                _ => Flow::Stay,
            };
        }
        let command = match (action, &mut self.picking_item) {
            (Action::Digit(digit @ 1..=PACK_SLOTS), _) => Command::Use(digit - 1),
            (Action::Back, Some(_)) => {
                self.picking_item = None;
                return Flow::Stay;
            }
            (_, Some(cursor)) => match cursor.steer(action, PACK_SLOTS.into()) {
                Some(slot) => Command::Use(slot as u8),
                None => return Flow::Stay,
            },
            (Action::Pack, None) => {
                self.picking_item = Some(Cursor::default());
                return Flow::Stay;
            }
            (Action::Back, None) => return Flow::open(GameMenu::default()),
            (Action::Fight(choice), None) => Command::Fight(choice),
            (Action::Confirm, None) => {
                Command::Fight(if self.can_rout(cx.game) { Move::Rout } else { Move::Attack })
            }
            _ => return Flow::Stay,
        };
        self.play(command, cx)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let game = view.game;
        painter.page(key::COMBAT_TITLE);
        widgets::divider(painter.grid, SCREEN, STORY.y - 1);
        widgets::divider(painter.grid, SCREEN, CHOICES.y - 1);
        self.draw_hero(game, painter);
        self.draw_foe(game, painter);
        draw_story(view, painter);
        painter.focus = Pos::new(STORY.x, STORY.bottom());
        if game.fight.is_none() {
            let (ink, verdict) = match self.foe_fell {
                true => (Colour::Yellow, key::COMBAT_WON),
                false => (Colour::Red, key::COMBAT_LOST),
            };
            painter.centre(CHOICES, CHOICES.y + 1, ink, verdict);
            let Pos { x, y } = CHOICES.centre().offset(-11, 1);
            let hero = &game.hero;
            write_meter(
                &mut painter.at(x, y),
                key::STAT_XP,
                hero.xp,
                hero.xp_needed(),
                Colour::Violet,
            );
            return painter.footer(&[CONTINUE]);
        }
        self.draw_moves(game, painter);
        if let Some(greeting) = self.greeting {
            painter.hotspots.clear();
            greeting.draw(view, painter);
            return painter.footer(&[CONTINUE]);
        }
        if let Some(cursor) = self.picking_item {
            painter.hotspots.clear();
            draw_items(cursor, game, painter);
            return painter.footer(ITEM_KEYS);
        }
        let quick = if self.can_rout(game) { key::MOVE_ROUT } else { key::MOVE_ATTACK };
        painter.footer(&[confirm(quick), back(key::DO_MENU)]);
    }
}
