## Storms, festivals and invasions, in the log.

log-storm = A storm closes the harbours nearby.
log-calm = The storm has passed.
refused-storm = No ship sails in this storm.

# $place (text, 23)
log-festival = A festival begins: { $place }.

# $place (text, 23)
log-invaded = Raiders have taken { $place }!

# $place (text, 23)
log-freed = { $place } is free! Its people meet you at the gate.

# $place (text, 23)
log-relieved = Far away, soldiers have freed { $place }.

## Their names, on the page of news and in the world map's legend.
## max: 11

news-title = News
news-invasion = Invasion
news-festival = Festival
news-storm = Storm

## How much of each is left.
## max: 19

news-none = None nearby.

# $count (number, 1)
state-invasion =
    { $count } { $count ->
        [one] raider
       *[other] raiders
    } left

# $days (number, 1)
state-festival =
    Festival, { $days } { $days ->
        [one] day
       *[other] days
    }

# $steps (number, 3)
state-storm =
    Storm, { $steps } { $steps ->
        [one] step
       *[other] steps
    }

## What each means for the hero.
## max: 58x3

advice-invasion = Nobody trades there, and food and medicine are dear all around. Go in and slay every raider to free it.
advice-festival = The inn is free, and the market sells low and buys high.

# Also shown over the port compass.
# max: 40x4
advice-storm = No ship leaves. You can wait it out in the harbour, fed and safe, but the clock runs on for your quests.

# max: 14
do-shelter = Wait it out

## Trade.

## How a price compares with the usual.
## max: 7

price-good = good
price-poor = poor

## max: 38

# $place (text, 23)
# $gold (number, 3)
market-buyer = { $place } pays { $gold }

# max: 58
# $percent (number, 3)
market-appetite = Offers: { $percent }%. Each sale lowers them for days.

## The stages of the factions' quests.
## max: 28

deed-parcel = Rush a parcel to
deed-pilgrim = Escort a pilgrim to
deed-first-verse = Seek a lost verse at
deed-second-verse = Seek the refrain at
deed-sing = Sing the ballad at
deed-witness = Question a witness at
deed-tracks = Find the tracks at
deed-outlaw = Slay the outlaw at

## max: 58

# $deed (name, deed-parcel deed-pilgrim deed-*-verse deed-sing deed-witness deed-tracks deed-outlaw)
# $place (text, 23)
task-venture = { $deed } { $place }

# $deed (name, deed-parcel deed-pilgrim deed-*-verse deed-sing deed-witness deed-tracks deed-outlaw)
# $place (text, 23)
# $stage (number, 1)
# $stages (number, 1)
task-stage = { $deed } { $place } ({ $stage }/{ $stages })

## What is left before a quest fails.
## max: 19

# $steps (number, 4)
limit-steps =
    { $steps } { $steps ->
        [one] step
       *[other] steps
    } left

# The pilgrim leaves when this many more fights have begun.
# $fights (number, 2)
limit-fights =
    Flees: { $fights } { $fights ->
        [one] fight
       *[other] fights
    }

## Those quests, in the log.

# $place (text, 23)
log-stage = The trail leads on: { $place }.
log-venture-done = Quest complete!
failed-parcel = Too late: nobody wants the parcel now.
failed-pilgrim = The pilgrim has had enough, and goes home.
failed-ballad = The bard has given up on the ballad.
failed-manhunt = The outlaw's trail has gone cold.

## The help.

# max: 40
help-realm = Trade, favour and news

# max: 60x24
help-realm-body =
    Each kind of village sells its own materials cheaply, and each village wants some others. A merchant shows whether a price is good, and who nearby pays well. A market pays less with each sale, and takes days to recover.

    Merchants have parcels to rush, priests have pilgrims who flee after too many fights, and bards and Elders have trails of three stages. These pay on arrival. Failing one costs favour.

    Favour with the six factions moves prices, and opens or closes services and quests. The main quest stays open.

    Storms stop ships, festivals bring bargains, and raiders hold a village until you slay them all.

    Turn the pages of the quest log to see your favour and the news.
