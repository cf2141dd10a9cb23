## Elements.
## max: 7

element-fire = Fire
element-frost = Frost
element-storm = Storm
element-nature = Nature
element-light = Light
element-shadow = Shadow

## Conditions, which the hero or the enemy is under for some turns.
## max: 8

condition-poison = Poison
condition-burn = Burn
condition-stun = Stun
condition-ward = Ward
condition-breach = Breach
condition-regrowth = Regrowth

## What an item does.
## max: 21

effect-cure = Cures, takes no turn

# $condition (name, condition-*)
effect-inflict = Inflicts { $condition }

# $condition (name, condition-*)
effect-grant = Grants { $condition }
