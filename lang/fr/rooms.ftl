## The names of traps, and of what set pieces are built from.

tile-spikes = Piège à pointes
tile-darts = Piège à dards
tile-jaws = Mâchoires de fer
tile-bell = Cloche d'alarme
tile-fire-jet = Piège à feu
tile-rockfall = Voûte branlante
tile-spores = Spores de sommeil
tile-return-rune = Rune de retour
tile-frost-rune = Rune de givre
tile-hex-rune = Rune maudite
tile-storm-rune = Rune de foudre
tile-pit = Fosse
tile-cracked-floor = Dalle fendue
tile-ice = Glace
tile-boards = Plancher grinçant
tile-cold-vent = Évent éteint
tile-smoking-vent = Évent fumant
tile-blazing-vent = Évent en flammes
tile-dark-sigil = Glyphe éteint
tile-lit-sigil = Glyphe allumé
tile-plate = Plaque de pression
tile-weight = Rocher calé
tile-portcullis = Herse
tile-raised-portcullis = Herse levée
tile-lever = Levier
tile-boulder = Rocher
tile-oil-lamp = Lampe à huile
tile-toll-box = Tronc du péage
tile-plinth = Socle vide
tile-idol = Idole d'or
tile-hoard = Tas d'or
tile-blood-altar = Autel de sang
tile-reliquary = Reliquaire
tile-chalice = Calice
tile-coffer = Cassette

## The same, when looked at. Their figures are shown below.

about-tile-spikes = Des rangées de trous, cernés de rouille.
about-tile-darts = Une dalle qui bouge et un mur taché de vert.
about-tile-jaws = Faites pour les ours, elles ne sont pas regardantes.
about-tile-bell = Un fil tendu au ras du sol. Qu'elle sonne, et tous accourent.
about-tile-fire-jet = Sa flamme court dans toute l'herbe sèche qui le touche.
about-tile-rockfall = Elle s'abat aussi sur les huit cases voisines.
about-tile-spores = Une vesse-de-loup bien mûre. Qui l'écrase s'endort à côté.
about-tile-return-rune = Elle renvoie ami ou ennemi à l'entrée. Pratique pour fuir.
about-tile-frost-rune = L'air scintille au-dessus d'elle.
about-tile-hex-rune = Elle trouve le défaut de toute armure, et le marque.
about-tile-storm-rune = Sa foudre court dans toute l'eau qui la touche.
about-tile-pit = Qui y tombe remonte à la porte. Un rocher la comblerait.
about-tile-cracked-floor = Elle vous portera une fois, puis laissera une fosse.
about-tile-ice = On y glisse jusqu'au premier obstacle.
about-tile-boards = Comptez les pas jusqu'au dormeur le plus proche.
about-tile-cold-vent = Sans danger le temps d'un pas. Ensuite, il fume, puis flambe.
about-tile-smoking-vent = Il flambera au prochain tour. Ne restez pas dessus.
about-tile-blazing-vent = Il sera éteint au prochain tour.
about-tile-dark-sigil = Un pas l'allume. Allumez-les tous pour lever la herse.
about-tile-lit-sigil = Un pas de plus l'éteindrait.
about-tile-plate =
    Vous êtes trop { $gender ->
        [female] légère
       *[male] léger
    }. Un rocher sur chaque plaque lève la herse.
about-tile-weight = Il a enfoncé sa plaque et ne bougera plus.
about-tile-portcullis = Un mécanisme de cette salle permet de la lever.
about-tile-raised-portcullis = Ouverte, pour l'instant.
about-tile-lever = Poussez-le : les herses baissées se lèvent, les autres tombent.
about-tile-boulder = Avancez pour le pousser. Contre un obstacle, il se brise.
about-tile-oil-lamp = Renversez-la, et toute l'herbe brûle. Gare à vos pieds.
about-tile-toll-box = Avancez pour payer, et la herse se lève.
about-tile-plinth = Un rond net dans la poussière.
about-tile-idol = Une chaîne court de son pied jusqu'aux cages.
about-tile-hoard = Une pièce de travers, et tout dégringole.
about-tile-blood-altar = Il annonce son prix. Peu de dieux en font autant.
about-tile-reliquary = Prenez-le, et les autres présents s'évanouissent.
about-tile-chalice = Buvez, et les autres présents s'évanouissent.
about-tile-coffer = Ouvrez-la, et les autres présents s'évanouissent.

## The names of set pieces.

room-gauntlet = Les Trois Couloirs
room-dormitory = Le Dortoir
room-idol-shrine = Temple de l'idole
room-three-gifts = Les Trois Présents
room-winch-room = Salle des treuils
room-ice-hall = Salle de glace
room-broken-bridge = Le Pont rompu
room-furnace = La Fournaise
room-quarry = La Carrière
room-weighing-room = Salle des pesées
room-sigil-hall = Salle des glyphes
room-hayloft = Le Fenil
room-cistern = La Citerne
room-walled-cell = La Cellule murée
room-toll-gate = Le Péage
room-trappers-den = Chez le trappeur
room-shadow-hall = Salle des ombres
room-blood-chapel = Chapelle de sang
room-hoard-room = Le Magot

## What each asks of the hero: in the log at its door, and when looked at.

about-room-gauntlet = Trois chemins mènent au coffre. Chacun a son prix.
about-room-dormitory = Certaines lattes sont trop loin des lits pour qu'on les entende.
about-room-idol-shrine = Une relique à portée de main. Et des cages, notez bien.
about-room-three-gifts = Relique, guérison ou trésor. Un seul des trois.
about-room-winch-room = Chaque levier actionne toutes les herses.
about-room-ice-hall = Seuls murs et piliers vous arrêtent. Gare aux fosses.
about-room-broken-bridge = Chaque dalle ne vous porte qu'une fois. Pensez au retour.
about-room-furnace = Ne foulez que les évents éteints (°), sans vous attarder.
about-room-quarry = Deux fosses, deux rochers. Poussez avec soin.
about-room-weighing-room = Poussez un rocher sur chaque plaque.
about-room-sigil-hall = Chaque pas allume ou éteint un glyphe. Allumez-les tous.
about-room-hayloft = Ils dorment dans le foin, près d'une lampe allumée.
about-room-cistern =
    La rune foudroie tout ce qui est dans l'eau, vous { $gender ->
        [female] comprise
       *[male] compris
    }.
about-room-walled-cell = Les maçons ont bien dû sortir. Sondez les murs du fond.
about-room-toll-gate = Payez, ou voyez cela avec le percepteur.
about-room-trappers-den = Sonnez, et laissez le maître des lieux tester ses pièges.
about-room-shadow-hall = Restez dans l'ombre, et nul ne vous entendra.
about-room-blood-chapel = Une relique, contre la moitié de votre sang.
about-room-hoard-room = Chaque tas peut réveiller le gardien. Sachez vous arrêter.

## In the log, when the hero works one.

log-pit = Vous tombez dans la fosse !
log-boards = Une latte grince.
log-blazing-vent = Les flammes vous happent !
log-lever = Des chaînes cliquettent.
log-oil-lamp = La lampe se renverse et l'herbe s'embrase !
log-idol = Vous prenez l'idole. Des chaînes cliquettent derrière vous !
log-blood-altar = L'autel boit, puis s'ouvre.
log-chalice = Vous buvez, et vos forces reviennent.
