//! Inside a site: whom to see, what to open, how deep to go and when to turn back.

use caldoria_core::content::{Faction, Person, SiteKind, Standing, Tile};
use caldoria_core::geometry::{Pos, Rect};
use caldoria_core::rules::{Being, Command, FloorId, Game, Maps};
use caldoria_core::world::Site;
use caldoria_core::world::interior::Floor;

use super::agenda::Agenda;
use super::footwork::within_earshot;
use super::route::{Ground, Route, STEP};
use super::set_pieces::{Dare, is_ignored};
use super::shopping::{must_restock, next_deal, wants_errand};
use super::upkeep::{health_percent, is_hungry, is_short_of_rations, is_thirsty};

const THRONE_LEVEL: u8 = 1;
/// An enemy guards the chests within this many steps.
const GUARDED_RANGE: u32 = 12;
/// The cost of a step that a sleeper would hear.
const DISTURBING: u32 = 6 * STEP;

struct Rooms<'a> {
    floor: &'a Floor,
    has_key: bool,
    /// The tiles on which a sleeper would hear the hero, if they care.
    heard: Vec<Pos>,
    /// The game of a hero who ignores traps.
    heedless: Option<&'a Game>,
}

impl Ground for Rooms<'_> {
    fn bounds(&self) -> Rect {
        self.floor.bounds()
    }

    /// Secret doors are left alone, as by a player who has not found them.
    fn toll(&self, pos: Pos) -> Option<u32> {
        let is_open = match self.floor.tile(pos) {
            Tile::LockedDoor => self.has_key,
            tile if tile.is_hazard() => self.heedless.is_some_and(|game| is_ignored(tile, game)),
            tile => tile.info().walkable && !tile.is_way_out(),
        };
        is_open.then(|| if self.heard.contains(&pos) { DISTURBING } else { STEP })
    }
}

pub fn explore(
    game: &Game,
    maps: &Maps,
    heeds: bool,
    dare: &Dare,
    agenda: &mut Agenda,
    route: &mut Route,
) -> Option<Command> {
    let (id, site) = (game.floor()?, game.site(&maps.world)?);
    let heard = if heeds { within_earshot(game, maps) } else { Vec::new() };
    let (has_key, heedless) = (maps.visited.of(id).keys_held > 0, (!heeds).then_some(game));
    let rooms = Rooms { floor: &maps.floor, has_key, heard, heedless };
    let visit = Visit { game, maps, site, id };
    agenda.is_leaving |= game.descent.is_none()
        && !agenda.is_resigned()
        && (must_restock(game) || is_short_of_rations(game));

    // The route is kept for as long as its end is of any use.
    let mut wishes = visit.wishes(agenda, dare.door(game, maps));
    wishes.iter_mut().for_each(|goals| goals.retain(|&pos| !dare.forbids(pos, game, maps)));
    let is_wished = |goal: Pos| wishes.iter().any(|goals| goals.contains(&goal));
    let exit = [maps.floor.entrance()];
    if !(route.holds(game, &rooms)
        && route.goal().is_some_and(|goal| is_wished(goal) || agenda.is_leaving && goal == exit[0]))
    {
        let wished = wishes.iter().find_map(|goals| Route::plan(game, &rooms, goals));
        if wished.is_none() && visit.should_rest() {
            return Some(Command::Wait);
        }
        if wished.is_none() {
            agenda.exhaust(id);
        }
        *route = wished.or_else(|| Route::plan(game, &rooms, &exit))?;
    }
    route.command()
}

struct Visit<'a> {
    game: &'a Game,
    maps: &'a Maps,
    site: &'a Site,
    id: FloorId,
}

impl Visit<'_> {
    /// The places worth going to on this floor. Each list is seen to before the next.
    fn wishes(&self, agenda: &Agenda, set_piece: Option<Pos>) -> Vec<Vec<Pos>> {
        if self.game.descent.is_some() {
            return super::descent::wishes(self.game, self.maps, set_piece);
        }
        if self.game.invasion_at(self.site.pos).is_some() {
            let is_fit = !agenda.is_leaving && health_percent(&self.game.hero) >= 40;
            return vec![self.beings(|being| is_fit && matches!(being, Being::Foe(_)))];
        }
        if self.site.kind == SiteKind::Village {
            let seller =
                next_deal(self.game, &self.maps.world, agenda.forges).map(|(person, _)| person);
            let elder = self.has_word_for_elder().then_some(Person::Elder);
            return vec![self.beings(|being| Some(being) == elder.or(seller).map(Being::Person))];
        }
        let ruler = self.beings(|being| {
            self.is_expected() && being == Being::Person(self.site.kingdom.ruler())
        });
        let Some(depth) =
            self.depth(agenda).filter(|&depth| !agenda.is_leaving && depth >= self.id.level)
        else {
            let is_won = self.game.story.deeds_in(self.site.kingdom).guardian_slain;
            return vec![ruler, self.beings(|being| is_won && being == Being::Shard)];
        };
        let is_deep = self.id.level > THRONE_LEVEL;
        let mut loot =
            self.beings(|being| matches!(being, Being::Key | Being::Chest { open: false, .. }));
        loot.retain(|&pos| is_deep || !self.is_guarded(pos));
        let favour = self.game.reputation(Faction::of(self.site.kingdom));
        loot.retain(|&pos| {
            let price = self.game.theft_price(pos, &self.maps.world);
            price.is_none_or(|price| Standing::at(favour - price) >= Standing::Neutral)
        });
        loot.extend(set_piece);
        let (early_loot, late_loot) = loot.iter().partition(|&&pos| !self.is_beside_boss(pos));
        let trains = agenda.means_to_search(self.id.site);
        let level = self.game.hero.level;
        vec![
            self.beings(|being| trains && matches!(being, Being::Foe(foe) if foe.level <= level)),
            early_loot,
            ruler,
            self.shrines(),
            self.beings(|being| matches!(being, Being::Foe(foe) if foe.kind.is_boss())),
            [late_loot, self.beings(|being| being == Being::Shard)].concat(),
            Vec::from_iter(self.maps.floor.stairs_down().filter(|_| depth > self.id.level)),
        ]
    }

    /// The deepest floor with something to be done.
    fn depth(&self, agenda: &Agenda) -> Option<u8> {
        let realm = self.game.story.deeds_in(self.site.kingdom);
        let dares = agenda.dares(self.site, self.game);
        match self.site.kind {
            SiteKind::Cave => agenda.means_to_search(self.id.site).then_some(1),
            SiteKind::BossCave if realm.boss_slain => (self.id.level == 1).then_some(1),
            SiteKind::BossCave => dares.then_some(1),
            SiteKind::Castle if agenda.wants_shard(self.site, self.game) => Some(2),
            SiteKind::Castle => self.is_expected().then_some(THRONE_LEVEL),
            SiteKind::Ashenfell => (dares && self.game.story.is_united()).then_some(2),
            _ => None,
        }
    }

    /// The ruler of this castle has a plea or a pledge to make.
    fn is_expected(&self) -> bool {
        self.game.story.aim_at(self.site).is_some()
    }

    fn has_word_for_elder(&self) -> bool {
        let game = self.game;
        !game.story.sworn
            || game.side_quests.active.iter().any(|quest| quest.is_fulfilled(game))
            || wants_errand(game, &self.maps.world)
    }

    fn beings(&self, suits: impl Fn(Being) -> bool) -> Vec<Pos> {
        self.game.actors.iter().filter(|actor| suits(actor.being)).map(|actor| actor.pos).collect()
    }

    fn shrines(&self) -> Vec<Pos> {
        let floor = &self.maps.floor;
        let is_needed = self.id.level == 0
            && self.site.kind != SiteKind::Cave
            && health_percent(&self.game.hero) < 70;
        let rooms = floor.rooms().iter().filter(|_| is_needed);
        rooms
            .flat_map(|room| room.rect.positions())
            .filter(|&pos| floor.tile(pos) == Tile::Shrine)
            .collect()
    }

    /// An enemy well above the hero's level stands near, in a place that need not be entered.
    fn is_guarded(&self, pos: Pos) -> bool {
        self.game.actors.iter().any(|actor| {
            let is_strong = matches!(actor.being, Being::Foe(foe) if !foe.kind.is_boss() && foe.level > self.game.hero.level + 1);
            is_strong && actor.pos.steps_to(pos) <= GUARDED_RANGE
        })
    }

    fn is_beside_boss(&self, pos: Pos) -> bool {
        let room = self.maps.floor.room_at(pos);
        self.game.actors.iter().any(|actor| {
            matches!(actor.being, Being::Foe(foe) if foe.kind.is_boss())
                && room.is_some_and(|room| room.rect.contains(actor.pos))
        })
    }

    /// A hero who cannot pay the inn mends by waiting in the village.
    fn should_rest(&self) -> bool {
        let hero = &self.game.hero;
        self.site.kind == SiteKind::Village
            && self.game.invasion_at(self.site.pos).is_none()
            && health_percent(hero) < 70
            && !is_hungry(hero)
            && !is_thirsty(hero)
    }
}
