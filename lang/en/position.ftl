## Tiles that count in a fight, when looked at.
## max: 19

tile-shallows = Shallow water
tile-dry-grass = Dry grass
tile-dark-floor = Darkness

## max: 21x2

about-tile-shallows = Knee deep, and cold.
about-tile-dry-grass = One spark would do.
about-tile-dark-floor = No light gets here.

## Kinds of ground, on the combat screen.
## max: 8

ground-water = water
ground-grass = grass
ground-rubble = rubble
ground-dark = dark

## The room that several foes have, on the combat screen.
## max: 12

space-room = Hemmed in
space-narrow = Narrow

## What a place does, in the side panel.
## max: 21

gist-water = Water: Storm +50%
gist-grass = Grass feeds Burn
gist-rubble = Rubble: cover
gist-dark = Dark aids ambush
gist-off-guard = Free first blow
gist-room = All hit, harder
gist-narrow = One at a time

## The same in a fight. Each begins with its name.
## max: 58x2

rule-water = Water: Storm hits all in it for +50%. Blows from it: -25%
rule-grass = Grass: fire sets Burn, which spreads to all who are in it
rule-rubble = Rubble: blows do 25% less to those on it, and shots half
rule-dark = Dark: your first move from it does +50%. Foes lurk in it
rule-room = Hemmed in: foes hit 25% harder. A doorway would stop that
rule-narrow = Narrow: one fights, the rest wait. Archers shoot over it
advice-startle = Caught off guard: it loses this turn. Hit hard

## The same when looked at.
## max: 21x7

about-ground-water = Storm hits everyone in it, for 50% more. They strike 25% weaker, and cannot burn. Steps are loud.
about-ground-grass = Fire sets Burn on whoever is in it, and Burn spreads to all who are, you too.
about-ground-rubble = Cover: blows do 25% less to whoever is on it, and shots half. Steps are loud.
about-ground-dark = Here you are neither seen nor heard, and your first move does 50% more. Foes ambush from it too.

## The next act of a foe that is behind another, or was caught off guard.
## max: 12

act-wait = Waits
act-startle = Startled

# What a shot from a bow is called, in "Arrow: 12 damage".
# max: 12
shot-arrow = Arrow

# max: 60
# $enemy (name, enemy-*)
twist-loosed = { CAPITALIZE($enemy-the) } shoots first!

## What foes do on the map, in the log.
## max: 21x4

# $enemy (name, enemy-*)
alarm-stirs = { CAPITALIZE($enemy-the) } stirs in its sleep.

# $enemy (name, enemy-*)
alarm-wakes = { CAPITALIZE($enemy-the) } wakes!

# $enemy (name, enemy-*)
alarm-notices = { CAPITALIZE($enemy-the) } sees you!

# $enemy (name, enemy-*)
alarm-emerges = { CAPITALIZE($enemy-a) } crawls out!

# $enemy (name, enemy-*)
alarm-aims = An archer with { $enemy-the } takes aim!

# $enemy (name, enemy-*)
alarm-gives-up = { CAPITALIZE($enemy-the) } loses your trail.

log-noise-heard = Something has heard, and is coming.
refused-no-mark = No foe to shoot at, 2 to 5 steps away.

## Why a journey has ended, in the log.
## max: 21x4

journey-sleeper = You stop: a sleeper (z). Slip past, or strike first.

## Before a step that is the player's to choose. The foe is named below.
## max: 56x5

ask-sleeper = There is no quiet way past this sleeper. Strike first, and it loses a turn. Two turns beside it, and it wakes.
ask-light-sleeper = There is no quiet way past this sleeper, nor up to it. Expect it to wake before you can strike.
ask-hunter = It is hunting you. Meet it here, or choose your ground first: a doorway admits one foe at a time.

# max: 40
ask-strike = Creep up and strike

## Before the ground that each side stands on, in a fight: "You: rubble".
## max: 6

place-hero = You:
place-foes = Foes:
place-all = All:

# Before the signs of those who would be in it.
# max: 15
lineup-here = Fight here:

## What a foe is doing, when looked at.
## max: 19

mood-asleep = Asleep
mood-stirring = About to wake
mood-wandering = Wandering
mood-waiting = On guard
mood-hunting = Hunting you
mood-aiming = Taking aim
mood-afraid = Afraid of you
look-joined-by = Would join in:

## What can be done about it.
## max: 21x6

about-asleep = Hit it and it loses a turn. It wakes at noise, or after two turns beside you.
about-stirring = Strike or step away now, or it wakes.
about-wandering = It will see you from 4 steps, unless you are in the dark.
about-hunting = It will follow you: choose your ground.
about-aiming = It shoots next turn. Break its sight, take cover or close in.
about-narrow = A narrow place: foes come at you here one at a time.

## Hints over the map, each shown once. The key that a hint is about is shown under it.
## max: 39x7

hint-sleeper = A z marks a sleeper. Keep a tile away to slip past, or walk straight into it, and it loses a turn. To size it up:
hint-doorway = Several foes hunt you (!). In a room they all strike, and harder. Back into a narrow place (=), where they come one at a time, and wait:
hint-archer = An archer is taking aim (»), and shoots next turn. Step out of its sight or range, or onto rubble, or shoot first.
hint-shot = You have one free shot before contact: its key is at the foot of the map. The foe then comes to you, so pick your spot first.
hint-ground = The ground counts in a fight: water (~), dry grass (;), rubble (:) and darkness (…). To see what each does:

## Two pages of the help.

# max: 40
help-stealth = Sleepers and hunters

# max: 60x24
help-stealth-body =
    z Asleep    Struck, it loses a turn. Or keep a tile away
    ? Stirring  It has heard you. Strike or leave at once
    ! Hunting   It follows you round corners for a while
    » Aiming    Its archer shoots next turn, if it still can

    A fight wakes those who hear it, and the longer it lasts, the farther it is heard. Water and rubble are loud to walk on.

    An Elf, or anyone with a bow in the pack, has one free shot at a foe 2 to 5 steps away. A dart or a bomb is thrown by its number. The fight is then where you stand.

# max: 40
help-position = Choosing your ground

# max: 60x24
help-position-body =
    Awake foes within four steps join a fight. In a room they all strike, and harder. In a doorway or a corridor (=) only one does, and any archer. The panel shows who would come.

    ~ Water     Storm hits all in it, and their blows are weak
    ; Grass     Fire sets Burn, which spreads to all in it
    : Rubble    Cover against blows, and more against shots
    … Darkness  Hides you, and helps the first blow
