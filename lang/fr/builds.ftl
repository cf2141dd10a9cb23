## The conditions that only talents, relics and brands bring.

condition-momentum = Ardeur
    .under = plein d'ardeur
    .feminine = pleine d'ardeur
condition-bleed = Saignée
    .under = en sang
    .feminine = en sang
condition-chill = Gel
    .under = gelé
    .feminine = gelée
about-momentum = Chaque point ajoute 30 % aux dégâts de votre prochain talent. Vous en cumulez 3 au plus.
about-bleed = La Saignée blesse pendant 3 tours et se cumule jusqu'à trois fois.
about-chill = Pendant 2 tours, les coups de l'ennemi gelé infligent 30 % de dégâts en moins.

## Beside a name. A talent is a "don", as "talent" is the class's skill.

perk-relic = Relique
perk-cursed = Maudite
perk-brand = Marque

## Keys.

do-choose-talent = Choisir un don
do-choose-relic = Relique à choisir
do-take-first = Premier choix
do-take-second = Deuxième choix
do-take-third = Troisième choix
do-leave-relics = Prendre l'or
do-later = Plus tard
do-see-build = Dons et reliques

## The choice of a talent or a relic.

talents-title = Le don du niveau { $level }
talents-ask = Choisissez un don : il vous restera acquis. Ceux d'une même voie se renforcent les uns les autres.
relics-title = Une relique
relics-ask = Vous pouvez porter trois reliques, sans encombrer votre sac.
relics-give-up = { $perk } : quelle relique céder en échange ?
relics-leave = Prendre plutôt { $gold } pièces d'or
build-empty = Chaque niveau pair vous vaut un don. Boss, ennemis d'élite et épreuves laissent des reliques, et certaines armes portent une marque.

## An arm's brand.

arm-brand = Marque : { $brand }
effect-no-brand = Sans marque
effect-new-brand = Nouvelle marque

## In a fight.

twist-readied = { $perk } : votre talent est prêt.
twist-regains-mp = { $perk } : vous récupérez { $mp } PM.
twist-pays = { $perk } : vous perdez { $hp } PV.
twist-answered = { $perk } : { $enemy-the } perd { $hp } PV.
twist-outlived = Vous refusez de tomber !
twist-momentum = Vous gagnez de l'Ardeur.
twist-dodged = { CAPITALIZE($enemy-the) } vous manque.

## In the log.

log-talent-due = Un don vous attend.
log-branded = La marque rougeoie, puis refroidit.
log-relic-due = Vous trouvez une relique !
log-gained = Vous obtenez : { $perk }.
log-relic-sold = Une relique vous rapporte { $gold } pièces d'or.

## Hints, over the map.

hint-talent = À chaque niveau pair, vous choisissez un don qui change votre façon de combattre. Il vous attend sur votre fiche :
hint-relic = Une relique change une règle de vos combats. Vous pouvez en porter trois. Elle vous attend sur votre fiche :

## A page of the help.

help-build-body =
    À chaque niveau pair, vous choisissez un don parmi trois. Chaque classe a trois voies, dont les dons se renforcent : suivez-en une, ou mêlez-les.

    Boss, ennemis d'élite, failles, caveaux et arènes laissent des reliques. On peut en porter trois. Une relique maudite est puissante, mais elle a un prix.

    Un forgeron peut marquer une arme ou un bouclier des royaumes, et l'on en trouve de déjà marqués.

    Mieux vaut varier vos actions : attaque, sort, talent, Garde ou objet. « Pas deux fois de suite » signifie que la règle ne joue pas si vous répétez votre dernière action.

    Un choix vous attend sur votre fiche aussi longtemps qu'il vous plaît. Sa dernière page récapitule vos acquis. En combat, les chiffres affichés en tiennent compte.
