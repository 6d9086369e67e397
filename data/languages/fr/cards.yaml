# French, model-translated.
# Units, wherever they are printed
Vehicle: Véhicule
Mega-unit: Méga-unité
Model: Figurine
Models: Figurines
"{count} models":
  one: "{count} figurine"
  other: "{count} figurines"
"{width}×{depth} spaces": "{width}×{depth} cases"
"carries {count}":
  one: "{count} place"
  other: "{count} places"
"driven by {driver}": "pilote : {driver}"
Seats: Places
Driver: Pilote
HP: PV
Experience: Expérience
Upgrades: Améliorations
Keywords: Mots-clés
"{count} boxes":
  one: "{count} case"
  other: "{count} cases"
"Stranger {number}": "Anonyme {number}"

# A unit's cost, and how it was worked out
Points: Points
"{count} points":
  one: "{count} point"
  other: "{count} points"
pts:
  one: pt
  other: pts
"{exact}, down to {whole}": "{exact}, arrondi à {whole}"
"stated {points}": "fixé à {points}"
"formula {points}": "formule {points}"
"{points} abilities": "{points} de capacités"

# Formulas, and the steps of making a character
"{figure}, rounded down": "{figure}, arrondi à l’inférieur"
"{figure}, rounded up": "{figure}, arrondi au supérieur"
"{figure}, rounded": "{figure}, arrondi"
"{figure}, without its sign": "{figure}, sans le signe"
"the lowest of {figures}": "le plus petit de {figures}"
"the highest of {figures}": "le plus grand de {figures}"
"1 if {condition}": "1 si {condition}"
"{left} is higher than {right}": "{left} dépasse {right}"
"{left} is lower than {right}": "{left} fait moins que {right}"
"{left} is at least {right}": "{left} vaut au moins {right}"
"{left} is at most {right}": "{left} vaut au plus {right}"
"{figure}, but at most {limit}": "{figure}, mais au plus {limit}"
"{figure}, but at least {limit}": "{figure}, mais au moins {limit}"
"a roll on **{table}**": "un jet sur **{table}**"
"another roll on **{table}**": "un autre jet sur **{table}**"
"the {column} from your roll on **{table}**": "{column} d’après le jet sur **{table}**"
"the {column} from another roll on **{table}**": "{column} d’après un autre jet sur **{table}**"
"the entry for {figure} in **{table}**": "l’entrée pour {figure} dans **{table}**"
"the {column} for {figure} in **{table}**": "{column} pour {figure} dans **{table}**"
"{roll} for each {stat}": "{roll} par {stat}"
"the gear’s {column}": "{column} de l’équipement"
"the gear’s best {column}": "meilleure valeur de {column} de l’équipement"
Level: Niveau
Slots: Emplacements
Each new level adds: Chaque niveau ajoute

# Cards and their sheets
Cards: Cartes
"Card {number} of {total}": "Carte {number} sur {total}"
"Back {number} of {total}": "Dos {number} sur {total}"
See the roster for: "Voir la liste d’armée :"
"{count} copies":
  one: "{count} exemplaire"
  other: "{count} exemplaires"
No card has changed.: Aucune carte n’a changé.

# The sheet that lines up the backs of cards
"Calibration: front": "Calibrage : recto"
"Calibration: back": "Calibrage : verso"
"Print this sheet on both sides, at actual size (100%), turning on the {edge}. Then read its back.": "Imprimer cette feuille recto verso, en taille réelle (100 %), en la retournant sur le {edge}. Lire ensuite le verso."
long edge [flip]: bord long
short edge [flip]: bord court
This line is 100 mm long. If it is not, turn off “fit to page”.: Ce trait mesure 100 mm. Sinon, désactiver « Ajuster à la page ».
"Hold this side towards you, against a light. The black dot should show inside the large ring; if it is in the opposite corner, change {key}.": "Regarder cette face à contre-jour. Le point noir doit apparaître dans le grand cercle ; s’il est dans le coin opposé, changer {key}."
"Read where the cross meets each scale, and put the two figures in your file, like {example}. When they are right, the cross is centred in the small ring.": "Lire où la croix coupe chaque échelle et noter les deux valeurs dans le fichier, par exemple {example}. Si elles sont justes, la croix est au centre du petit cercle."
