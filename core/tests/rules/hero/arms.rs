//! Generated arms in play: trade, hands, the four families, and manners in villages.

use caldoria_core::content::{
    Arm, ArmKind, Difficulty, Enemy, Faction, Item, Kingdom, Person, Quality, Quirk, Service,
    SiteKind, Terrain,
};
use caldoria_core::rules::{
    Actor, Being, Carry, Command, Event, FightEvent, Foe, Move, Offence, Refusal,
};

use crate::play::Play;
use crate::{assert_rate, refused};

fn plain(kind: ArmKind) -> Item {
    Item::Arm(Arm::new(kind, Kingdom::Ironhold, Quality::Low, 0).unwrap())
}

fn in_village(kingdom: Kingdom, weapon: Item) -> Play {
    let mut play = Play::new(7, Difficulty::Peaceful);
    (play.game.hero.weapon, play.game.hero.gold) = (Some(weapon), 5_000);
    play.enter(play.site_of(SiteKind::Village, kingdom), 0);
    play
}

fn duellist(weapon: Item, enemy: Enemy) -> Play {
    let mut play = Play::new(7, Difficulty::Normal);
    play.pave(Terrain::Road);
    play.set_level(12);
    let hero = &mut play.game.hero;
    (hero.weapon, hero.sharpenings, hero.temperings) = (Some(weapon), 12, 0);
    play.attack(enemy, 12);
    play
}

/// What a move would deal, and what it would cost.
fn exchange(play: &Play, choice: Move) -> (u16, u16) {
    let preview = play.game.fight.unwrap().preview(choice, &play.game);
    (preview.dealt, play.game.hero.hp - preview.hp)
}

fn enemy_with(quirk: Quirk) -> Enemy {
    *Enemy::ALL.iter().find(|enemy| enemy.info().behaviour.quirk == Some(quirk)).unwrap()
}

#[test]
fn a_smiths_arm_can_be_bought_dropped_picked_up_and_sold_at_a_loss() {
    let mut play = in_village(Kingdom::Sandhaven, Item::Dagger);
    let village = play.site_of(SiteKind::Village, Kingdom::Sandhaven);
    let stock = play.game.arms_for_sale(&village);
    let item = Item::Arm(stock[0]);
    play.carry(&[]);
    play.talk_to(Person::Forgemaster);
    assert_eq!(play.run(Command::Request(Service::Buy(item))), [Event::Got(item, 1)]);
    assert_eq!(play.run(Command::Drop(0)), [Event::Dropped(item)]);
    assert_eq!(play.run(Command::Interact), [Event::Got(item, 1)]);
    play.talk_to(Person::Merchant);
    assert!(
        matches!(play.run(Command::Request(Service::Sell(0)))[..], [Event::Sold(it, _)] if it == item)
    );
    assert!(play.game.hero.gold < 5_000);
    assert_eq!(play.game.arms_for_sale(&village), stock);
}

#[test]
fn smiths_sell_their_kingdoms_arms_and_seldom_the_best() {
    let mut play = Play::new(7, Difficulty::Normal);
    let (villages, mut counts) = (play.sites(SiteKind::Village), [0; 3]);
    for seed in 0..20 {
        play.game.seed = seed;
        for village in &villages {
            for arm in play.game.arms_for_sale(village) {
                assert_eq!(arm.kingdom(), village.kingdom);
                counts[arm.quality() as usize] += 1;
            }
        }
    }
    assert_rate(counts[0], counts.iter().sum(), 70.0, "plain arms");
    assert_rate(counts[2], counts.iter().sum(), 5.0, "splendid arms");
}

#[test]
fn only_rich_chests_hold_arms() {
    let mut play = in_village(Kingdom::Verdania, Item::Dagger);
    let spot = play.find(|being| being == Being::Person(Person::Elder))[0];
    for (rich, percent) in [(false, 0.0), (true, 30.0)] {
        let found = (0..300).filter(|&step| {
            play.game.tally.steps = step;
            play.carry(&[]);
            let index = play.game.actor_at(spot).unwrap();
            play.game.actors[index].being = Being::Chest { rich, open: false };
            play.bump(spot).iter().any(|it| matches!(it, Event::Got(Item::Arm(_), _)))
        });
        assert_rate(found.count() as u32, 300, percent, "chests with arms");
    }
}

#[test]
fn a_two_handed_weapon_and_a_shield_are_never_held_together() {
    let (shield, halberd) = (plain(ArmKind::Kite), plain(ArmKind::Halberd));
    let mut play = in_village(Kingdom::Ironhold, Item::Dagger);
    play.game.hero.shield = Some(shield);
    play.fill_inventory();
    play.game.hero.inventory.take(0, u8::MAX);
    play.game.hero.inventory.add(halberd, 1);
    assert_eq!(play.run(Command::Use(0)), refused(Refusal::InventoryFull));
    play.carry(&[(halberd, 1)]);
    assert_eq!(play.run(Command::Use(0)), [Event::Equipped(halberd), Event::Got(shield, 1)]);
    assert_eq!(play.game.hero.shield, None);
    assert_eq!(play.run(Command::Use(1)), refused(Refusal::HandsFull));
}

#[test]
fn blades_parry_poles_keep_off_the_first_blow_and_shields_block() {
    let cost = |weapon, choice| exchange(&duellist(weapon, Enemy::Goblin), choice).1;
    let usual = cost(Item::ShortSword, Move::Attack);
    assert!(usual >= 10);
    assert_eq!(cost(plain(ArmKind::Longsword), Move::Attack), (usual * 4).div_ceil(5));
    assert_eq!(cost(plain(ArmKind::Longsword), Move::Pass), usual);
    let mut play = duellist(plain(ArmKind::Spear), Enemy::Goblin);
    assert_eq!(exchange(&play, Move::Pass).1, usual.div_ceil(2));
    play.game.fight.as_mut().unwrap().opening = false;
    assert_eq!(exchange(&play, Move::Pass).1, usual);
    play.game.hero.shield = Some(plain(ArmKind::Tower));
    assert_eq!(exchange(&play, Move::Pass).1, usual - (usual * 16 + 50) / 100);
}

#[test]
fn heavy_arms_ignore_armour_and_shells_and_short_ones_hasten_the_skill() {
    let enemy = enemy_with(Quirk::Shell);
    let dealt = |weapon| exchange(&duellist(weapon, enemy), Move::Attack).0;
    let crushing = dealt(plain(ArmKind::Mace));
    assert_eq!(dealt(Item::ShortSword), (crushing - enemy.info().armour).div_ceil(2));
    let wait = |weapon| {
        let play = duellist(weapon, Enemy::DarkLord);
        play.game.fight.unwrap().preview(Move::Skill, &play.game).fight.hero().cooldown
    };
    assert_eq!(wait(plain(ArmKind::Knife)) + 1, wait(Item::Dagger));
}

#[test]
fn the_first_blow_depends_on_how_the_weapon_was_carried() {
    let mut play = duellist(Item::ShortSword, Enemy::Goblin);
    let usual = exchange(&play, Move::Attack).0;
    play.game.hero.carry = Carry::Drawn;
    assert_eq!(exchange(&play, Move::Attack).0, (usual * 5).div_ceil(4));
    play.game.hero.carry = Carry::Wrapped;
    assert_eq!(exchange(&play, Move::Attack).0, usual.div_ceil(2));
    play.run(Command::Fight(Move::Guard));
    assert_eq!(exchange(&play, Move::Attack).0, usual);
    play.win_fight();
    assert_eq!(play.game.hero.carry, Carry::Sheathed);
}

#[test]
fn a_drawn_or_long_weapon_foils_an_ambush_and_a_drawn_one_tires() {
    let mut play = Play::new(7, Difficulty::Normal);
    play.enter(play.sites(SiteKind::Castle)[0], 0);
    let spot = play.find(|being| being == Being::Person(Person::Guard))[0];
    play.stand_by(spot).unwrap();
    let lurker = Foe::new(enemy_with(Quirk::Ambush), 1);
    for (weapon, carry, is_ambushed) in [
        (Item::Dagger, Carry::Sheathed, true),
        (Item::Dagger, Carry::Drawn, false),
        (plain(ArmKind::Spear), Carry::Sheathed, false),
    ] {
        (play.game.hero.weapon, play.game.hero.carry, play.game.fight) =
            (Some(weapon), carry, None);
        play.game.actors.clear();
        play.game.actors.push(Actor::new(spot, Being::Foe(lurker))).unwrap();
        let events: Vec<_> = (0..3).flat_map(|_| play.run(Command::Wait)).collect();
        assert!(play.game.fight.is_some());
        assert_eq!(
            events.contains(&Event::InFight(lurker.kind, FightEvent::Ambushed)),
            is_ambushed
        );
    }
    let energy_left = |carry| {
        let mut play = Play::new(7, Difficulty::Normal);
        (play.game.hero.weapon, play.game.hero.carry) = (Some(Item::Dagger), carry);
        play.pave(Terrain::Road);
        (0..80).for_each(|_| _ = play.pace());
        play.game.hero.energy
    };
    assert_eq!(energy_left(Carry::Sheathed) - energy_left(Carry::Drawn), 10);
}

#[test]
fn a_drawn_weapon_stops_trade_and_after_a_warning_costs_reputation() {
    let mut play = in_village(Kingdom::Ironhold, plain(ArmKind::Knife));
    let bread = Command::Request(Service::Buy(Item::Bread));
    assert_eq!(play.run(Command::Draw), [Event::Carried(Carry::Drawn)]);
    assert!(play.talk_to(Person::Merchant).contains(&Event::Carried(Carry::Brandished)));
    assert_eq!(play.game.reputation(Faction::Ironhold), 0);
    assert_eq!(play.run(bread), refused(Refusal::WeaponDrawn));
    assert!(play.talk_to(Person::Merchant).contains(&Event::Reputation(Faction::Ironhold, -2)));
    assert_eq!(play.run(Command::Draw), [Event::Carried(Carry::Sheathed)]);
    assert_eq!(play.run(bread), [Event::Got(Item::Bread, 1)]);
}

#[test]
fn a_weapon_too_large_raises_prices_until_it_is_wrapped_or_the_hero_is_liked() {
    let price = |play: &Play| play.game.price_of(Service::Lodging, &play.maps.world);
    let offence = |play: &Play| play.game.offence(&play.maps.world);
    assert_eq!(offence(&in_village(Kingdom::Ironhold, plain(ArmKind::Mace))), None);
    let mut play = in_village(Kingdom::Sandhaven, plain(ArmKind::Mace));
    assert_eq!((offence(&play), price(&play)), (Some(Offence::TooLarge), 11));
    assert_eq!(play.run(Command::Draw), [Event::Carried(Carry::Wrapped)]);
    assert_eq!((offence(&play), price(&play)), (None, 10));
    play.game.hero.carry = Carry::Sheathed;
    play.game.realm.reputation[Faction::Sandhaven as usize] = 20;
    assert_eq!(offence(&play), None);
}
