# French, model-translated.
# Handouts and props
Referee only: Réservé au MJ
"Referee only: not part of the prop": "Réservé au MJ : ne fait pas partie de l’aide de jeu"
NPCs: PNJ
p. [for page]: p.
"“{quotation}”": "« {quotation} »"
"‘{quotation}’": "‘{quotation}’"

# Roll tables
Odds: Prob.
Used: Utilisé
"{table}, rolled": "{table} : tirages"
"another {table}": "{table}, autre résultat"
"{table} at {roll}": "{table} à {roll}"
to [in a range]: à

# The bundled games' credits
"Into the Dungeon: Revived, by Vladimir Arabadzhi, after Chris McDowall [credit]": "Into the Dungeon: Revived, de Vladimir Arabadzhi, d’après Chris McDowall"
Legend of the Invasion of the Gigantic Drunken Cat, by Clark and Garret Hoffman [credit]: Legend of the Invasion of the Gigantic Drunken Cat, de Clark et Garret Hoffman

# The titles of boxes that have none of their own
Warning [box]: Attention
Tip [box]: Conseil
Example [box]: Exemple
Danger [box]: Danger
Important [box]: Important
Question [box]: Question
