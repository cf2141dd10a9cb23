## The types of generated arms.
## max: 18

item-arm-scimitar = Scimitar
    .common = scimitar
item-arm-rapier = Rapier
    .common = rapier
item-arm-shortsword = Gladius
    .common = gladius
item-arm-longsword = Bastard sword
    .common = bastard sword
item-arm-greatsword = Greatsword
    .common = greatsword
item-arm-club = War club
    .common = war club
item-arm-axe = Axe
    .common = axe
item-arm-mace = Mace
    .common = mace
item-arm-warhammer = Warhammer
    .common = warhammer
item-arm-battleaxe = Battleaxe
    .common = battleaxe
item-arm-knife = Knife
    .common = knife
item-arm-sai = Sai
    .common = sai
item-arm-kama = Kama
    .common = kama
item-arm-butterfly = Butterfly
    .common = butterfly sword
item-arm-khopesh = Khopesh
    .common = khopesh
item-arm-harpoon = Harpoon
    .common = harpoon
item-arm-spear = Spear
    .common = spear
item-arm-naginata = Naginata
    .common = naginata
item-arm-ranseur = Ranseur
    .common = ranseur
item-arm-halberd = Halberd
    .common = halberd
item-arm-buckler = Buckler
    .common = buckler
item-arm-heater = Heater shield
    .common = heater shield
item-arm-kite = Kite shield
    .common = kite shield
item-arm-long-shield = Long shield
    .common = long shield
item-arm-pavise = Pavise
    .common = pavise
item-arm-tower = Tower shield
    .common = tower shield

## Their qualities, as adjectives.

quality-low = Plain
quality-medium = Fine
quality-high = Splendid

## max: 21x3

# $kind (name, item-arm-*)
# $quality (name, quality-*)
# $kingdom (name, kingdom-*)
arm-name = { $quality } { $kingdom } { $kind-common }

## What a family does in a fight, or how the weapon came to it.
## max: 9

knack-slashing = Parry
knack-heavy = Crush
knack-short = Quick
knack-long = Reach
knack-shield = Block
knack-ready = Drawn
knack-wrapped = Wrapped

# Follows a number: the part of each blow that a shield stops.
# max: 12
stat-block = % blocked

## max: 21x5

family-slashing = Slashing: sweeps other foes, and parries a fifth of the reply.
family-heavy = Heavy: ignores armour, shells and a shield-bearer.
family-short = Short: your skill is ready again a turn sooner.
family-long = Long: no ambush; reaches archers; first blow halved.
family-shield = Shield: stops part of every blow. Needs a free hand.

## Under an arm's picture.
## max: 37x2

arm-two-handed = Takes both hands: no shield.
arm-accepted = Welcome in every village.

# $kingdom (name, kingdom-*)
arm-disliked = Too large for villages in { $kingdom }.

# $first (name, kingdom-*)
# $second (name, kingdom-*)
arm-disliked-twice = Too large for villages in { $first } and { $second }.

## Over the map.
## max: 41

carry-drawn = † Weapon drawn
carry-wrapped = † Weapon wrapped
offence-drawn = No trade with a drawn weapon.

# $percent (number, 2)
offence-large = Weapon too large: prices +{ $percent }%.

## Labels.
## max: 16

# max: 22
do-draw = Draw/put away
do-see-arms = Arms
sheet-no-shield = No shield
help-arms = Arms

## In the log.
## max: 21x4

log-drawn = You draw your weapon.
log-sheathed = You sheathe your weapon.
log-wrapped = You wrap your weapon in a cloth.
log-brandished = "Put that away, or the whole kingdom will hear of it!"
refused-unarmed = You have no weapon.
refused-hands-full = Your weapon takes both hands.
refused-weapon-drawn = Put your weapon away first.

## max: 60x24

help-arms-body =
    Each smith sells arms of their own kingdom, in its colours. Plain ones are dull, fine ones bright, splendid ones gilded.

    Slashing  Attacks parry a fifth of the reply
    Heavy     Ignores armour and shells
    Short     Your skill is ready a turn sooner
    Long      No ambush, and the foe's first blow is halved
    Shields   In a free hand, stop part of a blow

    You draw for each fight, and sheathe after it. Walk with your weapon drawn (see Keys) and you cannot be ambushed, and your first blow is a quarter stronger. But it tires you.

    Villagers will not deal with a drawn weapon. The first warns you, and each one after costs you favour.

    A weapon too large for a kingdom's taste raises its prices, unless it likes you. The same key wraps it up. If it is still wrapped in a fight, your first blow is halved.
