## What a key does, in the side panel of the map.

do-world-map = Carte
do-travel = Voyager
do-explore = Explorer

## What a key does, in the menu of all actions.

do-run = Courir tout droit
do-rest = Se reposer jusqu'à guérir
do-wait = Attendre un tour

## What a key does, at the foot of the world map.

do-point = Pointer
do-next-place = Suivant
do-go = Y aller

## The world map.

world-map-unknown = Inconnu
coordinates = { $x };{ $y }
world-map-you = Vous
world-map-quest = Quête

## The list of people and places on a floor.

places-title = Où aller ?

## At the foot of the map, during a journey.

journey-which-way = Courir de quel côté ?
journey-any-key = Une touche pour s'arrêter

## Why a journey has ended, in the log.

journey-danger = Halte : un ennemi approche.
journey-explored = Plus rien à explorer. Appuyez encore pour voir les issues.
journey-no-way = Aucun chemin sûr n'y mène.
journey-only-indoors = On explore à l'intérieur. Dehors, voyez la carte.
journey-rested =
    Vous voilà { $gender ->
        [female] fraîche et dispose
       *[male] frais et dispos
    }.
journey-no-rest = Pas de repos : des ennemis rôdent.
journey-too-hungry = Mangez et buvez avant de vous reposer.

## A page of the help.

help-travel = Se déplacer
help-travel-body =
    Inutile de faire chaque pas vous-même. Le menu de toutes les actions donne la touche de chaque commande.

    « Voyager » vous mène à votre but, par terre et par mer, et même à l'intérieur. Après un combat, le trajet reprend.

    La carte montre tout ce que vous avez vu. Pointez un lieu connu pour vous y rendre.

    « Explorer » parcourt un étage et en ramasse clés et trésors. Au village, ou quand tout est vu, une liste mène aux gens, puits et escaliers. « Courir » file tout droit jusqu'à la prochaine rencontre. « Se reposer » laisse passer le temps jusqu'à la guérison, au prix de vivres et d'eau.

    Tout cela s'interrompt en cas de danger, de faim, de soif, ou à la moindre touche. Les combats gagnés d'avance se règlent en chemin, sauf si vous le refusez dans les options.
