## The steps of the main quest. Each shows in the side panel, and on one line of 40 in the quest log.

goal-elder = Trouver l'Ancien ({ person-elder.letter }) d'un village (H)
goal-audience = Voir { $ruler-the } { $kingdom-of }
goal-boss = Vaincre { $boss-the }
goal-train = Atteindre le niv. { $level } dans les grottes (>)
goal-food = Acheter vivres et eau dans un village (H)
goal-pledge = Revoir { $ruler-the } { $kingdom-of }
goal-ashenfell = Entrer dans la citadelle d'Ashenfell
goal-dark-lord = Vaincre le Seigneur des Ténèbres
goal-none = Caldoria est libre. À vous les chemins.
goal-elsewhere = Ressortez d'abord (<)
goal-this-floor = Explorez, puis sortez

## The way to a place.

bearing = { $point-brief }, { $steps } pas
bearing-here = Vous y êtes

## The points of the compass.

point-north = N
    .brief = Nord
    .towards = au nord
point-north-east = NE
    .brief = N-E
    .towards = au nord-est
point-east = E
    .brief = Est
    .towards = à l'est
point-south-east = SE
    .brief = S-E
    .towards = au sud-est
point-south = S
    .brief = Sud
    .towards = au sud
point-south-west = SO
    .brief = S-O
    .towards = au sud-ouest
point-west = O
    .brief = Ouest
    .towards = à l'ouest
point-north-west = NO
    .brief = N-O
    .towards = au nord-ouest

## The port compass.

compass-no-port = Le large
compass-goal = ★ à { $steps } pas
compass-advice = ★ donne la distance de chaque port à votre but. Faute d'or, vous ramerez pour payer la traversée.

## Errands.

task-kill = Chasser : { $enemy } ({ $done }/{ $needed })
task-fetch = Rapporter : { $item } ({ $done }/{ $needed })
task-explore = Explorer : { $place } ({ $x };{ $y })
task-bounty = Tête à prix : { $enemy }, { $place }
task-reward = Récompense : { $xp } XP, { $gold } pièces

## The quest log.

quests-title = Quêtes
quests-main = Les trois couronnes ({ $step }/{ $steps })
quests-advice = Un ennemi de niveau { $level } vous y attend.
quests-errands = Missions
quests-no-errands = Aucune. Demandez à un Ancien ou à un souverain.
quests-prophecy = La prophétie d'Oma
quests-shards = Éclats de la Pierre de l'Accord : { $shards }/3
quests-finished = Missions accomplies : { $count }
