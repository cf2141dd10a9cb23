## A question put before a step that is the player's to choose: its title.
## max: 30

ask-way-title = In your way
ask-theft-title = The ruler's chest
ask-lock-title = A locked door

## What is at stake. An enemy's name and level, and the way there, are shown below.
## max: 56x5

ask-boss = Once this fight begins, there is no running from it.
ask-foe = An enemy blocks the way, and will not be brushed aside.
ask-lock = This lock is the ruler's, and so is all that lies behind it. It would take your key.
ask-guarded = This lock is the ruler's. It would take your key, and a guard waits behind it:
ask-no-key = It bars the way. Its key is on this floor, perhaps behind a secret door.

# $loot (name, loot-*)
# $faction (name, faction-ironhold faction-verdania faction-sandhaven)
# $favour (number, 4) what the hero has now, which may be below zero
# $after (number, 4) what they would be left with
# $upshot (name, theft-*)
ask-theft =
    { $loot }
    Favour with { $faction }: { $favour } → { $after }.
    { $upshot }

## The parts of that: what the chest holds, and the worst that would come of robbing it.
## max: 56x2

loot-plain = Some coins and supplies. Taking them is theft.
loot-rich = Gold and fine arms. Taking them is theft.
theft-pursued = The ruler will send someone after you.
theft-noted = It will be added to your account.
theft-demoted = You would lose what your rank here earns you.
theft-distrusted = Distrusted, you pay 15% more in this kingdom.
theft-hated = Hated, you are served nowhere in this kingdom.

## The answers.
## max: 40

ask-fight = Fight
ask-approach = Go up to it
ask-steal = Steal what it holds
ask-unlock = Unlock it
ask-stay = Not now
ask-elsewhere = Go somewhere else…

# Also in the menu of all actions, and among the help's keys.
# max: 22
do-way-out = Head for the exit

## Why a journey has ended, in the log.
## max: 21x3

journey-swarming = This room is infested. Rest outside it.
journey-outside = You are already in the open.

# After journey-no-rest: who is about, and where.
# $enemy (name, enemy-*)
# $point (name, point-*)
# $steps (number, 2)
journey-sighted =
    { $enemy }: { $point }, { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
