## The types of generated arms.

item-arm-scimitar = Cimeterre
item-arm-rapier = Rapière
    .gender = feminine
item-arm-shortsword = Glaive
item-arm-longsword = Épée bâtarde
    .gender = feminine
item-arm-greatsword = Espadon
item-arm-club = Massue
    .gender = feminine
item-arm-axe = Hache
    .gender = feminine
item-arm-mace = Masse d'armes
    .gender = feminine
item-arm-warhammer = Marteau d'armes
item-arm-battleaxe = Hache d'armes
    .gender = feminine
item-arm-knife = Couteau
item-arm-sai = Saï
item-arm-kama = Kama
item-arm-butterfly = Sabre papillon
item-arm-khopesh = Khépesh
item-arm-harpoon = Harpon
item-arm-spear = Lance
    .gender = feminine
item-arm-naginata = Naginata
item-arm-ranseur = Corsèque
    .gender = feminine
item-arm-halberd = Hallebarde
    .gender = feminine
item-arm-buckler = Rondache
    .gender = feminine
item-arm-heater = Écu
item-arm-kite = Écu en amande
item-arm-long-shield = Bouclier long
item-arm-pavise = Pavois
item-arm-tower = Grand bouclier

## Their qualities, as adjectives.

quality-low = grossier
    .feminine = grossière
quality-medium = ouvragé
    .feminine = ouvragée
quality-high = somptueux
    .feminine = somptueuse
arm-name =
    { $kind-gender ->
        [feminine] { $kind } { $quality-feminine } { $kingdom-of }
       *[masculine] { $kind } { $quality } { $kingdom-of }
    }

## What a family does in a fight, or how the weapon came to it.

knack-slashing = Parade
knack-heavy = Impact
knack-short = Vivacité
knack-long = Allonge
knack-shield = Blocage
knack-ready = Au clair
knack-wrapped = Emballée
stat-block = % bloqués
family-slashing = Arme de taille : fauche les autres ennemis et pare un cinquième de la riposte.
family-heavy = Arme lourde : ses coups ignorent armure, carapace et rempart.
family-short = Arme courte : votre talent est prêt un tour plus tôt.
family-long = Arme d'hast : atteint les tireurs, évite l'embuscade, amortit le premier coup.
family-shield = Bouclier : arrête une part de chaque coup. Exige une main libre.

## Under an arm's picture.

arm-two-handed = À deux mains : pas de bouclier.
arm-accepted = Arme admise dans tous les villages.
arm-disliked = Arme mal vue dans les villages { $kingdom-of }.
arm-disliked-twice = Arme mal vue dans les villages { $first-of } et { $second-of }.

## Over the map.

carry-drawn = † Arme au clair
carry-wrapped = † Arme emballée
offence-drawn = Ici, on ne sert personne qui a dégainé.
offence-large = Arme trop grande ici : prix +{ $percent } %.

## Labels.

do-draw = Dégainer/ranger
do-see-arms = Armes
sheet-no-shield = Aucun bouclier
help-arms = Les armes

## In the log.

log-drawn = Vous dégainez.
log-sheathed = Vous rengainez.
log-wrapped = Vous roulez votre arme dans une toile.
log-brandished = « Rangez ça, ou tout le royaume le saura ! »
refused-unarmed = Vous n'avez pas d'arme.
refused-hands-full = Votre arme occupe vos deux mains.
refused-weapon-drawn = Rangez d'abord votre arme.
help-arms-body =
    Chaque forge vend les armes de son royaume, à ses couleurs : grossières et ternes, ouvragées, ou somptueuses et dorées.

    De taille  En attaquant, pare un cinquième de la riposte
    Lourde     Ignore armure et carapace
    Courte     Votre talent est prêt un tour plus tôt
    D'hast     Pas d'embuscade, premier coup reçu divisé par 2
    Bouclier   Arrête une part des coups. Exige une main libre

    Vous dégainez à chaque combat, puis rengainez. Marcher l'arme au clair (voir Touches) fatigue, mais déjoue les embuscades et renforce d'un quart votre premier coup.

    Au village, on ne sert personne qui a dégainé. On vous avertit une fois ; ensuite, vous perdez de la faveur.

    Une arme trop grande au goût d'un royaume fait monter ses prix, sauf s'il vous apprécie. La même touche permet de l'emballer, mais une arme emballée réduit de moitié votre premier coup.
