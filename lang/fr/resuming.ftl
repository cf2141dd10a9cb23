## A maze or a vault that was left under way, on the title screen.

menu-resume-maze = Reprendre le dédale
menu-resume-vault = Reprendre le caveau

## What a key does.

do-resume = Reprendre
do-take-points = Garder ce score

## Other words for a trial that is resumed or kept.

trial-waiting = Une épreuve est restée inachevée. Reprenez-la, ou abandonnez-la pour en commencer une autre.
trial-not-kept = Sauvegarde impossible. La mémoire est-elle pleine ?
arcade-kept = Ce jeu s'est interrompu sur un score de { $points }. Il vous reste acquis, et vous pouvez rejouer pour le battre.
vault-stray = Le recueil de ce niveau a changé ou disparu. Vous pouvez encore le terminer.
