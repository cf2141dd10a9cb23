# The name of the space bar.
# max: 6
key-space = Space

## Walking, in the lists of keys.
## max: 17

do-north = North
do-south = South
do-west = West
do-east = East

## The row of the options that leads to the keys.
## max: 18

option-keys = Keys
option-keys-standard = Standard

# The name of a text editor, whose keys these are.
option-keys-vi = vi
option-keys-own = Your own

# max: 46x3
option-keys-about = Choose the keys of the map and of fights, or walk with H, J, K and L.

## The screen on which keys are chosen.
## max: 60

keys-standard = Reset to the standard keys
keys-vi = Reset to the vi keys: H J K L walk, ? is help

## The screen that a key belongs to, and a label at the foot.
## max: 10

keys-map = Map
keys-combat = Fight
keys-cancel = Cancel

## Under the list of keys.
## max: 60x2

keys-advice = Pick an action, then press its new key.
keys-listening = Press the new key.
keys-refused = That key cannot be used here. Press another.
keys-confirming = This replaces all your keys. Go ahead?
keys-replaced = The keys have been replaced.

# $action (name, do-*) the action that had the key
keys-exchanged = That key was taken. “{ $action }” now has the old key in exchange.

## The help page on keys.
## max: 24

keys-on-the-map = On the map
keys-walking = Walking
keys-in-a-fight = In a fight

# max: 29x10
keys-notes =
    Bump into people, foes, chests and doors.

    1 to 8 use a pack slot. The keypad walks too. Keys shown at the edge can be clicked.
    Set keys in Options.

# max: 29x13
keys-notes-calculator =
    Bump into people, foes, chests and doors.

    1 to 8 use a pack slot.
    → is the key under L.

    MENU leaves the game. It is saved first if you start another app.

## Fills a terminal that is too small for the game.

# $columns (number, 3) the width that the game needs
# $rows (number, 3) the height that the game needs
# $width (number, 3) the terminal's width
# $height (number, 3) the terminal's height
terminal-too-small = Caldoria needs { $columns } columns and { $rows } rows, and this terminal has { $width } and { $height }. Enlarge it, or press Ctrl+C to save and quit.
