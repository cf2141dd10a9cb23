//! What screens work on: the game, and what lasts from launch to exit.

use super::autosave::Kept;
use super::catalogue::Entries;
use super::hint::ShownHint;
use super::trial::TrialKeeping;
use crate::bounded::push_latest;
use crate::content::Item;
use crate::content::tunes::Tune;
use crate::geometry::Pos;
use crate::gfx::Letters;
use crate::platform::{Assets, Machine, Storage};
use crate::random::mix;
use crate::rules::{self, Command, Event, Events, Game, Maps, Refusal, SideQuest, Task};
use crate::save::{Annex, FileName, Lineage, SaveError, Settings, Slot, Survey, Title};
use crate::screens::kit::keymap::Keymap;
use crate::screens::kit::map_letters::MapLetters;
use crate::screens::words::log::{Entry, Log};
use crate::text::{Language, Packs};

/// The state that is not part of the game.
pub struct Session {
    pub machine: Machine,
    pub language: Language,
    /// The player has named a language, which a save's own must not override.
    pub language_is_chosen: bool,
    pub languages: Packs,
    pub letters: Letters,
    pub map_letters: MapLetters,
    pub settings: Settings,
    pub keymap: Keymap,
    /// With the clock, the source of world numbers, game IDs and mazes.
    pub entropy: u32,
    /// Time since the launch, less long pauses, in 1/128 s.
    pub clock: u32,
    /// The number of the day, where the date is known.
    pub today: Option<u32>,
    pub tune: Option<Tune>,
    /// There is a living hero in a finished world.
    pub playing: bool,
    /// The game has moved on since it was last saved or loaded.
    pub unsaved: bool,
    pub lineage: Lineage,
    pub annex: Annex,
    pub(super) survey: Survey,
    pub trial: TrialKeeping,
    /// Where a quicksave goes.
    pub last_save: Option<(Slot, Title)>,
    pub(super) kept: Kept,
    /// The part of the list of saves that the screen in front shows.
    pub entries: Entries,
    pub log: Log,
    pub hint: Option<ShownHint>,
    /// Some have been shown that the settings' file does not yet record.
    pub has_new_hints: bool,
    /// Gear to compare with what is worn, once the map is back.
    pub finds: heapless::Vec<Item, 8>,
    /// Where on the overworld the hero was last sent, until they arrive.
    pub destination: Option<Pos>,
    /// The file that holds the summary of the last game to finish.
    pub record: Result<FileName, SaveError>,
    pub feat: Option<super::obituary::Feat>,
}

impl Session {
    pub const fn new() -> Self {
        Self {
            machine: Machine::Desktop,
            language: Language::ENGLISH,
            language_is_chosen: false,
            languages: Packs::new(),
            letters: Letters::new(),
            map_letters: MapLetters::new(),
            settings: Settings::new(),
            keymap: Keymap::STANDARD,
            entropy: 0,
            clock: 0,
            today: None,
            tune: None,
            playing: false,
            unsaved: false,
            lineage: Lineage::new(0),
            annex: Annex::new(),
            survey: Survey::new(),
            trial: TrialKeeping::new(),
            last_save: None,
            kept: Kept::NOTHING,
            entries: Entries::new(),
            log: Log::new(),
            hint: None,
            has_new_hints: false,
            finds: heapless::Vec::new(),
            destination: None,
            record: Err(SaveError::NoGame),
            feat: None,
        }
    }

    pub fn random(&mut self) -> u32 {
        self.entropy = self.entropy.wrapping_add(0x9E37_79B9);
        mix(self.entropy ^ mix(self.clock))
    }
}

/// What a screen works on. Only the methods of this folder can change the game and its maps.
pub struct Context<'a> {
    pub session: &'a mut Session,
    pub(super) game: &'a mut Game,
    pub(super) maps: &'a mut Maps,
    pub storage: &'a mut dyn Storage,
    pub assets: &'a dyn Assets,
}

/// What a screen may draw.
pub struct View<'a> {
    pub session: &'a Session,
    pub game: &'a Game,
    pub maps: &'a Maps,
}

impl Context<'_> {
    pub fn view(&self) -> View<'_> {
        View { session: self.session, game: self.game, maps: self.maps }
    }

    /// Gives the game a command, and logs what came of it.
    pub fn play(&mut self, command: Command) -> Events {
        self.prepare_to_move();
        // A command comes only once a trial is over, and no save may hold both it and its prize.
        self.session.annex.trial_bytes = 0;
        let (steps, floor) = (self.game.tally.steps, self.game.floor());
        let events = rules::apply(self.game, self.maps, command, self.assets);
        if !matches!(events[..], [Event::Refused(_)]) {
            self.note_progress((self.game.tally.steps - steps).max(1));
        }
        self.session.playing = !self.game.is_over();
        self.session.destination.take_if(|pos| *pos == self.game.pos);
        self.session.log.begin_turn();
        if !events.is_empty() {
            // All at once, so that a language pack is opened once.
            self.write_up(&mut |text, game, maps, log| {
                for (index, &event) in events.iter().enumerate() {
                    log.add(event.into(), text, game, &maps.world);
                    if let Some(entry) = progress_of_hunt(event, &events[index + 1..], game) {
                        log.add(entry, text, game, &maps.world);
                    }
                }
            });
        }
        self.note_finds(command, &events);
        // The last choice may come in a later sitting than the victory, and its screen names the file.
        if events.is_ending {
            self.record_ending();
        }
        let is_new_floor = self.game.floor().is_some_and(|now| Some(now) != floor);
        self.finish_move(events.is_milestone, is_new_floor);
        events
    }

    /// Gear that the hero has come by, or has no room to pick up. What they take off is no find.
    fn note_finds(&mut self, command: Command, events: &[Event]) {
        let finds = &mut self.session.finds;
        let note: &mut dyn FnMut(Item) = &mut |item| {
            if item.is_gear() && !finds.contains(&item) {
                push_latest(finds, item);
            }
        };
        for &event in events.iter().take_while(|event| !matches!(event, Event::Equipped(_))) {
            match event {
                Event::Got(item, _) | Event::LeftOnGround(item) => note(item),
                Event::Refused(Refusal::InventoryFull) if command == Command::Interact => {
                    self.game.items_underfoot().for_each(&mut *note)
                }
                _ => {}
            }
        }
    }

    pub fn sound(&mut self, tune: Tune) {
        self.session.tune = self.session.settings.sound.then_some(tune);
    }

    pub fn note(&mut self, entry: Entry) {
        self.write_up(&mut |text, game, maps, log| log.add(entry, text, game, &maps.world));
    }
}

/// The rules report only the kill that ends a hunt. The count follows the last kill of a turn.
fn progress_of_hunt(event: Event, later: &[Event], game: &Game) -> Option<Entry> {
    let Event::Slew { enemy, .. } = event else { return None };
    if later.iter().any(|it| matches!(*it, Event::Slew { enemy: other, .. } if other == enemy)) {
        return None;
    }
    let mut errands = game.side_quests.active.iter();
    let hunt = errands.find(|it| it.task == Task::Kill(enemy) && it.done < it.needed);
    hunt.map(|&SideQuest { done, needed, .. }| Entry::Hunted { enemy, done, needed })
}
