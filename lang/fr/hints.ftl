## Hints over the map, each shown once. The key that a hint is about is shown under it.

hint-goal = Votre but s'affiche à droite. Allez-y avec les flèches, ou laissez vos pas trouver le chemin :
hint-village = Les lettres sont des gens : allez vers eux pour leur parler. On sort par un <
hint-forge = Avant de partir, voyez le maître de forge (F). Le marchand (M) vend vivres et eau. Une liste vous mène à eux :
hint-wounded = Vos blessures sont graves. Buvez une potion en tapant son numéro, ou reposez-vous à l'écart :
hint-hungry = Marcher coûte énergie (ÉN) et hydratation (HY). À zéro, chaque pas blesse. Puits, rivières et camps (M) désaltèrent. Ou puisez dans votre sac :
hint-world-map = L'étoile ★ indique votre but. Vous pouvez aussi choisir un lieu connu et vous y rendre :
hint-explore = Les murs bouchent la vue. Une seule touche suffit pour explorer tout l'étage :
hint-gear = Vous avez une arme ou une armure dans votre sac. Utilisez-la pour vous en équiper :
hint-craft = Les matériaux vont dans votre besace. Vous avez de quoi fabriquer quelque chose :
hint-save = La partie se sauvegarde toute seule. Vous pouvez aussi garder votre propre sauvegarde :
hint-more = Un menu réunit toutes les actions possibles, chacune avec sa touche :
hint-outmatched = Le maître de l'antre vous surpasse, et nul ne lui échappe. Grottes (>), missions et forge vous aguerriront. Son niveau est indiqué ici :
