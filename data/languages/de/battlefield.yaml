# German, model-translated.
# The map
The map: Die Karte
North [starting area]: Nord
South [starting area]: Süd
Score by round: Punkte je Runde
"The map is {size}, and is the same from either end.": "Die Karte misst {size} und ist von beiden Seiten gleich."
"{width}×{depth} squares": "{width}×{depth} Quadrate"
"{width}×{depth} hexes": "{width}×{depth} Hexfelder"

# Its key
Starting areas: Startzonen
Buildings: Gebäude
Walls: Wände
Doors: Türen
Windows: Fenster
Roads: Straßen
Woods [map]: Wald
Marsh [map]: Sumpf
Rocks [map]: Felsen
"**Gems** at {places}": "**Edelsteine:** {places}"
the centre: Mitte

# The key of the bundled wargame
"Each army sets up in its own, which is {count} rows deep":
  one: "Jede Armee beginnt in ihrer eigenen Zone, {count} Reihe tief"
  other: "Jede Armee beginnt in ihrer eigenen Zone, {count} Reihen tief"
Difficult terrain: Schwieriges Gelände
"Woods, marsh and rocks cost {cost} more Spd a space. A target has +{across} Def if attacked across them from afar, or +{beside} if it shelters next to them.": "Wald, Sumpf und Felsen kosten je Feld {cost} Spd mehr. Ein Ziel hat +{across} Def gegen Fernangriffe darüber hinweg oder +{beside} in Deckung direkt daneben."
"They stop movement and sight. A target that is partly hidden has +{cover} Def.": "Sie blockieren Bewegung und Sicht. Ein teils verdecktes Ziel hat +{cover} Def."
"A closed one costs {cost} more Spd.": "Geschlossen kosten sie {cost} Spd mehr."
Gems, with their values: Edelsteine und ihr Wert
Centre: Mitte
Roads count as open ground.: Straßen gelten als offenes Gelände.
All cover adds up: Jede Deckung wird addiert
Only the best cover counts: Nur die beste Deckung zählt
"A diagonal step counts as {count} spaces":
  one: "Ein diagonaler Schritt zählt als {count} Feld"
  other: "Ein diagonaler Schritt zählt als {count} Felder"
"Each gem’s value was rolled on a {die}": "Der Wert jedes Edelsteins wurde mit einem {die} erwürfelt"

# Sheets at true scale
"Sheet {number} of {total}": "Blatt {number} von {total}"
"Part {number} of the map": "Teil {number} der Karte"
Print at 100%, so that a space is 1 inch across.: Mit 100 % drucken, damit ein Feld 1 Zoll (25,4 mm) misst.
"Trim it, and lay it on the marks of {sheets}.": "Zuschneiden und an die Marken von {sheets} legen."
"sheet {number} on the left": "Blatt {number} links"
"sheet {number} above": "Blatt {number} oben"

# Templates to cut out
Templates to cut out: Schablonen zum Ausschneiden
Each number is the Atk against a unit in that space.: Jede Zahl ist der Atk-Wert gegen eine Einheit auf diesem Feld.
Blast [template]: Explosion
Burst [template]: Druckwelle
