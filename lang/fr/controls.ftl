key-space = Espace

## Walking, in the lists of keys.

do-north = Nord
do-south = Sud
do-west = Ouest
do-east = Est

## The row of the options that leads to the keys.

option-keys = Touches
option-keys-standard = Standard
option-keys-vi = vi
option-keys-own = Personnalisées
option-keys-about = Choisissez les touches de la carte et des combats, ou marchez avec H, J, K et L.

## The screen on which keys are chosen.

keys-standard = Rétablir les touches standard
keys-vi = Touches de vi : H J K L pour marcher, ? = aide
keys-map = Carte
keys-combat = Combat
keys-cancel = Annuler
keys-advice = Choisissez une action, puis sa nouvelle touche.
keys-listening = Appuyez sur la nouvelle touche.
keys-refused = Cette touche ne peut pas servir ici. Essayez-en une autre.
keys-confirming = Toutes vos touches seront remplacées. Continuer ?
keys-replaced = Les touches ont été remplacées.
keys-exchanged = Cette touche était prise : « { $action } » reçoit l'ancienne en échange.

## The help page on keys.

keys-on-the-map = Sur la carte
keys-walking = Marcher
keys-in-a-fight = Au combat
keys-notes =
    Avancez pour parler, attaquer ou ouvrir.

    1 à 8 : objets du sac. Le pavé numérique sert à marcher. Les touches affichées se cliquent.
    À régler dans Options.
keys-notes-calculator =
    Avancez pour parler, attaquer ou ouvrir.

    1 à 8 : objets du sac.
    → est la touche du L.

    MENU quitte le jeu, qui est sauvegardé si vous lancez une autre application.

## Fills a terminal that is too small for the game.

terminal-too-small = Caldoria demande { $columns } colonnes et { $rows } lignes ; ce terminal en a { $width } et { $height }. Agrandissez-le, ou faites Ctrl+C pour sauvegarder et quitter.
