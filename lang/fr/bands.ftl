## A foe's part in its band, and what its fellows give it.

role-healer = Soigneur
role-shield-bearer = Rempart
role-archer = Tireur
role-summoner = Invocateur
role-summoned = Renfort
role-leader = Chef
role-covered = À couvert
role-led = Ferveur

## What sets an elite apart.

affix-ironclad = Blindage
affix-runed = Runes
affix-shifting = Alternance
affix-undying = Sursis
affix-mending = Vitalité
affix-steadfast = Aplomb
affix-vampiric = Vampirisme
affix-seething = Frénésie
affix-volatile = Explosion
affix-feinting = Feinte
affix-ruthless = Cruauté
affix-withering = Aridité
affix-hexing = Maléfice

## The next act of a healer and of a summoner.

act-tend = Secours
act-summon = Renforts

## The rule of a role or an affix. Each begins with its name.

advice-healer = Soigneur : soigne un allié blessé, un tour sur deux
advice-shield-bearer = Rempart : couvre un allié, sauf sous Vertige ou Brèche
advice-archer = Tireur : reste en retrait. Il faut un sort ou de l'allonge
advice-summoner = Invocateur : appelle sans cesse des renforts
advice-summoned = Renfort : ne rapporte rien et disparaît avec son maître
advice-leader = Chef : galvanise les autres, qui fuiront s'il tombe
advice-ironclad = Blindage : armes à -50 %, sauf sous Poison, Brûlure, etc.
advice-runed = Runes : sorts réduits au tiers, mais armes à +25 %
advice-shifting = Alternance : résiste tour à tour aux sorts et aux armes
advice-undying = Sursis : se relève une fois, sauf sous Poison, Brûlure…
advice-mending = Vitalité : guérit à chaque tour, sauf Poison ou Brûlure
advice-steadfast = Aplomb : insensible au Vertige, au Poison, à tout état
advice-vampiric = Vampirisme : se soigne en frappant, sauf contre la Garde
advice-seething = Frénésie : frappe plus fort à chaque tour. Faites vite
advice-volatile = Explosion : éclate si une arme l'achève. Préférez un sort
advice-feinting = Feinte : la Garde n'amortit aucun de ses coups
advice-ruthless = Cruauté : frappe plus fort dès la moitié de vos PV perdue
advice-withering = Aridité : aucune potion de soin tant que cet ennemi vit
advice-hexing = Maléfice : ronge vos PM à chaque tour, sauf en Garde

## Advice, above the moves.

advice-tend = Étourdissez ou tuez le soigneur, ou empoisonnez le blessé
advice-summon = Des renforts arrivent, à moins d'étourdir l'invocateur
advice-target = Gauche et Droite changent de cible, sans perdre de tour

## Under the moves.

combat-cross = Un coup violent pourrait vous tuer
combat-confirm-fatal = Vous en mourriez ! Appuyez encore, ou choisissez mieux

## On the combat screen.

do-target = Cible
combat-not-now = Pas dans ce combat
combat-draughts = Soins
elite-title = { $name }, { $enemy-the }
magic-splashes = Inflige aussi { $percent } % aux autres ennemis.
magic-strikes-all = Frappe tous les ennemis à la fois.

## The course of a fight.

twist-swept = { CAPITALIZE($enemy-the) } perd aussi { $hp } PV.
twist-fell = { CAPITALIZE($enemy-the) } s'effondre.
twist-routed = { CAPITALIZE($enemy-the) } n'a plus de maître et disparaît.
twist-summoned = { CAPITALIZE($enemy-a) } répond à l'appel !
twist-rose = { CAPITALIZE($enemy-the) } se relève !
twist-roused = { CAPITALIZE($enemy-the) } enrage de plus belle.
twist-burst = { CAPITALIZE($enemy-the) } explose ! Vous perdez { $hp } PV.
twist-joins = Et { $enemy-a }.

## In the log.

log-scattered = { CAPITALIZE($enemy-a) } fuit devant vous.
log-tracks = Des traces fraîches.
log-stalked = Quelque chose vous traque.
log-nest-cleared = Le calme revient dans la salle infestée.
refused-no-food = Pas le temps de se restaurer en plein combat.
refused-no-draughts = Plus aucune potion de soin dans ce combat.

## When looked at.

tile-infested = Sol infesté
about-tile-infested = Toiles et os rongés. Une bande se terre ici : éliminez-la, et la salle sera sûre.
look-flees = Fuira devant vous

## The names of bands, over a fight and when one is looked at.

foes-rat-pack = Horde de rats
foes-stray-dogs = Chiens errants
foes-goblin-hunters = Chasseurs gobelins
foes-murder = Le maître des corbeaux
foes-hornet-swarm = Essaim de frelons
foes-rustlers = Voleurs de bétail
foes-rock-pool = Marée basse
foes-beachcombers = Pilleurs d'épaves
foes-shore-party = Bordée de pirates
foes-sirens-call = Le chant de la sirène
foes-deep-court = La cour des abysses
foes-wolf-pair = Loups en chasse
foes-poachers = Braconniers
foes-fairy-ring = Rond de sorcières
foes-highwaymen = Coupe-jarrets
foes-brood = Couvée d'araignées
foes-moon-pack = Meute de la lune
foes-marsh-lights = Lueurs du marais
foes-honey-thieves = Voleur de miel
foes-old-grove = Vieux bosquet
foes-troll-toll = Le péage du troll
foes-hungry-garden = Jardin affamé
foes-restless-dead = Âmes en peine
foes-barrow-watch = Guet des tertres
foes-orc-scouts = Éclaireurs orques
foes-bone-caller = L'éveilleur d'ossements
foes-ogres-gang = La clique de l'ogre
foes-orc-war-party = Orques en guerre
foes-imp-mischief = Farces de diablotins
foes-eyrie = Aire de harpies
foes-whiteout = Tourmente de neige
foes-skyhunt = Chasse aérienne
foes-giants-pets = Le faucon du géant
foes-under-stones = Sous les pierres
foes-spitters = Cobra cracheur
foes-open-tomb = Tombeau profané
foes-sandstorm = Tempête de sable
foes-procession = Cortège funèbre
foes-roost = Nuée de chauves-souris
foes-slingers = Frondeur kobold
foes-ooze = Gelée bourgeonnante
foes-diggers = Golem et rétameur
foes-crawlers = Tout ce qui grouille
foes-furnace = Fournaise des profondeurs
foes-false-hoard = Faux trésor
foes-maze-lord = Maître des galeries
foes-grave-feast = Festin des goules
foes-pallbearers = Croque-morts
foes-necromancer = Nécromancien
foes-night-court = Cour de minuit
foes-ossuary = Ossuaire
foes-kennel = Chenil du Néant
foes-black-mass = Messe noire
foes-invocation = Invocation
foes-ashen-guard = Garde de cendre
foes-constellation = Constellation
foes-nameless = Les sans-nom
foes-warlords-guard = La garde du chef
foes-firebrands = Boutefeux
foes-void-nexus = Le Nœud du Néant

## A page of the help.

help-bands = Bandes et élites
help-bands-body =
    Jusqu'à trois ennemis combattent ensemble, et tous agissent à chaque tour. Gauche et Droite changent de cible.

    Soigneur    Soigne un allié blessé, un tour sur deux
    Rempart     Couvre le suivant, sauf sous Vertige ou Brèche
    Tireur      Frappe plus fort. Armes réduites au tiers
    Invocateur  Appelle des renforts, qui partent avec lui
    Chef        Galvanise les autres, qui fuient s'il tombe

    Une arme de taille fauche les autres ennemis, une arme d'hast atteint les tireurs, une arme lourde ignore le rempart. Tout sort atteint les tireurs ; certains frappent tout le monde. « 12 +4 +4 » indique ce que perdraient la cible, puis les autres.

    Un ennemi d'élite (★) a un nom et une ou deux règles bien à lui, rappelées au-dessus de vos actions. Il laisse une relique.
