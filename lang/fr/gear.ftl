## Gear that has just been found, beside what is worn.

found-title = Nouvel équipement
found-new = Votre trouvaille
found-worn = Sur vous
found-nothing = Rien
found-change = Ce qui changerait :

## A warning about it, and the choices.

found-no-shield = Cette arme se tient à deux mains : adieu le bouclier.
found-no-room = Sac plein : ce que vous ôtez restera ici.
found-wear = S'en équiper
found-keep = Garder dans le sac
found-leave = Laisser au sol

## Beside the pack.

pouch-title = Besace

## One line under the forge's wares.

forge-either = Arme ou armure :
forge-next = Une autre au niveau { $level }.
forge-last = Rien de plus ensuite.
