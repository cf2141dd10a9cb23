## Items.
## max: 16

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
