# French, model-translated.
# The map
The map: La carte
North [starting area]: Nord
South [starting area]: Sud
Score by round: Score par tour
"The map is {size}, and is the same from either end.": "La carte mesure {size} et elle est identique des deux côtés."
"{width}×{depth} squares": "{width}×{depth} cases"
"{width}×{depth} hexes": "{width}×{depth} hexagones"

# Its key
Starting areas: Zones de départ
Buildings: Bâtiments
Walls: Murs
Doors: Portes
Windows: Fenêtres
Roads: Routes
Woods [map]: Bois
Marsh [map]: Marais
Rocks [map]: Rochers
"**Gems** at {places}": "**Gemmes :** {places}"
the centre: centre

# The key of the bundled wargame
"Each army sets up in its own, which is {count} rows deep":
  one: "Chaque armée se déploie dans la sienne, profonde de {count} rangée"
  other: "Chaque armée se déploie dans la sienne, profonde de {count} rangées"
Difficult terrain: Terrain difficile
"Woods, marsh and rocks cost {cost} more Spd a space. A target has +{across} Def if attacked across them from afar, or +{beside} if it shelters next to them.": "Bois, marais et rochers coûtent {cost} Spd de plus par case. Une cible a +{across} Def si on l’attaque de loin à travers, ou +{beside} si elle s’abrite à côté."
"They stop movement and sight. A target that is partly hidden has +{cover} Def.": "Ils bloquent le mouvement et la vue. Une cible en partie cachée a +{cover} Def."
"A closed one costs {cost} more Spd.": "Fermées, elles coûtent {cost} Spd de plus."
Gems, with their values: Gemmes et leur valeur
Centre: Centre
Roads count as open ground.: Les routes comptent comme terrain dégagé.
All cover adds up: Tous les couverts se cumulent
Only the best cover counts: Seul le meilleur couvert compte
"A diagonal step counts as {count} spaces":
  one: "Un pas en diagonale compte pour {count} case"
  other: "Un pas en diagonale compte pour {count} cases"
"Each gem’s value was rolled on a {die}": "La valeur de chaque gemme a été tirée au {die}"

# Sheets at true scale
"Sheet {number} of {total}": "Feuille {number} sur {total}"
"Part {number} of the map": "Partie {number} de la carte"
Print at 100%, so that a space is 1 inch across.: Imprimer à 100 % pour qu’une case mesure 1 pouce (25,4 mm).
"Trim it, and lay it on the marks of {sheets}.": "Découper et poser sur les repères : {sheets}."
"sheet {number} on the left": "feuille {number} à gauche"
"sheet {number} above": "feuille {number} en haut"

# Templates to cut out
Templates to cut out: Gabarits à découper
Each number is the Atk against a unit in that space.: Chaque nombre est l’Atk contre une unité dans cette case.
Blast [template]: Explosion
Burst [template]: Onde de choc
