# Spanish, model-translated.
# The head of a roster
"**{count}** models":
  one: "**{count}** miniatura"
  other: "**{count}** miniaturas"
"**{count}** points":
  one: "**{count}** punto"
  other: "**{count}** puntos"
"**{spent}** of {count} points":
  one: "**{spent}** de {count} punto"
  other: "**{spent}** de {count} puntos"
"**{spent}** of {limit} {currency}": "**{spent}** de {limit} {currency}"
all picked by chance: todas al azar
"{count} picked by chance": "{count} al azar"
"{count} units picked by chance":
  one: "{count} unidad al azar"
  other: "{count} unidades al azar"
"{count} unspent": "{count} sin gastar"
"Game master’s budget: {sum}.": "Presupuesto del DJ: {sum}."
"Limit: {sum}.": "Límite: {sum}."
"{count} handicap": "{count} de hándicap"

# Its units
Unit: Unidad
Pts [heading]: Ptos
Pool: Reserva
"{count} HP": "{count} PV"
"+{count} to the pool": "+{count} a la reserva"
"{amount} each": "{amount} por unidad"
Others [units]: Otras
Rules: Reglas
Army rules: Reglas del ejército
Their army rules: Reglas del ejército rival
"Facing {army}": "Rival: {army}"
"{rule} (for {units})": "{rule} (para {units})"
"§ marks a row that has a rule here": "§: fila cuya regla está aquí"

# The notes under them
"A unit costs {cost}, rounded down": "Una unidad cuesta {cost}, redondeando hacia abajo"
"A model costs {cost}, rounded down": "Una miniatura cuesta {cost}, redondeando hacia abajo"
plus its abilities: más sus habilidades
Where a cost is stated, that is used instead: Un coste fijado prevalece sobre la fórmula
Tick a model’s square box when it is downed.: Marcar la casilla cuadrada de cada miniatura abatida.
Tick a model’s square box when it is out of play.: Marcar la casilla cuadrada de cada miniatura eliminada.
The cheapest spare model drives a vehicle that names no driver: La miniatura libre más barata conduce un vehículo sin piloto asignado
"A counter shows {stats}; turn it over when its model is downed.": "Cada ficha muestra {stats}; se le da la vuelta cuando su miniatura es abatida."
"A counter shows {stats}; turn it over when its model is out of play.": "Cada ficha muestra {stats}; se le da la vuelta cuando su miniatura es eliminada."

# Score tracks
Gems: Gemas
Mark what the gems that you have captured are worth.: Marcar el valor de las gemas capturadas.
Necromancy pool: Reserva de nigromancia
For each unit that you kill, add half its points, rounded down.: Por cada unidad eliminada, sumar la mitad de sus puntos, redondeando hacia abajo.
"For each unit that you kill, add its points divided by {divisor}, rounded down.": "Por cada unidad eliminada, sumar sus puntos divididos entre {divisor}, redondeando hacia abajo."
On your turn you may spend the pool as points on new units.: En el turno propio, esos puntos pueden gastarse en unidades nuevas.

# Odds
Chance to hit: Probabilidad de impactar
Attacker: Atacante
"Against {stat}": "Contra {stat}"
Odds in bold are better than even.: Las probabilidades en negrita superan el 50 %.
"For an ability, in italics, read the {attack} line.": "Para una habilidad, en cursiva, leer la línea «{attack}»."
Who beats whom: Quién vence a quién
Your unit: Unidad propia
The upper figure is your unit’s chance to win a duel. Under it are the chances that one attack hits, yours and then theirs.: "La cifra superior es la probabilidad de que la unidad propia gane un duelo. Debajo figura la de que un ataque impacte: el propio y luego el del rival."
In a duel, both stand in range with no cover, toss a coin to start, and make plain attacks in turn until one is downed: En un duelo, ambas están al alcance y sin cobertura, echan a cara o cruz quién empieza y alternan ataques normales hasta que una cae

# Counters
Counters: Fichas
Print at 100%.: Imprimir al 100 %.
Cut out each pair, fold it in half and glue it.: Recortar cada par, doblarlo por la mitad y pegarlo.
Down [counter]: Abatido
Out [counter]: Baja
