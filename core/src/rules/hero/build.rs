//! The hero's talents and relics, and the choices that are waiting.
//!
//! What is owed follows from the hero's level and deeds, less what has been claimed. So no reward
//! can be lost, and a hero from before there were any is owed them all.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::content::{Item, Path, Perk, Relic, Talent, UNWANTED_RELIC_GOLD, vaults::SEALS};
use crate::random::{Purpose, Rng};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Descent, Event, Game, Refusal};

pub const WORN_RELICS: usize = 3;
/// Room for all that are open to a class.
const MOST_TALENTS: usize = 32;

pub type Offer<T> = Vec<T, 3>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub talents: Vec<Talent, MOST_TALENTS>,
    pub relics: Vec<Relic, WORN_RELICS>,
    /// How many rewards have been claimed: of elites, of trials and of bosses. They hold one relic,
    /// two and three.
    pub claimed: [u16; 3],
    /// How many elites have left one.
    pub found: u16,
    /// The place of the next relic in the world's order of them.
    pub next_relic: u8,
}

impl Game {
    /// All that the hero has, the brands of what they wear included.
    pub fn perks(&self) -> impl Iterator<Item = Perk> {
        let brand = |item: Option<Item>| item?.arm()?.brand.map(Perk::Brand);
        let talents = self.build.talents.iter().map(|&it| Perk::Talent(it));
        let relics = self.build.relics.iter().map(|&it| Perk::Relic(it));
        talents.chain(relics).chain(brand(self.hero.weapon)).chain(brand(self.hero.shield))
    }

    fn talents_left(&self) -> impl Iterator<Item = Talent> + Clone {
        Talent::ALL.iter().copied().filter(|talent| {
            talent.info().path.is_open_to(self.hero.class) && !self.build.talents.contains(talent)
        })
    }

    pub fn talents_due(&self) -> usize {
        let earned = (self.hero.level / 2).min(Talent::OPEN[self.hero.class as usize]);
        usize::from(earned).saturating_sub(self.build.talents.len())
    }

    /// One talent from each of three paths, as long as three have any left.
    pub fn talent_offer(&self) -> Offer<Talent> {
        let mut offer = Offer::new();
        if self.talents_due() == 0 {
            return offer;
        }
        let (class, learnt) = (self.hero.class, self.build.talents.len());
        let mut rng = Rng::salted(self.seed, Purpose::Talents, (learnt * 8) as u32 + class as u32);
        let [first, second, third] = Path::of(class);
        let mut paths = [first, second, third, Path::Common];
        // The first choice shows what the class can become.
        if learnt > 0 {
            rng.shuffle(&mut paths);
        }
        for path in paths {
            if let Some(talent) =
                rng.choose(self.talents_left().filter(|it| it.info().path == path))
            {
                offer.push(talent).ok();
            }
        }
        offer
    }

    /// The rewards that wait, in the order of [`Build::claimed`].
    fn rewards_due(&self) -> [u16; 3] {
        let vaults = self.seals.iter().filter(|&&broken| broken == SEALS).count() as u8;
        let trials = vaults + self.sealed_rifts() + self.warband.ladders_won();
        let bosses =
            self.story.count(|it| it.boss_slain) + self.story.count(|it| it.guardian_slain);
        let bosses = self.descent.as_ref().map_or(bosses, Descent::relic_choices);
        let earned = [self.build.found, trials.into(), bosses.into()];
        core::array::from_fn(|kind| earned[kind].saturating_sub(self.build.claimed[kind]))
    }

    pub fn relics_due(&self) -> usize {
        self.rewards_due().into_iter().map(usize::from).sum()
    }

    pub fn has_choice(&self) -> bool {
        self.talents_due() + self.relics_due() > 0
    }

    /// The relics of the richest reward that waits. None comes again until all have been shown.
    pub fn relic_offer(&self) -> Offer<Relic> {
        self.next_relics().0
    }

    /// The same, and the place after the last of them.
    fn next_relics(&self) -> (Offer<Relic>, u8) {
        let size = self.rewards_due().iter().rposition(|&due| due > 0).map_or(0, |kind| kind + 1);
        let mut order: [Relic; Relic::ALL.len()] = core::array::from_fn(|id| Relic::ALL[id]);
        Rng::salted(self.seed, Purpose::Relics, self.hero.class as u32).shuffle(&mut order);
        let (mut offer, mut place) = (Offer::new(), usize::from(self.build.next_relic));
        while offer.len() < size {
            let relic = order[place % order.len()];
            if !self.build.relics.contains(&relic) {
                offer.push(relic).ok();
            }
            place += 1;
        }
        (offer, (place % order.len()) as u8)
    }
}

impl Turn<'_> {
    pub fn learn(&mut self, talent: Talent) -> Outcome {
        require(self.game.talent_offer().contains(&talent), Refusal::NotNow)?;
        self.game.build.talents.push(talent).map_err(|_| Refusal::NotNow)?;
        self.report(Event::Gained(Perk::Talent(talent)));
        Ok(())
    }

    /// A hero who wears three must name the one to give up.
    pub fn wear_relic(&mut self, relic: Relic, instead_of: Option<Relic>) -> Outcome {
        let worn = &self.game.build.relics;
        let place = worn.iter().position(|&it| Some(it) == instead_of);
        let is_apt = if worn.is_full() { place.is_some() } else { instead_of.is_none() };
        require(is_apt && self.game.relic_offer().contains(&relic), Refusal::NotNow)?;
        self.claim_reward(place.is_some())?;
        match place {
            Some(place) => self.game.build.relics[place] = relic,
            None => _ = self.game.build.relics.push(relic),
        }
        self.report(Event::Gained(Perk::Relic(relic)));
        Ok(())
    }

    /// Ends the offer of relics. It pays gold if the hero ends with no more of them than before.
    pub fn claim_reward(&mut self, is_paid: bool) -> Outcome {
        let (offer, next_relic) = self.game.next_relics();
        let kind = offer.len().checked_sub(1).ok_or(Refusal::NotNow)?;
        self.game.build.claimed[kind] += 1;
        self.game.build.next_relic = next_relic;
        if is_paid {
            self.game.hero.earn(UNWANTED_RELIC_GOLD);
            self.report(Event::SoldRelic);
        }
        Ok(())
    }

    /// An elite has left one.
    pub fn find_relic(&mut self) {
        self.game.build.found = self.game.build.found.saturating_add(1);
    }

    /// Tells of the choices that a command has added to so many talents and relics.
    pub fn report_choices(&mut self, before: (usize, usize)) {
        if self.game.talents_due() > before.0 {
            self.report(Event::TalentDue);
        }
        if self.game.relics_due() > before.1 {
            self.report(Event::RelicDue);
        }
    }
}
