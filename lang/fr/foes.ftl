## The enemy's next act, shown above it: "Next: Smash 18 Fire".

act-next = Ensuite :
act-strike = Coup
act-wind-up = Élan
act-smash = ASSAUT
act-flurry = Rafale
act-drain = Vol de PV
act-sap = Vol de PM
act-heal = Soin
act-steal = Vol
act-flee = Fuite

## Under the enemy.

quirk-ambush = Embuscade
quirk-shell = Carapace
quirk-spines = Épines
quirk-fury = Hargne

foe-weak-to = Craint

foe-resists = Résiste

foe-unstudied = Point faible inconnu

## Beside a move: how the round would end.

outcome-wins = Victoire
outcome-fatal = Défaite
outcome-unhurt = Indemne

## Advice, above the moves.

advice-smash = Gare à l'assaut ! En Garde, ou étourdissez l'ennemi
advice-wind-up = Un tour de répit, mais un assaut va suivre
advice-stunned = Vertige : ni magie ni talent, attaque réduite de moitié
advice-flee = Tuez ou étourdissez le voleur, sinon adieu votre or
advice-heal = Le Poison ou le Vertige empêcherait ce soin
advice-guard = La Garde annulerait l'effet de ce coup
advice-shell = Carapace : armes à -50 %. Usez de magie ou d'une Brèche
advice-spines = Ses épines vous blessent si vous frappez avec une arme
advice-fury = Sous la moitié de ses PV, cet ennemi frappe plus fort

## The course of a fight.

twist-ambushed = Une embuscade !
twist-guarded = Vous vous mettez en garde.
twist-vanished = Le coup ne rencontre que de la fumée.
twist-cured = Vos maux s'envolent.
twist-studied = Vous découvrez ses faiblesses et ses résistances.
twist-no-healing = Le poison empêche ses plaies de se fermer.
twist-recovered = Vous reprenez votre or.

twist-hero-under =
    Vous voilà { $gender ->
        [female] { $condition-feminine }
       *[male] { $condition-under }
    } !

twist-foe-under =
    { CAPITALIZE($enemy-the) } est { $enemy-gender ->
        [female] { $condition-feminine }
       *[male] { $condition-under }
    } !

twist-hero-shrugs = { $condition } : sans effet sur vous.

twist-foe-shrugs = { $condition } : sans effet sur { $enemy-the }.

twist-hero-suffers = { $condition } : vous perdez { $hp } PV.

twist-foe-suffers = { $condition } : { $enemy-the } perd { $hp } PV.

twist-hero-heals = Vous récupérez { $hp } PV.

twist-foe-heals = { CAPITALIZE($enemy-the) } récupère { $hp } PV.

twist-pricked = Ses épines vous coûtent { $hp } PV.

twist-winds-up = { CAPITALIZE($enemy-the) } prend son élan…

twist-smashes = { CAPITALIZE($enemy-the) } donne l'assaut ! Vous perdez { $hp } PV.

twist-reels = { CAPITALIZE($enemy-the) } chancelle.

twist-sapped = Vous perdez { $mp } PM.

twist-steals =
    Votre bourse s'allège de { $gold } { $gold ->
        [one] pièce
       *[other] pièces
    } !

twist-flees = { CAPITALIZE($enemy-the) } détale avec votre or.

## A boss changes.

stage-iron-colossus = Ses plaques s'écrasent au sol. Derrière, la fournaise allumée par Valdris ronfle toujours.
stage-thorn-witch = « Ils n'auront pas le bosquet ! » Le mur de ronces se relève, et Bryone en est le cœur.
stage-sand-wyrm = La Guivre quitte sa peau et plonge. Le sol tout entier se met à onduler.
stage-barrow-king = Les os du vieux roi cèdent. Ce qui les habitait reste debout, et cela a faim.
stage-hollow-stag = Le Cerf se fend comme un arbre mort, et ce qui poussait dans le creux en sort.
stage-sphinx = « Assez d'énigmes », dit le Sphinx, et il déploie ses ailes.
stage-dark-lord-stars = « J'ai fait tomber le tiers des étoiles. J'en ai gardé quelques-unes. » La voûte s'embrase.
stage-dark-lord-void = Sa robe retombe, vide. Le Néant n'a plus besoin de visage.

## In the bestiary.

habit-ambush = Tend des embuscades
habit-shell = Sa carapace amortit les armes
habit-spines = Ses épines blessent l'assaillant
habit-smash = Prend son élan et donne l'assaut
habit-thief = Vole de l'or, puis s'enfuit
habit-heals = Se soigne
habit-poison = Empoisonne
