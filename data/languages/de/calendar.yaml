# German, model-translated.
# Seasons and moons
spring [season]: Frühling
summer [season]: Sommer
autumn [season]: Herbst
winter [season]: Winter
The Moon [moon]: Der Mond
new [moon]: neu
waxing crescent [moon]: zunehmende Sichel
first quarter [moon]: erstes Viertel
waxing gibbous [moon]: zunehmend
full [moon]: voll
waning gibbous [moon]: abnehmend
last quarter [moon]: letztes Viertel
waning crescent [moon]: abnehmende Sichel
new moon [moon]: Neumond
first quarter moon [moon]: Halbmond (zunehmend)
full moon [moon]: Vollmond
last quarter moon [moon]: Halbmond (abnehmend)

# Headings and keys
"Year {year}": "Jahr {year}"
at a glance: auf einen Blick
continued: Fortsetzung
then: dann
Moon: Mond
Events: Ereignisse
event: Ereignis
Underlined: Unterstrichene
"{underlined} days have an event that recurs.": "{underlined} Tage haben ein wiederkehrendes Ereignis."
"{day}–{date}": "{day}.–{date}"

# Events that recur
"Every {day}": "Jeden {day}"
"Every other {day}": "Jeden zweiten {day}"
"Every {count} days":
  one: Jeden Tag
  other: "Alle {count} Tage"
"Every {count} weeks":
  one: Jede Woche
  other: "Alle {count} Wochen"
"Every {day} in {period}": "Jeden {day} im {period}"
"{nth} {day} of {period}": "{nth} {day} im {period}"
day: Tag
each month: Monat
the year: Jahr
"for {count} days": "{count} Tage lang"
"from {date}": "ab {date}"
"until {date}": "bis {date}"
"{nth} last": "von hinten {nth}"
first [ordinal]: erster
second [ordinal]: zweiter
third [ordinal]: dritter
fourth [ordinal]: vierter
fifth [ordinal]: fünfter
sixth [ordinal]: sechster
seventh [ordinal]: siebter
eighth [ordinal]: achter
ninth [ordinal]: neunter
last [ordinal]: letzter
st [ordinal]: "."
nd [ordinal]: "."
rd [ordinal]: "."
th [ordinal]: "."
first [ordinal of a moon]: erster
second [ordinal of a moon]: zweiter
third [ordinal of a moon]: dritter
fourth [ordinal of a moon]: vierter
fifth [ordinal of a moon]: fünfter
sixth [ordinal of a moon]: sechster
seventh [ordinal of a moon]: siebter
eighth [ordinal of a moon]: achter
ninth [ordinal of a moon]: neunter
last [ordinal of a moon]: letzter
