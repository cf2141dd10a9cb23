## The log, in the side panel of the map.

log-welcome = Marchez avec les flèches. Allez vers les gens pour leur parler.
log-saved = Partie sauvegardée.
saving = Sauvegarde…
log-loaded = Vous revoilà !
log-reached = { $place }.
log-entered = { $place }. Vous entrez.
log-went-in = Vous entrez.
log-too-soon = Sans l'appui des trois couronnes, seule la mort vous attend ici.
log-sailed =
    Vous accostez à { $place } pour { $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }.
log-worked-passage = Vous ramez jusqu'à { $place } pour payer la traversée.
log-autosave-failed = La sauvegarde automatique a échoué. Essayez par le menu.
log-storage-full = Mémoire pleine : rien n'est sauvegardé. Supprimez une partie depuis « Charger ».
log-prayed = L'autel vous rend PV et PM.
log-hunted = Vous abattez { $animal-a }.
log-no-bite = Ça ne mord pas.
log-left = Sac plein. Au sol : { $item }.
log-dropped = Vous posez : { $item }.
log-pile-sold =
    Trop d'objets au sol. { $item } : +{ $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }.
log-sold =
    Vente : { $item }, +{ $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }.
log-chest =
    Le coffre contient { $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }.
log-key = Une clé ! Elle ouvre une serrure de cet étage.
log-unlocked = La clé tourne.
log-passage = Un passage secret !
log-searched = Vous sondez les murs, en vain.
log-lodged = Un bon lit, un bon repas : vous voilà d'aplomb.
log-blessed = Vous retrouvez tous vos PV et vos PM.
log-sharpened = Les étincelles volent. Votre ATQ augmente.
log-tempered = La vapeur siffle. Votre DÉF augmente.
log-errand-taken = C'est noté dans vos quêtes.
log-errand-done = Mission accomplie ! Voyez un Ancien ou un souverain.
log-scouted = L'éclaireur complète votre carte des environs.
log-rewarded =
    Récompense : +{ $xp } XP, +{ $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }.
log-sworn = Les trois châteaux figurent sur votre carte.
log-plea = { $kingdom } demande votre aide.
log-pledged = { $kingdom } rejoint l'alliance !
log-united = Les royaumes sont unis ! Ashenfell est sur votre carte.
log-shard = Un éclat ! Le Seigneur des Ténèbres faiblit.
log-won = Caldoria est libre !
log-dawn = Le ciel pâlit.
log-day = Le soleil est levé.
log-dusk = Le jour décline.
log-night = La nuit tombe. Les bêtes sortent.
log-hungry = La faim vous tenaille. Mangez vite.
log-thirsty = La soif vous gagne. Buvez vite.
log-starving = Vous mourez de faim ! Chaque pas vous coûte.
log-parched = Vous mourez de soif ! Chaque pas vous coûte.
log-drank = Vous buvez à votre soif.
log-rested = Vous mangez et buvez au coin du feu.
log-used = Vous utilisez : { $item }.
log-equipped = Vous portez désormais : { $item }.
log-got = +{ $count } { $item }
log-escaped = Vous prenez la fuite.
log-slew =
    { CAPITALIZE($enemy-the) } est { $enemy-gender ->
        [female] vaincue
       *[male] vaincu
    }. +{ $xp } XP, +{ $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }.
log-level = Niveau { $level } !
log-died =
    Vous êtes { $gender ->
        [female] morte
       *[male] mort
    }.
log-woke =
    Vous vous réveillez à l'abri. « Pauvre { $gender ->
        [female] petite
       *[male] petit
    } », dit une voix.

## Why nothing happened.

refused-not-now = Pas maintenant.
refused-deep-water = Trop profond. Cherchez un port (P).
refused-locked = C'est verrouillé. La clé est à cet étage.
refused-chest-empty = Le coffre est vide.
refused-no-water = On pêche sur la côte, en rivière ou au port.
refused-no-route = Aucun navire ne va par là.
refused-only-outdoors = On ne fabrique qu'au grand air ou au village.
refused-materials = Il vous manque des matériaux.
refused-gold = Vous n'avez pas assez d'or.
refused-forged = La forge ne peut rien de plus pour l'heure.
refused-empty-slot = Cette case est vide.
refused-no-need = Vous n'en avez pas besoin.
refused-only-in-fights = Gardez cela pour un combat.
refused-only-for-crafting = Ce matériau sert à l'atelier, ou se vend.
refused-mp = Pas assez de PM.
refused-cooldown = Votre talent n'est pas encore prêt.
refused-no-escape = On ne fuit pas un tel ennemi.
refused-pack-full = Votre sac est plein.
