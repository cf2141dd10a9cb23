## The names of desktop keys.

key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-backspace = Retour

## What a key does, in the side panel of the map.

do-pack = Sac
do-craft = Atelier
do-quests = Quêtes
do-hero = Fiche
do-more = Plus
do-help = Aide
do-menu = Menu

## What a key does, at the foot of the screen. Up to five share the row.

do-select = Choisir
do-confirm = Valider
do-back = Retour
do-continue = Continuer
do-change = Changer
do-field = Champ
do-start = Commencer
do-erase = Effacer
do-swap-case = a/A
do-accent = é
do-drop = Poser
do-buy = Acheter
do-sell = Vendre
do-accept = Accepter
do-leave = Partir
do-make = Fabriquer
do-scroll = Défiler
do-sail = Embarquer
do-stay-ashore = Rester à quai
do-use = Utiliser
do-save = Sauvegarder
do-load = Charger
do-delete = Supprimer
do-turn-page = Feuilleter

## What a key does, in the menu of all actions.

actions-title = Toutes les actions
do-fish = Pêcher
do-interact = Entrer, prendre, fouiller…
do-quicksave = Sauvegarde rapide
