## The names of desktop keys.
## max: 6

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Bksp

## What a key does, in the side panel of the map.
## max: 7

do-pack = Pack
do-save = Save
do-help = Help

# max: 4
do-menu = Menu

## What a key does, at the foot of the screen. Up to five share the row.
## max: 11

do-select = Select
do-confirm = Confirm
do-back = Back
do-continue = Continue
do-change = Change
do-field = Field
do-start = Start
do-erase = Erase
do-swap-case = a/A
do-accent = é
do-use = Use
do-load = Load
do-delete = Delete
do-turn-page = Turn page

# max: 24
do-quicksave = Quicksave
