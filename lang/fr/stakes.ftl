### What a dilemma's screen says besides its tale.

## These pick the parts of a message of dilemmas.ftl.

tell-scene = { $dilemma-scene }
tell-choice =
    { $number ->
        [1] { $dilemma-choice1 }
        [2] { $dilemma-choice2 }
       *[other] { $dilemma-choice3 }
    }
tell-result =
    { $number ->
        [0] { $dilemma-failure }
        [1] { $dilemma-result1 }
        [2] { $dilemma-result2 }
       *[other] { $dilemma-result3 }
    }

## What a choice costs and brings.

stake-shift = { $sign }{ $points } { $stat }
stake-lasting = { $sign }{ $points } { $stat } pour de bon
stake-gold = pièces
stake-max-hp = PV max
stake-get = +1 { $thing }
stake-give = Vous cédez : { $thing }
stake-favour-won = { $faction } +{ $points }
stake-favour-lost = { $faction } -{ $points }
stake-lot =
    { $condition } au début { $fights ->
        [one] du prochain combat
       *[other] des { $fights } prochains combats
    }
stake-fight = Combat : { $band } ({ $verdict })
stake-elite = Combat : ennemi d'élite, relique à la clé ({ $verdict })
stake-odds = { $percent } % :
stake-nothing = Ni gain ni perte
stake-chest = Un coffre
stake-rich-chest = Un coffre bien garni
stake-relic = Une relique
stake-map = La carte des environs
stake-rumour = Le secret d'un boss
stake-hope = On vous le revaudra peut-être
stake-dread = Cela vous rattrapera
stake-lacking = Au-dessus de vos moyens :

## What a choice needs, for a hero who has not got it.

gate-class = Réservé à la classe { $class }
gate-path = Il faut un don de la voie « { $path } »
gate-talents = Il faut { $count } dons
gate-condition = Exige { $condition } (par un don, une relique ou une marque)
gate-friend = Il faut l'amitié de cette faction : { $faction }
gate-relic = Il faut une relique
gate-cursed = Il faut une relique maudite

## Beside such a choice, for a hero who has.

gate-veteran = Dons
gate-accursed = Relique maudite

## In the log.

log-mapped = Les environs sont sur votre carte.
refused-undecided = Il faut d'abord choisir.
