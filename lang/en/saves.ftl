## The lists of saves.

# max: 20
# $slot (number, 1)
save-slot = Slot { $slot }

# Marks an autosave.
# max: 5
save-auto = Auto

# A slot that holds no save.
# max: 40
save-empty = Empty

# Under the hero's name.
# max: 46
# $place (text, 23) a finished name, such as "Port Avel"
# $step (number, 2) of the main quest
save-progress = { $place }, quest { $step }/12

# In place of the hero's name, for a game that went another way than the one played last.
# max: 24
# $level (number, 2)
save-branch = A branch, level { $level }

## The moment that a save holds.
## max: 31

# $enemy (name, enemy-iron-colossus enemy-sand-wyrm enemy-cinder-drake enemy-thorn-witch enemy-hollow-stag enemy-mire-hydra enemy-barrow-king enemy-sphinx enemy-dark-lord)
save-before-boss = Before { $enemy-the }
save-checkpoint = Last safe moment
save-in-fight = In a fight
save-starving = Starving

## Saving and deleting.

# Heads the files that are no save, or are damaged.
# max: 40
load-unreadable = Files that do not load

# max: 40
load-delete-save = Only this save

# max: 40
# $hero (text)
load-delete-hero = Every save of { $hero }

# Before the name that the player types.
# max: 26
save-name = Name of this save:

## Notes under the name of a save, and the question before deleting one.
## max: 46x2

save-name-about = Keep this name, or type another.
save-replaces-own = This replaces your earlier save in this slot.
save-keeps-branch = The game in this slot went another way. It will be kept as a branch.
save-replaces-other = Careful: this slot holds another game, which will be lost.
load-delete-question = What is deleted is gone for good.

## Notes in the list of saves.
## max: 60x2

load-nothing = There is no saved game yet.
load-overflow = Older saves will be listed once you delete some of these.

## The titles of notices.
## max: 46

not-saved = The game was not saved
not-loaded = The game was not loaded
not-deleted = The save was not deleted
settings-not-kept = The options will not be remembered
fell-back = An earlier save was loaded
saves-are-intact = Your earlier saves are intact.

# max: 46x4
fell-back-cause = The latest save is damaged or was cut short, so the one before it was used.

## Why a file was not saved or loaded. The command line prints these too.
## max: 50x2

error-no-game = There is no game in progress.
error-not-found = The file does not exist.
error-full = The storage is full. Free some space and try again.
error-read-only = The folder is read-only, or access to it is denied.
error-storage = The storage could not be read or written.
error-not-a-save = This file is not a Caldoria save.
error-too-large = This file is too large to be a save: the limit is 1 MiB.
error-damaged = This save is damaged: it is cut short, or fails its checksum.
error-impossible = This save is damaged: it describes an impossible game.
error-interrupted = The storage failed in the middle of loading. The file is unchanged.

# $version (number, 5) of the file
# $known (number, 2) the latest that this release reads
error-newer = This save is from a newer Caldoria (format { $version }; this one reads up to { $known }).
