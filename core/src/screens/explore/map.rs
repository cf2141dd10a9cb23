//! The map screen: its keys, and the screens that a step can lead to.

use super::ask::Ask;
use super::compass::PortCompass;
use super::hints;
use super::journey::Journey;
use super::look::Looking;
use super::prompts;
use super::world_map::WorldMap;
use crate::content::{SiteKind, Terrain, key};
use crate::geometry::Pos;
use crate::rules::{Command, Event, INVENTORY_SLOTS, Phase, Refusal};
use crate::screens::combat::Combat;
use crate::screens::descent::route::Route;
use crate::screens::descent::stairs::StairsChoice;
use crate::screens::help::actions::Actions;
use crate::screens::help::manual::Help;
use crate::screens::hero::crafting::Crafting;
use crate::screens::hero::inventory::InventoryScreen;
use crate::screens::hero::sheet::HeroSheet;
use crate::screens::hero::spellbook::Spellbook;
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::controls::{EXPLORE, LOOK, MAP, REST};
use crate::screens::kit::cursor::Cursor;
use crate::screens::knowledge::bestiary::Bestiary;
use crate::screens::knowledge::history::History;
use crate::screens::knowledge::journal::Journal;
use crate::screens::maze::MazeGate;
use crate::screens::page::{Layout, Page};
use crate::screens::pause::game_menu::GameMenu;
use crate::screens::quests::quest_log::QuestLog;
use crate::screens::saves::saving::SaveDialog;
use crate::screens::story::ending;
use crate::screens::vault::RuneDoor;
use crate::screens::village::board::Board;
use crate::screens::village::talk::Talk;
use crate::screens::warband::Muster;
use crate::screens::widgets::arms::draw_warning;
use crate::screens::widgets::happenings::draw_banner;
use crate::screens::widgets::panel;
use crate::screens::widgets::scenery::{self, VIEW};
use crate::screens::widgets::spell_list::SpellList;
use crate::screens::widgets::tale::Tale;
use crate::screens::{Context, Flow, Painter, View};

pub struct MapScreen;

/// Plays a command on the map, and opens whatever it leads to.
pub fn play(command: Command, cx: &mut Context) -> Flow {
    let events = cx.play(command);
    aftermath(&events, cx).unwrap_or(Flow::Stay)
}

/// The screen that a command on the map has led to.
pub fn aftermath(events: &[Event], cx: &mut Context) -> Option<Flow> {
    if cx.game().is_over() {
        return Some(ending::summary(cx));
    }
    if let Some(fight) = cx.game().fight {
        return Some(Flow::open(Combat::begin(fight, cx.game())));
    }
    events.iter().find_map(|&event| match event {
        Event::Met(person) => Some(Flow::open(Talk::new(person, events, &cx.view()))),
        Event::FoundStairs(index) => Some(Flow::open(StairsChoice(Cursor(index.into())))),
        Event::ReadBoard => Some(Flow::open(Board)),
        Event::FoundRift => Some(Flow::open(MazeGate::at_rift(cx))),
        Event::FoundRuneDoor(vault) => Some(Flow::open(RuneDoor(vault))),
        Event::Read(book) => Some(Flow::open(Tale::book(book))),
        Event::FoundShard => Some(Flow::open(Tale::shard(&cx.game().story))),
        Event::Reached(_) | Event::Refused(Refusal::Storm)
            if cx.game().is_at(SiteKind::Harbour, &cx.maps().world) =>
        {
            Some(Flow::open(PortCompass::default()))
        }
        Event::Entered(_) | Event::Reached(_) | Event::PhaseBegan(Phase::Night) => Muster::here(cx),
        _ => None,
    })
}

/// A click on a known tile goes there, and a click on the hero acts where they stand.
fn click(cell: Pos, cx: &mut Context) -> Flow {
    let pos = cx.game().here().offset(cell.x - VIEW.centre().x, cell.y - VIEW.centre().y);
    let is_known = match cx.game().visit {
        Some(_) => cx.maps().sight.is_seen(pos),
        None => cx.maps().fog.is_seen(pos) && cx.maps().world.terrain(pos) != Terrain::Ocean,
    };
    match is_known && VIEW.contains(cell) {
        true if pos == cx.game().here() => play(Command::Interact, cx),
        true => Journey::to(pos, cx),
        false => Flow::Stay,
    }
}

impl Page for MapScreen {
    fn keys(&self, _: &View) -> &'static [Binding] {
        MAP
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        hints::acknowledge(action, cx);
        match action {
            Action::Go(direction) => {
                let ahead = cx.game().here().step(direction);
                match cx.game().theft_price(ahead, &cx.maps().world) {
                    Some(_) => Ask::open(ahead, cx),
                    None => play(Command::Walk(direction), cx),
                }
            }
            Action::Confirm => play(cx.game().chief_command(cx.maps()), cx),
            Action::Draw => play(Command::Draw, cx),
            Action::Fish => play(Command::Fish, cx),
            Action::Digit(digit @ 1..=INVENTORY_SLOTS) => {
                play(cx.game().use_of(digit - 1, cx.maps()), cx)
            }
            Action::Wait => play(Command::Wait, cx),
            Action::Click(cell) => click(cell, cx),
            Action::Travel => Journey::onwards(cx),
            Action::Explore => Journey::explore(cx),
            Action::WayOut => Journey::way_out(cx),
            Action::Run => Journey::run(cx),
            Action::Rest => Journey::rest(cx),
            Action::WorldMap | Action::Quests if cx.game().descent.is_some() => Flow::open(Route),
            Action::WorldMap => Flow::open(WorldMap::new(&cx.view())),
            Action::Inventory => Flow::open(InventoryScreen::new(cx)),
            Action::Craft => Crafting::open(cx),
            Action::Quests => Flow::open(QuestLog::default()),
            Action::Spells => Flow::open(Spellbook(SpellList::new(cx.game()))),
            Action::Hero => Flow::open(HeroSheet::default()),
            Action::Look => Looking::open(VIEW.centre()),
            Action::Inspect(cell) => Looking::open(cell),
            Action::Bestiary => Flow::open(Bestiary::default()),
            Action::Journal => Flow::open(Journal::at(0)),
            Action::History => Flow::open(History::default()),
            Action::AllActions => Flow::open(Actions::of(MAP)),
            Action::Save => SaveDialog::open(cx),
            Action::QuickSave => SaveDialog::quicksave(cx),
            Action::Help => Flow::open(Help::manual()),
            Action::Back => Flow::open(GameMenu::default()),
            _ => Flow::Stay,
        }
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        draw_without_prompts(view, painter);
        prompts::draw(view, painter);
        draw_warning(view, painter);
        hints::draw(view, painter);
    }
}

pub(super) fn draw_without_prompts(view: &View, painter: &mut Painter) {
    let goal = view.game.advised_goal(view.maps);
    scenery::draw(view, painter, goal.and_then(|goal| panel::waypoint(view, goal)));
    draw_banner(view, painter);
    panel::draw(view, painter, goal, &panel_keys(view));
}

/// Saving is in the menu too, and there is no crafting indoors.
fn panel_keys(view: &View) -> [Binding; 10] {
    // Places in `MAP`. The left column is the wider, and has the longer labels.
    const ORDER: [usize; 10] = [7, 0, 1, 6, 2, 3, 4, 5, 8, 9];
    ORDER.map(|index| match MAP[index].action {
        Action::Save => LOOK,
        Action::Quests if view.game.descent.is_some() => {
            Binding { label: key::DO_ROUTE, ..MAP[index] }
        }
        Action::WorldMap if view.game.descent.is_some() => {
            Binding { label: key::DO_REST_SHORT, ..REST }
        }
        Action::Craft if view.game.visit.is_some() => EXPLORE,
        _ => MAP[index],
    })
}
