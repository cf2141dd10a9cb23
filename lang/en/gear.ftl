## Gear that has just been found, beside what is worn.
## max: 28

found-title = New gear

# Over each of the two pieces.
found-new = Found
found-worn = Worn
found-nothing = Nothing

# Before what the hero's figures would gain and lose.
found-change = If you put it on:

## A warning about it, and the choices.
## max: 58

found-no-shield = It takes both hands: your shield comes off.
found-no-room = Pack full: what you take off stays here.
found-wear = Put it on
found-keep = Keep it in the pack
found-leave = Leave it on the ground

## Beside the pack.

# The bag for materials.
# max: 20
pouch-title = Pouch

## Under the forge's wares: "Edge or plate: 1 left. One more at level 5."

# Comes before service-left.
# max: 30
forge-either = Edge or plate:

# max: 58
# $level (number, 2)
forge-next = One more at level { $level }.

# The hero's level allows all that the forge will ever do.
# max: 58
forge-last = There will be no more.
