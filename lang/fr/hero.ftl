## The hero's figures, beside a bar.

stat-hp = PV
stat-mp = PM
stat-xp = XP
stat-energy = ÉN
stat-hydration = HY

## The hero's figures, beside a number.

stat-attack = ATQ
stat-defence = DÉF
stat-magic = MAG
level-short = Niv. { $level }
gold =
    { $gold } { $gold ->
        [one] pièce
       *[other] pièces
    } d'or
purse = Or : { $gold }
keys-held =
    { $count } { $count ->
        [one] clé
       *[other] clés
    }
forge-reminder = Forge

## The character screen: where ATK and DEF come from.

sheet-class = Classe
sheet-forge = Forge
sheet-gear = Objets
sheet-total = Total

## The character screen.

sheet-no-weapon = Aucune arme
sheet-no-armour = Aucune armure
sheet-forge-due = Une forge de village peut améliorer l'une ou l'autre.
sheet-spell = { $damage } dégâts pour { $cost } PM ; ignore l'armure
sheet-game = { $difficulty }, jour { $day }

## Classes. `.female` is the name for a woman, where it differs.

class-warrior = Guerrier
    .female = Guerrière
class-mage = Mage
    .female = Magicienne
class-elf = Elfe
class-rogue = Voleur
    .female = Voleuse
name-of-class =
    { $gender ->
        [female] { $class-female }
       *[male] { $class }
    }

## Classes, described at creation.

about-warrior =
    Robuste et simple à jouer. { $gender ->
        [female] La guerrière
       *[male] Le guerrier
    } vient à bout par l'endurance de ce qui résiste à la ruse.
about-mage =
    Fragile, mais aucune armure n'arrête ses sorts. { $gender ->
        [female] La magicienne
       *[male] Le mage
    } doit conclure vite et ménager ses PM.
about-elf =
    { $gender ->
        [female] Une rôdeuse
       *[male] Un rôdeur
    } sans point faible : un arc sûr, une bonne réserve de magie et de quoi survivre à une erreur.
about-rogue =
    { $gender ->
        [female] Vive et peu protégée, c'est elle
       *[male] Vif et peu protégé, c'est lui
    } qui frappe le plus fort. Bien des ennemis n'ont pas le temps de riposter.

## Spells and skills.

spell-shockwave = Onde de choc
spell-lightning = Foudre
spell-thorns = Ronces
spell-shadow-dart = Dard d'ombre
skill-berserk = Furie
skill-fireball = Boule de feu
skill-arrows = Double flèche
skill-backstab = Coup fourré

## Skills, described at creation.

about-berserk = Dégâts doublés, fauche les autres ; DÉF à -50 % pendant un tour
about-fireball = Dégâts triplés, touche aussi les autres. Coûte des PM
about-arrows = Deux coups en un tour, même sur un tireur en retrait
about-backstab = Doublé d'entrée, triplé sur un dormeur. Atteint les tireurs
