# Spanish, model-translated.
# Handouts and props
Referee only: Solo para el DJ
"Referee only: not part of the prop": "Solo para el DJ: no forma parte de la ayuda de juego"
NPCs: PNJ
p. [for page]: p.
"“{quotation}”": "«{quotation}»"
"‘{quotation}’": "‘{quotation}’"

# Roll tables
Odds: Prob.
Used: Usado
"{table}, rolled": "{table}: tiradas"
"another {table}": "{table}, otro resultado"
"{table} at {roll}": "{table} en {roll}"
to [in a range]: a

# The bundled games' credits
"Into the Dungeon: Revived, by Vladimir Arabadzhi, after Chris McDowall [credit]": "Into the Dungeon: Revived, de Vladimir Arabadzhi, a partir de Chris McDowall"
Legend of the Invasion of the Gigantic Drunken Cat, by Clark and Garret Hoffman [credit]: Legend of the Invasion of the Gigantic Drunken Cat, de Clark y Garret Hoffman

# The titles of boxes that have none of their own
Warning [box]: Aviso
Tip [box]: Consejo
Example [box]: Ejemplo
Danger [box]: Peligro
Important [box]: Importante
Question [box]: Pregunta
