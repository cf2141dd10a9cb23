### The history of Caldoria and the turning points of the story.
### Keep each paragraph on one line: the game wraps it.

## The titles of the lore screen's pages.
## max: 40

chronicle-compact-title = Le Pacte des Anciens
chronicle-archelders-title = Les six Archidoyens
chronicle-peace-title = L'Âge du Pacte (0-350 ap. P.)
chronicle-stars-title = La Nuit des Étoiles brisées (350 ap. P.)
chronicle-ironhold-title = Ironhold, royaume du fer
chronicle-verdania-title = Verdania, royaume du bois
chronicle-sandhaven-title = Sandhaven, royaume du sable
chronicle-thornwall-title = La guerre des Ronces (512-531 ap. P.)
chronicle-silk-title = Les guerres de la Soie (688-741 ap. P.)
chronicle-today-title = L'an 850

## The pages themselves. They can be read before playing, so they give no enigma away.
## max: 60x19

chronicle-compact =
    Du temps où l'on ne comptait pas les années, Caldoria avait quarante rois et pas une route sûre. Sous leurs querelles couvait un mal plus grand : le Néant, qui s'infiltre partout où l'on manque à sa parole.

    Des vallées entières avaient déjà disparu quand six sages se réunirent sur une colline grise, au milieu du monde. Ils y dressèrent une pierre et, la main sur elle, jurèrent de régner ensemble ou de ne pas régner.

    La pierre les crut. Elle se mit à luire, et le Néant se retira comme la marée.

    Ainsi naquirent le Pacte des Anciens et la Pierre de l'Accord. Nos années se comptent depuis ce matin-là : « ap. P. », après le Pacte.

chronicle-archelders =
    VALDRIS le Forgeron parlait deux fois l'an, et avait raison les deux fois.

    SELENNE la Semeuse ne pouvait traverser une cour sans y laisser un verger.

    KHARIM le Sourcier entendait l'eau sous les dunes et la fausse monnaie au fond des bourses.

    LYREN la Voyageuse traça les routes, sonda les ports et n'arriva jamais à l'heure au conseil.

    OMA la Voyante était aveugle au présent, et regrettait de ne pas l'être à l'avenir.

    MALACHAR le Scribe consignait chaque naissance et chaque mort. De l'avis de tous, c'était le plus doux des six.

chronicle-peace =
    Autour de la Pierre, les six bâtirent la citadelle d'Ashenfell, dont la porte n'avait pas de serrure. Tant que la Pierre brillait, ils ne vieillissaient pas.

    Les annales de ce temps sont d'un ennui profond : on ne saurait faire plus bel éloge. On jeta des ponts. On améliora la poire. L'an 212 tient en un mot : « Pluie. »

    Mais la Pierre n'épargnait qu'eux. Ils virent vieillir leurs amis, puis les enfants de leurs amis. Cinq apprirent à détourner les yeux. Malachar ne le pouvait pas : il tenait le registre.

    À l'automne 349, il y porta un nom de plus, posa la plume et demanda aux autres où vont les morts. Nul ne le savait. Il les remercia poliment.

chronicle-stars =
    Par la plus longue nuit de l'année, Malachar emprunta un marteau à Valdris et descendit seul auprès de la Pierre.

    Il ne frappa qu'une fois. Le ciel se fendit d'un bord à l'autre et perdit le tiers de ses étoiles. À la place de la Pierre béait une plaie, le Nœud du Néant. Il y entra en appelant quelqu'un.

    Celui qui en ressortit était le Seigneur des Ténèbres.

    Les cinq s'enfuirent sous une pluie de feu, plus vieux à chaque lieue. Derrière eux, la cendre se referma sur la citadelle, que nul n'a retrouvée depuis. Au premier carrefour, ils voulurent savoir à qui la faute. Jamais plus on ne les vit réunis.

chronicle-ironhold =
    Valdris marcha vers le nord-ouest jusqu'à ce que la pente l'arrête, et se mit à creuser. Jamais il ne se pardonna le marteau. Aujourd'hui encore, à Ironhold, on ne vous prêterait pas une cuillère.

    C'est un pays de mines, de serments et de phrases courtes. Le mineur y sert son seigneur, le seigneur la couronne, et la couronne la montagne.

    La dernière œuvre du Forgeron fut le Colosse de fer, qui devait à jamais défendre son peuple. Depuis peu, il le prend pour l'envahisseur.

    Le roi Hadrec y règne. On l'aurait vu sourire une fois, mais le témoin était loin.

chronicle-verdania =
    Selenne partit vers le nord-est, des glands plein son tablier, et pleura tout le long du chemin. La forêt marque son passage. Là où l'on ne voit plus le ciel, c'est qu'elle s'est assise un moment.

    Son peuple vit en clans, qui portent chacun le nom d'un arbre. On y élit la reine sous le plus vieux chêne, et l'on demande pardon au tronc que l'on abat. Avec les intrus, on fait moins de manières.

    Au fond des bois vit la Sorcière des ronces, qui sauva jadis le royaume et refuse depuis de s'arrêter.

    La reine Ysaline porte la couronne de feuilles. Elle parle bas, n'oublie rien et fait passer une flèche à travers une alliance.

chronicle-sandhaven =
    Kharim gagna le sud, où il n'y avait rien, car il voulait être seul. Hélas, il ne pouvait voir une dune sans trouver de l'eau dessous : dix ans plus tard, ils étaient quarante mille à partager sa solitude.

    Ce peuple va de puits en puits, avec ses tentes et ses soieries. À Sandhaven, tout a un prix, sauf l'eau, et c'est faire injure que de ne pas marchander.

    La Guivre des sables creusa ces puits, à raison d'une chèvre par semaine. À présent elle les vide, et prend la caravane avec la chèvre.

    Le calife Nassir habite le seul palais qui ne se replie pas. Il aurait fait un jour une mauvaise affaire, exprès, pour voir.

chronicle-thornwall =
    Les fourneaux d'Ironhold avaient faim, et Verdania était tout en bois. En 512, les bûcherons passèrent la frontière et rasèrent un bosquet où reposaient onze reines.

    Verdania allait perdre la guerre quand une jeune guérisseuse, Bryone, offrit de faire pousser un rempart. Il sortit de terre en une nuit, haut de soixante pieds, hérissé d'épines longues comme des lances. Ironhold envoya le Colosse. Ce qu'il arrachait le jour, elle le replantait la nuit.

    Cela dura dix-neuf ans.

    Puis Ironhold découvrit la houille et regagna ses montagnes. Le rempart sécha sur pied. On ne signa jamais la paix, et personne ne songea à prévenir Bryone.

chronicle-silk =
    Il y en eut trois, toutes pour le même péage.

    La première fois, Sandhaven haussa le tarif, et Ironhold marcha sur le désert en armure, en plein été. La deuxième, Verdania vint offrir ses bons offices et garda la barrière. La troisième, chaque royaume s'allia en secret aux deux autres, et les trois armées furent trahies le même après-midi.

    En 741, la barrière avait brûlé et les marchands avaient pris la mer : voilà pourquoi Caldoria compte tant de ports.

    Soixante traités furent violés en ce temps-là, et le Néant s'en reput. Le Seigneur des Ténèbres n'envoya pas un soldat. À quoi bon ?

chronicle-today =
    Voilà cinq cents ans que les étoiles sont tombées, et le Néant a pris des forces.

    Le vent charrie des cendres venues du milieu du monde. Les morts s'agitent dans les collines. Des réfugiés sortent de la grisaille, fuyant des villages dont nul ne se souvient, et chaque royaume voit un vieux serviteur se changer en monstre.

    Derrière leurs murailles, trois souverains attendent chacun les excuses des deux autres. Aucun ambassadeur ne passerait la porte.

    Il faudrait quelqu'un sans importance, sans titre ni bannière, avec de bonnes bottes.

    La suite reste à écrire.

## Books in the castles' libraries: a title, a blank line and a passage. They hint at the enigmas.
## max: 46x9

book-binding-words =
    Kharim, Traité des serments

    « Chacun de nous a confié à la Pierre un nom secret, qui le lie. Qui dira le mien me coupera le souffle. Nous parlions bas, bien sûr. Mais Oma était tout près, et les aveugles entendent tout. »

book-oma-letter =
    Dernière lettre d'Oma

    « J'ai vu la fin, et je l'ai coupée en trois. Chaque couronne en aura un morceau, qu'elle ne cédera que par gratitude. Il leur faudra donc dire merci à la même personne. Comptez cinq cents ans. »

book-lyren-log =
    Journal de Lyren, 351 ap. P.

    « Sauvé trois morceaux. Un par royaume, sans dire ce que c'est : ils se battraient. Une pierre à aiguiser, une graine, une lampe. Ils m'ont remerciée comme on remercie pour ce genre de cadeau. »

book-register =
    Registre des noms, dernier tome

    Des naissances et des morts, d'une petite écriture patiente. À la dernière ligne : « Maren, fille de Malachar, dans son sommeil, à quatre-vingt-onze ans. » La plume a traversé la page.

book-mason =
    Confession d'un maçon

    « J'ai vendu aux trois châteaux le même plan unique : sept cryptes, deux serrures, le Sanctuaire au bout. Les clés ne quittent pas l'étage. Là où j'ai lésiné sur le mortier, un coup d'épaule suffit. »

book-guardians =
    De ce qui vit sous les châteaux

    « Sous Ironhold, le Roi des tertres. Sous Verdania, le Cerf creux. Sous Sandhaven, le Sphinx. Chacun veille depuis des siècles sur une babiole sans valeur. Les savants n'y voient qu'une coïncidence. »

book-nexus =
    Arithmétique du Néant

    « Le Nœud le nourrit par la brèche qu'a laissée la Pierre. Tout éclat porté devant lui en bouche une partie. Je trouve un dixième de sa vie par éclat. Je n'ai pas vérifié sur place. »

book-etiquette =
    Le Savoir-vivre au combat

    « Un vrai nom est comme un javelot : il ne surprend qu'une fois. Sachez-le en entier, assurez-vous de vos alliés, et lancez-le avec le premier coup qui porte. Le répéter serait malpoli. »

## Shown when a game begins.
## max: 60x10

prologue =
    Il y a cinq cents ans, Malachar brisa la Pierre de l'Accord et les étoiles tombèrent. Trois royaumes sortirent des décombres. Ils se querellent encore.

    Or voici que le vent apporte les cendres d'Ashenfell. Le Seigneur des Ténèbres s'éveille, et nulle couronne ne veut être la première à demander de l'aide.

    Vous n'avez pas de couronne. Gagnez le village voisin et allez trouver l'Ancien : il vous attend.

## The thirds of Oma's Prophecy, in verse. They may be heard in any order.
## max: 46x4

# From the King: the three realms, allied, will break the Void.
prophecy-iron =
    Quand le fer, le bois et le sable
    Prêteront le même serment,
    Trois couronnes à une table
    Viendront à bout du vieux Néant.

# From the Queen: the one who speaks the word is no monarch.
prophecy-wood =
    Le mot, nul roi ne le dira,
    Ni reine, ni prince, ni cour :
    Sans couronne, quelqu'un viendra,
    Les pieds boueux, au point du jour.

# From the Caliph: the word itself.
prophecy-sand =
    À la Pierre il a dit tout bas
    Le nom qui lui sera fatal.
    J'écoutais. Ne l'oubliez pas :
    Frappez, et criez VORETHAL.

## The hero takes a shard of the Accord Stone: by the number held, whatever the kingdom.
## max: 46x6

shard-found-first = On dirait un caillou gris. Mais il tiédit dans votre main, et vous y voyez des étoiles que le ciel n'a plus. Un éclat de la Pierre de l'Accord ! Au loin, le Seigneur des Ténèbres perd un dixième de sa vie.
shard-found-second = Le deuxième éclat bondit vers le premier. Ils chantent tout bas, comme deux voix qui en attendent une troisième. Le Nœud du Néant vacille : le Seigneur des Ténèbres perd encore un dixième de sa vie.
shard-found-third = Les trois éclats se ressoudent. Ce n'est que le cœur de la Pierre, mais il brille : après cinq cents ans, l'Accord respire. Le Seigneur des Ténèbres a perdu en tout trois dixièmes de sa vie.

## Malachar speaks, as the last fight begins.
## max: 60x4

dark-lord-greeting = De la visite. Votre nom, je vous prie, et veuillez l'épeler. Autrefois, je les notais tous, pour qu'aucun ne se perde. Aujourd'hui, je les efface.
# The hero knows his binding word.
dark-lord-greeting-named = Attendez. Vous avez un mot sur les lèvres. Je l'entends d'ici : c'est mon nom. Oma, vieille indiscrète… Ne le dites pas. La dernière fois qu'on l'a prononcé, j'avais un cœur.

## On the victory screen.
## max: 60x5

epilogue = Malachar tombe ; un instant, ce n'est plus qu'un vieil homme fatigué. La cendre se dépose. Trois souverains s'assoient à la même table, presque poliment. La Pierre reste brisée : pour garder la paix, il faudra désormais tenir parole.
# The hero has all three shards.
epilogue-mended = Malachar tombe. Vous posez la Pierre ressoudée dans la brèche, et le Néant se ferme comme une paupière. « Ah, te voilà », dit-il à quelqu'un derrière vous. Cette nuit-là, trois royaumes lèvent les yeux : une à une, les étoiles perdues se rallument.
