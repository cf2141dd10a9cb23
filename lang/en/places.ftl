## Kinds of ground.
## max: 18

terrain-ocean = Deep ocean
terrain-coast = Coast
terrain-plains = Plains
terrain-forest = Forest
terrain-dense-forest = Dense forest
terrain-hills = Hills
terrain-mountain = Mountain
terrain-desert = Desert
terrain-river = River
terrain-road = Road

## Kinds of site.
## max: 24

site-village = Village
site-castle = Castle
site-ashenfell = Ashenfell Keep
site-harbour = Harbour
site-cave = Cave
site-boss-cave = Monster's lair
site-camp = Camp

## Kingdoms.
## max: 12

kingdom-ironhold = Ironhold
kingdom-verdania = Verdania
kingdom-sandhaven = Sandhaven

## The names of places. $name is generated.
## max: 23

# $name (text)
place-village = { $name } village

# $name (text)
place-harbour = Port { $name }

# $name (text)
place-cave = { $name } cave

# $name (text)
place-lair = { $name } lair

# $name (text)
place-camp = Camp { $name }

# $kingdom (name, kingdom-*)
place-castle = { $kingdom } castle

# $kingdom (name, kingdom-*)
place-wilds = { $kingdom } wilds

## Rooms, floors and kinds of village, in the side panel.
## max: 20

room-square = Village square
room-shop = Shop
room-inn = Inn
room-forge = Forge
room-elders-house = Elder's house
room-herbalists-hut = Herbalist's hut
room-temple = Temple
room-cottage = Cottage
room-cavern = Cavern
room-lair = Lair
room-gatehouse = Gatehouse
room-tower = Tower
room-courtyard = Courtyard
room-entry-hall = Entry Hall
room-barracks = Guard Barracks
room-armory = Armoury
room-chapel = Chapel
room-store-room = Store Room
room-great-hall = Great Hall
room-labyrinth = Labyrinth
room-kitchen = Kitchen
room-garden = Garden

# At the foot of the stairs.
room-landing = Landing
room-gallery = Gallery
room-prison-wing = Prison Wing
room-cell = Cell
room-treasure-vault = Treasure Vault
room-throne-room = Throne Room
room-library = Library
room-bedchamber = Bedchamber
room-council-chamber = Council Chamber

# The main corridor of the catacombs.
room-spine = Catacombs
room-crypt = Crypt
room-sanctum = Sanctum
theme-forest-hamlet = Forest hamlet
theme-mining-camp = Mining camp
theme-trading-post = Trading post
floor-entry = Entry Level
floor-throne = Throne Level
floor-catacombs = Catacombs
floor-upper-cave = Upper cave
floor-lower-cave = Lower cave
