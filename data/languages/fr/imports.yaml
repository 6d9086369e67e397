# French, model-translated.
# Labels for what another tool’s file leaves unnamed
Group: Groupe
"Column {number}": "Colonne {number}"
Untitled: Sans titre
Other names: Autres noms
Special: Spécial
Skills: Compétences
Roll: Jet
"Roll: {dice}.": "Jet : {dice}."
Army: Armée
Made up of: Composition
Joins: Rejoint
Traits: Traits
Profile: Profil
Rule: Règle
Quality: Qualité
Defense: Défense
Weapon: Arme
Weapons: Armes
Range: Portée
Melee: Mêlée
Month: Mois
Season: Saison
Leap Day: Jour intercalaire
Event: Événement
Note: Note
"Month {number} [month]": "Mois {number}"
"Month {number} [in a date]": "mois {number}"
"Day {number} [weekday]": "Jour {number}"
"Moon {number} [moon]": "Lune {number}"
