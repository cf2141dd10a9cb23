## The Descent: twelve floors, one life.

# max: 20
menu-descent = The Descent

# max: 35x2
descent-tagline = 12 floors under Ashenfell, one life

# Where a saved game stands.
# max: 36
# $rank (number, 2)
# $depth (number, 2)
place-descent = Descent, rank { $rank }, floor { $depth }/12

# What friends need to play the same run.
# max: 56
# $number (text, 10)
# $class (name, class-*)
# $rank (number, 2)
descent-race = Descent { $number } • { $class } • rank { $rank }

## Its form.
## max: 16

field-rank = Rank
field-run-number = Number

# max: 60x4
field-run-number-about = The same number, class and rank give the same run on any machine. Type one, or draw another with ← or →. The number of the day is the date, as in 20270131.

# max: 60
rank-keeps-lower = The rules of all lower ranks hold too.

# max: 60x2
rank-type-any = A win opens the next rank. To race a friend, type any rank.

# max: 60x2
rank-not-open = Not open yet: the result is kept, but opens no rank.

# max: 22
do-today = Number of the day

# max: 9
do-resume-descent = Resume

# max: 24
# $hero (text)
# $depth (number, 2)
resume-at = { $hero }, floor { $depth }

# max: 30
ranks-title = Ranks and best results

## The best result of a class at a rank.
## max: 35

best-none = No result at this rank yet.

# $depth (number, 2)
# $score (number, 5)
best-floor = Best: floor { $depth }, { $score } points

# $score (number, 5)
best-won = Best: won, { $score } points

# max: 60x2
ranks-legend = ★ a win and its score    7/12 the deepest floor    · open

## The ranks.
## max: 19

rank-open = No added rule
rank-champions = Champions
rank-tolls = High prices
rank-watchful = Light sleepers
rank-narrow = Fewer stairs
rank-lean = Short rations
rank-veterans = Veterans
rank-scars = Slow healing
rank-disowned = Empty hands
rank-dregs = Two draughts
rank-abyss = The abyss

## What each rank adds to the rules of those below it.
## max: 60x2

# max: 60x3
about-rank-open = The Descent as it is. Each rank above adds one rule to those below it, and 2% to the blows of foes.
about-rank-champions = Champions: every elite has two affixes, even in the first act.
about-rank-tolls = High prices: food and medicine cost 10 gold more.
about-rank-watchful = Light sleepers: half as many foes are asleep.
about-rank-narrow = Fewer stairs: a floor never has more than two.
about-rank-lean = Short rations: each landing has a quarter less to eat and drink.
about-rank-veterans = Veterans: elites are a level higher.
about-rank-scars = Slow healing: a new level heals only half of your wounds.
about-rank-disowned = Empty hands: you set out with no relic.
about-rank-dregs = Two draughts: you may drink one fewer in a fight.
about-rank-abyss = The abyss: the last boss is two levels higher.

## The acts.
## max: 24

descent-delving = The Delving
descent-garden = The Sunken Garden
descent-halls = The Nameless Halls

## Told on reaching an act.
## max: 60x14

about-descent-delving =
    A stair goes down from the cellars of Ashenfell, and falls in behind you. Twelve floors lie below. Every fourth has a keeper.

    These are the mines that Valdris dug. Much that lives here is asleep, and the tunnels let only one foe at you at a time.

    Every step costs food and water. Each landing has a little more: enough to go on, not enough to linger.
about-descent-garden =
    Selenne planted a garden here, for those who worked below. It has done well without her.

    There is no door to hold, and little sleeps. Mind where you stand: water carries lightning, and dry grass carries fire.
about-descent-halls =
    Here Malachar files the names that he has rubbed out. The lamps are few, and the floor is not to be trusted.

    Each stair is behind a locked door, and its key is somewhere on the same floor.

## The ways down: the label of a staircase, or what a floor turns out to hold.
## max: 13

way-gate = The gate
way-elite = Elite
way-shop = Shop
way-shrine = Shrine
way-vault = Rune vault
way-unknown = Unknown
way-hoard = Hoard
way-hunt = The hunt
way-library = Library
way-forge = Lone forge
way-encounter = Encounter

## What they lead to.
## max: 49x3

# max: 21x5
about-way-gate = The stair falls in behind you. The only way is down.
about-way-elite = A hard fight, which you may walk past. It pays a relic and a rich chest.
about-way-shop = A merchant and a smith: potions, food, arms, brands and the forge.
about-way-shrine = A well, and a shrine that heals you in full. The first two shrines each teach a spell.
about-way-vault = One puzzle of stones and runes. Behind it: a choice of two relics, gold and a potion.
about-way-unknown = A hoard, a hunt, a stranger with an offer… or any of the others.
about-way-hoard = Three rich chests lie in one room of this floor. So do their keepers.
about-way-hunt = A horn sounds. Nothing sleeps on this floor, and its stores are full.
about-way-library = A scholar left a plan of this floor, and notes on the next keeper. A book may teach a spell.
about-way-forge = A hammer rings. One smith stayed behind, with a chest that he has no use for.
about-way-encounter = Something waits on the landing.

## The choice of stairs.

# max: 40
# $depth (number, 2)
stairs-title = Down to floor { $depth } of 12

# max: 31
# $boss (name, enemy-iron-colossus enemy-sand-wyrm enemy-cinder-drake enemy-thorn-witch enemy-hollow-stag enemy-mire-hydra enemy-barrow-king enemy-sphinx enemy-dark-lord)
stairs-boss = Keeper: { $boss }

# max: 56
stairs-no-return = No way back up. Food and water wait below.

# max: 11
do-not-yet = Not yet

## In the side panel.

# max: 8
do-route = Route

# max: 7
do-rest-short = Rest

# max: 21x3
goal-stairs = Reach the stairs, and choose your way

# max: 21x3
# $boss (name, enemy-iron-colossus enemy-sand-wyrm enemy-cinder-drake enemy-thorn-witch enemy-hollow-stag enemy-mire-hydra enemy-barrow-king enemy-sphinx enemy-dark-lord)
goal-boss-below = Slay { $boss-the }

## In the log.
## max: 21x5

# $depth (number, 2)
# $way (name, way-*)
log-descended = Floor { $depth }: { $way }. You eat and drink on the landing.
log-unbarred = The stairs grind open.
log-descent-won = The last keeper falls. Far above, the ash stops.

# max: 21x4
refused-barred = The stairs are shut while their keeper lives.

## The route.

# max: 20
route-slain = ✓ Defeated

# max: 60x3
route-advice = Each keeper waits on the fourth floor of its act, and leaves a choice of three relics. Choose your stairs with them in mind.

## The summary.

# max: 60x2
# $hero (text)
# $gender (gender) the hero's
descent-won =
    { $hero } went down twelve floors, and climbed back on { $gender ->
        [female] her
       *[male] his
    } own feet.

# max: 16
record-depth = Floor

# max: 22
do-descend-again = Descend again

# max: 60
feat-best = Your best yet, with this class at this rank.

# max: 60
# $rank (number, 2)
# $rule (name, rank-open rank-champions rank-tolls rank-watchful rank-narrow rank-lean rank-veterans rank-scars rank-disowned rank-dregs rank-abyss)
feat-opened = Rank { $rank } is open: { $rule }.

## Those who trade there.
## max: 46x4

descent-merchant = Every loaf came down those stairs on my back. You are paying for the stairs.
descent-smith = The fire is free down here, and nobody complains of the noise. Not twice.

## The bosses that only the Descent has.
## max: 22

enemy-cinder-drake = Cinder Drake
    .the = the Cinder Drake
    .a = the Cinder Drake
enemy-mire-hydra = Mire Hydra
    .the = the Mire Hydra
    .a = the Mire Hydra

# max: 21x6
about-enemy-cinder-drake = Valdris hired it to keep the forges lit. It is owed five centuries.

# max: 21x6
about-enemy-mire-hydra = Selenne pruned it once. That was the mistake.

# max: 60x2
stage-cinder-drake = The ash slides off its back. Until now, it was half asleep.

# max: 60x2
stage-mire-hydra = A head falls. The water boils, and three more look up.

## The help.

# max: 60x24
help-descent-body =
    The Descent lasts about one school lesson: twelve floors, one life, and no overworld. Fights, talents and relics are those of the campaign.

    Each floor ends in two or three stairs, labelled with what lies below: an elite, a shop, a shrine, a rune vault, or the unknown. Every fourth floor has a keeper. The route (the key for quests) shows all three from the start.

    Each landing has food and water for about 300 steps. Resting uses them up as walking does. A new level heals you too.

    The game saves itself. Leave when you like: Continue brings you back. A flat battery costs you one floor at most.

    A win opens the next of ten ranks for that class. The same number, class and rank give the same run on any machine, so friends can race.
