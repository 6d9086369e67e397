# Handouts and props
Referee only:
"Referee only: not part of the prop":
NPCs:
p. [for page]:
"“{quotation}”":
"‘{quotation}’":

# Roll tables
Odds:
Used:
"{table}, rolled":
"another {table}":
"{table} at {roll}":
to [in a range]:

# The bundled games' credits
"Into the Dungeon: Revived, by Vladimir Arabadzhi, after Chris McDowall [credit]":
Legend of the Invasion of the Gigantic Drunken Cat, by Clark and Garret Hoffman [credit]:

# The titles of boxes that have none of their own
Warning [box]:
Tip [box]:
Example [box]:
Danger [box]:
Important [box]:
Question [box]:
