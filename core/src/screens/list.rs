//! Every screen, as one type that needs no allocator.

use super::kit::page::Page;

/// Declares `Screen`, with the name that each has in a script's `status`.
macro_rules! screens {
    ($($name:literal $($module:ident)::+ => $page:ident,)*) => {
        pub const SCREEN_NAMES: &[&str] = &[$($name),*];

        #[allow(clippy::enum_variant_names, reason = "each variant has its page's name")]
        pub enum Screen {
            $($page(super::$($module)::+::$page)),*
        }

        $(impl From<super::$($module)::+::$page> for Screen {
            fn from(page: super::$($module)::+::$page) -> Self {
                Self::$page(page)
            }
        })*

        impl Screen {
            pub(super) fn name(&self) -> &'static str {
                match self { $(Self::$page(_) => $name),* }
            }

            pub(super) fn page(&self) -> &dyn Page {
                match self { $(Self::$page(page) => page),* }
            }

            pub(super) fn page_mut(&mut self) -> &mut dyn Page {
                match self { $(Self::$page(page) => page),* }
            }
        }
    };
}

screens! {
    "language" menus::language => LanguageChoice,
    "title" menus::title => TitleScreen,
    "options" menus::options => Options,
    "keys" menus::rebinding => Rebinding,
    "self_test" menus::self_test => SelfTest,
    "creation" menus::creation => Creation,
    "generating" menus::generating => Generating,
    "map" field::map => MapScreen,
    "inventory" field::pack => PackScreen,
    "travel" field::journey => Journey,
    "places" field::places => Places,
    "world_map" field::world_map => WorldMap,
    "scores" menus::scores => HighScores,
    "actions" menus::actions => Actions,
    "combat" combat => Combat,
    "talk" village::talk => Talk,
    "tale" story::tale => Tale,
    "board" village::board => Board,
    "compass" field::compass => PortCompass,
    "craft" pages::crafting => Crafting,
    "quests" pages::quests => QuestLog,
    "look" field::look => Looking,
    "bestiary" pages::bestiary => Bestiary,
    "journal" pages::journal => Journal,
    "history" pages::history => History,
    "hero" pages::sheet => HeroSheet,
    "spells" pages::spellbook => Spellbook,
    "choice" story::finale => LastChoice,
    "epilogue" story::finale => Epilogue,
    "victory" story::ending => Victory,
    "death" story::ending => Death,
    "menu" menus::menu => GameMenu,
    "save" menus::saving => SaveDialog,
    "load" menus::load => LoadDialog,
    "help" menus::help => Help,
    "notice" menus::notice => Notice,
    "language-notice" menus::packs => PackNotice,
    "trials" menus::trials => TrialMenu,
    "maze_gate" maze => MazeGate,
    "maze" maze => MazeScreen,
    "arcade" maze => ArcadeScreen,
    "muster" warband => Muster,
    "battle" warband => BattleScreen,
    "paused" menus::paused => Paused,
    "vault_packs" vault => VaultPacks,
    "vault_levels" vault => VaultLevels,
    "rune_door" vault => RuneDoor,
    "vault" vault => Puzzle,
    "farewell" menus::title => Farewell,
}
