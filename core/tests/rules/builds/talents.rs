//! The rule of each talent.

use caldoria_core::content::Condition::*;
use caldoria_core::content::Element::{Fire, Frost, Nature, Storm};
use caldoria_core::content::Spell::{Frostbite, Nightshade, WarCry};
use caldoria_core::content::Talent::{self, *};
use caldoria_core::content::modifier::Deed::*;
use caldoria_core::content::{Class, EnemyMove, Perk};
use caldoria_core::rules::Move::Cast;

use super::sparring::{A, Case, G, Given::*, I, M, S, Then::*, check};

const CASES: &[Case<Talent>] = &[
    (Riposte, &[], G, &[Wounds(20), WoundsOther(20)]),
    (ShoulderCharge, &[After(Guard)], A, &[Puts(Stun), Takes(50)]),
    (Braced, &[], G, &[HeroHas(Momentum, 2)]),
    (IronTide, &[After(Guard), Lone], S, &[Deals(125), Takes(33)]),
    (Anvil, &[], G, &[Puts(Breach), PutsOther(Breach)]),
    (Bloodlust, &[FoeHp(0), HeroHp(50)], A, &[Ready, Heals(15)]),
    (Tireless, &[], S, &[Waits(-1), NoDraughts, Loses(60)]),
    (Whirlwind, &[], S, &[WoundsOther(30)]),
    (LastStand, &[HeroHp(50)], A, &[Deals(125), Hp(5)]),
    (Rend, &[], S, &[Puts(Bleed)]),
    (Rend, &[After(Skill)], A, &[Puts(Bleed)]),
    (Cadence, &[], A, &[Mp(3), HeroHas(Momentum, 1)]),
    (Thunderclap, &[], M, &[Puts(Chill), PutsOther(Chill), Takes(70)]),
    (Thunderclap, &[Resisting(Storm)], M, &[Deals(200)]),
    (Runeblade, &[After(Spell)], A, &[Deals(300)]),
    (Overawe, &[], Cast(WarCry), &[Puts(Breach), Mp(1)]),
    (Rally, &[], M, &[Ready, HeroHas(Momentum, 1)]),
    (Kindling, &[], S, &[Puts(Burn)]),
    (Kindling, &[Resisting(Fire)], S, &[Deals(200), Puts(Burn)]),
    (Firestorm, &[], S, &[PutsOther(Burn)]),
    (Firestorm, &[FoeUnder(Burn)], S, &[Deals(160)]),
    (Bellows, &[FoeUnder(Burn)], M, &[Deals(200)]),
    (Embers, &[], A, &[Puts(Burn), Mp(4)]),
    (Hearth, &[FoeUnder(Burn)], G, &[Heals(6)]),
    (ForkedBolt, &[], M, &[BoltsOther(50)]),
    (StaticCharge, &[], M, &[HeroHas(Momentum, 1)]),
    (Overload, &[After(Skill)], M, &[Deals(150), Mp(3)]),
    (Conduit, &[After(Spell)], A, &[Bolts(80), Mp(2)]),
    (Thunderhead, &[], G, &[Bolts(50), BoltsOther(50)]),
    (Rime, &[], M, &[Puts(Chill)]),
    (Rime, &[Resisting(Frost)], Cast(Frostbite), &[Deals(200), Puts(Chill)]),
    (Shatter, &[FoeUnder(Chill)], S, &[Deals(180)]),
    (IceMirror, &[HeroUnder(Ward)], A, &[WoundsOther(60)]),
    (ColdComfort, &[], G, &[Mp(4), Puts(Chill), PutsOther(Chill)]),
    (Blizzard, &[], Cast(Frostbite), &[Deals(200), Puts(Chill), PutsOther(Chill)]),
    (SteadyAim, &[], G, &[Ready, HeroHas(Momentum, 1)]),
    (Ricochet, &[], A, &[WoundsOther(10)]),
    (Ricochet, &[], S, &[WoundsOther(20)]),
    (Barbs, &[], S, &[FoeHas(Bleed, 5), Bolts(40)]),
    (PinningShot, &[], S, &[Puts(Chill)]),
    (PinningShot, &[Intending(EnemyMove::Smash)], S, &[Puts(Stun)]),
    (Quarry, &[FoeHp(50)], S, &[Deals(175)]),
    (Hemlock, &[], M, &[Puts(Poison)]),
    (Hemlock, &[Resisting(Nature)], M, &[Deals(200), Puts(Poison)]),
    (Briars, &[], G, &[Puts(Poison), PutsOther(Poison)]),
    (Briars, &[HeroUnder(Regrowth)], A, &[WoundsOther(15)]),
    (TakeRoot, &[After(Spell)], G, &[Gains(Regrowth)]),
    (Spores, &[], Cast(Nightshade), &[PutsOther(Poison), Mp(2)]),
    (Reaping, &[FoeUnder(Poison)], S, &[Bolts(125), FoeHas(Poison, 0)]),
    (Moonstep, &[After(Guard)], A, &[Takes(75)]),
    (Starlight, &[After(Spell)], A, &[Bolts(80)]),
    (Roundel, &[AfterTwo(Guard, Spell)], A, &[Mp(1), HeroHas(Momentum, 1)]),
    (Moonmark, &[After(Skill)], M, &[Puts(Breach)]),
    (Pirouette, &[LastHitOther], A, &[Deals(200)]),
    (SlipAway, &[FoeHp(0)], A, &[Takes(0), Ready, Opens]),
    (LowBlow, &[Dazed], S, &[Deals(200)]),
    (Lurk, &[After(Guard)], S, &[Deals(200)]),
    (Cutthroat, &[FoeHp(26)], A, &[Slays]),
    (Nightfall, &[], M, &[Ready]),
    (Nightfall, &[After(Spell)], S, &[Mp(2)]),
    (Envenom, &[], A, &[Puts(Poison)]),
    (Envenom, &[Resisting(Nature)], Cast(Nightshade), &[Puts(Poison)]),
    (Virulence, &[FoeUnder(Poison)], S, &[FoeHas(Poison, 11), Bolts(25)]),
    (NumbingVenom, &[FoeUnder(Poison)], A, &[Hp(10)]),
    (TwistTheKnife, &[FoeUnder(Poison), FoeUnder(Bleed)], S, &[Deals(200)]),
    (Leech, &[FoeUnder(Poison)], G, &[Heals(3), Mp(1)]),
    (CounterThrust, &[After(Guard)], A, &[Deals(200), Takes(33)]),
    (Footwork, &[], A, &[HeroHas(Momentum, 1)]),
    (Footwork, &[], G, &[HeroHas(Momentum, 1)]),
    (Lacerate, &[], A, &[Puts(Bleed), Bolts(20)]),
    (Sidestep, &[], G, &[Takes(0)]),
    (Flourish, &[After(Attack)], S, &[Deals(160), Puts(Breach)]),
    (Diehard, &[HeroHp(5)], A, &[Survives]),
    (Composure, &[], G, &[Mp(4)]),
    (Onslaught, &[FoeHp(0)], A, &[Ready, HeroHas(Momentum, 1), Takes(33)]),
    (Tactics, &[AfterTwo(Guard, Spell)], A, &[Deals(140)]),
    (CoolHead, &[], I, &[Takes(33)]),
    (SingleCombat, &[Lone], S, &[Waits(-1), Deals(125)]),
    (Watchful, &[], A, &[Hp(12)]),
    (FirstBlood, &[FoeHp(100)], A, &[Deals(150)]),
    (ShakeItOff, &[], G, &[Heals(6)]),
    (ShakeItOff, &[HeroUnder(Poison)], G, &[HeroHas(Poison, 0)]),
    (FollowThrough, &[FoeHp(0)], A, &[WoundsOther(12)]),
    (Interrupt, &[Intending(EnemyMove::WindUp)], A, &[Deals(175)]),
    (Spellblade, &[After(Attack)], M, &[Deals(200), Mp(2)]),
];

#[test]
fn each_talent_does_what_it_says() {
    let class_of = |talent: Talent| {
        *Class::ALL.iter().find(|&&class| talent.info().path.is_open_to(class)).expect("a class")
    };
    check(Talent::ALL, CASES, Perk::Talent, class_of);
}
