//! What it costs to rob a ruler: favour at once, and a reckoning on the road.

use crate::content::{Dilemma, Faction, SiteKind};
use crate::geometry::Pos;
use crate::rules::turn::Turn;
use crate::rules::{Being, Game};
use crate::world::World;

/// The favour lost for a plain chest, and for a rich one.
const PRICES: [i8; 2] = [4, 8];
/// What lies this deep in a castle is nobody's.
const CATACOMBS: u8 = 2;

impl Game {
    /// The chests and locks of this floor are a ruler's.
    pub fn is_a_ruler_s_guest(&self, world: &World) -> bool {
        self.floor().is_some_and(|floor| floor.level < CATACOMBS)
            && self.is_at(SiteKind::Castle, world)
    }

    /// The favour that opening the chest on this tile would cost, if it is a ruler's.
    pub fn theft_price(&self, pos: Pos, world: &World) -> Option<i8> {
        let Being::Chest { rich, open: false } = self.being_at(pos)? else { return None };
        self.is_a_ruler_s_guest(world).then_some(PRICES[usize::from(rich)])
    }
}

impl Turn<'_> {
    /// Called as the chest on this tile is about to be opened.
    pub fn answer_for_theft(&mut self, pos: Pos) {
        let world = &self.maps.world;
        if let Some((price, site)) =
            self.game.theft_price(pos, world).zip(self.game.site(world).copied())
        {
            self.change_reputation(Faction::of(site.kingdom), -price);
            self.game.dilemmas.lead_to(Dilemma::reckoning(site.kingdom));
        }
    }
}
