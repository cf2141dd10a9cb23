### What people say. A message is named for its speaker, then for the first era in which it is heard:
### unsworn (the hero has met no Elder), divided (no ruler has pledged), rallying (one or two have,
### and a line cannot know which), united (all three) and freed (the Dark Lord is dead).
### The hero may be a man or a woman, and so may most speakers: choose words that suit both.

## The first Elder met gives the main quest.
## max: 46x12

elder-charge =
    The Dark Lord wakes, and only the three realms together can reach him. Go to the King of Ironhold, the Queen of Verdania and the Caliph of Sandhaven, and win their pledges.

    But see the forge and the shop first. I have sent heroes before. They were in a hurry.

## A ruler pledges. That kingdom's third of the prophecy is shown just below.
## max: 46x6

king-pledge = The Colossus, scrap? Hm. Good. Ironhold stands with you, and with the other two if it must. Oma left my house four lines. Listen. I do not recite twice.
queen-pledge = So Briony sleeps at last. Thank you. Verdania's bows are yours, even beside Ironhold's axes. Now hear what Oma told the first of our queens.
caliph-pledge = The wells are filling! Sandhaven is your ally, and I do not even haggle. Come close: here is the one thing my family never put up for sale.

## King Hadrec of Ironhold. Each ruler has a plea (slay my monster), a reminder while waiting,
## a word once allied, and another when all three are united.
## max: 46x7

king-plea = An alliance. Words. I have had words from the other two for five hundred years. The Iron Colossus has shut my mines and flattened my best captain. It has a cave. Go there. Break it. Then we talk.
king-waiting = I can still hear the Colossus walking. So can you. If your blade bounces, see a smith.
king-allied = You have my word. It does not rust. Go and get the rest.
king-united = Three banners. Never thought to see it. The ash has lifted: Ashenfell, middle of the map. We hold his armies, you go in. Need gold first? Bounties are posted.
king-unsworn = Hadrec. King. And you? No Elder has vouched for you. Find one. Any village.
king-divided = Verdania burns my envoys' hats. Sandhaven sells them new ones. You see the difficulty.
king-rallying = Wrote to the other two. A whole line each. Had to lie down after.
king-freed = You did well. There. That was the speech. If you ever need a hammer… I would lend it.

## Queen Ysaline of Verdania.
## max: 46x8

queen-plea = You ask me to look to Ashenfell while my own villages are being strangled. The Thorn Witch saved us once, and now takes every child with a stick for an enemy army. I cannot send my people against her: they learn her name in the cradle. Find her cave. End her war.
queen-waiting = The thorns took another field last night. I would not dream of hurrying you. The Witch is in her cave, and I am counting the fields.
queen-allied = We have planted a wild rose for Briony. My pledge has taken root too, but one tree is no forest. Bring me all three crowns.
queen-united = The ash has lifted from the middle of the world, and Ashenfell lies open. Go, and do not wipe your boots. If you would sharpen yourself first, I have posted bounties.
queen-unsworn = My archers have watched you for some time, and report that you seem lost. Speak with a village Elder. Then we shall have something to discuss.
queen-divided = Eleven queens lay in the grove that Ironhold burned for charcoal. I am told it was long ago. Not to an oak.
queen-rallying = I have had a letter from Hadrec. It says "Well?" I believe he poured his heart into it.
queen-freed = We are sowing Ashenfell with acorns. Come back in two hundred years, and tell me if you like it.

## Caliph Nassir of Sandhaven.
## max: 46x7

caliph-plea = An alliance! A lovely article, and I happen to have one in stock. The price is a trifle: the Sand Wyrm, dead. It has drunk nine wells and eaten my tax collector, and I do miss the wells. You will find its cave by the silence.
caliph-waiting = My dear friend! And without the Wyrm. Alas, I give no credit. Take plenty of water, and try to stay on the outside of the beast.
caliph-allied = Keep that word behind your teeth until you face him. It is worth nothing without all three pledges: I only sell it as part of a set.
caliph-united = Three signatures, and nobody cheated! I feel quite faint. Ashenfell stands bare in the middle of the map: go and close his account. For pocket money, see the bounties I have posted.
caliph-unsworn = Welcome! Drink, it is free; all else we can discuss. But for affairs of state I need a reference. Any village Elder will do.
caliph-divided = I bear the north no grudge. I have merely kept the bill, with interest, since 741.
caliph-rallying = I have been doing the sums, and peace appears to be profitable. Why did nobody tell my ancestors?
caliph-freed = I have tried to work out what we owe you, and run out of beads. It is a new sensation. I rather like it.

## The village Elder, who tells the history.
## max: 46x7

elder-unsworn-boots = Come into the light. No crown, no banner, sound boots. Yes, you may do.
elder-unsworn-ash = There was ash on my cabbages this morning, and now here you are. I am too old to believe in chance.
elder-divided-compact = Six Archelders swore the Compact on the Accord Stone, and for 350 years the Void was shut out. It was never the Stone that did it, mind. It was six people keeping their word.
elder-divided-realms = When the Stone broke, Valdris took to the mountains of the north-west, Selenne to the woods of the north-east, Kharim to the southern sands. Three kingdoms, all founded in a sulk.
elder-divided-oma = Oma the Seer founded no kingdom. She left each crown a third of a prophecy, so that they would have to talk. They have managed not to.
elder-rallying-oath = A crown has given its word and meant it! Every promise kept is a door shut on the Void. Go on. And have you been to the forge?
elder-rallying-lyren = They say that Lyren went back into Ashenfell as it burned, and came out with three things in her cloak. Then she called at three castles. I should look in the cellars.
elder-rallying-wars = The Thornwall was about firewood, the Silk Road Wars about twopence. Neither took half the courage of saying "I was wrong". Be patient with the crowns that are left.
elder-united-sanctum = Ashenfell was built like any castle: down past the throne, down through the crypts. He is in the Sanctum, where the Stone stood. He has never left the spot.
elder-united-shards = He has waited five hundred years, and can wait while you prepare. The forge, potions, and any shard still lying under a castle. Then go.
elder-freed-chronicle = I have written up the year 850. I hope that next year's entry will be "Rain."
elder-freed-knew = I knew it would be you. I said so to all the others too, but this time I knew.

## The village Bard, who tells of the Night of Shattered Stars.
## max: 46x8

# Verse.
bard-unsworn-verse =
    He took the hammer down the stair,
    He struck the Stone but once;
    The stars came rattling through the air,
    And it was dark for months.

    "The Night of Shattered Stars." There are ninety more verses.

bard-unsworn-sound = On the Night of Shattered Stars, Malachar broke the Accord Stone, and it rang so loud that a third of the sky came down. We still tune to that note. It is why our songs are sad.
bard-unsworn-five = Six sat down to supper on the Night of Shattered Stars. One excused himself early. Five ran out under a falling sky, young at the gate and grey by the crossroads.
bard-divided-blame = In Ironhold I sing that the stars shattered because Selenne was not watching. In Verdania it is Valdris and his hammer. In Sandhaven it is whoever they pay for.
bard-rallying-pieces = When the stars shattered, so did the Stone: all to dust, but for three pieces. That is verse sixty. No audience has ever stayed for it.
bard-rallying-rhyme = For five centuries the Shattered Stars has ended with everyone running away. Now I may need a new last verse. Does your name rhyme with anything?
# Verse.
bard-united-verse =
    One blow, and down the stars were cast,
    And five fled through the night;
    But three have joined their hands at last,
    And one goes in to fight.

bard-united-cry = The oldest version of the Shattered Stars says that he did not laugh as he broke the Stone. He was calling someone in, as one does at dusk. We leave that out. It spoils the villain.
bard-freed-taller = The Shattered Stars has a happy ending now. In my version you are taller, and say something clever.
bard-freed-ruined = Ninety verses of doom, learned by heart, and you have made them all out of date. No, no. I am delighted.

## The Bard met on the road, who sings of Malachar and the Void.
## max: 46x8

# Verse.
road-song-scribe =
    Malachar, Malachar, pen in his hand,
    Wrote every name that was born in the land.
    Malachar, Malachar, when he had done,
    Gave up the world to unwrite only one.

# Verse.
road-song-void =
    It has no tooth, it has no claw,
    It has no face to blame;
    The Void is just an open maw
    That starts upon your name.

# Verse.
road-song-promise =
    A promise made, a promise broke,
    A crack as fine as hair;
    And in the Void comes, soft as smoke,
    And then there's nothing there.

road-song-valley = I know a lovely song about a valley that the Void took. It goes… No. It has had the song too.
road-song-nexus = In the villages I sing that Malachar commands the Void. Out here I can tell you the truth: he commands it as a cork commands the sea.
road-song-gentle = Tyrants make dull songs. But Malachar was the gentle one, who knew every child's birthday. The Void had no use for a wicked man. It wanted one who could not let go.

## Villagers.
## max: 46x7

villager-unsworn-elder = A stranger! The Elder will want you. The Elder wants all the strangers. We never see them again, but they leave looking very proud.
villager-unsworn-washing = Third time this week there has been ash on my washing. Someone should do something. You look like someone.
villager-unsworn-board = Read the notice board. Half of it is gossip, but the other half has kept me alive.
villager-divided-unite = Unite the kingdoms? We cannot agree whose turn it is to clean the well.
villager-divided-cousin = I had family out Ashenfell way. At least, I think so: I have too many chairs, and cannot remember who they were for.
villager-divided-hens = The hens have stopped laying and all stand facing the same way. I do not like to think what is over there.
villager-rallying-giant = They say a hero nine feet tall is going about killing monsters. If you meet, do stand out of the way.
villager-rallying-foreigner = A pedlar came from over the border, and nobody threw anything. We did not know what to do with our hands.
villager-rallying-bet = I bet a pig that you would be dead by now. No hard feelings. It was not a good pig.
villager-united-armies = Three armies marched through, all in the same direction! Grandfather had to be given a chair.
villager-united-towers = You can see the towers of Ashenfell from our roof now. I preferred the fog.
villager-united-scarf = We knitted you a scarf to face the Dark Lord in, but the goat got it. It was a very good scarf.
villager-freed-washing = White sheets! I had forgotten that they came in that colour.
villager-freed-cousin = I woke up and remembered my cousin: name, face, everything. He owes me money.
villager-freed-name = We have named the baby after you. And the calf, to be safe.

## The Innkeeper, before selling a rest.
## max: 46x7

innkeeper-unsworn-bed = A bed, a bowl and a jug, and you will leave as good as new. The fleas are included.
innkeeper-unsworn-stew = That stew has been on the fire since my grandmother's day. It closes wounds. Some people even eat it.
innkeeper-divided-advance = On a quest, are we? How splendid. Then it is payment in advance.
innkeeper-divided-tables = One table for Ironhold, one for Verdania, one for Sandhaven, and all three nailed down. Sit where you like.
innkeeper-divided-mud = Wipe your feet. Is that your blood? Then wipe that too, and I shall warm some soup.
innkeeper-rallying-brawl = A whole week without a brawl. If this goes on, my carpenter will starve.
innkeeper-rallying-sign = Stay the night, and I can put up a sign to say that you did. Same price, naturally.
innkeeper-united-tables = They have pulled up the nails and pushed the tables together. Now they sing. I miss the fighting.
innkeeper-united-supper = Nobody should face the Dark Lord on an empty stomach. I shall not call it a last supper.
innkeeper-freed-bed = I have sold the bed you slept in eleven times. Luckily I have another.
innkeeper-freed-house = For you, it is on the house! The welcome, that is. The room is as usual.

## The Merchant, before trading.
## max: 46x7

merchant-unsworn = Potions, food, water. Everyone thinks of the first, and dies for want of the other two.
merchant-divided = Going far? Take one potion more than you need. And I buy whatever you find, if you wipe it first.
merchant-rallying = A cart got over the border with all four wheels! Whatever you are doing, it is good for trade.
merchant-united = There are no shops in Ashenfell. I have looked into it. Stock up here.
merchant-freed = Genuine ash of Ashenfell, by the jar! Ah, it's you. Then it is from my stove. Potion?

## The Forgemaster, before selling upgrades.
## max: 46x7

forgemaster-unsworn = You were going out there with that? Give it here. A better edge or a better plate: choose. Steel takes the fire only a few times.
forgemaster-divided = Edge or plate. Those who take the edge tell me how soon it was over. Those who take the plate tell me at greater length.
forgemaster-rallying = Look at these dents! You have been meeting a better class of monster. The next will hit harder still.
forgemaster-united = A smith's hammer began all this. I should like a smith's work to end it. Leave nothing on my anvil that you could take.
forgemaster-freed = Ploughshares, all day long. Let me see that blade, for old times' sake.

## The Herbalist, before brewing tea.
## max: 46x7

herbalist-unsworn = Bring me herbs and a few coins, and I shall brew you a tea. If it tastes nice, bring it back: I have made a mistake.
herbalist-divided = Selenne taught that there is a leaf for every ill. She never found the one for kings. For anything smaller, bring me herbs.
herbalist-rallying = The feverfew is in flower, for the first time in years. Plants always hear the news first. Have you herbs for the pot?
herbalist-united = I have nothing for the Void. For everything that it may do to you, there is tea.
herbalist-freed = All that ash has done wonders for the soil. I shall not thank him, but look at my mint!

## The Priest, before selling a blessing.
## max: 46x7

priest-unsworn = A blessing mends body and magic alike. Grace is free, my child. The roof is not.
priest-divided = We light five candles for the Archelders. The sixth we keep in a drawer, in case he is ever sorry.
priest-rallying = Thirty years I have prayed for the crowns to see sense. I had pictured the answer with less mud on it.
priest-united = Strike him down, since you must. But do not hate him, if you can help it. The Void would enjoy that.
priest-freed = I lit the sixth candle last night. It burned like any other.

## Castle guards, who warn.
## max: 46x7

guard-unsworn-throne = The throne is one floor down. Do not run, do not touch, and do not go any lower than that.
guard-unsworn-night = Travelling? By day, and by the road. We go out each morning to collect those who knew a short cut.
guard-divided-monster = We sent twenty men to the monster's cave, and got back a helmet. Go rested, and well forged: once it sees you, there is no running.
guard-divided-catacombs = The stairs in the prison lead to the catacombs. We do not guard them to keep people out.
guard-divided-armoury = The armoury is locked, and the key is certainly not lying about on this floor. The sergeant has looked twice.
guard-divided-vault = The vault has a lock, and a keeper who was hired for his temper. I mention it because of the way you looked at the door.
guard-rallying-noticed = The Dark Lord has noticed you. The things on the road used to wander. Now they look as if they were asking directions.
guard-rallying-sanctum = One monster down, and you fancy the thing in our Sanctum? Stop at the chapel first. The shrine heals, and it saves us carrying you there.
guard-united-ashenfell = Ashenfell is a castle like this one, except that everybody in it wants you dead. Do not stop to chat with the guards.
guard-united-drill = Twenty years I trained to fight those people, and now we share a tent. Go carefully. I should hate it to be for nothing.
guard-united-potions = Nobody runs from the Dark Lord. Count your potions at his gate, and if you can count them quickly, turn back for more.
guard-freed-halt = Halt! Who goes… Oh. Sorry. Would you sign my shield?
guard-freed-wolves = Mind how you go. Nobody has told the wolves that we won.

## The elite guards of the throne room.
## max: 46x7

elite-guard-unsworn = Three steps from the throne, bow. Two steps, speak. One step, and you and I become acquainted.
elite-guard-divided = The last envoy to say "alliance" in this room left by the window. We are underground, so we had to make one.
elite-guard-rallying = We are not allowed to be impressed on duty. Ask me again at six.
elite-guard-united = All four of us asked to go with you. It seems the prophecy objects to polished boots.
elite-guard-freed = This is not a tear. It is a regulation helmet, and it leaks.

## Prisoners, who know the catacombs.
## max: 46x7

prisoner-unsworn-crypts = I tunnelled for six years, and came out in the catacombs. Seven crypts, two locked doors, and something breathing at the end. I tunnelled back.
prisoner-unsworn-keys = Going below? Both keys are down there, hidden in the crypts. And lean on the walls: some of them go round the locks.
prisoner-divided = I only asked why a castle needs two locked doors between itself and its own dead. The stairs are just there, if you are curious too.
prisoner-rallying-pebble = I got as far as the Sanctum once. All that guardian, and nothing behind it but a shiny pebble! Ten years, I got, for a pebble.
prisoner-rallying-guardian = The thing in the Sanctum lets nobody run. Drink your potion before the last door, not after. Free advice, which is more than I am.
prisoner-united = Our cellars were copied from Ashenfell's. Two locks, two keys in the crypts, Sanctum at the end. Practise on ours.
prisoner-freed = There has been a general pardon, but I am staying. Someone has to tell people about the two keys in the crypts.

## The Hermit, on what the Dark Lord is and where he came from.
## max: 46x7

hermit-unsworn = You think the Dark Lord came from somewhere dreadful. He came from a desk. He was Malachar, one of the six, and he loved us all so much that he could not bear our dying.
hermit-divided-daughter = Malachar had a daughter. She grew old and he did not. He broke the Stone to look for her in the Void, but the dead do not go there. He found nothing, and it followed him home.
hermit-divided-coat = He is not a man with a great power. He is a great hole with a man around it. The Void wears Malachar as you wear that coat, and takes about as much care of him.
hermit-rallying = He does not eat or sleep. The Void Nexus feeds him, through the gap where the Stone stood. Stop the gap with what is left of the Stone, and he will go hungry.
hermit-united = You cannot wound a hole. But there is a little of Malachar left in there, and it answers to its name. Call, and strike while he is somebody.
hermit-freed = So he has gone where the dead do go. He had only to wait, like the rest of us. Now leave me: that is two conversations this year.

## The travelling Trader, before trading.
## max: 46x7

trader-unsworn = Well met! You are the first thing today that has not tried to eat my mule. Care to see the goods?
trader-divided = Greetings! Three kingdoms, three tolls, three different hats to wear. What can I sell you?
trader-rallying = Good day! A border guard just wished me a pleasant journey. I have counted my stock twice.
trader-united = Bound for Ashenfell? Then buy now. I say so as a friend, and as someone going the other way.
trader-freed = Open roads and no tolls! My grandfather was a smuggler. It would have broken his heart.

## The Scout, who reveals the land around.
## max: 46x7

scout-unsworn = I heard you coming a mile off. Hand me that map. There: that is the country round about, without the parts that bite.
scout-divided = I have walked at Ashenfell nine times, and always come out of the ash facing home. Here, at least, is what lies around us.
scout-rallying = We swap maps with the other realms now. It turns out that their half is not all sea monsters. Here is this part.
scout-united = I have seen Ashenfell: dead centre of the map, and not a bird on it. Let me draw you somewhere nicer. Here, for instance.
scout-freed = Valleys keep turning up where there were none. All my maps are wrong! This bit is still good.

## The Refugee from the lands of Ashenfell, on the power of names.
## max: 46x7

refugee-unsworn = I come from under the walls of Ashenfell. First the village lost its name, then the street, then the people. I said mine aloud all night as I ran. Names hold, you know. Keep yours close.
refugee-divided = At Ashenfell he rubs out names, and whatever bore them goes too. Why would he fear them so, unless he had one of his own? And I do not mean Malachar.
refugee-rallying = One of his creatures caught me. It wore my brother's coat, so I called it by my brother's name. It stopped, just for one breath. A name has power, and one breath is enough.
refugee-united = You have his name. I can tell: you walk as if you were carrying a full bowl. Spill it all on the first blow, for those of us who lost ours.
refugee-freed = Larkwater! It was called Larkwater! It came back to me this morning. I am going home.
