//! An enemy of some level and in some company, and the figures that follow from that.

use serde::{Deserialize, Serialize};

use crate::content::balance::{self, BY_NUMBER, ELITE, Shares, UNCHANGED};
use crate::content::{Affix, Band, Difficulty, ELITE_SYLLABLES, Enemy, Role, Twist};
use crate::random::{Purpose, Rng};
use crate::rules::hero::xp_step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub kind: Enemy,
    pub level: u8,
    /// Hit points lost. Keeping these rather than those left lets a release retune the figures.
    pub wounds: u16,
    pub company: Company,
    /// An elite has the first, or both.
    pub affixes: [Option<Affix>; 2],
    /// Only a boss has one.
    pub twist: Option<Twist>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Company {
    /// It is alone, with the figures of its row: a boss, a guard or an outlaw.
    Apart,
    /// It is alone, and the stronger for it.
    Lone,
    /// `gone` has a bit for each place whose member an earlier fight has taken.
    Band { band: Band, place: u8, gone: u8 },
}

impl Foe {
    pub fn new(kind: Enemy, level: u8) -> Self {
        let (level, company) = (level.max(1), Company::Apart);
        Self { kind, level, wounds: 0, company, affixes: [None; 2], twist: None }
    }

    pub fn lone(kind: Enemy, level: u8) -> Self {
        Self { company: Company::Lone, ..Self::new(kind, level) }
    }

    /// The first of a band. A fight with it brings the rest.
    pub fn heading(band: Band, level: u8) -> Self {
        Self { company: Company::Band { band, place: 0, gone: 0 }, ..Self::new(band.head(), level) }
    }

    pub fn band(self) -> Option<Band> {
        if let Company::Band { band, .. } = self.company { Some(band) } else { None }
    }

    /// How many places of a fight it takes with its band, of whom some may be absent.
    pub fn places(self) -> usize {
        self.band().map_or(1, |band| band.members().len())
    }

    /// One of its band who is still there shoots.
    pub fn has_archer(self) -> bool {
        (0..self.places()).filter_map(|place| self.fellow(place)).any(|it| it.role().info().shoots)
    }

    pub fn role(self) -> Role {
        let Company::Band { band, place, .. } = self.company else { return Role::Fighter };
        band.members().get(usize::from(place)).map_or(Role::Fighter, |member| member.1)
    }

    /// Whoever has a place in its company: itself, or a fellow who is unhurt and not gone.
    pub fn fellow(self, index: usize) -> Option<Self> {
        let Company::Band { band, place, gone } = self.company else {
            return (index == 0).then_some(self);
        };
        let &(kind, _) = band.members().get(index)?;
        let company = Company::Band { band, place: index as u8, gone };
        let fellow = Self { company, ..Self::new(kind, self.level) };
        if index == place.into() { Some(self) } else { (gone >> index & 1 == 0).then_some(fellow) }
    }

    pub fn is_elite(self) -> bool {
        self.affixes[0].is_some()
    }

    pub fn affixes(self) -> impl Iterator<Item = Affix> {
        self.affixes.into_iter().flatten()
    }

    /// An elite's, in ASCII and the same in every language.
    pub fn own_name(self, seed: u32) -> heapless::String<12> {
        let [first, second] = self.affixes.map(|affix| affix.map_or(u8::MAX, u8::from));
        let salt = u32::from_le_bytes([self.kind.into(), self.level, first, second]);
        let (mut rng, mut name) =
            (Rng::salted(seed, Purpose::Names, salt), heapless::String::new());
        for list in ELITE_SYLLABLES {
            let syllable = rng.choose(list.as_bytes().split(|&letter| letter == b' '));
            syllable.into_iter().flatten().for_each(|&letter| _ = name.push(letter.into()));
        }
        name
    }

    /// What its company, its role and being an elite make of a percentage.
    fn share(self, of: fn(&Shares) -> u16, percent: u32) -> u32 {
        let company = match self.company {
            Company::Apart => &UNCHANGED,
            _ if self.kind.is_boss() => return percent,
            Company::Lone => &BY_NUMBER[0],
            Company::Band { band, .. } => &BY_NUMBER[band.members().len() - 1],
        };
        let rank = if self.is_elite() { &ELITE } else { &UNCHANGED };
        let shares = [company, &self.role().info().shares, rank];
        shares.into_iter().fold(percent, |percent, shares| percent * u32::from(of(shares)) / 100)
    }

    pub fn max_hp(self, difficulty: Difficulty) -> u16 {
        self.hp_at(self.share(|shares| shares.vigour, self.kind.info().vigour.into()), difficulty)
    }

    /// The hit points of a plain enemy of its level. Healing goes by these, even for a boss.
    pub fn usual_hp(self, difficulty: Difficulty) -> u16 {
        self.hp_at(100, difficulty)
    }

    fn hp_at(self, vigour: u32, difficulty: Difficulty) -> u16 {
        scaled(balance::HP.at(self.level), vigour, difficulty.info().enemy_strength).max(1)
    }

    pub fn hp(self, difficulty: Difficulty) -> u16 {
        self.max_hp(difficulty).saturating_sub(self.wounds).max(1)
    }

    pub fn attack(self, difficulty: Difficulty) -> u16 {
        let might = self.share(|shares| shares.might, self.kind.info().might.into());
        balance::EXPECTED_DEFENCE.at(self.level) as u16
            + scaled(balance::EXCESS.at(self.level), might, difficulty.info().enemy_might)
    }

    pub fn defence(self) -> u16 {
        balance::DEFENCE.at(self.level) as u16 + self.kind.info().armour
    }

    pub fn xp(self) -> u32 {
        self.reward(xp_step(self.level) / balance::KILLS_PER_LEVEL + 4)
    }

    /// What it carries on average.
    pub fn gold(self) -> u32 {
        self.reward(balance::GOLD.at(self.level))
    }

    fn reward(self, usual: u32) -> u32 {
        let info = self.kind.info();
        let percent = u32::from(info.vigour) * u32::from(info.might) / 100;
        (usual.saturating_mul(self.share(|shares| shares.spoils, percent)) / 100).max(1)
    }
}

fn scaled(usual: u32, percent: u32, by_difficulty: u16) -> u16 {
    ((usual * percent * u32::from(by_difficulty) + 5_000) / 10_000) as u16
}
