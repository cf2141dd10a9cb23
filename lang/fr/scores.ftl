## One life, at creation.

field-lives = Mort
lives-many = Réversible
lives-one = Définitive

## One life: the advice under the fields.

lives-many-about = La mort met fin à la partie, mais vos sauvegardes restent et vous pouvez les recharger.
lives-one-about =
    La partie se sauvegarde seule, et la mort efface toutes les sauvegardes de { $gender ->
        [female] cette héroïne
       *[male] ce héros
    }. Le score augmente de moitié.

## The end of a game.

death-saves-gone = Une seule vie : les sauvegardes sont effacées.
record-written = Le récit est dans { $file }, avec vos sauvegardes.
record-score = Score
error-fallen = Ce personnage n'avait qu'une vie, et son récit est achevé.

## The high scores.

menu-scores = Meilleurs scores
scores-none = Aucun récit ne s'est encore achevé.
scores-won = A libéré Caldoria
scores-starved = Faute de vivres, quête { $step }/12
scores-slain = Défaite : { $enemy }, quête { $step }/12
