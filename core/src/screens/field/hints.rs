//! Short hints that teach the game as things come up. Each is shown once.

use super::map;
use super::scenery::VIEW;
use crate::content::{Colour, RECIPES, SiteKind, TextKey, Usage, key};
use crate::geometry::{Pos, Rect};
use crate::gfx::Cell;
use crate::screens::kit::action::Action;
use crate::screens::{Context, Painter, View};

/// A hint stays up for this many keys.
const KEYS_SHOWN: u8 = 12;
/// It gives way to another only after this many.
const KEYS_AT_LEAST: u8 = 5;

struct Hint {
    is_due: fn(&View) -> bool,
    words: TextKey,
    /// Its key is shown under the words.
    action: Option<Action>,
}

/// The settings remember hints by position, so add only at the end.
const HINTS: &[Hint] = &[
    Hint {
        is_due: |view| !view.game.story.sworn,
        words: key::HINT_GOAL,
        action: Some(Action::Travel),
    },
    Hint { is_due: is_in_village, words: key::HINT_VILLAGE, action: None },
    Hint {
        is_due: |view| is_in_village(view) && view.game.story.sworn && view.game.hero.can_forge(),
        words: key::HINT_FORGE,
        action: None,
    },
    Hint {
        is_due: |view| view.game.hero.hp * 2 <= view.game.hero.stats().hp,
        words: key::HINT_WOUNDED,
        action: Some(Action::Rest),
    },
    Hint {
        is_due: |view| view.game.hero.energy.min(view.game.hero.hydration) <= 40,
        words: key::HINT_HUNGRY,
        action: Some(Action::Pack),
    },
    Hint {
        is_due: |view| view.game.story.sworn && view.game.visit.is_none(),
        words: key::HINT_WORLD_MAP,
        action: Some(Action::WorldMap),
    },
    Hint {
        is_due: |view| view.game.visit.is_some() && !is_in_village(view),
        words: key::HINT_EXPLORE,
        action: Some(Action::Explore),
    },
    Hint { is_due: carries_gear, words: key::HINT_GEAR, action: Some(Action::Pack) },
    Hint {
        is_due: |view| {
            let pack = &view.game.hero.pack;
            view.game.visit.is_none() && RECIPES.iter().any(|recipe| pack.holds(recipe.needs))
        },
        words: key::HINT_CRAFT,
        action: Some(Action::Craft),
    },
    Hint {
        is_due: |view| view.game.tally.steps > 200 && view.session.last_save.is_none(),
        words: key::HINT_SAVE,
        action: Some(Action::Save),
    },
    Hint {
        is_due: |view| view.game.tally.steps > 120,
        words: key::HINT_MORE,
        action: Some(Action::AllActions),
    },
];

fn is_in_village(view: &View) -> bool {
    view.game.visit.is_some() && view.game.is_at(SiteKind::Village, &view.maps.world)
}

fn carries_gear(view: &View) -> bool {
    let mut usages =
        view.game.hero.pack.slots.iter().flatten().map(|stack| stack.item.info().usage);
    usages.any(|usage| {
        matches!(usage, Usage::Weapon { .. } | Usage::Armour { .. } | Usage::Shield { .. })
    })
}

/// The hint on the map, and for how many keys it has been there.
#[derive(Clone, Copy)]
pub struct ShownHint {
    index: usize,
    age: u8,
}

/// Takes down a hint whose key has just been tried.
pub fn acknowledge(action: Action, cx: &mut Context) {
    cx.session.hint.take_if(|shown| HINTS[shown.index].action == Some(action));
}

/// Ages the hint that is up, and brings on the next that is due.
pub fn update(cx: &mut Context) {
    let aged = cx.session.hint.map(|hint| ShownHint { age: hint.age + 1, ..hint });
    let is_wanted =
        |hint: &ShownHint| hint.age < KEYS_SHOWN && (HINTS[hint.index].is_due)(&cx.view());
    cx.session.hint = aged.filter(is_wanted).filter(|_| cx.session.settings.hints);
    if !cx.session.settings.hints || cx.session.hint.is_some_and(|hint| hint.age < KEYS_AT_LEAST) {
        return;
    }
    let is_new = |index: usize| cx.session.settings.hints_seen >> index & 1 == 0;
    if let Some(index) =
        (0..HINTS.len()).find(|&index| is_new(index) && (HINTS[index].is_due)(&cx.view()))
    {
        cx.session.hint = Some(ShownHint { index, age: 0 });
        cx.session.settings.hints_seen |= 1 << index;
        // At worst the hint is shown again another day.
        cx.session.settings.write(cx.storage).ok();
    }
}

pub fn draw(view: &View, painter: &mut Painter) {
    let Some(hint) = view.session.hint.map(|shown| &HINTS[shown.index]) else { return };
    let binding = map::KEYS.iter().find(|binding| Some(binding.action) == hint.action);
    let room = Rect::new(2, 4, VIEW.width - 4, painter.height_of(hint.words, VIEW.width - 4));
    let card = Rect { height: room.height + i16::from(binding.is_some()), ..room };
    painter.grid.fill(card.inset(-1, -1), Cell::on(Colour::Navy));
    let y = painter.paragraph(room, Colour::White, hint.words);
    if let Some(binding) = binding {
        painter.hint(Pos::new(room.x, y), room.right(), binding);
    }
}
