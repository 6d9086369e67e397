# German, model-translated.
# Any game's sheet
Blank sheet: Leerer Bogen
About you: Zur Person
Over the limit: Über dem Limit
Other things: Sonstiges
Injuries [lines]: Verletzungen
Madness [lines]: Wahnsinn
The small boxes are for the current values.: Die kleinen Kästchen sind für die aktuellen Werte.

# The referee's page of the party
The party: Die Gruppe
The party, for the referee: Die Gruppe, für die Spielleitung
front to rear: von vorn nach hinten
front to rear, the sturdiest first and last: von vorn nach hinten, die Zähesten außen
New levels: Neue Stufen
"Number {number}": "Nummer {number}"
"**{name}** gained {gains}.": "**{name}** erhielt {gains}."
No. [in the order]: Nr.
Character: Charakter
Wounds: Wunden
Group Save: Gruppenrettungswurf
Must pass: Nötige Erfolge
"{some} of {all}": "{some} von {all}"
When the party acts as one, everyone Saves. These are the chances, at full scores, that enough of them pass.: Handelt die Gruppe gemeinsam, würfeln alle. Das sind die Chancen, dass es bei vollen Werten genug schaffen.
Daily rations: Tagesrationen
Eaters: Für
human [eater]: Mensch
horse [eater]: Pferd
elephant [eater]: Elefant
lb: Pfd.
gal: Gal.
Small pets live on scraps.: Kleine Tiere leben von Resten.
How they were rolled: So wurde gewürfelt
Standard [method]: Standard
Balanced [method]: Ausgewogen
Epic [method]: Episch
Mundane [method]: Gewöhnlich
"{method} method, scores as stated.": "Methode {method}, Werte wie angegeben."
"{scores} swapped": "{scores} getauscht"
"best of {rolls}": "bester von {rolls}"
"Level {level} gave {gains}.": "Stufe {level} brachte {gains}."
"Levels gave {gains}.": "Die Stufen brachten {gains}."
"Fortune gave {gains}.": "Das Glück brachte {gains}."
"{count} more HP rolls":
  one: "{count} weiteren HP-Wurf"
  other: "{count} weitere HP-Würfe"
"Purse {coins}": "Börse {coins}"
mean score: Durchschnittswert
"as {background}": "als {background}"
by now: inzwischen
"less {coins} for gear": "abzüglich {coins} für Ausrüstung"

# The bundled RPG's sheet. Its scores keep the short names that its English rules use.
STR [score]: STR
DEX [score]: DEX
WIL [score]: WIL
HP [score]: HP
Armour [score]: Rüstung
Arm. [score]: Rüst.
extra [score]: Zusatzwurf
Maximum above, current below.: Oben das Maximum, unten der aktuelle Wert.
The maximum is above. Keep the current value in the box below.: Oben steht das Maximum, im Kästchen darunter der aktuelle Wert.
Saves, damage and the other terms are in “How to play”.: Rettungswürfe, Schaden und die übrigen Begriffe stehen unter „So wird gespielt“.
Attacks: Angriffe
Attack: Angriff
Die: Würfel
the highest die counts: der höchste Würfel zählt
Features: Merkmale
Features & Background: Merkmale & Herkunft
Pets:
  one: Tier
  other: Tiere
Adventures: Abenteuer
"may grow once, after {count} adventures": "wächst einmal, nach {count} Abenteuern"
"{name} has gained {gains} by surviving {count} adventures.": "{name} hat {count} Abenteuer überlebt und {gains} erhalten."
"insane at {number}": "wahnsinnig bei {number}"
"insane at level + {number}": "bei Stufe + {number}"
Coins: Münzen
"You have **{coins}**.": "Besitz: **{coins}**."
"You start with **{coins}**.": "Zu Beginn: **{coins}**."
none [coins]: nichts
"Now:": "Jetzt:"
"**You owe {coins}** for gear.": "**Schulden: {coins}** für Ausrüstung."
Carry [limit]: Tragen
Lift [limit]: Heben
Drag [limit]: Ziehen
Breath [limit]: Atem
turns: Rd.
Bulky: Sperrig
Bulky items: Sperriges
Resources: Ressourcen

# A Mystic's tome
The Tome: Das Zauberbuch
"of {name}": "von {name}"
Magic: Magie
Cantrips: Zaubertricks
Spells: Zauber
"you know {count}": "{count} bekannt"
"mark {prepared} prepared and {signature} signature": "markieren: {prepared} vorbereitet, {signature} als Signatur"
Circle: Kreis
prepared: vorbereitet
signature: Signatur
