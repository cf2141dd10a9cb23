## The enemy's next act, shown above it: "Next: Smash 18 Fire".
## max: 10

# max: 9
act-next = Next:
act-strike = Blow
act-wind-up = Wind-up
act-smash = SMASH
act-flurry = Flurry
act-drain = Drain
act-sap = MP drain
act-heal = Healing
act-steal = Theft
act-flee = Flight

## Under the enemy.
## max: 9

quirk-ambush = Ambush
quirk-shell = Shell
quirk-spines = Spines
quirk-fury = Fury

# Before an element.
# max: 6
foe-weak-to = Fears

# Before an element.
# max: 9
foe-resists = Resists

# max: 30
foe-unstudied = Weakness unknown

## Beside a move: how the round would end.
## max: 8

outcome-wins = Wins
outcome-fatal = Fatal!
outcome-unhurt = Unhurt

## Advice, above the moves.
## max: 58x2

advice-smash = A smash is coming! Guard, or stun the enemy
advice-wind-up = A free turn, but a smash follows
advice-stunned = Stunned: no magic or skill, and half your attack
advice-flee = Slay or stun the thief now, or lose your gold
advice-heal = Poison or a stun would stop this healing
advice-guard = Guarding would stop this blow's effect
advice-shell = A shell halves weapon damage: use magic, or breach it
advice-spines = Spines hurt those who use a weapon
advice-fury = Below half HP, this foe hits harder

## The course of a fight.
## max: 60x2

twist-ambushed = An ambush!
twist-guarded = You raise your guard.
twist-vanished = The blow finds only smoke.
twist-cured = You are cured.
twist-studied = You learn what this foe fears and resists.
twist-no-healing = The poison keeps the wounds open.
twist-recovered = You take back your gold.

# $condition (name, condition-*)
twist-hero-under = You are { $condition-under }!

# $enemy (name, enemy-*)
# $condition (name, condition-*)
twist-foe-under = { CAPITALIZE($enemy-the) } is { $condition-under }!

# $condition (name, condition-*)
twist-hero-shrugs = { $condition } has no effect on you.

# $enemy (name, enemy-*)
# $condition (name, condition-*)
twist-foe-shrugs = { $condition } has no effect on { $enemy-the }.

# $condition (name, condition-*)
# $hp (number, 3)
twist-hero-suffers = { $condition }: you lose { $hp } HP.

# $enemy (name, enemy-*)
# $condition (name, condition-*)
# $hp (number, 3)
twist-foe-suffers = { $condition }: { $enemy-the } loses { $hp } HP.

# $hp (number, 3)
twist-hero-heals = You regain { $hp } HP.

# $enemy (name, enemy-*)
# $hp (number, 3)
twist-foe-heals = { CAPITALIZE($enemy-the) } regains { $hp } HP.

# $hp (number, 3)
twist-pricked = Spines cost you { $hp } HP.

# $enemy (name, enemy-*)
twist-winds-up = { CAPITALIZE($enemy-the) } winds up…

# $enemy (name, enemy-*)
# $hp (number, 3)
twist-smashes = { CAPITALIZE($enemy-the) } smashes you for { $hp }!

# $enemy (name, enemy-*)
twist-reels = { CAPITALIZE($enemy-the) } reels.

# $mp (number, 2)
twist-sapped = You lose { $mp } MP.

# $gold (number, 4)
twist-steals = Your purse is lighter by { $gold } gold!

# $enemy (name, enemy-*)
twist-flees = { CAPITALIZE($enemy-the) } runs off with your gold.

## A boss changes.
## max: 60x2

stage-iron-colossus = Its plates crash to the floor. Behind them, Valdris's furnace is still roaring.
stage-thorn-witch = "They shall not have the grove!" The Thornwall rises again, Briony at its heart.
stage-sand-wyrm = The Wyrm sheds its skin and dives. The whole floor begins to move.
stage-barrow-king = The old king's bones give way. What wore them stays standing, and it is hungry.
stage-hollow-stag = The Stag splits like a dead tree, and what grew in the hollow comes out.
stage-sphinx = "No more riddles," says the Sphinx, and opens its wings.
stage-dark-lord-stars = "I brought down a third of the stars. I kept a few." The ceiling catches fire.
stage-dark-lord-void = His robe falls empty. The Void has no more use for a face.

## In the bestiary.
## max: 34

habit-ambush = Lies in ambush
habit-shell = Shell: weapons do half
habit-spines = Its spines hurt attackers
habit-smash = Winds up, then smashes
habit-thief = Steals gold, then flees
habit-heals = Heals itself
habit-poison = Poisons
