## Warband battles.
## max: 20

war-title = Warband battles
war-foes = Foes
war-immune = Immune to
war-band = Your band
war-weapon-master = Weapon master
war-arcane-master = Arcane master

# max: 48x4
war-about = Lead four fighters against up to eight, with two keys a turn. In the realm, companions wait at inns, and castle guards keep the arenas.

## The option.

# max: 22
option-battle-clock = Battle clock

# max: 46x3
option-battle-clock-about = In warband battles, a turn is lost after four seconds.

## The eight runes.
## max: 11

rune-fire = Fire
rune-ice = Ice
rune-bolt = Bolt
rune-water = Water
rune-wind = Wind
rune-doom = Doom
rune-death = Death
# max: 18
rune-invisibility = Invisibility

## What a key or a combo does, and what an icon means.
## max: 11

do-button-a = ●
do-button-b = ■

# max: 14
do-other-bout = Other bout
do-give-battle = Fight
do-clock = Clock
war-recover = Recover
war-escape = Escape
war-icon-failed = failed
war-icon-hit = was hit
war-icon-missed = unharmed
# max: 19
war-icon-out = knocked out

# max: 35
war-strike = Strike with a foe's combo

# max: 62
war-runes-about = A rune costs 12 energy, and falls on every foe.

## The titles of bouts.
## max: 50

# $kingdom (name, kingdom-*)
# $rung (number, 1)
war-arena = { $kingdom }: the arena, bout { $rung } of 5

# $kingdom (name, kingdom-*)
war-secret = { $kingdom }: the Forgotten Company

war-raid = Raiders in the village

## Why each is fought.
## max: 60x4

war-story-arena = Since the Silk Road Wars, the crowns have tried their captains on sand rather than on each other. Win five bouts, and the armourers will better your companions' blades.
war-story-raid = The raiders' chief sees your companions, and calls you out: band against band, for the village. Or leave the challenge, and hunt them down one by one.
war-story-secret = The fire burns low. Out of the dark marches a company that broke its oath, and whose names the Void has eaten. Only a defeat can release it.

## Before a bout.
## max: 60

# max: 60x5
war-rules = Each turn, press the two keys of a combo shown on screen. A wrong pair loses the turn. Energy is both health and fuel for runes, and comes back after the fight. A defeat halves your HP, but never kills.

war-clock-on = Clock: four seconds a turn
war-clock-off = Clock: none, take your time

# max: 28
# $energy (number, 3)
# $percent (number, 2)
war-figures = { $energy } energy, hits { $percent }%

# max: 8
war-prize = Prize:

war-no-prize = none, this is practice
war-prize-village = the village's freedom

# max: 22
# $rune (name, rune-*)
war-prize-rune = { $rune } rune

## Whose turn it is.
## max: 34

# $name (text, 12)
war-your-turn = { $name }, two keys:

# $name (text, 20)
war-foes-turn = { $name } attacks…

## What a fighter did. Each follows the fighter's name.
## max: 42

# $name (text, 20)
# $damage (number, 2)
war-hit = hits { $name } for { $damage }.

# $name (text, 20)
war-missed = misses { $name }.

# $gain (number, 2)
war-recovered = recovers { $gain } energy.

# $rune (name, rune-*)
# $damage (number, 2)
war-blast = casts { $rune } for { $damage }.

# $rune (name, rune-*)
war-cast = casts { $rune }.

# $rune (name, rune-*)
war-fizzled = casts { $rune }, in vain.

war-escaped = finds a way out.
war-cornered = finds no way out.
war-too-slow = hesitates too long.
war-no-such-combo = fumbles: that is no combo.
war-no-target = swings at nobody.
war-unknown-rune = does not know that rune.
war-too-weak = is too weak to cast.
war-not-hurt = has nothing to recover.

## How a bout ended, and other news.
## max: 21x3

war-won = Your band has won!
war-lost = Your band is beaten.
war-fled = Your band slips away.
log-recruited = A companion joins your band.
log-arena = The guard shows you to the arena.

## What innkeepers and guards offer.
## max: 22

# $name (text, 8)
service-recruit = Recruit { $name }

service-arena = Enter the arena
service-arena-about = Band against band

# max: 58
service-recruit-about = Joins you in arenas, and against raiders.

# max: 52
# $name (text, 8)
service-recruit-instead = Your band is full: { $name } would leave.

## On notice boards.
## max: 60x3

rumour-warband = Blades and runes for hire at every inn. Bring three to a castle guard, and ask for the arena.
rumour-forgotten-company = Captains: shun by night the camp nearest a monster's lair. A dead company drills there, very finely armed.

## The help page.

# max: 60x24
help-warband-body =
    Innkeepers know companions for hire, and three can follow you. Castle guards keep the arenas, whose champions win armour and a rune. With companions you can also challenge a village's raiders, and meet stranger foes by night.

    Each turn is two keys, from the arrows, ● and ■.

    ●● regains half the energy lost. ■■ escapes, one time in four. An arrow and then ● or ■ strikes the foe so marked.

    Two arrows cast a rune, if the fighter is an arcane master. Five runes wound every foe. Doom halves the energy of the undead. Death fells all, one time in eight. Invisibility nearly always escapes, unless a single foe is immune.

    The + beside a fighter reddens as they weaken. Once it is red, they cannot cast.
