//! The bestiary: a list of the enemies fought so far, and a page on the one chosen.

use crate::content::{Colour, Enemy, EnemyMove, Quirk, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::widgets;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, SELECT};
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::widgets::foe::draw_affinities;
use crate::screens::widgets::looks;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const LIST: Rect = Rect::new(1, 2, 25, 20);
const SHEET: Rect = Rect::new(28, 1, 36, 24);
/// The column of the figures, after their labels.
const VALUES: i16 = SHEET.x + 10;

#[derive(Default)]
pub struct Bestiary(Cursor);

impl Page for Bestiary {
    fn keys(&self, view: &View) -> &'static [Binding] {
        if view.game.knowledge.bestiary.is_empty() { &[BACK] } else { &[SELECT, BACK] }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        self.0.steer(action, cx.game().knowledge.bestiary.len());
        Flow::close_if_dismissed(action)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::DO_BESTIARY);
        let known = &view.game.knowledge.bestiary;
        let count = Enemy::ALL.len().saturating_sub(known.len()) as i32;
        painter.at(3, 24).ink(Colour::Grey).say(msg::BestiaryUnknown { count });
        let Some(&(enemy, kills)) = known.get(self.0.0) else {
            painter.verse(Rect { y: 11, height: 3, ..PAGE }, Colour::Sand, key::BESTIARY_EMPTY);
            return;
        };
        let window = self.0.window(known.len(), LIST.height as usize);
        for (y, index) in (LIST.y..).zip(window.clone()) {
            painter.row(LIST, y, index, index == self.0.0).say(known[index].0.info().name);
        }
        painter.scroll_marks(LIST, window, known.len());
        painter.grid.fill(Rect::new(LIST.right() + 1, 1, 1, 24), const { widgets::line('│') });
        draw_sheet(enemy, kills, painter);
        draw_affinities(Pos::new(SHEET.x, 18), enemy, &enemy.info().behaviour, view.game, painter);
    }
}

fn draw_sheet(enemy: Enemy, kills: u16, painter: &mut Painter) {
    let info = enemy.info();
    painter.picture(SHEET, 2, info.art);
    painter.grid.set(Pos::new(SHEET.x, 8), looks::enemy(enemy, painter.map_letters));
    painter.at(SHEET.x + 2, 8).ink(info.colour).say(info.name);
    painter.paragraph(Rect { y: 10, height: 4, ..SHEET }, Colour::Sand, info.about);
    let mut fact = |y: i16, label: TextKey, value: TextKey| {
        painter
            .at(SHEET.x, y)
            .ink(Colour::Grey)
            .say(label)
            .to(VALUES)
            .ink(Colour::White)
            .say(value);
    };
    fact(15, key::BESTIARY_HOME, info.home.name());
    fact(
        16,
        key::BESTIARY_DROPS,
        info.drops.map_or(key::BESTIARY_NOTHING, |item| item.info().name),
    );
    let mut pen = painter.at(SHEET.x, 17);
    pen.ink(Colour::Grey).say(key::BESTIARY_KILLS).to(VALUES).ink(Colour::White).number(kills);
    for (y, habit) in (19..25).zip(habits(enemy)) {
        painter.at(SHEET.x, y).write("• ").say(habit);
    }
}

/// What sets an enemy apart. They are read from its figures, so that they stay true.
fn habits(enemy: Enemy) -> impl Iterator<Item = TextKey> {
    let info = enemy.info();
    let does = |it: EnemyMove| info.behaviour.routine.contains(&it);
    let has = |quirk: Quirk| info.behaviour.quirk == Some(quirk);
    [
        (enemy.is_boss(), key::HABIT_BOSS),
        (has(Quirk::Ambush), key::HABIT_AMBUSH),
        (has(Quirk::Shell), key::HABIT_SHELL),
        (has(Quirk::Spines), key::HABIT_SPINES),
        (does(EnemyMove::Smash), key::HABIT_SMASH),
        (does(EnemyMove::Steal), key::HABIT_THIEF),
        (does(EnemyMove::Heal) || does(EnemyMove::Drain), key::HABIT_HEALS),
        (does(EnemyMove::Poison), key::HABIT_POISON),
        (info.speed == 1, key::HABIT_SLOW),
        (info.speed == 2, key::HABIT_STEADY),
        (info.speed == 3, key::HABIT_CHARGES),
        (info.vigour <= 80, key::HABIT_FRAIL),
        (info.vigour >= 125, key::HABIT_HARDY),
        (info.might <= 85, key::HABIT_FEEBLE),
        (info.might >= 115, key::HABIT_MIGHTY),
        (info.armour >= 2, key::HABIT_ARMOURED),
        (info.ferocity >= 20, key::HABIT_FEROCIOUS),
    ]
    .into_iter()
    .filter_map(|(is_so, habit)| is_so.then_some(habit))
}
