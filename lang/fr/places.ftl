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
site-ashenfell = Donjon d'Ashenfell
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
