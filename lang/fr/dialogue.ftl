### What people say. A message is named for its speaker, then for the first era in which it is heard:
### unsworn (the hero has met no Elder), divided (no ruler has pledged), rallying (one or two have,
### and a line cannot know which), united (all three) and freed (the Dark Lord is dead).
### The hero may be a man or a woman, and so may most speakers: choose words that suit both.

## The first Elder met gives the main quest.
## max: 46x9

elder-charge =
    Le Seigneur des Ténèbres s'éveille. Pour l'atteindre, il faut unir les trois royaumes : obtenez le serment du roi d'Ironhold, de la reine de Verdania et du calife de Sandhaven.

    Mais passez d'abord à la forge et chez le marchand. J'ai déjà envoyé des héros. Ils étaient pressés.

## A ruler pledges. That kingdom's third of the prophecy is shown just below.
## max: 46x4

king-pledge = Le Colosse, à la ferraille ? Hum. Bien. Ironhold est avec vous. Avec les deux autres, s'il le faut. Oma nous a laissé quatre vers. Écoutez. Je ne répète pas.
queen-pledge = Bryone dort enfin. Merci. Les arcs de Verdania sont à vous, fût-ce aux côtés des haches d'Ironhold. Voici ce qu'Oma confia à notre première reine.
caliph-pledge = Les puits se remplissent ! Sandhaven est votre allié, et sans marchander. Approchez : voici la seule chose que ma famille n'ait jamais mise en vente.

## King Hadrec of Ironhold. Each ruler has a plea (slay my monster), a reminder while waiting,
## a word once allied, and another when all three are united.
## max: 46x7

king-plea = Une alliance. Des mots. Cinq cents ans qu'on m'en sert. Le Colosse de fer a fermé mes mines et aplati mon meilleur capitaine. Il a une grotte. Allez-y. Cassez-le. Ensuite, on cause.
king-waiting = J'entends encore marcher le Colosse. Vous aussi. Si votre lame rebondit, voyez un forgeron.
king-allied = Vous avez ma parole. Elle ne rouille pas. Allez chercher ce qui manque.
king-united = Trois bannières. Je n'y croyais pas. La cendre est retombée : Ashenfell, au centre de la carte. Nous tenons ses armées, vous entrez. Besoin d'or ? Les primes sont affichées.
king-unsworn = Hadrec. Roi. Et vous ? Aucun Ancien ne répond de vous. Trouvez-en un. Chaque village a le sien.
king-divided = Verdania brûle le chapeau de mes ambassadeurs. Sandhaven leur en vend un neuf. Voilà où on en est.
king-rallying = J'ai écrit aux deux autres. Une ligne entière. J'ai dû m'allonger.
king-freed = Beau travail. Voilà. Fin du discours. Si un jour il vous faut un marteau… je vous le prête.

## Queen Ysaline of Verdania.
## max: 46x7

queen-plea = Vous me parlez d'Ashenfell, et mes villages étouffent. La Sorcière des ronces nous a sauvés jadis ; aujourd'hui, un enfant qui tient un bâton lui paraît une armée. Les miens ne lèveront pas la main sur elle. Trouvez sa grotte, et mettez fin à sa guerre.
queen-waiting = Les ronces ont encore pris un champ cette nuit. Loin de moi l'idée de vous presser. La Sorcière est dans sa grotte, et moi, je compte les champs.
queen-allied = Nous avons planté un églantier pour Bryone. Mon serment a pris racine, lui aussi, mais un arbre ne fait pas la forêt. Il nous faut les trois couronnes.
queen-united = La cendre s'est dissipée au milieu du monde : la route d'Ashenfell est ouverte. Allez, et n'essuyez pas vos bottes. Pour vous faire la main, j'ai fait afficher des primes.
queen-unsworn = Mes archers vous suivent depuis un moment et vous trouvent l'air un peu perdu. Voyez l'Ancien d'un village : nous aurons alors de quoi parler.
queen-divided = Onze reines reposaient dans le bosquet dont Ironhold a fait du charbon. On me dit que c'est de l'histoire ancienne. Pour un chêne, c'était hier.
queen-rallying = Hadrec m'a écrit. Sa lettre dit : « Alors ? » Je crois qu'il y a mis tout son cœur.
queen-freed = Nous semons des glands sur Ashenfell. Repassez dans deux cents ans, vous me direz si cela vous plaît.

## Caliph Nassir of Sandhaven.
## max: 46x7

caliph-plea = Une alliance ! Bel article, il m'en reste justement une. Le prix ? Une misère : la tête de la Guivre des sables. Elle a bu neuf puits et mangé mon percepteur, et je regrette beaucoup les puits. Vous reconnaîtrez sa grotte au silence.
caliph-waiting =
    { $gender ->
        [female] Ma chère amie
       *[male] Mon cher ami
    } ! Mais je ne vois pas de Guivre. Hélas, la maison ne fait pas crédit. Emportez de l'eau, et tâchez de rester à l'extérieur de la bête.
caliph-allied = Gardez ce mot pour le jour où vous serez face à lui. Sans les trois serments, il ne vaut rien : le lot ne se détaille pas.
caliph-united = Trois signatures, et personne n'a triché ! J'en ai le vertige. Ashenfell se dresse au centre de la carte : allez lui régler son compte. Pour vos menus frais, j'ai fait afficher des primes.
caliph-unsworn = Bienvenue ! Buvez, c'est offert ; le reste se discute. Mais pour les affaires d'État, il me faut des références. L'Ancien d'un village suffira.
caliph-divided = Je n'ai aucune rancune envers le Nord. J'ai seulement gardé la facture, qui court depuis 741.
caliph-rallying = J'ai refait mes calculs : il semble que la paix rapporte. Pourquoi n'a-t-on rien dit à mes ancêtres ?
caliph-freed = J'ai voulu calculer ce que nous vous devons, et mon boulier n'y a pas suffi. C'est une sensation nouvelle. Elle ne me déplaît pas.

## The village Elder, who tells the history.
## max: 46x7

elder-unsworn-boots = Venez à la lumière. Ni couronne ni bannière, de bonnes bottes… Oui, vous ferez peut-être l'affaire.
elder-unsworn-ash = De la cendre sur mes choux, et vous voilà le jour même. J'ai passé l'âge de croire au hasard.
elder-divided-compact = Six Archidoyens jurèrent le Pacte sur la Pierre de l'Accord, et le Néant resta dehors 350 ans. La Pierre n'y était pas pour grand-chose, notez bien : ils tenaient parole, voilà tout.
elder-divided-realms = La Pierre brisée, Valdris gagna les monts du nord-ouest, Selenne les bois du nord-est, Kharim les sables du sud. Trois royaumes, tous nés d'une bouderie.
elder-divided-oma = Oma la Voyante ne fonda aucun royaume. Elle légua à chaque couronne un tiers de prophétie, pour les forcer à se parler. Elles ont trouvé moyen de s'en passer.
elder-rallying-oath = Une couronne a donné sa parole, et compte la tenir ! C'est une porte de moins pour le Néant. Continuez. Et la forge, vous y pensez ?
elder-rallying-lyren = On dit que Lyren retourna dans Ashenfell en flammes, et en ressortit avec trois choses sous son manteau. Puis elle visita trois châteaux. À votre place, je fouillerais les caves.
elder-rallying-wars = La guerre des Ronces, c'était pour du bois ; celles de la Soie, pour deux sous. Il faut autrement plus de courage pour dire « j'avais tort ». Laissez aux couronnes le temps de le trouver.
elder-united-sanctum = Ashenfell est bâtie comme tous les châteaux : le trône, puis les cryptes. Il est au Sanctuaire, là où se dressait la Pierre. Il n'en a jamais bougé.
elder-united-shards = Il attend depuis cinq cents ans, il attendra bien vos préparatifs. La forge, des potions, et les éclats qui dormiraient encore sous les châteaux. Ensuite, allez.
elder-freed-chronicle = J'ai rédigé la chronique de l'an 850. Pour l'an prochain, j'espère n'avoir qu'un mot à écrire : « Pluie. »
elder-freed-knew = Je savais que ce serait vous. Je l'avais dit aussi à tous les autres, mais cette fois, je le savais.

## The village Bard, who tells of the Night of Shattered Stars.
## max: 46x7

# Verse.
bard-unsworn-verse =
    Il prit le marteau, descendit,
    Frappa la Pierre un coup, pas deux ;
    Et du grand ciel qui se fendit
    Il plut des astres et du feu.

    « La Nuit des Étoiles brisées ». Il reste quatre-vingt-dix couplets.

bard-unsworn-sound = La Nuit des Étoiles brisées, Malachar frappa la Pierre de l'Accord, et elle sonna si fort qu'un tiers du ciel s'écroula. Nous nous accordons encore sur cette note. D'où nos chansons tristes.
bard-unsworn-five = Ils étaient six à table, la Nuit des Étoiles brisées. L'un se retira de bonne heure. Cinq s'enfuirent sous le ciel qui croulait, jeunes à la porte, chenus au carrefour.
bard-divided-blame = Si les étoiles sont tombées, c'est la faute à Selenne quand je chante à Ironhold, la faute à Valdris quand je chante à Verdania. À Sandhaven, c'est au choix du client.
bard-rallying-pieces = Quand les étoiles se brisèrent, la Pierre tomba en poussière, sauf trois éclats. C'est au soixantième couplet. Le public est toujours parti avant.
bard-rallying-rhyme = Depuis cinq siècles, la ballade des Étoiles brisées finit par une débandade. Il va peut-être me falloir un autre couplet. Votre nom rime avec quoi ?
# Verse.
bard-united-verse =
    Un coup, et les étoiles churent ;
    Cinq se perdirent dans la nuit.
    Trois ont recousu la blessure,
    Et quelqu'un marche contre lui.

bard-united-cry = Dans la plus vieille version des « Étoiles brisées », il ne rit pas en frappant la Pierre. Il appelle quelqu'un, comme on fait rentrer un enfant le soir. On saute le passage : ça gâche le méchant.
bard-freed-taller = La ballade des Étoiles brisées finit bien, désormais. Dans ma version, vous avez une tête de plus et le sens de la repartie.
bard-freed-ruined = Quatre-vingt-dix couplets de malheur appris par cœur, et les voilà démodés par votre faute. Si, si, je m'en réjouis.

## The Bard met on the road, who sings of Malachar and the Void.
## max: 46x7

# Verse.
road-song-scribe =
    Malachar avait un grand livre
    Où tous nos noms étaient rangés.
    Pour un seul qu'il voulait voir vivre,
    Le monde entier fut ravagé.

# Verse.
road-song-void =
    Il n'a ni griffe ni mâchoire,
    Ni visage à qui dire non :
    Le Néant, ce trou de mémoire,
    Avale les gens et les noms.

# Verse.
road-song-promise =
    Un serment fait, puis oublié,
    Une fêlure, un petit rien :
    Le Néant monte l'escalier,
    Et de vous nul ne se souvient.

road-song-valley = Je connais une jolie chanson sur une vallée que le Néant a prise. Ça fait… Non. Il a pris la chanson aussi.
road-song-nexus = Au village, je chante que Malachar commande au Néant. Ici, je peux vous le dire : il lui commande comme le bouchon à la mer.
road-song-gentle = Les tyrans font de mauvaises chansons. Mais Malachar était le plus doux, il savait l'anniversaire de chaque enfant. Le Néant n'avait que faire d'un méchant : il lui fallait un inconsolable.

## Villagers.
## max: 46x7

villager-unsworn-elder = Une nouvelle tête ! L'Ancien va vouloir vous parler. Il parle à tous ceux qui passent. On ne les revoit jamais, mais ils partent très fiers.
villager-unsworn-washing = Trois fois cette semaine que j'ai de la cendre sur mon linge. Il faudrait que quelqu'un s'en occupe. Vous êtes quelqu'un, non ?
villager-unsworn-board = Lisez donc le panneau d'affichage. C'est pour moitié des ragots, mais le reste m'a sauvé la vie.
villager-divided-unite = Unir les royaumes ? Ici, on n'arrive pas à décider qui doit curer le puits.
villager-divided-cousin = J'avais de la famille, du côté d'Ashenfell. Enfin, je crois : j'ai des chaises en trop et je ne sais plus pour qui.
villager-divided-hens = Mes poules ne pondent plus et regardent toutes du même côté. J'aime mieux ne pas savoir ce qu'il y a par là.
villager-rallying-giant =
    Il paraît qu'{ $gender ->
        [female] une héroïne
       *[male] un héros
    } de neuf pieds de haut court le pays en tuant des monstres. Si vous { $gender ->
        [female] la
       *[male] le
    } croisez, rangez-vous.
villager-rallying-foreigner = Un colporteur est venu de l'autre côté de la frontière, et personne ne lui a rien jeté. On ne savait pas quoi faire de nos mains.
villager-rallying-bet = J'avais parié un cochon que vous ne passeriez pas la semaine. Sans rancune : il n'était pas bien gras.
villager-united-armies = Trois armées sont passées, et toutes dans le même sens ! Il a fallu asseoir grand-père.
villager-united-towers = De notre toit, on voit les tours d'Ashenfell, maintenant. J'aimais mieux le brouillard.
villager-united-scarf = On vous avait tricoté une écharpe pour aller là-bas, mais la chèvre l'a mangée. Le cœur y est.
villager-freed-washing = Des draps blancs ! J'avais oublié que ça existait dans cette couleur.
villager-freed-cousin = Ce matin, mon cousin m'est revenu en mémoire : le nom, la tête, tout. Il me doit de l'argent.
villager-freed-name = On a donné votre nom au bébé. Au veau aussi, par précaution.

## The Innkeeper, before selling a rest.
## max: 46x7

innkeeper-unsworn-bed = Un lit, une soupe, un pichet, et il n'y paraîtra plus. Les puces sont comprises.
innkeeper-unsworn-stew = Ce ragoût mijote depuis le temps de ma grand-mère. Il referme les plaies. Il y en a même qui le mangent.
innkeeper-divided-advance = Alors, on part sauver le monde ? C'est bien, ça. Ce sera payable d'avance.
innkeeper-divided-tables = Une table pour Ironhold, une pour Verdania, une pour Sandhaven, et les trois clouées au sol. Installez-vous.
innkeeper-divided-mud = Essuyez vos pieds. Il est à vous, tout ce sang ? Alors essuyez-le aussi, je fais chauffer la soupe.
innkeeper-rallying-brawl = Huit jours sans une bagarre. Si ça continue, mon menuisier va mourir de faim.
innkeeper-rallying-sign = Dormez ici, que je puisse poser une plaque à votre nom. C'est le même prix, bien entendu.
innkeeper-united-tables = Ils ont décloué les tables pour les rapprocher, et maintenant ils chantent. Je regrette les bagarres.
innkeeper-united-supper = On n'affronte pas le Seigneur des Ténèbres le ventre vide. Je vous sers un dernier… un bon repas.
innkeeper-freed-bed = J'ai déjà vendu onze fois le lit où vous avez dormi. Par chance, il m'en reste un.
innkeeper-freed-house = Pour vous, c'est la maison qui offre ! Le sourire, s'entend. La chambre est au tarif habituel.

## The Merchant, before trading.
## max: 46x7

merchant-unsworn = Potions, vivres, eau. Tout le monde pense aux potions, et meurt faute du reste.
merchant-divided = Vous allez loin ? Prenez une potion de trop. Et je rachète vos trouvailles, une fois essuyées.
merchant-rallying = Une charrette a passé la frontière avec ses quatre roues ! J'ignore ce que vous faites, mais c'est bon pour le commerce.
merchant-united = Pas une boutique à Ashenfell : j'ai étudié le marché. Faites vos provisions.
merchant-freed = Véritable cendre d'Ashenfell, en pot ! Ah, c'est vous. Bon, elle sort de mon poêle. Une potion ?

## The Forgemaster, before selling upgrades.
## max: 46x7

forgemaster-unsworn = Vous comptiez sortir avec ça ? Donnez. Un coup de meule ou une plaque : choisissez. L'acier ne retourne pas souvent au feu.
forgemaster-divided = L'arme ou l'armure. Qui choisit l'arme me raconte comme ce fut vite fait. Qui choisit l'armure me le raconte plus longuement.
forgemaster-rallying = Regardez-moi ces bosses ! Vous fréquentez du beau monstre. Et le prochain cognera plus fort.
forgemaster-united = Tout a commencé par un marteau de forgeron. J'aimerais que le métier se rachète. Ne partez pas sans tout ce que je peux vous forger.
forgemaster-freed = Des socs de charrue, du matin au soir. Montrez-moi cette arme, que ça me rappelle le bon temps.

## The Herbalist, before brewing tea.
## max: 46x7

herbalist-unsworn = Apportez-moi des herbes et quelques pièces, je vous ferai une tisane. Si elle est bonne, rapportez-la : il y a erreur.
herbalist-divided = Selenne enseignait qu'à chaque mal répond une plante. Contre les rois, elle n'a rien trouvé. Pour le reste, apportez-moi des herbes.
herbalist-rallying = La camomille refleurit, après tant d'années. Les plantes savent tout avant nous. Vous avez des herbes pour ma bouilloire ?
herbalist-united = Contre le Néant, je n'ai rien. Contre ce qu'il va vous faire, j'ai de la tisane.
herbalist-freed = Toute cette cendre a fait un bien fou à la terre. Je ne vais pas lui dire merci, mais voyez ma menthe !

## The Priest, before selling a blessing.
## max: 46x7

priest-unsworn = Une bénédiction répare le corps et la magie. La grâce est gratuite, mon enfant. Pas la toiture.
priest-divided = Nous allumons cinq cierges pour les Archidoyens. Le sixième attend dans un tiroir, au cas où il regretterait.
priest-rallying = Trente ans que je prie pour que les couronnes entendent raison. J'imaginais la réponse moins crottée.
priest-united = Abattez-le, puisqu'il le faut. Mais tâchez de ne pas le haïr : le Néant s'en régalerait.
priest-freed = Hier soir, j'ai allumé le sixième cierge. Il a brûlé comme les autres.

## Castle guards, who warn.
## max: 46x7

guard-unsworn-throne = Le trône, c'est l'étage en dessous. On ne court pas, on ne touche à rien, et on ne descend pas plus bas.
guard-unsworn-night = Vous voyagez ? De jour, et par la route. Chaque matin, on va ramasser ceux qui connaissaient un raccourci.
guard-divided-monster = On a envoyé vingt hommes à la grotte du monstre, il est revenu un casque. Reposez-vous et passez à la forge : une fois devant lui, on ne fuit plus.
guard-divided-catacombs = L'escalier de la prison mène aux catacombes. Si on le surveille, ce n'est pas pour empêcher d'y entrer.
guard-divided-armoury = L'armurerie est fermée, et la clé ne traîne absolument pas à l'étage. Le sergent a cherché deux fois.
guard-divided-vault = La salle du trésor a une serrure, et un gardien recruté pour son mauvais caractère. Je dis ça, je ne dis rien.
guard-rallying-noticed =
    Le Seigneur des Ténèbres vous a { $gender ->
        [female] remarquée
       *[male] remarqué
    }. Avant, les monstres rôdaient. Maintenant, on dirait qu'ils cherchent quelqu'un.
guard-rallying-sanctum = Un monstre au tableau, et vous lorgnez celui de notre Sanctuaire ? Passez d'abord par la chapelle : l'autel guérit, et ça nous évitera de vous y porter.
guard-united-ashenfell = Ashenfell, c'est un château comme ici, sauf que tout le monde y veut votre peau. N'allez pas bavarder avec les gardes.
guard-united-drill = Vingt ans que je m'entraîne contre ces gens-là, et on va partager la tente. Prenez garde à vous, que ça serve à quelque chose.
guard-united-potions = Devant le Seigneur des Ténèbres, pas de retraite. Comptez vos potions à sa porte : si c'est vite fait, retournez en acheter.
guard-freed-halt = Halte ! Qui va… Oh, pardon. Vous signeriez mon bouclier ?
guard-freed-wolves = Prudence sur la route : personne n'a dit aux loups qu'on avait gagné.

## The elite guards of the throne room.
## max: 46x7

elite-guard-unsworn = À trois pas du trône, on s'incline. À deux pas, on parle. À un pas, nous faisons connaissance.
elite-guard-divided = Le dernier ambassadeur qui a parlé d'alliance est sorti par la fenêtre. Comme nous sommes au sous-sol, il a fallu la percer.
elite-guard-rallying = Il nous est interdit d'admirer pendant le service. Repassez à six heures.
elite-guard-united = Nous avons demandé tous les quatre à vous suivre. Il paraît que la prophétie ne veut pas de bottes cirées.
elite-guard-freed = Ce n'est pas une larme. C'est le casque réglementaire qui fuit.

## Prisoners, who know the catacombs.
## max: 46x7

prisoner-unsworn-crypts = Six ans à creuser, pour déboucher dans les catacombes. Sept cryptes, deux portes fermées, et quelque chose qui respire au bout. J'ai rebouché.
prisoner-unsworn-keys = Vous descendez ? Les deux clés sont en bas, cachées dans les cryptes. Et tâtez les murs : certains passages évitent les serrures.
prisoner-divided = J'ai seulement demandé pourquoi il fallait deux portes fermées à clé entre le château et ses morts. Si ça vous intrigue aussi, l'escalier est à côté.
prisoner-rallying-pebble = J'ai vu le Sanctuaire, moi. Un gardien pareil, et derrière, rien qu'un caillou qui brille ! Dix ans, que j'ai pris. Pour un caillou.
prisoner-rallying-guardian = Le gardien du Sanctuaire ne laisse filer personne. Soignez-vous avant la dernière porte, pas après. Parole de quelqu'un qui a eu le temps d'y penser.
prisoner-united = Les caves d'Ashenfell, c'est le même plan qu'ici : deux serrures, deux clés dans les cryptes, le Sanctuaire au bout. Entraînez-vous sur les nôtres.
prisoner-freed = Il y a eu amnistie, mais je reste. Il faut bien quelqu'un pour dire aux gens que les deux clés sont dans les cryptes.

## The Hermit, on what the Dark Lord is and where he came from.
## max: 46x7

hermit-unsworn = Vous croyez que le Seigneur des Ténèbres sort d'un gouffre ? Il sort d'une bibliothèque. C'était Malachar, l'un des six, et il nous aimait trop pour supporter de nous voir mourir.
hermit-divided-daughter = Malachar avait une fille. Elle a vieilli, pas lui. Il a brisé la Pierre pour la chercher dans le Néant, mais les morts ne vont pas là. Il n'a rien trouvé, et ce rien l'a suivi.
hermit-divided-coat = Ce n'est pas un homme plein de puissance, c'est un trou avec un homme autour. Le Néant porte Malachar comme vous portez ce manteau, et n'en prend guère plus de soin.
hermit-rallying = Il ne mange ni ne dort : le Nœud du Néant le nourrit, par la brèche qu'a laissée la Pierre. Bouchez-la avec ce qui reste d'elle, et il connaîtra la faim.
hermit-united = On ne blesse pas le vide. Mais il reste là-dedans un peu de Malachar, qui répond à son nom. Appelez-le, et frappez pendant qu'il est quelqu'un.
hermit-freed = Le voilà donc où vont les morts. Il lui suffisait d'attendre, comme tout le monde. Laissez-moi, maintenant : j'ai assez parlé pour l'année.

## The travelling Trader, before trading.
## max: 46x7

trader-unsworn = Bien le bonjour ! Enfin quelqu'un qui n'essaie pas de manger ma mule. Je déballe ?
trader-divided = Salut à vous ! Trois royaumes, trois péages, et un chapeau différent à chaque frontière. Qu'est-ce qu'il vous faut ?
trader-rallying = Bonjour ! Un douanier vient de me souhaiter bon voyage. J'ai recompté deux fois ma marchandise.
trader-united = Vous allez à Ashenfell ? Achetez maintenant. Moi, je vais de l'autre côté.
trader-freed = Des routes libres, plus un péage ! Mon grand-père était contrebandier : ça l'aurait tué.

## The Scout, who reveals the land around.
## max: 46x7

scout-unsworn = On vous entend à une lieue. Passez-moi votre carte. Voilà les environs ; je n'ai pas dessiné ce qui mord.
scout-divided = Neuf fois j'ai marché sur Ashenfell, neuf fois la cendre m'a fait tourner en rond. Voici toujours ce qu'il y a par ici.
scout-rallying = On échange nos cartes avec les voisins, maintenant. Figurez-vous qu'il n'y a pas que des dragons, chez eux. Tenez, voici le coin.
scout-united = J'ai vu Ashenfell : en plein centre de la carte, et pas un nid sur les tours. Je vous dessine plutôt les alentours, c'est plus gai.
scout-freed = Des vallées réapparaissent un peu partout, toutes mes cartes sont fausses ! Ce morceau-ci vaut encore.

## The Refugee from the lands of Ashenfell, on the power of names.
## max: 46x7

refugee-unsworn = Je viens du pied d'Ashenfell. Le village a d'abord perdu son nom, puis les rues, puis les gens. J'ai couru toute la nuit en répétant le mien. Un nom, ça vous tient. Ne lâchez pas le vôtre.
refugee-divided = À Ashenfell, il efface les noms, et ceux qui les portaient s'en vont avec. Pourquoi en aurait-il si peur, s'il n'en cachait pas un ? Et je ne parle pas de « Malachar ».
refugee-rallying = Une de ses créatures me tenait. Elle portait la veste de mon frère, alors j'ai crié le nom de mon frère. Elle s'est figée, le temps d'un souffle. Un nom peut cela, et un souffle suffit.
refugee-united = Vous savez son nom. Cela se voit : vous marchez comme on porte un bol trop plein. Videz-le dès le premier coup, pour ceux qui ont perdu le leur.
refugee-freed = Chantalouette ! Mon village s'appelait Chantalouette ! Ça m'est revenu ce matin. Je rentre chez moi.
