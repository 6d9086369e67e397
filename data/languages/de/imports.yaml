# German, model-translated.
# Labels for what another tool’s file leaves unnamed
Group: Gruppe
"Column {number}": "Spalte {number}"
Untitled: Ohne Titel
Other names: Andere Namen
Special: Besonderes
Skills: Fertigkeiten
Roll: Wurf
"Roll: {dice}.": "Wurf: {dice}."
Army: Armee
Made up of: Besteht aus
Joins: Schließt sich an
Traits: Eigenschaften
Profile: Profil
Rule: Regel
Quality: Qualität
Defense: Verteidigung
Weapon: Waffe
Weapons: Waffen
Range: Reichweite
Melee: Nahkampf
Month: Monat
Season: Jahreszeit
Leap Day: Schalttag
Event: Ereignis
Note: Notiz
"Month {number} [month]": "Monat {number}"
"Month {number} [in a date]": "Monat {number}"
"Day {number} [weekday]": "Tag {number}"
"Moon {number} [moon]": "Mond {number}"
