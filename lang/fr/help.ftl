## The titles of the help pages.

help-keys = Touches
help-map = Lire la carte
help-quest = La quête
help-people = Les gens
help-indoors = Grottes et châteaux
help-fighting = Le combat
help-survival = Survivre

## The help pages.

help-quest-body =
    La colonne de droite indique toujours votre prochain but, avec sa direction et sa distance. Sur la carte, une ★ montre le chemin, et ►◄ encadrent le lieu dès qu'il est en vue.

    Trouvez d'abord un Ancien. Puis, dans chacun des trois royaumes et dans l'ordre de votre choix : voyez le souverain, tuez le monstre dans son antre et revenez recevoir le serment. Gagnez alors Ashenfell, au centre du monde.

    Anciens et souverains confient aussi des missions bien payées. N'importe lequel d'entre eux vous récompensera.

    Si la mer vous barre la route, cherchez un port (P). Les navires desservent le plus proche dans chaque direction.

    Panneaux (N) et bibliothèques (§) en savent long sur le Seigneur des Ténèbres.
help-people-body =
    Allez vers quelqu'un pour lui parler. Dans chaque village :

    E  Ancien : la quête, et des missions
    F  Maître de forge : armes, et parfois +2 ATQ ou +2 DÉF
    M  Marchand : potions, vivres, eau. Rachète vos objets
    I  Aubergiste : PV, énergie et hydratation au maximum
    P  Prêtre : PV et PM au maximum
    H  Herboriste : fait de vos herbes une tisane
    B  Barde : de vieilles histoires
    N  Le panneau : rumeurs, et le secret d'un boss

    Les ennemis se renforcent au fil de l'histoire. Équipement, sorts, potions ou forge : votre or ne paiera pas tout.

    En chemin, vous croiserez colporteurs (t), éclaireurs (s), ermites ({ person-hermit.letter }), bardes (B) et réfugiés (r). Seuls les ennemis sont sur fond rouge.
help-indoors-body =
    <  Pour remonter ou sortir
    >  Pour descendre
    +  Porte verrouillée. Sa clé est au même étage
    k  Une clé : marchez dessus
    $  Un coffre : avancez pour l'ouvrir
    %  Un objet au sol
    †  Un autel, qui soigne
    ¤  Un puits
    Þ  Porte runique : trois casse-tête, puis un trésor
    ×  Sol infesté : une bande se terre dans cette salle

    Le souverain siège un étage sous l'entrée de son château. Plus bas, dans les catacombes, quelque chose garde le Sanctuaire.

    Certains murs cachent un passage : avancez contre eux ou fouillez à proximité.

    Ce qui est ouvert, pris ou tué le reste.
help-fighting-body =
    Vous agissez { $gender ->
        [female] la première
       *[male] le premier
    }, puis l'ennemi riposte. L'écran indique l'effet de chaque action et ce que coûtera la riposte. Parfois, un coup violent compte double.

    Une attaque inflige votre ATQ moins la DÉF adverse, et au moins 1. Il en va de même pour l'ennemi.

    La magie coûte des PM et ignore la DÉF. Votre talent frappe le plus fort, mais demande deux tours de répit.

    Utiliser un objet prend un tour, tout comme une fuite ratée. On ne fuit pas devant un boss.

    Un combat permet trois potions de soin, mais aucun repas. Les ennemis trop faibles vous fuient.

    Chaque nouveau niveau rend tous les PV et les PM.
help-survival-body =
    Marcher entame votre énergie (ÉN) et votre hydratation (HY). Si l'une des deux tombe à zéro, chaque pas coûte 1 PV. Sinon, PV et PM remontent lentement.

    Manger rend de l'énergie, boire hydrate. Traverser une rivière étanche la soif, et un campement (M) rend les deux. Foncez sur un animal pour le chasser, pêchez sur la côte et cuisinez vos prises à l'atelier.

    La barre au-dessus de la carte figure la journée, longue de 400 pas. La nuit, il y a 50 % de combats en plus.

    Rien n'est plus sûr que les routes, ni pire que la forêt profonde. Plus on s'éloigne du départ, plus les ennemis sont forts.
