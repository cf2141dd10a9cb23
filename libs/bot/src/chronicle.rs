//! What a game's fights and choices were like, as seen from one command to the next.

use caldoria_core::content::{Enemy, Perk};
use caldoria_core::rules::{Command, Fight, Game, Maps, Missile, Move, Scene};

/// A move, whatever its target. All spells are one, and so are all items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Attack,
    Skill,
    Guard,
    Run,
    Item,
    Magic,
}

impl Deed {
    pub const ALL: [Self; 6] =
        [Self::Attack, Self::Magic, Self::Skill, Self::Guard, Self::Item, Self::Run];
}

/// One fight.
#[derive(Clone, Debug)]
pub struct Bout {
    /// The boss, or else the first foe.
    pub enemy: Enemy,
    /// The most foes that stood at once.
    pub foes: usize,
    pub is_elite: bool,
    /// As it began.
    pub scene: Scene,
    pub hero_level: u8,
    pub deeds: Vec<Deed>,
    max_hp: u16,
    /// Before any ambush.
    first_hp: u16,
    lowest_hp: u16,
}

impl Bout {
    /// How far the hero's hit points fell, in percent of the most that they can have.
    pub fn toll(&self) -> u32 {
        u32::from(self.first_hp - self.lowest_hp) * 100 / u32::from(self.max_hp)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Chronicle {
    pub bouts: Vec<Bout>,
    /// Every talent and relic, as often as it was offered, and as often as it was taken.
    pub offered: Vec<Perk>,
    pub taken: Vec<Perk>,
    /// The talents and relics that the hero had in the last fight.
    pub build: Vec<Perk>,
    /// The game's count of fights, and the hero's hit points, at the last look.
    last: Option<(u32, u16)>,
}

impl Chronicle {
    pub(crate) fn watch(&mut self, game: &Game) {
        let last = self.last.replace((game.tally.fights, game.hero.hp));
        let Some(fight) = &game.fight else { return };
        if last.is_none_or(|(fights, _)| fights != game.tally.fights) {
            self.begin(fight, game, last.map_or(game.hero.hp, |(_, hp)| hp));
        }
        if let Some(bout) = self.bouts.last_mut() {
            bout.foes = bout.foes.max(fight.foes().count());
            bout.lowest_hp = bout.lowest_hp.min(game.hero.hp);
        }
    }

    fn begin(&mut self, fight: &Fight, game: &Game, hp: u16) {
        self.build = game.perks().filter(|it| !matches!(it, Perk::Brand(_))).collect();
        let mut kinds = fight.combatants.iter().filter_map(|it| Some(it.foe()?.kind));
        self.bouts.push(Bout {
            enemy: kinds.find(|kind| kind.is_boss()).unwrap_or(fight.foe().kind),
            foes: fight.foes().count(),
            scene: fight.scene,
            is_elite: fight.foes().any(|(_, foe)| foe.is_elite()),
            hero_level: game.hero.level,
            deeds: Vec::new(),
            max_hp: game.hero.stats().hp,
            first_hp: hp,
            lowest_hp: hp,
        });
    }

    /// `command` is about to be given.
    pub(crate) fn note(&mut self, command: Command, game: &Game, maps: &Maps) {
        match command {
            Command::Fight(choice) => self.note_move(choice),
            Command::Shoot(missile) => self.note_shot(missile, game, maps),
            Command::Learn(talent) => {
                self.offered.extend(game.talent_offer().into_iter().map(Perk::Talent));
                self.taken.push(Perk::Talent(talent));
            }
            Command::Wear(..) | Command::LeaveRelics => {
                self.offered.extend(game.relic_offer().into_iter().map(Perk::Relic));
                if let Command::Wear(relic, _) = command {
                    self.taken.push(Perk::Relic(relic));
                }
            }
            _ => {}
        }
    }

    /// A shot is the first key of its fight, and may be the last.
    fn note_shot(&mut self, missile: Missile, game: &Game, maps: &Maps) {
        let fight = game.mark(maps).and_then(|index| game.fight_with(index, maps));
        if let Some(fight) = fight.filter(|fight| !game.outclasses(fight.foe())) {
            self.begin(&fight, game, game.hero.hp);
            self.note_move(if missile == Missile::Arrow { Move::Attack } else { Move::Use(0) });
            self.last = Some((game.tally.fights + 1, game.hero.hp));
        }
    }

    fn note_move(&mut self, choice: Move) {
        let deed = match choice {
            Move::Attack | Move::Rout => Deed::Attack,
            Move::Skill => Deed::Skill,
            Move::Guard | Move::Pass => Deed::Guard,
            Move::Run => Deed::Run,
            Move::Use(_) => Deed::Item,
            Move::Magic | Move::Cast(_) => Deed::Magic,
        };
        if let Some(bout) = self.bouts.last_mut() {
            bout.deeds.push(deed);
        }
    }
}
