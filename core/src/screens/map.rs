//! The map screen: its keys, and the screens that a step can lead to.

use super::action::{Action, Binding};
use super::actions::Actions;
use super::board::Board;
use super::combat::Combat;
use super::compass::PortCompass;
use super::crafting::Crafting;
use super::ending::Death;
use super::help::Help;
use super::keys::{back, bind, confirm, shortcut};
use super::menu::GameMenu;
use super::pack::PackScreen;
use super::painter::width_of;
use super::quests::QuestLog;
use super::saving::SaveDialog;
use super::scenery::{self, VIEW};
use super::sheet::HeroSheet;
use super::stack::{Layout, Page};
use super::tale::Tale;
use super::talk::Talk;
use super::wording::site_name;
use super::{Context, Flow, Painter, View, panel};
use crate::content::{Colour, SiteKind, key};
use crate::geometry::Rect;
use crate::gfx::Cell;
use crate::input::{CalcKey, Key};
use crate::rules::{Command, Event, Fate, Interaction, PACK_SLOTS};
use crate::text::msg;

/// The side panel shows the first eight.
pub const KEYS: &[Binding] = &[
    shortcut(Action::Pack, 'i', 1, key::DO_PACK),
    shortcut(Action::Craft, 'c', 2, key::DO_CRAFT),
    shortcut(Action::Quests, 'q', 3, key::DO_QUESTS),
    bind(Action::Hero, Key::Tab, CalcKey::Function(4), key::DO_HERO),
    shortcut(Action::Save, 's', 5, key::DO_SAVE),
    shortcut(Action::Help, 'h', 6, key::DO_HELP),
    back(key::DO_MENU),
    bind(Action::AllActions, Key::Char('o'), CalcKey::Optn, key::DO_MORE),
    bind(Action::Fish, Key::Char('f'), CalcKey::Tan, key::DO_FISH),
    bind(Action::QuickSave, Key::Function(5), CalcKey::Sto, key::DO_QUICKSAVE),
    confirm(key::DO_INTERACT),
];

pub struct MapScreen;

/// Plays a command on the map, and opens whatever it leads to.
fn play(command: Command, cx: &mut Context) -> Flow {
    let events = cx.play(command);
    if cx.game.fate != Fate::Alive {
        return Flow::restart(Death);
    }
    if let Some(fight) = cx.game.fight {
        return Flow::open(Combat::begin(fight, cx.game));
    }
    let opened = events.iter().find_map(|&event| match event {
        Event::Met(person) => Some(Flow::open(Talk::new(person, &events, &cx.view()))),
        Event::ReadBoard => Some(Flow::open(Board)),
        Event::Read(book) => Some(Flow::open(Tale::book(book))),
        Event::FoundShard => Some(Flow::open(Tale::shard(&cx.game.story))),
        Event::Reached(_) if cx.game.is_at(SiteKind::Harbour, &cx.maps.world) => {
            Some(Flow::open(PortCompass::default()))
        }
        _ => None,
    });
    opened.unwrap_or(Flow::Stay)
}

impl Page for MapScreen {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Go(direction) => play(Command::Walk(direction), cx),
            Action::Confirm => play(Command::Interact, cx),
            Action::Fish => play(Command::Fish, cx),
            Action::Digit(digit @ 1..=PACK_SLOTS) => play(Command::Use(digit - 1), cx),
            Action::Pack => Flow::open(PackScreen::new(cx)),
            Action::Craft => Crafting::open(cx),
            Action::Quests => Flow::open(QuestLog::default()),
            Action::Hero => Flow::open(HeroSheet),
            Action::AllActions => Flow::open(Actions::default()),
            Action::Save => Flow::open(SaveDialog::new(cx)),
            Action::QuickSave => SaveDialog::quicksave(cx),
            Action::Help => Flow::open(Help::manual()),
            Action::Back => Flow::open(GameMenu::default()),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let goal = view.game.goal(&view.maps.world);
        scenery::draw(view, painter, goal.and_then(|goal| panel::waypoint(view, goal)));
        draw_prompt(view, painter);
        panel::draw(view, painter, goal, &KEYS[..8]);
    }
}

/// Says what the Enter key would do, when it is something to know about.
fn draw_prompt(view: &View, painter: &mut Painter) {
    let (game, world) = (view.game, &view.maps.world);
    let words = match game.interaction(world) {
        Interaction::PickUp(item) => painter.line(msg::PromptPickUp { item: item.info().name }),
        Interaction::Enter(id) => {
            let Some(site) = world.site(id) else { return };
            painter.line(msg::PromptEnter { place: &site_name(painter.text, game.seed, site) })
        }
        Interaction::Embark(_) => painter.line(key::PROMPT_EMBARK),
        Interaction::Fish => painter.line(key::DO_FISH),
        Interaction::Search | Interaction::Wait => return,
    };
    let (machine, binding) = (painter.machine, confirm(key::DO_INTERACT));
    let width = width_of(&words) + 9;
    let area = Rect::new((VIEW.width - width) / 2, 25, width, 1);
    painter.grid.fill(area, Cell::on(Colour::Navy));
    painter.clickable(area, binding.action);
    let mut pen = painter.at(area.x + 1, area.y);
    binding.write_key(machine, &mut pen);
    pen.to(area.x + 8).ink(Colour::White).write(&words);
}
