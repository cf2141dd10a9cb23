## The combat screen.

# max: 20
combat-title = Combat

# Over each side of a fight, on the character screen and in the list of saves.
# max: 34
# $name (text, 22) of a hero or an enemy
# $level (number, 2)
fighter-name = { $name }, level { $level }

# max: 40
combat-won = Victory!

# max: 40
combat-lost = Defeat

# max: 40
combat-robbed = Robbed!

## Moves.
## max: 8

move-attack = Attack
move-magic = Magic
move-skill = Skill
move-item = Item

# To flee.
move-run = Run
move-guard = Guard

## Beside a move.
## max: 44

# Wins a fight with a far weaker enemy, in one key.
# max: 40
move-rout = Finish this easy fight

# Follows "Item": a slot's number uses it at once.
move-item-about = or its number, 1 to 8

# max: 34
move-guard-about = Blocks 2/3, and effects

# The chance of getting away.
# $percent (number, 2)
move-run-about = { $percent }% chance

# When the skill can be used again.
# max: 16
# $turns (number, 1) still to wait
move-cooldown =
    in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }

## What a move or an item does.
## max: 21

# max: 13
# $damage (number, 4) hit points lost
effect-damage = { $damage } damage

# $amount (number, 2) points added
effect-might = +{ $amount } ATK (1 fight)

# $amount (number, 2) points added
effect-ward = +{ $amount } DEF (1 fight)
effect-escape = A sure escape

# Gear that equals what is worn.
effect-same = Same as yours
effect-material = For crafting

## The course of a fight.
## max: 60x2

# $enemy (name, enemy-*)
log-fight = You face { $enemy-a }!

# $damage (number) hit points lost
log-struck = You hit for { $damage }.

# $means (name, spell-* skill-* item-*) what was used
# $damage (number) hit points lost
log-struck-with = { $means }! You hit for { $damage }.

# $enemy (name, enemy-*)
# $damage (number, 3) hit points lost
log-hurt = { CAPITALIZE($enemy-the) } hits you for { $damage }.

# $enemy (name, enemy-*)
# $damage (number, 3) hit points lost
log-hurt-badly = { CAPITALIZE($enemy-the) } lands a heavy blow for { $damage }!

# The first blow against the Dark Lord, once his name is known.
# $damage (number, 2) hit points lost
log-name = "VORETHAL!" His true name tears at him for { $damage }.
log-cornered = You fail to get away.
