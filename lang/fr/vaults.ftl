## The rune vaults, on the title screen and on the map.

vaults-title = Les caveaux runiques

vaults-about = Des pierres à pousser, du plus simple au plus ardu. Dans le royaume, elles gardent le trésor derrière la porte runique de chaque château.

thing-rune-door = Porte runique

about-thing-rune-door = Des casse-tête séparent cette porte d'un trésor. Avancez vers elle pour les tenter.

log-seal-broken = Un sceau du caveau se brise.

log-vault-emptied = Le caveau est à vous. Sa porte se fond dans le mur.

vault-story = Les Archidoyens se méfiaient des clés : une clé se vole. Ils ont scellé leurs trésors sous les châteaux par des pierres et des runes, qui ne cèdent qu'à la patience. Un escalier descend. En bas, le temps s'arrête, et l'on repart quand on veut.

vault-seals-left = Sceaux restants : { $left }. Les runes promettent de l'or, et ceci : { $prize }.

vault-seal = Sceau { $number } sur 3

## What a key does, at the foot of the vaults' screens.

do-go-down = Descendre
do-push = Pousser
do-undo = Annuler
do-restart = Recommencer

## The list of packs.

vault-own-pack = Les caveaux de Caldoria
vault-pack-unreadable = Lecture impossible
vault-pack-damaged = Texte UTF-8 non valide
vault-pack-empty = Aucun niveau trouvé

vault-level-count =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }

vault-pack-too-large = Dépasse { $limit } Kio

vault-packs-desktop = Pour ajouter des niveaux, placez des recueils de Sokoban (.xsb, .sok, .txt ou .slc) dans le dossier de vos sauvegardes.

vault-packs-calculator = Pour ajouter des niveaux, copiez des recueils de Sokoban (.xsb, .sok ou .txt) à la racine de la mémoire de stockage.

## The list of levels.

vault-list-full = La liste ne peut pas tout contenir.
vault-columns = ✓ record pas/poussées
vault-unlock = Résolvez le précédent pour l'ouvrir.
vault-too-large = Dépasse 20x17.
vault-unknown-symbol = Symbole inconnu.
vault-open-wall = L'enceinte n'est pas fermée.
vault-not-one-player = Il faut un joueur, et un seul.
vault-unequal = Il faut autant de pierres que de runes.
vault-unreachable-box = Une pierre est hors d'atteinte.
vault-unreachable-goal = Une rune est hors d'atteinte.
vault-stuck-box = Une pierre est coincée dès le départ.
vault-nothing-to-push = Rien à pousser.

vault-level = Niveau { $number }

vault-progress = Résolus : { $solved }/{ $count }

## Beside a level's title, and in a puzzle's legend.

vault-broken = injouable
vault-locked = verrouillé
vault-stone = Pierre
vault-rune = Rune
vault-placed = En place

vault-score-not-kept = Résolu, mais le score n'est pas gardé

## A puzzle's counts.

vault-moves = Pas
vault-pushes = Poussées
vault-best = record

## Advice beside a puzzle.

vault-out-and-back = Chaque pierre est déjà sur une rune. Poussez-en au moins une, puis ramenez-les toutes sur les runes.
vault-aim = Poussez chaque pierre sur une rune. Impossible de tirer.
vault-solved = Résolu !
vault-seal-broken = Le sceau se brise !
vault-stuck = Une pierre est coincée. Annulez ou recommencez.
vault-lesson-1 = Avancez contre la pierre pour la pousser sur la rune.
vault-lesson-2 = Impossible de tirer. Pour faire tourner une pierre, contournez-la.
vault-lesson-3 = Une pierre ne sort jamais d'un coin. Toute rune convient à toute pierre.
vault-lesson-4 = On ne pousse qu'une pierre à la fois.
vault-lesson-5 = Commencez par la rune du fond.
vault-lesson-6 = Il faut parfois s'éloigner de la rune pour l'atteindre.
vault-lesson-7 = Une pierre en place doit parfois bouger encore.
vault-lesson-8 = Un long détour permet de prendre une pierre à revers.
vault-lesson-9 = Garez une pierre pour en laisser passer une autre.
vault-lesson-10 = Avant de pousser, demandez-vous d'où partira la poussée suivante.
