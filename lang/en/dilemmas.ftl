### Dilemmas: scenes that end in a choice.
### Each has a title, a `.scene`, and for each choice a label and a result. `.failure` is the result
### of its gamble, if that is lost. The screen adds the stakes, so the words need give no figure.

## On the road.

dilemma-toll-gate = The toll gate
    .scene = Someone has rebuilt the toll gate of the Silk Road Wars, in open country, with no fence on either side. The keeper holds out his hand. Behind him, a bush is trying to keep its dog quiet.
    .choice1 = Pay the toll
    .result1 = You are given a receipt. It is the first that he has written, and he would like to keep a copy.
    .choice2 = Walk round the gate
    .result2 = "Three wars were fought over less," says the keeper, and nods to the bush.
    .choice3 = Say you are the afternoon shift
    .result3 = He goes home, grateful. You work the gate for an hour, and leave with the takings.

dilemma-sure-thing = A sure thing
    .scene = A pedlar has a plan to sell Ironhold's snow in Sandhaven. He has thought of everything but the money. He is so short of it that he would sell you his own lunch.
    .choice1 = Invest in the snow
    .result1 = He shakes your hand and runs north. You notice that he has no bucket.
    .choice2 = Buy his lunch
    .result2 = It comes with a potion, which he says you will understand after the pie.
    .choice3 = Put it on the League's books
    .result3 = The League will stand most of the risk. For you there is only a form, and a fee for the form.

dilemma-dividend = The dividend
    .scene = The pedlar hails you from a very fine horse. The snow melted, and he arrived in the desert with forty barrels of water. He has come to settle up, unless you would care to hear about sand.
    .choice1 = Take your share
    .result1 = He counts it out with the pity of a man who is going places.
    .choice2 = Take the odd thing on his saddle
    .result2 = A thirsty prince gave it for one cup. It has been upsetting the horse.
    .choice3 = Put it all into sand
    .result3 = A glassblower, passing, buys the lot on the spot. Nobody is more shaken than the pedlar.
    .failure = It turns out that most people already have some.

dilemma-snare = The snare
    .scene = A grey she-wolf lies with one leg in a poacher's wire. She has stopped pulling at it. She looks at you, then at your knife, and seems to know both of the things that it can do.
    .choice1 = Cut the wire
    .result1 = She bites you, so that there is no misunderstanding, and limps away. Once, she looks back.
    .choice2 = Take the pelt
    .result2 = It is quick. In the hollow behind her is the poacher's purse, and some of the poacher.
    .choice3 = Sing her still, then free her
    .result3 = It is a song for teething children, but it serves. She leaves with the air of one who will deny this.

dilemma-she-wolf = The she-wolf
    .scene = A grey wolf with a scarred leg sits in your path, six more behind her. She walks a little way towards the hills, and waits. The others are watching a herd of deer that wear the Queen's collar.
    .choice1 = Follow her
    .result1 = It is a long way to the den. Wolves have no use for the hard parts of travellers, and keep them at the back.
    .choice2 = Run with the pack
    .result2 = You learn where a throat is, and when. A royal forester learns your face.

dilemma-deserter = The deserter
    .scene = A boy in Ironhold's colours is hiding under a cart. He was sent to look at a monster, and did. His sister, he says, will come for him. So will the patrol, which you can already hear.
    .choice1 = Point at the cart
    .result1 = The sergeant pays on the nail. The boy says nothing, except his sister's name, and how to spell it.
    .choice2 = Point down the road
    .result2 = The sergeant will work it out by evening. The boy gives you his flask, and tells you what he saw.
    .choice3 = Put some spine into him
    .result3 = You speak for two minutes. When the patrol arrives he is at attention, and reports himself found.

dilemma-sister = The sister
    .scene = A woman with forearms like gateposts has been asking for you at every inn. Her brother is doing ten years in the mines, she says, and somebody pointed at a cart.
    .choice1 = Say you would point again
    .result1 = "I hoped so," she says, and rolls up what is left of her sleeves.
    .choice2 = Buy the boy out
    .result2 = It costs more than you were paid. You find that you sleep better, which is annoying.
    .choice3 = Let her have one swing
    .result3 = She is as good as her word. It will ache before rain for the rest of your life.

dilemma-seer = The Seer
    .scene = A Seer of Oma sits by the way with two cups of tea, one of them already sugared as you like it. "One question," she says. "I would not ask the second one. But you may."
    .choice1 = Ask what lies ahead
    .result1 = She tells you, with a map. The Seers take no fee, but the tea is surprisingly dear.
    .choice2 = Ask how you will die
    .result2 = It takes years off you. But you will never again leave your left side open.
    .choice3 = Ask after her knee
    .result3 = "Nobody ever asks," she says, though she knew you would. You leave with a warning and a blessing.

dilemma-footbridge = The footbridge
    .scene = A knight has vowed to hold this bridge against all comers. The ravine is deep, the next crossing is half a day off, and you are the first comer in eleven years. He is trying not to look pleased.
    .choice1 = Give him his fight
    .result1 = "Oh, thank you," he says, and then, remembering, "Die."
    .choice2 = Go the long way round
    .result2 = For the first mile you can hear him offering to use his left hand.
    .choice3 = Offer to wrestle for it
    .result3 = Honour is satisfied, and so is one of your ribs. He shows you the hold afterwards.

dilemma-pilgrims = The dry well
    .scene = Pilgrims from Sandhaven stand round a well that has nothing in it. Kharim's law says that all has a price but water. They have a good deal of money, and they are not mentioning the law.
    .choice1 = Share your water
    .result1 = They drink in order of age, youngest first. The eldest asks your name, and repeats it until she has it.
    .choice2 = Sell your water
    .result2 = They pay without haggling. In Sandhaven there is no worse insult.
    .choice3 = Draw frost from the air
    .result3 = You rime the well to the brim, and the sun does the rest. One of them asks if you do weddings.

dilemma-barn = The burning barn
    .scene = A Verdanian farm is on fire, and there is time to go in once. The farmer's wife is shouting about the goats. The farmer is explaining, more quietly, what he would pay for the strongbox.
    .choice1 = Go in for the goats
    .result1 = You bring out nine. They had only eight, but this is no time to ask.
    .choice2 = Go in for the strongbox
    .result2 = He pays at once. The goats let themselves out, and stand with his wife, looking at you both.
    .choice3 = Have a word with the fire
    .result3 = It takes all that you have, but the fire agrees that it has made its point.

dilemma-ballad = The ballad
    .scene = A bard falls into step with you and asks for your deeds. She listens kindly. Then she asks whether any of the rats could have been dragons, seen from a distance.
    .choice1 = Keep to the facts
    .result1 = Told in order, they teach you a thing or two. She leaves during the part about the rations.
    .choice2 = Allow three dragons
    .result2 = By nightfall it is in every harbour. You walk taller. Somewhere, someone large is listening.
    .choice3 = Say that your relic is Oma's own
    .result3 = She pays well for the story. The Seers, who saw this coming, are no less cross.

dilemma-champion = The challenger
    .scene = An orc has walked two hundred miles to meet the slayer of three dragons. He knows all the verses. He has brought an axe, and hopes that you will sign it if you live.
    .choice1 = Live up to the song
    .result1 = He hums the chorus as he comes.
    .choice2 = Tell him about the rats
    .result2 = He takes it quietly. The bard is pelted out of four taverns, and her guild knows whom to thank.
    .choice3 = Fell him in the middle of a verse
    .result3 = He has a very hard head. He wakes delighted, and adds a fourth dragon.

dilemma-apprentice = The apprentice
    .scene = A smith's apprentice is minding a roadside forge, and a stew. She has seen her master put the old Ironhold edge on a blade dozens of times. She is nearly sure which end he starts from.
    .choice1 = Let her try
    .result1 = It is perfect. She stares at it, and asks if you happened to see what she did.
    .failure = It was the other end.
    .choice2 = Ask about the stew instead
    .result2 = The stew is a master's work. You tell her so, and she looks at the forge with new doubt.
    .choice3 = Have her wake her master
    .result3 = For a friend of Ironhold he gets up. He says "Hm," and later, "There."

dilemma-parcel = The parcel
    .scene = A sailor, far from any sea, would like a parcel carried past the League's next customs post. It is warm. You are not to open it, shake it, or sing near it.
    .choice1 = Carry it
    .result1 = He pays in advance, and walks away backwards.
    .choice2 = Report him to the League
    .result2 = A clerk thanks you, and asks you to put the parcel down outside. Farther. Farther.
    .choice3 = Give him the Wayfarers' sign
    .result3 = "Why did you not say?" He has others, and lets you choose two that are hardly ticking.

dilemma-customs = Anything to declare
    .scene = Six officers of the Silk League have closed the way with a rope. One of them has a ferret, and the ferret is pointing at the sailor's parcel.
    .choice1 = Pay the duty
    .result1 = There is a duty, a fine, and a charge for the ferret. They keep the parcel.
    .choice2 = Tear it open, and run
    .result2 = The wrapping goes up in smoke, and you go off behind it, holding something very old.
    .failure = It was a salamander's egg. You get away in the confusion, and smoulder for days.
    .choice3 = Have been somewhere else
    .result3 = They search the place where you were standing. The parcel turns up later, in the captain's hat.

dilemma-toothache = The toothache
    .scene = A troll sits in the ditch with a sail tied round its jaw. It points at the tooth, then at a chest, then at you. It would like you to understand that it cannot answer for its reflexes.
    .choice1 = Pull the tooth
    .result1 = It comes out like a fence post. The troll weeps, and pushes the chest at you.
    .failure = That was the wrong tooth.
    .choice2 = Give it a potion
    .result2 = It eats the bottle too. The chest was for a cure, but it finds you something for your trouble.
    .choice3 = Numb it with a little poison
    .result3 = A dose for forty men does nicely. It only falls on you a bit.

dilemma-letter = The letter
    .scene = An old man is dying under a tree, in no hurry. He has a letter for his brother, to whom he has not spoken in fifty years. It is well out of your way. He asks for your promise.
    .choice1 = Promise
    .result1 = He blesses you, and it takes. The letter weighs nothing, and you feel it at every step.
    .choice2 = Tell him that you will not go
    .result2 = "Honest," he says. "Never liked that in him, either." You stay until the end.

dilemma-promise = The promise
    .scene = You had almost forgotten the old man's letter. The name on it has begun to fade, and the grass at your heels is losing its colour. The Void gets in where a promise is broken. It has sent a dog.
    .choice1 = Turn round, and deliver it
    .result1 = The brother reads it twice. "Still cannot spell," he says, and has to sit down.
    .choice2 = Tear it up, and face the dog
    .result2 = The pieces never reach the ground.
    .choice3 = Let it have the memory
    .result3 = There was a tree, you think. Some of you went with it.

dilemma-collector = The collector
    .scene = A lady of the League stops her litter to stare at what you wear. She has four hundred relics at home, each in its own drawer, where it can do no good. She has an empty drawer.
    .choice1 = Sell
    .result1 = She has it labelled before you have let go.
    .choice2 = Tell her what relics are for
    .result2 = You put it rather well. She has that written down too, with your name.
    .choice3 = Let her try on the cursed one
    .result3 = She screams for a full minute, and pays gladly. It comes back to you in a foul temper.

## In ruins.

dilemma-orchard = Selenne's orchard
    .scene = Inside a fallen wall stands one pear tree, where Selenne once stopped to shake out her shoe. It is five centuries old and heavy with fruit. Its heartwood would turn any blade.
    .choice1 = Eat, and sleep in its shade
    .result1 = You wake mended, with the feeling that someone has tucked you in.
    .choice2 = Fell it for the heartwood
    .result2 = It takes all day. Verdania once fought for nineteen years over a thing like this.
    .choice3 = Prune it, as it has been asking
    .result3 = It drops one pear into your hand, from the branch that it keeps for family.

dilemma-legion = The army of 688
    .scene = A company of Ironhold stands in a ruined fort, in ranks, in armour, dead. It got lost on the way to the desert, and nobody has told it to fall out. Two sentries still guard the pay chest.
    .choice1 = Draw their pay
    .result1 = The lid creaks. So do the sentries.
    .choice2 = Bury them
    .result2 = It is thirsty work. You send the names to King Hadrec, who replies at length: "Good."
    .choice3 = Bellow "Company, dismiss!"
    .result3 = Two hundred suits of armour sigh, and sit down. For a while, something marches at your shoulder.

dilemma-crater = The fallen star
    .scene = One of the stars that fell in 350 lies in what used to be a chapel. It is still white hot, and something is glinting in the heart of it. The League pays well to be told of such places.
    .choice1 = Reach in
    .result1 = You get it out. That hand will never tell hot from cold again.
    .choice2 = Sell the whereabouts
    .result2 = Within the week there is a fence, a ticket booth, and a smaller star for children.
    .choice3 = Handle it as you handle fire
    .result3 = You know how to be burnt properly. It hurts just as much, but it will heal.

dilemma-watchtower = The watchtower
    .scene = A tower of the Compact leans over the plain. The last watchman's log should be at the top, up what remains of the stair. His savings should be in the cellar, under what is growing there.
    .choice1 = Climb
    .result1 = You can see for miles. The watchman could too, and noted the habits of everything large.
    .failure = You can see for miles, briefly.
    .choice2 = Try the cellar
    .result2 = You hold your breath for nearly long enough.
    .choice3 = Stroll up the ivy
    .result3 = You read the log with your feet hanging over the edge. Stairs are a thing that other people need.

dilemma-registry = The registry
    .scene = In a roofless office, one of Malachar's registers lies open, perfectly dry. Whoever is written in it is a little harder to kill, and a little bit his. The Seers burn these when they find them.
    .choice1 = Write your name
    .result1 = The ink is cold, and the cold goes up your arm. Far away, someone blots it for you.
    .choice2 = Burn it
    .result2 = Nine thousand names go up in the smoke, and each says thank you. You leave in high spirits.
    .choice3 = Read what he put in the margins
    .result3 = Mostly ducks. Then half a page that makes your nose bleed, and explains a great deal.

## After a theft from a ruler.

dilemma-hadrecs-note = A note from King Hadrec
    .scene = The largest guard in Ironhold has followed you from the castle, with a letter about the King's chests. It is in the King's own hand, and you read it to the end. It says: "Well?"
    .choice1 = Pay it back, with interest
    .result1 = The guard has a second letter ready. It says: "Fine."
    .choice2 = Write "No" underneath
    .result2 = The guard has a second letter ready. It is wrapped round a mace.
    .choice3 = Work it off
    .result3 = You break rocks until the guard says "Enough." They all talk like that.

dilemma-ysalines-list = Queen Ysaline's list
    .scene = A forester steps out of a tree and reads you a list of what you took from the Queen, with the time of day. Her Majesty is not angry. She offers you a pardon, and he has brought the bow.
    .choice1 = Pay for all that is on the list
    .result1 = He crosses off each line. The Queen, he says, will remember this as well.
    .choice2 = Deny everything
    .result2 = He bows, and goes. That evening you find a thorn in your boot, with a ribbon on it.
    .choice3 = Stand still for the pardon
    .result3 = It usually goes through the hat. You have no hat.

dilemma-nassirs-bill = Caliph Nassir's bill
    .scene = A clerk presents the Caliph's compliments, and thanks you for your recent purchases from his chests. The bill includes wear to the hinges. His two colleagues are from the complaints office.
    .choice1 = Settle the bill
    .result1 = You are now a valued customer, and will be told of future offers.
    .choice2 = Make a complaint
    .result2 = The clerk steps well back, and opens the basket.
    .choice3 = Leave a relic in payment
    .result3 = He values it at exactly the sum owed. It is remarkable how often that happens.

## Under the ground.

dilemma-cage = The cage
    .scene = A locksmith hangs in a cage, and would rather not discuss it. The bars are barbed, but might be bent. His bag lies on the floor, just out of his reach and well within yours.
    .choice1 = Bend the bars
    .result1 = He squeezes out, says that he was about to do that, and hurries on ahead of you.
    .choice2 = Take the bag
    .result2 = He tells you what he thinks of you for as long as the echo allows.
    .choice3 = Pick the lock
    .result3 = It was not locked. You rattle it for a while, out of professional courtesy.

dilemma-locksmith = The locksmith
    .scene = The man from the cage has found two sealed doors, and waited for you. One is a strongroom. From behind the other comes a smell of clean sheets and ham. He has one pick left.
    .choice1 = The strongroom
    .result1 = The pick snaps as the bolt slides. He leaves you the lot, and goes to take up beekeeping.
    .choice2 = The ham
    .result2 = It is a steward's pantry, where time has stood still. You both sleep like the dead, only better.

dilemma-live-chest = The chest that breathes
    .scene = A fine chest stands alone in a swept room. Its sides go slowly in and out. It may be asleep, and something precious is caught between its teeth. Its stomach rumbles, and clinks.
    .choice1 = Reach in, very gently
    .result1 = It mumbles, and rolls over. You count your fingers, and have one thing more than you came with.
    .failure = It was not asleep. It was being patient.
    .choice2 = Feed it
    .result2 = It bolts your rations, and brings up the small change of several heroes.
    .choice3 = Remind it that it is made of wood
    .result3 = One look at the flame, and it turns out its pockets.

dilemma-clerk = The front desk
    .scene = A dead clerk sits at a desk across the passage. Visitors get a plan of the floor, and any lost property, when their number is called. Two ghouls are ahead of you. They were not ghouls when they came.
    .choice1 = Take a number
    .result1 = It is only a day and a night. The ghouls, it turns out, have the wrong form.
    .choice2 = Jump the queue
    .result2 = You seize the lost property. The queue has waited three centuries for someone to try that.
    .choice3 = Show him your curse
    .result3 = "Staff," he says, and lifts the flap. Your back pay has been piling up.

dilemma-mushrooms = The mushroom bed
    .scene = Fat blue mushrooms grow here in rows. A notice says that they are wholesome. A second notice, in shakier writing, says that some of them are wholesome.
    .choice1 = Eat your fill
    .result1 = They taste of roast chicken, and you feel that you could pull a plough.
    .failure = You find the third notice. It is only a sort of line, going down.
    .choice2 = Bottle the worst of them
    .result2 = The juice takes the skin off your fingers. It should do as much for others.
    .choice3 = Ask them which are which
    .result3 = They are only too glad to inform on each other.

dilemma-cistern = The cistern
    .scene = The water is sweet, black and cold enough to stop a heart. Far down lies a chest, with the last diver's arms still round it. Once that mud is stirred, nobody will drink here for a year.
    .choice1 = Dive
    .result1 = The diver lets go with bad grace. It is some time before you can feel the handle.
    .choice2 = Drink, and wash your wounds
    .result2 = It is the best water that you ever tasted. You try not to think what gives it body.
    .choice3 = Ask the water to step aside
    .result3 = It stands along the walls, muttering, while you walk down.

dilemma-stall = The kobold's stall
    .scene = A kobold keeps a stall of tied sacks. Every other one holds a treasure of the ancients, he says, and he is so hurt by your look that it may be true. His partner is the slime on the ceiling.
    .choice1 = Buy a sack
    .result1 = It is a treasure of the ancients. The kobold checks the other sacks, appalled.
    .failure = It is a potion. "Ancient," says the kobold.
    .choice2 = Take the till
    .result2 = He sighs, turns the sign to Closed, and gets out his sling.
    .choice3 = Offer a swap
    .result3 = He bites yours, approves, and throws in a potion to get rid of his.

dilemma-sergeant = The drill sergeant
    .scene = A skeleton with a stick under its arm has drilled an empty yard since the Keep fell. It looks you up and down. It has seen better posture, it says, in a heap.
    .choice1 = Fall in for sparring
    .result1 = It hits you everywhere that you are wrong. You had not known there were so many places.
    .choice2 = Listen to the speech
    .result2 = It lasts through lunch. By the end you would charge a wall, and pity the wall.
    .choice3 = Ask for the advanced class
    .result3 = It shows you one thing, four hundred times. Then it says "Adequate," and crumbles, fulfilled.

dilemma-crack = The crack in the wall
    .scene = There is nothing behind this crack, and it is looking at you. It offers to take something off your hands: your pain, say, which it would only borrow. Or your first lesson with a blade, for keeps.
    .choice1 = Lend it your pain
    .result1 = You have never felt so well. It is like a room from which the furniture has gone.
    .choice2 = Sell it the lesson
    .result2 = Somebody once stood behind you and moved your elbow. Flesh closes over the place.
    .choice3 = Stuff a rag in the crack
    .result3 = The rag is forgotten at once. You walk on, with one sock.

dilemma-pain = Your pain
    .scene = Something has been following you, with your own limp. The Void has finished with what it borrowed, and has fed it well. It holds out its arms.
    .choice1 = Take it back
    .result1 = It is all there, and it has missed you.
    .choice2 = Refuse delivery
    .result2 = It knows exactly where you hurt.
    .choice3 = Carry it a little at a time
    .result3 = It settles in the small of your back, where it means to stay.

## At the shrines of the Archelders.

dilemma-valdris = The anvil of Valdris
    .scene = A stone smith stands with his hammer raised over an anvil. Valdris spoke twice a year, and the inscription is one of his longer speeches. It says: "Put it there."
    .choice1 = Put your hand there
    .result1 = The hammer falls. It is a harder hand now, and there is slightly less of it.
    .choice2 = Put your shoulder there
    .result2 = The hammer falls. When you can stand again, you have been tempered.
    .choice3 = Put a relic there
    .result3 = The hammer falls, and the sparks go into you. "Better," says someone, using up a year.

dilemma-selenne = The basin of Selenne
    .scene = One cupful of water lies in the hands of a stone woman. At her feet a seedling has come up through the rock, in the dark. It is thirsty, and it is not the kind that drinks water.
    .choice1 = Drink
    .result1 = It tastes of April. The seedling does not reproach you, and goes on not doing so until you leave.
    .choice2 = Open a vein for the seedling
    .result2 = It puts out a leaf. So, somewhere under the ribs, do you.
    .choice3 = Share the cup, and sing to it
    .result3 = It makes do. For days, your cuts close like bark.

dilemma-kharim = The scales of Kharim
    .scene = A stone merchant holds out a pair of scales, with a relic in one pan and a purse at his belt. He buys and he sells. Kharim could hear a false coin through a purse, but this is only his statue.
    .choice1 = Weigh out gold for the relic
    .result1 = The pans come level. You have a feeling that he would have gone lower.
    .choice2 = Weigh out blood for the purse
    .result2 = He takes it to the drop. It does not grow back, which was in the small carving.
    .choice3 = Put a thumb on the scale
    .result3 = The statue lets it pass. It almost seems homesick.
    .failure = It is a very good statue. Your armour hangs open, with a price on each strap.

dilemma-lyren = The milestone of Lyren
    .scene = The Wayfarer's shrine is a bench, a traveller's hamper and a pair of boots. The niche for her statue is empty. A note in it says: "Back shortly. Have something for you."
    .choice1 = Open the hamper
    .result1 = Bread, water, and a map on which she has marked the bench.
    .choice2 = Try the boots
    .result2 = They wear out in a dozen strides, but what strides. There is something in the toe for leaving parties.
    .choice3 = Wait for her
    .result3 = You nod off. When you wake there is a parcel in your lap, and the note says: "Just missed you."
    .failure = She is five hundred years late. It was not likely to be today.

dilemma-oma = The mirror of Oma
    .scene = A blindfolded statue holds up a mirror, in which it is already next week. Those who look come away wiser, and flinch at blows that have not been struck yet. A veil hangs beside it.
    .choice1 = Look
    .result1 = You see every mistake that you are about to make. It is a long mirror.
    .choice2 = Veil it
    .result2 = "Thank you," says the statue, a moment before you do. Something settles round you like a shawl.
    .choice3 = Show it your curse
    .result3 = The curse sees how it ends, and throws a fit. The glass breaks, on you. There was a niche behind it.

dilemma-malachar = The lectern of Malachar
    .scene = Nobody has had the heart to pull down the kindest of the six. His register lies open at a blank page. He paid well for the names of the living. Those of the dead he took for nothing, with care.
    .choice1 = Sign
    .result1 = A drawer slides open. Your name is already a little fainter than you wrote it.
    .choice2 = Write down someone you have lost
    .result2 = The pen corrects your spelling, gently. You feel clearer than you have for years.
    .choice3 = Copy out one of his own lines
    .result3 = It fights you to the last stroke. You will not need to look it up again.
