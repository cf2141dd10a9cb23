//! The traps. Each may be laid on any hostile floor, and springs once, under hero or foe.

use crate::content::table::rows;

rows! {
    Spikes = 47 {
        name: key::TILE_SPIKES, about: key::ABOUT_TILE_SPIKES,
        glyph: '^', colour: White,
        action: Some(&Work(Device { workings: &[Wound(25), Ail(Bleed)], ..TRAP })),
        ..OPEN
    }
    Darts = 48 {
        name: key::TILE_DARTS, about: key::ABOUT_TILE_DARTS,
        glyph: '¡', colour: Lime,
        action: Some(&Work(Device { workings: &[Wound(15), Ail(Poison)], ..TRAP })),
        ..OPEN
    }
    Jaws = 49 {
        name: key::TILE_JAWS, about: key::ABOUT_TILE_JAWS,
        glyph: '}', colour: White,
        action: Some(&Work(Device { workings: &[Wound(15), Hold(4)], ..TRAP })),
        ..OPEN
    }
    Bell = 50 {
        name: key::TILE_BELL, about: key::ABOUT_TILE_BELL,
        glyph: '♪', colour: Yellow,
        action: Some(&Work(Device { workings: &[Noise(10)], ..TRAP })),
        ..OPEN
    }
    FireJet = 51 {
        name: key::TILE_FIRE_JET, about: key::ABOUT_TILE_FIRE_JET,
        glyph: '♠', colour: Yellow,
        action: Some(&Work(Device {
            workings: &[Wound(20), Ail(Burn), Scorch], catches: Along(Ground::DryGrass), ..TRAP
        })),
        ..OPEN
    }
    Rockfall = 52 {
        name: key::TILE_ROCKFALL, about: key::ABOUT_TILE_ROCKFALL,
        glyph: '▼', colour: Sand,
        action: Some(&Work(Device {
            workings: &[Wound(25), Noise(6)], catches: Around, leaves: Some(Tile::Rubble), ..TRAP
        })),
        ..OPEN
    }
    Spores = 53 {
        name: key::TILE_SPORES, about: key::ABOUT_TILE_SPORES,
        glyph: '°', colour: Lime,
        action: Some(&Work(Device { workings: &[Ail(Stun), Lull(12)], ..TRAP })),
        ..OPEN
    }
    ReturnRune = 54 {
        name: key::TILE_RETURN_RUNE, about: key::ABOUT_TILE_RETURN_RUNE,
        glyph: '©', colour: Cyan,
        action: Some(&Work(Device { workings: &[Return], ..TRAP })),
        ..OPEN
    }
    FrostRune = 55 {
        name: key::TILE_FROST_RUNE, about: key::ABOUT_TILE_FROST_RUNE,
        glyph: '*', colour: Cyan,
        action: Some(&Work(Device { workings: &[Drain, Ail(Chill), Hold(2)], ..TRAP })),
        ..OPEN
    }
    HexRune = 56 {
        name: key::TILE_HEX_RUNE, about: key::ABOUT_TILE_HEX_RUNE,
        glyph: '¶', colour: White,
        action: Some(&Work(Device { workings: &[Ail(Breach)], ..TRAP })),
        ..OPEN
    }
    StormRune = 57 {
        name: key::TILE_STORM_RUNE, about: key::ABOUT_TILE_STORM_RUNE,
        glyph: '±', colour: Sky,
        action: Some(&Work(Device {
            workings: &[Wound(20), Ail(Stun)], catches: Along(Ground::Water), ..TRAP
        })),
        ..OPEN
    }
}
