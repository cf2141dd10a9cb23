## The names of desktop keys.
## max: 6

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Bksp

## What a key does, in the side panel of the map.
## max: 7

# A noun: the hero's bag.
do-pack = Pack

# A verb: opens the recipes.
# max: 8
do-craft = Craft
# max: 8
do-quests = Quests

# max: 6
do-hero = Hero

# Opens the menu of all actions.
# max: 5
do-more = More
do-help = Help

# max: 5
do-menu = Menu

## What a key does, at the foot of the screen. Up to five share the row.
## max: 11

do-select = Select
do-confirm = Confirm

# Returns to the screen before.
do-back = Back
do-continue = Continue
do-change = Change

# Moves between the fields of a form.
do-field = Field
do-start = Start
do-erase = Erase

# Swaps the case of the last letter typed.
do-swap-case = a/A

# Cycles the accents of the last letter typed.
do-accent = é

# Leaves an item on the ground.
do-drop = Drop
do-buy = Buy
do-sell = Sell

# Takes on an errand.
do-accept = Accept

# Ends a conversation.
do-leave = Leave

# Crafts the selected recipe.
do-make = Make
do-scroll = Scroll
do-sail = Sail

# max: 16
do-stay-ashore = Stay ashore
do-use = Use
do-save = Save
do-load = Load
do-delete = Delete

# max: 14
do-turn-page = Turn page

## What a key does, in the menu of all actions.
## max: 26

actions-title = All actions

# A verb.
do-fish = Fish
do-interact = Enter, take, search…
do-quicksave = Quicksave
