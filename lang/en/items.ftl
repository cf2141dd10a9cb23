## Items.
## max: 17

item-potion = Potion
item-great-potion = Great potion

# A drink that restores MP.
item-ether = Ether
item-elixir = Elixir
item-herbal-tea = Herbal tea
item-bandage = Bandage
item-might-draught = Might draught
item-stone-draught = Stone draught
item-fire-bomb = Fire bomb
item-smoke-bomb = Smoke bomb
item-bread = Bread
item-meat = Raw meat
item-roast = Roast
item-fish = Raw fish
item-grilled-fish = Grilled fish
item-stew = Stew
item-berries = Berries
item-water = Water
item-herb = Herb
item-wood = Wood

# An animal's skin.
item-hide = Hide
item-iron-ore = Iron ore
item-bone = Bone
item-silk = Silk
item-venom = Venom
item-fang = Fang

# A reptile's scale.
item-scale = Scale
item-crystal = Crystal

## Weapons and armour.
## max: 18

item-dagger = Dagger
item-club = Club
item-bone-spear = Bone spear
item-short-sword = Short sword
item-hunting-bow = Hunting bow
item-oak-staff = Oak staff
item-fang-blade = Fang blade
item-long-sword = Long sword
item-venom-kris = Venom kris
item-war-axe = War axe
item-crystal-staff = Crystal staff
item-star-blade = Star blade
item-padded-coat = Padded coat
item-leather-armour = Leather armour
item-silk-robe = Silk robe
item-bone-mail = Bone mail
item-chain-mail = Chain mail
item-scale-armour = Scale armour
item-plate-armour = Plate armour
item-star-mail = Star mail

## More items.
## max: 17

item-honey = Honey
item-mushroom = Mushroom
item-dates = Dates
item-cheese = Cheese
item-cider = Cider
item-jerky = Salt meat
item-honey-cake = Honey cake
item-soup = Mushroom soup
item-spiced-roast = Spiced skewer
item-antidote = Antidote
item-great-ether = Great ether
item-troll-balm = Troll balm
item-vigil-candle = Vigil candle
item-war-horn = War horn
item-poison-dart = Poison dart
item-pitch = Burning pitch
item-flash-powder = Flash powder
item-acid = Acid
item-frost-bomb = Frost bomb
item-storm-jar = Storm jar
item-thorn-pod = Thorn pod
item-holy-water = Holy water
item-night-vial = Vial of night
item-caltrops = Caltrops
item-feather = Feather
item-horn = Horn
item-chitin = Chitin
item-ember = Living ember
item-rime = Everfrost
item-thunderstone = Thunderstone
item-glowdust = Glowdust
item-grave-dust = Grave dust
item-pelt = Thick pelt
item-resin = Resin
item-quill = Quill
item-ink = Black ink
item-star-iron = Star iron
item-void-glass = Void glass
item-coal = Coal
item-silver-ingot = Silver ingot
item-salt = Rock salt
item-amber = Amber
item-beeswax = Beeswax
item-dye = Dye
item-spice = Spice
item-incense = Incense
item-pearl = Pearl

## More weapons and armour.
## max: 18

item-amber-wand = Amber wand
item-void-edge = Void edge
item-star-sceptre = Star sceptre
item-fur-cloak = Fur cloak
item-chitin-mail = Chitin mail
item-feather-cape = Feather cape
item-ember-coat = Ember coat
item-shroud = Shroud
item-mirror-mail = Mirror mail
item-sage-robe = Sage's robe
