# This language, in its own words, as the options list it.
# max: 16
language-name = English
