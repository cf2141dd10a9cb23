# This language, in its own words, as the options list it.
# max: 16
language-name = English

# The letters of a name typed on the calculator, as groups of small letters. A key types the first
# of the group that has its own letter, and F2 goes on to the next. Leave this message out, and one
# is made from the alphabet of your translation.
# max: 250
name-letters = aàâæ cç eéèêë iîï oôœ uùûü yÿ
