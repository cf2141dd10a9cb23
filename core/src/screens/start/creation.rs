//! Creating a hero, and choosing a world or a Descent.

use crate::content::descent::{Act, Rank};
use crate::content::{Class, Colour, Difficulty, Gender, TextKey, WorldKind, WorldSize, key};
use crate::geometry::{Direction, Rect};
use crate::gfx::{Pen, SCREEN, widgets};
use crate::input::Keyboard;
use crate::platform::Machine;
use crate::rules::{Mode, Setup};
use crate::screens::kit::action::{Action, Binding, Typing};
use crate::screens::kit::cursor::{Cursor, neighbour};
use crate::screens::kit::keys::{BACK, confirm, left_right, up_down};
use crate::screens::kit::naming::{self, ACCENT, ERASE, SWAP_CASE};
use crate::screens::page::Page;
use crate::screens::widgets::tale::Tale;
use crate::screens::{Context, Flow, Generating, Painter, View};
use crate::text::msg;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Gender,
    Name,
    Class,
    Difficulty,
    World,
    Size,
    Number,
    Lives,
    Rank,
}

const CAMPAIGN_FIELDS: &[(Field, TextKey)] = &[
    (Field::Gender, key::FIELD_GENDER),
    (Field::Name, key::FIELD_NAME),
    (Field::Class, key::FIELD_CLASS),
    (Field::Difficulty, key::FIELD_DIFFICULTY),
    (Field::World, key::FIELD_WORLD),
    (Field::Size, key::FIELD_SIZE),
    (Field::Number, key::FIELD_NUMBER),
    (Field::Lives, key::FIELD_LIVES),
];

const DESCENT_FIELDS: &[(Field, TextKey)] = &[
    (Field::Class, key::FIELD_CLASS),
    (Field::Rank, key::FIELD_RANK),
    (Field::Number, key::FIELD_RUN_NUMBER),
    (Field::Gender, key::FIELD_GENDER),
    (Field::Name, key::FIELD_NAME),
];

/// Offered world numbers are short enough to note down.
const OFFERED_NUMBERS: u32 = 1_000_000;

pub struct Creation {
    pub(super) setup: Setup,
    /// Those that the arrows reach. Any other can be typed, to race a friend.
    pub(super) open_ranks: &'static [Rank],
    cursor: Cursor,
    /// The field under the cursor has been typed in, so that more typing adds to it.
    editing: bool,
}

impl Creation {
    pub fn new(cx: &mut Context) -> Self {
        Self::with(Self::offer(cx))
    }

    pub(super) fn with(setup: Setup) -> Self {
        Self { setup, open_ranks: &[Rank::Open], cursor: Cursor::default(), editing: false }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(super) fn offer(cx: &mut Context) -> Setup {
        Setup::new(cx.session.random() % OFFERED_NUMBERS)
    }

    pub(super) fn rank(&self) -> Rank {
        if let Mode::Descent(rank) = self.setup.mode { rank } else { Rank::Open }
    }

    pub(super) fn set_number(&mut self, number: u32) {
        (self.setup.seed, self.editing) = (number, false);
    }

    fn is_campaign(&self) -> bool {
        self.setup.mode == Mode::Campaign
    }

    fn fields(&self) -> &'static [(Field, TextKey)] {
        if self.is_campaign() { CAMPAIGN_FIELDS } else { DESCENT_FIELDS }
    }

    fn field(&self) -> Field {
        self.fields()[self.cursor.0].0
    }

    fn name_preset(&mut self, name: &str) {
        self.setup.name = name.try_into().unwrap_or_default();
    }

    fn change(&mut self, towards: Direction, cx: &mut Context) {
        let (field, rank) = (self.field(), self.rank());
        let setup = &mut self.setup;
        let presets = &setup.gender.info().preset_names;
        let preset = presets.iter().position(|&name| setup.name == name);
        match field {
            Field::Gender => {
                setup.gender = neighbour(setup.gender, &[Gender::Male, Gender::Female], towards);
                if let Some(index) = preset {
                    self.name_preset(self.setup.gender.info().preset_names[index]);
                }
            }
            Field::Name => {
                let current = preset.map_or("", |index| presets[index]);
                self.name_preset(neighbour(current, presets, towards));
            }
            Field::Class => setup.class = neighbour(setup.class, Class::ALL, towards),
            Field::Difficulty => {
                setup.difficulty = neighbour(setup.difficulty, Difficulty::ALL, towards);
            }
            Field::World => setup.world = neighbour(setup.world, &WorldKind::ALL, towards),
            Field::Size => setup.size = neighbour(setup.size, &WorldSize::ALL, towards),
            Field::Lives => setup.one_life ^= true,
            Field::Rank => setup.mode = Mode::Descent(neighbour(rank, self.open_ranks, towards)),
            Field::Number => setup.seed = cx.session.random() % OFFERED_NUMBERS,
        }
    }

    fn edit(&mut self, action: Action, cx: &mut Context) {
        let (field, rank) = (self.field(), self.rank());
        let Setup { name, seed, mode, .. } = &mut self.setup;
        match (field, action) {
            (Field::Name, Action::Type(_)) if !self.editing => name.clear(),
            (Field::Name, Action::Type(_) | Action::Erase | Action::SwapCase | Action::Accent) => {}
            (Field::Number, Action::Digit(digit)) => {
                let so_far = if self.editing { u64::from(*seed) } else { 0 };
                *seed = (so_far * 10 + u64::from(digit)).try_into().unwrap_or(*seed);
            }
            (Field::Rank, Action::Digit(digit)) => {
                let so_far = if self.editing { rank as u8 } else { 0 };
                *mode = Mode::Descent(
                    (so_far * 10 + digit).try_into().or(digit.try_into()).unwrap_or(rank),
                );
            }
            (Field::Number, Action::Erase) => *seed /= 10,
            _ => return,
        }
        if field == Field::Name {
            cx.edit_name(name, action);
        }
        self.editing = true;
    }

    fn finish_editing(&mut self) {
        self.editing = false;
        naming::tidy(&mut self.setup.name);
        if self.setup.name.is_empty() {
            self.name_preset(self.setup.gender.info().preset_names[0]);
        }
    }

    fn write_value(&self, field: Field, pen: &mut Pen) {
        let setup = &self.setup;
        match field {
            Field::Gender => pen.say(msg::GenderName { gender: setup.gender }),
            Field::Name => pen.write(&setup.name),
            Field::Class => {
                pen.say(msg::NameOfClass { class: setup.class.info().name, gender: setup.gender })
            }
            Field::Difficulty => pen.say(setup.difficulty.info().name),
            Field::World => pen.say(setup.world.name()),
            Field::Size => pen.say(setup.size.name()),
            Field::Lives => pen.say(if setup.one_life { key::LIVES_ONE } else { key::LIVES_MANY }),
            Field::Number => pen.number(setup.seed),
            Field::Rank => pen.number(self.rank() as u8),
        };
    }

    fn about(&self, machine: Machine) -> TextKey {
        match self.field() {
            Field::Gender => key::FIELD_GENDER_ABOUT,
            Field::Name if machine.keyboard == Keyboard::Calculator => {
                key::FIELD_NAME_ABOUT_CALCULATOR
            }
            Field::Name => key::FIELD_NAME_ABOUT,
            Field::Class => self.setup.class.info().about,
            Field::Difficulty => self.setup.difficulty.info().about,
            Field::World => self.setup.world.about(),
            Field::Size => key::FIELD_SIZE_ABOUT,
            Field::Lives if self.setup.one_life => key::LIVES_ONE_ABOUT,
            Field::Lives => key::LIVES_MANY_ABOUT,
            Field::Number if self.is_campaign() => key::FIELD_NUMBER_ABOUT,
            Field::Number => key::FIELD_RUN_NUMBER_ABOUT,
            Field::Rank => self.rank().info().about,
        }
    }

    fn draw_class(&self, painter: &mut Painter) {
        let class = self.setup.class.info();
        let card = Rect::new(41, 2, 23, 15);
        painter.picture(card, card.y, class.art(self.setup.gender));
        let stats = [
            (key::STAT_HP, class.start.hp, 30, Colour::Red),
            (key::STAT_MP, class.start.mp, 20, Colour::Blue),
            (key::STAT_ATTACK, class.start.attack, 8, Colour::Orange),
            (key::STAT_DEFENCE, class.start.defence, 5, Colour::Teal),
        ];
        for (y, (label, value, most, colour)) in (9..).zip(stats) {
            let mut pen = painter.at(card.x + 2, y);
            pen.say(label).to(card.x + 7).gauge(12, value.into(), most, colour);
            pen.ink(Colour::White).padded(value.into(), 3);
        }
        painter.centre(card, 14, class.colour, class.skill.name);
        painter.verse(Rect { y: 15, height: 4, ..card }, Colour::Grey, class.skill.about);
    }
}

impl Page for Creation {
    fn keys(&self, view: &View) -> &'static [Binding] {
        const START: Binding = confirm(key::DO_START);
        const NEXT: Binding = confirm(key::DO_CONFIRM);
        const FIELD: Binding = up_down(key::DO_FIELD);
        if self.field() == Field::Name && view.session.machine.keyboard == Keyboard::Calculator {
            return match self.editing {
                true => &[FIELD, SWAP_CASE, ACCENT, ERASE, NEXT],
                false => &[FIELD, SWAP_CASE, ACCENT, ERASE, START],
            };
        }
        match self.editing {
            true => const { &[FIELD, left_right(key::DO_CHANGE), NEXT, BACK] },
            false => const { &[FIELD, left_right(key::DO_CHANGE), START, BACK] },
        }
    }

    fn typing(&self) -> Typing {
        match self.field() {
            Field::Name => Typing::Letters,
            Field::Number | Field::Rank => Typing::Digits,
            _ => Typing::Nothing,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let machine = cx.session.machine;
        let is_bare_space =
            action == Action::Type(' ') && !self.editing && machine.keyboard == Keyboard::Desktop;
        match if is_bare_space { Action::Confirm } else { action } {
            Action::Back => return Flow::Close,
            Action::Confirm if self.editing => {
                self.finish_editing();
                self.cursor.0 = (self.cursor.0 + 1).min(self.fields().len() - 1);
            }
            Action::Confirm => {
                self.finish_editing();
                let tale = if self.is_campaign() { Tale::PROLOGUE } else { Tale::act(Act::at(1)) };
                return Flow::restart(Generating::new(&self.setup, Some(tale), cx));
            }
            Action::Go(towards @ (Direction::West | Direction::East)) => {
                self.editing = false;
                self.change(towards, cx);
            }
            Action::Choose(row) if usize::from(row) == self.cursor.0 => {
                self.change(Direction::East, cx);
            }
            Action::Go(_) | Action::Choose(_) => {
                self.finish_editing();
                self.cursor.steer(action, self.fields().len());
            }
            _ => self.edit(action, cx),
        }
        Flow::Stay
    }

    fn draw(&self, _: &View, painter: &mut Painter) {
        painter.page(if self.is_campaign() { key::CREATION_TITLE } else { key::MENU_DESCENT });
        let list = Rect::new(2, if self.is_campaign() { 3 } else { 4 }, 38, 14);
        for (index, &(field, label)) in self.fields().iter().enumerate() {
            let selected = index == self.cursor.0;
            let mut pen = painter.row(list, list.y + 2 * index as i16, index, selected);
            pen.say(label).to(list.x + 19).ink(Colour::Gold);
            pen.write(if selected { "◄ " } else { "  " }).ink(Colour::White);
            self.write_value(field, &mut pen);
            if selected {
                pen.ink(Colour::Gold).write(if self.editing { "_►" } else { " ►" });
            }
        }
        self.draw_class(painter);
        widgets::divider(painter.grid, SCREEN, 19);
        let mut about = Rect::new(3, 21, 60, 4);
        if self.field() == Field::Rank {
            let is_open = self.open_ranks.contains(&self.rank());
            let note = if is_open { key::RANK_TYPE_ANY } else { key::RANK_NOT_OPEN };
            about.y -= i16::from(painter.height_of(note, about.width) > 1);
            if self.rank() as u8 > 1 {
                painter.at(3, about.y + 2).ink(Colour::Sand).say(key::RANK_KEEPS_LOWER);
            }
            painter.paragraph(Rect { y: about.y + 3, height: 2, ..about }, Colour::Grey, note);
        }
        painter.paragraph(about, Colour::Sand, self.about(painter.machine));
    }
}
