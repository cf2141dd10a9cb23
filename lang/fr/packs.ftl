pack-trouble = Une langue n'a pas pu être chargée

pack-not-a-pack = { $file } n'est pas un fichier de langue de Caldoria. Créez-en un avec « caldoria lang pack », ou supprimez-le.
pack-damaged = { $file } est abîmé : il est tronqué ou sa somme de contrôle est fausse. Recopiez-le ou supprimez-le.
pack-newer = { $file } demande un Caldoria plus récent (format { $version }). Mettez le jeu à jour ou supprimez ce fichier.
pack-unreadable = Impossible de lire { $file }.
pack-too-many = Il y a trop de fichiers .LNG. Seuls les { $limit } premiers, dans l'ordre de leurs noms, sont lus.
pack-missing = La langue « { $code } » est introuvable. Placez son fichier .LNG avec vos sauvegardes, ou choisissez une langue dans les options.
pack-not-reloaded = Vos fichiers .ftl contiennent une erreur : le texte n'a pas changé. Le terminal indique le fichier et la ligne. Corrigez-la, puis appuyez de nouveau sur F12.
