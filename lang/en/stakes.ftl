### What a dilemma's screen says besides its tale.

## These pick the parts of a message of dilemmas.ftl, and give each its room.

# max: 42x7
# $dilemma (name, dilemma-*)
tell-scene = { $dilemma-scene }

# max: 55
# $dilemma (name, dilemma-*)
# $number (number, 1)
tell-choice =
    { $number ->
        [1] { $dilemma-choice1 }
        [2] { $dilemma-choice2 }
       *[other] { $dilemma-choice3 }
    }

# max: 58x3
# $dilemma (name, dilemma-*)
# $number (number, 1) of the choice, or 0 for a gamble that has failed
tell-result =
    { $number ->
        [0] { $dilemma-failure }
        [1] { $dilemma-result1 }
        [2] { $dilemma-result2 }
       *[other] { $dilemma-result3 }
    }

## What a choice costs and brings. Several stand side by side under it.
## max: 56

# $sign (text, 1) + or -
# $points (number, 7)
# $stat (name, stat-* stake-gold)
stake-shift = { $sign }{ $points } { $stat }

# $sign (text, 1) + or -
# $points (number, 2)
# $stat (name, stat-* stake-max-hp)
stake-lasting = { $sign }{ $points } { $stat } for good

stake-gold = gold
stake-max-hp = max HP

# $thing (name, item-*)
stake-get = +1 { $thing }

# $thing (name, item-* relic-*)
stake-give = You give up: { $thing }

# $faction (name, faction-*)
# $points (number, 2)
stake-favour-won = { $faction } +{ $points }

# $faction (name, faction-*)
# $points (number, 2)
stake-favour-lost = { $faction } -{ $points }

# $condition (name, condition-*)
# $fights (number, 1)
stake-lot =
    { $condition } as your next { $fights ->
        [one] fight begins
       *[other] { $fights } fights begin
    }

# $band (name, foes-*)
# $verdict (name, verdict-*)
stake-fight = Fight: { $band } ({ $verdict })

# $verdict (name, verdict-*)
stake-elite = Fight: an elite, for its relic ({ $verdict })

# Before what comes of a gamble.
# $percent (number, 2)
stake-odds = { $percent }%:

stake-nothing = Nothing gained, nothing lost
stake-chest = A chest
stake-rich-chest = A rich chest
stake-relic = A relic
stake-map = A map of these parts
stake-rumour = A boss's twist
stake-hope = May be repaid later
stake-dread = Will catch up with you

# Before a price that the hero cannot pay.
stake-lacking = More than you can spare:

## What a choice needs, for a hero who has not got it.
## max: 56

# $class (name, class-*)
gate-class = Needs the class: { $class }

# $path (name, path-*)
gate-path = Needs a talent of the path: { $path }

# $count (number, 1)
gate-talents = Needs { $count } talents

# $condition (name, condition-*)
gate-condition = Needs a talent, relic or brand for { $condition }

# $faction (name, faction-*)
gate-friend = Needs the friendship of: { $faction }

gate-relic = Needs a relic
gate-cursed = Needs a cursed relic

## Beside such a choice, for a hero who has.
## max: 16

gate-veteran = Talents
gate-accursed = Cursed relic

## In the log.
## max: 21x3

log-mapped = These parts are now on your map.
refused-undecided = You must choose first.
