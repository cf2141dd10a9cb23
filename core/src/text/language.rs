//! Languages, known by their codes, and those that were in `lang/` when the game was built.

use core::fmt;

use caldoria_langpack::layout::CODE_BYTES;

struct BuiltIn {
    code: &'static str,
    /// Where its pack starts in the assets.
    offset: u32,
}

/// English comes first.
const BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
pub(super) const BUILT_IN_COUNT: usize = BUILT_IN.len();

/// A language's code, such as `pt-BR`. Its text may be built in, in storage, or nowhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language([u8; CODE_BYTES]);

impl Language {
    /// The default, and what any missing message falls back to.
    pub const ENGLISH: Language = Language(*b"en\0\0\0\0\0\0\0\0\0\0\0\0\0\0");

    /// English, then the others by their code.
    pub fn built_in() -> impl ExactSizeIterator<Item = Language> + Clone {
        BUILT_IN.iter().map(|language| Self::named(language.code).unwrap_or_default())
    }

    /// The language that a code or a locale names: `fr_FR.UTF-8` gives `fr-FR`.
    pub fn named(code: &str) -> Option<Language> {
        let mut bytes = [0; CODE_BYTES];
        for (index, byte) in code.bytes().enumerate() {
            *bytes.get_mut(index)? = match byte {
                b'.' | b'@' => break,
                b'-' | b'_' => b'-',
                _ if byte.is_ascii_alphanumeric() => byte,
                _ => return None,
            };
        }
        (bytes[0] != 0).then_some(Language(bytes))
    }

    /// The built-in language for a code or a locale: `fr`, `fr-CA` and `fr_FR.UTF-8` give French.
    #[doc(hidden)]
    pub fn from_code(code: &str) -> Option<Language> {
        Self::named(code)?.nearest(&Self::built_in().collect::<heapless::Vec<_, BUILT_IN_COUNT>>())
    }

    /// The one of `languages` whose code is this one, or else the longest start of it, or else
    /// another region of its language.
    #[doc(hidden)]
    pub fn nearest(self, languages: &[Language]) -> Option<Language> {
        let fits = |language: &Language| {
            self.code().split_at_checked(language.code().len()).is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(language.code())
                    && (rest.is_empty() || rest.starts_with('-'))
            })
        };
        let wider = languages.iter().copied().filter(fits).max_by_key(|it| it.code().len());
        wider.or(languages.iter().copied().find(|it| it.main().eq_ignore_ascii_case(self.main())))
    }

    /// Its code without a region.
    fn main(&self) -> &[u8] {
        self.0.split(|byte| matches!(byte, 0 | b'-')).next().unwrap_or_default()
    }

    /// Whether its capital `i` keeps the dot.
    pub(crate) fn is_turkic(&self) -> bool {
        caldoria_langpack::is_turkic(self.code())
    }

    /// Its code, such as `fr` or `pt-BR`.
    pub fn code(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(CODE_BYTES);
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    /// Where its pack starts in the assets, or else that of the language whose region it is, or
    /// else English's.
    pub(super) fn offset(self) -> u32 {
        // A region sorts after its language.
        let is_within = |other: &&BuiltIn| {
            matches!(self.0.strip_prefix(other.code.as_bytes()), Some([] | [0 | b'-', ..]))
        };
        BUILT_IN.iter().rfind(is_within).unwrap_or(&BUILT_IN[0]).offset
    }

    pub(super) const ENGLISH_OFFSET: u32 = BUILT_IN[0].offset;
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.code())
    }
}
