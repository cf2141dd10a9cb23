//! The languages that were in `lang/` when the game was built.

use caldoria_langpack::Pack;

use crate::Assets;

struct BuiltIn {
    code: &'static str,
    /// Where its pack starts in the assets.
    offset: u32,
}

/// English comes first.
const BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A built-in language. Save its [`code`](Self::code), which stays the same when one is added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Language = Language(0);

    /// English, then the others by their code.
    pub fn built_in() -> impl ExactSizeIterator<Item = Language> + Clone {
        (0..BUILT_IN.len() as u8).map(Language)
    }

    /// The language for a code or a locale: `fr`, `fr-CA` and `fr_FR.UTF-8` all give French.
    pub fn from_code(code: &str) -> Option<Language> {
        let plain = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
        let fits = |language: &Language| {
            code.split_at_checked(language.code().len()).is_some_and(|(start, rest)| {
                start.bytes().map(plain).eq(language.code().bytes().map(plain))
                    && matches!(rest.bytes().next(), None | Some(b'-' | b'_' | b'.' | b'@'))
            })
        };
        Self::built_in().filter(fits).max_by_key(|language| language.code().len())
    }

    pub fn code(self) -> &'static str {
        BUILT_IN[usize::from(self.0)].code
    }

    pub(super) fn pack(self, assets: &dyn Assets) -> Pack<&dyn Assets> {
        Pack::new(assets, BUILT_IN[usize::from(self.0)].offset)
    }
}
