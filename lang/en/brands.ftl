## The names of brands.
## max: 9

brand-flame = Flame
brand-frost = Frost
brand-venom = Venom
brand-thunder = Thunder
brand-thirst = Thirst
brand-teeth = Teeth
brand-spirit = Spirit
brand-gale = Gale
brand-spikes = Spikes
brand-dawn = Dawn
brand-mirror = Mirror
brand-resolve = Resolve

## What each does.
## max: 37x2

rule-brand-flame = An attack burns, but not twice running.
rule-brand-frost = An attack chills, but not twice running.
rule-brand-venom = An attack poisons, but not twice running.
rule-brand-thunder = Your skill deals 30% of its damage to each other foe.
rule-brand-thirst = An attack heals 30% of its damage, not twice running.
rule-brand-teeth = Your skill makes the foe bleed.
rule-brand-spirit = An attack gives 2 MP, but not twice running.
rule-brand-gale = An attack gives Momentum, but not twice running.
rule-brand-spikes = A foe that strikes your Guard bleeds.
rule-brand-dawn = Guard heals 6% of your HP, but not twice running.
rule-brand-mirror = Guard returns half what it blocks, not twice running.
rule-brand-resolve = Guard gives Momentum, but not twice running.
