## The titles of the help pages.
## max: 40

help-keys = Keys
help-map = Reading the map
help-fighting = Fighting
help-survival = Staying alive

## The help pages.
## max: 60x23

help-keys-desktop =
    Arrows   Walk
    I        Show the pack or the log
    1-8      Use what is in that slot
    S        Save
    F5       Quicksave
    H        This help
    Esc      Menu
help-keys-calculator =
    Arrows   Walk
    F1       Show the pack or the log
    1-8      Use what is in that slot
    F5       Save
    →        Quicksave (the key above AC)
    F6       This help
    EXIT     Menu
    MENU     Leave for the calculator's menu
help-fighting-body =
    You act first, then the enemy. The screen shows what each move would do, and what the enemy's blow will cost you. Now and then a blow is heavy, and does double.

    An attack does your ATK less the enemy's DEF, and at least 1. The same goes for its attack on you.

    Magic costs 3 MP and ignores DEF. Your class's skill hits hardest, but needs two turns to recover.

    Using an item takes your turn. So does running, if it fails. There is no running from a great foe.

    A fight far beneath you can be finished with one key.

    Each new level restores all HP and MP.
help-survival-body =
    Walking uses up energy (EN) and hydration (HY). While either is at zero, each step costs 1 HP. While neither is, HP and MP slowly come back.

    Food restores energy, and water hydration. Wading through a river quenches your thirst, and a camp (M) restores both.

    The bar above the map is the day, 400 steps long. Fights are half as frequent again at night.

    Roads are the safest ground and dense forest the worst. The farther you go from where you began, the stronger the foes.
