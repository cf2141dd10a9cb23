## The names of brands.

brand-flame = Flamme
brand-frost = Givre
brand-venom = Venin
brand-thunder = Tonnerre
brand-thirst = Soif
brand-teeth = Crocs
brand-spirit = Esprit
brand-gale = Rafale
brand-spikes = Pointes
brand-dawn = Aube
brand-mirror = Miroir
brand-resolve = Courage

## What each does.

rule-brand-flame = L'attaque brûle, mais pas deux fois de suite.
rule-brand-frost = L'attaque gèle, mais pas deux fois de suite.
rule-brand-venom = L'attaque empoisonne, mais pas deux fois de suite.
rule-brand-thunder = Votre talent inflige 30 % de ses dégâts aux autres ennemis.
rule-brand-thirst = L'attaque rend 30 % de ses dégâts en PV, pas deux fois de suite.
rule-brand-teeth = Votre talent fait saigner.
rule-brand-spirit = L'attaque rend 2 PM, mais pas deux fois de suite.
rule-brand-gale = L'attaque donne de l'Élan, mais pas deux fois de suite.
rule-brand-spikes = Qui frappe votre Garde saigne.
rule-brand-dawn = La Garde rend 6 % des PV, mais pas deux fois de suite.
rule-brand-mirror = La Garde renvoie la moitié de ce qu'elle pare, pas deux fois de suite.
rule-brand-resolve = La Garde donne de l'Élan, mais pas deux fois de suite.
