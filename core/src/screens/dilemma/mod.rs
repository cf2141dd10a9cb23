//! A dilemma: its scene, its choices with all that each would come to, and then what came of one.
//! It opens with nothing selected, so that no key left over from a walk can decide it.

mod stakes;

use crate::content::{Colour, Dilemma, key};
use crate::geometry::{Direction, Rect};
use crate::gfx::{SCREEN, widgets};
use crate::rules::{Command, Event, FULL, Game};
use crate::screens::combat::Combat;
use crate::screens::hero::sheet::HeroSheet;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::controls::HERO;
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{CONTINUE, SELECT, back, confirm, shortcut};
use crate::screens::kit::painter::PAGE;
use crate::screens::page::{Layout, Page};
use crate::screens::pause::game_menu::GameMenu;
use crate::screens::widgets::panel::{write_meter, write_strength};
use crate::screens::words::dilemmas::{choice_words, result_words};
use crate::screens::words::log::Entry;
use crate::screens::words::narration::narrate;
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const KEYS: &[Binding] = &[
    shortcut(Action::Choose(0), '1', 1, key::DO_TAKE_FIRST),
    shortcut(Action::Choose(1), '2', 2, key::DO_TAKE_SECOND),
    shortcut(Action::Choose(2), '3', 3, key::DO_TAKE_THIRD),
    HERO,
];
const PICTURE: Rect = Rect::new(2, 2, 18, 6);
const SCENE: Rect = Rect::new(22, 2, 42, 6);
/// The choices, or what came of one.
const BODY: Rect = Rect::new(PAGE.x, 9, PAGE.width, 13);
const CHOICE_HEIGHT: i16 = 4;
const FIGURES_ROW: i16 = 23;

pub struct DilemmaScreen {
    dilemma: Dilemma,
    cursor: Option<Cursor>,
    /// The choice that has been made, and whether it was a gamble that failed.
    decided: Option<(u8, bool)>,
}

impl DilemmaScreen {
    /// The one that waits, if any does.
    pub fn of(game: &Game) -> Option<Self> {
        game.dilemmas.facing.map(|dilemma| Self { dilemma, cursor: None, decided: None })
    }

    /// Gives the choice that the action makes.
    fn steer(&mut self, action: Action) -> Option<u8> {
        let count = self.dilemma.choices().len();
        match (action, &mut self.cursor) {
            (Action::Choose(choice), _) => return Some(choice),
            (Action::Digit(digit), _) => return digit.checked_sub(1),
            (_, Some(cursor)) => return cursor.steer(action, count).map(|row| row as u8),
            (Action::Go(Direction::North), None) => self.cursor = Some(Cursor(count - 1)),
            (Action::Go(_), None) => self.cursor = Some(Cursor(0)),
            _ => {}
        }
        None
    }

    fn draw_choice(&self, choice: usize, view: &View, painter: &mut Painter) {
        let (y, machine) = (BODY.y + 1 + choice as i16 * CHOICE_HEIGHT, painter.machine);
        let bar = view.game.bar_to(self.dilemma, choice);
        let mut pen = painter.row(BODY, y, choice, self.cursor.is_some_and(|it| it.0 == choice));
        match bar {
            None => KEYS[choice].write_key(machine, &mut pen),
            Some(_) => _ = pen.ink(Colour::Grey).symbol('×'),
        }
        let ink = if bar.is_some() { Colour::Grey } else { Colour::White };
        let end =
            pen.to(BODY.x + 5).ink(ink).say(choice_words(self.dilemma, choice as u8)).column();
        let room = Rect::new(BODY.x + 5, y + 1, BODY.width - 4, CHOICE_HEIGHT - 1);
        painter.clickable(room, KEYS[choice].action);
        stakes::draw(self.dilemma, choice, view, (room, end), painter);
    }

    /// The tale, and then what the log has to say of it, short of the fight that follows.
    fn draw_result(&self, (choice, has_failed): (u8, bool), view: &View, painter: &mut Painter) {
        let mut pen = painter.at(BODY.x, BODY.y + 1);
        pen.ink(Colour::Gold).write("► ").ink(Colour::White);
        pen.say(choice_words(self.dilemma, choice));
        let mut room = Rect::new(BODY.x + 2, BODY.y + 3, BODY.width - 2, BODY.height - 3);
        painter.focus = room.corner();
        let words = result_words(self.dilemma, choice, has_failed);
        let mut y = painter.paragraph(room, Colour::Sand, words) + 1;
        for (entry, _) in view.session.log.entries().rev().filter(|entry| entry.1) {
            if matches!(entry, Entry::Event(Event::InFight(..))) || y > BODY.bottom() {
                break;
            }
            let (words, ink) = narrate(entry, painter.text, view.game, &view.maps.world);
            (room.y, room.height) = (y, BODY.bottom() + 1 - y);
            y = painter.wrap_text(room, ink, &words, false);
        }
    }
}

/// All that a choice can cost.
fn draw_figures(game: &Game, painter: &mut Painter) {
    let (hero, stats) = (&game.hero, game.hero.stats());
    let meters = [
        (key::STAT_HP, hero.hp, stats.hp, Colour::Red),
        (key::STAT_MP, hero.mp, stats.mp, Colour::Blue),
        (key::STAT_ENERGY, hero.energy, FULL, Colour::Orange),
        (key::STAT_HYDRATION, hero.hydration, FULL, Colour::Cyan),
    ];
    for (index, (label, value, most, ink)) in (0..).zip(meters) {
        let mut pen = painter.at(2 + index / 2 * 23, FIGURES_ROW + index % 2);
        write_meter(&mut pen, label, value.into(), most.into(), ink);
    }
    painter.at(48, FIGURES_ROW).ink(Colour::Yellow).number(hero.gold).skip(1).say(key::STAKE_GOLD);
    write_strength(&mut painter.at(48, FIGURES_ROW + 1), stats.attack, stats.defence);
}

impl Page for DilemmaScreen {
    fn keys(&self, _: &View) -> &'static [Binding] {
        if self.decided.is_some() { &[CONTINUE] } else { KEYS }
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (self.decided, action, cx.game().fight) {
            (Some(_), Action::Confirm | Action::Back, Some(fight)) => {
                return Flow::replace(Combat::begin(fight, cx.game()));
            }
            (Some(_), ..) => return Flow::close_if_dismissed(action),
            (None, ..) if cx.game().dilemmas.facing.is_none() => return Flow::Close,
            (None, Action::Hero, _) => return Flow::open(HeroSheet::default()),
            (None, Action::Back, _) => return Flow::open(GameMenu::default()),
            _ => {}
        }
        if let Some(choice) = self.steer(action)
            && cx.game().bar_to(self.dilemma, choice.into()).is_none()
        {
            let events = cx.play(Command::Decide(choice));
            let failure = |it: &Event| matches!(it, Event::Decided { has_failed: true, .. });
            self.decided = Some((choice, events.iter().any(failure)));
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let info = self.dilemma.info();
        painter.page(info.words);
        painter.picture(PICTURE, PICTURE.y, info.art);
        painter.tall_paragraph(SCENE, Colour::Sand, msg::TellScene { dilemma: info.words });
        widgets::divider(painter.grid, SCREEN, BODY.y - 1);
        widgets::divider(painter.grid, SCREEN, FIGURES_ROW - 1);
        draw_figures(view.game, painter);
        if let Some(decided) = self.decided {
            self.draw_result(decided, view, painter);
            return painter.footer(&[CONTINUE]);
        }
        for choice in 0..self.dilemma.choices().len() {
            self.draw_choice(choice, view, painter);
        }
        match self.cursor {
            Some(_) => {
                painter.footer(&[SELECT, confirm(key::DO_CONFIRM), HERO, back(key::DO_MENU)])
            }
            None => painter.footer(&[SELECT, HERO, back(key::DO_MENU)]),
        }
    }
}
