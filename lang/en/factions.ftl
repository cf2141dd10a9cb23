## The factions.
## max: 18

faction-ironhold = Ironhold
faction-verdania = Verdania
faction-sandhaven = Sandhaven
faction-wayfarers = Wayfarers
faction-league = Silk League
faction-seers = Seers of Oma

## What a faction thinks of the hero.
## max: 10

standing-hated = Hatred
standing-distrusted = Distrust
standing-neutral = Neutral
standing-liked = Friendship
standing-honoured = Honour

## The log.

# $faction (name, faction-*)
# $points (number, 3)
log-favour-won = { $faction }: +{ $points } favour.

# $faction (name, faction-*)
# $points (number, 3)
log-favour-lost = { $faction }: -{ $points } favour.

# $faction (name, faction-*)
# $standing (name, standing-*)
log-standing = Your standing with { $faction }: { $standing }.
