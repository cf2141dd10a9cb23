## The row of the calculator's options that leads to the self-test.
## max: 19

option-self-test = Self-test

# Starts it.
option-self-test-run = Run
option-self-test-barred = Not in a game

## Under that row.
## max: 46x3

option-self-test-about = Checks the screen, keys, files and speed of this calculator. Your saves are not touched.
option-self-test-barred-about = It needs the memory that your game is in. Save, then open Options from the title screen.

## The names of the tests. MENU is a key.
## max: 22

self-test-name-edges = Screen edges
self-test-name-colours = Colours
self-test-name-keys = Keys
self-test-name-real-time = Keys in real time
self-test-name-system = MENU and power
self-test-name-measures = Measurements
self-test-name-world = World checksum
self-test-name-file = File

# The title of a page.
# max: 50
# $number (number, 1)
# $count (number, 1)
# $name (name, self-test-name-*)
self-test-page = Self-test { $number }/{ $count }: { $name }

## What a key does, at the foot of a page.
## max: 11

self-test-skip = Skip
self-test-leave = Leave

## The same, after the name of a key that is itself being tested.
## max: 24

self-test-skip-twice = twice: next page
self-test-leave-twice = twice: leave

## What the owner should see, and do.

# max: 54x16
self-test-edges =
    You should see three coloured strips, at the very edges of the screen:

    Left: black letters on yellow, from A down.
    Right: black letters on cyan, from A down.
    Bottom: black digits on green, from 0 rightwards.

    Each letter and digit has a twin just inside the strip. Twins line up and face the same way.

    No bar hides the title above.

# max: 54x5
self-test-colours = Each bar has the colour that is named beside it, in four steps from bright to nearly black. Steps that look the same mean that the screen shows only eight colours.

# max: 54x2
self-test-ask = Is that what you see?

# max: 24x23
self-test-keys =
    Press each key once. That same key should turn white, then green at the next.

    SHIFT, ALPHA and AC light like the others. But AC right after SHIFT switches off: press AC again to come back.

    Leave MENU for later: it opens the main menu.

# max: 24x23
self-test-real-time =
    Real-time games read the keys in another way.

    Press the four arrows, EXIT and EXE once each. A key should be white while you hold it, then green, and count as one press.

    MENU and AC pause.

    If nothing lights, wait for the next page.

# max: 54x14
self-test-system =
    1. Press MENU. The main menu should open.

    2. Choose Caldoria there. This page should come back, perhaps with white edges or a bar at the top.

    3. Press an arrow. The page should be whole again.

    4. Press SHIFT, then AC. The calculator should switch off.

    5. Press AC. This page should come back.

# max: 54x2
self-test-system-ask = Did all of that happen?

# max: 54x3
self-test-coming = The last tests then run by themselves for a few seconds, and end with a screen full of letters.

## The names of the colour bars.
## max: 9

self-test-red = Red
self-test-green = Green
self-test-blue = Blue
self-test-yellow = Yellow
self-test-cyan = Cyan
self-test-magenta = Magenta
self-test-white = White

## Under the picture of the keyboard.

# max: 15
# $lit (number, 2)
# $count (number, 2)
self-test-key-count = { $lit }/{ $count } keys

# max: 14
# $presses (number, 3)
self-test-presses =
    { $presses ->
        [one] { $presses } press
       *[other] { $presses } presses
    }

# max: 35
# $seconds (number, 2)
self-test-countdown = Next page in { $seconds } s

## Above the progress bar.
## max: 60

self-test-making-world = Making a world…
self-test-writing-file = Writing and reading a file…

## The results.

# max: 60
# $version (text, 14)
self-test-summary = Caldoria { $version }: self-test results

# Before a list of keys.
# max: 20
self-test-unlit = Not lit:

# Before the right checksum.
# max: 11
self-test-expected = expected

# max: 30
# $bytes (number, 4)
self-test-bytes = { $bytes } bytes

# max: 58x2
self-test-wrong-result = The storage reported no error, but gave a wrong result.

# max: 60x4
self-test-report = Please photograph this page and send it to the project, even if all went well. Say which model you have, and its OS version (main menu, System, Version).

## What came of a test.
## max: 10

self-test-passed = OK
self-test-failed = FAILED
self-test-skipped = Skipped

## The step at which the file's test failed, and what was timed.
## max: 30

self-test-step-write = when writing
self-test-step-read = when reading
self-test-step-compare = when comparing
self-test-step-list = when listing
self-test-step-rename = when renaming
self-test-step-delete = when deleting
self-test-time-world = Making a 250×200 world
self-test-time-file = The file's test
# max: 33
self-test-time-redraw = A full redraw, on average
self-test-time-steps = 32 typical steps
self-test-time-create = Of that, creating it
self-test-time-write = Of that, writing it
self-test-time-delete = Of that, deleting it

# Before the time that the simulator predicts.
# max: 10
self-test-model = model
