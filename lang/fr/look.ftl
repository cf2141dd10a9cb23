## Keys in the menu of all actions, and the titles of their screens.

do-look = Voir
do-bestiary = Bestiaire
do-journal = Carnet de route
do-history = Derniers messages

## What a key does while looking, and in the journal.

do-move = Déplacer
do-next = Suivant
do-topic = Sujet

## The side panel while looking.

look-unseen = Inexploré
look-unseen-about = Vous n'avez pas encore vu cet endroit.
look-friendly = Avancez pour parler
look-harmless = Sans danger
look-game = Gibier. Butin :
look-no-ambush = Pas d'embuscade ici
look-odds =
    Rencontre : { $percent } % { $steps ->
        [one] à chaque pas
       *[other] tous les { $steps } pas
    }
look-foes = Ennemis dès niv. { $level }
look-its-blow = Son coup : { $damage }/{ $hp } PV
look-your-blow = Votre coup : { $damage }
look-pile = { $count } au sol
look-more-piles =
    { $count ->
        [one] Un autre tas dessous
       *[other] { $count } autres tas dessous
    }

## How a fight would go.

verdict-trivial = Inoffensif
verdict-easy = Facile
verdict-fair = Équilibré
verdict-dangerous = Dangereux
verdict-deadly = Mortel

## The bestiary.

bestiary-unknown =
    { $count ->
        [0] Bestiaire complet
       *[other] Encore { $count } à découvrir
    }
bestiary-empty = Chaque ennemi que vous combattrez aura ici sa page.
bestiary-nothing = De l'or, sans plus
home-caves = Grottes
home-catacombs = Sous les châteaux
home-post = Auprès des trésors
home-lair = Son propre antre
home-warband = Villages envahis

## Labels in the bestiary.

bestiary-home = Habitat
bestiary-drops = Butin
bestiary-kills = Victoires

## An enemy's habits.

habit-boss = Reste sur place. Fuite impossible
habit-slow = Se traîne : facile à distancer
habit-steady = Poursuit, mais moins vite que vous
habit-charges = Charge : impossible à distancer
habit-frail = Tombe vite
habit-hardy = A la vie dure
habit-feeble = Frappe mollement
habit-mighty = Frappe fort
habit-armoured = Cuirasse épaisse : usez de magie
habit-ferocious = Porte souvent des coups violents

## The journal's tabs. All five share a row of 60, with four columns more for each.

journal-prophecy = Prophétie
journal-clues = Indices
journal-tips = Conseils
journal-past = Histoire
journal-books = Livres

## The journal and the message history.

journal-found = Vos trouvailles : { $found } sur { $all }
journal-prophecy-source = Chaque souverain en livre un tiers avec son serment.
journal-rumour-source = Chaque village affiche ses rumeurs sur un panneau (N).
journal-book-source = Fouillez les rayonnages (§) des châteaux.
journal-unheard = Ce tiers vous manque encore.
history-empty = Il ne s'est encore rien passé.

## The legend of the map, in the help.

legend-hero = Vous
legend-enemy = Un ennemi, sur fond rouge
legend-pile = Un objet à ramasser

## The palettes, in the options.

option-palette = Palette
option-palette-about = Les couleurs de tout le jeu. La forme ou la clarté suffit toujours à tout distinguer.
palette-default = Standard
palette-green = Phosphore vert
palette-high-contrast = Contraste élevé
palette-colour-blind = Daltonisme
