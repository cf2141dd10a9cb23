## The names of brands.

brand-flame = Flamme
brand-frost = Givre
brand-venom = Venin
brand-thunder = Tonnerre
brand-thirst = Soif
brand-teeth = Crocs
brand-spirit = Esprit
brand-gale = Ouragan
brand-spikes = Pointes
brand-dawn = Aube
brand-mirror = Miroir
brand-resolve = Courage

## What each does.

rule-brand-flame = L'attaque inflige une Brûlure, mais pas deux fois de suite.
rule-brand-frost = L'attaque gèle l'ennemi, mais pas deux fois de suite.
rule-brand-venom = L'attaque empoisonne, mais pas deux fois de suite.
rule-brand-thunder = Votre talent inflige 30 % de ses dégâts aux autres ennemis.
rule-brand-thirst = L'attaque rend 30 % de ses dégâts en PV, mais pas deux fois de suite.
rule-brand-teeth = Votre talent fait saigner l'ennemi.
rule-brand-spirit = L'attaque rend 2 PM, mais pas deux fois de suite.
rule-brand-gale = L'attaque donne de l'Ardeur, mais pas deux fois de suite.
rule-brand-spikes = L'ennemi qui frappe votre Garde se met à saigner.
rule-brand-dawn = La Garde rend 6 % de vos PV, mais pas deux fois de suite.
rule-brand-mirror = La Garde renvoie la moitié des dégâts parés, mais pas deux fois de suite.
rule-brand-resolve = La Garde donne de l'Ardeur, mais pas deux fois de suite.
