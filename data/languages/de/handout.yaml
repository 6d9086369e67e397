# German, model-translated.
# Handouts and props
Referee only: Nur für die Spielleitung
"Referee only: not part of the prop": "Nur für die Spielleitung: nicht Teil des Handouts"
NPCs: NSC
p. [for page]: S.
"“{quotation}”": "„{quotation}“"
"‘{quotation}’": "‚{quotation}‘"

# Roll tables
Odds: Chance
Used: Benutzt
"{table}, rolled": "{table}, ausgewürfelt"
"another {table}": "{table}, anderer Eintrag"
"{table} at {roll}": "{table} bei {roll}"
to [in a range]: bis

# The bundled games' credits
"Into the Dungeon: Revived, by Vladimir Arabadzhi, after Chris McDowall [credit]": "Into the Dungeon: Revived, von Vladimir Arabadzhi, nach Chris McDowall"
Legend of the Invasion of the Gigantic Drunken Cat, by Clark and Garret Hoffman [credit]: Legend of the Invasion of the Gigantic Drunken Cat, von Clark und Garret Hoffman

# The titles of boxes that have none of their own
Warning [box]: Achtung
Tip [box]: Tipp
Example [box]: Beispiel
Danger [box]: Gefahr
Important [box]: Wichtig
Question [box]: Frage
