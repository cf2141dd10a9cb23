settings-file-trouble = Réglages non lus
settings-file-line = CALDORIA.CFG : ligne { $number } incompréhensible
settings-file-advice =
    { $others ->
        [0] Elle est ignorée.
        [one] Elle est ignorée, ainsi qu'une autre plus bas.
       *[other] Elle est ignorée, ainsi que { $others } autres plus bas.
    } Corrigez ce fichier, rangé avec vos sauvegardes. Exemple de ligne : sound=no
settings-file-too-large = CALDORIA.CFG dépasse { $limit } Kio : les réglages d'origine s'appliquent. Raccourcissez-le ou supprimez-le ; il est avec vos sauvegardes.
settings-file-unreadable = Impossible de lire CALDORIA.CFG : les réglages d'origine s'appliquent. Le fichier reste tel quel.
