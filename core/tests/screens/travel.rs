//! Travel, exploring, running and resting.

use caldoria_core::content::{Difficulty, Ending, Enemy, SiteKind, Terrain, WorldKind, WorldSize};
use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::rules::{Actor, Being, Foe, Game, Maps, Setup};
use caldoria_core::{Activity, Input, Key, Machine};
use caldoria_headless::keys::*;
use caldoria_headless::{Headless, MACHINES};

fn start(machine: Machine, setup: Setup) -> Headless {
    let mut player = Headless::new(machine);
    player.begin(setup);
    player
}

fn peaceful(seed: u32) -> Setup {
    Setup { difficulty: Difficulty::Peaceful, ..Setup::new(seed) }
}

fn make_champion(game: &mut Game, _: &mut Maps) {
    (game.hero.level, game.hero.sharpenings, game.hero.temperings) = (40, 40, 40);
    game.hero.hp = game.hero.stats().hp;
}

/// A wide plain with the hero in the middle, and nobody about.
fn clear_the_land(game: &mut Game, maps: &mut Maps) {
    game.pos = Pos::new(125, 30);
    game.actors.clear();
    for pos in caldoria_core::geometry::Rect::new(100, 10, 50, 40).positions() {
        maps.world.set_terrain(pos, Terrain::Plains);
    }
    maps.fog.reveal(game.pos, 20);
}

/// Presses Travel again after every stop, and gives way to any screen, until `is_done`.
fn travel_until(player: &mut Headless, is_done: impl Fn(&Game) -> bool) {
    for _ in 0..600 {
        match player.screen_name() {
            "map" if is_done(player.game().0) => return,
            "choice" if is_done(player.game().0) => return,
            "map" => player.press(TRAVEL),
            // Travel only stops at a harbour for a storm, which this waits out.
            "combat" | "compass" | "ask" => player.press(CONFIRM),
            _ => player.press(BACK),
        }
    }
    panic!("travel never got there:\n{}", player.screen());
}

#[test]
fn the_travel_key_alone_leads_through_the_whole_quest() {
    for (seed, world) in (1..=6).zip(WorldKind::ALL.into_iter().cycle()) {
        let mut player = start(MACHINES[seed as usize / 4], Setup { world, ..peaceful(seed) });
        player.rig(make_champion);
        travel_until(&mut player, |game| game.story.won);
    }
}

#[test]
fn the_world_map_travels_to_a_far_place_by_land_and_sea() {
    for (machine, size) in MACHINES.into_iter().zip(WorldSize::ALL) {
        let mut player =
            start(machine, Setup { world: WorldKind::Archipelago, size, ..peaceful(3) });
        let (game, maps) = player.game();
        let castles = maps.world.sites().iter().filter(|site| site.kind == SiteKind::Castle);
        let far = castles.max_by_key(|site| site.pos.steps_to(game.pos)).unwrap().pos;
        player.rig(|game, maps| {
            // Only that castle is left to see, so the map opens on it.
            (game.story.sworn, game.hero.gold) = (true, 500);
            for site in maps.world.sites().iter().filter(|site| site.kind == SiteKind::Castle) {
                let realm = &mut game.story.deeds[site.kingdom as usize];
                (realm.audience, realm.boss_slain, realm.pledged) =
                    (site.pos != far, site.pos != far, site.pos != far);
            }
            maps.fog.reveal(far, 1);
        });
        player.press(WORLD_MAP);
        assert!(player.screen().contains("castle"), "{}", player.screen());
        player.press(CONFIRM);
        travel_until(&mut player, |game| game.pos == far);
        assert!(player.game().0.hero.gold < 500, "no fare was paid");
    }
}

#[test]
fn a_click_walks_to_that_tile() {
    let mut player = start(Machine::Desktop, peaceful(7));
    player.rig(clear_the_land);
    player.screen();
    player.input(Input::Click { column: 26, row: 17 });
    assert_eq!(player.game().0.pos, Pos::new(130, 33));
}

#[test]
fn a_journey_that_is_finished_by_hand_is_not_taken_up_again() {
    let mut player = start(Machine::Desktop, peaceful(7));
    player.rig(clear_the_land);
    player.screen();
    player.with_host(|app, host| {
        for input in [Input::Click { column: 23, row: 14 }, Input::Key(Key::Char('z'))] {
            app.input(host, input);
        }
    });
    let target = Pos::new(127, 30);
    assert_ne!(player.game().0.pos, target);
    while player.game().0.pos != target.offset(1, 0) {
        player.press(RIGHT);
    }
    player.press(TRAVEL);
    assert!(player.game().0.pos.steps_to(target) > 2, "Travel heads for the goal");
}

#[test]
fn any_key_stops_a_journey_and_does_nothing_else() {
    let mut player = start(Machine::Desktop, peaceful(7));
    player.rig(clear_the_land);
    player.with_host(|app, host| {
        for input in [Input::Key(Key::Char('g')), Input::Key(Key::Right), Input::Work, Input::Work]
        {
            app.input(host, input);
        }
        assert!(app.is_animating());
        app.input(host, Input::Key(Key::Char('z')));
        assert_eq!(app.activity(), Activity::Waiting);
    });
    assert_eq!((player.screen_name(), player.game().0.pos), ("map", Pos::new(127, 30)));
}

#[test]
fn a_run_stops_at_the_shore_when_danger_shows_and_when_thirst_warns() {
    type Rigging = fn(&mut Game, &mut Maps);
    let cases: [(Rigging, i16); 3] = [
        (|_, maps| maps.world.set_terrain(Pos::new(129, 30), Terrain::Ocean), 128),
        (
            |game, _| {
                let foe = Being::Foe(Foe::new(Enemy::IronColossus, 9));
                game.actors
                    .push(Actor::new(Pos::new(125 + i16::from(game.sight.0) + 2, 30), foe))
                    .unwrap();
            },
            127,
        ),
        (
            |game, _| {
                (game.difficulty, game.hero.hydration, game.tally.steps) = (Difficulty::Kids, 26, 1)
            },
            128,
        ),
    ];
    for machine in MACHINES {
        for (rigging, stop) in cases {
            let mut player = start(machine, peaceful(7));
            player.rig(clear_the_land);
            player.rig(rigging);
            player.press(RUN);
            player.press(ARROWS[Direction::East as usize]);
            let screen = player.screen();
            assert_eq!(player.game().0.pos.x, stop, "{screen}");
        }
    }
}

#[test]
fn resting_heals_unless_an_enemy_is_in_sight() {
    let mut player = start(Machine::Calculator, peaceful(7));
    player.rig(clear_the_land);
    player.rig(|game, _| game.hero.hp = 20);
    player.press(REST);
    assert_eq!(player.game().0.hero.hp, 30);

    player.rig(|game, _| {
        game.hero.hp = 20;
        game.actors.clear();
        game.actors
            .push(Actor::new(Pos::new(128, 30), Being::Foe(Foe::new(Enemy::IronColossus, 9))))
            .unwrap();
    });
    let steps = player.game().0.tally.steps;
    player.press(REST);
    assert_eq!(player.game().0.tally.steps, steps);
    player.press(WAIT);
    assert_eq!(player.game().0.tally.steps, steps + 1);
}

#[test]
fn exploring_a_cave_scatters_the_weak_and_opens_every_chest() {
    for machine in MACHINES {
        let mut player = start(machine, Setup::new(5));
        player.rig(make_champion);
        player.rig(|game, maps| {
            game.pos =
                maps.world.sites().iter().find(|site| site.kind == SiteKind::Cave).unwrap().pos;
        });
        player.press(CONFIRM);
        let is_shut = |actor: &Actor| matches!(actor.being, Being::Chest { open: false, .. });
        assert!(player.game().0.actors.iter().any(is_shut));
        for _ in 0..12 {
            player.press(EXPLORE);
            assert_ne!(player.screen_name(), "combat");
            while player.screen_name() == "found" {
                player.press(BACK);
            }
        }
        assert_eq!(player.screen_name(), "places");
        player.press(BACK);
        assert!(player.prose().contains("All explored but one"), "{}", player.screen());
        let (game, maps) = player.game();
        let mut shut = game.actors.iter().filter(|actor| is_shut(actor));
        assert!(shut.all(|chest| maps.floor.set_piece_at(chest.pos).is_some()));
        assert_eq!(
            game.floor().map(|floor| floor.level),
            Some(0),
            "stairs are the player's choice"
        );
    }
}

#[test]
fn the_world_map_tells_ground_by_pattern_and_never_hides_the_hero() {
    for (terrain, pattern) in [(Terrain::Forest, "♣♣♣♣"), (Terrain::Mountain, "^^^^")] {
        let mut player = start(Machine::Desktop, peaceful(7));
        player.rig(|game, maps| {
            clear_the_land(game, maps);
            let land = caldoria_core::geometry::Rect::new(100, 10, 50, 40);
            land.positions().for_each(|pos| maps.world.set_terrain(pos, terrain));
            (game.story.sworn, game.story.won, game.ending) = (true, true, Some(Ending::Sword));
        });
        player.press(WORLD_MAP);
        player.press(LEFT);
        let screen = player.screen();
        assert!(screen.contains(pattern) && screen.matches('@').count() == 2, "{screen}");
    }
}
