# Spanish, model-translated.
# An estimate's sums and its bill
A drawing of the works: Un dibujo de las obras
A drawing of a street: Un dibujo de una calle
Ready in: Listo en
Built by: Construido por
Characters: Personajes
"{count} weeks":
  one: "{count} semana"
  other: "{count} semanas"
"{count} crews":
  one: "{count} cuadrilla"
  other: "{count} cuadrillas"
"The works cost {works}, and {count} weeks of downtime cost {price}.":
  one: "Las obras cuestan {works}, y {count} semana de tiempo libre cuesta {price}."
  other: "Las obras cuestan {works}, y {count} semanas de tiempo libre cuestan {price}."
The works: Las obras
No.: N.º
Item [on a bill]: Partida
Work: Trabajo
Ready [built]: Listo
Count [on a bill]: Cant.
Each: Unidad
"{measure} each": "{measure} por unidad"
"week {number}": "sem. {number}"
"work {work}, ready in week {week}": "trabajo {work}, listo en la semana {week}"
Local prices: Precios locales
"structures cost {share} of {price}": "las construcciones cuestan {share} de {price}"
the usual price: su precio habitual
Wages: Salarios
wages included: salarios incluidos
"{crews} for {count} weeks":
  one: "{crews} durante {count} semana"
  other: "{crews} durante {count} semanas"
"and {count} more for less time": "y {count} más por menos tiempo"
"**Work** is in weeks for one crew: a master and {count} workers, paid {wage} for each week begun.":
  one: "El **trabajo** se mide en semanas de una cuadrilla: un maestro y {count} obrero, que cobran {wage} por semana empezada."
  other: "El **trabajo** se mide en semanas de una cuadrilla: un maestro y {count} obreros, que cobran {wage} por semana empezada."
"In a week a crew builds {rate} of a structure’s price.": "En una semana, una cuadrilla levanta {rate} del precio de una construcción."
"In a week a crew builds {rate} of a structure’s price, or {less} in {materials}.": "En una semana, una cuadrilla levanta {rate} del precio de una construcción, o {less} en {materials}."
"Here it works at {share}.": "Aquí alcanza {share}."
that pace: ese ritmo
"At most {count} crews can work on one structure.":
  one: "En una construcción cabe {count} cuadrilla como máximo."
  other: "En una construcción caben {count} cuadrillas como máximo."
Each length of a wall, road or the like counts as one.: Cada tramo de muro, camino o similar cuenta como una.
A wall, road or the like counts as one, however long.: Un muro, camino o similar cuenta como una, por largo que sea.
"That sets the time: item {item} takes {weeks} with {count} crews.":
  one: "Eso fija el plazo: la partida {item} lleva {weeks} con {count} cuadrilla."
  other: "Eso fija el plazo: la partida {item} lleva {weeks} con {count} cuadrillas."
A crew leaves when there is no more work for it.: Una cuadrilla se marcha cuando ya no tiene trabajo.
"With {crews}, not all are needed to the end: the wages are for {hires}.": "Con {crews}, no todas hacen falta hasta el final: se paga a {hires}."
"The work comes to {work} in all, so with {count} crews it takes {weeks}.":
  one: "El trabajo suma {work}, así que con {count} cuadrilla lleva {weeks}."
  other: "El trabajo suma {work}, así que con {count} cuadrillas lleva {weeks}."
Choice of crews: Número de cuadrillas
Crews: Cuadrillas
Weeks: Sem.
"Cross off a box every {count} weeks.":
  one: Tachar una casilla cada semana.
  other: "Tachar una casilla cada {count} semanas."
The numbers under a heavy box are the items that are finished then.: Los números bajo una casilla gruesa son las partidas que se terminan entonces.
Patron: Promotor
Master builder: Maestro de obras
Date: Fecha

# What can be built, of what, and how much the price buys
bridge [structure]: puente
building [structure]: edificio
gatehouse [structure]: puerta fortificada
small keep [structure]: torreón pequeño
big keep [structure]: torreón grande
small tower [structure]: torre pequeña
big tower [structure]: torre grande
wall [structure]: muro
dungeon [structure]: mazmorra
moat [structure]: foso
road [structure]: camino
wood [material]: madera
stone [material]: piedra
earth [material]: tierra
rock [material]: roca
ice [material]: hielo
metal [material]: metal
clear [material]: terreno despejado
rugged [material]: terreno abrupto
difficult [material]: terreno difícil
"100 ft [measure]": "100 pies"
"100 ft round [measure]": "100 pies de perímetro"
"200 ft round [measure]": "200 pies de perímetro"
"400 ft round [measure]": "400 pies de perímetro"
one floor, 100 ft round [measure]: una planta, 100 pies de perímetro
"10 ft cube [measure]": cubo de 10 pies
"1 mile [measure]": "1 milla"

# Defences
Defences: Defensas
Structure: Construcción
Armour: Armadura
Slots [for engines]: Puestos
HP left: Quedan
Damage: Daño
Ammo: Munición
Shots left: Quedan
Choose a structure’s **HP** by how big it is, and its **Armour** by how thick. As a rule, only siege engines and their like can harm it.: Elegir los **HP** de una construcción según su tamaño, y su **Armadura** según su grosor. Por lo general, solo la dañan las máquinas de asedio y similares.
A slot holds one siege engine.: En un puesto cabe una máquina de asedio.
"{count} slots [for engines]":
  one: "{count} puesto"
  other: "{count} puestos"
"There are {count} engines for {slots}.":
  one: "Hay {count} máquina para {slots}."
  other: "Hay {count} máquinas para {slots}."
"There are {count} engines for {slots}, so {extra} with nowhere to stand.":
  one: "Hay {count} máquina para {slots}, es decir, {extra} sin sitio."
  other: "Hay {count} máquinas para {slots}, es decir, {extra} sin sitio."
"Reloading takes {times}.": "Recargar lleva {times}."
"{count} turns with a crew of {hands}":
  one: "{count} turno con una dotación de {hands}"
  other: "{count} turnos con una dotación de {hands}"
"{count} turns with {hands}":
  one: "{count} turno con {hands}"
  other: "{count} turnos con {hands}"
Blast hits everything in its area; roll for each target.: "«Área» alcanza todo lo que haya en ella; tirar por cada objetivo."

# A bill for downtime
Downtime: Tiempo libre
The rules: Las reglas
"Character {number}": "Personaje {number}"
squalid lifestyle [downtime]: vida mísera
adequate lifestyle [downtime]: vida digna
luxury lifestyle [downtime]: vida de lujo
"{name} lifestyle": "nivel de vida: {name}"
own house: casa propia
"{count} pets":
  one: "{count} mascota"
  other: "{count} mascotas"
"Mystic level {level}": "Místico de nivel {level}"
"Month {number}": "Mes {number}"
"Rolled {roll} for {result}": "Un {roll} da {result}"
"Rolled {roll} on {dice} for {result}": "Un {roll} en {dice} da {result}"
"Rolled {roll} on {dice} for a {chance} chance.": "Un {roll} en {dice}, con probabilidad de {chance}."
"Takes {time}": "Lleva {time}"
"{price} with the pet": "{price} con la mascota"
"{price} with the pets": "{price} con las mascotas"
"{price} in own house": "{price} en casa propia"
"{price} for {count} weeks":
  one: "{price} por {count} semana"
  other: "{price} por {count} semanas"
Too short for an effect: Muy poco para un efecto
"Lose {points}": "Pierde {points}"
"Regain {points}": "Recupera {points}"
Regain all lost points: Recupera todos los puntos
STR [downtime]: STR
DEX [downtime]: DEX
WIL [downtime]: WIL
scroll [downtime]: pergamino
focus [downtime]: foco
tome [downtime]: grimorio
"level {level}": "nivel {level}"
"circle {circle}": "círculo {circle}"
new spell: conjuro nuevo
"day {number}": "día {number}"
"Reached on {day}": "Se alcanza el {day}"
"Would be reached on {day}": "Se alcanzaría el {day}"
"Made on {day}": "Se termina el {day}"
"Would be made on {day}": "Se terminaría el {day}"
"Fails on {day}": "Falla el {day}"
"Would fail on {day}": "Fallaría el {day}"
"The downtime ends on day {day}, and this work needs {count} more days.":
  one: "El tiempo libre acaba el día {day}, y este trabajo necesita {count} día más."
  other: "El tiempo libre acaba el día {day}, y este trabajo necesita {count} días más."

# A market list
"Selling in {place}": "Vender en {place}"
"Selling in the {settlement}": "Vender: {settlement}"
Selling in the village [market]: Vender en la aldea
Selling in the town [market]: Vender en la villa
Selling in the city [market]: Vender en la ciudad
"in this {settlement}": "aquí ({settlement})"
in this village [market]: en esta aldea
in this town [market]: en esta villa
in this city [market]: en esta ciudad
Sold: Venta
Goods: Mercancía
Search: Búsqueda
Pays in: Paga con
Fail [a sale]: Fallo
Pass [a sale]: Éxito
"By {margin}+": "Por {margin}+"
"on {rolls}": "con {rolls}"
never: nunca
"(magic)": "(mágico)"
a star: una estrella
"Worth {price}": "Vale {price}"
"Worth {price}: {working}": "Vale {price}: {working}"
"rolled {roll} on {dice}": "{roll} en {dice}"
"{rolled} for {price}, times circle {circle}": "{rolled} da {price}, por el círculo {circle}"
Buyer found: Hay comprador
No buyer: Sin comprador
"rolled {rolls}": "sale {rolls}"
no chance: imposible
Barter: Trueque
Coin: Monedas
"barter {chance}": "trueque {chance}"
Too dear for anyone here: Demasiado caro para este lugar
"Try again in {months}": "Reintentar en {months}"
"{count} months [to wait]":
  one: "{count} mes"
  other: "{count} meses"
"To sell a thing {here}, make a WIL Save: roll a {die}, and pass on the seller’s WIL or less.": "Para vender {here}, hacer una salvación de WIL: se supera si un {die} no pasa de la WIL del vendedor."
"To sell a thing {here}, make a WIL Save: roll a {die}, and pass on the seller’s WIL of {wil} or less.": "Para vender {here}, hacer una salvación de WIL: se supera si un {die} no pasa de la WIL del vendedor, que es {wil}."
"A {roll} always fails.": "Un {roll} siempre falla."
"A failure gets {least}, a pass gets {more}, and a pass by {margin} or more gets {most}.": "Un fallo da {least}; un éxito, {more}, y un éxito por {margin} o más, {most}."
its worth: su valor
all of it: todo su valor
A buyer who barters pays in goods, not in coin.: Quien hace trueque paga con mercancías, no con monedas.
"For a magic item ({star}), roll the Save twice and keep the higher roll.": "Con un objeto mágico ({star}), tirar dos veces y quedarse con la tirada más alta."
"The chances of the three offers are {chances}.": "Las probabilidades de las tres ofertas son {chances}."
"The chances of the three offers are {chances}, or for magic {magic}.": "Las probabilidades de las tres ofertas son {chances}, o {magic} con magia."
The search for a buyer of magic also kept the higher of two rolls.: Al buscar comprador de magia también contó la más alta de dos tiradas.
"The search for a buyer of magic also kept the higher of two rolls, and its chance of barter is {more} higher.": "Al buscar comprador de magia también contó la más alta de dos tiradas, y su probabilidad de trueque sube en {more}."
Offers are rounded up to the penny.: Las ofertas se redondean al penique superior.
Offers are rounded down to the penny.: Las ofertas se redondean al penique inferior.
