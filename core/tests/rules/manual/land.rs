//! The tables of the ground, its sites and its animals.

use caldoria_core::content::{Animal, Ground, SiteKind, Terrain, Tile};

use super::{amounts, glyph, list, name, percent, say, table};

pub fn terrain() -> String {
    let rows =
        Terrain::ALL.into_iter().filter(|&terrain| terrain != Terrain::Site).map(|terrain| {
            let (look, forage) = (terrain.look(), terrain.info().forage.iter().map(name));
            let colour = format!("{:?}", look.colour).to_lowercase();
            row![
                say(look.name),
                glyph(look.glyph),
                colour,
                percent(terrain.info().encounter_chance),
                list(forage)
            ]
        });
    table("Ground | Sign | Colour | Encounters | Lying about", rows)
}

pub fn grounds() -> String {
    let rows = Ground::ALL.iter().map(|&ground| {
        let tiles = Tile::ALL.iter().map(|it| it.info()).filter(|it| it.ground == Some(ground));
        let lands = Terrain::ALL.into_iter().filter(|it| it.info().ground == Some(ground));
        row![
            list(tiles.map(|tile| format!("{} {}", glyph(tile.glyph), say(tile.name)))),
            list(lands.map(|land| say(land.look().name))),
            say(ground.info().about)
        ]
    });
    table("Indoors | In the open | Rule", rows)
}

pub fn sites() -> String {
    let rows = SiteKind::ON_LAND.map(|kind| {
        let (title, about) = match kind {
            SiteKind::Village => ("Village", "Enter or EXE goes in"),
            SiteKind::Castle => ("Castle", "Enter or EXE goes in"),
            SiteKind::Ashenfell => ("Ashenfell", "The Dark Lord's castle, at the centre"),
            SiteKind::Harbour => ("Harbour", "Stepping on it opens the port compass"),
            SiteKind::Cave => ("Cave", "Stepping on it goes in"),
            SiteKind::Descent => unreachable!("it is not on land"),
            SiteKind::BossCave => ("Lair", "A cave with a kingdom's monster at the bottom"),
            SiteKind::Camp => ("Camp", "Stepping on it refills energy and hydration"),
        };
        let look = kind.look();
        row![title, glyph(look.glyph), format!("{:?}", look.colour).to_lowercase(), about]
    });
    table("Site | Sign | Colour | Use", rows)
}

pub fn animals() -> String {
    let rows = Animal::ALL.iter().map(|animal| {
        let info = animal.info();
        let homes = list(info.homes.iter().map(|home| say(home.look().name)));
        row![say(info.name), glyph(info.glyph), homes, info.speed, amounts(info.yields)]
    });
    table("Animal | Sign | Home | Speed | Gives", rows)
}
