## Tiles that count in a fight, when looked at.

tile-shallows = Eau peu profonde
tile-dry-grass = Herbes sèches
tile-dark-floor = Zone d'ombre
about-tile-shallows = Glacée, elle monte aux genoux.
about-tile-dry-grass = Il suffirait d'une étincelle.
about-tile-dark-floor = Aucune lueur n'y parvient.

## Kinds of ground, and the room that several foes have, on the combat screen.

ground-water = eau
ground-grass = herbes
ground-rubble = éboulis
ground-dark = ombre
space-room = Mêlée
space-narrow = Goulet

## What a place does, in the side panel.

gist-water = Eau : conduit l'Orage
gist-grass = Herbes : le feu court
gist-rubble = Éboulis : un abri
gist-dark = Ombre : embuscade
gist-off-guard = Frappez : tour offert
gist-room = Mêlée : tous frappent
gist-narrow = Goulet : un à la fois

## The same in a fight.

rule-water = Eau : l'Orage y touche tout le monde (+50 %). Coups -25 %
rule-grass = Herbes : le Feu y prend et gagne tous ceux qui y sont
rule-rubble = Éboulis : coups reçus à -25 %, tirs reçus à -50 %
rule-dark = Ombre : premier coup à +50 %, mais gare aux embuscades
rule-room = Mêlée : leurs coups font +25 %. Une porte l'éviterait
rule-narrow = Goulet : un seul ennemi au contact, plus les tireurs
advice-startle = Effet de surprise : l'ennemi perd ce tour. Frappez fort

## The same when looked at.

about-ground-water = L'Orage y touche tout le monde (+50 %). On y frappe 25 % moins fort, mais on n'y brûle pas. Les pas y sont bruyants.
about-ground-grass =
    Le Feu y embrase sa cible, puis tous ceux qui s'y trouvent, vous { $gender ->
        [female] comprise
       *[male] compris
    }.
about-ground-rubble = Un abri : les coups reçus y perdent 25 %, les tirs 50 %. Les pas y sont bruyants.
about-ground-dark = Nul ne vous y voit ni ne vous y entend, et votre premier coup fait +50 %. L'ennemi aussi s'y embusque.

## In a fight.

act-wait = Attend
act-startle = Surprise
shot-arrow = Flèche
twist-loosed =
    { CAPITALIZE($enemy-the) } tire { $enemy-gender ->
        [female] la première
       *[male] le premier
    } !

## What foes do on the map, in the log.

alarm-stirs = { CAPITALIZE($enemy-the) } remue dans son sommeil.
alarm-wakes = { CAPITALIZE($enemy-the) } se réveille !
alarm-notices =
    { CAPITALIZE($enemy-the) } vous a { $gender ->
        [female] vue
       *[male] vu
    } !
alarm-emerges = { CAPITALIZE($enemy-a) } surgit !
alarm-aims = Un tireur vous vise, derrière { $enemy-the } !
alarm-gives-up = { CAPITALIZE($enemy-the) } perd votre trace.
log-noise-heard = Le bruit attire quelque chose.
refused-no-mark = Aucune cible entre 2 et 5 pas.

## Journeys, and the questions that they put.

journey-sleeper = Halte : un dormeur (z). Évitez-le, ou frappez d'abord.
ask-sleeper = Impossible de passer sans bruit. Frappez d'abord, et l'ennemi perd un tour ; restez deux tours à côté, et il se réveille.
ask-light-sleeper = Impossible de passer ni d'approcher sans bruit : l'ennemi risque de se réveiller avant votre premier coup.
ask-hunter =
    Vous êtes { $gender ->
        [female] traquée
       *[male] traqué
    }. Faites face ici, ou choisissez d'abord votre terrain : une porte ne laisse passer qu'un ennemi à la fois.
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
about-asleep = Un dormeur frappé perd un tour. Le bruit le réveille, ou deux tours à ses côtés.
about-stirring = Frappez ou reculez vite, avant son réveil.
about-wandering = Vous verra à 4 pas, sauf dans l'ombre.
about-hunting = Vous suivra : à vous de choisir le terrain.
about-aiming = Tire au prochain tour. Cachez-vous, abritez-vous ou allez au contact.
about-narrow = Un goulet : les ennemis n'y viennent qu'un par un.

## Hints over the map.

hint-sleeper = Un z signale un dormeur. Passez à une case de lui, ou foncez droit dessus : il perdra un tour. Pour le jauger :
hint-doorway = Des ennemis vous traquent (!). Dans une salle, tous frappent, et plus fort. Reculez dans un goulet (=), où ils passent un par un, et attendez :
hint-archer =
    On vous vise (») : le tir part au prochain tour. Cachez-vous, éloignez-vous, gagnez des éboulis ou tirez { $gender ->
        [female] la première
       *[male] le premier
    }.
hint-shot = Vous avez droit à un tir avant le contact (touche au bas de la carte). L'ennemi viendra ensuite à vous : placez-vous d'abord.
hint-ground = Le sol compte au combat : eau (~), herbes sèches (;), éboulis (:) et ombre (…). Pour voir leur effet :

## A page of the help.

help-stealth = Dormeurs et traqueurs
help-stealth-body =
    z Dort      Frappé, il perd un tour. Ou passez à une case
    ? Remue     Il vous entend. Frappez ou reculez aussitôt
    ! Traque    Il vous suit un moment, même hors de vue
    » Vise      Le tir part au prochain tour, s'il vous voit

    Un combat réveille qui l'entend, et plus il dure, plus il porte loin. Dans l'eau et les éboulis, les pas font du bruit.

    Les elfes, et quiconque a un arc dans son sac, ont droit à un tir, entre 2 et 5 pas. Dards et pots se lancent avec leur numéro. Le combat a lieu là où vous êtes.

help-position = Choisir son terrain
help-position-body =
    Les ennemis éveillés à quatre pas se joignent au combat. Dans une salle, tous frappent, et plus fort. Dans un goulet (=), un seul frappe, plus les tireurs. Voyez à droite qui viendrait.

    ~ Eau       L'Orage y touche tout le monde ; on y frappe mal
    ; Herbes    Le Feu y prend et gagne tous ceux qui y sont
    : Éboulis   Un abri contre les coups, surtout les tirs
    … Ombre     Vous cache et renforce le premier coup
