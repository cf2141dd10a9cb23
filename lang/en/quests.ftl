## The steps of the main quest. Each shows in the side panel, and in the quest log.
## max: 21x3

goal-elder = Find the Elder (E) of a village (H)

# $ruler (name, person-king person-queen person-caliph) who rules there
# $kingdom (name, kingdom-*)
goal-audience = Meet { $ruler-the } of { $kingdom }

# $boss (name, enemy-iron-colossus enemy-thorn-witch enemy-sand-wyrm)
goal-boss = Slay { $boss-the }

# In place of that, while the boss is far stronger than the hero.
# $level (number, 2)
goal-train = Reach level { $level } in the caves (>)

# In place of any goal, while the hero is running short and carries none.
goal-food = Buy food and water in a village (H)

# $ruler (name, person-king person-queen person-caliph) who rules there
# $kingdom (name, kingdom-*)
goal-pledge = Return to { $ruler-the } of { $kingdom }
goal-ashenfell = Enter Ashenfell Keep
goal-dark-lord = Slay the Dark Lord in his Sanctum
goal-none = Caldoria is free. Wander as you please.

# Indoors, in place of the direction to a goal that is somewhere else.
# max: 21
goal-elsewhere = Go outside (<)

# In the same place, at the bottom of the cave where the hero is to gain levels.
# max: 21
goal-this-floor = Explore, then <

## The way to a place.
## max: 15

# $point (name, point-*) of the compass
# $steps (number) the distance
bearing =
    { $point }, { $steps } { $steps ->
        [one] step
       *[other] steps
    }
# max: 17
bearing-here = You are there

## The points of the compass.
## max: 2

point-north = N
point-north-east = NE
point-east = E
point-south-east = SE
point-south = S
point-south-west = SW
point-west = W
point-north-west = NW

## The port compass.

# max: 14
compass-no-port = Open sea

# How far a port is from the hero's goal.
# max: 15
# $steps (number) the distance
compass-goal =
    ★ { $steps } { $steps ->
        [one] step
       *[other] steps
    }

# max: 60x2
compass-advice = ★ is each port's distance from your goal. If you cannot pay a fare, you work your passage.

## Errands.
## max: 56

# $enemy (name, enemy-*)
# $done (number, 1) so far
# $needed (number, 1) in all
task-kill = Hunt down: { $enemy } ({ $done }/{ $needed })

# $item (name, item-*)
# $done (number, 1) so far
# $needed (number, 1) in all
task-fetch = Bring back: { $item } ({ $done }/{ $needed })

# $place (text, 23) a finished name, such as "Port Avel"
# $x (number, 3) on the world map
# $y (number, 3) on the world map
task-explore = Scout out { $place }, at { $x },{ $y }

# $enemy (name, enemy-giant enemy-troll enemy-black-knight enemy-ogre enemy-elite-guard)
# $place (text, 23) a finished name, such as "Port Avel"
task-bounty = Bounty: { $enemy-a } at { $place }

# max: 38
# $xp (number, 7)
# $gold (number)
task-reward = Pays { $xp } XP, { $gold } gold

## The quest log.
## max: 56

quests-title = Quests

# $step (number, 2) reached
# $steps (number, 2) in all
quests-main = The three crowns ({ $step }/{ $steps })

# Under a step of the main quest.
# $level (number, 2)
quests-advice = A foe of level { $level } waits there.
quests-errands = Errands
quests-no-errands = None. Ask an Elder or a ruler.
quests-prophecy = Oma's Prophecy

# $shards (number, 1) found so far
quests-shards = Shards of the Accord Stone: { $shards }/3

# $count (number, 5)
quests-finished = Errands done: { $count }
