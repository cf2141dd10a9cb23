//! Who says what, as the story moves.

use crate::content::key::{self, TextKey};
use crate::content::{Kingdom, Person};

/// How far the main quest has come, as far as people's talk is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Era {
    /// The hero has not met an Elder.
    Unsworn,
    /// No ruler has pledged.
    Divided,
    /// One or two rulers have pledged.
    Rallying,
    /// All three have.
    United,
    /// The Dark Lord is dead.
    Freed,
}

/// What a person may say in an era. It is never empty.
pub fn greetings(person: Person, era: Era) -> &'static [TextKey] {
    let lines = greetings_of(person);
    match era {
        Era::Unsworn => lines.unsworn,
        Era::Divided => lines.divided,
        Era::Rallying => lines.rallying,
        Era::United => lines.united,
        Era::Freed => lines.freed,
    }
}

/// What a ruler says about the main quest.
pub struct Audience {
    /// Asks the hero to slay the kingdom's boss.
    pub plea: TextKey,
    /// While the boss lives.
    pub waiting: TextKey,
    /// Joins the alliance, and introduces the kingdom's third of the prophecy.
    pub pledge: TextKey,
    /// While another ruler has yet to pledge.
    pub allied: TextKey,
}

pub fn audience(kingdom: Kingdom) -> &'static Audience {
    match kingdom {
        Kingdom::Ironhold => &Audience {
            plea: key::KING_PLEA,
            waiting: key::KING_WAITING,
            pledge: key::KING_PLEDGE,
            allied: key::KING_ALLIED,
        },
        Kingdom::Verdania => &Audience {
            plea: key::QUEEN_PLEA,
            waiting: key::QUEEN_WAITING,
            pledge: key::QUEEN_PLEDGE,
            allied: key::QUEEN_ALLIED,
        },
        Kingdom::Sandhaven => &Audience {
            plea: key::CALIPH_PLEA,
            waiting: key::CALIPH_WAITING,
            pledge: key::CALIPH_PLEDGE,
            allied: key::CALIPH_ALLIED,
        },
    }
}

/// What a Bard sings on the road. In a village, [`greetings`] gives the Shattered Stars instead.
pub const ROAD_SONGS: &[TextKey] = &[
    key::ROAD_SONG_SCRIBE,
    key::ROAD_SONG_VOID,
    key::ROAD_SONG_PROMISE,
    key::ROAD_SONG_VALLEY,
    key::ROAD_SONG_NEXUS,
    key::ROAD_SONG_GENTLE,
];

/// One person's lines, by era.
struct Greetings {
    unsworn: &'static [TextKey],
    divided: &'static [TextKey],
    rallying: &'static [TextKey],
    united: &'static [TextKey],
    freed: &'static [TextKey],
}

fn greetings_of(person: Person) -> &'static Greetings {
    match person {
        Person::Merchant => &Greetings {
            unsworn: &[key::MERCHANT_UNSWORN],
            divided: &[key::MERCHANT_DIVIDED],
            rallying: &[key::MERCHANT_RALLYING],
            united: &[key::MERCHANT_UNITED],
            freed: &[key::MERCHANT_FREED],
        },
        Person::Innkeeper => &Greetings {
            unsworn: &[key::INNKEEPER_UNSWORN_BED, key::INNKEEPER_UNSWORN_STEW],
            divided: &[
                key::INNKEEPER_DIVIDED_ADVANCE,
                key::INNKEEPER_DIVIDED_TABLES,
                key::INNKEEPER_DIVIDED_MUD,
            ],
            rallying: &[key::INNKEEPER_RALLYING_BRAWL, key::INNKEEPER_RALLYING_SIGN],
            united: &[key::INNKEEPER_UNITED_TABLES, key::INNKEEPER_UNITED_SUPPER],
            freed: &[key::INNKEEPER_FREED_BED, key::INNKEEPER_FREED_HOUSE],
        },
        Person::Forgemaster => &Greetings {
            unsworn: &[key::FORGEMASTER_UNSWORN],
            divided: &[key::FORGEMASTER_DIVIDED],
            rallying: &[key::FORGEMASTER_RALLYING],
            united: &[key::FORGEMASTER_UNITED],
            freed: &[key::FORGEMASTER_FREED],
        },
        Person::Elder => &Greetings {
            unsworn: &[key::ELDER_UNSWORN_BOOTS, key::ELDER_UNSWORN_ASH],
            divided: &[
                key::ELDER_DIVIDED_COMPACT,
                key::ELDER_DIVIDED_REALMS,
                key::ELDER_DIVIDED_OMA,
            ],
            rallying: &[
                key::ELDER_RALLYING_OATH,
                key::ELDER_RALLYING_LYREN,
                key::ELDER_RALLYING_WARS,
            ],
            united: &[key::ELDER_UNITED_SANCTUM, key::ELDER_UNITED_SHARDS],
            freed: &[key::ELDER_FREED_CHRONICLE, key::ELDER_FREED_KNEW],
        },
        Person::Herbalist => &Greetings {
            unsworn: &[key::HERBALIST_UNSWORN],
            divided: &[key::HERBALIST_DIVIDED],
            rallying: &[key::HERBALIST_RALLYING],
            united: &[key::HERBALIST_UNITED],
            freed: &[key::HERBALIST_FREED],
        },
        Person::Bard => &Greetings {
            unsworn: &[key::BARD_UNSWORN_VERSE, key::BARD_UNSWORN_SOUND, key::BARD_UNSWORN_FIVE],
            divided: &[key::BARD_DIVIDED_BLAME, key::BARD_UNSWORN_VERSE, key::BARD_UNSWORN_SOUND],
            rallying: &[key::BARD_RALLYING_PIECES, key::BARD_RALLYING_RHYME],
            united: &[key::BARD_UNITED_VERSE, key::BARD_UNITED_CRY],
            freed: &[key::BARD_FREED_TALLER, key::BARD_FREED_RUINED],
        },
        Person::Priest => &Greetings {
            unsworn: &[key::PRIEST_UNSWORN],
            divided: &[key::PRIEST_DIVIDED],
            rallying: &[key::PRIEST_RALLYING],
            united: &[key::PRIEST_UNITED],
            freed: &[key::PRIEST_FREED],
        },
        Person::Villager => &Greetings {
            unsworn: &[
                key::VILLAGER_UNSWORN_ELDER,
                key::VILLAGER_UNSWORN_WASHING,
                key::VILLAGER_UNSWORN_BOARD,
            ],
            divided: &[
                key::VILLAGER_DIVIDED_UNITE,
                key::VILLAGER_DIVIDED_COUSIN,
                key::VILLAGER_DIVIDED_HENS,
            ],
            rallying: &[
                key::VILLAGER_RALLYING_GIANT,
                key::VILLAGER_RALLYING_FOREIGNER,
                key::VILLAGER_RALLYING_BET,
            ],
            united: &[
                key::VILLAGER_UNITED_ARMIES,
                key::VILLAGER_UNITED_TOWERS,
                key::VILLAGER_UNITED_SCARF,
            ],
            freed: &[
                key::VILLAGER_FREED_WASHING,
                key::VILLAGER_FREED_COUSIN,
                key::VILLAGER_FREED_NAME,
            ],
        },
        Person::Guard => &Greetings {
            unsworn: &[key::GUARD_UNSWORN_THRONE, key::GUARD_UNSWORN_NIGHT],
            divided: &[
                key::GUARD_DIVIDED_MONSTER,
                key::GUARD_DIVIDED_CATACOMBS,
                key::GUARD_DIVIDED_ARMOURY,
                key::GUARD_DIVIDED_VAULT,
            ],
            rallying: &[key::GUARD_RALLYING_NOTICED, key::GUARD_RALLYING_SANCTUM],
            united: &[
                key::GUARD_UNITED_ASHENFELL,
                key::GUARD_UNITED_DRILL,
                key::GUARD_UNITED_POTIONS,
            ],
            freed: &[key::GUARD_FREED_HALT, key::GUARD_FREED_WOLVES],
        },
        Person::EliteGuard => &Greetings {
            unsworn: &[key::ELITE_GUARD_UNSWORN],
            divided: &[key::ELITE_GUARD_DIVIDED],
            rallying: &[key::ELITE_GUARD_RALLYING],
            united: &[key::ELITE_GUARD_UNITED],
            freed: &[key::ELITE_GUARD_FREED],
        },
        Person::King => &Greetings {
            unsworn: &[key::KING_UNSWORN],
            divided: &[key::KING_DIVIDED],
            rallying: &[key::KING_RALLYING],
            united: &[key::KING_UNITED],
            freed: &[key::KING_FREED],
        },
        Person::Queen => &Greetings {
            unsworn: &[key::QUEEN_UNSWORN],
            divided: &[key::QUEEN_DIVIDED],
            rallying: &[key::QUEEN_RALLYING],
            united: &[key::QUEEN_UNITED],
            freed: &[key::QUEEN_FREED],
        },
        Person::Caliph => &Greetings {
            unsworn: &[key::CALIPH_UNSWORN],
            divided: &[key::CALIPH_DIVIDED],
            rallying: &[key::CALIPH_RALLYING],
            united: &[key::CALIPH_UNITED],
            freed: &[key::CALIPH_FREED],
        },
        Person::Prisoner => &Greetings {
            unsworn: &[key::PRISONER_UNSWORN_CRYPTS, key::PRISONER_UNSWORN_KEYS],
            divided: &[
                key::PRISONER_DIVIDED,
                key::PRISONER_UNSWORN_CRYPTS,
                key::PRISONER_UNSWORN_KEYS,
            ],
            rallying: &[key::PRISONER_RALLYING_PEBBLE, key::PRISONER_RALLYING_GUARDIAN],
            united: &[key::PRISONER_UNITED],
            freed: &[key::PRISONER_FREED],
        },
        Person::Hermit => &Greetings {
            unsworn: &[key::HERMIT_UNSWORN],
            divided: &[key::HERMIT_DIVIDED_DAUGHTER, key::HERMIT_DIVIDED_COAT],
            rallying: &[key::HERMIT_RALLYING],
            united: &[key::HERMIT_UNITED],
            freed: &[key::HERMIT_FREED],
        },
        Person::Trader => &Greetings {
            unsworn: &[key::TRADER_UNSWORN],
            divided: &[key::TRADER_DIVIDED],
            rallying: &[key::TRADER_RALLYING],
            united: &[key::TRADER_UNITED],
            freed: &[key::TRADER_FREED],
        },
        Person::Scout => &Greetings {
            unsworn: &[key::SCOUT_UNSWORN],
            divided: &[key::SCOUT_DIVIDED],
            rallying: &[key::SCOUT_RALLYING],
            united: &[key::SCOUT_UNITED],
            freed: &[key::SCOUT_FREED],
        },
        Person::Refugee => &Greetings {
            unsworn: &[key::REFUGEE_UNSWORN],
            divided: &[key::REFUGEE_DIVIDED],
            rallying: &[key::REFUGEE_RALLYING],
            united: &[key::REFUGEE_UNITED],
            freed: &[key::REFUGEE_FREED],
        },
    }
}
