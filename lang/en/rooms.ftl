## The names of traps, and of what set pieces are built from.
## max: 19x2

tile-spikes = Spike trap
tile-darts = Dart trap
tile-jaws = Iron jaws
tile-bell = Alarm bell
tile-fire-jet = Fire trap
tile-rockfall = Loose ceiling
tile-spores = Sleep spores
tile-return-rune = Rune of return
tile-frost-rune = Frost rune
tile-hex-rune = Hex rune
tile-storm-rune = Storm rune
tile-pit = Pit
tile-cracked-floor = Cracked flagstone
tile-ice = Ice
tile-boards = Creaking boards
tile-cold-vent = Cold vent
tile-smoking-vent = Smoking vent
tile-blazing-vent = Blazing vent
tile-dark-sigil = Dark sigil
tile-lit-sigil = Lit sigil
tile-plate = Pressure plate
tile-weight = Seated boulder
tile-portcullis = Portcullis
tile-raised-portcullis = Raised portcullis
tile-lever = Lever
tile-boulder = Boulder
tile-oil-lamp = Oil lamp
tile-toll-box = Toll box
tile-plinth = Empty plinth
tile-idol = Golden idol
tile-hoard = Heap of gold
tile-blood-altar = Blood altar
tile-reliquary = Reliquary
tile-chalice = Chalice
tile-coffer = Coffer

## The same, when looked at. Their figures are shown below.
## max: 21x5

about-tile-spikes = Rows of holes, with rust round them.
about-tile-darts = A loose flagstone, and green stains on the wall.
about-tile-jaws = Made for bears. It does not ask.
about-tile-bell = A wire at ankle height. All who hear it come running.
about-tile-fire-jet = Its flame runs through all the dry grass that joins it.
about-tile-rockfall = It falls on the eight tiles round it too, and leaves rubble.
about-tile-spores = A ripe puffball. Whoever bursts it lies down beside it.
about-tile-return-rune = It sends hero or foe back to the way in. A quick way out of trouble.
about-tile-frost-rune = The air above it glitters.
about-tile-hex-rune = It finds the gap in any armour, and marks it.
about-tile-storm-rune = Its bolt runs through all the shallows that join it.
about-tile-pit = It is a long climb back to the door. A boulder would fill it.
about-tile-cracked-floor = It will bear you once, and leave a pit.
about-tile-ice = You slide on until something stops you.
about-tile-boards = Count the steps to the nearest sleeper.
about-tile-cold-vent = Safe for one step. It smokes next, and then blazes.
about-tile-smoking-vent = It blazes next turn. Be somewhere else.
about-tile-blazing-vent = It will be cold next turn.
about-tile-dark-sigil = A step lights it. Light them all to raise the portcullis.
about-tile-lit-sigil = Another step would put it out.
about-tile-plate = Too stiff for you. A boulder on each raises the portcullis.
about-tile-weight = It has sunk its plate, and will move no more.
about-tile-portcullis = Something in this room raises it.
about-tile-raised-portcullis = Open, for now.
about-tile-lever = Walk into it. Each portcullis that is down rises, and the others drop.
about-tile-boulder = Walk into it to push it. Pushed against anything, it shatters.
about-tile-oil-lamp = Tip it, and all the dry grass burns. Mind where you stand.
about-tile-toll-box = Walk into it to pay, and the portcullis rises.
about-tile-plinth = A clean ring in the dust.
about-tile-idol = A chain runs from its foot to the cages.
about-tile-hoard = One wrong coin and it all comes down.
about-tile-blood-altar = It names its price, which is more than most gods do.
about-tile-reliquary = Take it, and the other gifts vanish.
about-tile-chalice = Drink, and the other gifts vanish.
about-tile-coffer = Open it, and the other gifts vanish.

## The names of set pieces.
## max: 20

room-gauntlet = The Gauntlet
room-dormitory = The Dormitory
room-idol-shrine = Idol's Shrine
room-three-gifts = Three Gifts
room-winch-room = Winch Room
room-ice-hall = Hall of Ice
room-broken-bridge = Broken Bridge
room-furnace = The Furnace
room-quarry = The Quarry
room-weighing-room = Weighing Room
room-sigil-hall = Hall of Sigils
room-hayloft = The Hayloft
room-cistern = The Cistern
room-walled-cell = Walled Cell
room-toll-gate = Toll Gate
room-trappers-den = Trapper's Den
room-shadow-hall = Hall of Shades
room-blood-chapel = Blood Chapel
room-hoard-room = The Hoard

## What each asks of the hero: in the log at its door, and when looked at.
## max: 21x4

about-room-gauntlet = Three ways to the chest, each with its price.
about-room-dormitory = Some boards creak too far from a bed to matter.
about-room-idol-shrine = A relic for the taking. Note the cages.
about-room-three-gifts = A relic, a cure or a treasure. Only one.
about-room-winch-room = Every lever moves every portcullis.
about-room-ice-hall = Only pillars and walls will stop you. Mind the pits.
about-room-broken-bridge = Each flagstone bears you once. Leave a way back.
about-room-furnace = Step only on cold vents °, and never linger.
about-room-quarry = Two pits, two boulders. Push with care.
about-room-weighing-room = Push a boulder onto each plate.
about-room-sigil-hall = Each step lights or darkens one. Light them all.
about-room-hayloft = They sleep in the hay, and have left a lamp burning.
about-room-cistern = The rune would shock all in the water, you included.
about-room-walled-cell = The masons got out somehow. Search the far walls.
about-room-toll-gate = Pay the box, or take it up with the collector.
about-room-trappers-den = Ring the bell, and let the owner try the traps.
about-room-shadow-hall = Keep to the dark, and they will not hear you.
about-room-blood-chapel = A relic, for half the blood in you.
about-room-hoard-room = Each heap may wake its keeper. Know when to stop.

## In the log, when the hero works one.
## max: 21x4

log-pit = You fall in!
log-boards = A board creaks.
log-blazing-vent = Flames engulf you!
log-lever = Chains rattle.
log-oil-lamp = The lamp tips, and the grass goes up!
log-idol = You take the idol. Chains rattle behind you!
log-blood-altar = The altar drinks, and opens.
log-chalice = You drink, and are made whole.
