## The hero's figures, beside a bar.
## max: 2

# Hit points.
stat-hp = HP

# Magic points.
stat-mp = MP

# Experience.
stat-xp = XP

# Energy, which food restores.
stat-energy = EN

# Hydration, which water restores.
stat-hydration = HY

## The hero's figures, beside a number.
## max: 4

stat-attack = ATK
stat-defence = DEF
stat-magic = MAG

# In the side panel and the high scores.
# max: 8
# $level (number, 2)
level-short = Lv { $level }

# A sum of money: the purse in the side panel and in shops, and fares.
# max: 21
# $gold (number, 7)
gold = { $gold } gold

# In the side panel, beside the keys in hand.
# max: 13
# $gold (number, 7)
purse = { $gold } gold

# Keys in hand, for this floor's locks.
# max: 8
# $count (number, 1)
keys-held =
    { $count } { $count ->
        [one] key
       *[other] keys
    }

# Beside ATK and DEF, while the forge has more to offer.
# max: 6
forge-reminder = Forge

## The character screen: where ATK and DEF come from.
## max: 7

sheet-class = Class

# What forging has added.
sheet-forge = Forge
sheet-gear = Gear
sheet-total = Total

## The character screen.
## max: 23

sheet-no-weapon = No weapon
sheet-no-armour = No armour

# max: 36x2
sheet-forge-due = A village forge can improve one of these.

# Under the spell's name.
# max: 46
# $damage (number, 3) hit points lost
# $cost (number, 1) in MP
sheet-spell = { $damage } damage for { $cost } MP, ignoring armour

# max: 32
# $difficulty (name, difficulty-easy difficulty-normal difficulty-hard difficulty-kids difficulty-peaceful)
# $day (number, 6) of the adventure, from 1
sheet-game = { $difficulty }, day { $day }

## Classes. `.female` is the name for a woman, where it differs.
## max: 15

class-warrior = Warrior
    .female = Warrior
class-mage = Mage
class-elf = Elf
class-rogue = Rogue

# A class as it is said of this hero, at creation and on the character screen.
# $class (name, class-*)
# $gender (gender) the hero's
name-of-class =
    { $gender ->
        [female] { $class-female }
       *[male] { $class }
    }

## Classes, described at creation.
## max: 60x3

about-warrior = Hard to kill and simple to play. A warrior outlasts what cannot be outwitted.
about-mage = Frail, but with spells that no armour stops. A mage must end a fight quickly and watch every drop of MP.
about-elf = A ranger with no weak side: a sure bow, a fair store of magic, and health enough for a mistake.
about-rogue = Quick, thinly armoured, and the hardest hitter of all. Many a foe never gets a turn.

## Spells and skills.
## max: 15

spell-shockwave = Shockwave
spell-lightning = Lightning
spell-thorns = Thorns
spell-shadow-dart = Shadow dart
skill-berserk = Berserk
skill-fireball = Fireball
skill-arrows = Twin arrows
skill-backstab = Backstab

## Skills, described at creation.
## max: 23x4

about-berserk = Double damage that sweeps, but half defence for a turn
about-fireball = Triple damage that splashes, paid for in MP
about-arrows = Two hits in one turn, even on an archer
about-backstab = Double as a first blow, triple on a sleeper. Reaches archers
