## The trials, on the title screen.

menu-trials = Épreuves
maze-title = Le dédale du Néant
maze-about = Un dédale en vue subjective, dont les murs cachent quatre jeux d'adresse. Ses failles s'ouvrent près des antres et d'Ashenfell.

## A real-time game, paused.

paused-title = Pause
paused = Le temps est suspendu.

## The options.

option-sound = Son
option-sound-about = De petits airs dans le dédale du Néant.

## A rift on the map.

thing-rift = Faille du Néant
about-thing-rift = Une déchirure qui bourdonne dans l'air. Entrez-y pour affronter le dédale.
log-rift-sealed = La faille se ferme. Le Seigneur des Ténèbres faiblit.

## What a key does, at the foot of the maze's screens.

do-give-up = Abandonner
do-pause = Pause
do-play = Jouer
do-steer = Diriger
do-bomb = Larguer
do-flap = S'élever
do-walk = Marcher
do-open = Ouvrir
do-paid-map = Plan (-100)

## The threshold of the maze.

maze-story = Quand la Pierre de l'Accord se brisa, le Néant plia en dédale les lieux qu'il avalait, et il joue avec quiconque y tombe. Ceci n'en est qu'un rêve : rien à gagner, rien à perdre.
maze-story-rift = Par cette faille, le Néant nourrit Malachar. Battez-le à ses propres jeux, trouvez la sortie, et elle se fermera : il y perdra, vous y gagnerez. Vous pouvez renoncer à tout moment.
maze-rules =
    Chaque panneau noir cache un jeu, jouable une fois. Quatre autres paraissent ensuite. À 10 000 points, la sortie s'ouvre.

    Les murs ont la couleur de leur direction. Un côté du cadre s'allume si un panneau actif se trouve dans cet axe.

    Les jeux, le plan et le temps qui passe entament le score.

## Choices at the threshold.

maze-enter = Entrer dans le dédale
maze-easy-off = Mode facile : non
maze-easy-on = Mode facile : oui (jeux plus lents, 5 000 points)
maze-practice = S'entraîner : { $game }
maze-best = Record : { $score }

## In the maze.

maze-points = { $points } / { $target } points
maze-exit-open = La sortie est ouverte : panneau violet
maze-leave-question = Quitter le dédale ? Vos points seront perdus.
maze-out = Hors du dédale !

## Beside the map of the maze.

maze-live-panel = Panneau actif
maze-spent-panel = Panneau épuisé
maze-exit = La sortie
maze-facing = Cap { $point-towards }

## The final score.

maze-target = Objectif atteint
maze-games-toll = Parties jouées
maze-map-toll = Coups d'œil au plan
maze-time-toll = Temps écoulé

## The four games.

arcade-dodge = Le Gosier
arcade-bomber = Le Ciel qui tombe
arcade-snake = Le Ver
arcade-flappy = La Phalène
arcade-score =
    { $points } { $points ->
        [one] point
       *[other] points
    }

## How each is played.

rules-dodge = Évitez les parois, à gauche et à droite, tandis que le passage se resserre.
rules-bomber = Bombardez les tours avant de les heurter. Une seule bombe à la fois ; les blocs sombres rapportent plus.
rules-snake = Menez le ver vers chaque ♦, sans mordre les murs ni votre queue.
rules-flappy = Battez des ailes pour franchir les trouées. Un appui long porte plus haut.
