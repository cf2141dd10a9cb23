## One life, at creation.
## max: 13

field-lives = Death
lives-many = Can reload
lives-one = One life

## One life: the advice under the fields.
## max: 60x3

lives-many-about = Death ends the game, but your saves are kept and you can load any of them.
lives-one-about = The game saves itself, and death erases every save of this hero. Your score is 50% higher.

## The end of a game.
## max: 60

death-saves-gone = This hero had one life. The saves are gone.

# max: 60x2
# $file (text, 12)
record-written = The tale is written in { $file }, beside your saves.

# max: 16
record-score = Score

# Why a save was not loaded.
# max: 46x2
error-fallen = This hero had one life, and their tale has ended.

## The high scores.
## max: 49

# max: 20
menu-scores = High scores
scores-none = No tale has ended yet.
scores-won = Freed Caldoria

# $step (number, 2) of the main quest
scores-starved = Starved, quest { $step }/12

# max: 51
# $enemy (name, enemy-*)
# $step (number, 2) of the main quest
scores-slain = Fell to { $enemy-a }, quest { $step }/12
