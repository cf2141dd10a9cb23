### What is pinned on the villages' notice boards.

## Tips. Each states a true rule of the game, and names no key.
## max: 58x2

rumour-forge = La forge ne retouchera votre acier que quelques fois. Arme ou armure : réfléchissez avant de payer.
rumour-forge-first = L'or en bourse n'a jamais paré un coup. Un bouclier, un sort ou une bonne potion, si.
rumour-damage = Calcul du soldat : votre attaque moins sa défense, voilà ce qu'il sent passer. Et réciproquement.
rumour-spells = Vends armure de premier choix, un peu roussie. Les sorts passent au travers.
rumour-cooldown = Une botte secrète ne se place pas deux fois de suite. Laissez passer quelques tours.
rumour-backstab = Avis aux fines lames : dans le dos, c'est au premier coup. Les présentations faites, il est un peu tard.
rumour-level = Monter de niveau rend toute la vie et toute la magie. Si c'est pour bientôt, gardez la potion.
rumour-healing = Les plaies se ferment en marchant, à condition de boire et de manger. Signé : Maman.
rumour-starving = Trouvé sur la route : un voyageur, belle épée, gourde vide. La faim et la soif tuent à petits pas.
rumour-camps = Dans les bois et les collines, les campements offrent à boire et à manger. Ne demandez pas la recette.
rumour-rivers = Les rivières se passent à gué et désaltèrent gratis. Le marchand d'eau vous prie de ne pas lire ceci.
rumour-night = On fait plus de mauvaises rencontres la nuit. La promenade du soir est annulée.
rumour-roads = Qui suit la route croise moins de crocs.
rumour-forest = Plus le bois est épais, plus il y a de trolls. Par la plaine, la route est plus longue, la vie aussi.
rumour-caves = Les grottes regorgent d'or et de monstres. Emportez des potions, ou laissez l'adresse de vos héritiers.
rumour-cave-depths = Toute grotte a son sous-sol : mieux garni, plus mal fréquenté.
rumour-hunting = La chasse en une leçon : foncez sur la bête. Bon appétit.
rumour-fishing = Sur la côte comme au port, ça mord une fois sur deux. L'autre fois, il était gros comme ÇA.
rumour-crafting = Gardez vos matériaux, on en tire de tout. On bricole au grand air ou au village, jamais sous terre.
rumour-selling = Le sac déborde ? Les marchands rachètent, avec des soupirs très convaincants.
rumour-harbours = Chaque port dessert le plus proche dans chaque direction. Tarif à la distance, seau offert.
rumour-keys = Rappel au personnel du château : une clé ne quitte jamais l'étage de sa serrure.
rumour-secret-doors = Un mur de château vous paraît louche ? Rentrez dedans. Vous y gagnerez une porte ou une bosse.
rumour-shrines = Au château, l'autel de la chapelle guérit tout le monde, et l'on n'y fait pas la quête.
rumour-bosses = On ne fuit pas devant les grands monstres : ils n'en laissent pas le loisir. Soignez-vous avant.
rumour-running = La fuite ne réussit pas toujours, et qui trébuche perd son tour. Paniquez de bonne heure.
rumour-fleeing = Une bête aux abois détale, mais garde ses blessures. Finissez ce que vous avez commencé.
rumour-territory = Les bêtes ne quittent pas leur terrain. Je dois la vie à une lisière.
rumour-tea = Des herbes, quelques pièces, et l'herboriste vous fait une tisane. Goût de fossé, effet garanti.
rumour-inn = L'auberge guérit les plaies, la faim et la soif. Pour la magie, voyez le prêtre.
rumour-scouts = Si vous croisez un éclaireur, saluez-le : c'est une journée de moins à tourner en rond.
rumour-errands = À court d'or ? L'Ancien a toujours une mission à confier. Toujours. Inutile de se cacher.

## History. The lore screen tells the same events at length.
## max: 58x2

rumour-compact = Fête du Pacte : il y a 850 ans, six personnes tombaient d'accord. Il y aura de la tarte.
rumour-forty-kings = Avant le Pacte, nous avions quarante rois. Songez-y avant de vous plaindre de trois couronnes.
rumour-valdris = C'est Valdris qui a prêté le marteau à Malachar. Donc non, voisin, tu n'auras pas mon échelle.
rumour-selenne = À vendre : poires d'un arbre que Selenne a planté par mégarde.
rumour-kharim = La loi de Kharim tient toujours : tout se marchande, mais on ne refuse son puits à personne.
rumour-lyren = Lyren a tracé toutes nos routes, puis fait voile vers l'ouest. Certains la disent juste en retard.
rumour-oma = On offrit un royaume à Oma. Elle répondit qu'elle avait vu comment ça finissait.
rumour-malachar = Nous avons un acte de naissance de la main de Malachar. Il y a dessiné un petit canard.
rumour-ageless = En 350 ans, les Archidoyens n'ont pas pris une ride. La Pierre brisée, il a fallu payer l'arriéré.
rumour-stars = Cède cartes du ciel d'avant 350. Petit prix : une étoile sur trois n'existe plus.
rumour-keep = La porte d'Ashenfell n'avait pas de serrure. Le danger logeait à l'étage.
rumour-void = Le Néant entre par les promesses non tenues. Firmin, tu avais juré de réparer ma clôture.
rumour-thornwall = Le mur de ronces a tenu dix-neuf ans. Des mûres superbes, et personne pour oser les cueillir.
rumour-no-peace = Ironhold et Verdania n'ont pas signé la paix en 531. Officiellement, c'est une pause.
rumour-toll = Trois guerres de la Soie, cinquante-trois ans, un seul péage. Le passage coûtait deux sous.
rumour-armour = L'armée qu'Ironhold envoya en 688 est toujours dans le désert. Par grand vent, on l'entend grincer.
rumour-colossus = Valdris a voulu un Colosse de fer qui se passe de pain, de sommeil et d'ordres. Pour les ordres, c'était de trop.
rumour-witch = La Sorcière des ronces fut une héroïne, Bryone. On a oublié de lui dire que la guerre était finie.
rumour-wyrm = La Guivre des sables creusait les puits pour une chèvre par semaine. Elle a revu ses tarifs.
rumour-hadrec = Discours du roi Hadrec pour son sacre, texte intégral : « Bon. »
rumour-ysaline = La reine Ysaline a gracié le braconnier. La flèche dans le chapeau, c'était la grâce.
rumour-nassir = Le calife Nassir a vendu à un homme son propre chameau. L'homme se vante encore de l'affaire.

## Clues to the first enigma, Oma's Prophecy.
## max: 58x2

rumour-prophecy-thirds = Oma a coupé sa prophétie en trois, un morceau par couronne. Aucune ne connaît les deux autres.
rumour-prophecy-price = Les vers d'Oma ne s'achètent pas. Chaque souverain les réserve à qui tuera le monstre du royaume.
rumour-prophecy-iron = Le roi Hadrec parle en dormant de fer, de bois et de sable. Il paraît que ça rime.
rumour-prophecy-wood = La reine Ysaline regarde les bottes de ses visiteurs. Si elles sont propres, elle a l'air déçue.
rumour-prophecy-ash = La cendre cachera Ashenfell jusqu'à l'accord des trois couronnes. Cherchez alors au centre de la carte.

## Clues to the second enigma, the binding word. None may give the word.
## max: 58x2

rumour-word-oath = Chaque Archidoyen a juré sous un nom secret, qui le lie à jamais. Il n'en reste qu'un à lier.
rumour-word-caliph = Le calife connaît un mot de huit lettres qu'il refuse de prononcer. Même contre de l'argent.
rumour-word-pledges = Un vrai nom n'est que du vent, s'il n'a pas derrière lui trois strophes et trois serments.
rumour-word-once = Dites son vrai nom au Seigneur des Ténèbres, et votre premier coup sera la foudre. Le premier seul.

## Clues to the third enigma, the shards: a whetstone, a seed and a lamp.
## max: 58x2

rumour-shard-three = Trois éclats de la Pierre de l'Accord manquent à l'appel. Chaque royaume en a un, sans le savoir.
rumour-shard-gifts = Après la chute des étoiles, Lyren offrit un caillou à chaque royaume. Elle, si généreuse !
rumour-shard-whetstone = Le premier roi d'Ironhold est enterré avec une pierre à aiguiser qui n'aiguisait rien, mais luisait.
rumour-shard-barrow = Sous le château d'Ironhold, le Roi des tertres refuse de se coucher. Que cache-t-il dans son dos ?
rumour-shard-seed = Sous le château de Verdania dort une graine de pierre. En cinq siècles, elle n'a ni germé ni refroidi.
rumour-shard-stag = Le cerf de Selenne, tout creusé par les ans, monte encore la garde aux catacombes. Pour un caillou !
rumour-shard-lamp = Tout au fond du palais de Sandhaven brille une lampe sans huile ni mèche. On dirait une étoile.
rumour-shard-sphinx = Le Sphinx demande : « Qui vit encore, brisée, en trois tombeaux ? » Puis il vous mange.
rumour-shard-sanctum = Sous chaque trône, des catacombes. Après deux serrures, un Sanctuaire. On descend par la prison.
rumour-shard-tenth = Chaque éclat retrouvé ôte au Seigneur des Ténèbres un dixième de sa vie. Fouillez vos rocailles.
rumour-shard-mended = Trois éclats réunis, et le Nœud du Néant s'étrangle. Mémé disait même que les étoiles reviendraient.
