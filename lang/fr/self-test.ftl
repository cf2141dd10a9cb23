## The row of the calculator's options that leads to the self-test.

option-self-test = Autotest
option-self-test-run = Lancer
option-self-test-barred = Indisponible
option-self-test-about = Vérifie l'écran, les touches, les fichiers et la vitesse de cette calculatrice, sans toucher à vos sauvegardes.
option-self-test-barred-about = Il lui faut la mémoire qu'occupe votre partie. Sauvegardez, puis ouvrez les options depuis l'écran titre.

## The names of the tests.

self-test-name-edges = Bords de l'écran
self-test-name-colours = Couleurs
self-test-name-keys = Touches
self-test-name-real-time = Touches, temps réel
self-test-name-system = MENU et arrêt
self-test-name-measures = Mesures
self-test-name-world = Empreinte du monde
self-test-name-file = Fichier
self-test-page = Autotest { $number }/{ $count } : { $name }

## What a key does, at the foot of a page.

self-test-skip = Passer
self-test-leave = Quitter
self-test-skip-twice = deux fois : continuer
self-test-leave-twice = deux fois : quitter

## What the owner should see, and do.

self-test-edges =
    Vous devez voir trois bandes de couleur, tout au bord de l'écran :

    À gauche : des lettres noires sur jaune, depuis A.
    À droite : des lettres noires sur cyan, depuis A.
    En bas : des chiffres noirs sur vert, depuis 0.

    Chaque signe a son jumeau juste à côté de la bande. Les jumeaux sont alignés et dans le même sens.

    Aucune barre ne cache le titre ci-dessus.
self-test-colours = Chaque barre a la couleur nommée à sa gauche, en quatre paliers du vif au presque noir. Des paliers identiques signifient que l'écran n'affiche que huit couleurs.
self-test-ask = Est-ce bien ce que vous voyez ?
self-test-keys =
    Appuyez une fois sur chaque touche. Elle doit devenir blanche, puis verte à la suivante.

    SHIFT, ALPHA et AC s'allument comme les autres. Mais AC juste après SHIFT éteint : rallumez avec AC.

    Gardez MENU pour plus tard : elle ouvre le menu principal.
self-test-real-time =
    Les jeux en temps réel lisent les touches autrement.

    Appuyez une fois sur chaque flèche, EXIT et EXE. Une touche doit être blanche tant que vous la tenez, puis verte, et compter pour un seul appui.

    MENU et AC mettent en pause.

    Si rien ne s'allume, attendez la page suivante.
self-test-system =
    1. Appuyez sur MENU. Le menu principal doit s'ouvrir.

    2. Choisissez-y Caldoria. Cette page doit revenir, peut-être avec des bords blancs ou une barre en haut.

    3. Appuyez sur une flèche. La page doit redevenir entière.

    4. Appuyez sur SHIFT, puis AC. La calculatrice doit s'éteindre.

    5. Appuyez sur AC. Cette page doit revenir.
self-test-system-ask = Tout s'est-il passé ainsi ?
self-test-coming = Les derniers tests se déroulent ensuite seuls, en quelques secondes, et finissent par un écran couvert de lettres.

## The names of the colour bars.

self-test-red = Rouge
self-test-green = Vert
self-test-blue = Bleu
self-test-yellow = Jaune
self-test-cyan = Cyan
self-test-magenta = Magenta
self-test-white = Blanc

## Under the picture of the keyboard.

self-test-key-count = { $lit }/{ $count } touches
self-test-presses =
    { $presses ->
        [one] { $presses } appui
       *[other] { $presses } appuis
    }
self-test-countdown = Page suivante dans { $seconds } s

## Above the progress bar.

self-test-making-world = Création d'un monde…
self-test-writing-file = Écriture et lecture d'un fichier…

## The results.

self-test-summary = Caldoria { $version } : résultats de l'autotest
self-test-unlit = Non allumées :
self-test-expected = attendue
self-test-bytes = { $bytes } octets
self-test-wrong-result = Le stockage n'a signalé aucune erreur, mais son résultat est faux.
self-test-report = Merci de photographier cette page et de l'envoyer au projet, même si tout va bien. Indiquez votre modèle et la version de son OS (menu principal, Système, Version).
self-test-passed = OK
self-test-failed = ÉCHEC
self-test-skipped = Non testé

## The step at which the file's test failed, and what was timed.

self-test-step-write = à l'écriture
self-test-step-read = à la lecture
self-test-step-compare = à la comparaison
self-test-step-list = au listage
self-test-step-rename = au renommage
self-test-step-delete = à la suppression
self-test-time-world = Créer un monde de 250×200
self-test-time-file = Le test du fichier
self-test-time-redraw = Tout redessiner, en moyenne
self-test-time-steps = 32 pas ordinaires
self-test-time-create = Dont sa création
self-test-time-write = Dont son écriture
self-test-time-delete = Dont sa suppression
self-test-model = modèle
