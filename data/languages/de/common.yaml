# German, model-translated.
# Footers and books
Referee’s copy: Für die Spielleitung
Players’ copy: Für die Spielrunde
"Seed {seed}": "Startwert {seed}"
"† marks a dicepress default, where the game’s rules are silent.": "† kennzeichnet eine Vorgabe von dicepress, wo die Spielregeln schweigen."
Contents: Inhalt

# Lists and dice
and: und
or: oder
d [as in 2d6]: W
keep highest [dice]: behalte höchste
keep lowest [dice]: behalte niedrigste
"{some}-in-{all}": "{some} von {all}"
yes: ja
no: nein

# Words that many pages have
Name: Name
Notes: Notizen
Total: Gesamt
Result: Ergebnis
Effect: Wirkung
Table: Tabelle
Day: Tag
Weather: Wetter
Price: Preis
Cost: Kosten
Gear: Ausrüstung
Abilities: Fähigkeiten
Secret: Geheim
secret: geheim
"{count} days":
  one: "{count} Tag"
  other: "{count} Tage"
