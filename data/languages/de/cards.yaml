# German, model-translated.
# Units, wherever they are printed
Vehicle: Fahrzeug
Mega-unit: Mega-Einheit
Model: Modell
Models: Modelle
"{count} models":
  one: "{count} Modell"
  other: "{count} Modelle"
"{width}×{depth} spaces": "{width}×{depth} Felder"
"carries {count}":
  one: "{count} Platz"
  other: "{count} Plätze"
"driven by {driver}": "Fahrer: {driver}"
Seats: Plätze
Driver: Fahrer
HP: TP
Experience: Erfahrung
Upgrades: Aufwertungen
Keywords: Schlüsselwörter
"{count} boxes":
  one: "{count} Kästchen"
  other: "{count} Kästchen"
"Stranger {number}": "Unbekannt {number}"

# A unit's cost, and how it was worked out
Points: Punkte
"{count} points":
  one: "{count} Punkt"
  other: "{count} Punkte"
pts: Pkt.
"{exact}, down to {whole}": "{exact}, abgerundet {whole}"
"stated {points}": "festgelegt {points}"
"formula {points}": "Formel {points}"
"{points} abilities": "{points} für Fähigkeiten"

# Formulas, and the steps of making a character
"{figure}, rounded down": "{figure}, abgerundet"
"{figure}, rounded up": "{figure}, aufgerundet"
"{figure}, rounded": "{figure}, gerundet"
"{figure}, without its sign": "{figure}, ohne Vorzeichen"
"the lowest of {figures}": "der kleinste Wert von {figures}"
"the highest of {figures}": "der größte Wert von {figures}"
"1 if {condition}": "1, wenn {condition}"
"{left} is higher than {right}": "{left} höher als {right} ist"
"{left} is lower than {right}": "{left} niedriger als {right} ist"
"{left} is at least {right}": "{left} mindestens {right} ist"
"{left} is at most {right}": "{left} höchstens {right} ist"
"{figure}, but at most {limit}": "{figure}, aber höchstens {limit}"
"{figure}, but at least {limit}": "{figure}, aber mindestens {limit}"
"a roll on **{table}**": "ein Wurf auf **{table}**"
"another roll on **{table}**": "ein weiterer Wurf auf **{table}**"
"the {column} from your roll on **{table}**": "{column} aus dem Wurf auf **{table}**"
"the {column} from another roll on **{table}**": "{column} aus einem weiteren Wurf auf **{table}**"
"the entry for {figure} in **{table}**": "der Eintrag für {figure} in **{table}**"
"the {column} for {figure} in **{table}**": "{column} für {figure} in **{table}**"
"{roll} for each {stat}": "{roll} je {stat}"
"the gear’s {column}": "{column} der Ausrüstung"
"the gear’s best {column}": "bester Wert für {column} in der Ausrüstung"
Level: Stufe
Slots: Inventarplätze
Each new level adds: Jede neue Stufe bringt

# Cards and their sheets
Cards: Karten
"Card {number} of {total}": "Karte {number} von {total}"
"Back {number} of {total}": "Rückseite {number} von {total}"
See the roster for: "Siehe Armeeliste:"
"{count} copies":
  one: "{count} Exemplar"
  other: "{count} Exemplare"
No card has changed.: Keine Karte hat sich geändert.

# The sheet that lines up the backs of cards
"Calibration: front": "Kalibrierung: Vorderseite"
"Calibration: back": "Kalibrierung: Rückseite"
"Print this sheet on both sides, at actual size (100%), turning on the {edge}. Then read its back.": "Dieses Blatt beidseitig in Originalgröße (100 %) drucken und dabei über die {edge} wenden. Dann die Rückseite lesen."
long edge [flip]: lange Kante
short edge [flip]: kurze Kante
This line is 100 mm long. If it is not, turn off “fit to page”.: Diese Linie ist 100 mm lang. Falls nicht, „An Seite anpassen“ ausschalten.
"Hold this side towards you, against a light. The black dot should show inside the large ring; if it is in the opposite corner, change {key}.": "Das Blatt mit dieser Seite zum Auge gegen das Licht halten. Der schwarze Punkt muss im großen Ring liegen; liegt er in der Ecke gegenüber, {key} ändern."
"Read where the cross meets each scale, and put the two figures in your file, like {example}. When they are right, the cross is centred in the small ring.": "Ablesen, wo das Kreuz die Skalen trifft, und beide Werte in die Datei eintragen, etwa {example}. Stimmen sie, liegt das Kreuz mitten im kleinen Ring."
