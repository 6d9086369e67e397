# French, model-translated.
# Footers and books
Referee’s copy: Exemplaire du MJ
Players’ copy: Exemplaire des joueurs
"Seed {seed}": "Graine {seed}"
"† marks a dicepress default, where the game’s rules are silent.": "† signale un choix de dicepress, là où les règles ne disent rien."
Contents: Sommaire

# Lists and dice
and: et
or: ou
d [as in 2d6]: d
keep highest [dice]: garder les meilleurs
keep lowest [dice]: garder les pires
"{some}-in-{all}": "{some} sur {all}"
yes: oui
no: non

# Words that many pages have
Name: Nom
Notes: Notes
Total: Total
Result: Résultat
Effect: Effet
Table: Table
Day: Jour
Weather: Météo
Price: Prix
Cost: Coût
Gear: Équipement
Abilities: Capacités
Secret: Secret
secret: secret
"{count} days":
  one: "{count} jour"
  other: "{count} jours"
