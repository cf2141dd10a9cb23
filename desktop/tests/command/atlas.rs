//! The atlas, checked from its JSON alone, with none of the engine's code.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use crate::harness::{Home, Picture, Run};

type Tile = (usize, usize);

#[derive(Deserialize)]
struct Atlas {
    width: usize,
    height: usize,
    start: Tile,
    rows: Vec<String>,
    sites: Vec<Site>,
}

#[derive(Deserialize)]
struct Site {
    kind: String,
    x: usize,
    y: usize,
    name: String,
    routes: Option<Vec<usize>>,
    #[serde(default)]
    floors: Vec<Vec<String>>,
}

fn atlas(flags: &str) -> Atlas {
    serde_json::from_value(Home::new().caldoria(&format!("atlas --json {flags}")).json()).unwrap()
}

/// What can be reached from `start` without crossing `barriers`, by steps and by `voyages`.
fn flood(
    rows: &[String],
    start: Tile,
    barriers: &[u8],
    voyages: &HashMap<Tile, Vec<Tile>>,
) -> HashSet<Tile> {
    let is_open = |(x, y): Tile| {
        rows.get(y)
            .and_then(|row| row.as_bytes().get(x))
            .is_some_and(|tile| !barriers.contains(tile))
    };
    let (mut reached, mut frontier) = (HashSet::new(), vec![start]);
    while let Some(tile @ (x, y)) = frontier.pop() {
        if is_open(tile) && reached.insert(tile) {
            frontier.extend([
                (x + 1, y),
                (x, y + 1),
                (x.wrapping_sub(1), y),
                (x, y.wrapping_sub(1)),
            ]);
            frontier.extend(voyages.get(&tile).into_iter().flatten());
        }
    }
    reached
}

fn find(rows: &[String], symbol: char) -> Vec<Tile> {
    let rows = rows.iter().enumerate();
    rows.flat_map(|(y, row)| row.match_indices(symbol).map(move |(x, _)| (x, y))).collect()
}

#[test]
fn every_site_can_be_reached_on_foot_or_by_sea() {
    for (flags, size) in [
        ("--seed 1", (250, 200)),
        ("--seed 2 --world archipelago", (250, 200)),
        ("--seed 3 --world archipelago --size 600x600", (600, 600)),
    ] {
        let Atlas { width, height, start, rows, sites } = atlas(flags);
        assert_eq!((width, height), size);
        assert!(rows.len() == height && rows.iter().all(|row| row.len() == width));
        let count = |kind| sites.iter().filter(|site| site.kind == kind).count();
        assert_eq!(["castle", "boss_cave", "ashenfell"].map(count), [3, 3, 1]);

        let tile = |site: &Site| (site.x, site.y);
        let voyages = sites.iter().filter_map(|site| {
            assert_eq!(site.routes.is_some(), site.kind == "harbour");
            Some((tile(site), site.routes.as_ref()?.iter().map(|&to| tile(&sites[to])).collect()))
        });
        let reached = flood(&rows, start, b"~", &voyages.collect());
        for site in &sites {
            assert!(reached.contains(&tile(site)), "{flags}: {} is cut off", site.name);
        }
    }
}

#[test]
fn every_floor_leads_to_its_stairs_keys_and_chests() {
    for site in atlas("--seed 4").sites {
        let depth = match site.kind.as_str() {
            "castle" | "ashenfell" => 3,
            "cave" | "boss_cave" => 2,
            "village" => 1,
            _ => 0,
        };
        assert_eq!(site.floors.len(), depth, "{}", site.kind);
        for (level, rows) in site.floors.iter().enumerate() {
            let plan = rows.join("\n");
            let reached = flood(rows, find(rows, '<')[0], b"#", &HashMap::new());
            let mut goals = ['>', 'k', '$'].into_iter().flat_map(|symbol| find(rows, symbol));
            assert!(goals.all(|goal| reached.contains(&goal)), "\n{plan}");
            assert_eq!(plan.contains('>'), level + 1 < depth, "\n{plan}");
            assert!(find(rows, 'k').len() >= find(rows, '+').len(), "\n{plan}");
        }
    }
}

#[test]
fn the_text_the_json_and_the_game_show_one_world() {
    let (home, flags) = (Home::new(), "--seed 9 --world archipelago");
    let atlas = atlas(flags);
    let text = home.caldoria(&format!("atlas {flags}")).succeeds();
    assert_eq!(text.lines().collect::<Vec<_>>(), atlas.rows);
    let status = home.script(&format!("--new {flags}"), "status").json();
    assert_eq!([&status["x"], &status["y"]], [atlas.start.0, atlas.start.1]);
}

#[test]
fn the_picture_is_blue_where_the_map_has_ocean() {
    let home = Home::new();
    let json = home.caldoria("atlas --seed 1 --png map.png --json").json();
    let atlas: Atlas = serde_json::from_value(json).unwrap();
    let picture = Picture::read(&home.path("map.png"));
    let scale = picture.width / atlas.width;
    let blue_share = |symbol| {
        let tiles = find(&atlas.rows, symbol);
        let pixels = tiles.iter().map(|(x, y)| picture.pixels[(y * picture.width + x) * scale]);
        pixels.filter(|[red, green, blue]| blue > red && blue > green).count() * 100 / tiles.len()
    };
    assert!(blue_share('~') > 90 && blue_share(',') < 20);
    home.caldoria("atlas --png nowhere/map.png").fails(1, "nowhere/map.png");
}
