# French, model-translated.
# The head of a roster
"**{count}** models":
  one: "**{count}** figurine"
  other: "**{count}** figurines"
"**{count}** points":
  one: "**{count}** point"
  other: "**{count}** points"
"**{spent}** of {count} points":
  one: "**{spent}** sur {count} point"
  other: "**{spent}** sur {count} points"
"**{spent}** of {limit} {currency}": "**{spent}** sur {limit} {currency}"
all picked by chance: toutes tirées au sort
"{count} picked by chance":
  one: "{count} tirée au sort"
  other: "{count} tirées au sort"
"{count} units picked by chance":
  one: "{count} unité tirée au sort"
  other: "{count} unités tirées au sort"
"{count} unspent": "reste {count}"
"Game master’s budget: {sum}.": "Budget du MJ : {sum}."
"Limit: {sum}.": "Limite : {sum}."
"{count} handicap": "{count} de handicap"

# Its units
Unit: Unité
Pts [heading]: Pts
Pool: Réserve
"{count} HP": "{count} PV"
"+{count} to the pool": "+{count} à la réserve"
"{amount} each": "{amount} par unité"
Others [units]: Autres
Rules: Règles
Army rules: Règles d’armée
Their army rules: Règles de l’armée adverse
"Facing {army}": "Adversaire : {army}"
"{rule} (for {units})": "{rule} (pour {units})"
"§ marks a row that has a rule here": "§ : ligne dont la règle figure ici"

# The notes under them
"A unit costs {cost}, rounded down": "Une unité coûte {cost}, en arrondissant à l’inférieur"
"A model costs {cost}, rounded down": "Une figurine coûte {cost}, en arrondissant à l’inférieur"
plus its abilities: plus ses capacités
Where a cost is stated, that is used instead: Un coût fixé l’emporte sur la formule
Tick a model’s square box when it is downed.: Cocher la case carrée d’une figurine abattue.
Tick a model’s square box when it is out of play.: Cocher la case carrée d’une figurine hors jeu.
The cheapest spare model drives a vehicle that names no driver: La figurine libre la moins chère conduit un véhicule sans pilote désigné
"A counter shows {stats}; turn it over when its model is downed.": "Un pion indique {stats} ; le retourner quand sa figurine est abattue."
"A counter shows {stats}; turn it over when its model is out of play.": "Un pion indique {stats} ; le retourner quand sa figurine est hors jeu."

# Score tracks
Gems: Gemmes
Mark what the gems that you have captured are worth.: Noter la valeur des gemmes capturées.
Necromancy pool: Réserve de nécromancie
For each unit that you kill, add half its points, rounded down.: Pour chaque unité tuée, ajouter la moitié de ses points, arrondie à l’inférieur.
"For each unit that you kill, add its points divided by {divisor}, rounded down.": "Pour chaque unité tuée, ajouter ses points divisés par {divisor}, arrondis à l’inférieur."
On your turn you may spend the pool as points on new units.: À son tour, on peut dépenser ces points pour acheter de nouvelles unités.

# Odds
Chance to hit: Chances de toucher
Attacker: Attaquant
"Against {stat}": "Contre {stat}"
Odds in bold are better than even.: Les chances en gras dépassent 50 %.
"For an ability, in italics, read the {attack} line.": "Pour une capacité, en italique, lire la ligne « {attack} »."
Who beats whom: Qui bat qui
Your unit: Unité alliée
The upper figure is your unit’s chance to win a duel. Under it are the chances that one attack hits, yours and then theirs.: "En haut, les chances de l’unité alliée de gagner un duel. En dessous, les chances qu’une attaque touche : la sienne, puis celle de l’adversaire."
In a duel, both stand in range with no cover, toss a coin to start, and make plain attacks in turn until one is downed: En duel, les deux unités sont à portée et sans couvert, tirent à pile ou face qui commence, puis alternent les attaques simples jusqu’à ce que l’une tombe

# Counters
Counters: Pions
Print at 100%.: Imprimer à 100 %.
Cut out each pair, fold it in half and glue it.: Découper chaque paire, la plier en deux et la coller.
Down [counter]: Abattu
Out [counter]: Hors jeu
