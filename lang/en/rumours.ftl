### What is pinned on the villages' notice boards.

## Tips. Each states a true rule of the game, and names no key.
## max: 60x3

rumour-forge = The forge will take your steel only a few times in your life. Edge or plate: think before you pay.
rumour-forge-first = Gold in the purse never turned a blade. A shield, a spell or a good potion might.
rumour-damage = Sums for soldiers: your attack, less their defence, is what they feel. It works both ways.
rumour-spells = For sale: finest plate armour, slightly scorched. Spells go straight through it.
rumour-cooldown = Your best trick needs a few turns' rest before it works again. Choose your moment.
rumour-backstab = Rogues: stab first. A back is much harder to find once you have been introduced.
rumour-level = A new level mends every wound and refills your magic. If one is close, spare the potion.
rumour-healing = Wounds close as you walk, so long as you eat and drink. Signed: your mother.
rumour-starving = Found on the road: one traveller, fine sword, no water. Hunger and thirst kill step by step.
rumour-camps = The camps in the woods and hills feed and water all comers. Do not ask what is in the stew.
rumour-rivers = River water is free, and any river can be waded. The water seller asks you to ignore this notice.
rumour-night = More things hunt by night than by day. Evening walks are cancelled.
rumour-roads = Keep to the road and you will meet fewer teeth.
rumour-forest = The thicker the trees, the thicker the trolls. The plains are the longer way, and the longer life.
rumour-caves = Caves: a fight at every turn, and gold to match. Go in with potions, or leave us your address.
rumour-cave-depths = Every cave has a lower floor, with better treasure and worse company.
rumour-hunting = Hunting, lesson one: walk right into the animal. There is no lesson two. Enjoy the meat.
rumour-fishing = They bite on any coast and at any harbour, one cast in two. The other cast was THIS big.
rumour-crafting = Keep your scraps: they make useful things. Craft them in the open or in a village, never underground.
rumour-selling = Pack full? Merchants buy as well as sell, and wince very convincingly.
rumour-harbours = Ships leave every harbour for the nearest port each way. The farther, the dearer. Buckets are free.
rumour-keys = Castle staff are reminded that a key must stay on the same floor as its lock.
rumour-secret-doors = If a castle wall looks suspicious, walk into it. You will find a door, or learn humility.
rumour-shrines = The shrine in a castle's chapel heals all comers, and takes no collection.
rumour-bosses = Nobody runs from the great monsters. It is not a matter of pride: it cannot be done. Heal first.
rumour-running = Running away does not always work, and a stumble costs your turn. Panic early.
rumour-fleeing = A badly wounded beast turns tail, but it keeps its wounds. Finish what you start.
rumour-territory = Beasts keep to their own ground. I owe my life to the edge of a forest.
rumour-tea = Bring the herbalist herbs and a few coins. The tea tastes of ditch, and does you a world of good.
rumour-inn = One visit to the inn cures wounds, hunger and thirst. For magic, see the priest.
rumour-scouts = If you meet a scout in the wild, say hello. It saves a day of walking in circles.
rumour-errands = Short of gold? The Elder always has another errand. Always. We have tried hiding.

## History. The lore screen tells the same events at length.
## max: 60x2

rumour-compact = Compact Day: 850 years since six people agreed on something. There will be cake.
rumour-forty-kings = Before the Compact we had forty kings. Think of that when you complain about three crowns.
rumour-valdris = Valdris lent Malachar the hammer. So no, neighbour, you may not borrow my ladder.
rumour-selenne = Pears for sale, from a tree that Selenne planted by accident.
rumour-kharim = Kharim's law stands: haggle over anything, but never turn the thirsty from a well.
rumour-lyren = Lyren laid every road in Caldoria, then sailed west. Some say she is only late.
rumour-oma = Oma was offered a kingdom. She said she had seen how they turn out.
rumour-malachar = My family has a birth record in Malachar's own hand. He drew a little duck on it.
rumour-ageless = The Archelders did not age for 350 years. Then the Stone broke, and the bill came.
rumour-stars = Old sky charts going cheap. Drawn before 350, so one star in three is no longer there.
rumour-keep = Ashenfell Keep had no lock on its gate. The danger had a room upstairs.
rumour-void = The Void seeps in where promises are broken. Osric, you said you would mend my fence.
rumour-thornwall = The Thornwall stood 19 years. Best blackberries ever, and none dared pick them.
rumour-no-peace = Ironhold and Verdania never signed a peace in 531. Officially, this is a pause.
rumour-toll = Three Silk Road Wars, fifty-three years, one toll gate. The toll was twopence.
rumour-armour = Ironhold's army of 688 is still in the desert. On hot days you can hear it creak.
rumour-colossus = Valdris built the Iron Colossus to need no food, sleep or orders. Two would have done.
rumour-witch = The Thorn Witch was a heroine once, called Briony. Nobody told her the war was over.
rumour-wyrm = The Sand Wyrm dug the southern wells for a goat a week. It has since revised its rates.
rumour-hadrec = Full text of King Hadrec's coronation speech: "Right."
rumour-ysaline = Queen Ysaline pardoned the poacher. She says the arrow through his hat was the pardon.
rumour-nassir = Caliph Nassir once sold a man his own camel. The man still speaks of it as a bargain.

## Clues to the first enigma, Oma's Prophecy.
## max: 60x3

rumour-prophecy-thirds = Oma cut her last prophecy in three, and left one piece to each crown. None has heard the others.
rumour-prophecy-price = No ruler will sell Oma's verses. They go only to whoever slays the monster of the realm.
rumour-prophecy-iron = King Hadrec mutters in his sleep about iron, wood and sand. It seems to rhyme.
rumour-prophecy-wood = Queen Ysaline looks at every visitor's boots, and seems let down when they are clean.
rumour-prophecy-ash = The ash will hide Ashenfell until three crowns agree. Then look to the very middle of the map.

## Clues to the second enigma, the binding word. None may give the word.
## max: 60x3

rumour-word-oath = Each Archelder swore by a secret name, and is bound by it still. Only one is left to bind.
rumour-word-caliph = The Caliph knows a word of eight letters that he will not say aloud. Not even for money.
rumour-word-pledges = A true name is only breath, unless three verses and three pledges stand behind it.
rumour-word-once = Name the Dark Lord truly, and your first blow will land like a falling star. Only the first.

## Clues to the third enigma, the shards: a whetstone, a seed and a lamp.
## max: 60x3

rumour-shard-three = Three pieces of the Accord Stone were never swept up. Each kingdom has one, and none knows it.
rumour-shard-gifts = After the stars fell, Lyren gave each realm a dull grey present. She was never mean before.
rumour-shard-whetstone = Ironhold's first king was buried with a whetstone that never sharpened a thing. It glowed, though.
rumour-shard-barrow = Under Ironhold's castle, the Barrow King will not lie down. What is he keeping behind him?
rumour-shard-seed = A stone seed lies under Verdania's castle. Five centuries, no sprout, and it is still warm.
rumour-shard-stag = Selenne's stag is all hollow with age, yet it stands guard in the catacombs. Over a pebble!
rumour-shard-lamp = Deep under Sandhaven's palace is a lamp with no oil and no wick. It gives starlight.
rumour-shard-sphinx = The Sphinx asks: what is broken, lies in three graves, and is not dead? Then it eats you.
rumour-shard-sanctum = Below each throne, catacombs. Past two locks, a Sanctum. The way down is by the prison.
rumour-shard-tenth = Each shard of the Stone that is found costs the Dark Lord a tenth of his life. Check your rockery.
rumour-shard-mended = Join three shards and the Void Nexus will choke. Grandmother said the stars might even come back.
