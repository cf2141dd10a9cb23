## A question put before a step that is the player's to choose.

ask-way-title = Sur votre route
ask-theft-title = Un coffre de la Couronne
ask-lock-title = Porte verrouillée

## What is at stake.

ask-boss = Une fois ce combat engagé, vous ne pourrez plus fuir.
ask-foe = Un ennemi barre le passage et ne compte pas s'écarter.
ask-lock = Cette porte protège les biens de la Couronne. Vous y laisseriez votre clé.
ask-guarded = Cette porte protège les biens de la Couronne. Vous y laisseriez votre clé, et l'on monte la garde derrière :
ask-no-key = Elle barre le passage. Sa clé est à cet étage, peut-être derrière un passage secret.
ask-theft =
    { $loot }
    Faveur ({ $faction }) : { $favour } → { $after }.
    { $upshot }

## The parts of that.

loot-plain = Des pièces et des vivres. Ce serait du vol.
loot-rich = De l'or et de belles armes. Ce serait du vol.
theft-pursued = La Couronne enverra quelqu'un à vos trousses.
theft-noted = On s'en souviendra.
theft-demoted = Vous perdriez les avantages de votre rang.
theft-distrusted = Méfiance : 15 % plus cher dans tout le royaume.
theft-hated = Haine : nul ne vous sert plus dans le royaume.

## The answers.

ask-fight = Combattre
ask-approach = S'en approcher
ask-steal = Le piller
ask-unlock = L'ouvrir
ask-stay = Pas maintenant
ask-elsewhere = Aller ailleurs…
do-way-out = Gagner la sortie

## Why a journey has ended, in the log.

journey-swarming = Salle infestée : reposez-vous ailleurs.
journey-outside = Vous êtes déjà dehors.
journey-sighted = { $enemy } à { $steps } pas { $point-towards }.
