## Tiles that count in a fight, when looked at.

tile-shallows = Eau peu profonde
tile-dry-grass = Herbes sèches
tile-dark-floor = Pénombre
about-tile-shallows = Glacée, jusqu'aux genoux.
about-tile-dry-grass = Il suffirait d'une étincelle.
about-tile-dark-floor = Aucune lueur n'y parvient.

## Kinds of ground, and the room that several foes have, on the combat screen.

ground-water = eau
ground-grass = herbes
ground-rubble = éboulis
ground-dark = ombre
space-room = Tenaille
space-narrow = Goulet

## What a place does, in the side panel.

gist-water = Eau : conduit l'Orage
gist-grass = Herbes : le feu court
gist-rubble = Éboulis : un abri
gist-dark = Ombre : embuscade
gist-off-guard = Frappez : tour gagné
gist-room = Tous à la fois
gist-narrow = Goulet : un à la fois

## The same in a fight.

rule-water = Eau : l'Orage y touche tous (+50 %), on y frappe à -25 %
rule-grass = Herbes : le feu y prend, et gagne tous ceux qui y sont
rule-rubble = Éboulis : on y subit -25 % des coups, et -50 % des tirs
rule-dark = Ombre : +50 % à votre premier coup ; l'ennemi s'y embusque
rule-room = Tenaille : leurs coups font +25 %. Une porte l'éviterait
rule-narrow = Goulet : un seul se bat, mais les tireurs tirent toujours
advice-startle = Effet de surprise : l'ennemi perd ce tour. Frappez fort

## The same when looked at.

about-ground-water = L'Orage y touche tout le monde, à +50 %. On y frappe à -25 %, sans jamais brûler. Les pas y sont bruyants.
about-ground-grass = Le feu y embrase sa cible, et gagne tous ceux qui s'y trouvent, vous aussi.
about-ground-rubble = Un abri : on y subit -25 % des coups et -50 % des tirs. Les pas y sont bruyants.
about-ground-dark = Nul ne vous y voit ni ne vous y entend, et votre premier coup fait +50 %. L'ennemi aussi s'y embusque.

## In a fight.

act-wait = Attend
act-startle = Sursaut
shot-arrow = Flèche
twist-loosed = { CAPITALIZE($enemy-the) } tire sans attendre !

## What foes do on the map, in the log.

alarm-stirs = { CAPITALIZE($enemy-the) } remue dans son sommeil.
alarm-wakes = { CAPITALIZE($enemy-the) } se réveille !
alarm-notices = { CAPITALIZE($enemy-the) } vous voit !
alarm-emerges = { CAPITALIZE($enemy-a) } surgit !
alarm-aims = Derrière { $enemy-the }, on vous vise !
alarm-gives-up = { CAPITALIZE($enemy-the) } perd votre trace.
log-noise-heard = Le bruit attire quelque chose.
refused-no-mark = Aucune cible entre 2 et 5 pas.

## Journeys, and the questions that they put.

journey-sleeper = Halte : un dormeur (z). Évitez-le, ou frappez d'abord.
ask-sleeper = Impossible de passer sans bruit. Frappez d'abord, et l'ennemi perd un tour ; restez deux tours à côté, et il se réveille.
ask-hunter = On vous traque. Faites face ici, ou choisissez d'abord votre terrain : une porte ne laisse passer qu'un ennemi à la fois.
ask-strike = Frapper par surprise

## The place of a fight.

place-hero = Vous :
place-foes = Eux :
place-all = Tous :
lineup-here = Combat ici :

## What a foe is doing, when looked at, and what can be done about it.

mood-asleep = Dort
mood-stirring = Va se réveiller
mood-wandering = Rôde
mood-waiting = Monte la garde
mood-hunting = Vous traque
mood-aiming = Vous vise
mood-afraid = A peur de vous
look-joined-by = En renfort :
about-asleep = Frappez : un tour gagné. S'éveille au bruit, ou après deux tours à ses côtés.
about-stirring = Frappez ou reculez tout de suite.
about-wandering = Vous verra à 4 pas, sauf dans l'ombre.
about-hunting = Vous suivra : à vous de choisir le terrain.
about-aiming = Tire au prochain tour. Cachez-vous, abritez-vous ou allez au contact.
about-narrow = Un goulet : ici, l'on vous attaque un à un.

## Hints over the map.

hint-sleeper = Un z signale un dormeur. Passez à une case de lui, ou foncez droit dessus : il perdra un tour. Pour le jauger :
hint-doorway = Plusieurs ennemis vous traquent (!). En salle, tous frappent, et plus fort. Reculez dans un goulet (=), où ils viennent un à un, et attendez :
hint-archer = On vous vise (») : le tir part au prochain tour. Sortez de vue ou de portée, gagnez des éboulis, ou tirez d'abord.
hint-shot = Vous avez un tir gratuit avant le contact : sa touche est au bas de la carte. L'ennemi viendra à vous : placez-vous d'abord.
hint-ground = Le sol compte au combat : eau (~), herbes sèches (;), éboulis (:) et pénombre (…). Pour voir leur effet :

## A page of the help.

help-position = Choisir son terrain
help-position-body =
    z Dort      Frappé, il perd un tour. Ou passez à une case
    ? Remue     Il vous entend. Frappez ou reculez aussitôt
    ! Traque    Il vous suit un moment, même hors de vue
    » Vise      Son tireur tire au prochain tour, s'il le peut

    Les ennemis éveillés à quatre pas se joignent au combat. En salle, tous frappent, et plus fort. Dans une porte ou un couloir (=), un seul, et les tireurs. Voyez le panneau.

    Un combat réveille qui l'entend, et plus il dure, plus il porte loin. Dans l'eau et les éboulis, les pas font du bruit.

    ~ Eau       L'Orage y touche tous, et l'on y frappe mal
    ; Herbes    Le feu y prend, et gagne tous ceux qui y sont
    : Éboulis   Un abri contre les coups, et surtout les tirs
    … Pénombre  Vous cache, et renforce le premier coup

    Les elfes, et quiconque a un arc dans son sac, ont un tir gratuit entre 2 et 5 pas. Dards et bombes se lancent par leur numéro. Le combat a lieu là où vous êtes.
