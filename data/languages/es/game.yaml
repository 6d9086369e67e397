# Spanish, model-translated.
# What a game's units cost
A unit’s cost: Coste de una unidad
A unit’s points: Puntos de una unidad
An army’s limit: Límite de un ejército
Round any fraction down: Las fracciones se redondean hacia abajo
A unit that is given its own points costs those instead: Una unidad con puntos fijados cuesta esos puntos

# Its stats
Stats: Atributos
Stat: Atributo
Written [stat]: Abreviatura
On cards: En las cartas
Range [of a stat]: Valores
Standard range: Valores normales
Unless stated: Por defecto
A creature’s, unless stated: Criatura, por defecto
Meaning: Significado
any [figure]: cualquiera
"up to {most}": "hasta {most}"
"{least} or more": "{least} o más"
"{least} to {most}": "{least} a {most}"
"It is {formula}.": "Fórmula: {formula}."
Tick it off in play.: Se va tachando durante la partida.

# Its characters, units and upgrades
Making a character: Creación de personajes
A name in square brackets is one of the tables below. With “at”, read the row for that number and roll nothing. Read all columns of a table from one row.: Un nombre entre corchetes es una de las tablas de abajo. Con «en», leer la fila de ese número sin tirar. Leer todas las columnas de una tabla en la misma fila.
How to play: Cómo se juega
Units: Unidades
Creatures and things: Criaturas y objetos
Upgrade: Mejora
Gives: Aporta
Replaces: Sustituye
"{count} more models":
  one: "{count} miniatura más"
  other: "{count} miniaturas más"
free [of cost]: gratis
