# Spanish, model-translated.
# Seasons and moons
spring [season]: primavera
summer [season]: verano
autumn [season]: otoño
winter [season]: invierno
The Moon [moon]: La Luna
new [moon]: nueva
waxing crescent [moon]: creciente
first quarter [moon]: cuarto creciente
waxing gibbous [moon]: gibosa creciente
full [moon]: llena
waning gibbous [moon]: gibosa menguante
last quarter [moon]: cuarto menguante
waning crescent [moon]: menguante
new moon [moon]: luna nueva
first quarter moon [moon]: luna en cuarto creciente
full moon [moon]: luna llena
last quarter moon [moon]: luna en cuarto menguante

# Headings and keys
"Year {year}": "Año {year}"
at a glance: de un vistazo
continued: continuación
then: luego
Moon: Luna
Events: Eventos
event: evento
Underlined: subrayados
"{underlined} days have an event that recurs.": "Los días {underlined} tienen un evento periódico."
"{day}–{date}": "{day}–{date}"

# Events that recur
"Every {day}": "Cada {day}"
"Every other {day}": "Un {day} sí y otro no"
"Every {count} days":
  one: Cada día
  other: "Cada {count} días"
"Every {count} weeks":
  one: Cada semana
  other: "Cada {count} semanas"
"Every {day} in {period}": "Cada {day} de {period}"
"{nth} {day} of {period}": "{nth} {day} de {period}"
day: día
each month: cada mes
the year: cada año
"for {count} days": "durante {count} días"
"from {date}": "desde el {date}"
"until {date}": "hasta el {date}"
"{nth} last": "desde el final, {nth}"
first [ordinal]: primer
second [ordinal]: segundo
third [ordinal]: tercer
fourth [ordinal]: cuarto
fifth [ordinal]: quinto
sixth [ordinal]: sexto
seventh [ordinal]: séptimo
eighth [ordinal]: octavo
ninth [ordinal]: noveno
last [ordinal]: último
st [ordinal]: ".º"
nd [ordinal]: ".º"
rd [ordinal]: ".º"
th [ordinal]: ".º"
first [ordinal of a moon]: primera
second [ordinal of a moon]: segunda
third [ordinal of a moon]: tercera
fourth [ordinal of a moon]: cuarta
fifth [ordinal of a moon]: quinta
sixth [ordinal of a moon]: sexta
seventh [ordinal of a moon]: séptima
eighth [ordinal of a moon]: octava
ninth [ordinal of a moon]: novena
last [ordinal of a moon]: última
