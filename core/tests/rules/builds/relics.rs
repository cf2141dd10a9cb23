//! The rule of each relic, as an Elf would meet it.

use caldoria_core::content::Condition::*;
use caldoria_core::content::Element::Nature;
use caldoria_core::content::Relic::{self, *};
use caldoria_core::content::Spell::{Moonbeam, Sunder, Wildfire};
use caldoria_core::content::modifier::Deed::*;
use caldoria_core::content::{Class, EnemyMove, Perk};
use caldoria_core::rules::Move::Cast;

use super::sparring::{A, Case, G, Given::*, I, M, S, Then::*, check};

const CASES: &[Case<Relic>] = &[
    (EmberHeart, &[], S, &[Puts(Burn), PutsOther(Burn), Bolts(35)]),
    (ViperFang, &[], S, &[Puts(Poison), Bolts(25)]),
    (WinterTear, &[], S, &[Puts(Chill), PutsOther(Chill), Takes(70)]),
    (CrackedBell, &[FoeUnder(Burn)], Cast(Sunder), &[Puts(Stun)]),
    (CrackedBell, &[FoeUnder(Chill)], Cast(Wildfire), &[Puts(Stun)]),
    (RedChalice, &[FoeHp(0), HeroHp(60)], A, &[Heals(15)]),
    (SoulLantern, &[FoeHp(0)], A, &[Mp(5)]),
    (BrambleCrown, &[], A, &[Wounds(30), WoundsOther(30)]),
    (Hourglass, &[], G, &[Ready]),
    (Hourglass, &[After(Guard)], S, &[Deals(130)]),
    (WarDrum, &[AfterTwo(Guard, Spell)], A, &[HeroHas(Momentum, 1)]),
    (EchoShell, &[After(Guard)], M, &[Deals(200)]),
    (StormGlass, &[], S, &[Bolts(40), BoltsOther(40)]),
    (PlagueMask, &[FoeUnder(Bleed)], G, &[Bolts(15)]),
    (PhoenixFeather, &[HeroHp(5)], A, &[Survives, Puts(Burn), PutsOther(Burn)]),
    (HuntingHorn, &[LastHitOther], A, &[Deals(150), Puts(Breach)]),
    (Gauntlet, &[Lone, After(Guard)], A, &[Deals(130)]),
    (TurtleCharm, &[Opening], A, &[Takes(25)]),
    (Whetstone, &[After(Skill)], A, &[Deals(130), FoeHas(Bleed, 5)]),
    (Bloodstone, &[], S, &[Puts(Bleed), Heals(2)]),
    (Prism, &[Resisting(Nature)], M, &[Deals(200)]),
    (Prism, &[After(Skill)], M, &[Deals(140)]),
    (HeadsmanCoin, &[FoeHp(50)], A, &[Deals(135)]),
    (OakKnot, &[Intending(EnemyMove::Poison)], A, &[HeroHas(Poison, 0)]),
    (AlchemistRing, &[HeroHp(60)], I, &[Heals(15), Ready, HeroHas(Momentum, 2)]),
    (PrayerBeads, &[AfterTwo(Guard, Spell)], A, &[Heals(5)]),
    (PowderHorn, &[FoeHp(0)], A, &[PutsOther(Burn), BoltsOther(75)]),
    (RatSkull, &[Opening], A, &[Puts(Poison), PutsOther(Poison)]),
    (RatSkull, &[FoeHp(0)], A, &[PutsOther(Bleed)]),
    (GiantKnuckle, &[], G, &[HeroHas(Momentum, 1)]),
    (GiantKnuckle, &[HeroUnder(Momentum)], S, &[Puts(Stun)]),
    (VigilLamp, &[HeroHp(100)], A, &[Deals(160)]),
    (EmptyFlask, &[NoMp], A, &[Deals(135), Mp(1)]),
    (IceNeedle, &[], M, &[Puts(Chill)]),
    (IceNeedle, &[FoeUnder(Chill)], A, &[Deals(150)]),
    (SiegeWedge, &[Opening], A, &[Puts(Breach), HeroHas(Momentum, 1)]),
    (SiegeWedge, &[], Cast(Moonbeam), &[HeroHas(Momentum, 1)]),
    (TornBanner, &[FoeHp(0)], A, &[PutsOther(Stun), PutsOther(Breach), Takes(0)]),
    (WardStone, &[Opening], G, &[Gains(Ward)]),
    (WardStone, &[HeroUnder(Ward)], A, &[Deals(125)]),
    (MartyrNail, &[HeroHp(55)], A, &[Ready, HeroHas(Momentum, 2)]),
    (GlassDagger, &[], A, &[Deals(150), Takes(140)]),
    (GlassDagger, &[], G, &[Takes(100)]),
    (VampireTooth, &[], A, &[Hp(2), NoDraughts]),
    (HollowCrown, &[], M, &[Deals(200), Heals(-10)]),
    (WolfTorc, &[], S, &[Deals(160)]),
    (WolfTorc, &[], G, &[Loses(60)]),
    (JesterCap, &[AfterTwo(Guard, Spell)], A, &[Deals(175)]),
    (JesterCap, &[], A, &[Deals(70)]),
    (LeadHalo, &[], S, &[Takes(66), Waits(3)]),
    (BlackCandle, &[], G, &[Bolts(35), BoltsOther(35), Heals(-3)]),
    (WidowVeil, &[], S, &[Puts(Poison), PutsOther(Poison), PutsOther(Bleed), Gains(Bleed)]),
    (StarvedIdol, &[FoeHp(0), HeroHp(50), Intending(EnemyMove::WindUp)], A, &[Mp(4), Heals(30)]),
    (StarvedIdol, &[Lone], A, &[Takes(120)]),
    (NullStone, &[], A, &[Deals(200)]),
    (NullStone, &[], M, &[Deals(40)]),
];

#[test]
fn each_relic_does_what_it_says() {
    check(Relic::ALL, CASES, Perk::Relic, |_| Class::Elf);
}
