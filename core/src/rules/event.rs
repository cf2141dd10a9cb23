//! What the game reports after a command.

use super::{Alarm, BoutEnd, Carry, DeviceEvent, FightEvent, Phase};
use crate::content::{
    Animal, Condition, Dilemma, Ending, Enemy, Faction, Figure, Item, Kingdom, Person, Service,
    Spell, Standing, TextKey, TimedQuestKind, Twist,
};
use crate::world::SiteId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing happened, and no time passed.
    Refused(Refusal),

    // Travel.
    Reached(SiteId),
    Entered(SiteId),
    /// The hero stands at Ashenfell without the three kingdoms behind them.
    CameTooSoon,
    Sailed {
        to: SiteId,
        paid: u32,
        worked: bool,
    },
    PhaseBegan(Phase),

    // Survival.
    RunningLow(Need),
    RanOut(Need),
    /// What a tile did for the hero, in its own words.
    Felt(TextKey),
    Rested,
    Hunted(Animal),
    CaughtNothing,

    // Things.
    Used(Item),
    Equipped(Item),
    Carried(Carry),
    Got(Item, u8),
    LeftOnGround(Item),
    Dropped(Item),
    /// There were too many piles to remember, so the cheapest was paid for.
    PileSold(Item, u32),
    OpenedChest {
        gold: u32,
    },
    FoundKey,
    Unlocked,
    FoundPassage,
    FoundNothing,
    /// A trap, a mechanism or a prize.
    Device(DeviceEvent),
    ReadBoard,
    /// The book with this index.
    Read(u8),

    // People.
    Met(Person),
    Served(Service),
    Sold(Item, u32),
    LandRevealed,
    SideQuestFulfilled,
    Rewarded {
        xp: u32,
        gold: u32,
    },

    // The realm.
    Reputation(Faction, i8),
    NewStanding(Faction, Standing),
    StormBroke,
    StormPassed,
    FestivalBegan(SiteId),
    Invaded(SiteId),
    Freed(SiteId),
    /// Freed without the hero.
    Relieved(SiteId),
    /// A timed quest goes on to this site.
    StageDone(SiteId),
    TimedQuestDone,
    TimedQuestFailed(TimedQuestKind),
    BoutEnded(BoutEnd),

    // Dilemmas.
    Faced(Dilemma),
    Decided {
        dilemma: Dilemma,
        choice: u8,
        /// It was a gamble, and is lost.
        has_failed: bool,
    },
    Shifted(Figure, i32),
    /// The item or relic of this name.
    GaveUp(TextKey),
    /// The hero will begin their next fights under this condition.
    Fated(Condition),
    Mapped,
    HeardOfTwist(Enemy, Twist),

    // The story.
    Sworn,
    HeardPlea(Kingdom),
    Pledged(Kingdom),
    United,
    FoundShard,
    FoundRift,
    SealedRift,
    /// The door of the vault with this index.
    FoundRuneDoor(u8),
    BrokeSeal,
    EmptiedVault,
    NameSpoken {
        damage: u16,
    },
    Won,
    Concluded(Ending),

    // The Descent.
    /// The hero is at the staircase with this index.
    FoundStairs(u8),
    Descended {
        depth: u8,
        way: crate::content::descent::Way,
    },
    Unbarred,

    // Fights.
    /// An encounter roll has brought only signs. After `Stalked`, the next brings the attack.
    SawTracks,
    Stalked,
    /// It has fled from a hero who outclasses it.
    Scattered(Enemy),
    NestCleared,
    Alarm(Enemy, Alarm),
    /// A noise has set some foe hunting.
    NoiseHeard,
    FightBegan(Enemy),
    /// The hero dealt damage, with the spell, skill or item of this name if not by a plain attack.
    Struck {
        with: Option<TextKey>,
        damage: u16,
    },
    Hurt {
        enemy: Enemy,
        damage: u16,
        heavy: bool,
    },
    Escaped,
    FailedToEscape,
    Slew {
        enemy: Enemy,
        xp: u32,
        gold: u32,
    },
    LevelledUp(u8),
    Died,
    WokeInSafety,
    InFight(Enemy, FightEvent),

    // Magic. A spell that deals damage is told by `Struck`.
    Cast(Spell),
    Learnt(Spell),
    VeilLifted,

    // The build.
    TalentDue,
    RelicDue,
    Gained(crate::content::Perk),
    SoldRelic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Energy,
    Hydration,
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    /// A wall or the like, which needs no words.
    Blocked,
    DeepWater,
    Locked,
    /// The stairs stay shut while the floor's boss lives.
    Barred,
    ChestEmpty,
    /// A trap would take the hero's last hit point.
    TooWeak,
    /// A portcullis cannot drop on anyone.
    Jammed,
    NoWaterToFish,
    NoRoute,
    /// A dilemma waits.
    Undecided,
    EmptySlot,
    NoNeed,
    OnlyInFights,
    OnlyForCrafting,
    OnlyOutdoors,
    MissingMaterials,
    NotEnoughGold,
    ForgedEnough,
    NotEnoughMp,
    SkillNotReady,
    NoEscape,
    /// There is nobody to shoot at.
    NoMark,
    NoFood,
    NoDraughts,
    InventoryFull,
    Storm,
    /// A faction hates the hero.
    Shunned,
    Untrusted,
    Stunned,
    UnknownSpell,
    NotInFights,
    MissingShards,
    Unarmed,
    /// A two-handed weapon leaves no hand for a shield.
    HandsFull,
    WeaponDrawn,
}
