## People. `.the` is the name with its article, inside a sentence.
## max: 24

person-merchant = Merchant
person-innkeeper = Innkeeper
person-forgemaster = Forgemaster
person-elder = Elder
person-herbalist = Herbalist
person-bard = Bard
person-priest = Priest
person-villager = Villager
person-guard = Guard
person-royal-guard = Royal guard
person-king = King Hadrec
    .the = the King
person-queen = Queen Ysaline
    .the = the Queen
person-caliph = Caliph Nassir
    .the = the Caliph
person-prisoner = Prisoner
person-hermit = Hermit
person-trader = Trader
person-scout = Scout
person-refugee = Refugee

## Animals. `.a` is the name with its article.
## max: 24

animal-hare = Hare
    .a = a hare
animal-deer = Deer
    .a = a deer
animal-boar = Boar
    .a = a boar
animal-goat = Wild goat
    .a = a wild goat

## Things on the map.
## max: 32

thing-chest = Chest
thing-empty-chest = Empty chest
thing-key = Key
# max: 36
thing-shard = Shard of the Accord Stone
thing-book = An old book
thing-board = Notice board

## What the Enter key would do, at the foot of the map.
## max: 33

# $item (name, item-*)
prompt-pick-up = Pick up: { $item }

# $place (text, 23) a finished name, such as "Port Avel"
prompt-enter = Go into { $place }
prompt-embark = Take a ship

# After the number that uses the item.
# $item (name, item-*)
prompt-drink = Thirsty? { $item }

# $item (name, item-*)
prompt-eat = Hungry? { $item }

## What people offer.
## max: 22

service-lodging = A bed and a meal
service-blessing = A blessing
service-sharpen = Hone my weapon
service-temper = Temper my armour
service-tea = Brew tea (1 herb)
service-sell = Sell something…

## What a service does.
## max: 28

service-lodging-about = Full HP, EN and HY
service-blessing-about = Full HP and MP

# How many more times the forge can do this at the hero's level.
# max: 20
# $count (number, 1)
service-left =
    { $count ->
        [0] none left
       *[other] { $count } left
    }

## Crafting.
## max: 30

crafting-title = Crafting

# Over a recipe's ingredients.
crafting-needs = Needs
