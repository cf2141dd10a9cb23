## The log, in the side panel of the map.

log-welcome = La route est à vous. Marchez avec les flèches.
log-saved = Partie sauvegardée.
log-loaded = Bon retour !
log-reached = { $place }.
log-dawn = Le ciel pâlit.
log-day = Le soleil est levé.
log-dusk = Le jour décline.
log-night = La nuit tombe. Les bêtes sortent.
log-hungry = La faim vous tenaille. Mangez vite.
log-thirsty = La soif vous gagne. Buvez vite.
log-starving = Vous mourez de faim ! Chaque pas vous coûte.
log-parched = Vous mourez de soif ! Chaque pas vous coûte.
log-river = Vous buvez à votre soif.
log-rested = Vous mangez et buvez au coin du feu.
log-used = Vous utilisez : { $item }.
log-equipped = Vous équipez : { $item }.
log-got = +{ $count } { $item }
log-escaped = Vous prenez la fuite.
log-slew =
    { CAPITALIZE($enemy-the) } est { $enemy-gender ->
        [female] vaincue
       *[male] vaincu
    }. +{ $xp } XP, +{ $gold } or.
log-level = Niveau { $level } ! PV et PM au maximum.
log-died =
    Vous êtes { $gender ->
        [female] morte
       *[male] mort
    }.
log-woke =
    Vous vous réveillez, { $gender ->
        [female] saine et sauve
       *[male] sain et sauf
    }.

## Why nothing happened.

refused-not-now = Pas maintenant.
refused-deep-water = Trop profond. Cherchez un port (P).
refused-empty-slot = Cette case est vide.
refused-no-need = Vous n'en avez pas besoin.
refused-only-in-fights = Gardez cela pour un combat.
refused-only-for-crafting = C'est un matériau, à travailler ou vendre.
refused-mp = Pas assez de PM.
refused-cooldown = Votre talent n'est pas encore prêt.
refused-no-escape = On ne fuit pas un tel ennemi.
refused-pack-full = Votre sac est plein.
