//! When the hero meets a dilemma, and which. None comes twice in a game.

use serde::{Deserialize, Serialize};

use crate::content::balance::{ELITES_FROM, SINGLE_FIGHTS};
use crate::content::{Condition, Dilemma, Gate, Setting, Stake, Terrain};
use crate::random::{Purpose, Rng};
use crate::rules::bits::{contains, insert};
use crate::rules::turn::Turn;
use crate::rules::{Event, Game};

/// After a dilemma, the next waits this many steps.
const RESPITE: u32 = 350;
/// In percent: that a sequel which is due comes before anything new, and that stairs lead to a
/// shrine, if they lead to a dilemma at all.
const SEQUEL_CHANCE: u32 = 60;
const SHRINE_CHANCE: u32 = 35;
/// A dilemma whose third choice suits the hero is this many times as likely as another.
const SUITED_WEIGHT: u32 = 3;

type Set = [u8; 8];
const _: () = assert!(Dilemma::ALL.len() <= 64, "more dilemmas need a new save version");

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dilemmas {
    /// Until it is decided, the hero can do nothing else on the map.
    pub facing: Option<Dilemma>,
    met: Set,
    /// The sequels that something has led to.
    due: Set,
    /// The count of steps before which none comes unasked.
    pub quiet_until: u32,
    /// The condition that the hero begins fights under, and how many more.
    pub lot: Option<(Condition, u8)>,
}

impl Dilemmas {
    pub fn has_met(&self, dilemma: Dilemma) -> bool {
        contains(&self.met, dilemma.into())
    }

    pub fn is_due(&self, sequel: Dilemma) -> bool {
        contains(&self.due, sequel.into()) && !self.has_met(sequel)
    }

    pub fn face(&mut self, dilemma: Dilemma) {
        insert(&mut self.met, dilemma.into());
        self.facing = Some(dilemma);
    }

    pub(in crate::rules) fn lead_to(&mut self, sequel: Dilemma) {
        insert(&mut self.due, sequel.into());
    }
}

impl Game {
    /// It would be a real choice for the hero as they are: two ways are open, one of them with no
    /// fight, and nothing in it is beyond their level or has nothing left to give.
    pub fn can_face(&self, dilemma: Dilemma) -> bool {
        let (mut open, mut is_peaceable) = (0, false);
        for (choice, stakes) in dilemma.choices().iter().enumerate() {
            let is_apt = |stake: &Stake| match *stake {
                Stake::Fight(band) => band.info().from <= self.hero.level,
                Stake::Elite(_) => ELITES_FROM <= self.hero.level,
                Stake::Rumour => self.unheard_boss().is_some(),
                _ => true,
            };
            if !stakes.all().iter().all(is_apt) {
                return false;
            }
            if self.bar_to(dilemma, choice).is_none() {
                open += 1;
                is_peaceable |= stakes.all().iter().all(|&it| self.foe_at_stake(it).is_none());
            }
        }
        open >= 2 && is_peaceable
    }

    /// The hero faces a dilemma, and has lost the means for each of its choices.
    pub fn is_at_an_impasse(&self) -> bool {
        self.dilemmas.facing.filter(|_| self.fight.is_none()).is_some_and(|dilemma| {
            (0..dilemma.choices().len()).all(|choice| self.bar_to(dilemma, choice).is_some())
        })
    }

    /// It goes by the world's number and by how many have been met, and by no other dice.
    fn dilemma_dice(&self) -> Rng {
        let met = self.dilemmas.met.iter().map(|byte| byte.count_ones()).sum();
        Rng::salted(self.seed, Purpose::Dilemmas, met)
    }

    fn next_dilemma(&self, settings: &[Setting], rng: &mut Rng) -> Option<Dilemma> {
        // The last sequel that is due, and a weighted draw among the rest, in one pass.
        let (mut sequel, mut fresh, mut weights) = (None, None, 0);
        let takes_sequel = rng.percent(SEQUEL_CHANCE);
        for &dilemma in Dilemma::ALL {
            let info = dilemma.info();
            if !settings.contains(&info.setting)
                || self.dilemmas.has_met(dilemma)
                || info.is_sequel && !self.dilemmas.is_due(dilemma)
                || !self.can_face(dilemma)
            {
                continue;
            }
            if info.is_sequel {
                sequel = Some(dilemma);
                continue;
            }
            let is_suited = info.third != Gate::Anyone && self.passes(info.third);
            let weight = if is_suited { SUITED_WEIGHT } else { 1 };
            weights += weight;
            if rng.below(weights) < weight {
                fresh = Some(dilemma);
            }
        }
        sequel.filter(|_| takes_sequel).or(fresh).or(sequel)
    }

    /// A newcomer first learns to fight.
    fn is_open_to_dilemmas(&self) -> bool {
        self.tally.fights >= SINGLE_FIGHTS
            && self.tally.steps >= self.dilemmas.quiet_until
            && !self.is_peaceful()
    }
}

impl Turn<'_> {
    /// Has the hero face a dilemma of this setting. Says whether one was left that suits them.
    pub fn raise_dilemma(&mut self, setting: Setting) -> bool {
        let settings = [setting, if setting == Setting::Ruins { Setting::Road } else { setting }];
        let next = self.game.next_dilemma(&settings, &mut self.game.dilemma_dice());
        self.put_to_hero(next)
    }

    /// Where few dilemmas are met, a sequel would otherwise never come. It may not come this time.
    pub fn raise_sequel(&mut self, setting: Setting, rng: &mut Rng) {
        let next = self.game.next_dilemma(&[setting], rng);
        self.put_to_hero(next.filter(|it| it.info().is_sequel));
    }

    fn put_to_hero(&mut self, dilemma: Option<Dilemma>) -> bool {
        let Some(dilemma) = dilemma.filter(|_| self.game.dilemmas.facing.is_none()) else {
            return false;
        };
        self.game.dilemmas.face(dilemma);
        self.game.dilemmas.quiet_until = self.game.tally.steps.saturating_add(RESPITE);
        self.report(Event::Faced(dilemma));
        true
    }

    /// An encounter roll in the open has brought no attack. Says whether it brings a dilemma.
    pub fn come_upon_dilemma(&mut self) -> bool {
        let is_on_road = self.maps.world.terrain(self.game.pos) == Terrain::Road;
        self.game.is_open_to_dilemmas()
            && self.raise_dilemma(if is_on_road { Setting::Road } else { Setting::Ruins })
    }

    /// The hero has gone down the stairs of a site.
    pub fn find_dilemma_below(&mut self) {
        if self.game.is_open_to_dilemmas() && !self.game.is_a_ruler_s_guest(&self.maps.world) {
            let mut rng = Rng::at(self.game.seed, Purpose::Dilemmas, self.game.pos, 0);
            let is_shrine = rng.percent(SHRINE_CHANCE);
            self.raise_dilemma(if is_shrine { Setting::Shrine } else { Setting::Depths });
        }
    }
}
