## The title screen.

title-tagline = Trois couronnes, une pierre brisée, un nom oublié
title-latest = { $hero }, niveau { $level } — { $place }
farewell = Appuyez sur MENU pour quitter le jeu.
crash = Caldoria s'est arrêté sur une erreur dans { $file }, ligne { $line }. Vos sauvegardes sont intactes. Appuyez sur MENU pour quitter.

## Choices in a menu, and the titles of what they open.

menu-continue = Continuer
menu-new-game = Nouvelle partie
menu-load = Charger une partie
menu-save = Sauvegarder
menu-options = Options
menu-help = Aide
menu-lore = Chroniques
menu-quit = Quitter
menu-resume = Reprendre
menu-title-screen = Écran titre

## The options, and their values.

option-language = Langue
option-hints = Conseils
option-quick-fights = Abréger les combats
option-yes = Oui
option-no = Non

## Under the options.

option-language-about = La langue de tous les textes.
option-hints-about = De brefs conseils, affichés une seule fois. Désactivez puis réactivez pour les revoir.
option-quick-fights-about = En voyage ou en exploration, les combats gagnés d'avance se règlent sans vous arrêter.

## Asked before leaving a game that has not been saved.

leave-question = La partie a avancé depuis la dernière sauvegarde.
leave-save = Sauvegarder d'abord
leave-discard = Quitter sans sauvegarder
leave-cancel = Annuler

## Creating a hero: the fields.

field-gender = Genre
field-name = Nom
field-class = Classe
field-difficulty = Difficulté
field-world = Monde
field-size = Taille
field-number = Numéro du monde

## Creating a hero: the values.

creation-title =
    { $gender ->
        [female] Votre héroïne
       *[male] Votre héros
    }
gender-name =
    { $gender ->
        [female] Femme
       *[male] Homme
    }
difficulty-easy = Facile
difficulty-normal = Normale
difficulty-hard = Difficile
difficulty-kids = Pour enfants
difficulty-peaceful = Paisible
world-continental = Continent
world-archipelago = Archipel
size-standard = 250 x 200
size-vast = 600 x 600

## Creating a hero: the advice under the fields.

field-gender-about = Ce choix change les noms proposés et la façon dont le récit parle de vous. Il ne change rien au combat.
field-name-about = Choisissez un nom avec ← et →, ou tapez le vôtre (12 lettres au plus).
field-name-about-calculator = Choisissez un nom avec ← et →, ou tapez le vôtre avec les lettres rouges du clavier, sans appuyer sur ALPHA.
field-size-about = Le grand monde offre sept fois plus de terres à explorer, et sa création prend plus de temps.
field-number-about = Un même numéro donne toujours le même monde, sur toute machine. Tapez-en un, ou tirez-en un autre avec ← ou →.
difficulty-easy-about = Moins de combats, des ennemis plus faibles. Idéal pour un premier voyage.
difficulty-normal-about = L'aventure telle qu'elle a été conçue. Soignez votre équipement et sachez fuir à temps.
difficulty-hard-about = Plus de combats, des ennemis plus forts, une fuite incertaine. Peu de héros en reviennent.
difficulty-kids-about = Peu de combats, des ennemis cléments. On ne meurt jamais : on se réveille au dernier village.
difficulty-peaceful-about = Rien que les combats de l'histoire, sans faim ni soif. Pour qui vient explorer.
world-continental-about = Une vaste terre bordée de quelques îles. On y voyage surtout à pied.
world-archipelago-about = Des îles éparses et de nombreux ports. Vous prendrez souvent la mer.
generating = Les monts se dressent, les mers se creusent… { $percent } %

## The end of a game.

death-title = Ici s'achève le récit
death-slain =
    Ci-gît { $hero }, { $gender ->
        [female] tombée
       *[male] tombé
    } face { $enemy-to }.
death-starved =
    Ci-gît { $hero }, { $gender ->
        [female] morte
       *[male] mort
    } en chemin, faute de vivres.
death-saves-kept = Vos sauvegardes sont conservées.
death-go-back = Revenez en arrière pour réessayer :
death-way-back = niv. { $level }, il y a { $steps } pas
victory-title =
    { $hero }, { $gender ->
        [female] héroïne
       *[male] héros
    } de Caldoria
victory-deeds = Royaumes unis : { $kingdoms }/3    Éclats réunis : { $shards }/3
victory-play-on = Parcourir le royaume libéré
prologue-title = En l'an 850

## The hero's record.

record-level = Niveau
record-kills = Ennemis vaincus
record-gold = Or
record-steps = Pas
record-days = Jours
record-time = Temps de jeu
time-played = { $hours } h { NUMBER($minutes, minimumIntegerDigits: 2) }
page-title = { $title } ({ $page }/{ $pages })
