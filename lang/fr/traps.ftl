## What traps and mechanisms do, in the log.

log-trap-sprung = { $trap } !
log-trap-caught = { $trap } : { $enemy-the } en fait les frais !
log-trap-wound = Vous perdez { $damage } PV.
log-trap-foe-wound = { CAPITALIZE($enemy-the) } perd { $damage } PV.
log-trap-ailment = { $condition } : vous en pâtirez au prochain combat.
log-set-piece = { $room }.
log-prize-gold =
    +{ $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }.
log-toll-paid =
    Vous payez { $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }.
log-trap-held = Impossible de bouger !
log-trap-lulled = Vous vous endormez…
log-trap-drained = Votre magie se tarit.
log-trap-returned = Vous revoilà à l'entrée.
log-trap-din = Quel vacarme !
log-portcullis-rises = La herse se lève.
log-gifts-vanish = Les autres présents s'évanouissent.
log-boulder-shatters = Le rocher se brise.
log-boulder-fills = Le rocher comble la fosse.
log-boulder-seats = La plaque s'enfonce.
log-ailments-end = L'air libre vous guérit.

## Why nothing happened, or why a journey has ended.

refused-too-weak = Vous n'y survivriez pas.
refused-jammed = Quelque chose bloque une herse.
journey-set-piece = Il reste une salle à explorer, à vos risques et périls.

## The figures of a trap, when looked at.

look-trap-wound = Vous : -{ $damage } PV. Ennemi : -{ $percent } %.
look-trap-price = Vous coûte { $damage } PV
look-trap-ailment = { $condition } au prochain combat
look-trap-hold = Vous retient { $turns } tours (un ennemi : { $longer })
look-trap-lull = Vous endort { $turns } tours, un ennemi durablement
look-trap-noise = Réveille les ennemis à { $steps } pas
look-trap-risk = Dans { $percent } % des cas :
look-prize-toll = Coûte { $gold } pièces
look-prize-gold = Donne { $gold } pièces
look-trap-drain = Prend tous vos PM
look-prize-relic = Donne une relique
look-prize-loot = Donne le butin d'un coffre bien garni
look-prize-mend = Rend toutes vos forces et guérit tout

## The question put before a journey leads over a trap.

ask-step-on = Y aller quand même
ask-trap-title = Attention où vous marchez
ask-trap = { $trap }. { $about }
