## The title screen.

# max: 60x2
title-tagline = Three crowns, one broken stone, and a name forgotten

# The game that Continue would load.
# max: 64x2
# $hero (text)
# $level (number, 2)
# $place (text, 36) a finished name, such as "Port Avel"
title-latest = { $hero }, level { $level } — { $place }

# The calculator shows this alone after Quit.
# max: 60
farewell = Press MENU to leave the game.

# Fills the screen after a fault, in each built-in language in turn.
# max: 60x8
# $file (text, 60) a source file
# $line (number) of the source file
crash = Caldoria has stopped because of a fault in { $file }, line { $line }. Your saves are untouched. Press MENU to leave.

## Choices in a menu, and the titles of what they open.
## max: 20

menu-continue = Continue
menu-new-game = New game
menu-load = Load a game
menu-save = Save the game
menu-options = Options
menu-help = Help
menu-lore = Lore
menu-quit = Quit

# max: 22
menu-resume = Back to the game
menu-title-screen = Title screen

## The options, and their values.
## max: 22

option-language = Language
option-hints = Hints
option-quick-fights = Skip easy fights
option-yes = Yes
option-no = No

## Under the options.
## max: 46x3

option-language-about = The language of all text.
option-hints-about = Short tips, each shown once. Turn them off and on to see them all again.
option-quick-fights-about = While you travel or explore, fights that you cannot lose are won without stopping.

## Asked before leaving a game that has not been saved.
## max: 34

# max: 36x2
leave-question = The game has moved on since it was last saved.
leave-save = Save it first
leave-discard = Leave without saving
leave-cancel = Cancel

## Creating a hero: the fields.
## max: 16

field-gender = Gender
field-name = Name
field-class = Class
field-difficulty = Difficulty
field-world = World
field-size = Size
field-number = World number

## Creating a hero: the values.
## max: 15

creation-title = A new hero

# The value of the Gender field.
# $gender (gender) the hero's
gender-name =
    { $gender ->
        [female] Female
       *[male] Male
    }
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-kids = For kids
difficulty-peaceful = Peaceful
world-continental = Continental
world-archipelago = Archipelago
size-standard = 250 x 200
size-vast = 600 x 600

## Creating a hero: the advice under the fields.
## max: 60x3

field-gender-about = This changes how the tale speaks of you, and the names on offer. It changes nothing in a fight.
field-name-about = Pick a name with ← and →, or just type your own, of up to 12 letters.
field-name-about-calculator = Pick a name with ← and →, or type your own with the red letters above the keys. There is no need for ALPHA.
field-size-about = The larger world has seven times the land to explore, and takes longer to make.
field-number-about = The same number always gives the same world, on any machine. Type one, or draw another with ← or →.
difficulty-easy-about = Fewer fights and weaker foes. A good first journey.
difficulty-normal-about = The realm as it was meant to be. Keep your gear sharp and know when to run.
difficulty-hard-about = More fights, stronger foes, and running often fails. Most heroes do not return.
difficulty-kids-about = Few fights and gentle foes. You never die: you wake in the last village instead.
difficulty-peaceful-about = Only the fights of the story, and no hunger or thirst. For those who come to explore.
world-continental-about = One great land, with islands off its shores. Most journeys are on foot.
world-archipelago-about = Scattered islands and many harbours. You will often take ship.

# Over the progress bar, while the world is made.
# $percent (number, 3)
generating = Raising mountains, pouring seas… { $percent }%

## The end of a game.

# The title of the screen shown when the hero dies.
# max: 40
death-title = Here the tale ends

# max: 60x2
# $hero (text)
# $gender (gender) the hero's
# $enemy (name, enemy-*)
death-slain =
    Here lies { $hero }, who fell to { $enemy-a } and { $gender ->
        [female] never told her tale
       *[male] never told his tale
    }.

# max: 60x2
# $hero (text)
# $gender (gender) the hero's
death-starved =
    Here lies { $hero }, who { $gender ->
        [female] walked on when her
       *[male] walked on when his
    } pack was empty.

# max: 60
death-saves-kept = Your saved games are kept.

# Above the saves that a dead hero can go back to.
# max: 58
death-go-back = Go back and try again:

# How far back such a save is.
# max: 28
# $level (number, 2)
# $steps (number, 5)
death-way-back =
    Lv { $level }, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } back

# max: 60
# $hero (text)
# $gender (gender) the hero's
victory-title =
    { $hero }, { $gender ->
        [female] heroine
       *[male] hero
    } of Caldoria

# max: 60
# $kingdoms (number, 1) that have pledged
# $shards (number, 1) found so far
victory-deeds = Kingdoms united: { $kingdoms }/3    Shards rejoined: { $shards }/3

# The key that goes on playing after the victory.
# max: 40
victory-play-on = Walk the freed realm

# Over the story that opens a game.
# max: 40
prologue-title = The year 850

## The hero's record.
## max: 19

record-level = Level
record-kills = Foes slain
record-gold = Gold
record-steps = Steps
record-days = Days
record-time = Time played

# Hours and minutes.
# max: 11
# $hours (number)
# $minutes (number, 2)
time-played = { $hours } h { NUMBER($minutes, minimumIntegerDigits: 2) }

# The title of a page among several.
# max: 60
# $title (text, 50)
# $page (number, 2)
# $pages (number, 2)
page-title = { $title } ({ $page }/{ $pages })
