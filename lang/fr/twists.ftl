### The twists of bosses. No word agrees with the boss, who may be of either gender.

boss-twist-cunning = Ruse
    .rule = une action répétée n'inflige qu'un tiers. Variez
    .rumour = mon cousin lui a fait deux fois le même coup. Obsèques mardi.
boss-twist-flickering = Mirage
    .rule = subit 50 % de plus un tour, un tiers le suivant
    .rumour = présence à mi-temps. Les coups, hélas, sont à plein temps.
boss-twist-proud = Orgueil
    .rule = craint votre talent, mais y riposte au double
    .rumour = pas d'esbroufe ! Gardez votre botte pour ses temps morts.
boss-twist-headlong = Fougue
    .rule = frappe fort, mais votre Garde ouvre une Brèche
    .rumour = une charge sur nos boucliers, une culbute. De surprise, nul n'a frappé.
boss-twist-waking = Réveil
    .rule = faible d'abord, plus rude à chaque tour. Vite !
    .rumour = le matin n'est pas son fort. Finissez-en avant son deuxième bâillement.
boss-twist-parching = Sécheresse
    .rule = frappe moins fort ; une seule potion permise
    .rumour = à son approche, les potions sèchent. Vends onze flacons de poussière.
boss-twist-bloodhound = Flair
    .rule = se déchaîne à la moitié de vos PV. Buvez tôt
    .rumour = un agneau, jusqu'à l'odeur du sang. N'attendez pas la soif pour boire.
boss-twist-deathless = Survie
    .rule = se relève une fois, sauf sous Poison, Brûlure…
    .rumour = deux décès cette année, et bon pied bon œil. A-t-on essayé la poix ?

## Where they are shown.

boss-rule = { $twist } : { $twist-rule }
boss-rumour = { CAPITALIZE($enemy-the) } : { $twist-rumour }
log-heard-of-twist = { CAPITALIZE($enemy-the) } a un secret : { $twist }.
look-twist-unknown = ★ Son secret ? Lisez les panneaux.
