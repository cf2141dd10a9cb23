## Storms, festivals and invasions, in the log.

log-storm = Une tempête ferme les ports voisins.
log-calm = La tempête est passée.
refused-storm = Aucun navire ne sort par ce temps.
log-festival = { $place } : la fête commence.
log-invaded = { $place } : des pillards s'en sont emparés !
log-freed = { $place } : les pillards sont chassés ! On vous acclame.
log-relieved = { $place } : au loin, l'armée a chassé les pillards.

## Their names, on the page of news and in the world map's legend.

news-title = Échos
news-invasion = Invasion
news-festival = Fête
news-storm = Tempête

## How much of each is left.

news-none = Rien alentour.
state-invasion =
    Encore { $count } { $count ->
        [one] pillard
       *[other] pillards
    }
state-festival =
    Fête, { $days } { $days ->
        [one] jour
       *[other] jours
    }
state-storm = Tempête, { $steps } pas

## What each means for the hero.

advice-invasion = Tout y est fermé, et vivres et remèdes sont chers alentour. Entrez et terrassez tous les pillards.
advice-festival = L'auberge est gratuite ; le marché vend moins cher et paie mieux.
advice-storm = Aucun navire ne part. Le port vous loge et vous nourrit en attendant, mais le délai de vos quêtes court toujours.
do-shelter = Patienter

## Trade.

price-good = bon
price-poor = mauvais
market-buyer = { $place } en offre { $gold }
market-appetite = Prix de rachat : { $percent } %. Chaque vente le fait baisser.

## The stages of the factions' quests.

deed-parcel = Livrer un colis
deed-pilgrim = Escorter un pèlerin
deed-first-verse = Retrouver un couplet
deed-second-verse = Retrouver le refrain
deed-sing = Chanter la ballade
deed-witness = Interroger un témoin
deed-tracks = Relever des traces
deed-outlaw = Vaincre le hors-la-loi
task-venture = { $deed } : { $place }
task-stage = { $deed } : { $place } ({ $stage }/{ $stages })

## What is left before a quest fails.

limit-steps = Encore { $steps } pas
limit-fights =
    Fuit au { $fights ->
        [1] 1er
       *[other] { $fights }e
    } combat

## Those quests, in the log.

log-stage = La piste continue : { $place }.
log-venture-done = Quête accomplie !
failed-parcel = Trop tard : plus personne n'attend le colis.
failed-pilgrim = Le pèlerin n'en peut plus, et rentre chez lui.
failed-ballad = Le barde a renoncé à sa ballade.
failed-manhunt = La piste du hors-la-loi s'est perdue.

## The help.

help-realm = Commerce, faveur et échos
help-realm-body =
    Chaque type de village vend ses matériaux à bas prix, et chaque village en recherche d'autres. Le marchand indique si un prix est bon, et qui paie bien alentour. Un marché offre moins à chaque vente et met des jours à s'en remettre.

    Les marchands ont des colis urgents, les prêtres des pèlerins que trop de combats font fuir, les bardes et les Anciens des pistes en trois étapes. On vous paie à l'arrivée. Un échec coûte de la faveur.

    La faveur des six factions joue sur les prix et ouvre ou ferme services et quêtes, sauf la quête principale.

    Les tempêtes retiennent les navires, les fêtes cassent les prix et les pillards occupent un village jusqu'à ce que vous les ayez tous vaincus.

    Tournez les pages du journal des quêtes pour voir votre faveur et les échos du royaume.
