## The factions.

faction-ironhold = Ironhold
faction-verdania = Verdania
faction-sandhaven = Sandhaven
faction-wayfarers = Passeurs
faction-league = Ligue de la Soie
faction-seers = Voyants d'Oma

## What a faction thinks of the hero.

standing-hated = Haine
standing-distrusted = Méfiance
standing-neutral = Neutre
standing-liked = Amitié
standing-honoured = Honneur

## The log.

log-favour-won = { $faction } : faveur +{ $points }.
log-favour-lost = { $faction } : faveur -{ $points }.
log-standing = Nouveau rang, { $faction } : { $standing }.
