## Elements.

element-fire = Feu
element-frost = Givre
element-storm = Orage
element-nature = Nature
element-light = Lumière
element-shadow = Ombre

## Conditions.

condition-poison = Poison
condition-burn = Brûlure
condition-stun = Stupeur
condition-ward = Égide
condition-breach = Brèche
condition-regrowth = Regain

## What an item does.

effect-cure = Guérit sur-le-champ
effect-inflict = Inflige { $condition }
effect-grant = Confère { $condition }
