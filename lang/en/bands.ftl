## A foe's part in its band, and what its fellows give it.
## max: 12

role-healer = Healer
role-shield-bearer = Shield
role-archer = Archer
role-summoner = Summoner
role-summoned = Summoned
role-leader = Leader

# Behind a shield-bearer.
role-covered = Covered

# Hits harder, for its leader.
role-led = Spurred

## What sets an elite apart.
## max: 12

affix-ironclad = Ironclad
affix-runed = Runed
affix-shifting = Shifting
affix-undying = Undying
affix-mending = Mending
affix-steadfast = Steadfast
affix-vampiric = Vampiric
affix-seething = Seething
affix-volatile = Volatile
affix-feinting = Feinting
affix-ruthless = Ruthless
affix-withering = Withering
affix-hexing = Hexing

## The next act of a healer and of a summoner.
## max: 12

act-tend = Heal ally
act-summon = Summons

## The rule of a role or an affix. Each begins with its name.
## max: 58x2

advice-healer = Healer: mends a wounded ally every other turn
advice-shield-bearer = Shield: covers an ally until stunned, breached or slain
advice-archer = Archer: behind the others. Use spells, or reach
advice-summoner = Summoner: calls for help, again and again
advice-summoned = Summoned: pays nothing, and fades with its summoner
advice-leader = Leader: spurs the rest, who flee if the leader falls
advice-ironclad = Ironclad: weapons do half, unless it has a condition
advice-runed = Runed: spells do a third, and weapons a quarter more
advice-shifting = Shifting: resists spells one turn, and weapons the next
advice-undying = Undying: rises once, unless it dies with a condition
advice-mending = Mending: heals each turn, unless poisoned or burning
advice-steadfast = Steadfast: no stun, poison or other condition takes hold
advice-vampiric = Vampiric: heals by the harm it does, unless you guard
advice-seething = Seething: hits harder with every turn. Be quick
advice-volatile = Volatile: bursts if a weapon slays it. Finish with a spell
advice-feinting = Feinting: Guard softens none of its blows
advice-ruthless = Ruthless: hits harder once you are at half HP. Heal early
advice-withering = Withering: no healing draughts while it stands
advice-hexing = Hexing: drains MP each turn. Cast early, or guard

## Advice, above the moves.
## max: 58x2

advice-tend = Stun or slay the healer, or poison the patient
advice-summon = Help is coming, unless the summoner is stunned
advice-target = Left and Right change the target, and cost no turn

## Under the moves.
## max: 58

# Follows the sign †.
combat-cross = A heavy blow could kill you

combat-confirm-fatal = That would kill you! Press again to insist

## On the combat screen.

# max: 8
do-target = Target

# Beside food, or a draught too many.
# max: 23
combat-not-now = Not in this fight

# Before a sign for each healing draught that can still be drunk.
# max: 6
combat-draughts = Heals

# An elite's own name, and its kind.
# max: 44
# $name (text, 9)
# $enemy (name, enemy-*)
elite-title = { $name } { $enemy-the }

# max: 60
# $percent (number, 2)
magic-splashes = Also deals { $percent }% to each other foe.

# max: 60
magic-strikes-all = Strikes every foe alike.

## The course of a fight.
## max: 60x2

# $enemy (name, enemy-*)
# $hp (number, 3)
twist-swept = { CAPITALIZE($enemy-the) } is caught too, for { $hp }.

# $enemy (name, enemy-*)
twist-fell = { CAPITALIZE($enemy-the) } goes down.

# Its leader or its summoner is gone.
# $enemy (name, enemy-*)
twist-routed = { CAPITALIZE($enemy-the) } has no one to follow, and is gone.

# $enemy (name, enemy-*)
twist-summoned = { CAPITALIZE($enemy-a) } answers the call!

# $enemy (name, enemy-*)
twist-rose = { CAPITALIZE($enemy-the) } rises again!

# $enemy (name, enemy-*)
twist-roused = { CAPITALIZE($enemy-the) } grows angrier.

# $enemy (name, enemy-*)
# $hp (number, 3)
twist-burst = { CAPITALIZE($enemy-the) } bursts! You lose { $hp } HP.

# One more of a band, as the fight begins.
# $enemy (name, enemy-*)
twist-joins = And { $enemy-a }.

## In the log.
## max: 21x4

# It is far weaker than the hero.
# $enemy (name, enemy-*)
log-scattered = { CAPITALIZE($enemy-a) } flees from you.

log-tracks = Fresh tracks.

# The next encounter is an attack.
log-stalked = Something is stalking you.

log-nest-cleared = The infested room falls quiet.
refused-no-food = No time to eat or drink that in a fight.
refused-no-draughts = No more healing draughts in this fight.

## When looked at.

# max: 19x2
tile-infested = Infested ground

# max: 21x6
about-tile-infested = Webs and gnawed bones. One band hides in this room, which is quiet once it is slain.

# max: 21
look-flees = Flees from you

## The names of bands, over a fight and when one is looked at.
## max: 25

foes-rat-pack = Rat pack
foes-stray-dogs = Stray dogs
foes-goblin-hunters = Goblin hunters
foes-murder = The crow-caller
foes-hornet-swarm = Hornet swarm
foes-rustlers = Cattle thieves
foes-rock-pool = Low tide
foes-beachcombers = Beachcombers
foes-shore-party = Shore party
foes-sirens-call = The siren's call
foes-deep-court = Court of the deep
foes-wolf-pair = Hunting wolves
foes-poachers = Poachers
foes-fairy-ring = Fairy ring
foes-highwaymen = Highwaymen
foes-brood = Spider brood
foes-moon-pack = Moon pack
foes-marsh-lights = Marsh lights
foes-honey-thieves = Honey thief
foes-old-grove = Old grove
foes-troll-toll = The troll's toll
foes-hungry-garden = Hungry garden
foes-restless-dead = Restless dead
foes-barrow-watch = Barrow watch
foes-orc-scouts = Orc scouts
foes-bone-caller = Bone-caller
foes-ogres-gang = The ogre's gang
foes-orc-war-party = Orc war party
foes-imp-mischief = Mischief of imps
foes-eyrie = Eyrie
foes-whiteout = Whiteout
foes-skyhunt = Sky hunt
foes-giants-pets = The giant's falcon
foes-under-stones = Under the stones
foes-spitters = Spitting cobra
foes-open-tomb = Opened tomb
foes-sandstorm = Sandstorm
foes-procession = Funeral train
foes-roost = Roost
foes-slingers = Kobold slinger
foes-ooze = Budding ooze
foes-diggers = Golem and tinker
foes-crawlers = Things that crawl
foes-furnace = Deep furnace
foes-false-hoard = False hoard
foes-maze-lord = Lord of the tunnels
foes-grave-feast = Grave feast
foes-pallbearers = Pallbearers
foes-necromancer = Necromancer
foes-night-court = Night court
foes-ossuary = Ossuary
foes-kennel = Kennel of the Void
foes-black-mass = Black mass
foes-invocation = Invocation
foes-ashen-guard = Ashen guard
foes-constellation = Constellation
foes-nameless = The nameless
foes-warlords-guard = The warlord's guard
foes-firebrands = Firebrands
foes-void-nexus = The Void Nexus

## A page of the help.

# max: 40
help-bands = Bands and elites

# max: 60x24
help-bands-body =
    Up to three foes fight together, and each acts every turn. Left and Right change the target, for free.

    Healer    Mends a wounded ally every other turn
    Shield    The next foe takes a third. Stun or breach it
    Archer    Hits harder, and weapons do a third to it
    Summoner  Calls for help, which goes when it falls
    Leader    Spurs the rest, who flee when it falls

    A slashing weapon sweeps the other foes, a long one reaches an archer, and a heavy one ignores a shield. Any spell reaches an archer; some strike all. "12 +4 +4" is what the target and each other foe would lose.

    An elite (★) has a name, and one or two rules of its own, which show above your moves. It leaves a relic.
