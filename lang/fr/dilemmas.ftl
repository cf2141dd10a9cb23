### Dilemmas: scenes that end in a choice. They say "vous", in words that suit either gender.

## On the road.

dilemma-toll-gate = Le péage
    .scene = On a rebâti le péage des guerres de la Soie en rase campagne, sans clôture ni d'un côté ni de l'autre. Le préposé tend la main. Derrière lui, un buisson tâche de faire taire son chien.
    .choice1 = Payer
    .result1 = Il vous remet un reçu. C'est son premier : il aimerait en garder un double.
    .choice2 = Contourner la barrière
    .result2 = « On a fait trois guerres pour moins que ça », dit-il, avec un signe au buisson.
    .choice3 = Annoncer que c'est la relève
    .result3 = Il rentre chez lui, ravi. Vous tenez le guichet une heure, et partez avec la caisse.

dilemma-sure-thing = Une affaire en or
    .scene = Un colporteur compte vendre à Sandhaven la neige d'Ironhold. Il a pensé à tout, sauf aux fonds. Il en manque au point qu'il vous céderait son déjeuner.
    .choice1 = Investir dans la neige
    .result1 = Il vous serre la main et file vers le nord. Vous remarquez qu'il n'a pas de seau.
    .choice2 = Acheter son déjeuner
    .result2 = Il y joint une potion. Vous comprendrez, dit-il, après la tourte.
    .choice3 = Le mettre au compte de la Ligue
    .result3 = La Ligue prend le gros du risque. Il vous reste un formulaire, et les frais de formulaire.

dilemma-dividend = Le dividende
    .scene = Le colporteur vous hèle du haut d'un fort beau cheval. La neige a fondu : il est arrivé au désert avec quarante tonneaux d'eau. Il vient vous régler, à moins que le sable ne vous tente.
    .choice1 = Toucher votre part
    .result1 = Il vous la compte avec la pitié d'un homme qui ira loin.
    .choice2 = Prendre l'objet pendu à sa selle
    .result2 = Un prince assoiffé l'a donné pour un gobelet. Le cheval n'en dormait plus.
    .choice3 = Tout placer dans le sable
    .result3 = Un verrier qui passait achète le lot. Le colporteur est le premier à ne pas en revenir.
    .failure = Il s'avère que la plupart des gens en ont déjà.

dilemma-snare = Le collet
    .scene = Une louve grise a la patte prise dans un collet. Elle ne tire plus. Elle vous regarde, regarde votre couteau, et paraît en connaître les deux usages.
    .choice1 = Couper le fil
    .result1 = Elle vous mord, pour éviter tout malentendu, et s'éloigne en boitant. Une fois, elle se retourne.
    .choice2 = Prendre la peau
    .result2 = C'est vite fait. Dans le fourré, vous trouvez la bourse du braconnier, et un peu du braconnier.
    .choice3 = L'apaiser d'un chant, la délivrer
    .result3 = C'est une berceuse pour bébé qui fait ses dents, mais elle opère. La louve part, bien décidée à tout nier.

dilemma-she-wolf = La louve
    .scene = Une louve à la patte balafrée vous barre la route, six loups derrière elle. Elle fait trois pas vers les collines, et attend. Les autres lorgnent des cerfs qui portent le collier de la reine.
    .choice1 = La suivre
    .result1 = La tanière est loin. Les loups n'ont que faire des parties dures du voyageur : ils les rangent au fond.
    .choice2 = Courir avec la meute
    .result2 = Vous apprenez où mordre, et quand. Un garde-chasse, lui, apprend à vous reconnaître.

dilemma-deserter = Le déserteur
    .scene = Un gamin aux couleurs d'Ironhold se terre sous une charrette. On l'a envoyé voir un monstre, et il l'a vu. Sa sœur viendra le chercher, dit-il. La patrouille aussi : on l'entend déjà.
    .choice1 = Montrer la charrette
    .result1 = Le sergent paie rubis sur l'ongle. Le gamin ne dit rien, sinon le nom de sa sœur, qu'il vous épelle.
    .choice2 = Montrer l'horizon
    .result2 = Le sergent comprendra d'ici ce soir. Le gamin vous laisse sa fiole, et raconte ce qu'il a vu.
    .choice3 = Lui remettre du cœur au ventre
    .result3 = Vous parlez deux minutes. La patrouille le trouve au garde-à-vous, qui se déclare retrouvé.

dilemma-sister = La sœur
    .scene = Une femme aux bras de charretier vous demande d'auberge en auberge. Son frère en a pris pour dix ans de mine, dit-elle, et il paraît que quelqu'un a montré une charrette.
    .choice1 = Dire que vous le referiez
    .result1 = « J'espérais bien », dit-elle en retroussant ce qui lui reste de manches.
    .choice2 = Racheter le gamin
    .result2 = Il coûte plus qu'il n'a rapporté. Vous en dormez mieux, ce qui est vexant.
    .choice3 = Lui accorder un coup, un seul
    .result3 = Elle tient parole. Jusqu'à la fin de vos jours, vous saurez quand il va pleuvoir.

dilemma-seer = La Voyante
    .scene = Une Voyante d'Oma attend sur le talus avec deux tasses, dont l'une est déjà sucrée à votre goût. « Une seule question, dit-elle. À votre place, j'éviterais la deuxième. Enfin, vous verrez. »
    .choice1 = Demander ce qui vous attend
    .result1 = Elle répond, croquis à l'appui. Les Voyants ne prennent rien, mais leur thé n'est pas donné.
    .choice2 = Demander comment vous mourrez
    .result2 = Vous y laissez quelques années. Mais plus jamais vous ne découvrirez votre flanc gauche.
    .choice3 = Demander comment va son genou
    .result3 = « Personne n'y pense jamais », dit-elle, bien qu'elle l'ait prévu. Elle vous met en garde et vous bénit.

dilemma-footbridge = La passerelle
    .scene = Un chevalier a juré de tenir ce pont contre tout venant. Le ravin est profond, le gué à une demi-journée, et nul n'était venu depuis onze ans. Il s'efforce de cacher sa joie.
    .choice1 = Lui offrir son combat
    .result1 = « Oh, merci ! » dit-il. Puis, se reprenant : « Meurs. »
    .choice2 = Faire le détour
    .result2 = Pendant une demi-lieue, vous l'entendez proposer de se battre de la main gauche.
    .choice3 = Régler cela à la lutte
    .result3 = L'honneur est sauf, à la différence de vos côtes. Il vous montre la prise après coup.

dilemma-pilgrims = Le puits à sec
    .scene = Des pèlerins de Sandhaven entourent un puits vide. Selon la loi de Kharim, tout se vend, sauf l'eau. Ils ont beaucoup d'argent, et se gardent de citer la loi.
    .choice1 = Partager votre eau
    .result1 = Ils boivent par rang d'âge, les petits d'abord. L'aïeule demande votre nom, et l'apprend par cœur.
    .choice2 = Vendre votre eau
    .result2 = Ils paient sans marchander. Sandhaven ne connaît pas pire insulte.
    .choice3 = Tirer du givre de l'air
    .result3 = Vous givrez le puits à ras bord, et le soleil fait le reste. On vous demande si vous faites les mariages.

dilemma-barn = La grange en feu
    .scene = Une ferme verdanienne brûle, et l'on n'y entrera qu'une fois. La fermière réclame ses chèvres à grands cris. Le fermier vous glisse, plus bas, ce qu'il donnerait pour sa cassette.
    .choice1 = Sauver les chèvres
    .result1 = Vous en sortez neuf. Il n'y en avait que huit, mais l'heure n'est pas aux questions.
    .choice2 = Sauver la cassette
    .result2 = Il paie aussitôt. Les chèvres, sorties toutes seules, se rangent du côté de sa femme et vous toisent.
    .choice3 = Raisonner l'incendie
    .result3 = Vous y épuisez votre art, mais le feu convient qu'il s'est fait comprendre.

dilemma-ballad = La ballade
    .scene = Une barde règle son pas sur le vôtre et s'enquiert de vos exploits. Elle écoute avec bonté. Puis elle demande si certains de ces rats, vus de loin, n'auraient pas pu être des dragons.
    .choice1 = Vous en tenir aux faits
    .result1 = Mis bout à bout, ils vous instruisent. Elle s'éclipse au chapitre des provisions.
    .choice2 = Concéder trois dragons
    .result2 = Le soir même, tous les ports chantent votre ballade. Vous relevez le menton. Quelque part, un costaud tend l'oreille.
    .choice3 = Jurer que votre relique vient d'Oma
    .result3 = Elle paie bien l'anecdote. Les Voyants s'y attendaient, et n'en sont pas moins fâchés.

dilemma-champion = L'admirateur
    .scene =
        Un orque a fait quatre-vingts lieues pour voir { $gender ->
            [female] la tueuse
           *[male] le tueur
        } de trois dragons. Il sait tous les couplets. Il a apporté une hache, et compte sur une dédicace si vous survivez.
    .choice1 = Faire honneur à la chanson
    .result1 = Il charge en fredonnant le refrain.
    .choice2 = Lui avouer les rats
    .result2 = Il encaisse sans un mot. La barde est chassée de quatre tavernes, et sa guilde sait qui remercier.
    .choice3 = L'assommer en plein couplet
    .result3 = Il a la tête fort dure. Il se réveille aux anges, et ajoute un quatrième dragon.

dilemma-apprentice = L'apprentie
    .scene = Une apprentie surveille une forge de campagne, et un ragoût. Elle a vu cent fois son maître donner aux lames le vieux fil d'Ironhold. Elle sait presque par quel bout il commence.
    .choice1 = La laisser essayer
    .result1 = C'est parfait. Elle n'en croit pas ses yeux, et demande si vous avez vu comment elle a fait.
    .failure = C'était l'autre bout.
    .choice2 = Vous intéresser plutôt au ragoût
    .result2 = Un chef-d'œuvre. Vous le lui dites, et elle considère l'enclume avec un doute nouveau.
    .choice3 = Faire réveiller le maître
    .result3 =
        Pour { $gender ->
            [female] une amie
           *[male] un ami
        } d'Ironhold, il se lève. Il dit : « Hum. » Et plus tard : « Voilà. »

dilemma-parcel = Le colis
    .scene = Un marin, fort loin de toute mer, cherche quelqu'un pour passer un colis à la barbe des douaniers de la Ligue. C'est tiède. Il ne faut ni l'ouvrir, ni le secouer, ni chanter à côté.
    .choice1 = Vous en charger
    .result1 = Il paie d'avance, et s'éloigne à reculons.
    .choice2 = Le dénoncer à la Ligue
    .result2 = Un commis vous remercie, et vous prie de poser le colis dehors. Plus loin. Encore.
    .choice3 = Faire le signe des Passeurs
    .result3 = « Fallait le dire ! » Il en a d'autres, et vous en offre deux qui fument à peine.

dilemma-customs = Rien à déclarer ?
    .scene = Six agents de la Ligue de la Soie ont tendu une corde en travers du chemin. L'un d'eux tient un furet, et le furet est à l'arrêt devant le colis du marin.
    .choice1 = Acquitter les droits
    .result1 = Il y a la taxe, l'amende et les frais de furet. Ils gardent le colis.
    .choice2 = L'éventrer, et courir
    .result2 = L'emballage part en fumée, et vous derrière, un objet très ancien sous le bras.
    .failure = C'était un œuf de salamandre. Vous filez dans la cohue, et fumerez encore dans trois jours.
    .choice3 = N'avoir jamais été là
    .result3 = Ils fouillent l'endroit où vous étiez. On retrouvera le colis dans le chapeau du capitaine.

dilemma-toothache = La rage de dents
    .scene = Un troll geint dans le fossé, une voile nouée autour de la mâchoire. Il montre sa dent, puis un coffre, puis vous. Il tient à préciser qu'il ne répond pas de ses réflexes.
    .choice1 = Arracher la dent
    .result1 = Elle vient comme un piquet de clôture. Le troll, en larmes, pousse le coffre vers vous.
    .failure = Ce n'était pas celle-là.
    .choice2 = Lui donner une potion
    .result2 = Il croque aussi le flacon. Le coffre était pour qui le guérirait, mais il vous paie le dérangement.
    .choice3 = L'endormir d'un doigt de poison
    .result3 = La dose pour quarante hommes fait merveille. Il ne vous tombe dessus qu'à moitié.

dilemma-letter = La lettre
    .scene = Un vieil homme se meurt sous un arbre, sans se presser. Il a une lettre pour son frère, à qui il ne parle plus depuis cinquante ans. Ce n'est pas votre chemin. Il vous demande de promettre.
    .choice1 = Promettre
    .result1 = Il vous bénit, et cela prend. La lettre ne pèse rien, et vous la sentez à chaque pas.
    .choice2 = Lui dire que vous n'irez pas
    .result2 = « De la franchise, dit-il. Chez lui aussi, ça m'agaçait. » Vous restez jusqu'à la fin.

dilemma-promise = La promesse
    .scene = Vous alliez oublier la lettre du vieil homme. L'adresse s'efface, et l'herbe pâlit sur vos talons. Le Néant s'infiltre partout où l'on manque à sa parole. Il a envoyé son chien.
    .choice1 = Faire demi-tour, et la porter
    .result1 = Le frère la lit deux fois. « Toujours autant de fautes », dit-il, et il doit s'asseoir.
    .choice2 = La déchirer, et affronter le chien
    .result2 = Les morceaux n'atteignent pas le sol.
    .choice3 = Lui abandonner ce souvenir
    .result3 = Il y avait un arbre, vous semble-t-il. Un peu de vous est parti avec.

dilemma-collector = La collectionneuse
    .scene = Une dame de la Ligue fait arrêter sa litière pour lorgner ce que vous portez. Elle a quatre cents reliques, chacune dans son tiroir, hors d'état de servir. Il lui reste un tiroir.
    .choice1 = Vendre
    .result1 = L'étiquette est collée avant que vous ayez lâché prise.
    .choice2 = Lui dire à quoi sert une relique
    .result2 = C'est assez bien tourné. Elle le fait noter aussi, avec votre nom.
    .choice3 = Lui prêter votre relique maudite
    .result3 = Elle hurle une bonne minute, et paie de grand cœur. La relique vous revient d'une humeur de dogue.

## In ruins.

dilemma-orchard = Le verger de Selenne
    .scene = Entre des murs écroulés pousse un poirier, là où Selenne vida un jour son soulier. Il a cinq siècles et ploie sous les fruits. Son bois de cœur arrêterait n'importe quelle lame.
    .choice1 = Manger, et dormir à son ombre
    .result1 =
        Au réveil, plus une égratignure. Vous jureriez qu'on vous a { $gender ->
            [female] bordée
           *[male] bordé
        }.
    .choice2 = L'abattre pour son bois
    .result2 = La journée y passe. Verdania s'est battue dix-neuf ans pour une affaire de ce genre.
    .choice3 = Le tailler, comme il le demande
    .result3 = Il vous lâche une poire dans la main, de la branche qu'il garde pour la famille.

dilemma-legion = L'armée de 688
    .scene = Dans un fortin en ruine, une compagnie d'Ironhold attend, en rangs, en armure, morte. Elle cherchait le désert, et nul ne lui a dit de rompre. Deux sentinelles gardent encore la solde.
    .choice1 = Toucher leur solde
    .result1 = Le couvercle grince. Les sentinelles aussi.
    .choice2 = Les enterrer
    .result2 = Cela donne soif. Vous envoyez leurs noms au roi Hadrec, qui répond longuement : « Bien. »
    .choice3 = Hurler : « Rompez les rangs ! »
    .result3 = Deux cents armures soupirent et s'assoient. Longtemps, une ombre marche au pas à vos côtés.

dilemma-crater = L'étoile tombée
    .scene = Une des étoiles tombées en 350 gît dans ce qui fut une chapelle. Elle est encore chauffée à blanc, et quelque chose brille en son cœur. La Ligue paie bien ce genre d'adresse.
    .choice1 = Y plonger la main
    .result1 = Vous l'avez. Cette main-là ne distinguera plus jamais le chaud du froid.
    .choice2 = Vendre l'adresse
    .result2 = Huit jours plus tard, il y a une palissade, un guichet, et une petite étoile pour les enfants.
    .choice3 = La manier comme votre propre feu
    .result3 = Vous savez vous brûler dans les règles. C'est tout aussi douloureux, mais cela guérira.

dilemma-watchtower = La tour de guet
    .scene = Une tour du Pacte penche sur la plaine. Le journal du guetteur doit être en haut, après ce qui reste de l'escalier. Ses économies doivent être à la cave, sous ce qui y pousse.
    .choice1 = Monter
    .result1 = On voit à dix lieues. Le guetteur en profitait pour noter les mœurs de tout ce qui est gros.
    .failure = On voit à dix lieues, brièvement.
    .choice2 = Tenter la cave
    .result2 = Vous retenez votre souffle presque assez longtemps.
    .choice3 = Grimper par le lierre
    .result3 = Vous lisez le journal, les pieds dans le vide. Les escaliers, c'est bon pour les autres.

dilemma-registry = L'état civil
    .scene = Dans un bureau sans toit, un registre de Malachar est resté ouvert, et sec. Quiconque y figure est un peu plus dur à tuer, et un peu à lui. Ces registres-là, les Voyants les brûlent.
    .choice1 = Y inscrire votre nom
    .result1 = L'encre est froide, et le froid vous remonte le bras. Très loin, quelqu'un passe le buvard.
    .choice2 = Le brûler
    .result2 = Neuf mille noms s'en vont en fumée, et chacun dit merci. Vous repartez d'un pas conquérant.
    .choice3 = Lire ses notes dans la marge
    .result3 = Surtout des canards. Puis dix lignes qui font saigner du nez, et qui expliquent bien des choses.

## After a theft from a ruler.

dilemma-hadrecs-note = Un mot du roi Hadrec
    .scene = Le plus grand garde d'Ironhold vous suit depuis le château, porteur d'une lettre au sujet des coffres du roi. Elle est de sa main, et vous la lisez jusqu'au bout : « Alors ? »
    .choice1 = Rembourser, avec les intérêts
    .result1 = Le garde avait une seconde lettre toute prête : « Bon. »
    .choice2 = Écrire « Non » en dessous
    .result2 = Le garde avait une seconde lettre toute prête. Elle enveloppe une masse d'armes.
    .choice3 = Payer de votre personne
    .result3 = Vous cassez des cailloux jusqu'à ce que le garde dise : « Assez. » Tout le pays parle ainsi.

dilemma-ysalines-list = La liste de la reine Ysaline
    .scene = Un forestier sort d'un arbre et vous lit ce que vous avez pris à la reine, heure par heure. Sa Majesté n'est pas fâchée. Elle vous offre son pardon, et il a apporté l'arc.
    .choice1 = Payer toute la liste
    .result1 = Il raye ligne après ligne. De cela aussi, dit-il, la reine se souviendra.
    .choice2 = Tout nier
    .result2 = Il s'incline et s'en va. Le soir, vous trouvez dans votre botte une épine, ornée d'un ruban.
    .choice3 = Recevoir le pardon sans bouger
    .result3 = D'ordinaire, la flèche traverse le chapeau. Vous n'avez pas de chapeau.

dilemma-nassirs-bill = La facture du calife Nassir
    .scene = Un commis vous remercie, au nom du calife, de vos récents achats dans ses coffres. La facture comprend l'usure des charnières. Ses deux collègues sont du service des réclamations.
    .choice1 = Régler la facture
    .result1 =
        Vous voilà { $gender ->
            [female] une cliente privilégiée
           *[male] un client privilégié
        } : on vous avisera des prochaines offres.
    .choice2 = Faire une réclamation
    .result2 = Le commis recule de trois pas, et ouvre le panier.
    .choice3 = Laisser une relique en paiement
    .result3 = Il l'estime au montant exact de la dette. C'est fou comme cela arrive souvent.

## Under the ground.

dilemma-cage = La cage
    .scene = Un serrurier pend dans une cage, et préfère ne pas en parler. Les barreaux sont barbelés, mais on pourrait les tordre. Sa besace gît à terre, hors de sa portée et tout à fait à la vôtre.
    .choice1 = Tordre les barreaux
    .result1 = Il se faufile, assure qu'il allait le faire, et part devant au petit trot.
    .choice2 = Prendre la besace
    .result2 = Il vous dit sa façon de penser aussi longtemps que l'écho le permet.
    .choice3 = Crocheter la serrure
    .result3 = Elle était ouverte. Vous la triturez un moment, par égard pour un confrère.

dilemma-locksmith = Le serrurier
    .scene = L'homme de la cage a trouvé deux portes scellées, et vous attendait. L'une est celle d'un trésor. L'autre sent le drap propre et le jambon. Il ne lui reste qu'un crochet.
    .choice1 = Le trésor
    .result1 = Le pêne cède, le crochet aussi. Il vous laisse tout, et part élever des abeilles.
    .choice2 = Le jambon
    .result2 = C'est l'office d'un intendant, où le temps s'est arrêté. Vous dormez comme les morts, en mieux.

dilemma-live-chest = Le coffre qui respire
    .scene = Un beau coffre trône dans une salle bien balayée. Ses flancs se soulèvent lentement. Il dort peut-être, un objet précieux coincé entre les dents. Son ventre gargouille, et tinte.
    .choice1 = Y glisser la main, tout doux
    .result1 = Il grogne et se retourne. Vous recomptez vos doigts : il y a même quelque chose en plus.
    .failure = Il ne dormait pas. Il patientait.
    .choice2 = Le nourrir
    .result2 = Il engloutit vos vivres, et rend la monnaie de plusieurs héros.
    .choice3 = Lui rappeler qu'il est en bois
    .result3 = Un regard à la flamme, et il vide ses poches.

dilemma-clerk = Le guichet
    .scene = Le bureau d'un greffier défunt barre le couloir. Plan de l'étage et objets trouvés sont remis à l'appel du numéro. Deux goules vous précèdent. Elles n'étaient pas goules en arrivant.
    .choice1 = Prendre un numéro
    .result1 = Cela ne dure qu'un jour et une nuit. Les goules n'avaient pas le bon formulaire.
    .choice2 = Passer devant tout le monde
    .result2 = Vous raflez les objets trouvés. Voilà trois siècles que la file attendait qu'on ose.
    .choice3 = Présenter votre malédiction
    .result3 = « Ah, vous êtes de la maison », dit-il en levant l'abattant. Vos arriérés de gages vous attendaient.

dilemma-mushrooms = La champignonnière
    .scene = De gros champignons bleus poussent en rangs. Un écriteau les dit comestibles. Un second, d'une main moins sûre, dit que certains sont comestibles.
    .choice1 = Manger à votre faim
    .result1 = Ils ont un goût de poulet rôti, et vous tireriez bien une charrue.
    .failure = Vous découvrez le troisième écriteau. Ce n'est qu'une sorte de trait, qui descend.
    .choice2 = Mettre les pires en flacon
    .result2 = Le jus vous pèle les doigts. Il en fera bien autant à d'autres.
    .choice3 = Leur demander lesquels sont bons
    .result3 = Ils ne se font pas prier pour se dénoncer entre eux.

dilemma-cistern = La citerne
    .scene = L'eau est douce, noire, et froide à figer le cœur. Tout au fond gît un coffre, que le dernier plongeur étreint encore. Une fois la vase remuée, nul ne boira ici avant un an.
    .choice1 = Plonger
    .result1 = Le plongeur lâche prise de mauvaise grâce. Il vous faut un moment pour sentir la poignée.
    .choice2 = Boire, et laver vos plaies
    .result2 = Jamais vous n'avez bu meilleure eau. Mieux vaut ne pas songer à ce qui lui donne du corps.
    .choice3 = Prier l'eau de s'écarter
    .result3 = Elle se range le long des murs en maugréant, le temps que vous descendiez.

dilemma-stall = L'étal du kobold
    .scene = Un kobold vend des sacs ficelés. Un sur deux contient un trésor antique, dit-il, et votre regard le blesse tant que c'est peut-être vrai. Son associé est cette chose qui goutte du plafond.
    .choice1 = Acheter un sac
    .result1 = C'est un trésor antique. Consterné, le kobold vérifie les autres sacs.
    .failure = C'est une potion. « Antique », dit le kobold.
    .choice2 = Prendre la caisse
    .result2 = Il soupire, retourne l'écriteau côté « Fermé », et sort sa fronde.
    .choice3 = Proposer un troc
    .result3 = Il mord votre relique, approuve, et ajoute une potion pour se défaire de la sienne.

dilemma-sergeant = Le sergent instructeur
    .scene = Un squelette, badine sous le bras, fait manœuvrer une cour vide depuis la chute de la citadelle. Il vous toise. Il a connu, dit-il, des tas d'os qui se tenaient plus droit.
    .choice1 = Croiser le fer avec lui
    .result1 = Il frappe partout où votre garde est en défaut. Vous ne vous saviez pas tant d'endroits.
    .choice2 = Écouter sa harangue
    .result2 = Le déjeuner y passe. À la fin, vous chargeriez un mur, en plaignant le mur.
    .choice3 = Demander le cours supérieur
    .result3 = Il vous montre un seul geste, quatre cents fois. Puis il dit « Passable » et tombe en poussière, comblé.

dilemma-crack = La lézarde
    .scene = Derrière cette lézarde, il n'y a rien, et cela vous regarde. Cela offre de vous débarrasser : de votre douleur, pour un temps, ou de votre première leçon d'armes, pour de bon.
    .choice1 = Prêter votre douleur
    .result1 =
        Jamais vous ne vous êtes { $gender ->
            [female] sentie
           *[male] senti
        } si bien. On dirait une chambre dont on a ôté les meubles.
    .choice2 = Vendre la leçon
    .result2 = Quelqu'un, un jour, s'est tenu derrière vous pour guider votre coude. La chair se referme sur ce souvenir.
    .choice3 = Boucher la fente d'un chiffon
    .result3 = Le chiffon est oublié sur-le-champ. Vous repartez avec une seule chaussette.

dilemma-pain = Votre douleur
    .scene = Quelque chose vous suit, qui boite comme vous. Le Néant n'a plus l'usage de ce qu'il avait emprunté, et l'a bien nourri. Cela vous tend les bras.
    .choice1 = La reprendre
    .result1 = Il n'y manque rien, et vous lui avez manqué.
    .choice2 = Refuser la livraison
    .result2 = Elle sait exactement où vous avez mal.
    .choice3 = La porter un peu chaque jour
    .result3 = Elle s'installe au creux de vos reins, et compte y finir ses jours.

## At the shrines of the Archelders.

dilemma-valdris = L'enclume de Valdris
    .scene = Un forgeron de pierre lève son marteau sur une enclume. Valdris parlait deux fois l'an, et l'inscription reproduit l'un de ses grands discours : « Pose ça là. »
    .choice1 = Y poser la main
    .result1 = Le marteau tombe. La main est plus dure, et il y en a un peu moins.
    .choice2 = Y poser l'épaule
    .result2 = Le marteau tombe. Quand vous tenez de nouveau debout, vous êtes d'une autre trempe.
    .choice3 = Y poser une relique
    .result3 = Le marteau tombe, et les étincelles entrent en vous. « Mieux », dit une voix, qui se taira six mois.

dilemma-selenne = La vasque de Selenne
    .scene = Une femme de pierre tient un peu d'eau au creux des mains. À ses pieds, une pousse a percé le roc, dans le noir. Elle a soif, et n'est pas de celles qui boivent de l'eau.
    .choice1 = Boire
    .result1 = L'eau a un goût d'avril. La pousse ne vous reproche rien, avec insistance, jusqu'à votre départ.
    .choice2 = Vous saigner pour la pousse
    .result2 = Il lui vient une feuille. À vous aussi, quelque part sous les côtes.
    .choice3 = Partager l'eau, et chanter
    .result3 = Elle s'en contente. Des jours durant, vos plaies se ferment comme de l'écorce.

dilemma-kharim = La balance de Kharim
    .scene = Un marchand de pierre tend sa balance, une relique sur le plateau, une bourse à la ceinture. Kharim entendait une fausse pièce au fond d'un sac, mais ceci n'est que sa statue.
    .choice1 = Peser de l'or contre la relique
    .result1 = Les plateaux s'équilibrent. Quelque chose vous dit qu'il aurait baissé son prix.
    .choice2 = Peser du sang contre la bourse
    .result2 = Il se sert à la goutte près. Cela ne repousse pas : c'était gravé en petit.
    .choice3 = Appuyer du pouce sur le plateau
    .result3 = La statue laisse faire. On lui croirait le mal du pays.
    .failure = La statue est très ressemblante. Votre armure bâille, un prix sur chaque sangle.

dilemma-lyren = La borne de Lyren
    .scene = Le sanctuaire de la Voyageuse : un banc, un panier, une paire de bottes. La niche de sa statue est vide. On y a laissé un mot : « Je reviens. J'ai quelque chose pour vous. »
    .choice1 = Ouvrir le panier
    .result1 = Du pain, de l'eau, et une carte où elle a marqué le banc.
    .choice2 = Essayer les bottes
    .result2 = Elles durent douze enjambées, mais quelles enjambées ! Au fond, de quoi quitter une fête sans saluer.
    .choice3 = L'attendre
    .result3 = Vous piquez du nez. Au réveil, vous avez un paquet sur les genoux, et le mot dit : « À une minute près. »
    .failure = Elle a cinq cents ans de retard. Il y avait peu de chances que ce soit pour aujourd'hui.

dilemma-oma = Le miroir d'Oma
    .scene = Une statue aux yeux bandés tend un miroir, où l'on est déjà la semaine prochaine. Qui s'y regarde en sort plus sage, et pare des coups que nul n'a encore portés. Un voile pend à côté.
    .choice1 = Regarder
    .result1 = Vous voyez toutes les erreurs que vous allez commettre. C'est un grand miroir.
    .choice2 = Le voiler
    .result2 = « Merci », dit la statue, un instant trop tôt. Quelque chose vous enveloppe comme un châle.
    .choice3 = Lui montrer votre malédiction
    .result3 = La malédiction y voit sa fin et pique une crise. Le verre vous éclate au visage. Il cachait une niche.

dilemma-malachar = Le lutrin de Malachar
    .scene = Nul n'a eu le cœur d'abattre la statue du plus doux des six. Son registre est ouvert sur une page blanche. Il payait bien le nom des vivants. Celui des morts, il le notait pour rien, avec soin.
    .choice1 = Signer
    .result1 = Un tiroir s'ouvre. Votre nom est déjà un peu plus pâle que vous ne l'avez écrit.
    .choice2 = Inscrire un être cher disparu
    .result2 = La plume corrige une faute, avec douceur. Vous n'aviez pas eu l'esprit si clair depuis des années.
    .choice3 = Recopier une ligne de sa main
    .result3 = Elle résiste jusqu'au dernier jambage. Vous n'aurez pas besoin de la relire.
