## The rune vaults, on the title screen and on the map.

# max: 20
vaults-title = The rune vaults

# max: 48x4
vaults-about = Puzzles of stones to push, from gentle to hard. In the realm, they guard the treasure behind each castle's rune door.

# max: 19
thing-rune-door = Rune door

# max: 21x6
about-thing-rune-door = Puzzles stand between this door and a treasure. Walk into it to try them.

# max: 21x5
log-seal-broken = A seal of the vault breaks.

# max: 21x5
log-vault-emptied = The vault is yours. Its door fades into the wall.

# max: 46x7
vault-story = The Archelders trusted no key, for keys can be stolen. They sealed their treasures under the castles with stones and runes, which yield only to patience. A stair leads down. Time stands still there, and you may leave when you like.

# $left (number, 1) seals not yet broken
# $prize (name, item-*) the best of the treasure
# max: 46x2
vault-seals-left = Seals left: { $left }. The runes promise gold, and this: { $prize }.

# $number (number, 1) which seal of the door this is
# max: 30
vault-seal = Seal { $number } of 3

## What a key does, at the foot of the vaults' screens.
## max: 12

do-go-down = Go down
do-push = Push
do-undo = Undo
do-restart = Restart

## The list of packs.
## max: 25

# max: 32
vault-own-pack = The vaults of Caldoria
vault-pack-unreadable = Cannot be read
vault-pack-damaged = Not UTF-8 text
vault-pack-empty = No level found

# $count (number, 6) levels in a pack
vault-level-count =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }

# $limit (number, 4) the most that a pack may weigh
vault-pack-too-large = Larger than { $limit } KiB

# max: 60x3
vault-packs-desktop = To add levels, put Sokoban packs (.xsb, .sok, .txt or .slc) in the folder of your saves.

# max: 60x3
vault-packs-calculator = To add levels, copy Sokoban packs (.xsb, .sok or .txt) to the top of the storage memory.

## The list of levels.
## max: 22x2

vault-list-full = The list cannot hold them all.
vault-columns = ✓ best moves/pushes
# max: 22x4
vault-unlock = Solve the level before it to open this one.
vault-too-large = Larger than 20x17.
vault-unknown-symbol = A symbol is unknown.
vault-open-wall = The outer wall has a gap.
vault-not-one-player = It needs exactly one player.
vault-unequal = Not as many stones as runes.
vault-unreachable-box = A stone is out of reach.
vault-unreachable-goal = A rune is out of reach.
vault-stuck-box = A stone is stuck from the start.
vault-nothing-to-push = Nothing to push.

# $number (number, 4) a level's place in its list
# max: 22
vault-level = Level { $number }

# $solved (number, 4) levels solved
# $count (number, 4) levels in the list
# max: 22
vault-progress = Solved: { $solved }/{ $count }

## Beside a level's title, and in a puzzle's legend.
## max: 12

# max: 14
vault-broken = unplayable
# max: 14
vault-locked = locked
vault-stone = Stone
vault-rune = Rune
vault-placed = In place

# max: 46
vault-score-not-kept = Solved, but the score was not kept

## A puzzle's counts.
## max: 9

vault-moves = Moves
vault-pushes = Pushes
vault-best = best

## Advice beside a puzzle.
## max: 15x10

vault-out-and-back = Every stone starts on a rune. Push at least one, then have them all on runes again.
vault-aim = Push every stone onto a rune. You cannot pull.
vault-solved = Solved!
vault-seal-broken = The seal breaks!
vault-stuck = A stone is stuck. Undo, or restart.
vault-lesson-1 = Walk into the stone to push it onto the rune.
vault-lesson-2 = You cannot pull. To turn a stone, walk round it.
vault-lesson-3 = A stone in a corner never comes out. Any stone may go on any rune.
vault-lesson-4 = You can push only one stone at a time.
vault-lesson-5 = Fill the farthest rune first.
vault-lesson-6 = The way to the rune may begin away from it.
vault-lesson-7 = A stone that is in place may have to move again.
vault-lesson-8 = The long way round may be the only way behind a stone.
vault-lesson-9 = Set one stone aside to make way for another.
vault-lesson-10 = Before each push, ask where you will stand for the next.
