//! A game on a generated world, played by commands. Every command checks the invariants.

use std::collections::{HashSet, VecDeque};

use caldoria_core::content::{Difficulty, Item, Kingdom, Person, SiteKind, Terrain, Tile};
use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::rules::{
    Being, Command, Event, FULL, Fate, Game, Inventory, MAX_GOLD, MAX_LEVEL, Maps, Move, Setup,
    Stack, apply,
};
use caldoria_core::world::{Generator, Site};
use caldoria_core::{BUILT_IN_ASSETS, Machine};

pub struct Play {
    pub game: Game,
    pub maps: Box<Maps>,
}

impl Play {
    pub fn with(setup: &Setup, machine: Machine) -> Self {
        let (mut game, mut maps) = (Game::new(setup, machine.sight), Box::<Maps>::default());
        let mut generator = Generator::new(setup.seed, setup.world, setup.size);
        while game.descent.is_none() && !generator.is_done() {
            generator.step(&mut maps.world, &mut maps.scratch);
        }
        game.arrive(&mut maps, &BUILT_IN_ASSETS);
        // A dilemma would halt the tests of other rules. Its own tests lift this.
        game.dilemmas.quiet_until = u32::MAX;
        Self { game, maps }
    }

    pub fn new(seed: u32, difficulty: Difficulty) -> Self {
        Self::with(&Setup { difficulty, ..Setup::new(seed) }, Machine::Desktop)
    }

    /// A hero whom nothing in the story can kill.
    pub fn champion(seed: u32, difficulty: Difficulty) -> Self {
        let mut play = Self::new(seed, difficulty);
        play.set_level(MAX_LEVEL);
        play
    }

    #[track_caller]
    pub fn run(&mut self, command: Command) -> Vec<Event> {
        let before = (self.game.clone(), self.maps.visited.floors.clone());
        let events = apply(&mut self.game, &mut self.maps, command, &BUILT_IN_ASSETS).to_vec();
        if events.iter().any(|event| matches!(event, Event::Refused(_))) {
            assert_eq!(events.len(), 1, "{command:?} was refused, yet gave {events:?}");
            assert_eq!(before, (self.game.clone(), self.maps.visited.floors.clone()), "{events:?}");
        }
        check_invariants(&self.game, &self.maps);
        events
    }

    pub fn set_level(&mut self, level: u8) {
        (self.game.hero.level, self.game.hero.xp) = (level, 0);
        self.refresh();
    }

    pub fn refresh(&mut self) {
        let hero = &mut self.game.hero;
        (hero.hp, hero.mp) = (hero.stats().hp, hero.stats().mp);
        (hero.energy, hero.hydration) = (FULL, FULL);
    }

    /// Replaces what is in the inventory.
    pub fn carry(&mut self, items: &[(Item, u8)]) {
        self.game.hero.inventory = Inventory::default();
        for &(item, count) in items {
            assert_eq!(self.game.hero.inventory.add(item, count), 0);
        }
    }

    /// Leaves no room for anything, in the pouch either.
    pub fn fill_inventory(&mut self) {
        self.carry(&[(Item::Scale, Stack::MOST); 9]);
        for &item in Item::ALL {
            self.game.hero.inventory.pouch.add(item, Stack::MOST);
        }
    }

    pub fn sites(&self, kind: SiteKind) -> Vec<Site> {
        self.maps.world.sites().iter().copied().filter(|site| site.kind == kind).collect()
    }

    pub fn site_of(&self, kind: SiteKind, kingdom: Kingdom) -> Site {
        self.sites(kind).into_iter().find(|site| site.kingdom == kingdom).expect("such a site")
    }

    /// Sets the hero down alone on the overworld.
    pub fn teleport(&mut self, pos: Pos) {
        let game = &mut self.game;
        (game.pos, game.visit, game.fight, game.meeting) = (pos, None, None, None);
        game.actors.clear();
    }

    /// Steps onto a site from beside it.
    pub fn step_onto(&mut self, site: Site) -> Vec<Event> {
        let is_land =
            |way: &Direction| self.maps.world.terrain(site.pos.step(*way)) != Terrain::Ocean;
        let way = Direction::ALL.into_iter().find(is_land).expect("land beside the site");
        self.teleport(site.pos.step(way));
        self.run(Command::Walk(way.opposite()))
    }

    /// Goes into a site, and straight down to a floor.
    pub fn enter(&mut self, site: Site, level: u8) {
        self.teleport(site.pos);
        self.run(Command::Interact);
        for _ in 0..level {
            self.game.actors.clear();
            self.bump(self.maps.floor.stairs_down().expect("a way down"));
            self.game.fight = None;
        }
        assert_eq!(self.game.floor().map(|floor| floor.level), Some(level));
    }

    /// Sets the hero down beside a tile of this floor, and gives the way to it.
    pub fn stand_by(&mut self, pos: Pos) -> Option<Direction> {
        let way = Direction::ALL.into_iter().find(|&way| {
            let beside = pos.step(way);
            self.maps.floor.tile(beside).info().walkable && self.game.actor_at(beside).is_none()
        })?;
        self.game.visit.as_mut()?.pos = pos.step(way);
        self.game.look_around(&mut self.maps);
        Some(way.opposite())
    }

    pub fn bump(&mut self, pos: Pos) -> Vec<Event> {
        let way = self.stand_by(pos).expect("room to stand");
        self.run(Command::Walk(way))
    }

    pub fn find(&self, is_wanted: impl Fn(Being) -> bool) -> Vec<Pos> {
        let actors = self.game.actors.iter().filter(|actor| is_wanted(actor.being));
        actors.map(|actor| actor.pos).collect()
    }

    pub fn tiles(&self, tile: Tile) -> Vec<Pos> {
        let floor = &self.maps.floor;
        floor.bounds().positions().filter(|&pos| floor.tile(pos) == tile).collect()
    }

    pub fn talk_to(&mut self, person: Person) -> Vec<Event> {
        self.bump(self.find(|being| being == Being::Person(person))[0])
    }

    /// Goes to the first village, and talks to someone there.
    pub fn call_on(&mut self, person: Person) -> Vec<Event> {
        self.enter(self.sites(SiteKind::Village)[0], 0);
        self.talk_to(person)
    }

    pub fn boss(&self) -> Option<Pos> {
        self.find(|being| matches!(being, Being::Foe(foe) if foe.kind.is_boss())).pop()
    }

    /// Attacks until the fight is over, healing before each blow.
    pub fn win_fight(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while self.game.fight.is_some() {
            self.refresh();
            events.extend(self.run(Command::Fight(Move::Attack)));
        }
        events
    }

    /// Walks to a tile and into it, through any enemies. Gives nothing if there is no way.
    pub fn walk_into(&mut self, to: Pos) -> Option<Vec<Event>> {
        for _ in 0..10_000 {
            self.win_fight();
            let mut path = route(&self.game, &self.maps, |pos| pos == to)?;
            while let Some(way) = path.pop() {
                let next = self.game.here().step(way);
                self.refresh();
                let mut events = self.run(Command::Walk(way));
                let was_barred =
                    matches!(events[..], [Event::FightBegan(_)]) && self.game.here() != next;
                events.extend(self.win_fight());
                if path.is_empty() && !was_barred {
                    return Some(events);
                } else if self.game.here() != next {
                    break;
                }
            }
        }
        panic!("the hero never got to {to:?}");
    }
}

/// The steps into the nearest wanted tile, last first. They may lead through enemies, but through
/// no person, chest, closed door, staircase or site.
pub fn route(game: &Game, maps: &Maps, is_wanted: impl Fn(Pos) -> bool) -> Option<Vec<Direction>> {
    let bounds = if game.visit.is_some() { maps.floor.bounds() } else { maps.world.bounds() };
    let index = |pos: Pos| pos.y as usize * bounds.width as usize + pos.x as usize;
    let is_open = |pos: Pos| {
        let is_ground = match (game.visit, maps.floor.tile(pos)) {
            (None, _) => !matches!(maps.world.terrain(pos), Terrain::Ocean | Terrain::Site),
            (_, tile) => tile.info().walkable && !tile.is_way_out(),
        };
        let being = || game.being_at(pos);
        is_ground
            && !matches!(being(), Some(Being::Person(_) | Being::Chest { .. } | Being::RuneDoor))
    };
    let mut came_by = vec![None; bounds.width as usize * bounds.height as usize];
    let mut queue = VecDeque::from([game.here()]);
    while let Some(from) = queue.pop_front() {
        for way in Direction::ALL {
            let to = from.step(way);
            if is_wanted(to) {
                let (mut path, mut pos) = (vec![way], from);
                while pos != game.here() {
                    let way: Direction = came_by[index(pos)]?;
                    path.push(way);
                    pos = pos.step(way.opposite());
                }
                return Some(path);
            }
            if bounds.contains(to) && came_by[index(to)].is_none() && is_open(to) {
                came_by[index(to)] = Some(way);
                queue.push_back(to);
            }
        }
    }
    None
}

#[track_caller]
pub fn check_invariants(game: &Game, maps: &Maps) {
    let (hero, most) = (&game.hero, game.hero.stats());
    assert!(hero.hp <= most.hp && hero.mp <= most.mp, "{hero:?}");
    assert_eq!(hero.hp > 0, game.fate == Fate::Alive, "{hero:?}");
    assert!(hero.energy <= FULL && hero.hydration <= FULL && hero.gold <= MAX_GOLD, "{hero:?}");
    assert!(hero.xp < hero.xp_needed() || hero.level == MAX_LEVEL, "{hero:?}");
    let mut stacks =
        hero.inventory.slots.iter().flatten().chain(game.piles.iter().map(|pile| &pile.stack));
    assert!(stacks.all(|stack| (1..=Stack::MOST).contains(&stack.count)), "{game:?}");

    let is_ground = |pos: Pos| match game.visit {
        Some(_) => maps.floor.tile(pos).info().walkable,
        None => maps.world.terrain(pos) != Terrain::Ocean,
    };
    assert!(is_ground(game.here()), "the hero is in a wall or at sea: {game:?}");
    let mut taken = HashSet::new();
    for actor in &game.actors {
        assert!(is_ground(actor.pos), "{actor:?} is in a wall or at sea");
        assert!(taken.insert((actor.pos.x, actor.pos.y)), "{actor:?} shares its tile");
        assert!(actor.pos != game.here() || !actor.being.blocks(), "{actor:?} is on the hero");
    }
    if let Some((fight, index)) = game.fight.and_then(|fight| Some((fight, fight.target().actor?)))
    {
        let being = game.actors[usize::from(index)].being;
        assert!(matches!(being, Being::Foe(foe) if foe.kind == fight.foe().kind), "{being:?}");
    }
}
