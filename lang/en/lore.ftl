### The history of Caldoria and the turning points of the story.
### Keep each paragraph on one line: the game wraps it.

## The titles of the lore screen's pages.
## max: 50

chronicle-compact-title = The Elder Compact
chronicle-archelders-title = The Six Archelders
chronicle-peace-title = The Age of the Compact (0-350 AC)
chronicle-stars-title = The Night of Shattered Stars (350 AC)
chronicle-ironhold-title = Ironhold, Realm of Iron
chronicle-verdania-title = Verdania, Realm of Wood
chronicle-sandhaven-title = Sandhaven, Realm of Sand
chronicle-thornwall-title = The Thornwall Conflict (512-531 AC)
chronicle-silk-title = The Silk Road Wars (688-741 AC)
chronicle-today-title = The Year 850

## The pages themselves. They can be read before playing, so they give no enigma away.
## max: 60x24

chronicle-compact =
    Before the years had numbers, Caldoria had forty kings and not one safe road. Beneath their quarrels lay something worse: the Void, which is not a place but the lack of one, and which seeps in wherever a promise is broken.

    Whole valleys had gone missing when six sages met on a grey hill in the middle of the world. There they raised a stone, laid their hands on it, and swore to rule together or not at all.

    The stone believed them. It began to shine, and the Void drew back like a tide.

    That oath is the Elder Compact, that stone the Accord Stone. We count our years from that morning: AC, After the Compact.

chronicle-archelders =
    VALDRIS the Smith spoke twice a year, and was right both times.

    SELENNE the Sower could not cross a yard without leaving an orchard in it.

    KHARIM the Wellfinder heard water through a mile of sand, and a false coin through a purse.

    LYREN the Wayfarer laid the roads, sounded the harbours, and was late for every council.

    OMA the Seer was blind to the present, and wished she were as lucky with the future.

    MALACHAR the Scribe wrote down every birth and every death in the land. All agree that he was the kindest of the six.

chronicle-peace =
    Around the Stone the six built Ashenfell Keep, with a round table and no lock on the gate. While the Stone shone, they did not age.

    The histories of those days are very dull, which is the highest praise a historian can give. Bridges were built. Pears were improved. The entry for the year 212 reads, in full: "Rain."

    But the Stone spared only the six. Their friends grew old, then their friends' children. Five of them learned to look away. Malachar could not: he had the names to write.

    In the autumn of 349 he wrote one more, laid down his pen, and asked the others where the dead go. Nobody knew. He thanked them politely.

chronicle-stars =
    On the longest night of the year, Malachar borrowed a hammer from Valdris and went down alone to the Accord Stone.

    He struck once. The sky cracked from rim to rim, and a third of the stars fell out of it. Where the Stone had stood there opened a wound, the Void Nexus, and he stepped into it, calling someone's name.

    What stepped out again was the Dark Lord.

    The five fled through falling fire, growing older at every mile. Behind them the ash rose and closed over the Keep, and no traveller has found it since. At the first crossroads they fell to arguing over whose fault it was. The five were never in one room again.

chronicle-ironhold =
    Valdris went north-west until the ground was too steep to go on, and there he began to dig. He never forgave himself the loan of the hammer. To this day nobody in Ironhold will lend you so much as a spoon.

    It is a land of mines, oaths and short sentences. Every miner owes service to a lord, every lord to the crown, and the crown to the mountain.

    The Smith's last work was the Iron Colossus, made to guard his people for ever. Lately it has decided that they are what it guards against.

    King Hadrec rules there now. He has been seen to smile, though the witness was standing some way off.

chronicle-verdania =
    Selenne went north-east with an apron full of acorns, and wept as she walked. The forest marks her path. Where it is too thick to see the sky, she had sat down for a while.

    Her people live in clans, each named for a tree. They choose their queen under the oldest oak, and ask a trunk's pardon before felling it. They are less formal with trespassers.

    Deep in the woods lives the Thorn Witch, who once saved the realm and has never been persuaded to stop.

    Queen Ysaline wears the crown of leaves. She speaks softly, forgets nothing, and can put an arrow through a wedding ring.

chronicle-sandhaven =
    Kharim went south, where there was nothing, because he wanted to be alone. Unhappily he could not pass a dune without finding water under it, and within ten years he was alone with forty thousand people.

    They follow the wells with their tents and their silks. In Sandhaven everything has a price except water, and to accept the first price is an insult.

    It was the Sand Wyrm that dug those wells, for a wage of one goat a week. Now it drinks them dry, and takes the caravan along with the goat.

    Caliph Nassir holds the only palace that does not fold. He is thought to have lost a bargain once, on purpose, to see how it felt.

chronicle-thornwall =
    Ironhold's furnaces were hungry, and Verdania was made of firewood. In 512 the axemen crossed the border and felled a grove in which eleven queens lay buried.

    Verdania was losing the war that followed, until a young hedge-wife named Briony offered to grow a wall. It rose in one night, sixty feet high, with thorns like lances. Ironhold sent the Colossus. The Colossus tore the wall down every day, and every night she grew it back.

    This went on for nineteen years.

    Then Ironhold found coal, and went home. The wall withered. No peace was ever signed, and nobody thought to go and tell Briony.

chronicle-silk =
    There were three, all about one toll gate.

    In the first, Sandhaven raised the toll on the road north, and Ironhold marched south in full armour, in summer. In the second, Verdania came to make peace and kept the gate. In the third, each realm secretly allied with both the others, and all three armies were betrayed on the same afternoon.

    By 741 the gate had burned down and the merchants had taken to the sea, which is why Caldoria has so many harbours.

    Sixty treaties were broken in those years, and the Void drank every one. The Dark Lord never sent a single soldier. He had no need to.

chronicle-today =
    Five hundred years have passed since the stars fell, and the Void has grown fat on them.

    Ash drifts on the wind from the middle of the world. The dead are restless in the hills. Out of the grey come refugees, from villages that nobody remembers, and in each realm an old servant has turned monster.

    Three rulers sit behind three walls, each waiting for the other two to apologise. No envoy of one court would be let through the gate of another.

    It would take somebody of no importance, with no banner, no title and a good pair of boots.

    The rest of this page is blank.

## Books in the castles' libraries: a title, a blank line and a passage. They hint at the enigmas.
## max: 46x9

book-binding-words =
    On Oaths, by Kharim

    "Each of us gave the Stone a secret name, to be bound by. Whoever speaks mine may stop my breath. We whispered, of course. But Oma was standing very close, and the blind hear everything."

book-oma-letter =
    Oma's Last Letter

    "I have seen how it ends, and cut the ending in three. Each crown shall have a piece, and give it up only in gratitude. They will have to be grateful to the same person. I expect it to take five hundred years."

book-lyren-log =
    The Log of Lyren, 351 AC

    "Went back for three pieces of it. Left one in each new kingdom, and did not say what it was, or they would fight over them. A whetstone, a seed, a lamp. They thanked me as one does for such presents."

book-register =
    The Register of Names, last volume

    Births and deaths, in a small, patient hand. The final entry reads: "Maren, daughter of Malachar. Aged ninety-one. In her sleep." The pen has gone through the page.

book-mason =
    A Mason's Confession

    "I built the catacombs of all three castles, and sold each the same plan as unique. Seven crypts, two locks, the Sanctum at the end. The keys never leave that floor. Where the mortar ran short, give the wall a shove."

book-guardians =
    Of Things Beneath Castles

    "Under Ironhold, the Barrow King. Under Verdania, the Hollow Stag. Under Sandhaven, the Sphinx. None will die, none will leave, and each keeps its back to some worthless trinket. Scholars see no pattern."

book-nexus =
    The Arithmetic of the Void

    "The Nexus feeds him through the hole that the Stone left. Any piece of the Stone, carried into his presence, stops part of that hole. I make it a tenth of his life for each. I have not checked this in person."

book-etiquette =
    Manners for the Battlefield

    "A true name is like a thrown spear: it surprises only once. Learn the whole of it, have your allies behind you, and let it go with the first blow that you land. To repeat it is merely rude."

## Shown when a game begins.
## max: 60x14

prologue =
    Five hundred years ago, Malachar broke the Accord Stone and the stars fell. Three kingdoms crawled from the wreck, and have been quarrelling ever since.

    Now ash is blowing from lost Ashenfell. The Dark Lord is stirring, and no crown will be the first to ask for help.

    You have no crown. Go to the village nearby and find its Elder, who has been waiting for someone like you.

## The thirds of Oma's Prophecy, in verse. They may be heard in any order.
## max: 46x8

# From the King: the three realms, allied, will break the Void.
prophecy-iron =
    When iron bends, and wood stands fast,
    And sand holds firm for friendship's sake,
    Three realms shall be one hand at last,
    And in that hand the Void shall break.

# From the Queen: the one who speaks the word is no monarch.
prophecy-wood =
    No king shall speak the word, no queen,
    Nor any head that bears a crown,
    But one who walks the roads between,
    In muddy boots, shall bring him down.

# From the Caliph: the word itself.
prophecy-sand =
    He gave the Stone a name to keep;
    I heard it, standing by the wall.
    It wakes the man the dark holds deep:
    Strike once, and call him VORETHAL.

## The hero takes a shard of the Accord Stone: by the number held, whatever the kingdom.
## max: 46x8

shard-found-first = It looks like any grey pebble, until it warms in your hand and shows you stars that are no longer in the sky. This is a shard of the Accord Stone! Far away, the Dark Lord loses a tenth of his life.
shard-found-second = The second shard leaps to the first, and they hum like two voices waiting for a third. The Void Nexus falters: the Dark Lord loses another tenth of his life.
shard-found-third = The three shards close without a seam. It is only the heart of the Stone, but it shines, and the Accord draws its first breath in five hundred years. The Dark Lord has now lost three tenths of his life.

## Malachar speaks, as the last fight begins.
## max: 60x4

dark-lord-greeting = A visitor. Tell me your name, and spell it, please. I used to write them all down, so that none would be lost. These days I rub them out.
# The hero knows his binding word.
dark-lord-greeting-named = Wait. There is a word behind your teeth. I can hear it, and it is mine. Oma, you old eavesdropper… Do not say it. Nobody has called me that since I had a heart to stop.

## On the victory screen.
## max: 60x7

epilogue = Malachar falls, and for a moment he is only a tired old man. The ash settles. Three rulers sit down at one table, and are nearly civil. The Stone is broken still, so the peace will have to be kept the hard way: by keeping it.
# The hero has all three shards.
epilogue-mended = Malachar falls. You set the mended Stone in the wound he made, and the Void closes like an eye. "Oh," he says, looking past you, "there you are." That night three kingdoms stand out of doors and watch the lost stars come back, one by one.
