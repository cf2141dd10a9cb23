//! The rifts that lead to the Void maze. One lies beside each lair, and one beside Ashenfell.

use crate::content::rifts::{POINTS_PER_GOLD, PRIZE, XP_PERCENT};
use crate::content::{SiteKind, Terrain};
use crate::geometry::{Direction, Pos, Rect};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Actor, Being, Event, Game, Refusal};
use crate::world::{Site, World};

/// A rift is put on the map when the hero comes this near its site.
const NEAR: u32 = 16;
const BEST_SCORE: u16 = 10_000;

/// Which of the four rifts belongs to a site.
fn rift_of(site: &Site) -> Option<u8> {
    match site.kind {
        SiteKind::BossCave => Some(site.kingdom as u8),
        SiteKind::Ashenfell => Some(3),
        _ => None,
    }
}

/// Two steps from its site, where there is a way all round it.
fn place_by(site: &Site, world: &World) -> Option<Pos> {
    let is_open = |pos: Pos| !matches!(world.terrain(pos), Terrain::Ocean | Terrain::Site);
    let mut places = Direction::ALL.into_iter().map(|way| site.pos.step(way).step(way));
    places.find(|pos| Rect::new(pos.x - 1, pos.y - 1, 3, 3).positions().all(is_open))
}

impl Game {
    pub fn sealed_rifts(&self) -> u8 {
        self.rifts.iter().filter(|&&is_sealed| is_sealed).count() as u8
    }
}

impl Turn<'_> {
    pub fn show_rifts(&mut self) {
        let (game, world) = (&mut *self.game, &self.maps.world);
        for site in world.sites_level_with(game.pos, NEAR as i16) {
            if let Some(rift) = rift_of(site)
                && site.pos.steps_to(game.pos) <= NEAR
                && !game.rifts[usize::from(rift)]
                && let Some(pos) = place_by(site, world)
                && pos != game.pos
                && game.actor_at(pos).is_none()
            {
                game.actors.push(Actor { ordinal: rift, ..Actor::new(pos, Being::Rift) }).ok();
            }
        }
    }

    /// The hero has come out of the maze behind the rift beside them.
    pub fn seal_rift(&mut self, score: u16) -> Outcome {
        let index = self.game.actor_beside(Being::Rift).ok_or(Refusal::NotNow)?;
        require(score <= BEST_SCORE, Refusal::NotNow)?;
        let rift = self.game.actors.remove(index).ordinal;
        self.game.rifts[usize::from(rift % 4)] = true;
        self.report(Event::SealedRift);
        self.reward_quest(XP_PERCENT, u32::from(score) / POINTS_PER_GOLD);
        self.give(PRIZE, 1);
        Ok(())
    }
}
