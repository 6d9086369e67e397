# German, model-translated.
# What a game's units cost
A unit’s cost: Kosten einer Einheit
A unit’s points: Punkte einer Einheit
An army’s limit: Limit einer Armee
Round any fraction down: Brüche werden abgerundet
A unit that is given its own points costs those instead: Hat eine Einheit eigene Punktkosten, gelten diese

# Its stats
Stats: Werte
Stat: Wert
Written [stat]: Kürzel
On cards: Auf Karten
Range [of a stat]: Spanne
Standard range: Übliche Spanne
Unless stated: Ohne Angabe
A creature’s, unless stated: Kreatur ohne Angabe
Meaning: Bedeutung
any [figure]: beliebig
"up to {most}": "bis {most}"
"{least} or more": "ab {least}"
"{least} to {most}": "{least} bis {most}"
"It is {formula}.": "Formel: {formula}."
Tick it off in play.: Wird im Spiel abgestrichen.

# Its characters, units and upgrades
Making a character: Charaktererschaffung
A name in square brackets is one of the tables below. With “at”, read the row for that number and roll nothing. Read all columns of a table from one row.: Ein Name in eckigen Klammern ist eine der Tabellen unten. Steht „bei“ dahinter, nicht würfeln, sondern die Zeile für diese Zahl lesen. Alle Spalten einer Tabelle aus derselben Zeile lesen.
How to play: So wird gespielt
Units: Einheiten
Creatures and things: Kreaturen und Dinge
Upgrade: Aufwertung
Gives: Bringt
Replaces: Ersetzt
"{count} more models":
  one: "{count} weiteres Modell"
  other: "{count} weitere Modelle"
free [of cost]: gratis
