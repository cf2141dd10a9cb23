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
## max: 30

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
place-wilds = The wilds of { $kingdom }
