//! Checks that each message fits its room, by formatting it with its longest arguments.

use std::collections::BTreeMap;

use caldoria_langpack::{Argument, Formatter, Hero, Pack, wrap};

use crate::compile::Written;
use crate::plural::Plurals;
use crate::problem::Log;
use crate::{Compiled, Kind, Language, Room, Signature};

/// Up to this many combinations of arguments are all tried.
const MAX_COMBINATIONS: usize = 4096;

/// The longest names, with and without a first vowel, for each gender.
const HEROES: [Hero; 4] = [
    Hero { name: "WWWWWWWWWWWW", is_female: false },
    Hero { name: "WWWWWWWWWWWW", is_female: true },
    Hero { name: "AAAAAAAAAAAA", is_female: false },
    Hero { name: "AAAAAAAAAAAA", is_female: true },
];

/// A message that does not fit.
pub struct Overflow {
    pub index: u16,
    /// The names that it cannot hold, beside its other longest arguments.
    pub names: Vec<u16>,
    cause: String,
}

pub fn check(compiled: &Compiled, log: &mut Log) {
    check_name_patterns(compiled, log);
    for language in &compiled.languages {
        for Overflow { index, cause, .. } in overflows(compiled, language, &|_| true) {
            let written = language.written[usize::from(index)].iter();
            written.for_each(|it| log.flaw(it.place.clone(), &cause));
        }
    }
}

/// Those of a language, among the messages at the positions that are `wanted`.
pub fn overflows(
    compiled: &Compiled,
    language: &Language,
    wanted: &dyn Fn(u16) -> bool,
) -> Vec<Overflow> {
    let Ok(plurals) = Plurals::of(&language.code) else { return Vec::new() };
    let [english, chosen] = [&compiled.languages[0], language].map(|it| Pack::new(&it.pack[..], 0));
    let formatter = Formatter::by_position(english, chosen);
    let messages = (0..).zip(compiled.messages.iter().zip(&language.written));
    let overflow = |(index, (signature, written)): (u16, (&Signature, &Option<Written>))| {
        let (room, written) = (signature.room?, written.as_ref()?);
        let samples: Vec<Vec<Sample>> = (signature.variables.iter())
            .map(|variable| samples(&variable.kind, written, &plurals, compiled))
            .collect();
        let names = samples.iter().flatten().filter_map(Sample::name);
        let names = names.filter_map(|at| language.written[usize::from(at)].as_ref());
        let varies = names.chain([written]).any(|it| it.usage.is_about_hero);
        let trials = HEROES.iter().take(if varies { HEROES.len() } else { 1 });
        let trials = trials.map(|it| Trial {
            formatter: formatter.about(it),
            index,
            room,
            samples: &samples,
        });
        let (worst, trial) = trials.map(|it| (it.worst(), it)).max_by(|a, b| a.0.cmp(&b.0))?;
        (worst.lines > room.lines).then(|| Overflow {
            index,
            names: trial.names_too_long(&worst),
            cause: overflow(signature, room, &worst),
        })
    };
    messages.filter(|it| wanted(it.0)).filter_map(overflow).collect()
}

fn overflow(signature: &Signature, room: Room, worst: &Outcome) -> String {
    let Room { width, lines } = room;
    let size = if lines == 1 && !worst.text.contains('\n') {
        format!("{} characters, for a room of {width}", worst.characters)
    } else {
        format!("{} lines, for a room of {width}x{lines}", worst.lines)
    };
    format!("`{}` is too long: {size}: \"{}\"", signature.name, worst.text.replace('\n', "\\n"))
}

/// A room can only be checked if the names that go into it are known.
fn check_name_patterns(compiled: &Compiled, log: &mut Log) {
    for (signature, written) in compiled.messages.iter().zip(&compiled.languages[0].written) {
        let Some(Written { place, .. }) = written else { continue };
        for variable in &signature.variables {
            let (name, Kind::Name { among }) = (&variable.name, &variable.kind) else { continue };
            if among.is_empty() && signature.room.is_some() {
                let cause = format!("`max:` needs to know what `${name}` may be: (name, enemy-*)");
                log.flaw(place.clone(), cause);
            }
            for pattern in among.iter().filter(|it| compiled.names(it).next().is_none()) {
                let cause = format!("`${name}`: no message without variables matches `{pattern}`");
                log.flaw(place.clone(), cause);
            }
        }
    }
}

impl Compiled {
    /// The positions of the messages without variables that `pattern`, such as `enemy-*`, matches.
    pub fn names(&self, pattern: &str) -> impl Iterator<Item = u16> {
        let fits = move |it: &Signature| it.variables.is_empty() && matches(pattern, &it.name);
        (0..).zip(&self.messages).filter(move |(_, it)| fits(it)).map(|(index, _)| index)
    }
}

fn matches(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name.strip_prefix(start).and_then(|name| name.strip_suffix(end));
    let after = |name, part| str::split_once(name, part).map(|(_, after)| after);
    between.and_then(|name| middle.split('*').try_fold(name, after)).is_some()
}

enum Sample {
    Fixed(Argument<'static>),
    Text(String),
}

impl Sample {
    fn name(&self) -> Option<u16> {
        if let Self::Fixed(Argument::Name(index)) = self { Some(*index) } else { None }
    }
}

/// The longest values of a variable, one for each variant that it can select.
fn samples(kind: &Kind, written: &Written, plurals: &Plurals, compiled: &Compiled) -> Vec<Sample> {
    match kind {
        Kind::Number { digits } => {
            let most = 10_i32.checked_pow(*digits).map_or(i32::MAX, |limit| limit - 1);
            let exact = &written.usage.exact_numbers;
            let round = (2..*digits).map(|zeros| 10_i32.pow(zeros));
            let ordinary = (0..=most.min(99)).chain(round).chain((most - 99).max(0)..=most);
            let by_category: BTreeMap<u8, i32> = ordinary
                .filter(|number| !exact.contains(number))
                .map(|number| (plurals.category(number), number))
                .collect();
            let numbers = by_category.values().chain(exact);
            numbers.map(|&number| Sample::Fixed(Argument::Number(number))).collect()
        }
        Kind::Text { characters } => {
            ["W", "A"].map(|letter| Sample::Text(letter.repeat(*characters as usize))).into()
        }
        Kind::Gender => ["male", "female"].map(|word| Sample::Fixed(Argument::Text(word))).into(),
        Kind::Name { among } => {
            let names = among.iter().flat_map(|pattern| compiled.names(pattern));
            names.map(|index| Sample::Fixed(Argument::Name(index))).collect()
        }
    }
}

/// A formatted message. The greater of two is the harder to fit.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    lines: usize,
    characters: usize,
    text: String,
    /// Which sample each variable had.
    choice: Vec<usize>,
}

/// The search for the arguments that make one message longest.
struct Trial<'a> {
    formatter: Formatter<'a, &'a [u8]>,
    index: u16,
    room: Room,
    samples: &'a [Vec<Sample>],
}

impl Trial<'_> {
    fn worst(&self) -> Outcome {
        let counts: Vec<usize> = self.samples.iter().map(Vec::len).collect();
        let combinations = counts.iter().fold(1, |total: usize, &n| total.saturating_mul(n));
        let all = (0..combinations.min(MAX_COMBINATIONS)).map(|mut number| {
            let digit = |count: &usize| {
                let digit = number % count;
                number /= count;
                digit
            };
            self.outcome(counts.iter().map(digit).collect())
        });
        let mut worst = all.max().unwrap_or_default();
        if combinations > MAX_COMBINATIONS {
            // Too many to try: vary one argument at a time from the worst so far, in two rounds.
            for (variable, &count) in counts.iter().enumerate().cycle().take(2 * counts.len()) {
                for sample in 0..count {
                    let mut choice = worst.choice.clone();
                    choice[variable] = sample;
                    worst = worst.max(self.outcome(choice));
                }
            }
        }
        worst
    }

    fn names_too_long(&self, worst: &Outcome) -> Vec<u16> {
        let mut names = Vec::new();
        for (variable, samples) in self.samples.iter().enumerate() {
            for (place, sample) in samples.iter().enumerate() {
                let mut choice = worst.choice.clone();
                choice[variable] = place;
                names
                    .extend(sample.name().filter(|_| self.outcome(choice).lines > self.room.lines));
            }
        }
        names
    }

    fn outcome(&self, choice: Vec<usize>) -> Outcome {
        let arguments: Vec<Argument> = (self.samples.iter().zip(&choice))
            .map(|(samples, &chosen)| match &samples[chosen] {
                Sample::Fixed(argument) => *argument,
                Sample::Text(text) => Argument::Text(text),
            })
            .collect();
        let mut text = String::new();
        self.formatter.write(self.index, &arguments, &mut text).expect("a String takes any text");
        let lines = wrap(&text, self.room.width).count();
        Outcome { lines, characters: text.chars().count(), text, choice }
    }
}
