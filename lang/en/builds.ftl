## The conditions that only talents, relics and brands bring.
## max: 10

condition-momentum = Momentum
    .under = gathering momentum
condition-bleed = Bleed
    .under = bleeding
condition-chill = Chill
    .under = chilled

## max: 49x2

about-momentum = Your next skill deals 30% more for each point. You can hold 3.
about-bleed = Bleeding hurts for 3 turns, and stacks, up to three doses.
about-chill = For 2 turns the enemy's blows deal 30% less.

## Beside a name, where a talent has its path.
## max: 12

perk-relic = Relic
perk-cursed = Cursed
perk-brand = Brand

## Keys.
## max: 17

do-choose-talent = New talent
do-choose-relic = New relic

# max: 22
do-take-first = Take the first

# max: 22
do-take-second = Take the second

# max: 22
do-take-third = Take the third
do-leave-relics = Take the gold
do-later = Later

# The page of the hero's screen that lists them, and a heading of a finished game's summary.
# max: 20
do-see-build = Talents, relics

## The choice of a talent or a relic.
## max: 60

# $level (number, 2)
talents-title = The talent of level { $level }

# max: 60x2
talents-ask = Choose one, and keep it for good. The talents of one path work well together.
relics-title = A relic
relics-ask = You can wear three relics, outside your pack.

# The title, when three are worn.
# $perk (name, relic-*)
relics-give-up = { $perk }: give up which relic for it?

# max: 54
# $gold (number, 2)
relics-leave = Take { $gold } gold instead

# max: 60x3
build-empty = You gain a talent at each even level. Bosses, elites and trials leave relics, and some arms bear a brand.

## An arm's brand.

# max: 21
# $brand (name, brand-*)
arm-brand = Brand of { $brand }

# Beside an arm that equals the one worn, but for its brand.
# max: 21
effect-no-brand = No brand

# max: 21
effect-new-brand = New brand

## In a fight.
## max: 60x2

# $perk (name, talent-* relic-* brand-*)
twist-readied = { $perk }: your skill is ready.

# $perk (name, talent-* relic-* brand-*)
# $mp (number, 2)
twist-regains-mp = { $perk }: you regain { $mp } MP.

# $perk (name, relic-*)
# $hp (number, 3)
twist-pays = { $perk } takes { $hp } HP from you.

# $perk (name, talent-* relic-* brand-*)
# $enemy (name, enemy-*)
# $hp (number, 4)
twist-answered = { $perk }: { $enemy-the } loses { $hp } HP.
twist-outlived = You refuse to fall!
twist-momentum = You gain Momentum.

# $enemy (name, enemy-*)
twist-dodged = { CAPITALIZE($enemy-the) } misses you.

## In the log.
## max: 21x3

log-talent-due = A talent awaits you.
log-branded = The brand glows, and cools.
log-relic-due = You find a relic!

# $perk (name, talent-* relic-*)
log-gained = You gain { $perk }.

# $gold (number, 2)
log-relic-sold = A relic fetches { $gold } gold.

## Hints, over the map.
## max: 39x5

hint-talent = At each even level you choose a talent, which changes how you fight. It waits on your hero's screen:
hint-relic = A relic changes a rule of your fights. You can wear three. It waits on your hero's screen:

## A page of the help.
## max: 60x24

help-build-body =
    At each even level you choose one talent of three. Each class has three paths, and the talents of a path work well together. You may follow one, or mix them.

    Bosses, elites, rifts, vaults and arenas leave relics. You can wear three. A cursed one is strong, and has a price.

    A smith can brand a weapon or a shield that was made in the kingdoms, and some are found with a brand.

    Most of these reward changing your move: attack, spell, skill, Guard or item. "Not twice running" means that a rule does not apply if you repeat your last move.

    A choice waits on your hero's screen for as long as you like. Its last page lists all that you have. The figures beside each move in a fight include them all.
