## The log, in the side panel of the map.
## max: 21x5

log-welcome = Walk with the arrow keys. Bump into people to talk.
log-saved = Game saved.
log-loaded = Welcome back.

# At the foot of the calculator's screen, while a file is written.
# max: 30
saving = Saving…

# The hero has stepped onto a place.
# $place (text, 23) a finished name, such as "Port Avel"
log-reached = { $place }.

# $place (text, 23) a finished name, such as "Port Avel"
log-entered = { $place }. You go in.
log-went-in = You go in.
log-too-soon = Without the three crowns behind you, only death waits here.

# $place (text, 23) a finished name, such as "Port Avel"
# $gold (number, 3) the fare
log-sailed = You land at { $place } for { $gold } gold.

# The hero could not pay the fare.
# $place (text, 23) a finished name, such as "Port Avel"
log-worked-passage = You work your passage to { $place }.
log-autosave-failed = The autosave failed. Save by hand to see why.
log-storage-full = Storage is full, so nothing is saved. Make room: Load can delete a hero.
log-prayed = The shrine restores your HP and MP.

# $animal (name, animal-*)
log-hunted = You bring down { $animal-a }.

# Fishing has failed.
log-no-bite = Nothing bites.

# $item (name, item-*)
log-left = Pack full. On the ground: { $item }.

# $item (name, item-*)
log-dropped = Dropped: { $item }.

# Too many things lay about, and the cheapest was turned into gold.
# $item (name, item-*)
# $gold (number, 5) the price
log-pile-sold = Too much on the ground. Sold: { $item }, +{ $gold } gold.

# $item (name, item-*)
# $gold (number, 3) the price
log-sold = Sold: { $item }, +{ $gold } gold.

# $gold (number)
log-chest = The chest holds { $gold } gold.
log-key = A key! It opens one lock on this floor.
log-unlocked = The key turns.
log-passage = A secret passage!
log-searched = You search the walls and find nothing.

# At an inn.
log-lodged = You wake rested, fed and whole.
log-blessed = Your HP and MP are restored.
log-sharpened = Sparks fly. Your ATK rises.
log-tempered = Steam hisses. Your DEF rises.
log-errand-taken = Noted in your quest log.
log-errand-done = Errand done! Report to any Elder or ruler.
log-scouted = The scout adds the land around to your map.

# $xp (number, 8)
# $gold (number)
log-rewarded = Reward: +{ $xp } XP, +{ $gold } gold.

# The Elder has given the main quest.
log-sworn = The three castles are now on your map.

# After the first audience with a ruler.
# $kingdom (name, kingdom-*)
log-plea = { $kingdom } asks your help.

# $kingdom (name, kingdom-*)
log-pledged = { $kingdom } joins the alliance!
log-united = The kingdoms are united! Ashenfell is on your map.
log-shard = A shard! The Dark Lord weakens.
log-won = Caldoria is free!
log-dawn = The sky pales.
log-day = The sun is up.
log-dusk = Dusk falls.
log-night = Night. Things stir.
log-hungry = You are hungry. Eat soon.
log-thirsty = You are thirsty. Drink soon.
log-starving = You are starving! Every step hurts.
log-parched = You are parched! Every step hurts.
log-drank = You drink your fill.

# At a camp.
log-rested = You eat, drink and rest by the fire.

# $item (name, item-*)
log-used = Used: { $item }.

# $item (name, item-*)
log-equipped = Equipped: { $item }.

# Something has been picked up, bought or made.
# $item (name, item-*)
# $count (number, 2)
log-got = +{ $count } { $item }
log-escaped = You get away.

# $enemy (name, enemy-*)
# $xp (number, 8)
# $gold (number, 4)
log-slew = { CAPITALIZE($enemy-the) } falls. +{ $xp } XP, +{ $gold } gold.

# $level (number, 2)
log-level = Level { $level }!

# $gender (gender) the hero's
log-died =
    { $gender ->
        [female] The heroine falls
       *[male] The hero falls
    }.

# On the "For kids" difficulty, in place of death.
# $gender (gender) the hero's
log-woke =
    You wake in safety. "Poor { $gender ->
        [female] lass
       *[male] lad
    }," says a voice.

## Why nothing happened.
## max: 21x3

refused-not-now = Not now.
refused-deep-water = Too deep. Ships sail from harbours (P).
refused-locked = Locked. Its key is on this floor.
refused-chest-empty = The chest is empty.
refused-no-water = Fish from a coast, a river or a harbour.
refused-no-route = No ship sails that way.
refused-only-outdoors = Craft in the open, or in a village.
refused-materials = You lack the materials.
refused-gold = You cannot afford that.
refused-forged = The forge can do no more for you now.
refused-empty-slot = That slot is empty.
refused-no-need = You have no need of that now.
refused-only-in-fights = Keep that for a fight.
refused-only-for-crafting = A material, to craft with or sell.
refused-mp = Not enough MP.
refused-cooldown = Your skill is not ready yet.
refused-no-escape = There is no running from this foe.
refused-pack-full = Your pack is full.
