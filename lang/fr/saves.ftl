## The lists of saves.

save-slot = Emplacement { $slot }
save-auto = Auto
save-empty = Libre
save-progress = { $place }, quête { $step }/12
save-branch = Variante, niveau { $level }
save-before-boss = Avant { $enemy-the }
save-checkpoint = Dernier moment de calme
save-in-fight = En plein combat
save-starving = À bout de vivres
load-unreadable = Fichiers illisibles
load-delete-save = Cette sauvegarde seulement
load-delete-hero = { $hero } : toutes ses sauvegardes
save-name = Nom de la sauvegarde :

## Notes under the name of a save, and the question before deleting one.

save-name-about = Gardez ce nom, ou tapez-en un autre.
save-replaces-own = Elle remplacera votre sauvegarde précédente à cet emplacement.
save-keeps-branch = Cette partie a pris un autre chemin : elle sera gardée comme variante.
save-replaces-other = Attention : une autre partie occupe cet emplacement et sera perdue.
load-delete-question = La suppression est définitive.

## Notes in the list of saves.

load-nothing = Il n'y a pas encore de sauvegarde.
load-overflow = Supprimez des sauvegardes pour voir les plus anciennes.

## The titles of notices.

not-saved = La partie n'a pas été sauvegardée
not-loaded = La partie n'a pas été chargée
not-deleted = La sauvegarde n'a pas été supprimée
settings-not-kept = Les options ne seront pas retenues
fell-back = Sauvegarde précédente chargée
saves-are-intact = Vos autres sauvegardes sont intactes.
fell-back-cause = La dernière sauvegarde est abîmée ou inachevée : c'est la précédente qui a été chargée.

## Why a file was not saved or loaded. The command line prints these too.

error-no-game = Aucune partie n'est en cours.
error-not-found = Le fichier n'existe pas.
error-full = La mémoire de stockage est pleine. Libérez de la place et réessayez.
error-read-only = Le dossier est en lecture seule, ou son accès est refusé.
error-storage = Impossible de lire ou d'écrire dans la mémoire de stockage.
error-not-a-save = Ce fichier n'est pas une sauvegarde de Caldoria.
error-too-large = Ce fichier est trop gros pour une sauvegarde : la limite est de 1 Mio.
error-damaged = Cette sauvegarde est abîmée : elle est tronquée ou sa somme de contrôle est fausse.
error-impossible = Cette sauvegarde est abîmée : elle décrit une partie impossible.
error-interrupted = Le stockage a échoué en plein chargement. Le fichier n'a pas été modifié.
error-newer = Sauvegarde d'un Caldoria plus récent (format { $version } ; celui-ci lit jusqu'au { $known }).
