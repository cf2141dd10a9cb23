## The titles of the help pages.

help-keys = Touches
help-map = Lire la carte
help-fighting = Le combat
help-survival = Survivre

## The help pages.

help-keys-desktop =
    Flèches  Marcher
    I        Afficher le sac ou le journal
    1-8      Utiliser l'objet de cette case
    S        Sauvegarder
    F5       Sauvegarde rapide
    H        Cette aide
    Échap    Menu
help-keys-calculator =
    Flèches  Marcher
    F1       Afficher le sac ou le journal
    1-8      Utiliser l'objet de cette case
    F5       Sauvegarder
    →        Sauvegarde rapide (au-dessus de AC)
    F6       Cette aide
    EXIT     Menu
    MENU     Revenir au menu de la calculatrice
help-fighting-body =
    Vous agissez le premier, puis l'ennemi riposte. L'écran indique l'effet de chaque action et ce que coûtera la riposte. Parfois, un coup violent compte double.

    Une attaque inflige votre ATQ moins la DÉF adverse, et au moins 1. Il en va de même pour l'ennemi.

    La magie coûte 3 PM et ignore la DÉF. Votre talent frappe le plus fort, mais demande deux tours de répit.

    Utiliser un objet prend un tour, tout comme une fuite ratée. On ne fuit pas un grand ennemi.

    Un combat trop facile s'expédie d'une seule touche.

    Chaque nouveau niveau rend tous les PV et les PM.
help-survival-body =
    Marcher consomme de l'énergie (ÉN) et de l'eau (HY). Si l'une des deux tombe à zéro, chaque pas coûte 1 PV. Sinon, PV et PM remontent lentement.

    Mangez pour l'énergie, buvez pour l'eau. Traverser une rivière étanche la soif, et un campement (M) rend les deux.

    La barre au-dessus de la carte figure la journée, longue de 400 pas. La nuit, les combats sont moitié plus fréquents.

    Rien n'est plus sûr que les routes, ni pire que la forêt profonde. Plus on s'éloigne du départ, plus les ennemis sont forts.
