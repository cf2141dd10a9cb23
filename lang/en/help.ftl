## The titles of the help pages.
## max: 40

help-keys = Keys
help-map = Reading the map
help-quest = The quest
help-people = People
help-indoors = Caves and castles
help-fighting = Fighting
help-survival = Staying alive

## The help pages.
## max: 60x24

help-quest-body =
    The side panel always names your next goal, with its direction and distance. On the map, a ★ points the way, and ►◄ mark the place once it is in view.

    Find an Elder first. Then, for each of the three kingdoms in any order: see its ruler, slay the monster in its lair, and return for the pledge. With all three, go to Ashenfell, at the centre of the world.

    Elders and rulers also have errands, which pay well. Any of them will reward you for any errand.

    If the sea is in the way, find a harbour (P). Ships sail to the nearest port in each direction.

    Notice boards (N) and libraries (§) know things about the Dark Lord that he would rather you did not.
help-people-body =
    Bump into someone to talk. Every village has:

    E  Elder: the quest, and errands
    F  Forgemaster: arms, and +2 ATK or +2 DEF a few times
    M  Merchant: potions, food, water. Buys your things
    I  Innkeeper: full HP, energy and hydration
    P  Priest: full HP and MP
    H  Herbalist: brews tea from herbs
    B  Bard: old tales
    N  The notice board: rumours, and a boss's twist

    Foes grow stronger as the story goes on. Gold buys gear, spells, potions and the forge: it will not stretch to all.

    On the road you may meet a trader (t), a scout (s), a hermit (h), a bard (B) or a refugee (r). Only enemies stand on red.
help-indoors-body =
    <  The way up, or out
    >  The way down
    +  A locked door. Its key is on the same floor
    k  A key: step on it
    $  A chest: bump it
    %  Something on the ground
    †  A shrine, which heals
    ¤  A well
    Þ  A rune door: three puzzles, then treasure
    ×  Infested ground: a band hides in that room of the cave

    A castle's ruler is one floor below its gate. Below that lie the catacombs, where something guards the Sanctum.

    Some walls hide a passage. Bump them, or search nearby.

    Whatever you open, take or kill stays that way.
help-fighting-body =
    You act first, then the enemy. The screen shows what each move would do, and what the enemy's blow will cost you. Now and then a blow is heavy, and does double.

    An attack does your ATK less the enemy's DEF, and at least 1. The same goes for its attack on you.

    Magic costs MP and ignores DEF. Your class's skill hits hardest, but needs two turns to recover.

    Using an item takes your turn. So does running, if it fails. There is no running from a great foe.

    A fight allows three healing draughts, and no food. Foes far beneath you flee.

    Each new level restores all HP and MP.
help-survival-body =
    Walking uses up energy (EN) and hydration (HY). While either is at zero, each step costs 1 HP. While neither is, HP and MP slowly come back.

    Food restores energy, and water hydration. Wading through a river quenches your thirst, and a camp (M) restores both. Bump an animal to hunt it, fish from the coast, and cook what you catch by crafting.

    The bar above the map is the day, 400 steps long. Fights are 50% more frequent at night.

    Roads are the safest ground and dense forest the worst. The farther you go from where you began, the stronger the foes.
