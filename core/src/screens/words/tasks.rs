//! The words for what quests ask, and for the way to their targets.

use super::wording::site_name;
use crate::content::{Colour, Hazard, Kingdom, TextKey, key};
use crate::geometry::{Compass, Pos};
use crate::gfx::Pen;
use crate::rules::{Aim, Game, SideQuest, Task, TimedQuest};
use crate::screens::kit::painter::Line;
use crate::text::{Message, Text, msg};
use crate::world::World;

pub fn aim_words(aim: Aim, kingdom: Kingdom) -> Message<'static> {
    let (ruler, boss) = (kingdom.ruler().info().name, kingdom.boss().info().name);
    let kingdom = kingdom.name();
    match aim {
        Aim::FindElder => key::GOAL_ELDER.into(),
        Aim::SeekAudience => msg::GoalAudience { ruler, kingdom }.into(),
        Aim::SlayBoss => msg::GoalBoss { boss }.into(),
        Aim::ClaimPledge => msg::GoalPledge { ruler, kingdom }.into(),
        Aim::ReachAshenfell => key::GOAL_ASHENFELL.into(),
        Aim::SlayDarkLord => key::GOAL_DARK_LORD.into(),
    }
}

pub fn errand_words(errand: &SideQuest, done: u8, text: Text, game: &Game, world: &World) -> Line {
    let (done, needed): (i32, i32) = (done.into(), errand.needed.into());
    let site = match errand.task {
        Task::Explore(site) | Task::Bounty(_, site) => world.site(site),
        Task::TimedQuest(venture) => world.site(venture.to),
        Task::Kill(_) | Task::Fetch(_) => None,
    };
    let place = &site.map(|site| site_name(text, game.seed, site)).unwrap_or_default();
    let (x, y) = site.map_or((0, 0), |site| (site.pos.x.into(), site.pos.y.into()));
    text.format(match errand.task {
        Task::Kill(enemy) => msg::TaskKill { enemy: enemy.info().name, done, needed }.into(),
        Task::Fetch(item) => msg::TaskFetch { item: item.info().name, done, needed }.into(),
        Task::Explore(_) => msg::TaskExplore { place, x, y }.into(),
        Task::TimedQuest(venture) => {
            let (deed, stage) = (venture.stage(errand.done).deed, needed.min(done + 1));
            match needed {
                1 => msg::TaskVenture { deed, place }.into(),
                stages => msg::TaskStage { deed, place, stage, stages }.into(),
            }
        }
        Task::Bounty(enemy, _) => {
            Message::from(msg::TaskBounty { enemy: enemy.info().name, place })
        }
    })
}

/// What is left before a venture fails. A pilgrim's patience shows only when it runs short.
pub fn limit_words(venture: TimedQuest, game: &Game) -> Message<'static> {
    let steps = venture.steps_left(game).min(9999) as i32;
    match venture.kind.info().hazard {
        Hazard::Fright if steps > 200 => msg::LimitFights { fights: venture.nerve.into() }.into(),
        _ => msg::LimitSteps { steps }.into(),
    }
}

pub fn point_of(compass: Compass) -> (char, TextKey) {
    match compass {
        Compass::North => ('↑', key::POINT_NORTH),
        Compass::NorthEast => ('↗', key::POINT_NORTH_EAST),
        Compass::East => ('→', key::POINT_EAST),
        Compass::SouthEast => ('↘', key::POINT_SOUTH_EAST),
        Compass::South => ('↓', key::POINT_SOUTH),
        Compass::SouthWest => ('↙', key::POINT_SOUTH_WEST),
        Compass::West => ('←', key::POINT_WEST),
        Compass::NorthWest => ('↖', key::POINT_NORTH_WEST),
    }
}

/// An arrow, a point of the compass and a number of steps, in at most 17 columns.
pub fn write_bearing(pen: &mut Pen, from: Pos, to: Pos) {
    pen.ink(Colour::White);
    match from.bearing_to(to).map(point_of) {
        Some((arrow, point)) => {
            let steps = from.steps_to(to) as i32;
            pen.symbol(arrow).skip(1).say(msg::Bearing { point, steps })
        }
        None => pen.say(key::BEARING_HERE),
    };
}
