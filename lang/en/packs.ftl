# The title of the notices below.
# max: 44
pack-trouble = A language could not be loaded

## Notices about the language packs in storage.
## max: 46x4

# $file (text, 32) the pack's file name
pack-not-a-pack = { $file } is not a Caldoria language pack. Make one with "caldoria lang pack", or delete this file.

# $file (text, 32) the pack's file name
pack-damaged = { $file } is damaged: it is cut short, or fails its checksum. Copy it again, or delete it.

# $file (text, 32) the pack's file name
# $version (number, 5) of the pack's format
pack-newer = { $file } is for a newer Caldoria (format { $version }). Update the game, or delete this file.

# $file (text, 32) the pack's file name
pack-unreadable = { $file } could not be read from storage.

# $limit (number, 1) the most packs that the game reads
pack-too-many = There are too many .LNG files. Only the first { $limit }, in the order of their names, are read.

# $code (text, 16) of the language, such as pt-BR
pack-missing = The pack for the language "{ $code }" is missing. Put its .LNG file beside your saves, or choose a language in Options.

# For a translator who has pressed F12.
pack-not-reloaded = Your .ftl files have an error, so the text has not changed. The terminal gives its file and line. Mend it, then press F12 again.
