## The steps of the main quest. Each shows in the side panel, and on one line of 40 in the quest log.

goal-elder = Trouver l'Ancien (E) d'un village (H)
goal-audience = Voir { $ruler-the } { $kingdom-of }
goal-boss = Vaincre { $boss-the }
goal-train = Gagner le niveau { $level } dans les grottes (>)
goal-pledge = Revoir { $ruler-the } { $kingdom-of }
goal-ashenfell = Pénétrer dans le donjon d'Ashenfell
goal-dark-lord = Vaincre le Seigneur des Ténèbres
goal-none = Caldoria est libre. À vous les chemins.
goal-elsewhere = Pas ici : sortir en <

## The way to a place.

bearing = { $point }, { $steps } pas
bearing-here = Vous y êtes

## The points of the compass.

point-north = N
point-north-east = NE
point-east = E
point-south-east = SE
point-south = S
point-south-west = SO
point-west = O
point-north-west = NO

## The port compass.

compass-no-port = Le large
compass-goal = ★ à { $steps } pas
compass-advice = ★ donne la distance de chaque port à votre but. Faute d'or, vous ramerez pour payer la traversée.

## Errands.

task-kill = Chasser : { $enemy } ({ $done }/{ $needed })
task-fetch = Rapporter : { $item } ({ $done }/{ $needed })
task-explore = Explorer : { $place }, en { $x },{ $y }
task-bounty = Prime : { $enemy }, { $place }
task-reward = Prime : { $xp } XP, { $gold } or

## The quest log.

quests-title = Quêtes
quests-main = Les trois couronnes ({ $step }/{ $steps })
quests-advice = Un ennemi de niveau { $level } vous y attend.
quests-errands = Missions
quests-no-errands = Aucune. Demandez à un Ancien ou à un souverain.
quests-prophecy = La prophétie d'Oma
quests-shards = Éclats de la Pierre de l'Accord : { $shards }/3
quests-finished = Missions accomplies : { $count }
