## The tabs of the web page. None of this file is shown on a calculator.
## max: 12

page-play = Play
page-saves = Saves
page-install = Install
page-translate = Translate

## Around the game.

page-screen = The game's screen
page-keys-help = Arrows, Enter and Esc play. Shift+Tab leaves the game's screen.
page-type-here = Type here
page-erase = Erase
page-link = Link to this Descent
page-full-screen = Full screen
# A touch button that lists all that can be done.
page-actions = Actions

## Alerts, across the top of the page.

# The build copies this into the page, so it must be one plain line.
page-unable = Caldoria could not start. It needs JavaScript and a browser from 2023 or later.
page-crash = Caldoria has stopped because of a fault. Your saves are untouched: reload the page.
page-storage-refused = This browser refuses to store anything, so your saves and translations will go with this tab. Export them before you leave.
page-storage-full = This browser's storage is full, so your latest saves and translations will go with this tab. Export them, or free some space.
page-storage-failed = This browser could not store your latest saves and translations, so they will go with this tab. Export them before you leave.
# $part (text, 40) such as "class=bard"
page-bad-link = The link says "{ $part }". A seed is a number up to 4294967295, a class is warrior, mage, elf or rogue, and a rank is 0 to 10.

## The tab of saves.

page-saves-about = The game saves by itself, in this browser only. Clearing its data deletes your heroes, and some browsers do that after weeks away, so export those you care for. The same files play on the calculator and on Linux.
page-export-all = Export everything (.zip)
page-import = Import files…
page-import-about = Saves (.SAV), an exported .zip, language packs (.LNG) and vault levels (.XSB, .SOK or .TXT). Importing loses no progress. To delete a hero, use the game's list of saves.
page-no-saves = Nothing has been saved yet.
page-export = Export
page-remove = Remove
# $file (text, 32)
page-remove-question = Remove { $file } from this browser?

## What became of a file. Each follows the file's name.

# $file (text, 60)
# $news (text, 200) one of the messages below
page-news = { $file }: { $news }
page-imported = Imported.
page-already-here = This one, or a later one, is already here.
page-name-taken = Another file has this name here, and is left as it is.
page-long-name = Its name is over 32 bytes long. Give it a shorter one.
page-unreadable = The browser could not read it.
# $limit (number, 5)
page-too-large = It is larger than the limit of { $limit } KiB.
page-bad-zip = This zip is damaged, or has a password or an unusual compression.
page-empty-zip = This zip holds no file.
page-crowded-zip = This zip holds more than the limit of 2,000 files.
page-bad-pack = This is not a Caldoria language pack, or it is damaged.
page-newer-pack = This language pack is for a newer Caldoria.
page-not-fluent = Only .ftl files, glyphs.txt or a zip of them can be imported here.
page-no-levels = It holds no vault level.
page-no-messages = It holds no message.
# $code (text)
page-other-language = It is in the folder of the language "{ $code }". Choose or start that language first.
# $cause (text, 200) in English
page-refused = Refused: { $cause }
page-copied-there = Copied to the calculator, and verified.
page-copied-here = Brought from the calculator.
page-not-a-calculator = This is no calculator, as it has no @MainMem folder. Nothing was copied. Pick the drive itself, and not a folder in it.
# $cause (text, 200) in English
page-not-copied = The copy failed, and no save is lost. Check the cable and the free space, then try again. ({ $cause })
page-copying = Copying. Do not unplug the calculator…
page-installed = All done. Now eject the drive.

## The tab that installs the game.

page-install-title = Put it on my calculator
page-models = Caldoria is for the Casio fx-CG50 and Graph 90+E, with 1.5 MB free. It cannot run on the fx-CG100 or the Graph Math+, and this page cannot tell them apart. The fx-CG10/20 is untested.
page-untried = No real calculator has been tried: the game is tested in a simulator. If you are the first, please run Options, Self-test, and send us a photograph of the results.
page-system = My computer runs
page-step-connect = Connect the calculator with its USB cable, and press F1 (USB Flash) on it. It appears as a drive.
page-step-pick = Pick that drive, and allow the page to edit it. The page copies the game, verifies it, and carries your saves each way.
page-pick-drive = Pick the calculator's drive…
page-step-by-hand = Or copy it yourself:
page-get-add-in = Download caldoria.g3a
page-copy-windows = Open File Explorer. Drag the file from Downloads onto the USB drive, so that it lies beside the @MainMem folder.
page-copy-macos = Open the Finder. Drag the file from Downloads onto the drive, under Locations, so that it lies beside the @MainMem folder.
page-copy-chromeos = Open the Files app. Drag the file from Downloads onto the drive, in the left column, so that it lies beside the @MainMem folder.
page-copy-linux = Open the drive in your file manager. Copy the file there, so that it lies beside the @MainMem folder.
page-eject-windows = Right-click the drive in File Explorer, and choose Eject. Wait for the calculator to finish, then unplug it.
page-eject = Click the eject sign beside the drive's name. Wait for the calculator to finish, then unplug it.
page-step-start = Press MENU, and choose Caldoria at the end of the list. Exam mode hides it until you leave that mode.
page-saves-by-hand = To carry a hero by hand, export their save from the Saves tab and copy it to the same place. Import a .SAV file from the drive to bring one back.
page-licences = Licences

## The tab for translators.

# $done (number)
# $total (number)
page-progress = { $done } of { $total } translated
page-start-language = Start a new language
page-language-code = Its code, such as es or pt-BR
page-language-name = Its own name
page-start = Start
page-bad-code = This is not a language code, such as es or pt-BR.
page-how = How to translate
page-how-to-write = Write below the English, and the game changes as you type. What you leave empty stays in English. Keep the words in braces, such as { "{ $gold }" }: the game fills them in. A line such as ".the = the wolf" gives a name its article. Plurals are written like this:
page-how-to-share = Your work stays in this browser. To share it, export the .ftl files. To play it on a calculator, copy the .LNG file beside caldoria.g3a, and choose the language in Options.
page-import-text = Import .ftl…
page-export-text = Export .ftl (.zip)
page-export-pack = Export .LNG
page-discard = Discard my work
# $code (text)
page-discard-question = Discard all your work on the language "{ $code }"? This cannot be undone.
# $count (number)
page-replace-question =
    { $count ->
        [one] This replaces one text of yours. Go on?
       *[other] This replaces { $count } texts of yours. Go on?
    }
page-search = Search
page-file = File
page-every-file = All files
page-show = Show
page-show-all = Everything
page-show-screen = On the game's screen
page-show-untranslated = Untranslated
page-show-edited = Edited here
page-show-problems = With a problem
# $count (number)
page-found =
    { $count ->
        [0] No message matches.
        [one] One message
       *[other] { $count } messages
    }
page-more = Show more
page-undo = Undo
# $width (number, 3)
# $lines (number, 2)
page-room =
    { $lines ->
        [1] room: { $width } letters
       *[other] room: { $lines } lines of { $width }
    }
# $count (number)
page-problems =
    { $count ->
        [0] No problem. The game shows your words.
        [one] One problem. The game shows your words all the same.
       *[other] { $count } problems. The game shows your words all the same.
    }
page-broken = There is an error. The game keeps its old words until it is mended.
