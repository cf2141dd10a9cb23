//! Short hints that teach the game as things come up. Each is shown once.

use crate::content::{Colour, RECIPES, SiteKind, TextKey, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::Cell;
use crate::rules::{Actor, Aim, Awareness, Goal, INVENTORY_SLOTS, Missile};
use crate::screens::kit::action::Action;
use crate::screens::kit::controls::MAP;
use crate::screens::session::hint::ShownHint;
use crate::screens::widgets::arms::warning_rows;
use crate::screens::widgets::moods::is_outnumbered;
use crate::screens::widgets::scenery::VIEW;
use crate::screens::{Context, Painter, View};
use crate::text::wrap;

/// A hint stays up for this many keys or steps. A journey is one key, and many steps.
const LIFETIME: Age = Age { keys: 12, steps: 40 };
/// Until then it gives way only to a warning.
const READING_TIME: Age = Age { keys: 5, steps: 10 };
const NOVICE_LEVEL: u8 = 3;
/// The hints that are a matter of life and death.
const WARNINGS: [TextKey; 4] =
    [key::HINT_ARCHER, key::HINT_HUNGRY, key::HINT_WOUNDED, key::HINT_OUTMATCHED];

#[derive(Clone, Copy)]
struct Age {
    keys: u8,
    steps: u32,
}

struct Hint {
    is_due: fn(&View) -> bool,
    words: TextKey,
    /// Its key is shown under the words.
    action: Option<Action>,
}

/// The settings remember hints by position, so add only at the end.
const HINTS: &[Hint] = &[
    Hint {
        is_due: |view| !view.game.story.sworn && view.game.descent.is_none(),
        words: key::HINT_GOAL,
        action: Some(Action::Travel),
    },
    Hint {
        is_due: |view| is_in_village(view) && !view.game.story.sworn,
        words: key::HINT_VILLAGE,
        action: None,
    },
    Hint {
        is_due: |view| is_in_village(view) && view.game.story.sworn && view.game.hero.can_forge(),
        words: key::HINT_FORGE,
        action: Some(Action::Explore),
    },
    Hint {
        is_due: |view| {
            // Rest is no cure for one who is starving.
            let hero = &view.game.hero;
            hero.hp * 2 <= hero.stats().hp && hero.energy.min(hero.hydration) > 0
        },
        words: key::HINT_WOUNDED,
        action: Some(Action::Rest),
    },
    Hint {
        is_due: |view| {
            view.game.hero.energy.min(view.game.hero.hydration) <= 40 && view.game.descent.is_none()
        },
        words: key::HINT_HUNGRY,
        action: Some(Action::Inventory),
    },
    Hint {
        is_due: |view| view.game.story.sworn && view.game.visit.is_none(),
        words: key::HINT_WORLD_MAP,
        action: Some(Action::WorldMap),
    },
    Hint {
        // A castle is too large to explore on a newcomer's one flask.
        is_due: |view| {
            let site = view.game.site(&view.maps.world);
            view.game.visit.is_some() && site.is_some_and(|site| site.kind.is_cave())
                || view.game.descent.is_some()
        },
        words: key::HINT_EXPLORE,
        action: Some(Action::Explore),
    },
    Hint { is_due: carries_gear, words: key::HINT_GEAR, action: Some(Action::Inventory) },
    Hint {
        is_due: |view| {
            let pack = &view.game.hero.inventory;
            view.game.visit.is_none() && RECIPES.iter().any(|recipe| pack.holds(recipe.needs))
        },
        words: key::HINT_CRAFT,
        action: Some(Action::Craft),
    },
    Hint {
        is_due: |view| {
            view.game.tally.steps > 200
                && view.session.last_save.is_none()
                && view.game.descent.is_none()
        },
        words: key::HINT_SAVE,
        action: Some(Action::Save),
    },
    Hint {
        is_due: |view| view.game.tally.steps > 120,
        words: key::HINT_MORE,
        action: Some(Action::AllActions),
    },
    Hint { is_due: is_outmatched, words: key::HINT_OUTMATCHED, action: Some(Action::Quests) },
    Hint {
        is_due: |view| view.game.talents_due() > 0,
        words: key::HINT_TALENT,
        action: Some(Action::Hero),
    },
    Hint {
        is_due: |view| view.game.relics_due() > 0,
        words: key::HINT_RELIC,
        action: Some(Action::Hero),
    },
    Hint {
        is_due: |view| sees(view, Actor::is_asleep),
        words: key::HINT_SLEEPER,
        action: Some(Action::Look),
    },
    Hint { is_due: is_outnumbered, words: key::HINT_DOORWAY, action: Some(Action::Wait) },
    Hint {
        is_due: |view| sees(view, |actor| actor.awareness == Awareness::Aiming),
        words: key::HINT_ARCHER,
        action: None,
    },
    Hint { is_due: has_shot, words: key::HINT_SHOT, action: None },
    Hint { is_due: is_by_ground, words: key::HINT_GROUND, action: Some(Action::Look) },
];

fn is_in_village(view: &View) -> bool {
    view.game.visit.is_some() && view.game.is_at(SiteKind::Village, &view.maps.world)
}

/// A novice's goal is a lair whose master is two levels or more above them.
fn is_outmatched(view: &View) -> bool {
    let game = view.game;
    let is_too_hard = |goal: Goal| {
        goal.aim == Aim::SlayBoss && game.level_of_master(&goal.site) > game.hero.level + 1
    };
    // Finding the goal is dear, and this is asked at every step.
    game.hero.level <= NOVICE_LEVEL
        && game.story.count(|realm| realm.audience) > 0
        && game.visit.is_none()
        && game.goal(&view.maps.world).is_some_and(is_too_hard)
}

fn sees(view: &View, suits: fn(&Actor) -> bool) -> bool {
    view.game.actors.iter().any(|actor| suits(actor) && view.game.sees(actor.pos, view.maps))
}

fn has_shot(view: &View) -> bool {
    let mut missiles = (0..INVENTORY_SLOTS).map(Missile::Thrown).chain([Missile::Arrow]);
    view.game.mark(view.maps).is_some() && missiles.any(|missile| view.game.can_shoot(missile))
}

/// Ground that counts is within a step, in a place where there are foes.
fn is_by_ground(view: &View) -> bool {
    let (game, here) = (view.game, view.game.here());
    game.visit.is_some()
        && here
            .neighbours()
            .into_iter()
            .chain([here])
            .any(|pos| game.ground_at(pos, view.maps).is_some())
        && game.actors.iter().any(|actor| actor.foe().is_some())
}

fn carries_gear(view: &View) -> bool {
    let hero = &view.game.hero;
    hero.inventory.slots.iter().flatten().any(|stack| hero.is_upgrade(stack.item))
}

impl ShownHint {
    fn is_younger_than(self, age: Age, view: &View) -> bool {
        self.keys_since < age.keys && view.game.tally.steps.abs_diff(self.first_step) < age.steps
    }
}

/// Takes down a hint whose key has just been tried.
pub fn acknowledge(action: Action, cx: &mut Context) {
    cx.session.hint.take_if(|shown| HINTS[shown.index].action == Some(action));
}

/// Ages the hint that is up, and brings on the next that is due.
pub fn update(cx: &mut Context) {
    let view = cx.view();
    let aged = view.session.hint.map(|hint| ShownHint { keys_since: hint.keys_since + 1, ..hint });
    let shown = aged.filter(|hint| {
        view.session.settings.hints
            && hint.is_younger_than(LIFETIME, &view)
            && (HINTS[hint.index].is_due)(&view)
    });
    let is_warning = |index: usize| WARNINGS.contains(&HINTS[index].words);
    let being_read = shown.filter(|hint| hint.is_younger_than(READING_TIME, &view));
    let may_show = |&index: &usize| {
        view.session.settings.hints
            && view.session.settings.hints_seen >> index & 1 == 0
            && being_read.is_none_or(|hint| is_warning(index) && !is_warning(hint.index))
            && (HINTS[index].is_due)(&view)
    };
    let next = (0..HINTS.len()).filter(may_show).min_by_key(|&index| !is_warning(index));
    cx.session.hint = shown;
    if let Some(index) = next {
        cx.session.hint =
            Some(ShownHint { index, keys_since: 0, first_step: cx.game().tally.steps });
        cx.session.settings.hints_seen |= 1 << index;
        cx.session.has_new_hints = true;
    }
}

pub(super) fn draw(view: &View, painter: &mut Painter) {
    let Some(hint) = view.session.hint.map(|shown| &HINTS[shown.index]) else { return };
    let binding = MAP.iter().find(|binding| Some(binding.action) == hint.action);
    let top = 4 + warning_rows(view);
    let mut words = heapless::String::<1024>::new();
    painter.text.append(&hint.words.into(), words.as_mut_view());
    let width = VIEW.width - 4;
    let room = Rect::new(2, top, width, wrap(&words, width as usize).count() as i16);
    let card = Rect { height: room.height + i16::from(binding.is_some()), ..room };
    painter.grid.fill(card.inset(-1, -1), Cell::on(Colour::Navy));
    let y = painter.wrap_text(room, Colour::White, &words, false);
    if let Some(binding) = binding {
        painter.hint(Pos::new(room.x, y), room.right(), binding);
    }
}
