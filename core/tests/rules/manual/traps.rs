//! The tables of traps and set pieces.

use caldoria_core::content::{Catch, FOE_HOLD, Nature, Tile, Working};
use caldoria_core::world::interior::SetPiece;

use super::{glyph, list, say, table};

fn words(working: &Working) -> Option<String> {
    Some(match *working {
        Working::Wound(share) => format!("{share}% of HP"),
        Working::Ail(condition) => say(condition.info().name),
        Working::Hold(turns) => format!("holds for {turns} turns (a foe {})", turns * FOE_HOLD),
        Working::Lull(turns) => format!("sleep for {turns} turns (a foe until woken)"),
        Working::Drain => "all MP".into(),
        Working::Return => "sends back to the entrance".into(),
        Working::Noise(steps) => format!("wakes foes within {steps} steps"),
        _ => return None,
    })
}

pub fn traps() -> String {
    let rows = Tile::ALL.iter().filter(|tile| tile.is(Nature::Trap)).map(|tile| {
        let (info, device) = (tile.info(), tile.device().unwrap());
        let others = match device.catches {
            Catch::One => String::new(),
            Catch::Around => "the eight tiles round it".into(),
            Catch::Along(ground) => {
                format!("{} that joins it", say(ground.info().name).to_lowercase())
            }
        };
        row![
            say(info.name),
            glyph(info.glyph),
            list(device.workings.iter().filter_map(words)),
            others
        ]
    });
    table("Trap | Sign | Does | Also catches", rows)
}

pub fn set_pieces() -> String {
    let rows = SetPiece::ALL.iter().map(|piece| {
        let info = piece.kind.info();
        row![say(info.name), say(info.about), if piece.is_deep { "yes" } else { "" }]
    });
    table("Room | At its door | Deep", rows)
}
