## The Descent: twelve floors, one life.

menu-descent = La Descente
descent-tagline = 12 étages sous Ashenfell, une vie
place-descent = Descente, rang { $rank }, étage { $depth }/12
descent-race = Descente { $number } • { $class } • rang { $rank }

## Its form.

field-rank = Rang
field-run-number = Numéro
field-run-number-about = Mêmes numéro, classe et rang : même partie, sur toute machine. Tapez-en un, ou tirez-en un autre avec ← ou →. Le numéro du jour est la date, comme 20270131.
rank-keeps-lower = Les règles des rangs inférieurs s'y ajoutent.
rank-type-any = Gagner ouvre le suivant. Pour un défi, tapez le rang voulu.
rank-not-open = Rang encore fermé : le résultat compte, mais n'ouvre rien.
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
rank-dregs = Deux gorgées
rank-abyss = L'abîme

## What each rank adds to the rules of those below it.

about-rank-open = La Descente telle quelle. Chaque rang ajoute une règle aux précédentes, et 2 % aux coups des ennemis.
about-rank-champions = Champions : toute élite a deux traits, dès le premier acte.
about-rank-tolls = Vie chère : vivres et remèdes coûtent 10 pièces de plus.
about-rank-watchful = Sommeil léger : deux fois moins d'ennemis dorment.
about-rank-narrow = Moins d'escaliers : jamais plus de deux par étage.
about-rank-lean = Maigres rations : un quart de vivres en moins sur chaque palier.
about-rank-veterans = Vétérans : les élites ont un niveau de plus.
about-rank-scars = Plaies tenaces : un niveau gagné ne soigne que la moitié de vos blessures.
about-rank-disowned = Mains vides : vous partez sans relique.
about-rank-dregs = Deux gorgées : une potion de moins par combat.
about-rank-abyss = L'abîme : le dernier gardien a un niveau de plus.

## The acts.

descent-delving = Les Mines
descent-garden = Le Jardin englouti
descent-halls = Les Salles sans nom

## Told on reaching an act.

about-descent-delving =
    Un escalier part des caves d'Ashenfell, et s'effondre derrière vous. Il reste douze étages, et un gardien tous les quatre.

    Voici les mines de Valdris. On y dort beaucoup, et dans les galeries, les ennemis ne passent qu'un par un.

    Chaque pas coûte des vivres. Chaque palier en offre un peu : assez pour avancer, pas pour flâner.
about-descent-garden =
    Selenne avait planté ce jardin pour ceux qui travaillaient en bas. Il s'est très bien passé d'elle.

    Ici, pas de porte à tenir, et peu de dormeurs. Regardez où vous marchez : l'eau conduit la foudre, et l'herbe sèche, le feu.
about-descent-halls =
    C'est ici que Malachar classe les noms qu'il a effacés. Les lampes sont rares, et le sol est traître.

    Chaque escalier est derrière une porte verrouillée, dont la clé se trouve au même étage.

## The ways down.

way-gate = Le seuil
way-elite = Élite
way-shop = Échoppe
way-shrine = Autel
way-vault = Porte runique
way-unknown = L'inconnu
way-hoard = Magot
way-hunt = La traque
way-library = Bibliothèque
way-forge = Forge isolée
way-encounter = Rencontre

## What they lead to.

about-way-gate = L'escalier s'effondre derrière vous. Il faut descendre.
about-way-elite = Un rude combat, que vous pouvez éviter. À la clé : une relique et un riche coffre.
about-way-shop = Un marchand et un forgeron : potions, vivres, armes, marques et forge.
about-way-shrine = Un autel qui soigne tout, et un puits. Les deux premiers enseignent chacun un sort.
about-way-vault = Un casse-tête de pierres et de runes. Derrière : une relique parmi deux, de l'or et une potion.
about-way-unknown = Un magot, une traque, une offre étrange… ou n'importe lequel des autres.
about-way-hoard = Trois riches coffres dorment dans une salle de cet étage. Leurs gardes aussi.
about-way-hunt = Un cor retentit. Rien ne dort à cet étage, et ses réserves sont pleines.
about-way-library = Un savant a laissé un plan de l'étage et des notes sur le gardien. Un livre cache un sort.
about-way-forge = Un marteau sonne. Un forgeron est resté là, avec un coffre dont il n'a que faire.
about-way-encounter = Quelque chose attend sur le palier.

## The choice of stairs.

stairs-title = Vers l'étage { $depth } sur 12
stairs-boss = Gardien : { $boss }
stairs-no-return = On ne remonte pas. Des vivres vous attendent en bas.
do-not-yet = Pas encore

## In the side panel.

do-route = Trajet
do-rest-short = Repos
goal-stairs = Gagnez les escaliers et choisissez
goal-boss-below = Terrassez { $boss-the }

## In the log.

log-descended = Étage { $depth } : { $way }. Vous vous restaurez sur le palier.
log-unbarred = Les escaliers s'ouvrent en grinçant.
log-descent-won = Le dernier gardien tombe. Là-haut, la cendre s'arrête.
refused-barred = Les escaliers restent clos tant que vit leur gardien.

## The route.

route-slain = ✓ Victoire
route-advice = Chaque gardien attend au quatrième étage de son acte, et laisse une relique à choisir parmi trois. Pensez-y en choisissant vos escaliers.

## The summary.

descent-won =
    { $hero } a descendu douze étages, et en est { $gender ->
        [female] revenue
       *[male] revenu
    } sur ses deux jambes.
record-depth = Étage
do-descend-again = Redescendre
feat-best = Votre record, avec cette classe et à ce rang.
feat-opened = Le rang { $rank } est ouvert : { $rule }.

## Those who trade there.

descent-merchant = Chaque miche a descendu ces marches sur mon dos. Ce sont les marches que vous payez.
descent-smith = Ici, le feu est gratuit, et personne ne se plaint du bruit. Pas deux fois.

## The bosses that only the Descent has.

enemy-cinder-drake = Dragon de braise
    .the = le Dragon de braise
    .a = le Dragon de braise
    .to = au Dragon de braise
    .gender = male
enemy-mire-hydra = Hydre des vases
    .the = l'Hydre des vases
    .a = l'Hydre des vases
    .to = à l'Hydre des vases
    .gender = female
about-enemy-cinder-drake = Valdris l'a engagé pour chauffer ses forges. On lui doit cinq siècles.
about-enemy-mire-hydra = Selenne l'a taillée une fois. C'était une erreur.
stage-cinder-drake = La cendre glisse de son dos. Jusqu'ici, il dormait à moitié.
stage-mire-hydra = Une tête tombe. L'eau bouillonne, et trois autres se dressent.

## The help.

help-descent-body =
    La Descente se joue le temps d'un cours : douze étages, une seule vie. Combats, dons et reliques sont ceux de la grande aventure.

    Chaque étage finit sur deux ou trois escaliers, qui annoncent la suite : élite, échoppe, autel, porte runique ou inconnu. Un gardien veille tous les quatre étages. Le trajet (touche des quêtes) les montre dès le départ.

    Chaque palier offre des vivres pour environ 300 pas, à marcher ou à se reposer. Gagner un niveau soigne aussi.

    La partie se sauvegarde seule. Quittez quand vous voulez : Continuer, à l'écran titre, vous y ramène. Des piles à plat vous coûtent un étage au plus.

    Une victoire ouvre à cette classe le suivant des dix rangs. Mêmes numéro, classe et rang : même partie sur toute machine, de quoi défier vos amis.
