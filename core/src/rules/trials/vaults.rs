//! The rune doors, one on the entry level of each castle, and the treasure behind their seals.

use crate::content::descent::Act;
use crate::content::vaults::{BONUS, SEALS, VAULTS, Vault};
use crate::content::{RoomKind, SiteKind, Tile};
use crate::geometry::{Pos, Rect};
use crate::rules::turn::{Outcome, Turn};
use crate::rules::{Actor, Being, Event, Game, Refusal};
use crate::world::Site;
use crate::world::interior::Floor;

const XP_PERCENT: u32 = 40;

/// Which of the vaults lies under a site.
fn vault_of(site: &Site) -> Option<u8> {
    match site.kind {
        SiteKind::Castle => Some(site.kingdom as u8),
        SiteKind::Ashenfell => Some(3),
        SiteKind::Descent => Some(Act::on(site.ground) as u8),
        _ => None,
    }
}

/// Against a north wall, with a way round it: in the Entry Hall, or else in the first room with space.
fn place_on(floor: &Floor) -> Option<Pos> {
    let is_free = |pos: Pos| {
        floor.tile(pos).info().walkable
            && floor.tile(pos).info().action.is_none()
            && pos != floor.entrance()
            && floor.spawns().iter().all(|spawn| spawn.pos != pos)
    };
    let suits = |pos: &Pos| {
        floor.tile(pos.offset(0, -1)) == Tile::Wall
            && Rect::new(pos.x - 1, pos.y, 3, 2).positions().all(is_free)
    };
    let halls = floor.rooms().iter().filter(|room| room.kind == RoomKind::EntryHall);
    halls.chain(floor.rooms()).find_map(|room| room.rect.positions().find(suits))
}

impl Game {
    /// The vault with this index.
    pub fn vault(&self, index: u8) -> Vault {
        match &self.descent {
            Some(descent) => self.vault_below(descent.act()),
            None => VAULTS[usize::from(index)],
        }
    }

    /// Puts a rune door on a floor that has just been peopled, unless its vault has been emptied.
    pub(in crate::rules) fn set_rune_door(&mut self, floor: &Floor, site: &Site, level: u8) {
        if let Some(vault) = vault_of(site).filter(|_| level == 0 && self.descent.is_none())
            && self.seals[usize::from(vault)] < SEALS
            && let Some(pos) = place_on(floor)
        {
            self.actors.push(Actor::new(pos, Being::RuneDoor)).ok();
        }
    }
}

impl Turn<'_> {
    fn vault_here(&self) -> Result<u8, Refusal> {
        self.game.site(&self.maps.world).and_then(vault_of).ok_or(Refusal::NotNow)
    }

    pub fn knock_at_rune_door(&mut self) -> Outcome {
        self.report(Event::FoundRuneDoor(self.vault_here()?));
        Ok(())
    }

    /// The hero has solved the next puzzle behind the door beside them.
    pub fn break_seal(&mut self) -> Outcome {
        let vault = usize::from(self.vault_here()?);
        let door = self.game.actor_beside(Being::RuneDoor).ok_or(Refusal::NotNow)?;
        let broken = Some(self.game.seals[vault] + 1).filter(|&broken| broken <= SEALS);
        self.game.seals[vault] = broken.ok_or(Refusal::NotNow)?;
        if broken != Some(SEALS) {
            self.report(Event::BrokeSeal);
            return Ok(());
        }
        self.game.actors.remove(door);
        self.report(Event::EmptiedVault);
        let Vault { gold, prize, .. } = self.game.vault(vault as u8);
        self.reward_quest(XP_PERCENT, gold);
        self.give(prize, 1);
        if self.game.descent.is_none() {
            self.give(BONUS, 1);
        }
        Ok(())
    }
}
