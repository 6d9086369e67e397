# German, model-translated.
# An estimate's sums and its bill
A drawing of the works: Eine Zeichnung des Baus
A drawing of a street: Eine Zeichnung einer Straße
Ready in: Bauzeit
Built by: Im Einsatz
Characters: Charaktere
"{count} weeks":
  one: "{count} Woche"
  other: "{count} Wochen"
"{count} crews":
  one: "{count} Trupp"
  other: "{count} Trupps"
"The works cost {works}, and {count} weeks of downtime cost {price}.":
  one: "Der Bau kostet {works}, und {count} Woche Auszeit kostet {price}."
  other: "Der Bau kostet {works}, und {count} Wochen Auszeit kosten {price}."
The works: Der Bau
No.: Nr.
Item [on a bill]: Posten
Work: Arbeit
Ready [built]: Fertig
Count [on a bill]: Anzahl
Each: Je Stück
"{measure} each": "je {measure}"
"week {number}": "Woche {number}"
"work {work}, ready in week {week}": "Arbeit {work}, fertig in Woche {week}"
Local prices: Örtliche Preise
"structures cost {share} of {price}": "Bauwerke kosten {share} von {price}"
the usual price: des üblichen Preises
Wages: Löhne
wages included: samt Löhnen
"{crews} for {count} weeks":
  one: "{crews} für {count} Woche"
  other: "{crews} für {count} Wochen"
"and {count} more for less time":
  one: und {count} weiterer für kürzere Zeit
  other: und {count} weitere für kürzere Zeit
"**Work** is in weeks for one crew: a master and {count} workers, paid {wage} for each week begun.": "**Arbeit** zählt in Wochen für einen Trupp: ein Meister und {count} Arbeiter, mit {wage} Lohn je angefangener Woche."
"In a week a crew builds {rate} of a structure’s price.": "In einer Woche verbaut ein Trupp {rate} vom Preis eines Bauwerks."
"In a week a crew builds {rate} of a structure’s price, or {less} in {materials}.": "In einer Woche verbaut ein Trupp {rate} vom Preis eines Bauwerks, in {materials} {less}."
"Here it works at {share}.": "Hier schafft er {share}."
that pace: dieser Leistung
"At most {count} crews can work on one structure.":
  one: "An einem Bauwerk kann höchstens {count} Trupp arbeiten."
  other: "An einem Bauwerk können höchstens {count} Trupps arbeiten."
Each length of a wall, road or the like counts as one.: Jeder Abschnitt einer Mauer, Straße oder dergleichen zählt als ein Bauwerk.
A wall, road or the like counts as one, however long.: Eine Mauer, Straße oder dergleichen zählt als ein Bauwerk, gleich wie lang.
"That sets the time: item {item} takes {weeks} with {count} crews.":
  one: "Das bestimmt die Bauzeit: Posten {item} dauert {weeks} mit {count} Trupp."
  other: "Das bestimmt die Bauzeit: Posten {item} dauert {weeks} mit {count} Trupps."
A crew leaves when there is no more work for it.: Ein Trupp zieht ab, sobald es für ihn keine Arbeit mehr gibt.
"With {crews}, not all are needed to the end: the wages are for {hires}.": "Bei {crews} werden nicht alle bis zum Ende gebraucht. Bezahlt werden: {hires}."
"The work comes to {work} in all, so with {count} crews it takes {weeks}.":
  one: "Die Arbeit beträgt insgesamt {work}, mit {count} Trupp dauert sie also {weeks}."
  other: "Die Arbeit beträgt insgesamt {work}, mit {count} Trupps dauert sie also {weeks}."
Choice of crews: Zahl der Trupps
Crews: Trupps
Weeks: Wochen
"Cross off a box every {count} weeks.":
  one: Jede Woche ein Kästchen abstreichen.
  other: "Alle {count} Wochen ein Kästchen abstreichen."
The numbers under a heavy box are the items that are finished then.: Die Zahlen unter einem fetten Kästchen sind die Posten, die dann fertig werden.
Patron: Bauherrschaft
Master builder: Baumeister
Date: Datum

# What can be built, of what, and how much the price buys
bridge [structure]: Brücke
building [structure]: Gebäude
gatehouse [structure]: Torhaus
small keep [structure]: kleiner Bergfried
big keep [structure]: großer Bergfried
small tower [structure]: kleiner Turm
big tower [structure]: großer Turm
wall [structure]: Mauer
dungeon [structure]: Verlies
moat [structure]: Graben
road [structure]: Straße
wood [material]: Holz
stone [material]: Stein
earth [material]: Erde
rock [material]: Fels
ice [material]: Eis
metal [material]: Metall
clear [material]: offenes Gelände
rugged [material]: unwegsames Gelände
difficult [material]: schwieriges Gelände
"100 ft [measure]": "100 Fuß"
"100 ft round [measure]": "100 Fuß Umfang"
"200 ft round [measure]": "200 Fuß Umfang"
"400 ft round [measure]": "400 Fuß Umfang"
one floor, 100 ft round [measure]: ein Stockwerk, 100 Fuß Umfang
"10 ft cube [measure]": "10 Fuß im Würfel"
"1 mile [measure]": "1 Meile"

# Defences
Defences: Verteidigung
Structure: Bauwerk
Armour: Rüstung
Slots [for engines]: Plätze
HP left: HP übrig
Damage: Schaden
Ammo: Munition
Shots left: Schuss übrig
Choose a structure’s **HP** by how big it is, and its **Armour** by how thick. As a rule, only siege engines and their like can harm it.: Die **HP** eines Bauwerks nach seiner Größe wählen, die **Rüstung** nach seiner Dicke. In der Regel schaden ihm nur Geschütze und Ähnliches.
A slot holds one siege engine.: Ein Platz fasst ein Geschütz.
"{count} slots [for engines]":
  one: "{count} Platz"
  other: "{count} Plätze"
"There are {count} engines for {slots}.":
  one: "Es gibt {count} Geschütz für {slots}."
  other: "Es gibt {count} Geschütze für {slots}."
"There are {count} engines for {slots}, so {extra} with nowhere to stand.":
  one: "Es gibt {count} Geschütz für {slots}, also {extra} ohne Platz."
  other: "Es gibt {count} Geschütze für {slots}, also {extra} ohne Platz."
"Reloading takes {times}.": "Nachladen dauert {times}."
"{count} turns with a crew of {hands}":
  one: "{count} Runde mit {hands} an der Bedienung"
  other: "{count} Runden mit {hands} an der Bedienung"
"{count} turns with {hands}":
  one: "{count} Runde mit {hands}"
  other: "{count} Runden mit {hands}"
Blast hits everything in its area; roll for each target.: "„Fläche“ trifft alles im Bereich; für jedes Ziel würfeln."

# A bill for downtime
Downtime: Auszeit
The rules: Die Regeln
"Character {number}": "Charakter {number}"
squalid lifestyle [downtime]: ärmlicher Lebensstil
adequate lifestyle [downtime]: ordentlicher Lebensstil
luxury lifestyle [downtime]: luxuriöser Lebensstil
"{name} lifestyle": "Lebensstil: {name}"
own house: eigenes Haus
"{count} pets":
  one: "{count} Tier"
  other: "{count} Tiere"
"Mystic level {level}": "Mystikerstufe {level}"
"Month {number}": "Monat {number}"
"Rolled {roll} for {result}": "Wurf {roll} ergibt {result}"
"Rolled {roll} on {dice} for {result}": "{roll} auf {dice} ergibt {result}"
"Rolled {roll} on {dice} for a {chance} chance.": "{roll} auf {dice} bei einer Chance von {chance}."
"Takes {time}": "Dauert {time}"
"{price} with the pet": "{price} mit Tier"
"{price} with the pets": "{price} mit Tieren"
"{price} in own house": "{price} im eigenen Haus"
"{price} for {count} weeks":
  one: "{price} für {count} Woche"
  other: "{price} für {count} Wochen"
Too short for an effect: Zu kurz für eine Wirkung
"Lose {points}": "Verliert {points}"
"Regain {points}": "Heilt {points}"
Regain all lost points: Heilt alle Punkte
STR [downtime]: STR
DEX [downtime]: DEX
WIL [downtime]: WIL
scroll [downtime]: Schriftrolle
focus [downtime]: Fokus
tome [downtime]: Zauberbuch
"level {level}": "Stufe {level}"
"circle {circle}": "Kreis {circle}"
new spell: neuer Zauber
"day {number}": "Tag {number}"
"Reached on {day}": "Erreicht an {day}"
"Would be reached on {day}": "Wäre an {day} erreicht"
"Made on {day}": "Fertig an {day}"
"Would be made on {day}": "Wäre an {day} fertig"
"Fails on {day}": "Misslingt an {day}"
"Would fail on {day}": "Misslänge an {day}"
"The downtime ends on day {day}, and this work needs {count} more days.":
  one: "Die Auszeit endet an Tag {day}, und diese Arbeit braucht noch {count} Tag."
  other: "Die Auszeit endet an Tag {day}, und diese Arbeit braucht noch {count} Tage."

# A market list
"Selling in {place}": "Verkaufen in {place}"
"Selling in the {settlement}": "Verkaufen: {settlement}"
Selling in the village [market]: Verkaufen im Dorf
Selling in the town [market]: Verkaufen in der Kleinstadt
Selling in the city [market]: Verkaufen in der Großstadt
"in this {settlement}": "hier ({settlement})"
in this village [market]: in diesem Dorf
in this town [market]: in dieser Kleinstadt
in this city [market]: in dieser Großstadt
Sold: Verk.
Goods: Ware
Search: Suche
Pays in: Zahlt mit
Fail [a sale]: Fehlschlag
Pass [a sale]: Erfolg
"By {margin}+": "Um {margin}+"
"on {rolls}": "bei {rolls}"
never: nie
"(magic)": "(magisch)"
a star: ein Stern
"Worth {price}": "Wert {price}"
"Worth {price}: {working}": "Wert {price}: {working}"
"rolled {roll} on {dice}": "{roll} auf {dice}"
"{rolled} for {price}, times circle {circle}": "{rolled} ergibt {price}, mal Kreis {circle}"
Buyer found: Käufer gefunden
No buyer: Kein Käufer
"rolled {rolls}": "Wurf {rolls}"
no chance: keine Chance
Barter: Waren
Coin: Münzen
"barter {chance}": "Tausch {chance}"
Too dear for anyone here: Hier für alle zu teuer
"Try again in {months}": "Neuer Versuch in {months}"
"{count} months [to wait]":
  one: "{count} Monat"
  other: "{count} Monaten"
"To sell a thing {here}, make a WIL Save: roll a {die}, and pass on the seller’s WIL or less.": "Um {here} etwas zu verkaufen, einen WIL-Rettungswurf ablegen: Er gelingt, wenn ein {die} höchstens den eigenen WIL-Wert zeigt."
"To sell a thing {here}, make a WIL Save: roll a {die}, and pass on the seller’s WIL of {wil} or less.": "Um {here} etwas zu verkaufen, einen WIL-Rettungswurf ablegen: Er gelingt, wenn ein {die} höchstens den eigenen WIL-Wert von {wil} zeigt."
"A {roll} always fails.": "Eine {roll} misslingt immer."
"A failure gets {least}, a pass gets {more}, and a pass by {margin} or more gets {most}.": "Ein Fehlschlag bringt {least}, ein Erfolg {more} und ein Erfolg um {margin} oder mehr {most}."
its worth: des Werts
all of it: den vollen Wert
A buyer who barters pays in goods, not in coin.: Wer tauscht, zahlt mit Waren statt mit Münzen.
"For a magic item ({star}), roll the Save twice and keep the higher roll.": "Bei einem magischen Gegenstand ({star}) zweimal würfeln; der höhere Wurf zählt."
"The chances of the three offers are {chances}.": "Die Chancen der drei Angebote sind {chances}."
"The chances of the three offers are {chances}, or for magic {magic}.": "Die Chancen der drei Angebote sind {chances}, bei Magie {magic}."
The search for a buyer of magic also kept the higher of two rolls.: Auch bei der Käufersuche für Magie zählte der höhere von zwei Würfen.
"The search for a buyer of magic also kept the higher of two rolls, and its chance of barter is {more} higher.": "Auch bei der Käufersuche für Magie zählte der höhere von zwei Würfen, und die Chance auf Tausch ist um {more} höher."
Offers are rounded up to the penny.: Angebote sind auf den Pfennig aufgerundet.
Offers are rounded down to the penny.: Angebote sind auf den Pfennig abgerundet.
