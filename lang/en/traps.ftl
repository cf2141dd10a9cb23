## What traps and mechanisms do, in the log.
## max: 21x4

# $trap (name, tile-*)
log-trap-sprung = { $trap }!

# $trap (name, tile-*)
# $enemy (name, enemy-*)
log-trap-caught = { $trap }: { $enemy-the } is caught!

# $damage (number, 3) hit points lost
log-trap-wound = You lose { $damage } HP.

# $enemy (name, enemy-*)
# $damage (number, 3) hit points lost
log-trap-foe-wound = { CAPITALIZE($enemy-the) } loses { $damage } HP.

# $condition (name, condition-*)
log-trap-ailment = { $condition }: you will feel it in your next fight.

# $room (name, room-*)
log-set-piece = { $room }.

# $gold (number, 3)
log-prize-gold = +{ $gold } gold.

# $gold (number, 3)
log-toll-paid = You pay { $gold } gold.

log-trap-held = You cannot move!
log-trap-lulled = You fall asleep…
log-trap-drained = Your magic ebbs away.
log-trap-returned = You are back at the way in.
log-trap-din = What a din!
log-portcullis-rises = The portcullis rises.
log-gifts-vanish = The other gifts vanish.
log-boulder-shatters = The boulder shatters.
log-boulder-fills = The boulder fills the pit.
log-boulder-seats = The plate sinks.
log-ailments-end = The fresh air cures you.

## Why nothing happened, or why a journey has ended.
## max: 21x3

refused-too-weak = You would not survive it.
refused-jammed = Something is under a portcullis.
journey-set-piece = All explored but one room. Enter it if you dare.

## The figures of a trap, when looked at.
## max: 18x3

# $damage (number, 3) the hero's hit points
# $percent (number, 3) of a foe's
look-trap-wound = You: -{ $damage } HP. A foe: -{ $percent }%.

# $damage (number, 3)
look-trap-price = Costs you { $damage } HP

# $condition (name, condition-*)
look-trap-ailment = { $condition } in the next fight

# $turns (number, 2) for the hero
# $longer (number, 2) for a foe
look-trap-hold = Holds you { $turns } turns, or a foe { $longer }

# $turns (number, 2)
look-trap-lull = You sleep { $turns } turns; a foe, till woken

# $steps (number, 2)
look-trap-noise = Wakes foes within { $steps } steps

# $percent (number, 2)
look-trap-risk = { $percent }% of the time:

# $gold (number, 3)
look-prize-toll = Costs { $gold } gold

# $gold (number, 3)
look-prize-gold = Gives { $gold } gold

look-trap-drain = Takes all your MP
look-prize-relic = Gives a relic
look-prize-loot = Gives a rich chest's treasure
look-prize-mend = Restores and cures everything

## The question put before a journey leads over a trap.

# max: 40
ask-step-on = Step on it

# max: 30
ask-trap-title = Mind your step

# $trap (name, tile-*)
# $about (name, about-tile-*)
# max: 56x5
ask-trap = { $trap }. { $about }
