//! What each of the real saves in `saves/` holds.

/// What a file held on the day it was written. A row never changes.
pub struct Held {
    pub name: &'static str,
    /// The checksum of the whole file.
    pub file: u32,
    pub status: &'static str,
    pub hero: &'static str,
    pub pack: &'static str,
    /// The rest of the game.
    pub state: &'static str,
    pub terrain: u32,
    pub sites: u32,
    pub fog: u32,
}

pub const ARCHIVE: &[Held] = &[
    Held {
        name: "v1-fighting",
        file: 0xAD89_97E2,
        status: "screen:combat lang:fr seed:2002 steps:160 x:98 y:61 level:1 xp:23 hp:16 \
            max_hp:22 mp:15 gold:37 energy:68 hydration:98 quest_step:0 place:overworld \
            won:false",
        hero: "Zoé Female Elf None None",
        pack: "Potion*1 Bread*2 Water*1 - - - - -",
        state: "Easy Archipelago, sight (7, 5), haven 80 47, won 3/4, ticks 11874, Rat 2 \
            wounds 6 cooldown 2",
        terrain: 0xE4B8_E54A,
        sites: 0x31D2_D7C3,
        fog: 0x1430_6694,
    },
    Held {
        name: "v1-vast",
        file: 0x1330_7D5C,
        status: "screen:map lang:en seed:3007 steps:150 x:412 y:262 level:1 xp:32 hp:18 \
            max_hp:18 mp:8 gold:45 energy:70 hydration:63 quest_step:0 place:overworld \
            won:false",
        hero: "Wren Female Rogue None None",
        pack: "Potion*2 Bread*1 Water*1 Bone*1 - - - -",
        state: "Normal Continental, sight (10, 7), haven 398 256, won 4/4, ticks 11070",
        terrain: 0x4F14_82A4,
        sites: 0xE75B_1D86,
        fog: 0x9F33_07B1,
    },
    Held {
        name: "v1-walking",
        file: 0xD3E2_BA3F,
        status: "screen:map lang:en seed:1016 steps:300 x:114 y:151 level:2 xp:31 hp:25 \
            max_hp:36 mp:6 gold:82 energy:40 hydration:75 quest_step:0 place:overworld \
            won:false",
        hero: "Aldric Male Warrior None None",
        pack: "Potion*1 Bread*2 - Venom*3 Bone*1 - - -",
        state: "Normal Continental, sight (10, 7), haven 160 165, won 12/12, ticks 23677",
        terrain: 0xB3F6_C29E,
        sites: 0xC824_0938,
        fog: 0x80D2_3D08,
    },
    Held {
        name: "v2-catacomb",
        file: 0x39BB_EA1D,
        status: "screen:map lang:en seed:3 steps:4349 x:56 y:15 level:10 xp:1616 hp:63 \
            max_hp:63 mp:21 gold:4143 energy:31 hydration:47 quest_step:7 place:castle \
            won:false",
        hero: "Éliane Male Rogue Some(WarAxe) Some(PlateArmour)",
        pack: "Potion*14 Bread*7 Water*7 FireBomb*1 Ether*7 GreatPotion*7 MightDraught*4 -",
        state: "Easy Continental, sight (7, 5), haven 115 180, won 163/163, ticks 0, forge \
            2C366094, story F1E8AFB8, errands 186A0836, actors D8DC4BE3, piles FAE4D69D, \
            floor 59AB482C, marks 004F452F, charts BE27B7D9",
        terrain: 0xF3C3_E071,
        sites: 0x18FC_8FFC,
        fog: 0x7760_F607,
    },
    Held {
        name: "v2-village",
        file: 0xB460_0BD7,
        status: "screen:map lang:fr seed:3 steps:2412 x:20 y:3 level:7 xp:470 hp:42 max_hp:42 \
            mp:38 gold:1718 energy:58 hydration:47 quest_step:4 place:village won:false",
        hero: "Idris Male Mage Some(WarAxe) Some(PlateArmour)",
        pack: "Potion*12 Bread*6 Water*8 FireBomb*1 Ether*4 - GreatPotion*3 MightDraught*1",
        state: "Easy Archipelago, sight (10, 7), haven 59 48, won 112/112, ticks 0, forge \
            93FEE61A, story 008923E2, errands F9AB19BE, actors B465426B, piles 50479ACB, \
            floor 1C2AD58C, marks 491BE95B, charts 11ACB7C4",
        terrain: 0x0CC8_6F93,
        sites: 0xE424_7EBA,
        fog: 0xA216_CFF7,
    },
    Held {
        name: "v2-won",
        file: 0x42E6_6610,
        status: "screen:map lang:en seed:3 steps:7295 x:41 y:42 level:16 xp:10675 hp:22 \
            max_hp:97 mp:33 gold:13214 energy:41 hydration:42 quest_step:12 \
            place:ashenfell won:true",
        hero: "Briony Male Elf Some(StarBlade) Some(StarMail)",
        pack: "Potion*17 Bread*5 Water*5 WarAxe*1 Ether*10 GreatPotion*48 - Elixir*5",
        state: "Normal Continental, sight (10, 7), haven 124 71, won 315/315, ticks 0, forge \
            018C0562, story CC785771, errands 83A26860, actors CCEA2AF9, piles 8E440B21, \
            floor AE1AD53B, marks 2885A554, charts 315BB5A7",
        terrain: 0xF3C3_E071,
        sites: 0x18FC_8FFC,
        fog: 0xDD25_23EA,
    },
    Held {
        name: "v3-catacomb",
        file: 0xED66_B8F7,
        status: "screen:map lang:fr seed:3 steps:5942 x:56 y:15 level:13 xp:4134 hp:94 \
            max_hp:94 mp:15 gold:957 energy:33 hydration:74 quest_step:7 place:castle \
            won:false",
        hero: "Aldric Male Warrior Some(Arm(Arm { model: 146, form: 177 })) Some(PlateArmour)",
        pack: "Potion*18 Water*7 Bread*7 - Ether*1 GreatPotion*6 MightDraught*3 Elixir*1",
        state: "Easy Archipelago, sight (10, 7), haven 105 159, won 210/210, ticks 0, forge \
            818F41F9, story F1E8AFB8, errands B6DDFA89, actors E7285FF2, piles 6055AECC, \
            floor 160FB661, marks B5076F9D, charts CBD513A6",
        terrain: 0x0CC8_6F93,
        sites: 0xE424_7EBA,
        fog: 0x7184_662C,
    },
    Held {
        name: "v3-boss",
        file: 0xC791_9C28,
        status: "screen:combat lang:en seed:3 steps:4542 x:8 y:14 level:11 xp:131 hp:65 \
            max_hp:65 mp:38 gold:732 energy:54 hydration:36 quest_step:5 place:boss_cave \
            won:false",
        hero: "Tancred Male Mage Some(Arm(Arm { model: 155, form: 87 })) Some(ScaleArmour)",
        pack: "Potion*15 Bread*7 Water*7 GreatPotion*5 Ether*5 MightDraught*3 Elixir*2 \
            IronOre*2",
        state: "Easy Continental, sight (7, 5), haven 136 140, won 149/150, ticks 0, SandWyrm \
            8 wounds 35 cooldown 0, forge 2C366094, story BD0F5EC5, errands 190B9E43, \
            actors 99E1ACEE, piles 438DEA33, floor 64056F62, marks 563BF630, charts \
            AF05057A",
        terrain: 0xF3C3_E071,
        sites: 0x18FC_8FFC,
        fog: 0xF065_73FE,
    },
    Held {
        name: "v4-descent",
        file: 0xFE7F_79BD,
        status: "screen:combat lang:en seed:3 steps:1059 x:18 y:34 level:7 xp:371 hp:10 max_hp:45 \
            mp:25 gold:206 energy:81 hydration:92 quest_step:0 place:descent won:false \
            mode:descent rank:0 depth:6 talents:[conduit embers bellows] relics:[bloodstone \
            echo_shell martyr_nail] foes:3",
        hero: "Wren Male Mage Some(Arm(Arm { model: 135, form: 74 })) Some(ChainMail)",
        pack: "Potion*6 Bread*1 Water*3 GreatPotion*1 MightDraught*1 Fish*2 HerbalTea*1 Ether*2 \
            Herb*1 Bone*2 Fang*1 Chitin*1 Rime*1 Thunderstone*1",
        state: "Normal Continental, sight (6, 6), haven 1 0, won 34/25, ticks 0, Bandit 8 wounds \
            0 cooldown 0, actors 8C22B5D5, floor BC1E88E2, marks 79ADBE8B, route \
            Some(([Gate, Vault, Elite, Shop, Shrine, Vault], 1)), band [(Bandit, 8, 0), \
            (Wolf, 8, 0), (Bandit, 8, 0)], dilemma None None",
        terrain: 0xD984_AB8C,
        sites: 0x603A_FEBE,
        fog: 0x01F3_134B,
    },
    Held {
        name: "v4-dilemma",
        file: 0x5B1A_E27E,
        status: "screen:dilemma lang:fr seed:11 steps:4244 x:168 y:52 level:9 xp:649 hp:60 \
            max_hp:60 mp:29 gold:672 energy:31 hydration:69 quest_step:4 place:overworld \
            won:false mode:campaign talents:[hemlock tactics briars onslaught] \
            relics:[headsman_coin bramble_crown vigil_lamp]",
        hero: "Zoé Male Elf Some(Arm(Arm { model: 148, form: 211, brand: Some(Thunder) })) \
            Some(ChainMail)",
        pack: "Potion*15 Bread*8 Water*8 Ether*3 - GreatPotion*7 StoneDraught*2 Elixir*1 Herb*1 \
            Chitin*1",
        state: "Normal Archipelago, sight (7, 5), haven 168 55, won 70/44, ticks 0, story \
            05AFF4E8, errands 367E61CD, actors 7DDABF80, piles D5DE78DE, marks 95EC9B53, \
            charts 7FF3923C, route None, band [], dilemma Some(Toothache) None",
        terrain: 0x49EE_6E23,
        sites: 0xF9AF_8315,
        fog: 0xF322_B056,
    },
    Held {
        name: "v4-lair",
        file: 0xB13E_81FD,
        status: "screen:map lang:fr seed:5 steps:7435 x:17 y:6 level:14 xp:2918 hp:83 max_hp:83 \
            mp:21 gold:2418 energy:68 hydration:50 quest_step:8 place:boss_cave won:false \
            mode:campaign talents:[sidestep virulence footwork flourish counter_thrust \
            slip_away cutthroat] relics:[vampire_tooth glass_dagger jester_cap]",
        hero: "Briony Male Rogue Some(Arm(Arm { model: 71, form: 211, brand: Some(Flame) })) \
            Some(PlateArmour)",
        pack: "Potion*18 Bread*6 Water*7 VigilCandle*1 StoneDraught*2 Ether*4 GreatPotion*8 \
            Elixir*2 Herb*5 Hide*1 IronOre*1 Chitin*1 SilverIngot*1",
        state: "Normal Continental, sight (7, 5), haven 187 48, won 117/71, ticks 0, story \
            44B52DD8, errands FCB3D0A9, actors 9DD25769, piles EE71332C, floor DD670682, \
            marks 393BAB42, charts 90A6CDE0, route None, band [], dilemma None None",
        terrain: 0xD137_AF3F,
        sites: 0xAD0D_FDB6,
        fog: 0x1E5D_21E3,
    },
    Held {
        name: "v4-vault",
        file: 0x8383_CAE0,
        status: "screen:vault lang:fr seed:1 steps:590 x:30 y:13 level:4 xp:63 hp:43 max_hp:44 \
            mp:8 gold:223 energy:73 hydration:80 quest_step:0 place:descent won:false \
            mode:descent rank:0 depth:3 talents:[rend iron_tide] relics:[hollow_crown]",
        hero: "Idris Male Warrior Some(Arm(Arm { model: 0, form: 201, brand: Some(Teeth) })) \
            Some(FeatherCape)",
        pack: "Potion*2 Bread*1 Water*2 SmokeBomb*1 OakStaff*1 Dagger*1 Antidote*1 Arm(Arm { \
            model: 171, form: 111 })*1 Herb*3 Fang*2",
        state: "Normal Continental, sight (6, 6), haven 0 0, won 19/12, ticks 0, actors \
            63E9EAEA, floor 9BC8A4E2, marks EA17912F, route Some(([Gate, Hunt, Vault], 0)), \
            band [], dilemma None None",
        terrain: 0xD984_AB8C,
        sites: 0x603A_FEBE,
        fog: 0x01F3_134B,
    },
];
