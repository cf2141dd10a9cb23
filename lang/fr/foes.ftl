## The enemy's next act, shown above it: "Next: Smash 18 Fire".

act-next = Prépare :
act-strike = Coup
act-wind-up = Élan
act-smash = MASSUE
act-flurry = Rafale
act-drain = Saignée
act-sap = Vol de PM
act-heal = Soin
act-steal = Vol
act-flee = Fuite

## Under the enemy.

quirk-ambush = Embuscade
quirk-shell = Carapace
quirk-spines = Épines
quirk-fury = Furie

foe-weak-to = Craint

foe-resists = Résiste

foe-unstudied = Point faible inconnu

## Beside a move: how the round would end.

outcome-wins = Victoire
outcome-fatal = Fatal !
outcome-unhurt = Indemne

## Advice, above the moves.

advice-smash = Coup de massue ! Mettez-vous en garde, ou assommez-le
advice-wind-up = Un tour de répit, avant un coup de massue
advice-stunned = Stupeur : ni magie ni talent, et une attaque affaiblie
advice-flee = Tuez ou assommez le voleur, ou adieu votre or
advice-heal = Poison ou stupeur empêcheraient ce soin
advice-guard = La garde arrêterait l'effet de ce coup
advice-shell = La carapace amortit les armes : magie ou brèche !
advice-spines = Les épines blessent qui frappe avec une arme
advice-fury = Sous la moitié de ses PV, l'ennemi frappe plus fort

## The course of a fight.

twist-ambushed = Une embuscade !
twist-guarded = Vous vous mettez en garde.
twist-vanished = Le coup ne rencontre que de la fumée.
twist-cured = Vos maux s'envolent.
twist-studied = Vous savez maintenant ce que lui fait la magie.
twist-no-healing = Le poison empêche ses plaies de se fermer.
twist-recovered = Vous reprenez votre or.

twist-hero-under = Vous voilà { $condition-under } !

twist-foe-under = { CAPITALIZE($enemy-the) } est { $condition-under } !

twist-hero-shrugs = { $condition } : sans effet sur vous.

twist-foe-shrugs = { $condition } : sans effet sur { $enemy-the }.

twist-hero-suffers = { $condition } : vous perdez { $hp } PV.

twist-foe-suffers = { $condition } : { $enemy-the } perd { $hp } PV.

twist-hero-heals = Vous regagnez { $hp } PV.

twist-foe-heals = { CAPITALIZE($enemy-the) } regagne { $hp } PV.

twist-pricked = Ses épines vous coûtent { $hp } PV.

twist-winds-up = { CAPITALIZE($enemy-the) } prend son élan…

twist-smashes = { CAPITALIZE($enemy-the) } vous écrase : { $hp } PV !

twist-reels = { CAPITALIZE($enemy-the) } chancelle.

twist-sapped = Vous perdez { $mp } PM.

twist-steals = Votre bourse s'allège de { $gold } or !

twist-flees = { CAPITALIZE($enemy-the) } détale avec votre or.

## A boss changes.

stage-iron-colossus = Ses plaques s'écrasent au sol. Derrière, la fournaise allumée par Valdris ronfle toujours.
stage-thorn-witch = « Ils n'auront pas le bosquet ! » Le mur de ronces se relève, et Briony en est le cœur.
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
habit-smash = Prend son élan, puis écrase
habit-thief = Vole de l'or, puis s'enfuit
habit-heals = Se soigne
habit-poison = Empoisonne
