//! The command line's grammar. `packaging/` also compiles this file, for the man page and the
//! completions, so it uses nothing else of this crate.

use std::path::PathBuf;

use caldoria_core::content::descent::Rank;
use caldoria_core::content::{Class, Difficulty, WorldKind, WorldSize};
use caldoria_core::text::Language;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

const MODES: &[(&str, Mode)] = &[("campaign", Mode::Campaign), ("descent", Mode::Descent)];
const CLASSES: &[(&str, Class)] = &[
    ("warrior", Class::Warrior),
    ("mage", Class::Mage),
    ("elf", Class::Elf),
    ("rogue", Class::Rogue),
];
const DIFFICULTIES: &[(&str, Difficulty)] = &[
    ("easy", Difficulty::Easy),
    ("normal", Difficulty::Normal),
    ("hard", Difficulty::Hard),
    ("kids", Difficulty::Kids),
    ("peaceful", Difficulty::Peaceful),
];
const WORLDS: &[(&str, WorldKind)] =
    &[("continental", WorldKind::Continental), ("archipelago", WorldKind::Archipelago)];
const SIZES: &[(&str, WorldSize)] =
    &[("250x200", WorldSize::Standard), ("600x600", WorldSize::Vast)];

/// Caldoria, an ASCII roguelike. Without a command, it plays in a window.
#[derive(Parser)]
#[command(
    name = "caldoria",
    version,
    mut_group("NewGame", |flags| flags.requires("new").conflicts_with("load")),
    after_help = "Exit status: 0 for success, 1 for a refused input, 2 for wrong usage."
)]
pub struct Cli {
    /// The language, such as en or fr [default: the setting, else the save's, else the locale's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub lang: Option<Language>,
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// The folder of saves and settings [default: $XDG_DATA_HOME/caldoria]
    #[arg(long, value_name = "DIR")]
    pub saves: Option<PathBuf>,
    /// Use the .ftl files of this language folder, or folder of them. F12 reads them again
    #[arg(long, value_name = "DIR")]
    pub lang_dir: Option<PathBuf>,
    /// Play as the calculator does: its keys, key labels and sight
    #[arg(long)]
    pub calculator: bool,
    /// Run this script, and open no window
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Play in this terminal, and open no window
    #[arg(long, conflicts_with = "script")]
    pub terminal: bool,
    /// Write down all that is played, for a bug report; --script replays it
    #[arg(long, value_name = "FILE", conflicts_with = "lang_dir")]
    pub record: Option<PathBuf>,
    /// Start in this saved game
    #[arg(long, value_name = "SAVE", conflicts_with = "new")]
    pub load: Option<PathBuf>,
    /// Start in a new game
    #[arg(long)]
    pub new: bool,
    #[command(flatten)]
    pub game: NewGame,
}

#[derive(Args, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[command(next_help_heading = "New game")]
pub struct NewGame {
    /// The long game, or twelve floors with one life [default: campaign]
    #[arg(long, ignore_case = true, value_parser = one_of(MODES))]
    pub mode: Option<Mode>,
    /// The Descent's rank, 0 to 10 [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = rank)]
    pub rank: Option<Rank>,
    /// The world number, 0 to 4294967295 [default: random; 0 in a script]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u32>,
    /// The hero's name, 1 to 12 characters
    #[arg(long)]
    pub name: Option<String>,
    /// The hero's class [default: warrior]
    #[arg(long, ignore_case = true, value_parser = one_of(CLASSES))]
    pub class: Option<Class>,
    /// How hard the game is [default: normal]
    #[arg(long, ignore_case = true, value_parser = one_of(DIFFICULTIES))]
    pub difficulty: Option<Difficulty>,
    /// The shape of the land [default: continental]
    #[arg(long, ignore_case = true, value_parser = one_of(WORLDS))]
    pub world: Option<WorldKind>,
    /// The size of the world, in tiles [default: 250x200]
    #[arg(long, ignore_case = true, value_parser = one_of(SIZES))]
    pub size: Option<WorldSize>,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Mode {
    Campaign,
    Descent,
}

impl NewGame {
    /// Why these flags do not go together. One that only names its default is no conflict.
    fn conflict(&self) -> Option<&'static str> {
        let has_realm = self.difficulty.is_some_and(|it| it != Difficulty::Normal)
            || self.world.is_some_and(|it| it != WorldKind::Continental)
            || self.size.is_some_and(|it| it != WorldSize::Standard);
        match self.mode {
            Some(Mode::Descent) => has_realm
                .then_some("the Descent has a --rank, and no --difficulty, --world or --size"),
            _ => self.rank.filter(|&it| it != Rank::Open).map(|_| "--rank needs --mode descent"),
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Show a whole world, as text unless told otherwise
    Atlas(Atlas),
    /// Let the bot play a whole game, and print how it ended
    Autoplay(Autoplay),
    /// Check, upgrade or carry saves
    #[command(subcommand)]
    Save(SaveCommand),
    /// Check, pack or export translations
    #[command(subcommand)]
    Lang(LangCommand),
    /// Check packs of puzzles for the rune vaults
    #[command(subcommand)]
    Vault(VaultCommand),
}

#[derive(Args)]
pub struct Atlas {
    /// Draw the map in this file
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Print the map, its sites and their floors as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: NewGame,
}

#[derive(Args)]
pub struct Autoplay {
    /// The folder of saves and settings [default: an empty, temporary one]
    #[arg(long, value_name = "DIR")]
    pub saves: Option<PathBuf>,
    /// Play as the calculator does: its keys, key labels and sight
    #[arg(long)]
    pub calculator: bool,
    /// Write the keys to this file, as a script
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Take over this saved game
    #[arg(long, value_name = "SAVE", conflicts_with = "NewGame")]
    pub load: Option<PathBuf>,
    /// In fights, do nothing but attack
    #[arg(long)]
    pub attack_only: bool,
    #[command(flatten)]
    pub game: NewGame,
}

#[derive(Subcommand)]
pub enum SaveCommand {
    /// Describe a save, or say why it cannot be loaded
    Check { file: PathBuf },
    /// Rewrite a save in the current format, and keep the original beside it
    Migrate { file: PathBuf },
    /// Carry saves each way between this computer and a calculator's drive
    Sync {
        drive: PathBuf,
        /// DRIVE is a plain folder, and no calculator
        #[arg(long)]
        folder: bool,
        /// This computer's folder of saves [default: $XDG_DATA_HOME/caldoria]
        #[arg(long, value_name = "DIR")]
        saves: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub enum LangCommand {
    /// Report what is wrong in a language folder, or a folder of them such as lang, and how
    /// complete each file is
    Check {
        dir: PathBuf,
        /// Print it all as JSON
        #[arg(long)]
        json: bool,
        /// Also list each message that is left to translate
        #[arg(long, conflicts_with = "json")]
        missing: bool,
    },
    /// Record the English that each message was translated from, so that check sees it change
    Accept {
        dir: PathBuf,
        /// Stale messages that are right as they are
        messages: Vec<String>,
        /// All stale messages are right as they are
        #[arg(long, conflicts_with = "messages")]
        all: bool,
    },
    /// Write a made-up language into a folder, in Cyrillic and a third longer than English
    Pseudo { dir: PathBuf },
    /// Compile one language into a pack. Among several in DIR, --lang chooses
    Pack {
        dir: PathBuf,
        /// The file to write, such as ES.LNG
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Write the game's own .ftl files into a folder, to edit or translate
    Export { dir: PathBuf },
}

#[derive(Subcommand)]
pub enum VaultCommand {
    /// List the levels of a pack (.xsb, .sok, .txt or .slc, up to 1 MiB), and their problems
    Check {
        file: PathBuf,
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
        /// Also run a bounded solver, which says solved, impossible or unknown
        #[arg(long)]
        solve: bool,
    },
}

impl Cli {
    /// Reads the program's arguments. Wrong usage ends it with status 2.
    pub fn parse_or_exit() -> Self {
        let cli = Self::parse();
        let conflict = match &cli.command {
            None => cli.play.game.conflict(),
            Some(_) if cli.play != Play::default() => Some("only --lang may come before a command"),
            Some(Command::Atlas(atlas)) if atlas.game.mode == Some(Mode::Descent) => {
                Some("the Descent has no overworld to show")
            }
            Some(Command::Atlas(Atlas { game, .. }) | Command::Autoplay(Autoplay { game, .. })) => {
                game.conflict()
            }
            Some(_) => None,
        };
        if let Some(cause) = conflict {
            Self::command().error(ErrorKind::ArgumentConflict, cause).exit();
        }
        cli
    }
}

/// Parses a flag whose values are the names in `table`.
fn one_of<T>(table: &'static [(&str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(table.iter().map(|(name, _)| name)).try_map(|given| {
        let row = table.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        row.map(|&(_, value)| value).ok_or("unknown value")
    })
}

fn rank(number: &str) -> Result<Rank, &'static str> {
    number.parse::<u8>().ok().and_then(|it| it.try_into().ok()).ok_or("a rank is from 0 to 10")
}

fn language(code: &str) -> Result<Language, String> {
    Language::named(code).ok_or_else(|| "a language's code is like en, fr or pt-BR".to_owned())
}

/// Ends the program with status 2, because `--lang` names none of the `known` languages.
pub fn refuse_language(language: Language, known: impl Iterator<Item = Language>) -> ! {
    let codes: Vec<_> = known.map(|it| it.code().to_owned()).collect();
    let cause = format!("--lang {}: the languages are {}", language.code(), codes.join(", "));
    Cli::command().error(ErrorKind::InvalidValue, cause).exit()
}
