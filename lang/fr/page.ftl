## The tabs of the web page. None of this file is shown on a calculator.

page-play = Jouer
page-saves = Parties
page-install = Installer
page-translate = Traduire

## Around the game.

page-screen = L'écran du jeu
page-keys-help = Jouez avec les flèches, Entrée et Échap. Maj+Tab quitte l'écran du jeu.
page-type-here = Tapez ici
page-erase = Effacer
page-link = Lien vers cette Descente
page-full-screen = Plein écran
page-actions = Actions

## Alerts, across the top of the page.

page-unable = Caldoria n'a pas pu démarrer. Il lui faut JavaScript et un navigateur de 2023 ou plus récent.
page-crash = Caldoria s'est arrêté sur une erreur. Vos sauvegardes sont intactes : rechargez la page.
page-storage-refused = Ce navigateur refuse de rien conserver : vos sauvegardes et vos traductions disparaîtront avec cet onglet. Exportez-les avant de partir.
page-storage-full = Le stockage de ce navigateur est plein : vos dernières sauvegardes et traductions disparaîtront avec cet onglet. Exportez-les, ou libérez de la place.
page-storage-failed = Ce navigateur n'a pas pu conserver vos dernières sauvegardes et traductions : elles disparaîtront avec cet onglet. Exportez-les avant de partir.
page-bad-link = Le lien contient « { $part } ». Or seed est un nombre jusqu'à 4294967295, class vaut warrior, mage, elf ou rogue, et rank va de 0 à 10.

## The tab of saves.

page-saves-about = Le jeu se sauvegarde tout seul, dans ce navigateur uniquement. En effacer les données supprime vos héros, et certains navigateurs le font après quelques semaines d'absence : exportez ceux auxquels vous tenez. Les mêmes fichiers servent sur la calculatrice et sous Linux.
page-export-all = Tout exporter (.zip)
page-import = Importer des fichiers…
page-import-about = Sauvegardes (.SAV), .zip exporté, packs de langue (.LNG) et niveaux de caveaux (.XSB, .SOK ou .TXT). Importer ne fait perdre aucune progression. Pour supprimer un héros, passez par la liste des sauvegardes du jeu.
page-no-saves = Rien n'a encore été sauvegardé.
page-export = Exporter
page-remove = Retirer
page-remove-question = Retirer { $file } de ce navigateur ?

## What became of a file. Each follows the file's name.

page-news = { $file } : { $news }
page-imported = Fichier importé.
page-already-here = Ce fichier, ou un plus récent, est déjà là.
page-name-taken = Un autre fichier porte déjà ce nom ici ; il reste tel quel.
page-long-name = Son nom dépasse 32 octets. Donnez-lui-en un plus court.
page-unreadable = Le navigateur n'a pas pu le lire.
page-too-large = Il dépasse la limite de { $limit } Kio.
page-bad-zip = Ce zip est abîmé, protégé par un mot de passe ou compressé de façon inhabituelle.
page-empty-zip = Ce zip ne contient aucun fichier.
page-crowded-zip = Ce zip dépasse la limite de 2 000 fichiers.
page-bad-pack = Ce n'est pas un pack de langue de Caldoria, ou il est abîmé.
page-newer-pack = Ce pack de langue demande une version plus récente de Caldoria.
page-not-fluent = On ne peut importer ici que des fichiers .ftl, glyphs.txt, ou un zip qui les contient.
page-no-levels = Il ne contient aucun niveau de caveau.
page-no-messages = Il ne contient aucun message.
page-other-language = Il se trouve dans le dossier de la langue « { $code } ». Choisissez ou commencez d'abord cette langue.
page-refused = Refusé : { $cause }
page-copied-there = Copié sur la calculatrice, et vérifié.
page-copied-here = Rapporté de la calculatrice.
page-not-a-calculator = Ce n'est pas une calculatrice : il n'y a pas de dossier @MainMem. Rien n'a été copié. Choisissez le lecteur lui-même, et non l'un de ses dossiers.
page-not-copied = La copie a échoué, mais aucune sauvegarde n'est perdue. Vérifiez le câble et la place libre, puis réessayez. ({ $cause })
page-copying = Copie en cours. Ne débranchez pas la calculatrice…
page-installed = C'est fait. Éjectez maintenant le lecteur.

## The tab that installs the game.

page-install-title = Sur ma calculatrice
page-models = Caldoria est fait pour les Casio Graph 90+E et fx-CG50, avec 1,5 Mo de libre. Il ne fonctionne ni sur la Graph Math+ ni sur la fx-CG100, et cette page ne sait pas les reconnaître. Les fx-CG10/20 n'ont pas été essayées.
page-untried = Aucune vraie calculatrice n'a été essayée : le jeu est testé dans un simulateur. Si vous ouvrez la voie, lancez Options, Autotest, et envoyez-nous une photo des résultats.
page-system = Mon ordinateur est sous
page-step-connect = Branchez la calculatrice avec son câble USB, puis appuyez sur sa touche F1 (Clé USB). Elle apparaît comme un lecteur.
page-step-pick = Choisissez ce lecteur, et autorisez la page à le modifier. Elle y copie le jeu, le vérifie, et échange vos sauvegardes dans les deux sens.
page-pick-drive = Choisir le lecteur de la calculatrice…
page-step-by-hand = Ou copiez-le vous-même :
page-get-add-in = Télécharger caldoria.g3a
page-copy-windows = Ouvrez l'Explorateur de fichiers. Faites glisser le fichier de Téléchargements vers le lecteur USB, à côté du dossier @MainMem.
page-copy-macos = Ouvrez le Finder. Faites glisser le fichier de Téléchargements vers le lecteur, sous Emplacements, à côté du dossier @MainMem.
page-copy-chromeos = Ouvrez l'application Fichiers. Faites glisser le fichier de Téléchargements vers le lecteur, dans la colonne de gauche, à côté du dossier @MainMem.
page-copy-linux = Ouvrez le lecteur dans votre gestionnaire de fichiers. Copiez-y le fichier, à côté du dossier @MainMem.
page-eject-windows = Faites un clic droit sur le lecteur dans l'Explorateur, puis choisissez Éjecter. Attendez que la calculatrice ait fini, et débranchez-la.
page-eject = Cliquez sur le symbole d'éjection, à côté du nom du lecteur. Attendez que la calculatrice ait fini, et débranchez-la.
page-step-start = Appuyez sur MENU, et choisissez Caldoria en fin de liste. Le mode examen le masque tant qu'il est actif.
page-saves-by-hand = Pour transférer une partie à la main, exportez sa sauvegarde depuis l'onglet Parties et copiez-la au même endroit. Pour en rapporter une, importez un fichier .SAV du lecteur.
page-licences = Licences

## The tab for translators.

page-progress = Messages traduits : { $done } sur { $total }
page-start-language = Commencer une nouvelle langue
page-language-code = Son code, comme es ou pt-BR
page-language-name = Son nom, dans cette langue
page-start = Commencer
page-bad-code = Ce n'est pas un code de langue, comme es ou pt-BR.
page-how = Comment traduire
page-how-to-write = Écrivez sous l'anglais : le jeu change à mesure. Ce que vous laissez vide reste en anglais. Gardez les mots entre accolades, comme { "{ $gold }" } : le jeu les remplace. Une ligne comme « .the = le loup » donne son article à un nom. Les pluriels s'écrivent ainsi :
page-how-to-share = Votre travail reste dans ce navigateur. Pour le partager, exportez les fichiers .ftl. Pour y jouer sur calculatrice, copiez le fichier .LNG à côté de caldoria.g3a, et choisissez la langue dans les options.
page-import-text = Importer des .ftl…
page-export-text = Exporter les .ftl (.zip)
page-export-pack = Exporter le .LNG
page-discard = Abandonner mon travail
page-discard-question = Abandonner tout votre travail sur la langue « { $code } » ? C'est sans retour.
page-replace-question =
    { $count ->
        [one] Cela remplace un de vos textes. Continuer ?
       *[other] Cela remplace { $count } de vos textes. Continuer ?
    }
page-search = Rechercher
page-file = Fichier
page-every-file = Tous les fichiers
page-show = Afficher
page-show-all = Tout
page-show-screen = À l'écran du jeu
page-show-untranslated = Non traduits
page-show-edited = Modifiés ici
page-show-problems = Avec un problème
page-found =
    { $count ->
        [0] Aucun message ne correspond.
        [one] Un message
       *[other] { $count } messages
    }
page-more = Afficher la suite
page-undo = Annuler
page-room =
    { $lines ->
        [1] place : { $width } lettres
       *[other] place : { $lines } lignes de { $width }
    }
page-problems =
    { $count ->
        [0] Aucun problème. Le jeu affiche vos textes.
        [one] Un problème. Le jeu affiche tout de même vos textes.
       *[other] { $count } problèmes. Le jeu affiche tout de même vos textes.
    }
page-broken = Il y a une erreur. Le jeu garde ses anciens textes tant qu'elle n'est pas corrigée.
