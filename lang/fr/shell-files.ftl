## Titles of the notice about keys.toml or window.toml.

shell-file-keys = Vos touches n'ont pas pu être lues
shell-file-change = Vos touches n'ont pas pu être enregistrées
shell-file-window = La taille de la fenêtre n'a pas pu être lue

## What the game does instead.

shell-file-keys-outcome = Le jeu prend les touches standard et laisse le fichier intact : corrigez-le ou supprimez-le, puis relancez.
shell-file-change-outcome = Elles restent valables jusqu'à la fermeture du jeu. Le fichier est laissé intact.
shell-file-window-outcome = La fenêtre prend sa taille habituelle. Le fichier est laissé intact : corrigez-le ou supprimez-le.

## What is wrong with the whole file.

shell-file-unreadable = Impossible d'ouvrir le fichier.
shell-file-unwritable = Impossible d'écrire dans le fichier.
shell-file-too-large = Le fichier est trop volumineux.

## What is wrong with a line. It follows the line's number.

shell-file-not-text = Ce n'est pas un texte lisible.
shell-file-syntax = Vérifiez guillemets, signe = et doublons.
shell-file-unknown-name = Le jeu ne connaît pas ce nom.
shell-file-bad-value = Cette valeur ne convient pas ici.
shell-file-key-used-twice = Deux actions ont la même touche.
shell-file-line = Ligne { $line } :
