## People. `.the` is the name with its article, inside a sentence.

person-merchant = Marchand
person-innkeeper = Aubergiste
    .letter = U
person-forgemaster = Maître de forge
person-elder = Ancien
    .letter = A
person-herbalist = Herboriste
person-bard = Barde
person-priest = Prêtre
person-villager = Villageois
person-guard = Garde
person-royal-guard = Garde royal
    .letter = Y
person-king = Le roi Hadrec
    .the = le roi
    .letter = R
person-queen = La reine Ysaline
    .the = la reine
    .letter = D
person-caliph = Le calife Nassir
    .the = le calife
person-prisoner = Prisonnier
person-hermit = Ermite
    .letter = e
person-trader = Colporteur
person-scout = Éclaireur
person-refugee = Réfugié

## Animals. `.a` is the name with its article.

animal-hare = Lièvre
    .a = un lièvre
animal-deer = Biche
    .a = une biche
animal-boar = Sanglier
    .a = un sanglier
animal-goat = Chamois
    .a = un chamois

## Things on the map.

thing-chest = Coffre
thing-empty-chest = Coffre vide
thing-key = Clé
    .letter = c
thing-shard = Éclat de la Pierre de l'Accord
thing-book = Un vieux livre
thing-board = Panneau d'affichage

## What the Enter key would do, at the foot of the map.

prompt-pick-up = Ramasser : { $item }
prompt-enter = Entrer : { $place }
prompt-embark = Embarquer
prompt-drink = À boire : { $item }
prompt-eat = À manger : { $item }

## What people offer.

service-lodging = Le gîte et le couvert
service-blessing = Une bénédiction
service-sharpen = Affûter mon arme
service-temper = Tremper mon armure
service-tea = Tisane (1 herbe)
service-sell = Vendre un objet…

## What a service does.

service-lodging-about = PV, énergie et hydratation
service-blessing-about = PV et PM au maximum
service-left =
    { $count ->
        [0] plus de retouche
       [one] une retouche
       *[other] { $count } retouches
    }

## Crafting.

crafting-title = Atelier
crafting-needs = Il faut
