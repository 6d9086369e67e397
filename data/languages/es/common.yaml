# Spanish, model-translated.
# Footers and books
Referee’s copy: Copia del DJ
Players’ copy: Copia de los jugadores
"Seed {seed}": "Semilla {seed}"
"† marks a dicepress default, where the game’s rules are silent.": "† señala una decisión de dicepress donde las reglas no dicen nada."
Contents: Índice

# Lists and dice
and: y
or: o
d [as in 2d6]: d
keep highest [dice]: conservar los mayores
keep lowest [dice]: conservar los menores
"{some}-in-{all}": "{some} de {all}"
yes: sí
no: no

# Words that many pages have
Name: Nombre
Notes: Notas
Total: Total
Result: Resultado
Effect: Efecto
Table: Tabla
Day: Día
Weather: Tiempo
Price: Precio
Cost: Coste
Gear: Equipo
Abilities: Habilidades
Secret: Secreto
secret: secreto
"{count} days":
  one: "{count} día"
  other: "{count} días"
