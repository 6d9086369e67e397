# French, model-translated.
# An estimate's sums and its bill
A drawing of the works: Un dessin des travaux
A drawing of a street: Un dessin d’une rue
Ready in: Prêt en
Built by: Bâti par
Characters: Personnages
"{count} weeks":
  one: "{count} semaine"
  other: "{count} semaines"
"{count} crews":
  one: "{count} équipe"
  other: "{count} équipes"
"The works cost {works}, and {count} weeks of downtime cost {price}.":
  one: "Les travaux coûtent {works}, et {count} semaine d’intermède coûte {price}."
  other: "Les travaux coûtent {works}, et {count} semaines d’intermède coûtent {price}."
The works: Les travaux
No.: N°
Item [on a bill]: Poste
Work: Travail
Ready [built]: Prêt
Count [on a bill]: Nombre
Each: L’unité
"{measure} each": "{measure} l’unité"
"week {number}": "sem. {number}"
"work {work}, ready in week {week}": "travail {work}, prêt en semaine {week}"
Local prices: Prix locaux
"structures cost {share} of {price}": "les ouvrages coûtent {share} de {price}"
the usual price: leur prix habituel
Wages: Salaires
wages included: salaires compris
"{crews} for {count} weeks":
  one: "{crews} pendant {count} semaine"
  other: "{crews} pendant {count} semaines"
"and {count} more for less time": "et {count} de plus, moins longtemps"
"**Work** is in weeks for one crew: a master and {count} workers, paid {wage} for each week begun.":
  one: "Le **travail** est en semaines pour une équipe : un maître et {count} ouvrier, payés {wage} par semaine entamée."
  other: "Le **travail** est en semaines pour une équipe : un maître et {count} ouvriers, payés {wage} par semaine entamée."
"In a week a crew builds {rate} of a structure’s price.": "En une semaine, une équipe bâtit pour {rate} du prix d’un ouvrage."
"In a week a crew builds {rate} of a structure’s price, or {less} in {materials}.": "En une semaine, une équipe bâtit pour {rate} du prix d’un ouvrage, ou {less} en {materials}."
"Here it works at {share}.": "Ici, elle tient {share}."
that pace: ce rythme
"At most {count} crews can work on one structure.":
  one: "Un ouvrage occupe {count} équipe au plus."
  other: "Un ouvrage occupe {count} équipes au plus."
Each length of a wall, road or the like counts as one.: Chaque tronçon de mur, de route, etc. compte pour un ouvrage.
A wall, road or the like counts as one, however long.: Un mur, une route, etc. compte pour un ouvrage, quelle que soit sa longueur.
"That sets the time: item {item} takes {weeks} with {count} crews.":
  one: "Cela fixe le délai : le poste {item} prend {weeks} avec {count} équipe."
  other: "Cela fixe le délai : le poste {item} prend {weeks} avec {count} équipes."
A crew leaves when there is no more work for it.: Une équipe s’en va quand elle n’a plus de travail.
"With {crews}, not all are needed to the end: the wages are for {hires}.": "Avec {crews}, toutes ne restent pas jusqu’au bout : les gages couvrent {hires}."
"The work comes to {work} in all, so with {count} crews it takes {weeks}.":
  one: "Le travail totalise {work} ; avec {count} équipe, il prend donc {weeks}."
  other: "Le travail totalise {work} ; avec {count} équipes, il prend donc {weeks}."
Choice of crews: Choix des équipes
Crews: Équipes
Weeks: Sem.
"Cross off a box every {count} weeks.":
  one: Cocher une case par semaine.
  other: "Cocher une case toutes les {count} semaines."
The numbers under a heavy box are the items that are finished then.: Les numéros sous une case épaisse sont les postes alors achevés.
Patron: Commanditaire
Master builder: Maître d’œuvre
Date: Date

# What can be built, of what, and how much the price buys
bridge [structure]: pont
building [structure]: bâtiment
gatehouse [structure]: châtelet
small keep [structure]: petit donjon
big keep [structure]: grand donjon
small tower [structure]: petite tour
big tower [structure]: grande tour
wall [structure]: mur
dungeon [structure]: souterrain
moat [structure]: douves
road [structure]: route
wood [material]: bois
stone [material]: pierre
earth [material]: terre
rock [material]: roche
ice [material]: glace
metal [material]: métal
clear [material]: terrain dégagé
rugged [material]: terrain accidenté
difficult [material]: terrain difficile
"100 ft [measure]": "100 pieds"
"100 ft round [measure]": "100 pieds de tour"
"200 ft round [measure]": "200 pieds de tour"
"400 ft round [measure]": "400 pieds de tour"
one floor, 100 ft round [measure]: un niveau, 100 pieds de tour
"10 ft cube [measure]": cube de 10 pieds
"1 mile [measure]": "1 mille"

# Defences
Defences: Défenses
Structure: Ouvrage
Armour: Armure
Slots [for engines]: Places
HP left: HP restants
Damage: Dégâts
Ammo: Munitions
Shots left: Tirs restants
Choose a structure’s **HP** by how big it is, and its **Armour** by how thick. As a rule, only siege engines and their like can harm it.: Choisir les **HP** d’un ouvrage selon sa taille, et son **Armure** selon son épaisseur. En règle générale, seuls les engins de siège et leurs pareils l’endommagent.
A slot holds one siege engine.: Une place reçoit un engin de siège.
"{count} slots [for engines]":
  one: "{count} place"
  other: "{count} places"
"There are {count} engines for {slots}.":
  one: "Il y a {count} engin pour {slots}."
  other: "Il y a {count} engins pour {slots}."
"There are {count} engines for {slots}, so {extra} with nowhere to stand.":
  one: "Il y a {count} engin pour {slots}, soit {extra} de trop."
  other: "Il y a {count} engins pour {slots}, soit {extra} de trop."
"Reloading takes {times}.": "Recharger prend {times}."
"{count} turns with a crew of {hands}":
  one: "{count} tour avec une équipe de {hands}"
  other: "{count} tours avec une équipe de {hands}"
"{count} turns with {hands}":
  one: "{count} tour à {hands}"
  other: "{count} tours à {hands}"
Blast hits everything in its area; roll for each target.: "« Zone » touche tout ce qui s’y trouve ; lancer pour chaque cible."

# A bill for downtime
Downtime: Intermède
The rules: Les règles
"Character {number}": "Personnage {number}"
squalid lifestyle [downtime]: train de vie misérable
adequate lifestyle [downtime]: train de vie correct
luxury lifestyle [downtime]: train de vie luxueux
"{name} lifestyle": "train de vie : {name}"
own house: maison à soi
"{count} pets":
  one: "{count} animal"
  other: "{count} animaux"
"Mystic level {level}": "Mystique de niveau {level}"
"Month {number}": "Mois {number}"
"Rolled {roll} for {result}": "Jet de {roll}, soit {result}"
"Rolled {roll} on {dice} for {result}": "{roll} sur {dice}, soit {result}"
"Rolled {roll} on {dice} for a {chance} chance.": "Jet de {roll} ({dice}), pour une chance de {chance}."
"Takes {time}": "Prend {time}"
"{price} with the pet": "{price} avec l’animal"
"{price} with the pets": "{price} avec les animaux"
"{price} in own house": "{price} chez soi"
"{price} for {count} weeks":
  one: "{price} pour {count} semaine"
  other: "{price} pour {count} semaines"
Too short for an effect: Trop court pour un effet
"Lose {points}": "Perd {points}"
"Regain {points}": "Regagne {points}"
Regain all lost points: Regagne tous ses points
STR [downtime]: STR
DEX [downtime]: DEX
WIL [downtime]: WIL
scroll [downtime]: parchemin
focus [downtime]: focaliseur
tome [downtime]: grimoire
"level {level}": "niveau {level}"
"circle {circle}": "cercle {circle}"
new spell: nouveau sort
"day {number}": "jour {number}"
"Reached on {day}": "Atteint le {day}"
"Would be reached on {day}": "Serait atteint le {day}"
"Made on {day}": "Achevé le {day}"
"Would be made on {day}": "Serait achevé le {day}"
"Fails on {day}": "Échoue le {day}"
"Would fail on {day}": "Échouerait le {day}"
"The downtime ends on day {day}, and this work needs {count} more days.":
  one: "L’intermède finit le jour {day}, et ce travail demande {count} jour de plus."
  other: "L’intermède finit le jour {day}, et ce travail demande {count} jours de plus."

# A market list
"Selling in {place}": "Vendre à {place}"
"Selling in the {settlement}": "Vendre : {settlement}"
Selling in the village [market]: Vendre au village
Selling in the town [market]: Vendre au bourg
Selling in the city [market]: Vendre en ville
"in this {settlement}": "ici ({settlement})"
in this village [market]: dans ce village
in this town [market]: dans ce bourg
in this city [market]: dans cette ville
Sold: Vendu
Goods: Marchandise
Search: Recherche
Pays in: Paie en
Fail [a sale]: Échec
Pass [a sale]: Succès
"By {margin}+": "De {margin}+"
"on {rolls}": "sur {rolls}"
never: jamais
"(magic)": "(magique)"
a star: une étoile
"Worth {price}": "Vaut {price}"
"Worth {price}: {working}": "Vaut {price} : {working}"
"rolled {roll} on {dice}": "{roll} sur {dice}"
"{rolled} for {price}, times circle {circle}": "{rolled}, soit {price}, fois le cercle {circle}"
Buyer found: Acheteur trouvé
No buyer: Pas d’acheteur
"rolled {rolls}": "jet {rolls}"
no chance: aucune chance
Barter: Troc
Coin: Espèces
"barter {chance}": "troc {chance}"
Too dear for anyone here: Trop cher pour les gens d’ici
"Try again in {months}": "Réessayer dans {months}"
"{count} months [to wait]": "{count} mois"
"To sell a thing {here}, make a WIL Save: roll a {die}, and pass on the seller’s WIL or less.": "Pour vendre {here}, faire une sauvegarde de WIL : elle réussit si un {die} ne dépasse pas la WIL du vendeur."
"To sell a thing {here}, make a WIL Save: roll a {die}, and pass on the seller’s WIL of {wil} or less.": "Pour vendre {here}, faire une sauvegarde de WIL : elle réussit si un {die} ne dépasse pas la WIL du vendeur, soit {wil}."
"A {roll} always fails.": "Un {roll} échoue toujours."
"A failure gets {least}, a pass gets {more}, and a pass by {margin} or more gets {most}.": "Un échec rapporte {least}, un succès {more}, et un succès de {margin} ou plus {most}."
its worth: sa valeur
all of it: toute sa valeur
A buyer who barters pays in goods, not in coin.: Un acheteur qui troque paie en marchandises, pas en espèces.
"For a magic item ({star}), roll the Save twice and keep the higher roll.": "Pour un objet magique ({star}), lancer deux fois et garder le jet le plus haut."
"The chances of the three offers are {chances}.": "Les chances des trois offres sont de {chances}."
"The chances of the three offers are {chances}, or for magic {magic}.": "Les chances des trois offres sont de {chances}, ou de {magic} pour la magie."
The search for a buyer of magic also kept the higher of two rolls.: La recherche d’un acheteur de magie a aussi gardé le plus haut de deux jets.
"The search for a buyer of magic also kept the higher of two rolls, and its chance of barter is {more} higher.": "La recherche d’un acheteur de magie a aussi gardé le plus haut de deux jets, et sa chance de troc augmente de {more}."
Offers are rounded up to the penny.: Les offres sont arrondies au penny supérieur.
Offers are rounded down to the penny.: Les offres sont arrondies au penny inférieur.
