# The title of the notices below.
# max: 44
settings-file-trouble = Settings not read

# The line itself is shown under this.
# $number (number, 5) of the line
# max: 56
settings-file-line = Line { $number } of CALDORIA.CFG makes no sense:

# $others (number, 5) how many more lines make no sense
# max: 56x4
settings-file-advice =
    { $others ->
        [0] It is ignored.
        [one] It is ignored, as is one line below it.
       *[other] It is ignored, as are { $others } lines below it.
    } Correct the file, which is beside your saves. A line reads like this: sound=no

## max: 56x3

# $limit (number, 2) in KiB
settings-file-too-large = CALDORIA.CFG is over { $limit } KiB, so the standard settings apply. Shorten it or delete it: it is beside your saves.

settings-file-unreadable = CALDORIA.CFG cannot be read, so the standard settings apply. The file is left as it is.
