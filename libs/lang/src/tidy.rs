//! Undoes what word processors and keyboards do to Fluent's syntax.
//!
//! Curly quotes become straight. Tabs and no-break spaces become spaces where they are syntax, and
//! stay where they are text. Lines keep their numbers.

/// The parser recurses, so deeper nesting is refused before it starts.
const MAX_NESTING: usize = 24;

pub const NO_BREAK_SPACE: char = '\u{A0}';

#[derive(Clone, Copy, PartialEq)]
enum Inside {
    Expression,
    Variants,
    Literal { curly: bool },
}

/// The tidied text, or a line that the parser must not be given, and why.
pub fn tidy(text: &str) -> Result<String, (usize, String)> {
    let mut tidier = Tidier { out: String::with_capacity(text.len()), open: Vec::new() };
    for (index, line) in text.lines().enumerate() {
        let line = line.replace('\u{202F}', "\u{A0}").replace(['‘', '’'], "'");
        tidier.line(line.trim_end_matches(is_blank)).map_err(|cause| (index + 1, cause))?;
        tidier.out.push('\n');
    }
    Ok(tidier.out)
}

struct Tidier {
    out: String,
    open: Vec<Inside>,
}

impl Tidier {
    fn line(&mut self, line: &str) -> Result<(), String> {
        let body = line.trim_start_matches(is_blank);
        let defines = definition_length(line);
        if defines.is_some() {
            self.open.clear();
        }
        let head_length = if line.starts_with('#') {
            line.len()
        } else if let Some(length) = defines {
            length
        } else {
            let is_variant = body.starts_with('[') || body.starts_with("*[");
            let key = body.find(']').filter(|_| is_variant).map(|at| at + 1);
            let attribute = body.strip_prefix('.').and_then(definition_length).map(|at| at + 1);
            line.len() - body.len() + key.or(attribute).unwrap_or(0)
        };
        let value = line[head_length..].trim_start_matches(is_blank);
        let head = &line[..line.len() - value.len()];
        // A key is never text, but what looks like one may be, inside an unfinished expression.
        if self.open.last() == Some(&Inside::Expression) && !line.starts_with('#') {
            return self.value(line);
        }
        self.out.extend(head.chars().map(plain_space));
        self.value(value)
    }

    fn value(&mut self, value: &str) -> Result<(), String> {
        let mut characters = value.chars().peekable();
        while let Some(character) = characters.next() {
            let is_curly = matches!(character, '“' | '”' | '„');
            let mut written = if is_curly { '"' } else { character };
            match (self.open.last().copied(), written) {
                (Some(Inside::Literal { .. }), '\\') => {
                    self.out.push('\\');
                    written = characters.next().unwrap_or(' ');
                    check_escape(written, characters.clone())?;
                }
                (Some(Inside::Literal { curly: false }), '"') if is_curly => self.out.push('\\'),
                (Some(Inside::Literal { .. }), '"') => drop(self.open.pop()),
                (Some(Inside::Literal { .. }), _) => {}
                (Some(Inside::Expression), '"') => {
                    self.open.push(Inside::Literal { curly: is_curly })
                }
                (_, '{') | (Some(Inside::Expression), '(') => self.open.push(Inside::Expression),
                (_, '}') | (Some(Inside::Expression), ')') => drop(self.open.pop()),
                (Some(Inside::Expression), '-') if characters.peek() == Some(&'>') => {
                    self.open.pop();
                    self.open.push(Inside::Variants);
                }
                (Some(Inside::Expression), _) => written = plain_space(written),
                _ => {}
            }
            self.out.push(written);
            if self.open.len() > MAX_NESTING {
                return Err(format!("braces are nested more than {MAX_NESTING} deep"));
            }
        }
        self.open.pop_if(|inside| matches!(inside, Inside::Literal { .. }));
        Ok(())
    }
}

/// `fluent-syntax` 0.12 panics on an escape that an accented letter cuts short.
fn check_escape(letter: char, rest: impl Iterator<Item = char>) -> Result<(), String> {
    let digits = match letter {
        'u' => 4,
        'U' => 6,
        _ => 0,
    };
    if rest.take(digits).filter(char::is_ascii_hexdigit).count() < digits {
        return Err(format!("syntax error: `\\{letter}` needs {digits} hexadecimal digits"));
    }
    Ok(())
}

/// The length of `name =`, if the line starts so.
pub fn definition_length(line: &str) -> Option<usize> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
    let value = rest.trim_start_matches(is_blank).strip_prefix('=')?;
    (rest.len() < line.len()).then_some(line.len() - value.len())
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | NO_BREAK_SPACE)
}

fn plain_space(character: char) -> char {
    if is_blank(character) { ' ' } else { character }
}
