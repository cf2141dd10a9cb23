## The last choice, once the Dark Lord is beaten.

choice-title = Le dernier choix

choice-scene = Le Néant le lâche. Il ne reste qu'un vieux scribe à genoux, un registre dans les bras. Derrière lui, le Nœud est toujours ouvert, et attend quelqu'un.
choice-sword = L'achever
choice-mercy = Lui tendre une plume
choice-vigil = Prendre sa place
choice-accord = Ressouder la Pierre de l'Accord

## Under the selected choice.

choice-sword-about = Cinq siècles de noms effacés réclament sa mort. Aux royaumes, ensuite, de surveiller le Néant.
choice-mercy-about = Il se souvient de chaque nom effacé. Les royaumes ne vous sauront pas gré de l'avoir épargné.
choice-vigil-about = Une seule promesse tenue peut contenir le Néant. Il prendra votre nom en paiement.
choice-accord-about = Les trois éclats sont tièdes, et s'attirent.

refused-shards = Il y faudrait les trois éclats de la Pierre.

## The names of the endings.

ending-sword = La paix du glaive
ending-mercy = Le long registre
ending-vigil = La veille sans nom
ending-accord = Le second Pacte

## The epilogues. The other two are with the lore.

epilogue-mercy = Il regarde longtemps la plume. Puis il écrit un nom, et très loin une veuve se rappelle pour qui elle mettait le couvert. Il en reste quatre-vingt-dix mille. À chacun, le Néant rétrécit un peu. Il garde Maren pour la fin.
epilogue-vigil = Vous passez devant lui et donnez au Néant votre parole. Il se referme sur votre nom comme un chien sur un os, et se couche. Malachar meurt le soir même, de vieillesse. À la porte, la foule vous demande si vous avez vu qui l'a sauvée.

## On the victory screen.

legacy-sword = On vous élève trois statues. Aucune n'est ressemblante, et toutes regardent la citadelle, au cas où.
legacy-mercy = Aucun souverain ne vous invite à dîner. Mais dans chaque village, une porte reste ouverte pour vous.
legacy-vigil = Les chansons laissent deux temps de silence à la place de votre nom. Vous fredonnez avec les autres.
legacy-accord = On recommence à compter les années. Le premier nom du nouveau registre est le vôtre.

## The hero's deeds, in the epilogue.

deed-united = Le fer, le bois et le sable ont marché derrière vous, et votre voix a dit le mot qui lie.
deed-divided = Vous n'avez pas attendu les trois couronnes. Chacune jure qu'elle allait vous aider.
deed-few-kills = Vous avez versé peu de sang. Les bardes ont dû en inventer.

deed-shards =
    { $count ->
        [0] Les trois éclats de Lyren dorment encore sous trois châteaux.
        [1] Vous avez trouvé un éclat de Lyren. Deux autres attendent dans le noir.
        [2] Vous avez trouvé deux éclats de Lyren. Le dernier attend dans le noir.
       *[other] Vous avez bravé trois gardiens et rendu au jour les éclats de Lyren.
    }

deed-errands =
    { $count ->
        [0] Vous n'avez rendu aucun service. Les Anciens en parlent encore.
        [one] Vous avez rendu un service, un seul, et l'on en parle encore.
       *[other] Vous avez fait { $count } détours pour les soucis des autres, qui ne l'ont pas oublié.
    }

deed-kills = Vous avez gagné { $kills } combats. { CAPITALIZE($enemy-the) }, après { $count } défaites, fuit à votre seul nom.

deed-freed =
    { $count ->
        [one] Un village fête chaque année le jour où vous l'avez libéré.
       *[other] Les { $count } villages que vous avez libérés se disputent votre lieu de naissance.
    }

deed-friend = { $faction } : votre couvert y sera toujours mis.

deed-enemy = { $faction } : on y raconte l'histoire sans vous.
