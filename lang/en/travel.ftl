## What a key does, in the side panel of the map.

# max: 5
do-world-map = Map

# max: 8
do-travel = Travel

# max: 9
do-explore = Explore

## What a key does, in the menu of all actions.
## max: 26

do-run = Run in a direction
do-rest = Rest until healed
do-wait = Wait a turn

## What a key does, at the foot of the world map.
## max: 12

# A verb: moves the cursor.
do-point = Point

# max: 14
do-next-place = Next place
do-go = Go

## The world map.

# In place of a name, where nothing has been seen.
# max: 23
world-map-unknown = Unknown

# A place on the world map, also at the foot of the view. It must not read as a decimal number.
# max: 7
# $x (number, 3)
# $y (number, 3)
coordinates = { $x },{ $y }

# In the legend.
# max: 11
world-map-you = You

# In the legend.
# max: 11
world-map-quest = Quest

## The list of people and places on a floor.

# max: 30
places-title = Where to?

## At the foot of the map, during a journey.
## max: 32

journey-which-way = Run which way?
journey-any-key = Any key stops

## Why a journey has ended, in the log.
## max: 21x4

journey-danger = You stop: an enemy is near.
journey-explored = Nothing more to explore. Press again to list the exits.
journey-no-way = You know no safe way there.
journey-only-indoors = Explore indoors. Out here, use the map.
journey-rested = You are fully rested.
journey-no-rest = You cannot rest with enemies about.
journey-too-hungry = Eat and drink before you rest.

## A page of the help.

# max: 40
help-travel = Getting about

# max: 60x24
help-travel-body =
    You need not walk every step yourself. The menu of all actions lists the key for each of these.

    Travel heads for your goal, by land and sea, and indoors too. After a fight, it picks up where you left off.

    The map shows all that you have seen. Point at any known place to travel there.

    Explore searches a floor, and gathers its keys and chests. In a village, or when all is seen, it lists the people, wells and stairs to walk to. Run goes straight on until something turns up. Rest passes time until you are healed, which costs food and water.

    All of them stop for danger, for hunger and thirst, and for any key. Fights that you cannot lose are won on the way, unless you turn that off in the options.
