## The combat screen.

combat-title = Combat
fighter-name = { $name }, niveau { $level }
combat-won = Victoire !
combat-lost = Défaite
combat-robbed = Au voleur !

## Moves.

move-attack = Attaque
move-magic = Magie
move-skill = Talent
move-item = Objet
move-run = Fuite
move-guard = Garde

## Beside a move.

move-rout = Expédier ce combat facile
move-item-about = ou son numéro, de 1 à 8
move-guard-about = Pare 2/3 du coup et ses effets
move-run-about = { $percent } % de chances
move-cooldown =
    dans { $turns } { $turns ->
        [one] tour
       *[other] tours
    }

## What a move or an item does.

effect-damage =
    { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }
effect-might = +{ $amount } ATQ (un combat)
effect-ward = +{ $amount } DÉF (un combat)
effect-escape = Fuite assurée
effect-same = Aucune différence
effect-material = Sert à l'atelier

## The course of a fight.

log-fight = Vous affrontez { $enemy-a } !
log-struck =
    Vous infligez { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }.
log-struck-with =
    { $means } ! Vous infligez { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }.
log-hurt =
    { CAPITALIZE($enemy-the) } vous inflige { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }.
log-hurt-badly =
    { CAPITALIZE($enemy-the) } frappe fort : { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } !
log-name = « VORETHAL ! » Son vrai nom lui inflige { $damage } dégâts.
log-cornered = Vous ne parvenez pas à fuir.
