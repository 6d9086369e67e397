# French, model-translated.
# Seasons and moons
spring [season]: printemps
summer [season]: été
autumn [season]: automne
winter [season]: hiver
The Moon [moon]: La Lune
new [moon]: nouvelle
waxing crescent [moon]: premier croissant
first quarter [moon]: premier quartier
waxing gibbous [moon]: gibbeuse croissante
full [moon]: pleine
waning gibbous [moon]: gibbeuse décroissante
last quarter [moon]: dernier quartier
waning crescent [moon]: dernier croissant
new moon [moon]: nouvelle lune
first quarter moon [moon]: demi-lune croissante
full moon [moon]: pleine lune
last quarter moon [moon]: demi-lune décroissante

# Headings and keys
"Year {year}": "An {year}"
at a glance: en un coup d’œil
continued: suite
then: puis
Moon: Lune
Events: Événements
event: événement
Underlined: soulignés
"{underlined} days have an event that recurs.": "Les jours {underlined} ont un événement récurrent."
"{day}–{date}": "{day}–{date}"

# Events that recur
"Every {day}": "Chaque {day}"
"Every other {day}": "Un {day} sur deux"
"Every {count} days":
  one: Chaque jour
  other: "Tous les {count} jours"
"Every {count} weeks":
  one: Chaque semaine
  other: "Toutes les {count} semaines"
"Every {day} in {period}": "{period} : chaque {day}"
"{nth} {day} of {period}": "{period} : {nth} {day}"
day: jour
each month: chaque mois
the year: chaque année
"for {count} days": "pendant {count} jours"
"from {date}": "dès le {date}"
"until {date}": "jusqu’au {date}"
"{nth} last": "depuis la fin, {nth}"
first [ordinal]: premier
second [ordinal]: deuxième
third [ordinal]: troisième
fourth [ordinal]: quatrième
fifth [ordinal]: cinquième
sixth [ordinal]: sixième
seventh [ordinal]: septième
eighth [ordinal]: huitième
ninth [ordinal]: neuvième
last [ordinal]: dernier
st [ordinal]: e
nd [ordinal]: e
rd [ordinal]: e
th [ordinal]: e
first [ordinal of a moon]: première
second [ordinal of a moon]: deuxième
third [ordinal of a moon]: troisième
fourth [ordinal of a moon]: quatrième
fifth [ordinal of a moon]: cinquième
sixth [ordinal of a moon]: sixième
seventh [ordinal of a moon]: septième
eighth [ordinal of a moon]: huitième
ninth [ordinal of a moon]: neuvième
last [ordinal of a moon]: dernière
# A date. The first of a month is an ordinal.
"{day} {month}": {one: "{day}er {month}", other: "{day} {month}"}
"{day} {month} {year}": {one: "{day}er {month} {year}", other: "{day} {month} {year}"}
