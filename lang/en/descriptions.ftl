## Enemies, when looked at and in the bestiary.
## max: 21x6

about-enemy-rat = As big as a dog, and it has heard that you carry bread.
about-enemy-goblin = Steals anything, bites the rest. Proud of both.
about-enemy-wild-dog = Somebody called it a good boy once. It has moved on.
about-enemy-scarecrow = It ran out of crows, and has broadened its duties.
about-enemy-crab = Comes at every problem sideways, in armour.
about-enemy-pirate = Between ships at present, and keeping his hand in.
about-enemy-siren = She knows one song. Nobody has heard how it ends.
about-enemy-wolf = Grey, lean and patient. It saw you long before you saw it.
about-enemy-spider = Spins the finest silk in the land, and wraps her guests in it.
about-enemy-bandit = Robs the rich, the poor and the undecided.
about-enemy-bear = Was asleep until you came, and takes it personally.
about-enemy-troll = Still looking for a bridge. Charges the toll regardless.
about-enemy-treant = It remembers Ironhold's axes. You all look alike to it.
about-enemy-skeleton = A soldier of the Silk Road Wars, still owed his pay.
about-enemy-orc = Digs iron all week, and hits people with it on rest days.
about-enemy-ogre = Can count to two: lunch and dinner.
about-enemy-harpy = Insults first, then talons. The talons heal sooner.
about-enemy-wyvern = Two legs short of a dragon, and touchy about it.
about-enemy-giant = Often taken for part of the mountain, though never twice.
about-enemy-scorpion = The claws are there to keep your mind off the tail.
about-enemy-cobra = Gives one warning, as a matter of form.
about-enemy-mummy = A merchant who took it all with him, and thinks you want it.
about-enemy-djinn = Granted three wishes once. Now it is his turn.
about-enemy-bat = Blind, frantic and mostly teeth.
about-enemy-slime = You can see its last meal. It was wearing boots.
about-enemy-kobold = Has staked a claim on this cave, and on your pockets.
about-enemy-golem = Was told to wait here. Whoever said so is long dead.
about-enemy-ghoul = Prefers its food long dead, but is willing to wait.
about-enemy-wraith = The Void took its name. It would like to try yours.
about-enemy-cultist = Was promised an end to grief, and has forgotten for whom.
about-enemy-void-hound = A hole in the world, in the shape of a dog. It fetches.
about-enemy-black-knight = Broke every oath but the last. The armour may be empty.
about-enemy-elite-guard = Has orders to let nobody in, and no imagination.
about-enemy-iron-colossus = Valdris built it to stop invaders, and never said who they were.
about-enemy-thorn-witch = Briony still holds the border. Nobody told her the war was over.
about-enemy-sand-wyrm = It dug every well in Sandhaven, and now wants them back.
about-enemy-barrow-king = Ironhold's first king. He lends nothing, even now.
about-enemy-hollow-stag = Selenne told it to stay. The wind blows through it now.
about-enemy-sphinx = Gave up riddles: people kept getting them right.
about-enemy-dark-lord = Malachar the Scribe, once the kindest of the six. He rubs names out.

## Kinds of ground, when looked at.
## max: 21x5

about-terrain-ocean = Too deep to wade. Ships cross it from the harbours.
about-terrain-coast = Sand, wrack and gulls. You can fish from here.
about-terrain-plains = Long grass, and a long way to anywhere.
about-terrain-forest = Herbs, berries, and things that also like berries.
about-terrain-dense-forest = Dusk at noon. The worst ground there is.
about-terrain-hills = Sheep tracks, old barrows and the mouths of caves.
about-terrain-mountain = Thin air, ore and crystal. What lives here is large.
about-terrain-desert = Dunes, and the bones of those who packed light.
about-terrain-river = Wade in to quench your thirst, or to fish.
about-terrain-road = Lyren's work. Seldom straight, but safer than the grass.

## Sites, when looked at.
## max: 21x6

about-site-village = An Elder, a forge, a bed, and opinions about strangers.
about-site-castle = The ruler is upstairs, and means you no harm. Not all the tenants agree.
about-site-ashenfell = The seat of the six, and now of one. Ash falls upwards here.
about-site-harbour = Ships sail to the nearest port each way. The poor work their passage.
about-site-cave = Two levels of dark, with treasure in both. Bring potions.
about-site-boss-cave = The realm's monster made its home here. No tracks lead out.
about-site-camp = A fire, a pot and no questions. Restores energy and hydration.

## People and animals, when looked at.
## max: 21x6

about-person-merchant = Sells potions, food and water. Buys anything, with a sigh.
about-person-innkeeper = A bed, a meal, and no extra charge for the fleas.
about-person-forgemaster = Hones blades and tempers armour. Come back at each level.
about-person-elder = Remembers everything, and has a job for you.
about-person-herbalist = Brews tea from herbs. It works better than it tastes.
about-person-bard = Knows how the stars fell, in forty verses.
about-person-priest = Mends body and soul, for the sake of the roof.
about-person-villager = Has never left, and cannot think why you did.
about-person-guard = Walks up and down so that others need not.
about-person-royal-guard = Chosen for height, and for not blinking.
about-person-king = Rules Ironhold. Speaks little. Means it.
about-person-queen = Verdania's chosen. She speaks softly, and forgets nothing.
about-person-caliph = Lord of Sandhaven. He has already priced your boots.
about-person-prisoner = Innocent, naturally. Hears a lot through the floor.
about-person-hermit = Left the world to think, and is bursting to tell someone.
about-person-trader = A shop on two legs, with draughts that no village sells.
about-person-scout = Has been over the next hill, and will draw you a map.
about-person-refugee = Fled Ashenfell with nothing but a name, and holds it tight.
about-animal-hare = A small dinner, leaving at speed.
about-animal-deer = Stops to look back, which is its one mistake.
about-animal-boar = Three meals and a bad temper.
about-animal-goat = Stands where nothing should, chewing.

## Things and items on the ground, when looked at.
## max: 21x5

about-thing-chest = Bump it open. The owner is past caring.
about-thing-empty-chest = Somebody got here first. It was you.
about-thing-key = Step on it. It opens one locked door on this floor.
about-thing-shard = It looks worthless, and hums like a kept promise.
about-item-potion = Red, and better not asked about.
about-item-great-potion = The same recipe, boiled for longer.
about-item-ether = Tastes of the air before a storm.
about-item-elixir = Would get a statue back on its feet.
about-item-herbal-tea = Good for everything but the tongue.
about-item-bandage = Hardly used.
about-item-might-draught = One fight's worth of very poor judgement.
about-item-stone-draught = Goes down like gravel, and stays there.
about-item-fire-bomb = Light it, then be generous.
about-item-smoke-bomb = The last word in any argument.
about-item-bread = Keeps for ever, and already has.
about-item-meat = Better cooked.
about-item-roast = Burnt outside, hopeful within.
about-item-fish = It still looks surprised.
about-item-grilled-fish = Mind the bones.
about-item-stew = Everything that was to hand, forgiven.
about-item-berries = Probably the safe kind.
about-item-water = The one thing Sandhaven will not sell.
about-item-herb = A weed, until you meet a herbalist.
about-item-wood = A fire, a club or a bow, in time.
about-item-hide = Its owner has finished with it.
about-item-iron-ore = A sword, some assembly required.
about-item-bone = Light, hard and in good supply.
about-item-silk = Three wars were fought over less.
about-item-venom = Keep it apart from the water.
about-item-fang = Nicer at this end.
about-item-scale = Still warm, and harder than a shield.
about-item-crystal = Some say it fell with the stars.
about-item-dagger = Also does cheese.
about-item-club = Needs no instructions.
about-item-bone-spear = One beast's shin, for another's ribs.
about-item-short-sword = Long enough, if you step closer.
about-item-hunting-bow = Verdanian yew, given willingly.
about-item-oak-staff = For spells, and for when they fail.
about-item-fang-blade = It has not lost the habit of biting.
about-item-long-sword = What a hero is expected to carry.
about-item-venom-kris = Never lick it clean.
about-item-war-axe = Ironhold's idea of diplomacy.
about-item-crystal-staff = Rings faintly when you think.
about-item-star-blade = Forged from a piece of that night.
about-item-padded-coat = A mattress with sleeves.
about-item-leather-armour = It creaks, but so would you.
about-item-silk-robe = Spells slip out of it easily.
about-item-bone-mail = A spare set of ribs.
about-item-chain-mail = Ten thousand rings, and one bored smith.
about-item-scale-armour = It served the wyvern well, nearly always.
about-item-plate-armour = Not for the desert in summer.
about-item-star-mail = Weighs no more than starlight.

## Indoor tiles, when looked at.
## max: 21x4

about-tile-void = Nothing to see.
about-tile-floor = Worn smooth by other people's errands.
about-tile-wall = Solid, as walls mostly are.
about-tile-door = It stands open.
about-tile-locked-door = Bump it with a key. There is one on this floor.
about-tile-exit = Back to the open air.
about-tile-stairs-up = Back the way you came.
about-tile-stairs-down = Farther in, and no safer.
about-tile-shrine = Bump it to regain all HP and MP.
about-tile-bookshelf = Bump it to read. Your journal keeps a copy.
about-tile-notice-board = Bump it for the local rumours.
about-tile-well = Bump it to drink your fill.
about-tile-carpet = Too good for your boots.
about-tile-pillar = Busy with the ceiling.
about-tile-statue = Somebody important, less the nose.
about-tile-brazier = More smoke than light.
about-tile-throne = Built to keep its owner awake.
about-tile-table = Ringed by years of mugs.
about-tile-bench = Low enough to step over.
about-tile-bed = Taken, by the look of it.
about-tile-barrel = Turnips. It is always turnips.
about-tile-weapon-rack = All chained, and all counted.
about-tile-bars = Only a view gets through.
about-tile-tomb = The name has been rubbed out.
about-tile-bones = An earlier visitor.
about-tile-roof = For pigeons only.
about-tile-water = Not to be waded, nor drunk.
about-tile-rock = The rest of the mountain.
about-tile-stalagmite = On its way up, and in no hurry.
about-tile-rubble = Until lately, the ceiling.
about-tile-mushrooms = Nothing eats them. Take the hint.
about-tile-grass = Kept short by geese.
about-tile-path = Mud, with a sense of direction.
about-tile-flowers = Somebody is proud of these.
about-tile-crops = Next winter's turnips.
about-tile-tree = One of the kind that stays put.
about-tile-palisade = Keeps out wolves and new ideas.
about-tile-stall = Sold out since dawn.
about-tile-anvil = Has never lost an argument.
about-tile-rails = They run from the mine to the tavern.
about-tile-cart = Going nowhere, heavily.
about-tile-ore = Spoken for, to the last pebble.

## Rooms, when looked at.
## max: 21x4

about-room-square = Where news is made, then improved.
about-room-shop = Smells of rope and cheese.
about-room-inn = The talk stops as you come in.
about-room-forge = Hot, loud and worth every coin.
about-room-elders-house = The best chair in the village.
about-room-herbalists-hut = Something is drying on every beam.
about-room-temple = Six niches, and one faces the wall.
about-room-cottage = One room, and a goat's share of it.
about-room-cavern = It drips, and something listens.
about-room-lair = The floor crunches.
about-room-gatehouse = Do not look up at the holes.
about-room-tower = A fine view, and a draught.
about-room-courtyard = Swept daily, for drill.
about-room-entry-hall = Built to make you feel short.
about-room-barracks = Forty boots and no window.
about-room-armory = Ready for the last war.
about-room-chapel = Its shrine heals all comers.
about-room-store-room = Enough for a siege, say the rats.
about-room-great-hall = Feasts go cold crossing it. The stairs are here.
about-room-labyrinth = The mason was paid by the wall.
about-room-kitchen = The real seat of power.
about-room-garden = Clipped into obedience.
about-room-landing = Catch your breath. Envoys do.
about-room-gallery = Ancestors, all disappointed.
about-room-prison-wing = Its stairs go lower than any cell.
about-room-cell = The tally on the wall gives up.
about-room-treasure-vault = Taxes, at rest.
about-room-throne-room = A long walk, being looked at.
about-room-library = Dust, and the answers to things.
about-room-bedchamber = Crowns sleep badly in it.
about-room-council-chamber = Many treaties died on this table.
about-room-spine = One long passage, twice locked.
about-room-crypt = The dead may be lying on a key.
about-room-sanctum = There is no running from its keeper.

## The names of indoor tiles.
## max: 19

tile-void = Emptiness
tile-floor = Floor
tile-wall = Wall
tile-door = Door
tile-locked-door = Locked door
tile-exit = Way out
tile-stairs-up = Way back
tile-stairs-down = Stairs onward
tile-shrine = Shrine
tile-bookshelf = Bookshelf
tile-notice-board = Notice board
tile-well = Well
tile-carpet = Carpet
tile-pillar = Pillar
tile-statue = Statue
tile-brazier = Brazier
tile-throne = Throne
tile-table = Table
tile-bench = Bench
tile-bed = Bed
tile-barrel = Barrel
tile-weapon-rack = Weapon rack
tile-bars = Bars
tile-tomb = Tomb
tile-bones = Bones
tile-roof = Roof
tile-water = Pool
tile-rock = Rock
tile-stalagmite = Stalagmite
tile-rubble = Rubble
tile-mushrooms = Mushrooms
tile-grass = Grass
tile-path = Path
tile-flowers = Flowers
tile-crops = Crops
tile-tree = Tree
tile-palisade = Palisade
tile-stall = Stall
tile-anvil = Anvil
tile-rails = Rails
tile-cart = Mine cart
tile-ore = Ore
