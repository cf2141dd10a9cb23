//! What each choice of a dilemma would come to for this hero, and making it so.

use crate::content::{
    Dilemma, Effect, FAVOUR_AT_STAKE, Figure, Gate, LOT_FIGHTS, Perk, Relic, Stake, Standing,
};
use crate::random::{Purpose, Rng};
use crate::rules::turn::{Outcome, Turn, require};
use crate::rules::{Event, FULL, Foe, Game, Maps, Refusal, Verdict};

/// The percentage that each level adds to sums of gold, so that they still matter to a full purse.
const GOLD_PER_LEVEL: u32 = 15;
const REVEALED_RADIUS: u8 = 25;
/// No choice leaves the hero with less energy or hydration, nor with a lower maximum of hit points.
const LEAST_SUPPLY: i32 = 15;
const LEAST_MAX_HP: i32 = 12;

/// Why a choice cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Needs(Gate),
    Lacks(Stake),
}

impl Game {
    pub fn passes(&self, gate: Gate) -> bool {
        let build = &self.build;
        match gate {
            Gate::Anyone => true,
            Gate::Nobody => false,
            Gate::Only(class) => self.hero.class == class,
            Gate::Follows(path) => build.talents.iter().any(|it| it.info().path == path),
            Gate::Talents(count) => build.talents.len() >= count.into(),
            Gate::Brings(condition) => self.perks().any(|perk| perk.gives().has(condition)),
            Gate::AnyRelic => !build.relics.is_empty(),
            Gate::CursedRelic => build.relics.iter().any(|it| it.info().is_cursed),
            Gate::FriendOf(faction) => self.standing(faction) >= Standing::Liked,
        }
    }

    /// A gamble is only for one who could pay its forfeit.
    pub fn bar_to(&self, dilemma: Dilemma, choice: usize) -> Option<Bar> {
        let gate = dilemma.gate(choice);
        let Some(stakes) = dilemma.choices().get(choice).filter(|_| self.passes(gate)) else {
            return Some(Bar::Needs(gate));
        };
        stakes.all().iter().copied().find(|&stake| !self.can_bear(stake)).map(Bar::Lacks)
    }

    fn can_bear(&self, stake: Stake) -> bool {
        match stake {
            Stake::Shift(figure, by @ ..0) => {
                let (held, least, _) = self.range_of(figure);
                held + self.shift_of(figure, by) >= least
            }
            Stake::Pay(_) => stake.item().is_some_and(|it| self.hero.inventory.count(it) > 0),
            Stake::GiveRelic => self.relic_at_stake().is_some(),
            _ => true,
        }
    }

    /// What the hero has of a figure, and the least and the most that a choice may leave.
    fn range_of(&self, figure: Figure) -> (i32, i32, Option<u16>) {
        let (hero, most) = (&self.hero, self.hero.natural_stats());
        match figure {
            Figure::Gold => (hero.gold as i32, 0, None),
            Figure::Hp => (hero.hp.into(), 1, Some(most.hp)),
            Figure::Mp => (hero.mp.into(), 0, Some(most.mp)),
            Figure::Energy => (hero.energy.into(), LEAST_SUPPLY, Some(FULL)),
            Figure::Hydration => (hero.hydration.into(), LEAST_SUPPLY, Some(FULL)),
            Figure::Xp => (hero.xp as i32, 0, None),
            Figure::MaxHp => (most.hp.into(), LEAST_MAX_HP, None),
            Figure::Attack => (most.attack.into(), 1, None),
            Figure::Defence => (most.defence.into(), 0, None),
        }
    }

    /// In points, and for a gain no more than there is room for.
    pub fn shift_of(&self, figure: Figure, by: i8) -> i32 {
        let (held, _, most) = self.range_of(figure);
        let whole = match figure {
            Figure::Hp | Figure::Mp => most.unwrap_or(0).into(),
            Figure::Xp => self.hero.xp_needed(),
            Figure::Gold => 100 + GOLD_PER_LEVEL * u32::from(self.hero.level - 1),
            _ => 100,
        };
        let points = (whole * u32::from(by.unsigned_abs())).div_ceil(100) as i32;
        if by < 0 { -points } else { most.map_or(points, |it| points.min(i32::from(it) - held)) }
    }

    pub fn relic_at_stake(&self) -> Option<Relic> {
        let worn = &self.build.relics;
        worn.iter().find(|it| it.info().is_cursed).or(worn.first()).copied()
    }

    pub fn foe_at_stake(&self, stake: Stake) -> Option<Foe> {
        match stake {
            Stake::Fight(band) => Some(Foe::heading(band, self.hero.level)),
            Stake::Elite(kind) => {
                let rng = &mut Rng::salted(self.seed, Purpose::Creatures, kind as u32);
                Some(self.muster().elite(Foe::lone(kind, self.hero.level), rng))
            }
            _ => None,
        }
    }

    /// Of the fight that there would be, here and now.
    pub fn verdict_on(&self, foe: Foe, maps: &Maps) -> Verdict {
        self.line_up(foe, None, self.here(), maps).verdict(self)
    }

    /// The world's number settles it, so that loading a save changes nothing.
    fn wins_gamble(&self, dilemma: Dilemma, chance: u8) -> bool {
        Rng::salted(self.seed, Purpose::Gambles, dilemma as u32).percent(chance.into())
    }
}

impl Turn<'_> {
    pub fn decide(&mut self, choice: u8) -> Outcome {
        let dilemma = self.game.dilemmas.facing.ok_or(Refusal::NotNow)?;
        require(self.game.bar_to(dilemma, choice.into()).is_none(), Refusal::NotNow)?;
        self.game.dilemmas.facing = None;
        let stakes = &dilemma.choices()[usize::from(choice)];
        let luck = stakes.gamble().map(|(chance, prize, forfeit)| {
            if self.game.wins_gamble(dilemma, chance) { (false, prize) } else { (true, forfeit) }
        });
        let (has_failed, last) = luck.unwrap_or((false, Stake::Nothing));
        self.report(Event::Decided { dilemma, choice, has_failed });
        stakes.sure().iter().for_each(|&stake| self.settle(stake));
        self.settle(last);
        Ok(())
    }

    fn settle(&mut self, stake: Stake) {
        match stake {
            Stake::Nothing | Stake::Odds(_) => {}
            Stake::Shift(figure, by) => self.shift_figure(figure, self.game.shift_of(figure, by)),
            Stake::Get(_) => stake.item().into_iter().for_each(|item| self.give(item, 1)),
            Stake::Pay(_) => {
                if let Some(item) = stake.item() {
                    self.game.hero.inventory.spend(item, 1);
                    self.report(Event::GaveUp(item.info().name));
                }
            }
            Stake::Chest | Stake::RichChest => {
                let level = self.game.danger_here(&self.maps.world).min(self.game.hero.level);
                self.loot_chest(level, stake == Stake::RichChest);
            }
            Stake::Relic => self.find_relic(),
            Stake::GiveRelic => {
                if let Some(relic) = self.game.relic_at_stake() {
                    self.game.build.relics.retain(|&it| it != relic);
                    self.report(Event::GaveUp(Perk::Relic(relic).name()));
                }
            }
            Stake::Please(faction) => self.please(faction, FAVOUR_AT_STAKE),
            Stake::Offend(faction) => self.change_reputation(faction, -FAVOUR_AT_STAKE),
            Stake::Lot(condition) => {
                self.game.dilemmas.lot = Some((condition, LOT_FIGHTS));
                self.report(Event::Fated(condition));
            }
            Stake::Reveal => {
                self.apply_on_map(&[Effect::Reveal(REVEALED_RADIUS)]);
                self.report(Event::Mapped);
            }
            Stake::Rumour => {
                self.game.unheard_boss().into_iter().for_each(|boss| self.hear_of_twist(boss));
            }
            Stake::Hope(sequel) | Stake::Dread(sequel) => self.game.dilemmas.lead_to(sequel),
            Stake::Fight(_) | Stake::Elite(_) => {
                if let Some(foe) = self.game.foe_at_stake(stake) {
                    self.begin_fight(foe, None);
                }
            }
        }
    }

    fn shift_figure(&mut self, figure: Figure, by: i32) {
        if by != 0 {
            self.report(Event::Shifted(figure, by));
        }
        let hero = &mut self.game.hero;
        let add = |points: &mut u16| *points = points.saturating_add_signed(by as i16);
        let mark = |points: &mut i8| *points = points.saturating_add(by as i8);
        match figure {
            Figure::Gold if by < 0 => hero.gold -= by.unsigned_abs(),
            Figure::Gold => hero.earn(by as u32),
            Figure::Hp => add(&mut hero.hp),
            Figure::Mp => add(&mut hero.mp),
            Figure::Energy => add(&mut hero.energy),
            Figure::Hydration => add(&mut hero.hydration),
            Figure::Xp => self.reward(by as u32, 0),
            Figure::MaxHp => {
                mark(&mut hero.marks.hp);
                hero.hp = (hero.hp + by.max(0) as u16).min(hero.natural_stats().hp);
            }
            Figure::Attack => mark(&mut hero.marks.attack),
            Figure::Defence => mark(&mut hero.marks.defence),
        }
    }
}
