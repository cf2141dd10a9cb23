war-title = Escarmouches
war-foes = Adversaires
war-immune = Immunités
war-band = Votre troupe
war-weapon-master = Maître d'armes
war-arcane-master = Maître des arcanes
war-about = Menez quatre combattants contre huit au plus, en deux touches par tour. Dans le royaume, on recrute à l'auberge, et les gardes des châteaux tiennent les arènes.

option-battle-clock = Sablier d'escarmouche
option-battle-clock-about = Dans les escarmouches, votre tour est perdu au bout de quatre secondes.

rune-fire = Feu
rune-ice = Glace
rune-bolt = Foudre
rune-water = Eau
rune-wind = Vent
rune-doom = Fléau
rune-death = Mort
rune-invisibility = Invisibilité

do-button-a = ●
do-button-b = ■
do-other-bout = Changer
do-give-battle = Combattre
do-clock = Sablier
war-recover = Récupérer
war-escape = Fuir
war-icon-failed = échec
war-icon-hit = touché
war-icon-missed = indemne
war-icon-out = hors combat
war-strike = Tapez le combo d'un ennemi
war-runes-about = Une rune coûte 12 points d'énergie et frappe tous les ennemis.

war-arena = { $kingdom } : l'arène, combat { $rung } sur 5
war-secret = { $kingdom } : la Compagnie oubliée
war-raid = Des pillards au village

war-story-arena = Depuis les guerres de la Soie, les couronnes éprouvent leurs capitaines dans l'arène. Gagnez cinq combats, et vos compagnons recevront de meilleures lames.
war-story-raid = Voyant vos compagnons, le chef des pillards vous défie : troupe contre troupe, pour le village. Vous pouvez aussi refuser, et les traquer un par un.
war-story-secret = Le feu baisse. De la nuit surgit une compagnie parjure, dont le Néant a dévoré les noms. Seule une défaite peut la délivrer.

war-rules = À chaque tour, tapez les deux touches d'un combo affiché. Une erreur coûte le tour. L'énergie, à la fois santé et source des runes, revient après le combat. Une défaite ôte la moitié de vos PV, sans jamais tuer.
war-clock-on = Sablier : quatre secondes par tour
war-clock-off = Sablier : aucun, prenez votre temps
war-figures = énergie { $energy }, précision { $percent } %
war-prize = Enjeu :
war-no-prize = aucun, c'est un entraînement
war-prize-village = la liberté du village
war-prize-rune = rune { $rune }

war-your-turn = { $name }, deux touches :
war-foes-turn = { $name } attaque…

war-hit = touche { $name } : -{ $damage }.
war-missed = manque { $name }.
war-recovered =
    récupère { $gain } { $gain ->
        [one] point
       *[other] points
    } d'énergie.
war-blast = lance { $rune } : -{ $damage }.
war-cast = lance { $rune }.
war-fizzled = lance { $rune }, en vain.
war-escaped = trouve une issue.
war-cornered = ne trouve pas d'issue.
war-too-slow = hésite trop longtemps.
war-no-such-combo = s'emmêle : ce combo n'existe pas.
war-no-target = frappe dans le vide.
war-unknown-rune = ne connaît pas cette rune.
war-too-weak = n'a plus la force de lancer une rune.
war-not-hurt = n'a rien à récupérer.

war-won = Votre troupe l'emporte !
war-lost = Votre troupe est vaincue.
war-fled = Votre troupe s'esquive.
log-recruited = Une recrue rejoint votre troupe.
log-arena = Le garde vous mène à l'arène.

service-recruit = Recruter { $name }
service-arena = Entrer dans l'arène
service-arena-about = Troupe contre troupe
service-recruit-about = Vous épaule dans l'arène et contre les pillards.
service-recruit-instead = Votre troupe est au complet : { $name } partirait.

rumour-warband = Lames et runes à louer dans chaque auberge. Menez-en trois à un garde du château, et demandez l'arène.
rumour-forgotten-company = Capitaines, fuyez la nuit le camp le plus proche d'un antre. Des morts fort bien armés y font l'exercice.

help-warband-body =
    Les aubergistes connaissent des compagnons à engager ; trois peuvent vous suivre. Les gardes des châteaux tiennent les arènes, où se gagnent une armure et une rune. Avec une troupe, on peut aussi défier les pillards d'un village et faire d'étranges rencontres la nuit.

    Un tour se joue en deux touches : flèches, ● ou ■.

    ●● rend la moitié de l'énergie perdue. ■■ permet de fuir, une fois sur quatre. Une flèche puis ● ou ■ frappe l'ennemi ainsi marqué.

    Deux flèches lancent une rune, pour un maître des arcanes. Cinq runes blessent tous les ennemis. Fléau ôte aux morts-vivants la moitié de leur énergie. Mort fauche tous les ennemis, une fois sur huit. Invisibilité permet presque toujours de fuir, à moins qu'un ennemi n'y soit insensible.

    Le + d'un combattant rougit à mesure qu'il faiblit. Dans le rouge, il ne peut plus lancer de rune.
