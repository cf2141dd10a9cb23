### The twists of bosses.

## A twist's name, its rule, and what a notice board says after the boss's name.
## max: 13

boss-twist-cunning = Cunning
    .rule = a move that you repeat deals a third. Vary them
    .rumour = my cousin tried the same trick twice. The funeral is on Tuesday.
boss-twist-flickering = Flickering
    .rule = takes 50% more one turn, and a third the next
    .rumour = it is only there half the time. Sadly, it hits you in both halves.
boss-twist-proud = Proud
    .rule = your skill hurts it more, but doubles its next blow
    .rumour = it cannot bear a show-off. Keep your best trick for when its hands are full.
boss-twist-headlong = Headlong
    .rule = hits harder, but each new Guard breaches it
    .rumour = it ran at our shield wall and fell over. We were too surprised to hit it.
boss-twist-waking = Waking
    .rule = starts weak, and grows each turn. Be quick
    .rumour = not at its best first thing. Be finished before it is properly up.
boss-twist-parching = Parching
    .rule = hits less hard, but you get only one draught
    .rumour = potions turn to dust near it. I have eleven bottles of dust for sale.
boss-twist-bloodhound = Bloodhound
    .rule = mild until you are at half HP. Heal early
    .rumour = almost gentle, until it smells blood. Do not wait to be thirsty to drink.
boss-twist-deathless = Deathless
    .rule = rises once, unless it dies with a condition
    .rumour = slain twice this year, and none the worse. Has anyone tried pitch, or poison?

## Where they are shown.

# In Look. It also has two rows of 58 in a fight, and under a rumour.
# max: 21x5
# $twist (name, boss-twist-*)
boss-rule = { $twist }: { $twist-rule }

# On a notice board.
# max: 60x3
# $enemy (name, enemy-iron-colossus enemy-thorn-witch enemy-sand-wyrm enemy-barrow-king enemy-hollow-stag enemy-sphinx)
# $twist (name, boss-twist-*)
boss-rumour = { CAPITALIZE($enemy-the) }: { $twist-rumour }

# max: 21x4
# $enemy (name, enemy-*)
# $twist (name, boss-twist-*)
log-heard-of-twist = { CAPITALIZE($enemy-the) } has a twist: { $twist }.

# In Look.
# max: 21x3
look-twist-unknown = ★ Its twist? Read the notice boards.
