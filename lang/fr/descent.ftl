## The Descent: twelve floors, one life.

menu-descent = La Descente
descent-tagline = 12 étages sous Ashenfell, une vie
place-descent = Descente, rang { $rank }, étage { $depth }/12
descent-race =
    Descente { $number } • { $gender ->
        [female] { $class-female }
       *[male] { $class }
    } • rang { $rank }

## Its form.

field-rank = Rang
field-run-number = Numéro
field-run-number-about = À numéro, classe et rang égaux, la partie est la même sur toute machine. Tapez un numéro ou tirez-en un avec ← ou →. Celui du jour est la date : 20270131, par exemple.
rank-keeps-lower = Les règles des rangs inférieurs s'y ajoutent.
rank-type-any = Gagnez pour ouvrir le suivant. Pour un défi, tapez un rang.
rank-not-open = Rang verrouillé : le résultat est gardé, mais n'ouvre rien.
do-today = Numéro du jour
do-resume-descent = Reprendre
resume-at = { $hero }, étage { $depth }
ranks-title = Rangs et records

## The best result of a class at a rank.

best-none = Aucun résultat à ce rang.
best-floor = Record : étage { $depth }, { $score } points
best-won = Record : victoire, { $score } points
ranks-legend = ★ victoire et score    7/12 étage atteint    · rang ouvert

## The ranks.

rank-open = Règles de base
rank-champions = Champions
rank-tolls = Vie chère
rank-watchful = Sommeil léger
rank-narrow = Moins d'escaliers
rank-lean = Maigres rations
rank-veterans = Vétérans
rank-scars = Plaies tenaces
rank-disowned = Mains vides
rank-dregs = Deux potions
rank-abyss = L'abîme

## What each rank adds to the rules of those below it.

about-rank-open = La Descente telle quelle. Chaque rang ajoute une règle aux précédentes et renforce de 2 % les coups ennemis.
about-rank-champions = Champions : tout ennemi d'élite a deux traits, dès le premier acte.
about-rank-tolls = Vie chère : vivres et remèdes coûtent 10 pièces de plus.
about-rank-watchful = Sommeil léger : deux fois moins d'ennemis dorment.
about-rank-narrow = Moins d'escaliers : jamais plus de deux par étage.
about-rank-lean = Maigres rations : un quart de vivres en moins sur chaque palier.
about-rank-veterans = Vétérans : les ennemis d'élite ont un niveau de plus.
about-rank-scars = Plaies tenaces : gagner un niveau ne soigne que la moitié de vos blessures.
about-rank-disowned = Mains vides : vous partez sans relique.
about-rank-dregs = Deux potions : vous pouvez en boire une de moins par combat.
about-rank-abyss = L'abîme : le dernier gardien a deux niveaux de plus.

## The acts.

descent-delving = Les Mines
descent-garden = Le Jardin englouti
descent-halls = Les Salles sans nom

## Told on reaching an act.

about-descent-delving =
    Un escalier part des caves d'Ashenfell et s'effondre derrière vous. Douze étages vous attendent ; un sur quatre a son gardien.

    Voici les mines que creusa Valdris. Bien des créatures y dorment, et les galeries ne les laissent passer qu'une à une.

    Chaque pas coûte des vivres. Chaque palier en offre un peu : assez pour avancer, pas pour flâner.
about-descent-garden =
    Selenne avait planté ce jardin pour ceux qui travaillaient en bas. Il s'est très bien passé d'elle.

    Ici, pas de porte à défendre, et peu de dormeurs. Regardez où vous mettez les pieds : l'eau conduit la foudre et l'herbe sèche propage le feu.
about-descent-halls =
    C'est ici que Malachar classe les noms qu'il a effacés. Les lampes sont rares, et le sol est traître.

    Chaque escalier est derrière une porte verrouillée, dont la clé se trouve au même étage.

## The ways down.

way-gate = Le seuil
way-elite = Élite
way-shop = Échoppe
way-shrine = Autel
way-vault = Caveau
way-unknown = L'inconnu
way-hoard = Magot
way-hunt = La traque
way-library = Bibliothèque
way-forge = Forge isolée
way-encounter = Rencontre

## What they lead to.

about-way-gate = L'escalier s'effondre derrière vous. Il faut descendre.
about-way-elite = Un rude combat, que vous pouvez éviter. À la clé : une relique et un coffre bien garni.
about-way-shop = Un marchand et un forgeron : potions, vivres, armes, marques et forge.
about-way-shrine = Un puits, et un autel qui vous guérit. Les deux premiers autels enseignent chacun un sort.
about-way-vault = Un casse-tête de pierres et de runes. À la clé : une relique parmi deux, de l'or et une potion.
about-way-unknown = Un magot, une traque, l'offre d'un inconnu… ou ce que promet n'importe quel autre escalier.
about-way-hoard = Trois coffres bien garnis vous attendent dans une salle de cet étage. Leurs gardes aussi.
about-way-hunt = Un cor retentit. Rien ne dort à cet étage, et ses réserves sont pleines.
about-way-library = Un savant a laissé un plan de l'étage, des notes sur le prochain gardien et peut-être un sort.
about-way-forge = Un marteau résonne. Un forgeron est resté là, avec un coffre dont il n'a que faire.
about-way-encounter = Quelque chose attend sur le palier.

## The choice of stairs.

stairs-title = Vers l'étage { $depth } sur 12
stairs-boss = Gardien : { $boss }
stairs-no-return = On ne remonte pas. Des vivres vous attendent en bas.
do-not-yet = Pas encore

## In the side panel.

do-route = Trajet
do-rest-short = Repos
goal-stairs = Trouver les escaliers et en choisir un
goal-boss-below = Vaincre { $boss-the }

## In the log.

log-descended = Étage { $depth } : { $way }. Vous vous restaurez sur le palier.
log-unbarred = Les escaliers s'ouvrent en grinçant.
log-descent-won = Le dernier gardien s'écroule. Là-haut, la cendre cesse de voler.
refused-barred = Les escaliers restent clos tant que vit leur gardien.

## The route.

route-slain = ✓ Victoire
route-advice = Chaque gardien attend au quatrième étage de son acte et laisse une relique à choisir parmi trois. Pensez à eux en choisissant vos escaliers.

## The summary.

descent-won =
    { $hero } a descendu les douze étages et en est { $gender ->
        [female] remontée
       *[male] remonté
    } sur ses deux jambes.
record-depth = Étage
do-descend-again = Redescendre
feat-best = Nouveau record pour cette classe et ce rang.
feat-opened = Le rang { $rank } est ouvert : { $rule }.

## Those who trade there.

descent-merchant = Chaque miche a descendu ces marches sur mon dos. Ce sont les marches que vous payez.
descent-smith = Ici, le feu est gratuit et personne ne se plaint du bruit. Jamais deux fois.

## The bosses that only the Descent has.

enemy-cinder-drake = Dragon de braise
    .the = le Dragon de braise
    .a = le Dragon de braise
    .to = au Dragon de braise
    .gender = male
enemy-mire-hydra = Hydre des marais
    .the = l'Hydre des marais
    .a = l'Hydre des marais
    .to = à l'Hydre des marais
    .gender = female
about-enemy-cinder-drake = Valdris l'a engagé pour chauffer ses forges. On lui doit cinq siècles de gages.
about-enemy-mire-hydra = Selenne l'a taillée une fois. C'était une erreur.
stage-cinder-drake = La cendre glisse de son dos. Jusqu'ici, il dormait à moitié.
stage-mire-hydra = Une tête tombe. L'eau bouillonne, et trois autres se dressent.

## The help.

help-descent-body =
    La Descente se joue le temps d'un cours : douze étages, une seule vie. Combats, dons et reliques sont ceux de la grande aventure.

    Chaque étage se termine par deux ou trois escaliers, qui annoncent la suite : élite, échoppe, autel, caveau ou inconnu. Un étage sur quatre a son gardien. Le trajet (touche des quêtes) les montre tous trois dès le départ.

    Chaque palier offre des vivres pour environ 300 pas, de marche ou de repos. Gagner un niveau soigne aussi.

    La partie se sauvegarde seule. Quittez quand vous voulez : « Continuer », à l'écran titre, vous y ramène. Des piles à plat vous coûtent un étage au plus.

    Il y a dix rangs : une victoire ouvre le suivant pour cette classe. À numéro, classe et rang égaux, la partie est la même sur toute machine : défiez vos amis.
