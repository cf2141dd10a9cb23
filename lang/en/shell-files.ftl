## Titles of the notice about keys.toml or window.toml.
## max: 50

shell-file-keys = Your keys could not be read
shell-file-change = Your new keys could not be stored
shell-file-window = The window's size could not be read

## What the game does instead.
## max: 56x3

shell-file-keys-outcome = The standard keys are in use. The file is left as it is: mend or delete it, then start the game again.
shell-file-change-outcome = They work until you quit. The file is left as it is.
shell-file-window-outcome = The window has its usual size. The file is left as it is: mend or delete it.

## What is wrong with the whole file.
## max: 56

shell-file-unreadable = The file cannot be opened.
shell-file-unwritable = The file cannot be written.
shell-file-too-large = The file is too large.

## What is wrong with a line. It follows the line's number.
## max: 42

shell-file-not-text = This is not readable text.
shell-file-syntax = Check quotes, = and duplicates.
shell-file-unknown-name = The game knows no such name.
shell-file-bad-value = This value cannot be used here.
shell-file-key-used-twice = Two actions have the same key.

# $line (number, 5) counted from 1
# max: 13
shell-file-line = Line { $line }:
