## A maze or a vault that was left under way, on the title screen.
## max: 21

menu-resume-maze = Resume the maze
menu-resume-vault = Resume the vault

## What a key does.
## max: 18

do-resume = Resume

# max: 22
do-take-points = Take the points

## Other words for a trial that is resumed or kept.

# max: 46x3
trial-waiting = You left a trial unfinished. Resume it, or give it up to begin another.

# Under a maze or a vault, while storage is full or refuses to be written.
# max: 62
trial-not-kept = Your progress cannot be saved. Is storage full?

# Under the rules of a game of the maze.
# $points (number, 5)
# max: 40x4
arcade-kept = This game was cut short at a score of { $points }. You keep that score, unless you play again and beat it.

# Beside a puzzle.
# max: 15x10
vault-stray = This level's pack has changed or gone. You can still finish it.
