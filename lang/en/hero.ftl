## The hero's figures, beside a bar.
## max: 2

stat-hp = HP
stat-mp = MP
stat-xp = XP
stat-energy = EN
stat-hydration = HY

## The hero's figures, beside a number.
## max: 3

stat-attack = ATK
stat-defence = DEF
stat-magic = MAG

# max: 8
# $level (number, 2)
level-short = Lv { $level }

# max: 21
# $gold (number, 7)
gold = { $gold } gold

# Keys in hand, for this floor's locks.
# max: 6
# $count (number, 1)
keys-held =
    { $count } { $count ->
        [one] key
       *[other] keys
    }

# Beside ATK and DEF, while the forge has more to offer.
# max: 5
forge-reminder = Forge

## The character screen: where ATK and DEF come from.
## max: 7

sheet-class = Class
sheet-forge = Forge
sheet-gear = Gear
sheet-total = Total

## The character screen.
## max: 23

sheet-no-weapon = No weapon
sheet-no-armour = No armour

# max: 36x2
sheet-forge-due = A village forge can improve these at your level.

# max: 44
# $damage (number, 3)
# $cost (number, 1)
sheet-spell = { $damage } damage for { $cost } MP, whatever the armour

# max: 32
# $difficulty (name, difficulty-easy difficulty-normal difficulty-hard difficulty-kids difficulty-peaceful)
# $day (number, 6)
sheet-game = { $difficulty }, day { $day }

## Classes. `.female` is the name for a woman, where it differs.
## max: 15

class-warrior = Warrior
    .female = Warrior
class-mage = Mage
class-elf = Elf
class-rogue = Rogue

# $class (name, class-*)
# $gender (gender)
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
## max: 23x3

about-berserk = Double damage, but half defence for a turn
about-fireball = Triple damage, paid for in MP
about-arrows = Two hits in one turn
about-backstab = Triple damage as the first blow of a fight
