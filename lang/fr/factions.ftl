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
standing-honoured = Estime

## The log.

log-favour-won = { $faction } : faveur +{ $points }.
log-favour-lost = { $faction } : faveur -{ $points }.
log-standing = { $faction } : votre rang devient « { $standing } ».
log-amends = Votre présent est accepté.
refused-shunned = On refuse de traiter avec vous. Faites amende honorable, ou patientez.
refused-untrusted = On ne vous fait pas encore assez confiance.

## The page of factions.

factions-title = Factions
factions-advice =
    Les missions plaisent aux royaumes. Marchands (Ligue), prêtres (Voyants) et bardes (Passeurs) ont leurs quêtes. Tout gain de faveur en ôte moitié autant chez le rival (†). Les amis paient moins. À -15, les prix montent ; à -40, les portes se ferment, jusqu'à réparation ou oubli.
perk = À +{ $least } : { $perk }
perk-manhunts = traques des Anciens
perk-inns = auberges gratuites
perk-fares = traversées à -50 %
perk-storms = départs par tempête
perk-draughts = philtres en vente
perk-elixirs = élixirs en vente
perk-tea = tisanes gratuites
perk-blessings = bénédiction offerte
service-amends = Faire amende honorable
service-amends-about = Faveur : jusqu'à +{ $points }
do-realm-pages = Quêtes, factions, échos
needs-favour = { $faction } : autres missions dès { $least } de faveur

## What people say to a hero whom their faction dislikes, or holds dear.

rebuke-distrusted = On m'a parlé de vous. Je veux bien vous servir, mais je recompterai mes doigts.
rebuke-hated = Vous ne manquez pas d'air. Le pain et l'eau, c'est la loi. Pour le reste, réparez d'abord vos torts.
trust-ironhold = Ironhold ne prête rien, alors ceci est un cadeau : nos Anciens ont des hors-la-loi à traquer, et n'en parlent qu'aux amis.
trust-verdania = Les clans ont donné votre nom à un jeune chêne. Aidez trop Ironhold, et ils cesseront de l'arroser.
trust-sandhaven = Aux amis, on dit le vrai prix : les Passeurs ont ruiné notre péage, et nous comptons chaque service que vous leur rendez.
trust-wayfarers = La règle de Lyren, entre amis : nulle tempête ne survit à une bonne sieste, et jamais deux ne se suivent.
trust-league = De vous à moi : vendez d'abord ce qui vaut le plus. Chaque pièce qu'un marché vous verse le rend plus pingre.
trust-seers = Oma avait prédit votre venue, et votre retard. Elle conseillait aussi de mener les pèlerins par la route, et de jour.
