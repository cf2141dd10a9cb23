//! The written history of Caldoria: the lore screen's pages and the libraries' books.

use crate::content::key::{self, TextKey};
use crate::content::table::by_id;

/// One page of the lore screen.
pub struct Chapter {
    pub title: TextKey,
    pub body: TextKey,
}

/// In reading order. It is open from the title screen, so it gives no enigma away.
pub const CHRONICLE: &[Chapter] = &[
    Chapter { title: key::CHRONICLE_COMPACT_TITLE, body: key::CHRONICLE_COMPACT },
    Chapter { title: key::CHRONICLE_ARCHELDERS_TITLE, body: key::CHRONICLE_ARCHELDERS },
    Chapter { title: key::CHRONICLE_PEACE_TITLE, body: key::CHRONICLE_PEACE },
    Chapter { title: key::CHRONICLE_STARS_TITLE, body: key::CHRONICLE_STARS },
    Chapter { title: key::CHRONICLE_IRONHOLD_TITLE, body: key::CHRONICLE_IRONHOLD },
    Chapter { title: key::CHRONICLE_VERDANIA_TITLE, body: key::CHRONICLE_VERDANIA },
    Chapter { title: key::CHRONICLE_SANDHAVEN_TITLE, body: key::CHRONICLE_SANDHAVEN },
    Chapter { title: key::CHRONICLE_THORNWALL_TITLE, body: key::CHRONICLE_THORNWALL },
    Chapter { title: key::CHRONICLE_SILK_TITLE, body: key::CHRONICLE_SILK },
    Chapter { title: key::CHRONICLE_TODAY_TITLE, body: key::CHRONICLE_TODAY },
];

/// What the castles' libraries hold. These do hint at the enigmas.
pub const BOOKS: &[TextKey] = &by_id![
    0 = key::BOOK_BINDING_WORDS,
    1 = key::BOOK_OMA_LETTER,
    2 = key::BOOK_LYREN_LOG,
    3 = key::BOOK_REGISTER,
    4 = key::BOOK_MASON,
    5 = key::BOOK_GUARDIANS,
    6 = key::BOOK_NEXUS,
    7 = key::BOOK_ETIQUETTE,
];
