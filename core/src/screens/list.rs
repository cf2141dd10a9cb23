//! Every screen, as one type that needs no allocator.

use super::page::Page;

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
    "language" settings::language => LanguageChoice,
    "title" start::title => TitleScreen,
    "options" settings::options => Options,
    "keys" settings::rebinding => Rebinding,
    "self_test" self_test => SelfTest,
    "creation" start::creation => Creation,
    "descent" start::descent_gate => DescentGate,
    "ranks" start::ranks => Ranks,
    "stairs" descent::stairs => StairsChoice,
    "route" descent::route => Route,
    "generating" start::generating => Generating,
    "map" explore::map => MapScreen,
    "inventory" hero::inventory => InventoryScreen,
    "found" hero::found => Found,
    "travel" explore::journey => Journey,
    "ask" explore::ask => Ask,
    "places" explore::places => Places,
    "world_map" explore::world_map => WorldMap,
    "scores" start::scores => HighScores,
    "actions" help::actions => Actions,
    "combat" combat => Combat,
    "dilemma" dilemma => DilemmaScreen,
    "talk" village::talk => Talk,
    "tale" widgets::tale => Tale,
    "board" village::board => Board,
    "compass" explore::compass => PortCompass,
    "craft" hero::crafting => Crafting,
    "quests" quests::quest_log => QuestLog,
    "look" explore::look => Looking,
    "bestiary" knowledge::bestiary => Bestiary,
    "journal" knowledge::journal => Journal,
    "history" knowledge::history => History,
    "hero" hero::sheet => HeroSheet,
    "talents" hero::choice => TalentChoice,
    "relics" hero::choice => RelicChoice,
    "spells" hero::spellbook => Spellbook,
    "choice" story::finale => LastChoice,
    "epilogue" story::finale => Epilogue,
    "victory" story::ending => Victory,
    "death" story::ending => Death,
    "menu" pause::game_menu => GameMenu,
    "save" saves::saving => SaveDialog,
    "load" saves::load => LoadDialog,
    "help" help::manual => Help,
    "notice" saves::notice => Notice,
    "notice" settings::file_notice => FileNotice,
    "settings-notice" settings::settings_notice => SettingsNotice,
    "language-notice" settings::language_notice => LanguageNotice,
    "trials" trials::menu => TrialMenu,
    "maze_gate" maze => MazeGate,
    "maze" maze => MazeScreen,
    "arcade" maze => ArcadeScreen,
    "muster" warband => Muster,
    "battle" warband => BattleScreen,
    "paused" pause::paused => Paused,
    "vault_packs" vault => VaultPacks,
    "vault_levels" vault => VaultLevels,
    "rune_door" vault => RuneDoor,
    "vault" vault => Puzzle,
    "farewell" start::title => Farewell,
}
