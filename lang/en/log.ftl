## The log, in the side panel of the map.
## max: 21x5

log-welcome = The road is yours. Walk with the arrow keys.
log-saved = Game saved.
log-loaded = Welcome back.

# $place (text, 30)
log-reached = { $place }.
log-dawn = The sky pales.
log-day = The sun is up.
log-dusk = Dusk falls.
log-night = Night. Things stir.
log-hungry = You are hungry. Eat soon.
log-thirsty = You are thirsty. Drink soon.
log-starving = You are starving! Every step hurts.
log-parched = You are parched! Every step hurts.
log-river = You drink your fill.
log-rested = You eat, drink and rest by the fire.

# $item (name, item-*)
log-used = Used: { $item }.

# $item (name, item-*)
log-equipped = Equipped: { $item }.

# $item (name, item-*)
# $count (number, 2)
log-got = +{ $count } { $item }
log-escaped = You get away.

# $enemy (name, enemy-*)
# $xp (number, 8)
# $gold (number, 4)
log-slew = { CAPITALIZE($enemy-the) } falls. +{ $xp } XP, +{ $gold } gold.

# $level (number, 2)
log-level = Level { $level }! HP and MP are restored.

# $gender (gender)
log-died =
    { $gender ->
        [female] The heroine falls
       *[male] The hero falls
    }.

# $gender (gender)
log-woke =
    You wake in safety. "Poor { $gender ->
        [female] lass
       *[male] lad
    }," says a voice.

## Why nothing happened.
## max: 21x3

refused-not-now = Not now.
refused-deep-water = Too deep. Ships sail from harbours (P).
refused-empty-slot = That slot is empty.
refused-no-need = You have no need of that now.
refused-only-in-fights = Keep that for a fight.
refused-only-for-crafting = That is a material, to craft with or sell.
refused-mp = Not enough MP.
refused-cooldown = Your skill is not ready yet.
refused-no-escape = There is no running from this foe.
refused-pack-full = Your pack is full.
