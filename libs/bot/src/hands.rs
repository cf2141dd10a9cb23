//! Gives a command of the rules by pressing keys, whichever screen is showing.

use caldoria_core::content::{Ending, Enemy, RECIPES, Service, Spell};
use caldoria_core::geometry::Direction;
use caldoria_core::rules::{Being, Command, Game, INVENTORY_SLOTS, Missile, Move, Places};

use crate::keyboard::{Button, Keyboard};
use crate::puzzles;

/// More than the pages of any speech, or the screens on any stack.
const MOST_TO_CLOSE: usize = 12;
/// The port compass's digit for each of `Compass::ALL`.
const KEYPAD: [u8; 8] = [8, 9, 6, 3, 2, 1, 4, 7];
const LEAVE_RELICS: u8 = 4;

/// Where the cursor is in a talk that the hands opened.
#[derive(Clone, Copy, Default)]
struct Counter {
    row: usize,
    selling: bool,
}

pub struct Hands<'a> {
    pub keyboard: Keyboard<'a>,
    counter: Option<Counter>,
    /// The rows of the list of things to sell, which are fixed as it opens.
    for_sale: Places,
}

impl<'a> Hands<'a> {
    pub fn new(keyboard: Keyboard<'a>) -> Self {
        Self { keyboard, counter: None, for_sale: Places::new() }
    }

    fn game(&self) -> Option<&Game> {
        self.keyboard.app().game().map(|(game, _)| game)
    }

    pub fn perform(&mut self, command: Command) {
        let is_ready = match command {
            Command::Request(_) => self.counter.is_some(),
            Command::Sail(_) | Command::Shelter => self.keyboard.screen() == "compass",
            Command::Conclude(_) => true,
            _ => false,
        };
        if !is_ready {
            self.close_dialogs();
        }
        match command {
            Command::Walk(direction) => self.walk(direction),
            Command::Interact | Command::Fight(Move::Rout) => self.keyboard.press(Button::CONFIRM),
            Command::Wait | Command::Fight(Move::Pass) => self.keyboard.press(Button::WAIT),
            Command::Shoot(missile) => self.shoot(missile),
            Command::Draw => self.keyboard.press(Button::DRAW),
            Command::Fish => self.keyboard.press(Button::FISH),
            Command::Use(slot) | Command::Fight(Move::Use(slot)) => {
                self.keyboard.press(Button::digit(slot + 1))
            }
            Command::Drop(slot) => self.drop_slot(slot),
            Command::PutOn(_) => unreachable!("the mind wears gear from its slot"),
            Command::Craft(recipe) => self.craft(recipe),
            Command::Sail(bearing) if is_ready => {
                self.keyboard.press(Button::digit(KEYPAD[bearing as usize]))
            }
            Command::Sail(_) | Command::Shelter => self.keyboard.press(Button::CONFIRM),
            Command::Request(service) if is_ready => _ = self.request(service),
            Command::Request(_) => self.speak_again(),
            Command::Fight(Move::Attack) => self.keyboard.press(Button::ATTACK),
            Command::Fight(Move::Magic) => self.cast(None),
            Command::Cast(spell) | Command::Fight(Move::Cast(spell)) => self.cast(Some(spell)),
            Command::Fight(Move::Guard) => self.keyboard.press(Button::GUARD),
            Command::Target(slot) => self.aim(slot),
            Command::Learn(_) | Command::Wear(..) | Command::LeaveRelics => self.choose(command),
            Command::Decide(choice) => {
                self.keyboard.press(Button::digit(choice + 1));
                self.keyboard.press(Button::CONFIRM);
            }
            Command::Conclude(ending) => self.conclude(ending),
            Command::BreakSeal => _ = self.break_seal(),
            Command::Descend(index) => _ = self.descend(index),
            Command::EndBout(_) => unreachable!("only a battle itself ends a bout"),
            Command::SealRift(_) => unreachable!("only the maze itself seals a rift"),
            Command::Fight(Move::Skill) => self.keyboard.press(Button::SKILL),
            Command::Fight(Move::Run) => self.keyboard.press(Button::RUN),
        }
    }

    /// Leaves the last fight for the screen of victory or death.
    pub fn show_ending(&mut self) {
        if self.keyboard.screen() == "combat" && self.game().is_none_or(|game| game.fight.is_none())
        {
            self.keyboard.press(Button::CONFIRM);
        }
        let best =
            |game: &Game| Ending::ALL.iter().copied().rfind(|&it| game.can_choose(it).is_ok());
        if let Some(ending) = self.game().and_then(best) {
            self.conclude(ending);
        }
    }

    /// Makes the last choice, and reads the epilogue.
    fn conclude(&mut self, ending: Ending) {
        (0..=u8::from(ending)).for_each(|_| self.keyboard.press(Button::arrow(Direction::South)));
        (0..2).for_each(|_| self.keyboard.press(Button::CONFIRM));
    }

    /// Walks up to the stairs, and takes one of them if nothing has interrupted.
    fn descend(&mut self, index: u8) -> Option<()> {
        let (game, maps) = self.keyboard.app().game()?;
        let leads_down = |way: &Direction| maps.floor.tile(game.here().step(*way)).is_way_out();
        self.walk(Direction::ALL.into_iter().find(leads_down)?);
        (self.keyboard.screen() == "stairs").then(|| self.keyboard.press(Button::digit(index + 1)))
    }

    /// Solves the next puzzle of the rune door beside the hero.
    fn break_seal(&mut self) -> Option<()> {
        let game = self.game()?;
        let is_door =
            |way: &Direction| game.being_at(game.here().step(*way)) == Some(Being::RuneDoor);
        let vault = game.descent.as_ref()?.act() as u8;
        let level = *game.vault(vault).levels.get(usize::from(game.seals[usize::from(vault)]))?;
        self.walk(Direction::ALL.into_iter().find(is_door)?);
        self.keyboard.press(Button::CONFIRM);
        puzzles::solution(level).for_each(|way| self.keyboard.press(Button::arrow(way)));
        self.keyboard.press(Button::CONFIRM);
        Some(())
    }

    fn aim(&mut self, slot: u8) {
        let Some(fight) = self.game().and_then(|game| game.fight) else { return };
        let is_next = fight.next_target(true) == usize::from(slot);
        self.keyboard.press(Button::arrow(if is_next { Direction::East } else { Direction::West }));
    }

    /// Takes a talent or a relic, by way of the hero's screen.
    fn choose(&mut self, choice: Command) {
        /// The digit of the card that shows something.
        fn card<T: PartialEq>(cards: &[T], wanted: Option<T>) -> Option<u8> {
            (1..).zip(cards).find(|card| Some(card.1) == wanted.as_ref()).map(|card| card.0)
        }
        let Some(game) = self.game() else { return };
        let digits = match choice {
            Command::Learn(talent) => [card(&game.talent_offer(), Some(talent)), None],
            Command::Wear(new, old) => {
                [card(&game.relic_offer(), Some(new)), card(&game.build.relics, old)]
            }
            _ => [Some(LEAVE_RELICS), None],
        };
        self.keyboard.press(if game.fight.is_some() {
            Button::HERO_IN_FIGHT
        } else {
            Button::HERO
        });
        self.keyboard.press(Button::CONFIRM);
        digits.into_iter().flatten().for_each(|digit| self.keyboard.press(Button::digit(digit)));
    }

    /// Casts a spell, or else the first.
    fn cast(&mut self, spell: Option<Spell>) {
        let Some(game) = self.game() else { return };
        let row = game.hero.class.info().spells.iter().position(|row| Some(row.0) == spell);
        self.keyboard.press(if game.fight.is_some() { Button::MAGIC } else { Button::SPELLS });
        self.keyboard.press(Button::digit(row.unwrap_or(0) as u8 + 1));
    }

    /// Goes back to the map, or to the fight or the dilemma if there is one.
    fn close_dialogs(&mut self) {
        self.counter = None;
        let home = match self.game() {
            Some(game) if game.fight.is_some() => "combat",
            Some(game) if game.dilemmas.facing.is_some() => "dilemma",
            _ => "map",
        };
        for _ in 0..MOST_TO_CLOSE {
            if self.keyboard.screen() != home {
                self.keyboard.press(Button::BACK);
            }
        }
    }

    fn walk(&mut self, direction: Direction) {
        let story = self.game().map(|game| game.story);
        self.keyboard.press(Button::arrow(direction));
        if self.keyboard.screen() == "ask" {
            // The mind has already chosen to rob the ruler.
            self.keyboard.press(Button::CONFIRM);
        }
        let Some(game) = self.game() else { return };
        if game.descent.is_none()
            && game.fight.is_some_and(|fight| fight.foe().kind == Enemy::DarkLord)
        {
            // He speaks first.
            self.keyboard.press(Button::CONFIRM);
        } else if self.keyboard.screen() == "talk" && story == Some(game.story) {
            // A turn of the story puts pages of speech before the choices. Those talks are closed.
            self.counter = Some(Counter::default());
        }
    }

    fn shoot(&mut self, missile: Missile) {
        self.keyboard.press(match missile {
            Missile::Arrow => Button::CONFIRM,
            Missile::Thrown(slot) => Button::digit(slot + 1),
        });
        let fight = self.game().and_then(|game| game.fight);
        if fight.is_some_and(|fight| fight.foe().kind == Enemy::DarkLord) {
            self.keyboard.press(Button::CONFIRM);
        }
    }

    fn speak_again(&mut self) {
        let Some(game) = self.game() else { return };
        let is_there = |way: &Direction| {
            let being = game.being_at(game.here().step(*way));
            being == game.meeting.map(Being::Person)
        };
        if let Some(way) = Direction::ALL.into_iter().find(is_there) {
            self.walk(way);
        }
    }

    /// The services in the talk's list, and how many rows it has.
    fn listed(&self, selling: bool) -> Option<(Vec<Service>, usize)> {
        if selling {
            let sales = self.for_sale.iter().copied().map(Service::Sell);
            return Some((sales.collect(), self.for_sale.len()));
        }
        let (game, maps) = self.keyboard.app().game()?;
        let services = game.services(&maps.world);
        Some((services.to_vec(), services.len() + usize::from(game.meeting?.info().buys)))
    }

    /// Asks for a service, or else turns to the list that has it.
    fn request(&mut self, service: Service) -> Option<()> {
        let Counter { row, selling } = self.counter.take()?;
        let (services, rows) = self.listed(selling)?;
        if !selling {
            self.for_sale = self.game()?.hero.inventory.places();
        }
        let wanted = services.iter().position(|&other| other == service);
        if wanted.is_none() && selling {
            self.keyboard.press(Button::BACK);
        } else {
            // The row that leads to selling is the last.
            self.keyboard.steer(Direction::South, row, wanted.or(rows.checked_sub(1))?, rows);
            self.keyboard.press(Button::CONFIRM);
        }
        self.counter = Some(match wanted {
            Some(row) => {
                Counter { row: row.min(self.listed(selling)?.1.saturating_sub(1)), selling }
            }
            None => Counter { row: 0, selling: !selling },
        });
        Some(())
    }

    fn drop_slot(&mut self, slot: u8) {
        self.keyboard.press(Button::PACK);
        self.keyboard.steer(Direction::South, 0, slot.into(), INVENTORY_SLOTS.into());
        self.keyboard.press(Button::ERASE);
    }

    fn craft(&mut self, recipe: u8) {
        let Some(pack) = self.game().map(|game| &game.hero.inventory) else { return };
        let row = pack.recipes_by_readiness().iter().position(|&it| it == recipe).unwrap_or(0);
        self.keyboard.press(Button::CRAFT);
        self.keyboard.steer(Direction::South, 0, row, RECIPES.len());
        self.keyboard.press(Button::CONFIRM);
    }
}
