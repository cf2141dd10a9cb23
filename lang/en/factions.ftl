## The factions.
## max: 16

faction-ironhold = Ironhold
faction-verdania = Verdania
faction-sandhaven = Sandhaven
faction-wayfarers = Wayfarers
faction-league = Silk League
faction-seers = Seers of Oma

## What a faction thinks of the hero.
## max: 13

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
log-standing = { $faction }: your standing is now { $standing }.
log-amends = Your gift is accepted.
refused-shunned = They will not deal with you. Make amends, or give it time.
refused-untrusted = They do not trust you enough for that yet.

## The page of factions.

# max: 40
factions-title = Factions

# max: 60x6
factions-advice =
    Errands please a kingdom. Merchants (League), priests (Seers) and bards (Wayfarers) have quests of their own. Each gain costs half as much with the rival (†). Friends charge less. At -15 prices rise, and at -40 doors close, until you make amends or time does.

# What a faction grants from some favour on.
# max: 28x2
# $least (number, 2)
# $perk (name, perk-*)
perk = At +{ $least }: { $perk }

## max: 28

perk-manhunts = Elders' manhunts
perk-inns = free inns
perk-fares = half fares
perk-storms = ships brave storms
perk-draughts = draughts for sale
perk-elixirs = elixirs for sale
perk-tea = free tea brewing
perk-blessings = free blessings

# max: 22
service-amends = Make amends

# max: 28
# $points (number, 2)
service-amends-about = Up to +{ $points } favour

# The footer's name for the keys that turn from the quest log to these pages.
# max: 30
do-realm-pages = Quests, factions, news

# Under a quest that is offered only to those in better standing.
# max: 56
# $faction (name, faction-*)
# $least (number, 3)
needs-favour = { $faction }: more work at { $least } favour

## What people say to a hero whom their faction dislikes, or holds dear.
## max: 46x4

rebuke-distrusted = I have heard about you. I will serve you, but I will count my fingers afterwards.
rebuke-hated = You have some nerve, coming here. Bread and water are the law. For anything else, mend what you broke.
trust-ironhold = Ironhold lends nothing, so take this as a gift: our Elders have outlaws to hunt, and they ask only friends.
trust-verdania = The clans have started naming a sapling after you. Help Ironhold too much and they will stop watering it.
trust-sandhaven = A friend hears the real price. Here it is: the Wayfarers took our toll gate's trade, and we count each favour you do them.
trust-wayfarers = Lyren's rule, for friends only: no storm outlasts a long nap, and two never come back to back.
trust-league = Between partners: sell your dearest goods first. Every coin a market pays you makes it meaner.
trust-seers = Oma saw you coming, and said you would be late. She also said to keep pilgrims on the road, and out of the night.
