## Elements.

element-fire = Feu
element-frost = Givre
element-storm = Orage
element-nature = Nature
element-light = Lumière
element-shadow = Ombre

## Conditions.

condition-poison = Poison
    .under = sous l'effet du poison
condition-burn = Brûlure
    .under = en flammes
condition-stun = Stupeur
    .under = sous le choc
condition-ward = Égide
    .under = sous une égide
condition-breach = Brèche
    .under = à découvert
condition-regrowth = Regain
    .under = en voie de guérison

## What an item does.

effect-cure = Guérit sur-le-champ
effect-inflict = Inflige { $condition }
effect-grant = Confère { $condition }

## The spells that are learnt.

spell-war-cry = Cri de guerre
spell-sunder = Brise-glace
spell-flame-brand = Lame ardente
spell-iron-skin = Peau de fer
spell-second-wind = Second souffle
spell-reprisal = Représailles
spell-frostbite = Morsure du gel
spell-aegis = Bouclier d'azur
spell-siphon = Siphon
spell-sunburst = Plein soleil
spell-entangle = Entraves
spell-green-sap = Montée de sève
spell-moonbeam = Rayon de lune
spell-wildfire = Feu de forêt
spell-nightshade = Belladone
spell-flash = Poudre aux yeux
spell-cold-steel = Sang-froid
spell-smoke = Éclipse
spell-mend = Guérison
spell-farsight = Clairvoyance
spell-homeward = Retour
spell-soft-step = Pas de loup
spell-harvest = Cueillette

## The list of spells.

do-spells = Sorts

do-cast = Lancer

spellbook-title = Sorts : il reste { $mp } PM

teacher-level = S'acquiert au niveau { $level }
teacher-priest = Les prêtres l'enseignent
teacher-book = Dans la bibliothèque d'un château
teacher-guardian = Détenu par le gardien d'un Sanctuaire

service-lesson = Apprendre un sort

## What the selected spell does.

about-bolt = De simples dégâts. Comme tout sort, il ignore la DÉF.
about-poison = Le poison ronge l'ennemi pendant 6 tours et l'empêche de se soigner.
about-burn = La brûlure fait des dégâts pendant 3 tours.
about-stun = L'ennemi perd son action, même un coup de massue. Il résiste ensuite à la stupeur pendant 3 tours.
about-ward = Pendant 4 tours, vous subissez moitié moins de dégâts, et ni poison, ni brûlure, ni stupeur.
about-breach = Pendant 2 tours, l'ennemi subit moitié plus de dégâts. Ouvre aussi les carapaces et brise les égides.
about-regrowth = Vous rend près de la moitié de vos PV, en 5 tours.
about-drain = La moitié des dégâts vous revient en PV.
about-finish = Dégâts doublés si l'ennemi subit poison, brûlure ou brèche.
about-avenge = Dégâts doublés si vous avez perdu la moitié de vos PV.
about-vanish = L'ennemi frappe dans le vide, et votre coup fourré vaut celui porté à un dormeur.
about-reveal = Dévoile la région alentour, ou tout l'étage.
about-recall = Vous ramène au dernier village, même depuis un souterrain.

about-veil = Aucune rencontre fortuite pendant { $steps } pas, et nul dormeur ne vous entend.

about-feed = Rend { $amount } points d'énergie et autant d'eau.

about-heal = Rend { $hp } PV et chasse vos maux, au combat comme en chemin.

## In the log.

log-cast = Vous lancez { $spell }.

log-learnt = Nouveau sort : { $spell } !
log-veil-lifted = On entend de nouveau vos pas.
refused-stunned = La stupeur vous en empêche.
refused-unknown-spell = Vous ne connaissez pas encore ce sort.
refused-in-fights = Pas en plein combat.

## The pages of the help.

help-foes = Lire l'ennemi

help-foes-body =
    La prochaine action de l'ennemi s'affiche au-dessus de lui. Chaque choix indique ce que le tour vous coûterait ; † prévient qu'un coup violent vous tuerait.

    La garde réduit les dégâts au tiers et arrête ce que porte le coup : poison, vol, saignée.

    Élan       Ne fait rien, mais un coup de massue suit
    Massue     Énorme, et assomme. La garde ouvre une brèche
    Vol        Tuez le voleur avant sa fuite : l'or revient
    Soin       Échoue si l'ennemi est empoisonné

    Embuscade  Il frappe d'abord, sauf si vous l'abordez
    Carapace   Les armes font moitié moins, sauf brèche
    Épines     Le frapper avec une arme vous blesse
    Furie      Il frappe plus fort sous la moitié de ses PV

    Un grand ennemi se transforme en faiblissant : ses actions changent, et souvent son point faible.

help-magic = La magie

help-magic-body =
    Chaque classe a huit sorts, appris au fil des niveaux, chez les prêtres, dans une bibliothèque et d'un gardien de Sanctuaire. Certains servent aussi sur la carte.

    L'élément que craint un ennemi lui fait moitié plus de dégâts ; celui auquel il résiste, moitié moins. Un sort ou une victoire vous les révèle. Une armure marquée ♦ ôte un tiers aux coups d'un élément.

    Les états durent quelques tours, et cessent avec le combat :

    Poison   Blesse à chaque tour. L'ennemi ne se soigne plus
    Brûlure  Blesse davantage, moins longtemps
    Stupeur  L'ennemi perd son action. Vous perdez magie,
             talent et la moitié de votre attaque
    Brèche   Moitié plus de dégâts subis
    Égide    Moitié moins, et ni poison, brûlure ou stupeur
    Regain   Soigne à chaque tour
