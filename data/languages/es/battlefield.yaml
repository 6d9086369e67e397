# Spanish, model-translated.
# The map
The map: El mapa
North [starting area]: Norte
South [starting area]: Sur
Score by round: Puntos por ronda
"The map is {size}, and is the same from either end.": "El mapa mide {size} y es igual desde ambos lados."
"{width}×{depth} squares": "{width}×{depth} casillas"
"{width}×{depth} hexes": "{width}×{depth} hexágonos"

# Its key
Starting areas: Zonas de despliegue
Buildings: Edificios
Walls: Muros
Doors: Puertas
Windows: Ventanas
Roads: Caminos
Woods [map]: Bosque
Marsh [map]: Pantano
Rocks [map]: Rocas
"**Gems** at {places}": "**Gemas:** {places}"
the centre: centro

# The key of the bundled wargame
"Each army sets up in its own, which is {count} rows deep":
  one: "Cada ejército se coloca en la suya, de {count} fila de fondo"
  other: "Cada ejército se coloca en la suya, de {count} filas de fondo"
Difficult terrain: Terreno difícil
"Woods, marsh and rocks cost {cost} more Spd a space. A target has +{across} Def if attacked across them from afar, or +{beside} if it shelters next to them.": "Bosque, pantano y rocas cuestan {cost} Spd más por casilla. Un objetivo tiene +{across} Def si lo atacan de lejos a través de ellos, o +{beside} si se cubre al lado."
"They stop movement and sight. A target that is partly hidden has +{cover} Def.": "Bloquean el movimiento y la visión. Un objetivo oculto en parte tiene +{cover} Def."
"A closed one costs {cost} more Spd.": "Cerradas, cuestan {cost} Spd más."
Gems, with their values: Gemas y su valor
Centre: Centro
Roads count as open ground.: Los caminos cuentan como terreno abierto.
All cover adds up: Toda la cobertura se suma
Only the best cover counts: Solo cuenta la mejor cobertura
"A diagonal step counts as {count} spaces":
  one: "Un paso en diagonal cuenta como {count} casilla"
  other: "Un paso en diagonal cuenta como {count} casillas"
"Each gem’s value was rolled on a {die}": "El valor de cada gema se tiró con un {die}"

# Sheets at true scale
"Sheet {number} of {total}": "Hoja {number} de {total}"
"Part {number} of the map": "Parte {number} del mapa"
Print at 100%, so that a space is 1 inch across.: Imprimir al 100 % para que una casilla mida 1 pulgada (25,4 mm).
"Trim it, and lay it on the marks of {sheets}.": "Recortar y poner sobre las marcas: {sheets}."
"sheet {number} on the left": "hoja {number} a la izquierda"
"sheet {number} above": "hoja {number} arriba"

# Templates to cut out
Templates to cut out: Plantillas para recortar
Each number is the Atk against a unit in that space.: Cada número es el Atk contra una unidad en esa casilla.
Blast [template]: Explosión
Burst [template]: Onda expansiva
