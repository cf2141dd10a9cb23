//! Picks from a menu by reading the screen, so that a new row breaks no test.

use caldoria_core::content::TextKey;
use caldoria_core::text::Text;
use caldoria_core::{BUILT_IN_ASSETS, Language};

use crate::Headless;
use crate::keys::{CONFIRM, DOWN};

/// No menu is longer.
const MOST_ROWS: usize = 28;

/// What a row of a menu begins with: some words, or a message of a built-in language.
pub trait Label {
    fn words(self, language: Language) -> String;
}

impl Label for &str {
    fn words(self, _: Language) -> String {
        self.to_owned()
    }
}

impl Label for TextKey {
    fn words(self, language: Language) -> String {
        Text::new(&BUILT_IN_ASSETS, language).format::<512>(self).replace('\u{A0}', " ")
    }
}

impl Headless {
    /// Moves the cursor down to a row, and confirms.
    #[track_caller]
    pub fn choose(&mut self, label: impl Label) {
        let row = format!("► {}", label.words(self.app.language()));
        for _ in 0..MOST_ROWS {
            if self.screen().contains(&row) {
                return self.press(CONFIRM);
            }
            self.press(DOWN);
        }
        panic!("no \"{row}\" in\n{}", self.screen());
    }
}
