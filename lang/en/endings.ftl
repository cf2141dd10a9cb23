## The last choice, once the Dark Lord is beaten.
## max: 56

choice-title = The last choice

# max: 60x4
choice-scene = The Void lets go of him. What is left is an old scribe on his knees, with a register in his arms. Behind him the Nexus is still open, and waiting for someone.
choice-sword = Strike him down
choice-mercy = Hand him a pen
choice-vigil = Take his place
choice-accord = Mend the Accord Stone

## Under the selected choice.
## max: 60x3

choice-sword-about = Five centuries of names are owed a death. The kingdoms will have to watch the Void themselves.
choice-mercy-about = He remembers every name that he rubbed out. The kingdoms will not thank you for letting him live.
choice-vigil-about = One kept promise can hold the Void shut. It will take your name in payment.
choice-accord-about = The three shards are warm, and pull towards one another.

# max: 21x3
refused-shards = That takes all three shards of the Stone.

## The names of the endings.
## max: 40

ending-sword = The Peace of the Sword
ending-mercy = The Long Register
ending-vigil = The Nameless Vigil
ending-accord = The Second Compact

## The epilogues. The other two are with the lore.
## max: 60x7

epilogue-mercy = He looks at the pen for a long time. Then he writes a name, and far away a widow remembers whom she has been laying the table for. There are ninety thousand more. With each one the Void is a little smaller. He is keeping Maren for last.
epilogue-vigil = You step past him and give the Void your word. It closes on your name like a dog on a bone, and lies down. Malachar dies that evening, of his age. When you come out, the crowd at the gate asks whether you have seen the one who saved them.

## On the victory screen.
## max: 60x3

legacy-sword = They raise you three statues. None is a good likeness, and each faces the Keep, just in case.
legacy-mercy = No ruler invites you to dinner. But in every village, someone leaves a door unlocked for you.
legacy-vigil = The songs have a gap of two beats where your name should be. You hum along.
legacy-accord = The years are counted anew from this one. The first name in the new register is yours.

## The hero's deeds, in the epilogue.
## max: 58x2

deed-united = Iron, wood and sand marched behind you, and your voice spoke the binding word.
deed-divided = You did not wait for the three crowns. Each now says that it was about to help.
deed-few-kills = You shed little blood. The bards have had to invent some.

# $count (number, 1)
deed-shards =
    { $count ->
        [0] Lyren's three shards still lie under three castles, taken for rubbish.
        [1] You found one of Lyren's shards. Two still wait in the dark.
        [2] You found two of Lyren's shards. The third still waits in the dark.
       *[other] You faced three guardians, and brought Lyren's shards back to the light.
    }

# $count (number, 5)
deed-errands =
    { $count ->
        [0] You ran nobody's errands. The Elders still bring it up.
        [one] You stopped for one errand, and it is still talked of.
       *[other] You stopped { $count } times for other people's troubles, and they have not forgotten.
    }

# $kills (number, 5)
# $count (number, 5)
# $enemy (name, enemy-*)
deed-kills = You won { $kills } fights. { CAPITALIZE($enemy-the) }, beaten { $count } times, now flees at your name.

# $count (number, 3)
deed-freed =
    { $count ->
        [one] A village that you freed from raiders keeps the day as a feast.
       *[other] The { $count } villages that you freed quarrel over where you were born.
    }

# $faction (name, faction-*)
deed-friend = { $faction }: there, a place is always laid for you.

# $faction (name, faction-*)
deed-enemy = { $faction }: there, they tell the story without you in it.
