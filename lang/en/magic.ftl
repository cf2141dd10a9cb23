## Elements.
## max: 8

element-fire = Fire
element-frost = Frost
element-storm = Storm
element-nature = Nature
element-light = Light
element-shadow = Shadow

## Conditions, which the hero or the enemy is under for some turns. `.under` follows "You are".
## max: 10

condition-poison = Poison
    .under = poisoned
condition-burn = Burn
    .under = burning
condition-stun = Stun
    .under = stunned
condition-ward = Ward
    .under = warded
condition-breach = Breach
    .under = laid open
condition-regrowth = Regrowth
    .under = on the mend

## What an item does.
## max: 21

effect-cure = Free move: cures

# $condition (name, condition-*)
effect-inflict = Inflicts { $condition }

# $condition (name, condition-*)
effect-grant = Grants { $condition }

## The spells that are learnt.
## max: 15

spell-war-cry = War cry
spell-sunder = Sunder
spell-flame-brand = Flame brand
spell-iron-skin = Iron skin
spell-second-wind = Second wind
spell-reprisal = Reprisal
spell-frostbite = Frostbite
spell-aegis = Aegis
spell-siphon = Siphon
spell-sunburst = Sunburst
spell-entangle = Entangle
spell-green-sap = Green sap
spell-moonbeam = Moonbeam
spell-wildfire = Wildfire
spell-nightshade = Nightshade
spell-flash = Flash
spell-cold-steel = Cold steel
spell-smoke = Vanish
spell-mend = Mend
spell-farsight = Farsight
spell-homeward = Homeward
spell-soft-step = Soft step
spell-harvest = Harvest

## The list of spells.
## max: 38

# max: 11
do-spells = Spells

# max: 11
do-cast = Cast

# $mp (number, 3)
spellbook-title = Spells: { $mp } MP left

# $level (number, 2)
teacher-level = Comes at level { $level }
teacher-priest = Taught by priests
teacher-book = Written in a castle's library
teacher-guardian = Kept by a Sanctum's guardian

# At a priest's, before the name of the spell.
# max: 22
service-lesson = Learn a spell

## What the selected spell does.
## max: 60x2

about-bolt = Plain damage. Like every spell, it ignores DEF.
about-poison = Poison hurts a little for 6 turns, and keeps the enemy from healing.
about-burn = A burn hurts for 3 turns.
about-stun = The enemy loses its next act, even a smash. It cannot be stunned again for 3 turns.
about-ward = For 4 turns you take half damage, and no poison, burn or stun.
about-breach = For 2 turns the enemy takes 50% more damage. It also opens a shell and ends a ward.
about-regrowth = Gives back nearly half your HP, over 5 turns.
about-drain = You gain half the damage as HP.
about-finish = Double damage to an enemy under poison, a burn or a breach.
about-avenge = Double damage once you have lost half your HP.
about-vanish = The enemy's blow misses, and your Backstab hits as if it were asleep.
about-reveal = Maps the land far around you, or the whole of a floor.
about-recall = Carries you to the last village, even from underground.

# $steps (number, 2)
about-veil = No enemy comes out of nowhere for { $steps } steps, and no sleeper hears you.

# $amount (number, 2)
about-feed = Gives { $amount } energy and as much hydration.

# $hp (number, 3)
about-heal = Gives back { $hp } HP and cures you, in a fight or on the road.

## In the log.
## max: 21x3

# $spell (name, spell-*)
log-cast = You cast { $spell }.

# $spell (name, spell-*)
log-learnt = New spell: { $spell }!
log-veil-lifted = Your steps can be heard again.
refused-stunned = You are stunned.
refused-unknown-spell = You have yet to learn that spell.
refused-in-fights = Not in the middle of a fight.

## The pages of the help.

# max: 40
help-foes = Reading an enemy

# max: 60x24
help-foes-body =
    An enemy's next act shows above it. Beside each move is what the round would cost you; † means a heavy blow would kill.

    Guarding cuts the damage to a third, and stops whatever the blow carries: poison, theft, a drain.

    Wind-up  Does nothing, but a smash follows
    Smash    Huge, and stuns. Guard, and the enemy is breached
    Theft    Slay the thief before it flees to get your gold
    Healing  Fails if the enemy is poisoned

    Ambush   It strikes first, unless you bump into it
    Shell    Weapons do half, until it is breached
    Spines   Hitting it with a weapon hurts
    Fury     It hits harder below half its HP

    A great foe changes as it weakens: its acts, and often its weakness too.

# max: 40
help-magic = Magic

# max: 60x24
help-magic-body =
    Each class has eight spells, learnt from levels, priests, a library and a Sanctum's guardian. The list of spells says which. Some also work on the map.

    An enemy takes 50% more from the element that it fears, and 50% less from the one it resists. Cast a spell on it, or slay one, to learn which. Armour marked ♦ takes a third off the blows of one element.

    Conditions last some turns, and end with the fight:

    Poison    Hurts each turn. An enemy cannot heal
    Burn      Hurts more, for fewer turns
    Stun      An enemy loses its act. You lose magic, your
              skill and half your attack
    Breach    50% more damage taken
    Ward      Half damage, and no poison, burn or stun
    Regrowth  Heals each turn
