## Kinds of ground.

terrain-ocean = Haute mer
terrain-coast = Côte
terrain-plains = Plaine
terrain-forest = Forêt
terrain-dense-forest = Forêt profonde
terrain-hills = Collines
terrain-mountain = Montagne
terrain-desert = Désert
terrain-river = Rivière
terrain-road = Route

## Kinds of site.

site-village = Village
site-castle = Château
site-ashenfell = Ashenfell
site-harbour = Port
site-cave = Grotte
site-boss-cave = Antre d'un monstre
site-camp = Campement

## Kingdoms.

kingdom-ironhold = Ironhold
    .of = d'Ironhold
kingdom-verdania = Verdania
    .of = de Verdania
kingdom-sandhaven = Sandhaven
    .of = de Sandhaven

## The names of places. $name is generated.

place-village =
    Village { $name-vowel ->
        [yes] d'{ $name }
       *[no] de { $name }
    }
place-harbour = Port-{ $name }
place-cave =
    Grotte { $name-vowel ->
        [yes] d'{ $name }
       *[no] de { $name }
    }
place-lair =
    Antre { $name-vowel ->
        [yes] d'{ $name }
       *[no] de { $name }
    }
place-camp =
    Camp { $name-vowel ->
        [yes] d'{ $name }
       *[no] de { $name }
    }
place-castle = Château { $kingdom-of }
place-wilds = Terres { $kingdom-of }

## Rooms, floors and kinds of village, in the side panel.

room-square = Place du village
room-shop = Échoppe
room-inn = Auberge
room-forge = Forge
room-elders-house = Chez l'Ancien
room-herbalists-hut = Herboristerie
room-temple = Temple
room-cottage = Chaumière
room-cavern = Caverne
room-lair = Antre
room-gatehouse = Corps de garde
room-tower = Tour
room-courtyard = Cour
room-entry-hall = Vestibule
room-barracks = Caserne
room-armory = Armurerie
room-chapel = Chapelle
room-store-room = Réserve
room-great-hall = Grande salle
room-labyrinth = Labyrinthe
room-kitchen = Cuisines
room-garden = Jardin
room-landing = Palier
room-gallery = Galerie
room-prison-wing = Geôles
room-cell = Cachot
room-treasure-vault = Salle du trésor
room-throne-room = Salle du trône
room-library = Bibliothèque
room-bedchamber = Chambre
room-council-chamber = Salle du conseil
room-spine = Catacombes
room-crypt = Crypte
room-sanctum = Sanctuaire
theme-forest-hamlet = Hameau forestier
theme-mining-camp = Camp de mineurs
theme-trading-post = Comptoir
floor-entry = Rez-de-chaussée
floor-throne = Étage du trône
floor-catacombs = Catacombes
floor-upper-cave = Galeries hautes
floor-lower-cave = Galeries basses
