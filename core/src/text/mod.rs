//! Language packs, and messages formatted from them.

mod cache;
mod language;
mod message;
pub mod msg;
mod packs;
mod pages;
mod reader;

use core::fmt;

use caldoria_langpack::layout::Span;
use caldoria_langpack::{Formatter, Header, Pack, Source};
pub use caldoria_langpack::{Hero, PackError, capital, small, wrap};
use heapless::string::{String, StringView};
pub use language::Language;
pub use message::Message;
pub use packs::{MAX_PACKS, PACK_EXTENSION, PackTrouble, Packs};

use crate::Assets;
use crate::content::TextKey;

/// Formats messages in one language. Those that a region lacks come in its language, and then in
/// English. It is kept small, since every pen has a copy.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    assets: &'a dyn Assets,
    /// Where the nearest built-in language starts in the assets.
    built_in: u32,
    outside: Option<&'a Pack<Bytes<'a>>>,
    hero: &'a Hero<'a>,
}

impl<'a> Text<'a> {
    /// A built-in language. [`Packs::lend`] knows those in storage too.
    pub fn new(assets: &'a dyn Assets, language: Language) -> Self {
        Text { assets, built_in: language.offset(), outside: None, hero: &Hero::NOBODY }
    }

    /// Says whom `$hero` and `$gender` stand for.
    pub fn about(self, hero: &'a Hero<'a>) -> Self {
        Text { hero, ..self }
    }

    /// Writes a message, in pieces. It fails only if `out` does.
    pub fn write<'m>(
        &self,
        message: impl Into<Message<'m>>,
        out: &mut dyn fmt::Write,
    ) -> fmt::Result {
        self.write_message(&message.into(), out)
    }

    /// A message, cut after the last character that fits in `N` bytes.
    pub fn format<'m, const N: usize>(&self, message: impl Into<Message<'m>>) -> String<N> {
        let mut text = String::new();
        self.append(&message.into(), text.as_mut_view());
        text
    }

    /// The same in place, which spares copying a long string.
    pub fn append(&self, message: &Message, text: &mut StringView) {
        // An error only says that the text was cut.
        let _ = self.write_message(message, &mut UntilFull(text));
    }

    /// Kept out of line, so that each message adds only its arguments to the code.
    #[inline(never)]
    fn write_message(&self, message: &Message, out: &mut dyn fmt::Write) -> fmt::Result {
        self.formatter().write(message.index, message.arguments(), out)
    }

    /// The character that the language gives a name on the map, if it gives one.
    pub fn letter(&self, name: TextKey) -> Option<char> {
        self.formatter().letter(name.index())
    }

    /// The glyphs that the language carries: each a code point, and rows of pixels.
    pub fn glyphs(&self) -> impl Iterator<Item = (u16, [u8; 8])> {
        let built_in = Pack::compact(Bytes::Plain(self.assets), self.built_in);
        self.outside.copied().unwrap_or(built_in).letters()
    }

    #[inline(always)]
    fn formatter(&self) -> Formatter<'a, Bytes<'a>> {
        let chosen = Pack::compact(Bytes::Plain(self.assets), self.built_in);
        Formatter::by_position(self.english(), chosen).under(self.outside).about(self.hero)
    }

    fn english(&self) -> Pack<Bytes<'a>> {
        Pack::compact(Bytes::Plain(self.assets), Language::ENGLISH_OFFSET)
    }
}

/// Proof that a file is a sound language pack, made for this release or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutsidePack(Header);

impl OutsidePack {
    /// Reads a file of `size` bytes once through, to check it.
    pub fn validate(file: &dyn Assets, size: u32) -> Result<Self, PackError> {
        Header::validate(Bytes::Plain(file), size).map(OutsidePack)
    }

    /// The language's code, such as `pt-BR`.
    pub fn code(&self) -> &str {
        self.0.code()
    }

    /// Lends its text, with no cache. `file` holds the bytes that were validated.
    pub fn lend<T>(
        &self,
        assets: &dyn Assets,
        file: &dyn Assets,
        work: impl FnOnce(Text) -> T,
    ) -> T {
        let pack = self.0.pack(Bytes::Plain(file));
        work(Text { outside: Some(&pack), ..Text::new(assets, self.language()) })
    }

    fn language(&self) -> Language {
        Language::named(self.code()).unwrap_or_default()
    }
}

/// A pack that remembers where its messages are.
trait CachedPack {
    fn fill(&self, offset: u32, buffer: &mut [u8]);

    fn find(&self, index: u16, search: &dyn Fn() -> Option<Span>) -> Option<Span>;
}

/// One type for every source, so that the add-in holds one copy of the formatter.
#[derive(Clone, Copy)]
enum Bytes<'a> {
    Plain(&'a dyn Assets),
    Cached(&'a dyn CachedPack),
}

impl Source for Bytes<'_> {
    fn fill(self, offset: u32, buffer: &mut [u8]) {
        match self {
            Self::Plain(assets) => assets.read(offset, buffer),
            Self::Cached(pack) => pack.fill(offset, buffer),
        }
    }

    fn find(self, index: u16, search: &dyn Fn() -> Option<Span>) -> Option<Span> {
        match self {
            Self::Plain(_) => search(),
            Self::Cached(pack) => pack.find(index, search),
        }
    }
}

/// Keeps as much as fits, where a plain string would drop the whole of the last piece.
struct UntilFull<'a>(&'a mut StringView);

impl fmt::Write for UntilFull<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let whole = self.0.push_str(text);
        whole.or_else(|_| text.chars().try_for_each(|it| self.0.push(it))).map_err(|_| fmt::Error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BUILT_IN_ASSETS;
    use crate::content::key;

    fn french() -> Language {
        Language::from_code("fr").unwrap()
    }

    #[test]
    fn each_language_names_itself() {
        let name = |it| Text::new(&BUILT_IN_ASSETS, it).format::<32>(key::LANGUAGE_NAME);
        assert_eq!(name(Language::default()), "English");
        assert_eq!(name(french()), "Français");
    }

    #[test]
    fn a_message_is_cut_between_characters() {
        let text = Text::new(&BUILT_IN_ASSETS, french());
        assert_eq!(text.format::<5>(key::LANGUAGE_NAME), "Fran");
        assert_eq!(text.format::<6>(key::LANGUAGE_NAME), "Franç");
    }

    #[test]
    fn an_outside_pack_of_an_older_release_is_used() {
        let file: &[u8] = include_bytes!("../../../libs/lang/tests/fixtures/pl-format-1.pack");
        let size = file.len() as u32;
        let pack = OutsidePack::validate(&file, size).unwrap();
        let name = pack.lend(&BUILT_IN_ASSETS, &file, |it| it.format::<32>(key::LANGUAGE_NAME));
        assert_eq!((pack.code(), &*name), ("pl", "Polski"));
        assert_eq!(OutsidePack::validate(&file, size - 1), Err(PackError::Damaged));
    }

    #[test]
    fn a_region_finds_itself_then_its_language_then_another_region() {
        let named = |code| Language::named(code).unwrap();
        let all = ["en", "pt-BR", "pt", "pt-PT"].map(named);
        let found = [4, 3, 2, 1].map(|count| named("pt_PT.UTF-8").nearest(&all[..count]));
        assert_eq!(found, [Some(all[3]), Some(all[2]), Some(all[1]), None]);
    }

    #[test]
    fn a_locale_finds_its_language() {
        for locale in ["fr", "FR", "fr-CA", "fr_FR.UTF-8", "fr@euro"] {
            assert_eq!(Language::from_code(locale), Some(french()), "{locale}");
        }
        for locale in ["", "f", "fé", "fry", "C"] {
            assert_eq!(Language::from_code(locale), None, "{locale}");
        }
    }
}
