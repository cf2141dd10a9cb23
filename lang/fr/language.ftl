language-name = Français
name-letters = aàâæ cç eéèêë iîï oôœ uùûü yÿ
