//! What became of a file, to be told in the player's language.

use caldoria_core::content::{TextKey, key};
use caldoria_core::text::{Message, msg};
use caldoria_core::{SaveError, screens};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Good(TextKey),
    Bad(TextKey),
    BadSave(SaveError),
    /// The limit, in KiB.
    TooLarge(u64),
    /// It is for the language with this code.
    OtherLanguage(String),
    /// In the compiler's words.
    Refused(String),
    /// In the browser's.
    NotCopied(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub file: String,
    pub news: News,
}

impl News {
    pub const IMPORTED: Self = Self::Good(key::PAGE_IMPORTED);

    pub fn about(self, file: &str) -> Report {
        Report { file: file.to_owned(), news: self }
    }

    pub fn is_good(&self) -> bool {
        matches!(self, Self::Good(_))
    }

    pub fn message(&self) -> Message<'_> {
        match self {
            Self::Good(words) | Self::Bad(words) => (*words).into(),
            Self::BadSave(error) => screens::describe(*error),
            Self::TooLarge(limit) => msg::PageTooLarge { limit: *limit as i32 }.into(),
            Self::OtherLanguage(code) => msg::PageOtherLanguage { code }.into(),
            Self::Refused(cause) => msg::PageRefused { cause }.into(),
            Self::NotCopied(cause) => msg::PageNotCopied { cause }.into(),
        }
    }
}
