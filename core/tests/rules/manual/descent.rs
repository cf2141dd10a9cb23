//! The tables of docs/descent.md.

use caldoria_core::content::descent::balance::{BOSS_LEVELS, LEVELS};
use caldoria_core::content::descent::{Act, FLOORS_PER_ACT, Rank, Way};

use super::{Table, glyph, keep_up_to_date, list, say, table};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/descent.md");
const TABLES: [Table; 3] = [("ways", ways), ("acts", acts), ("ranks", ranks)];

fn ways() -> String {
    let ways = Way::ALL.iter().map(|way| way.info()).filter(|it| it.is_labelled || it.weight > 0);
    let rows = ways.map(|way| {
        let stairs = if way.is_labelled { "labelled" } else { "unknown" };
        row![glyph(way.glyph), say(way.name), stairs, say(way.about)]
    });
    table("Sign | Floor | Stairs | Holds", rows)
}

fn acts() -> String {
    let rows =
        Act::ALL.into_iter().zip(LEVELS.chunks(FLOORS_PER_ACT.into())).map(|(act, levels)| {
            let (info, mut homes) = (act.info(), act.info().homes.to_vec());
            homes.dedup();
            let homes = list(homes.iter().map(|home| say(home.name())));
            let bosses = list(info.bosses.map(|boss| say(boss.info().name)));
            row![
                say(info.name),
                homes,
                format!("{} to {}", levels[0] / 10, levels[3].div_ceil(10)),
                bosses,
                BOSS_LEVELS[act as usize]
            ]
        });
    table("Act | Foes of | Their levels | Its boss is one of | Its level", rows)
}

fn ranks() -> String {
    let rows = Rank::ALL[1..].iter().map(|&rank| row![rank as u8, say(rank.info().about)]);
    table("Rank | Rule", rows)
}

#[test]
fn the_descent_s_tables_follow_the_content() {
    keep_up_to_date(PAGE, &TABLES);
}
