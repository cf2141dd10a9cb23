## The trials, on the title screen.
## max: 20

menu-trials = Trials
maze-title = The Void maze

# max: 48x4
maze-about = A maze seen through your own eyes, with four quick games hidden in its walls. In the realm, its rifts open beside the lairs and Ashenfell.

## A real-time game, paused.
## max: 30

paused-title = Paused
paused = Time stands still.

## The options.

# max: 22
option-sound = Sound

# max: 46x3
option-sound-about = Short tunes in the Void maze.

## A rift on the map.

# max: 19
thing-rift = Void rift

# max: 21x6
about-thing-rift = A tear in the air, humming. Walk into it to face the maze behind.

# max: 21x5
log-rift-sealed = The rift closes. The Dark Lord weakens.

## What a key does, at the foot of the maze's screens.
## max: 12

do-give-up = Give up
do-pause = Pause
do-play = Play
do-steer = Steer

# max: 16
do-bomb = Drop a bomb
do-flap = Flap
do-walk = Walk
do-open = Open
do-paid-map = Map (-100)

## The threshold of the maze.

# max: 60x5
maze-story = When the Accord Stone broke, the Void folded the places it swallowed into a maze, and it toys with whoever falls in. This is only a dream of it: nothing is won or lost.

# max: 60x5
maze-story-rift = Through this rift the Void feeds Malachar. Beat it at its own games and find the way out, and the rift will close: he will be the weaker, and you the richer. You may leave at any time.

# max: 60x10
maze-rules =
    Each black panel holds a game, which plays once. Four more appear when all four are spent. At 10,000 points, the exit opens.

    Walls take the colour of their direction. A side of the border lights up when a live panel lies straight that way.

    Games, looks at the map and time all lower your score.

## Choices at the threshold.
## max: 56

maze-enter = Enter the maze
# max: 58
maze-easy-off = Easy mode: no
# max: 58
maze-easy-on = Easy mode: yes (slower games, 5,000 points)

# $game (name, arcade-dodge arcade-bomber arcade-snake arcade-flappy)
maze-practice = Practise: { $game }

# max: 22
# $score (number, 5)
maze-best = Best score: { $score }

## In the maze.
## max: 40

# $points (number, 5)
# $target (number, 5)
maze-points = { $points } / { $target } points
# max: 60
maze-exit-open = The exit is open: find the violet panel

# max: 40x2
maze-leave-question = Leave the maze? Your points will be lost.
maze-out = Out of the maze!

## Beside the map of the maze.
## max: 21

maze-live-panel = Live panel
maze-spent-panel = Spent panel
maze-exit = The exit

# $point (name, point-*)
maze-facing = You face { $point }

## The final score.
## max: 30

maze-target = Target reached
maze-games-toll = Games played
maze-map-toll = Looks at the map
maze-time-toll = Time taken

## The four games.
## max: 24

arcade-dodge = The Gullet
arcade-bomber = The Falling Sky
arcade-snake = The Worm
arcade-flappy = The Moth

# $points (number)
arcade-score =
    { $points } { $points ->
        [one] point
       *[other] points
    }

## How each is played.
## max: 40x4

rules-dodge = Dodge the walls, left and right, as the way narrows.
rules-bomber = Bomb the towers before you fly into one. One bomb falls at a time, and darker blocks pay more.
rules-snake = Steer the worm to each ♦. Do not bite the walls, or yourself.
rules-flappy = Flap through the gaps. A longer press lifts you higher.
