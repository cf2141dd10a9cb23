//! The rule of each brand, and where branded arms come from.

use std::collections::HashSet;

use caldoria_core::content::Brand::{self, *};
use caldoria_core::content::Condition::*;
use caldoria_core::content::{
    Arm, ArmKind, Class, Difficulty, Item, Kingdom, Perk, Person, Quality, Service, SiteKind,
};
use caldoria_core::rules::{Command, Refusal};

use super::sparring::{A, Case, G, S, Then::*, check};
use crate::play::Play;
use crate::refused;

const CASES: &[Case<Brand>] = &[
    (Flame, &[], A, &[Puts(Burn)]),
    (Frost, &[], A, &[Puts(Chill)]),
    (Venom, &[], A, &[Puts(Poison)]),
    (Thunder, &[], S, &[WoundsOther(12)]),
    (Thirst, &[], A, &[Hp(6)]),
    (Teeth, &[], S, &[Puts(Bleed)]),
    (Spirit, &[], A, &[Mp(2)]),
    (Gale, &[], A, &[HeroHas(Momentum, 1)]),
    (Spikes, &[], G, &[Puts(Bleed), PutsOther(Bleed)]),
    (Dawn, &[], G, &[Heals(6)]),
    (Mirror, &[], G, &[Wounds(9), WoundsOther(9)]),
    (Resolve, &[], G, &[HeroHas(Momentum, 1)]),
];

#[test]
fn each_brand_does_what_it_says() {
    check(Brand::ALL, CASES, Perk::Brand, |_| Class::Elf);
}

#[test]
fn a_brand_is_saved_above_the_code_that_its_arm_always_had() {
    let axe = Arm::new(ArmKind::Axe, Kingdom::Verdania, Quality::High, 7).unwrap();
    let (plain, burning) = (Item::Arm(axe), Item::Arm(axe.branded(Flame).unwrap()));
    assert_eq!([plain, burning].map(u32::from), [0x3C07, 0x1_3C07]);
    assert_eq!(Item::try_from(0x1_3C07), Ok(burning));
    // A shield's brand on an axe, a brand that does not exist, and a branded potion.
    for code in [0x9_3C07, 0x40_3C07, 0x1_0000] {
        assert!(Item::try_from(code).is_err(), "{code:X}");
    }
}

#[test]
fn the_smiths_of_a_world_sell_plain_arms_and_most_brands() {
    let play = Play::new(3, Difficulty::Normal);
    let villages = play.sites(SiteKind::Village);
    let arms = villages.iter().flat_map(|village| play.game.arms_for_sale(village));
    let brands: HashSet<_> = arms.map(|arm| arm.brand.map(u8::from)).collect();
    assert!(brands.contains(&None) && brands.len() > 10, "{brands:?}");
}

#[test]
fn a_smith_brands_the_arm_that_is_worn_and_only_that() {
    let mut play = Play::new(3, Difficulty::Normal);
    play.call_on(Person::Forgemaster);
    let offered = |play: &Play| -> Vec<_> {
        let services = play.game.services(&play.maps.world).into_iter();
        services
            .filter_map(|it| if let Service::Brand(brand) = it { Some(brand) } else { None })
            .collect()
    };
    (play.game.hero.weapon, play.game.hero.gold) = (Some(Item::Dagger), 130);
    assert_eq!(offered(&play), []);

    let knife = Arm::new(ArmKind::Knife, Kingdom::Verdania, Quality::Low, 9).unwrap();
    play.game.hero.weapon = Some(Item::Arm(knife));
    let [first, second] = offered(&play)[..] else { panic!("{:?}", offered(&play)) };
    let request = |brand| Command::Request(Service::Brand(brand));
    play.run(request(first));
    assert_eq!(play.run(request(first)), refused(Refusal::NoNeed));
    play.run(request(second));
    assert_eq!(
        (play.game.hero.weapon, play.game.hero.gold),
        (knife.branded(second).map(Item::Arm), 10)
    );
    assert_eq!(play.run(request(first)), refused(Refusal::NotEnoughGold));
}
