# French, model-translated.
# What a game's units cost
A unit’s cost: Coût d’une unité
A unit’s points: Points d’une unité
An army’s limit: Limite d’une armée
Round any fraction down: Arrondir toute fraction à l’inférieur
A unit that is given its own points costs those instead: Une unité dont les points sont fixés coûte ces points

# Its stats
Stats: Caractéristiques
Stat: Caractéristique
Written [stat]: Abréviation
On cards: Sur les cartes
Range [of a stat]: Valeurs
Standard range: Valeurs normales
Unless stated: Par défaut
A creature’s, unless stated: Créature, par défaut
Meaning: Signification
any [figure]: au choix
"up to {most}": "jusqu’à {most}"
"{least} or more": "{least} ou plus"
"{least} to {most}": "{least} à {most}"
"It is {formula}.": "Formule : {formula}."
Tick it off in play.: À cocher en cours de partie.

# Its characters, units and upgrades
Making a character: Création de personnage
A name in square brackets is one of the tables below. With “at”, read the row for that number and roll nothing. Read all columns of a table from one row.: Un nom entre crochets désigne l’une des tables ci-dessous. Avec « à », lire la ligne de ce nombre sans lancer de dé. Lire toutes les colonnes d’une table sur la même ligne.
How to play: Comment jouer
Units: Unités
Creatures and things: Créatures et objets
Upgrade: Amélioration
Gives: Apporte
Replaces: Remplace
"{count} more models":
  one: "{count} figurine de plus"
  other: "{count} figurines de plus"
free [of cost]: gratuit
