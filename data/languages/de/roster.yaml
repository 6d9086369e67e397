# German, model-translated.
# The head of a roster
"**{count}** models":
  one: "**{count}** Modell"
  other: "**{count}** Modelle"
"**{count}** points":
  one: "**{count}** Punkt"
  other: "**{count}** Punkte"
"**{spent}** of {count} points":
  one: "**{spent}** von {count} Punkt"
  other: "**{spent}** von {count} Punkten"
"**{spent}** of {limit} {currency}": "**{spent}** von {limit} {currency}"
all picked by chance: alle ausgelost
"{count} picked by chance": "{count} ausgelost"
"{count} units picked by chance":
  one: "{count} Einheit ausgelost"
  other: "{count} Einheiten ausgelost"
"{count} unspent": "{count} übrig"
"Game master’s budget: {sum}.": "Budget der Spielleitung: {sum}."
"Limit: {sum}.": "Limit: {sum}."
"{count} handicap": "{count} Handicap"

# Its units
Unit: Einheit
Pts [heading]: Pkt.
Pool: Vorrat
"{count} HP": "{count} TP"
"+{count} to the pool": "+{count} zum Vorrat"
"{amount} each": "je {amount}"
Others [units]: Sonstige
Rules: Regeln
Army rules: Armeeregeln
Their army rules: Armeeregeln des Gegners
"Facing {army}": "Gegner: {army}"
"{rule} (for {units})": "{rule} (für {units})"
"§ marks a row that has a rule here": "§: Zeile mit einer Regel hier"

# The notes under them
"A unit costs {cost}, rounded down": "Eine Einheit kostet {cost}, abgerundet"
"A model costs {cost}, rounded down": "Ein Modell kostet {cost}, abgerundet"
plus its abilities: zuzüglich Fähigkeiten
Where a cost is stated, that is used instead: Festgelegte Kosten haben Vorrang
Tick a model’s square box when it is downed.: Fällt ein Modell, sein eckiges Kästchen abhaken.
Tick a model’s square box when it is out of play.: Scheidet ein Modell aus, sein eckiges Kästchen abhaken.
The cheapest spare model drives a vehicle that names no driver: Das billigste freie Modell lenkt ein Fahrzeug ohne benannten Fahrer
"A counter shows {stats}; turn it over when its model is downed.": "Ein Marker zeigt {stats}; fällt sein Modell, wird er umgedreht."
"A counter shows {stats}; turn it over when its model is out of play.": "Ein Marker zeigt {stats}; scheidet sein Modell aus, wird er umgedreht."

# Score tracks
Gems: Edelsteine
Mark what the gems that you have captured are worth.: Den Wert der erbeuteten Edelsteine markieren.
Necromancy pool: Nekromantie-Vorrat
For each unit that you kill, add half its points, rounded down.: Für jede getötete Einheit die Hälfte ihrer Punkte hinzuzählen, abgerundet.
"For each unit that you kill, add its points divided by {divisor}, rounded down.": "Für jede getötete Einheit ihre Punkte geteilt durch {divisor} hinzuzählen, abgerundet."
On your turn you may spend the pool as points on new units.: Im eigenen Zug lassen sich mit dem Vorrat neue Einheiten kaufen.

# Odds
Chance to hit: Trefferchance
Attacker: Angreifer
"Against {stat}": "Gegen {stat}"
Odds in bold are better than even.: Fett gedruckte Chancen liegen über 50 %.
"For an ability, in italics, read the {attack} line.": "Für eine Fähigkeit (kursiv) gilt die Zeile „{attack}“."
Who beats whom: Wer schlägt wen
Your unit: Eigene Einheit
The upper figure is your unit’s chance to win a duel. Under it are the chances that one attack hits, yours and then theirs.: Die obere Zahl ist die Chance der eigenen Einheit, ein Duell zu gewinnen. Darunter steht die Trefferchance eines Angriffs, erst die eigene, dann die des Gegners.
In a duel, both stand in range with no cover, toss a coin to start, and make plain attacks in turn until one is downed: Im Duell stehen beide ohne Deckung in Reichweite; ein Münzwurf bestimmt, wer beginnt, dann folgen abwechselnd einfache Angriffe, bis eine Einheit fällt

# Counters
Counters: Marker
Print at 100%.: In Originalgröße (100 %) drucken.
Cut out each pair, fold it in half and glue it.: Jedes Paar ausschneiden, in der Mitte falten und zusammenkleben.
Down [counter]: Gefallen
Out [counter]: Besiegt
