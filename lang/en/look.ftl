## Keys in the menu of all actions, and the titles of their screens.
## max: 26

# Also in the side panel of the map.
# max: 5
do-look = Look
do-bestiary = Bestiary
do-journal = Journal
do-history = Message history

## What a key does while looking, and in the journal.
## max: 13

do-move = Move
do-next = Next thing
do-topic = Topic

## The side panel while looking.
## max: 21

look-unseen = Unexplored

# max: 21x3
look-unseen-about = You have not seen what is there.

look-friendly = Bump to talk
look-harmless = No danger
# max: 21x2
look-game = Bump to hunt, for:
look-no-ambush = No ambushes here

# max: 21x2
# $percent (number, 2)
# $steps (number, 1)
look-odds =
    { $percent }% risk of foes { $steps ->
        [one] at each step
       *[other] every { $steps } steps
    }

# $level (number, 2)
look-foes = Foes from Lv { $level }

# The enemy's ordinary blow, and the hero's hit points.
# $damage (number, 3)
# $hp (number, 3)
look-its-blow = Hits for { $damage }/{ $hp }

# $damage (number, 3)
look-your-blow = Your blow: { $damage }

# $count (number, 3)
look-pile = { $count } on the ground

# $count (number, 2)
look-more-piles =
    { $count ->
        [one] One more below
       *[other] { $count } more below
    }

## How a fight would go.
## max: 13

verdict-trivial = Harmless
verdict-easy = Easy
verdict-fair = Fair fight
verdict-dangerous = Dangerous
verdict-deadly = Deadly

## The bestiary.
## max: 23

# $count (number, 2)
bestiary-unknown =
    { $count ->
        [0] None left unknown
       *[other] { $count } still unknown
    }

# max: 60x3
bestiary-empty = Each kind of enemy that you fight gets a page here.

bestiary-nothing = Only gold
home-caves = Caves
home-catacombs = Under castles
# max: 27
home-post = Where gold is kept
home-lair = A lair of its own
home-warband = Invaded villages

## Labels in the bestiary.
## max: 9

bestiary-home = Home
bestiary-drops = Drops
bestiary-kills = Slain

## An enemy's habits.
## max: 34

habit-boss = Stays put; no escaping it
habit-slow = Slow: easy to outwalk
habit-steady = Chases, slower than you
habit-charges = Charges: no outwalking it
habit-frail = Falls quickly
habit-hardy = Takes a lot of killing
habit-feeble = Hits weakly
habit-mighty = Hits hard
habit-armoured = Armoured: magic works best
habit-ferocious = Often lands a double blow

## The journal's tabs. All five share a row of 60, with four columns more for each.
## max: 10

journal-prophecy = Prophecy
journal-clues = Clues
journal-tips = Advice
journal-past = History
journal-books = Books

## The journal and the message history.
## max: 56

# $found (number, 2)
# $all (number, 2)
journal-found = Found: { $found } of { $all }

# max: 58x2
journal-prophecy-source = Each ruler gives a third of it with their pledge.
# max: 58x2
journal-rumour-source = Each village's notice board (N) has its own rumours.
# max: 58x2
journal-book-source = Look on the shelves (§) of the castles.
journal-unheard = Not yet heard.
history-empty = Nothing has happened yet.

## The legend of the map, in the help.
## max: 31

legend-hero = You
legend-enemy = An enemy: always on red
legend-pile = Something to pick up

## The palettes, in the options.
## max: 19

option-palette = Palette

# max: 46x3
option-palette-about = The colours of the whole game. In each, things differ by shape or brightness, not just hue.

palette-default = Default
palette-green = Green phosphor
palette-high-contrast = High contrast
palette-colour-blind = Colour-blind
