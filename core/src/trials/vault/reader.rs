//! Reads the levels of a text pack one by one, and works out which text is whose title.

use super::Board;
use super::rows::{Census, Line, Outline, classify};
use crate::save::{Fetch, TextFile};

/// A longer title is cut.
pub type Title = heapless::String<80>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// Empty if the pack gives none.
    pub title: Title,
    /// Where its first row is in the pack.
    pub offset: u32,
    pub board: Board,
    pub census: Census,
}

#[derive(Default)]
struct Heading {
    title: Title,
    /// It comes from a `Title:` line, and is no mere guess.
    is_tagged: bool,
}

pub struct Reader<'a> {
    source: TextFile<'a>,
    /// The board that comes next, with the title found above it.
    upcoming: Option<(Outline, Heading)>,
}

impl<'a> Reader<'a> {
    /// Reads a pack of `size` bytes from `offset`: zero, or that of one of its levels.
    pub fn new(fetch: Fetch<'a>, size: u32, offset: u32) -> Self {
        let mut this = Self { source: TextFile::new(fetch, size), upcoming: None };
        let is_game_record = this.text().starts_with("#caldoria-record");
        if !is_game_record {
            this.source.offset = offset;
            this.upcoming = this.find_board(None);
        }
        this
    }

    /// Whether the text read so far has bytes that its encoding does not allow.
    pub fn is_damaged(&self) -> bool {
        self.source.is_damaged()
    }

    /// Reads up to the end of the next board. Text on the way may be the title of the one `above`.
    fn find_board(&mut self, mut above: Option<&mut Heading>) -> Option<(Outline, Heading)> {
        let mut below = Heading::default();
        // No blank line has come since the board above, or since the title in `below`.
        let (mut touches_above, mut is_fresh) = (above.is_some(), false);
        loop {
            let is_over = self.source.is_at_end();
            match self.peek() {
                Line::Row => match Outline::measure(&mut self.source) {
                    Some(outline) => return Some((outline, below)),
                    None => continue,
                },
                Line::Blank => {
                    if let Some(above) = above.as_mut().filter(|_| touches_above) {
                        let note = core::mem::take(&mut below);
                        if above.title.is_empty() {
                            **above = note;
                        }
                    }
                    (touches_above, is_fresh) = (false, false);
                }
                _ => {}
            }
            if is_over {
                return None;
            }
            let line = self.text();
            match tag_of(&line) {
                Some((tag, title)) if tag.eq_ignore_ascii_case("title") => {
                    let touches_below = self.peek() == Line::Row;
                    let heading = Heading { title: tidy(title), is_tagged: true };
                    match above.as_mut() {
                        Some(above) if touches_above && !touches_below => **above = heading,
                        Some(above) if !above.is_tagged && (touches_above || !touches_below) => {
                            **above = heading;
                        }
                        _ => (below, is_fresh) = (heading, true),
                    }
                }
                Some((tag, "")) if tag.eq_ignore_ascii_case("comment") => self.skip_comment(),
                Some(_) => {}
                None if is_fresh || !line.contains(|it: char| it > '¿' || is_plain(it)) => {}
                None => below = Heading { title: tidy(&line), is_tagged: false },
            }
        }
    }

    /// A comment may hold pictures of boards. One that is never closed is taken to be empty.
    fn skip_comment(&mut self) {
        let start = self.source.offset;
        while !self.source.is_at_end() {
            let mut line = self.text();
            line.make_ascii_lowercase();
            match line.strip_prefix("comment").map(str::as_bytes) {
                Some([b'-' | b'_', b'e', b'n', b'd', ..]) => return,
                Some([b':', ..]) => break,
                _ => {}
            }
        }
        self.source.offset = start;
    }

    fn peek(&mut self) -> Line {
        let start = self.source.offset;
        let line = classify(&mut self.source);
        self.source.offset = start;
        line
    }

    /// Reads a line, and gives its beginning, less any mark of a comment.
    fn text(&mut self) -> Title {
        let (mut text, mut is_full) = (Title::new(), false);
        while let Some(character) = self.source.next_in_line() {
            let character = if character.is_control() { ' ' } else { character };
            if !text.is_empty() || !matches!(character, ' ' | ';') {
                is_full = is_full || text.push(character).is_err();
            }
        }
        text
    }
}

impl Iterator for Reader<'_> {
    type Item = Level;

    fn next(&mut self) -> Option<Level> {
        let (outline, mut heading) = self.upcoming.take()?;
        let board = outline.fill(&mut self.source);
        self.upcoming = self.find_board(Some(&mut heading));
        Some(Level { title: heading.title, offset: outline.start, board, census: outline.census })
    }
}

fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric()
}

/// What packs say about a level, or about themselves, before a colon. `::` starts a remark.
const TAGS: &str = "|title|author|authors|auteur|by|comment|comments|comment-end|comment_end|set|\
    collection|copyright|license|licence|date|date created|date of last change|email|e-mail|\
    homepage|website|url|http|https|source|version|description|note|notes|difficulty|size|boxes|\
    moves|pushes|time|solution|solver";

/// Splits a line such as `Author: Oma`. `Part one: the well` is no such line, but a title.
fn tag_of(line: &str) -> Option<(&str, &str)> {
    let (tag, value) = line.split_once(':')?;
    let tag = tag.trim_ascii();
    TAGS.split('|').any(|it| it.eq_ignore_ascii_case(tag)).then(|| (tag, value.trim_ascii()))
}

fn tidy(title: &str) -> Title {
    let title = title.trim_ascii();
    let unquoted = title.strip_prefix('\'').and_then(|it| it.strip_suffix('\''));
    unquoted.unwrap_or(title).try_into().unwrap_or_default()
}
