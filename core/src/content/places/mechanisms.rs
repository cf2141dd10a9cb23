//! What set pieces are built from: treacherous floors, mechanisms and prizes.

use crate::content::table::rows;

rows! {
    // Floors.
    Pit = 58 {
        name: key::TILE_PIT, about: key::ABOUT_TILE_PIT,
        glyph: '●', colour: White,
        action: Some(&Work(Device {
            nature: Pitfall, workings: &[Wound(20), Return], words: Some(key::LOG_PIT),
            ..FITTING
        })),
        ..OPEN
    }
    CrackedFloor = 59 {
        name: key::TILE_CRACKED_FLOOR, about: key::ABOUT_TILE_CRACKED_FLOOR,
        glyph: '▒', colour: Tan,
        action: Some(&Work(Device { nature: Pitfall, leaves: Some(Tile::Pit), ..FITTING })),
        ..OPEN
    }
    Ice = 60 {
        name: key::TILE_ICE, about: key::ABOUT_TILE_ICE,
        glyph: '─', colour: Sky,
        action: Some(&Work(Device { workings: &[Slide], ..FITTING })),
        ..OPEN
    }
    Boards = 61 {
        name: key::TILE_BOARDS, about: key::ABOUT_TILE_BOARDS,
        glyph: '=', colour: Tan,
        action: Some(&Work(Device {
            workings: &[Noise(3)], words: Some(key::LOG_BOARDS), ..FITTING
        })),
        ..OPEN
    }
    ColdVent = 62 {
        name: key::TILE_COLD_VENT, about: key::ABOUT_TILE_COLD_VENT,
        glyph: '°', colour: Sky,
        action: Some(&Work(Device { nature: Pulse, leaves: Some(Tile::SmokingVent), ..FITTING })),
        ..OPEN
    }
    SmokingVent = 63 {
        name: key::TILE_SMOKING_VENT, about: key::ABOUT_TILE_SMOKING_VENT,
        glyph: '{', colour: Silver,
        action: Some(&Work(Device { nature: Pulse, leaves: Some(Tile::BlazingVent), ..FITTING })),
        ..OPEN
    }
    BlazingVent = 64 {
        name: key::TILE_BLAZING_VENT, about: key::ABOUT_TILE_BLAZING_VENT,
        glyph: '♠', colour: Orange,
        action: Some(&Work(Device {
            nature: Pulse, workings: &[Wound(15), Ail(Burn)], leaves: Some(Tile::ColdVent),
            words: Some(key::LOG_BLAZING_VENT), ..FITTING
        })),
        ..OPEN
    }
    DarkSigil = 65 {
        name: key::TILE_DARK_SIGIL, about: key::ABOUT_TILE_DARK_SIGIL,
        glyph: 'ø', colour: Purple,
        action: Some(&Work(Device {
            workings: &[Unbar], leaves: Some(Tile::LitSigil), ..FITTING
        })),
        ..OPEN
    }
    LitSigil = 66 {
        name: key::TILE_LIT_SIGIL, about: key::ABOUT_TILE_LIT_SIGIL,
        glyph: '★', colour: Yellow,
        action: Some(&Work(Device { leaves: Some(Tile::DarkSigil), ..FITTING })),
        ..OPEN
    }
    Plate = 67 {
        name: key::TILE_PLATE, about: key::ABOUT_TILE_PLATE,
        glyph: 'º', colour: Yellow, ..OPEN
    }
    Weight = 68 {
        name: key::TILE_WEIGHT, about: key::ABOUT_TILE_WEIGHT,
        glyph: '◘', colour: Lime, ..LOW
    }

    // Mechanisms.
    Portcullis = 69 {
        name: key::TILE_PORTCULLIS, about: key::ABOUT_TILE_PORTCULLIS,
        glyph: '┼', colour: Orange, ..LOW
    }
    RaisedPortcullis = 70 {
        name: key::TILE_RAISED_PORTCULLIS, about: key::ABOUT_TILE_RAISED_PORTCULLIS,
        glyph: '¨', colour: Orange, ..OPEN
    }
    Lever = 71 {
        name: key::TILE_LEVER, about: key::ABOUT_TILE_LEVER,
        glyph: '/', colour: Cyan,
        action: Some(&Work(Device {
            workings: &[Shift], words: Some(key::LOG_LEVER), ..FITTING
        })),
        ..USABLE
    }
    Boulder = 72 {
        name: key::TILE_BOULDER, about: key::ABOUT_TILE_BOULDER,
        glyph: 'Ö', colour: Sand,
        action: Some(&Work(Device { workings: &[Roll], ..FITTING })),
        ..USABLE
    }
    OilLamp = 73 {
        name: key::TILE_OIL_LAMP, about: key::ABOUT_TILE_OIL_LAMP,
        glyph: 'ô', colour: Orange,
        action: Some(&Work(Device {
            workings: &[Wound(20), Ail(Burn), Scorch], catches: Along(Ground::DryGrass),
            leaves: Some(Tile::Floor), words: Some(key::LOG_OIL_LAMP), ..FITTING
        })),
        ..USABLE
    }
    TollBox = 74 {
        name: key::TILE_TOLL_BOX, about: key::ABOUT_TILE_TOLL_BOX,
        glyph: '£', colour: Gold,
        action: Some(&Work(Device {
            workings: &[Toll(20), Unbar], leaves: Some(Tile::Plinth), ..FITTING
        })),
        ..USABLE
    }
    Plinth = 75 {
        name: key::TILE_PLINTH, about: key::ABOUT_TILE_PLINTH,
        glyph: '▄', colour: Grey, ..LOW
    }

    // Prizes.
    Idol = 76 {
        name: key::TILE_IDOL, about: key::ABOUT_TILE_IDOL,
        glyph: 'Å', colour: Yellow,
        action: Some(&Work(Device {
            workings: &[Relic, Shift, Noise(8)], words: Some(key::LOG_IDOL), ..PRIZE
        })),
        ..USABLE
    }
    Hoard = 77 {
        name: key::TILE_HOARD, about: key::ABOUT_TILE_HOARD,
        glyph: '¢', colour: Yellow,
        action: Some(&Work(Device {
            workings: &[Coins(9), Risk(30), Noise(8)], leaves: Some(Tile::Floor), ..PRIZE
        })),
        ..USABLE
    }
    BloodAltar = 78 {
        name: key::TILE_BLOOD_ALTAR, about: key::ABOUT_TILE_BLOOD_ALTAR,
        glyph: '┬', colour: Red,
        action: Some(&Work(Device {
            workings: &[Wound(50), Ail(Bleed), Relic], words: Some(key::LOG_BLOOD_ALTAR),
            ..PRIZE
        })),
        ..USABLE
    }
    Reliquary = 79 {
        name: key::TILE_RELIQUARY, about: key::ABOUT_TILE_RELIQUARY,
        glyph: '®', colour: Violet,
        action: Some(&Work(Device { workings: &[Relic, Forfeit], ..PRIZE })),
        ..USABLE
    }
    Chalice = 80 {
        name: key::TILE_CHALICE, about: key::ABOUT_TILE_CHALICE,
        glyph: '♥', colour: Pink,
        action: Some(&Work(Device {
            workings: &[Mend, Forfeit], words: Some(key::LOG_CHALICE), ..PRIZE
        })),
        ..USABLE
    }
    Coffer = 81 {
        name: key::TILE_COFFER, about: key::ABOUT_TILE_COFFER,
        glyph: '¢', colour: Yellow,
        action: Some(&Work(Device { workings: &[Loot, Coins(15), Forfeit], ..PRIZE })),
        ..USABLE
    }
}
