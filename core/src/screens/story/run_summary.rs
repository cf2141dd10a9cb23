//! The summary of a finished Descent: what friends need to play the same one, and how it went.

use crate::content::descent::Act;
use crate::content::{Colour, art, key};
use crate::geometry::Rect;
use crate::rules::{Descent, Mode, Setup};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::keys::{confirm, shortcut};
use crate::screens::kit::painter::PAGE;
use crate::screens::session::obituary::Feat;
use crate::screens::start::descent_gate::DescentGate;
use crate::screens::widgets::descent::write_floors;
use crate::screens::words::epitaph::{epitaph, race_words};
use crate::screens::{Context, Flow, Painter, TitleScreen, View};
use crate::text::msg;

pub(super) const KEYS: &[Binding] =
    &[confirm(key::MENU_TITLE_SCREEN), shortcut(Action::Restart, 'd', 6, key::DO_DESCEND_AGAIN)];

pub(super) fn act(action: Action, cx: &mut Context) -> Flow {
    let game = cx.game();
    match (action, &game.descent) {
        (Action::Restart, Some(descent)) => {
            let hero = &game.hero;
            let (name, gender, class) = (hero.name.clone(), hero.gender, hero.class);
            let rank =
                if let Some(Feat::Opened(next)) = cx.session.feat { next } else { descent.rank };
            let setup =
                Setup { mode: Mode::Descent(rank), name, gender, class, ..Setup::new(game.seed) };
            Flow::restart(DescentGate::with(setup, cx))
        }
        (Action::Confirm | Action::Back, _) => Flow::restart(TitleScreen::new(cx)),
        _ => Flow::Stay,
    }
}

pub(super) fn draw(descent: &Descent, view: &View, painter: &mut Painter) {
    let game = view.game;
    painter.page_named(&race_words(game, descent, painter.text));
    painter.picture(PAGE, 1, if descent.is_won() { art::CROWN } else { art::GRAVE });
    painter.verse(Rect { y: 10, height: 2, ..PAGE }, Colour::White, epitaph(game));
    for (y, act) in (13..).zip(Act::ALL) {
        let is_reached = act as u8 <= descent.act() as u8;
        let mut pen = painter.at(PAGE.x + 1, y);
        pen.ink(if is_reached { act.info().colour } else { Colour::Slate }).say(act.info().name);
        write_floors(pen.to(PAGE.x + 26), descent, act, 1);
        match descent.bosses_slain > act as u8 {
            true => pen.skip(1).ink(Colour::Lime).write("✓ "),
            false if is_reached && descent.is_barred() => pen.skip(1).ink(Colour::Red).write("× "),
            false => pen.skip(1).ink(Colour::Slate).write("· "),
        };
        pen.say(game.boss_below(act).kind.info().name);
    }
    super::ending::draw_record(view, 17, painter);
    match view.session.feat {
        Some(Feat::Opened(rank)) => painter.centre(
            PAGE,
            22,
            Colour::Lime,
            msg::FeatOpened { rank: rank as i32, rule: rank.info().name },
        ),
        Some(Feat::Best) => painter.centre(PAGE, 22, Colour::Lime, key::FEAT_BEST),
        None => {}
    }
}
