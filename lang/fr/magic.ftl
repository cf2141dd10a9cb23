## Elements.

element-fire = Feu
element-frost = Givre
element-storm = Orage
element-nature = Nature
element-light = Lumière
element-shadow = Ombre

## Conditions.

condition-poison = Poison
    .under = empoisonné
    .feminine = empoisonnée
condition-burn = Brûlure
    .under = en flammes
    .feminine = en flammes
condition-stun = Vertige
    .under = étourdi
    .feminine = étourdie
condition-ward = Égide
    .under = protégé par une Égide
    .feminine = protégée par une Égide
condition-breach = Brèche
    .under = à découvert
    .feminine = à découvert
condition-regrowth = Regain
    .under = en voie de guérison
    .feminine = en voie de guérison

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
about-poison = Le Poison ronge l'ennemi pendant 6 tours et l'empêche de se soigner.
about-burn = La Brûlure inflige des dégâts pendant 3 tours.
about-stun = L'ennemi perd son action, même un assaut. Il ne peut plus être étourdi pendant 3 tours.
about-ward = Pendant 4 tours, vous subissez moitié moins de dégâts, et ni Poison, ni Brûlure, ni Vertige.
about-breach = Pendant 2 tours, l'ennemi subit 50 % de dégâts en plus. La Brèche ouvre aussi les carapaces et brise les Égides.
about-regrowth = Vous rend près de la moitié de vos PV, en 5 tours.
about-drain = La moitié des dégâts vous revient en PV.
about-finish = Dégâts doublés contre un ennemi sous Poison, Brûlure ou Brèche.
about-avenge = Dégâts doublés si vous avez perdu la moitié de vos PV.
about-vanish = L'ennemi frappe dans le vide, et votre Coup fourré le surprend comme s'il dormait.
about-reveal = Dévoile la région alentour, ou tout l'étage.
about-recall = Vous ramène au dernier village, même depuis un souterrain.

about-veil = Aucune rencontre fortuite pendant { $steps } pas, et nul dormeur ne vous entend.

about-feed = Rend { $amount } points d'énergie et autant d'hydratation.

about-heal = Rend { $hp } PV et chasse vos maux, au combat comme en chemin.

## In the log.

log-cast = Vous lancez { $spell }.

log-learnt = Nouveau sort : { $spell } !
log-veil-lifted = On entend de nouveau vos pas.
refused-stunned =
    Vous êtes { $gender ->
        [female] étourdie
       *[male] étourdi
    }.
refused-unknown-spell = Vous ne connaissez pas encore ce sort.
refused-in-fights = Pas en plein combat.

## The pages of the help.

help-foes = Connaître l'ennemi

help-foes-body =
    La prochaine action de l'ennemi s'affiche au-dessus de lui. Chaque choix indique ce que le tour vous coûterait ; le signe † prévient qu'un coup violent vous tuerait.

    La Garde réduit les dégâts au tiers et annule les effets du coup : Poison, vol d'or, de PV ou de PM.

    Élan       Ne fait rien, mais annonce un assaut
    Assaut     Énorme, il étourdit. Paré, il ouvre une Brèche
    Vol        Tuez le voleur à temps pour reprendre votre or
    Soin       Échoue si l'ennemi est empoisonné

    Embuscade  Il frappe d'abord, sauf si vous l'abordez
    Carapace   Dégâts des armes à -50 %, sauf sous Brèche
    Épines     Le frapper avec une arme vous blesse
    Hargne     Il frappe plus fort sous la moitié de ses PV

    Un boss se transforme en faiblissant : ses actions changent, et souvent son point faible.

help-magic = La magie

help-magic-body =
    Chaque classe a huit sorts, appris au fil des niveaux, chez les prêtres, dans une bibliothèque et auprès d'un gardien de Sanctuaire. Certains servent aussi sur la carte.

    L'élément que craint un ennemi lui inflige 50 % de dégâts en plus ; celui auquel il résiste, 50 % en moins. Un sort ou une victoire vous les révèle. Une armure signalée par ♦ ôte un tiers aux coups d'un élément.

    Les états durent quelques tours et cessent avec le combat :

    Poison   Blesse à chaque tour. L'ennemi ne se soigne plus
    Brûlure  Blesse davantage, moins longtemps
    Vertige  L'ennemi perd son action. Vous perdez magie,
             talent et la moitié de votre attaque
    Brèche   Dégâts subis : +50 %
    Égide    Dégâts à -50 % ; ni Poison, ni Brûlure, ni Vertige
    Regain   Soigne à chaque tour
