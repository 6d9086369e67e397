# Spanish, model-translated.
# A journey's headline figures
Distance: Distancia
"in {count} legs":
  one: en una etapa
  other: "en {count} etapas"
"{distance} a hex": "{distance} por hexágono"
Sets out: Salida
"a party of {count}":
  one: una persona
  other: "un grupo de {count}"
"with food for {count} days":
  one: "con comida para {count} día"
  other: "con comida para {count} días"
Arrives: Llegada
Wrecked: Naufragio
Left adrift: A la deriva
"on day {day}": "el día {day}"
On the move: En marcha
"{resting} at rest, {halted} halted": "{resting} de descanso, {halted} sin avanzar"
with no rest or halt: sin descanso ni parada

# Distances, weights and coins
"{distance} hexes":
  one: "{distance} hexágono"
  other: "{distance} hexágonos"
Miles [unit of distance]: Millas
Km [unit of distance]: km
Hexes [unit of distance]: Hex.
"{distance} a day": "{distance} al día"
"{pounds} lb": "{pounds} lb"
"{count} gallons":
  one: "{count} galón"
  other: "{count} galones"
"A guilder (g) is {shillings} (s), and a shilling is {pennies} (p).": "Un florín (g) equivale a {shillings} (s), y un chelín a {pennies} (p)."
"{count} shillings":
  one: "{count} chelín"
  other: "{count} chelines"
"{count} pennies":
  one: "{count} penique"
  other: "{count} peniques"

# Shares of a whole, such as "the day’s distance"
"none of {whole} [share]": "el 0 % de {whole}"
"a quarter of {whole} [share]": "un cuarto de {whole}"
"a third of {whole} [share]": "un tercio de {whole}"
"half {whole} [share]": "la mitad de {whole}"
"two thirds of {whole} [share]": "dos tercios de {whole}"
"three quarters of {whole} [share]": "tres cuartos de {whole}"
"{whole} [share]": "{whole}"
"twice {whole} [share]": "el doble de {whole}"
"three times {whole} [share]": "el triple de {whole}"
"{fraction} of {whole}": "{fraction} de {whole}"
"{factor} times {whole}": "{factor} veces {whole}"

# The route
The route: La ruta
"{count} of them": "×{count}"
"{distance} on a fair day": "{distance} en un buen día"
"day {day}, {date}": "día {day}, {date}"
"stop for {count} days":
  one: "parada de {count} día"
  other: "parada de {count} días"
A fair day has no bad weather.: Un buen día es uno sin mal tiempo.
A fair day has no bad weather, and an average wind from behind.: Un buen día es uno sin mal tiempo y con viento moderado a favor.
road [route]: camino
upstream [route]: río arriba
downstream [route]: río abajo
with the usual wind [route]: con el viento dominante
against the usual wind [route]: contra el viento dominante
"crew of {count}": "tripulación de {count}"
unfamiliar [route]: zona desconocida
guide [route]: guía
guided [route]: con guía
forced march [route]: marcha forzada
large group [route]: grupo grande
encumbered [route]: sobrecarga
no rest days [route]: sin días de descanso
activity [route]: actividad en ruta
exploring [route]: exploración
sneaking [route]: sigilo
foraging [route]: recolección
"{count} siege engines":
  one: "{count} máquina de asedio"
  other: "{count} máquinas de asedio"
clear ground [terrain]: terreno despejado
rugged ground [terrain]: terreno abrupto
difficult ground [terrain]: terreno difícil
grassland [terrain]: pradera
plains [terrain]: llanura
desert [terrain]: desierto
forest [terrain]: bosque
hills [terrain]: colinas
jungle [terrain]: selva
mountains [terrain]: montañas
swamp [terrain]: pantano
sea [terrain]: mar
ocean [terrain]: océano
river [terrain]: río
lake [terrain]: lago
sheltered sea [terrain]: mar resguardado

# Ways of travel
"by {way}": "en {way}"
on foot [way]: a pie
on horseback [way]: a caballo
by horse [way]: a caballo
by donkey [way]: en burro
donkey [means]: burro
"{count} donkeys [means]":
  one: "{count} burro"
  other: "{count} burros"
by mule [way]: en mula
mule [means]: mula
"{count} mules [means]":
  one: "{count} mula"
  other: "{count} mulas"
horse [means]: caballo
"{count} horses [means]":
  one: "{count} caballo"
  other: "{count} caballos"
by camel [way]: en camello
camel [means]: camello
"{count} camels [means]":
  one: "{count} camello"
  other: "{count} camellos"
by elephant [way]: en elefante
elephant [means]: elefante
"{count} elephants [means]":
  one: "{count} elefante"
  other: "{count} elefantes"
by cart [way]: en carreta
cart [means]: carreta
"{count} carts [means]":
  one: "{count} carreta"
  other: "{count} carretas"
by carriage [way]: en carruaje
carriage [means]: carruaje
"{count} carriages [means]":
  one: "{count} carruaje"
  other: "{count} carruajes"
by wagon [way]: en carro
wagon [means]: carro
"{count} wagons [means]":
  one: "{count} carro"
  other: "{count} carros"
by raft [way]: en balsa
raft [means]: balsa
"{count} rafts [means]":
  one: "{count} balsa"
  other: "{count} balsas"
by rowboat [way]: en bote de remos
rowboat [means]: bote de remos
"{count} rowboats [means]":
  one: "{count} bote de remos"
  other: "{count} botes de remos"
by sailboat [way]: en velero
sailboat [means]: velero
"{count} sailboats [means]":
  one: "{count} velero"
  other: "{count} veleros"
by keelboat [way]: en gabarra
keelboat [means]: gabarra
"{count} keelboats [means]":
  one: "{count} gabarra"
  other: "{count} gabarras"
by longship [way]: en drakkar
longship [means]: drakkar
"{count} longships [means]":
  one: "{count} drakkar"
  other: "{count} drakkars"
by sailing ship [way]: en barco de vela
sailing ship [means]: barco de vela
"{count} sailing ships [means]":
  one: "{count} barco de vela"
  other: "{count} barcos de vela"
by galley [way]: en galera
galley [means]: galera
"{count} galleys [means]":
  one: "{count} galera"
  other: "{count} galeras"
by pixie [way]: a vuelo de hada
pixie [means]: hada
"{count} pixies [means]":
  one: "{count} hada"
  other: "{count} hadas"
by harpy [way]: en arpía
harpy [means]: arpía
"{count} harpies [means]":
  one: "{count} arpía"
  other: "{count} arpías"
by griffon [way]: en grifo
griffon [means]: grifo
"{count} griffons [means]":
  one: "{count} grifo"
  other: "{count} grifos"
by pegasus [way]: en pegaso
pegasus [means]: pegaso
"{count} pegasuses [means]":
  one: "{count} pegaso"
  other: "{count} pegasos"
by dragon [way]: en dragón
dragon [means]: dragón
"{count} dragons [means]":
  one: "{count} dragón"
  other: "{count} dragones"
by broom [way]: en escoba
broom [means]: escoba
"{count} brooms [means]":
  one: "{count} escoba"
  other: "{count} escobas"
by carpet [way]: en alfombra
carpet [means]: alfombra
"{count} carpets [means]":
  one: "{count} alfombra"
  other: "{count} alfombras"
by small flyer [way]: en volador pequeño
small flyer [means]: volador pequeño
"{count} small flyers [means]":
  one: "{count} volador pequeño"
  other: "{count} voladores pequeños"
by medium flyer [way]: en volador mediano
medium flyer [means]: volador mediano
"{count} medium flyers [means]":
  one: "{count} volador mediano"
  other: "{count} voladores medianos"
by large flyer [way]: en volador grande
large flyer [means]: volador grande
"{count} large flyers [means]":
  one: "{count} volador grande"
  other: "{count} voladores grandes"
by large fast flyer [way]: en volador veloz
large fast flyer [means]: volador veloz
"{count} large fast flyers [means]":
  one: "{count} volador veloz"
  other: "{count} voladores veloces"
by huge flyer [way]: en volador enorme
huge flyer [means]: volador enorme
"{count} huge flyers [means]":
  one: "{count} volador enorme"
  other: "{count} voladores enormes"
by magic device flyer [way]: en objeto volador mágico
magic device flyer [means]: objeto volador mágico
"{count} magic device flyers [means]":
  one: "{count} objeto volador mágico"
  other: "{count} objetos voladores mágicos"
by magic vehicle flyer [way]: en vehículo volador mágico
magic vehicle flyer [means]: vehículo volador mágico
"{count} magic vehicle flyers [means]":
  one: "{count} vehículo volador mágico"
  other: "{count} vehículos voladores mágicos"
by balloon [way]: en globo
balloon [means]: globo
"{count} balloons [means]":
  one: "{count} globo"
  other: "{count} globos"
by airship [way]: en dirigible
airship [means]: dirigible
"{count} airships [means]":
  one: "{count} dirigible"
  other: "{count} dirigibles"

# The wind in the log, and as a reason in a day's sum
average wind [wind in the log]: viento moderado
strong wind [wind in the log]: viento fuerte
a calm [reason]: la calma
adverse breeze [wind in the log]: brisa en contra
an adverse breeze [reason]: brisa en contra
average adverse wind [wind in the log]: viento moderado en contra
an average adverse wind [reason]: viento moderado en contra
strong adverse wind [wind in the log]: viento fuerte en contra
a strong adverse wind [reason]: viento fuerte en contra
adverse gale [wind in the log]: temporal en contra
an adverse gale [reason]: temporal en contra
side breeze [wind in the log]: brisa de lado
a side breeze [reason]: brisa de lado
average side wind [wind in the log]: viento moderado de lado
an average side wind [reason]: viento moderado de lado
strong side wind [wind in the log]: viento fuerte de lado
a strong side wind [reason]: viento fuerte de lado
side gale [wind in the log]: temporal de lado
a side gale [reason]: temporal de lado
favourable breeze [wind in the log]: brisa a favor
a favourable breeze [reason]: brisa a favor
average favourable wind [wind in the log]: viento moderado a favor
an average favourable wind [reason]: viento moderado a favor
strong favourable wind [wind in the log]: viento fuerte a favor
a strong favourable wind [reason]: viento fuerte a favor
favourable gale [wind in the log]: temporal a favor
a favourable gale [reason]: temporal a favor

# A day's sum, such as "15 − 5 for the rain"
"{step} for {reason}": "{step} por {reason}"
"the {name} [own reason]": "{name}"
"{terrain} with {modifier}": "{terrain} con {modifier}"
the road [reason]: el camino
the horse [reason]: el caballo
the camel [reason]: el camello
the elephant [reason]: el elefante
the donkey [reason]: el burro
the mule [reason]: la mula
the cart [reason]: la carreta
the carriage [reason]: el carruaje
the wagon [reason]: el carro
riding on bad ground [reason]: montar en mal terreno
hauling [reason]: el arrastre
a forced march [reason]: la marcha forzada
a large group [reason]: ser un grupo grande
the load [reason]: la carga
activity [reason]: la actividad
exploring [reason]: explorar
sneaking [reason]: ir con sigilo
foraging [reason]: recolectar
going astray [reason]: extraviarse
the weather [reason]: el tiempo
the drizzle [reason]: la llovizna
the fog [reason]: la niebla
the rain [reason]: la lluvia
the snow [reason]: la nieve
the storm [reason]: la tormenta
the snowstorm [reason]: la ventisca
the calm [reason]: la calma
the gale [reason]: el temporal
drifting [reason]: la deriva
rowing [reason]: remar
the current [reason]: la corriente
half a crew [reason]: media tripulación
a double crew [reason]: doble tripulación
having no crew [reason]: no tener tripulación
gale damage [reason]: los daños del temporal
the wreck [reason]: el naufragio
the weight of its riders [reason]: el peso de los jinetes
"{count} stages forward":
  one: "{count} tramo de avance"
  other: "{count} tramos de avance"
"{count} stages back":
  one: "{count} tramo de retroceso"
  other: "{count} tramos de retroceso"

# The chart of progress, and the forecast
Progress: Progreso
The distance covered, day by day: La distancia recorrida, día a día
this trip, day by day: este viaje, día a día
a likely trip: un viaje probable
at rest: descanso
halted: sin avanzar
Forecast: Pronóstico
Likely arrival: Llegada probable
Nine in ten arrive by: Nueve de diez, hasta el
Rations to pack: Raciones necesarias
"{rations} each": "{rations} por persona"
Chance of a wreck: Riesgo de naufragio
"about {chance}": "cerca del {chance}"
Never arrive: Nunca llegan
"{some} of {runs}": "{some} de {runs}"
"The trip was run {runs} times with other dice.": "El viaje se simuló {runs} veces con otras tiradas."
"From the end of day {day}, the last on record, the trip was run {runs} times with other dice.": "Desde el final del día {day}, el último anotado, el viaje se simuló {runs} veces con otras tiradas."
Each bar shows how many arrived on that day, and nine in ten are left of the dashed line.: Cada barra cuenta las llegadas de ese día, y nueve de cada diez quedan a la izquierda de la línea discontinua.
Arrivals by day: Llegadas por día

# The log
The log: El diario de viaje
Day and weather: Día y tiempo
total [distance]: total
Working, checks and rolls: Cálculos, pruebas y tiradas
What really happened: Lo que pasó de verdad
"{label}:": "{label}:"
"**{distance}** to {place}": "**{distance}** hasta {place}"
"**{distance}** towards {place}": "**{distance}** hacia {place}"
"**No further** towards {place}: {working}": "**Sin avance** hacia {place}: {working}"
"The last {distance}": "Último tramo: {distance}"
"at {pace} a day": "a {pace} al día"
"**Stay** at {place}": "**Parada** en {place}"
Day of rest: Día de descanso
"**Halted:** {working}": "**Sin avanzar:** {working}"
Stay: Parada
Rest [for a day]: Descanso
Halted: Sin avanzar
The distance is as recorded.: La distancia es la anotada.
"Harsh weather{mark}: Rest needs shelter.": "Tiempo severo{mark}: no hay descanso sin refugio."
"Extreme weather{mark} may wound ({dice} damage an hour), and Rest needs shelter.": "El tiempo extremo{mark} puede herir ({dice} de daño por hora), y no hay descanso sin refugio."
"The wind at each stage:": "El viento en cada tramo:"
"Going astray ({roll} on a {die}):": "Extravío ({roll} en {die}):"
Lost. [outcome]: Perdidos.
"**Lost.** You end the day somewhere you do not know. [outcome]": "**Perdidos.** El día acaba en un lugar desconocido."
going in circles [outcome]: en círculos
meandering [outcome]: dando rodeos
on course [outcome]: por buen camino
A day of rest is overdue.: Ya toca un día de descanso.
Exhaustion check for the forced march: Prueba de agotamiento por la marcha forzada
Exhaustion check for going without rest: Prueba de agotamiento por no descansar
Exhaustion checks for the forced march and going without rest: Pruebas de agotamiento por la marcha forzada y por no descansar
Gale damage: Daños del temporal
Gale damage, not applied: Daños del temporal, sin aplicar
wrecked [outcome]: naufragio
broken mast [outcome]: mástil roto
broken oars [outcome]: remos rotos
torn sail [outcome]: vela rasgada
overboard [outcome]: al agua
all is fine [outcome]: sin daños
"{some} of the crew {outcome}": "{some} de la tripulación {outcome}"
Meeting [encounter]: Encuentro
Meeting by day [encounter]: Encuentro de día
Meeting by night [encounter]: Encuentro de noche
Signs [encounter]: Rastros
Signs by day [encounter]: Rastros de día
Signs by night [encounter]: Rastros de noche
Nothing is met: Ningún encuentro
by day: de día
by night: de noche
day [watch]: día
night [watch]: noche
"watch {number}": "guardia {number}"
"Reach {place}": "Llegada a {place}"
The ship is lost: El barco se pierde
The ship is adrift, and cannot go on: El barco va a la deriva y no puede seguir
No ground gained: Sin avance
Rested: Descansaron
Went astray: Se extraviaron
"Met: {encounter}": "Encuentro: {encounter}"
No encounter: Ningún encuentro
Each sum starts from a day’s usual distance on that ground.: Cada cálculo parte de la distancia habitual de un día en ese terreno.
Each sum starts from a day’s usual distance for that way of travel.: Cada cálculo parte de la distancia habitual de un día con ese medio de viaje.
The number in brackets after a check is its roll.: El número entre paréntesis tras una prueba es su tirada.
"* marks weather that was chosen, not rolled.": "* señala el tiempo elegido, no tirado."

# The manifest
Manifest: Cargamento
Leg to: Etapa hasta
Days of food: Días de comida
Water to carry: Agua que llevar
Water: Agua
none [water]: nada
Load: Carga
Most that can be carried: Carga máxima
"The food is for {eaters}.": "Comida para {eaters}."
"{count} people":
  one: "{count} persona"
  other: "{count} personas"
"{count} animals":
  one: "{count} animal"
  other: "{count} animales"
"{count} travellers":
  one: "{count} viajero"
  other: "{count} viajeros"
"{count} hands":
  one: "{count} tripulante"
  other: "{count} tripulantes"
too heavy to carry: demasiado peso
"{load}, and {count} travellers too many":
  one: "{load}, y {count} viajero de más"
  other: "{load}, y {count} viajeros de más"
"{weight} of food": "{weight} de comida"
"{weight} of water": "{weight} de agua"
"{weight} of casks": "{weight} de barriles"
"{weight} of supplies for later legs": "{weight} de provisiones para otras etapas"
"{weight} of baggage": "{weight} de equipaje"
"{weight} of siege engines": "{weight} de máquinas de asedio"
"{weight} in {count} packs":
  one: "{weight} en {count} mochila"
  other: "{weight} en {count} mochilas"
"{weight} on the {animal}": "{weight} en 1 {animal}"
"{weight} on {animals}": "{weight} en {animals}"
"{weight} in the {vehicle}": "{weight} en 1 {vehicle}"
"{weight} in {vehicles}": "{weight} en {vehicles}"
"{weight} for {count} riders":
  one: "{weight} por {count} jinete"
  other: "{weight} por {count} jinetes"
"{weight} for {count} passengers":
  one: "{weight} por {count} pasajero"
  other: "{weight} por {count} pasajeros"
"{weight} more when overloaded": "{weight} más con sobrecarga"
"Each leg is packed with food to spare. What is left over goes on to the next, so you pay for {count} days in all.":
  one: "Cada etapa lleva comida de reserva. Lo que sobra pasa a la siguiente, así que se paga {count} día en total."
  other: "Cada etapa lleva comida de reserva. Lo que sobra pasa a la siguiente, así que se pagan {count} días en total."
"As rolled, the leg to {place} takes {days}, so its supplies run short.": "Con estas tiradas, la etapa hasta {place} dura {days}, así que faltarán provisiones."
To pay: Por pagar
Working [of a sum]: Cálculo
In all: En total
"{item}, for the leg to {place}": "{item}, para la etapa hasta {place}"
Rations: Raciones
Crew’s rations: Raciones de la tripulación
Fodder: Forraje
Fare: Pasaje
"{name}, bought": "{name} (compra)"
"1 crossing": "1 travesía"
"{count} stretches of {distance}": "{count} tramos de {distance}"

# Siege engines
Siege engines: Máquinas de asedio
Engine: Máquina
Engines: Máquinas
Weight: Peso
Crew: Dotación
Crew needed: Dotación necesaria
Ammunition: Munición
How they travel: Transporte
"Each {shot} costs {price} and deals {damage} damage.": "Cada {shot} cuesta {price}; daño: {damage}."
"{dice} Blast": "{dice} Área"
"Hauled by {animals}": "Tiro de {animals}"
Mounted on deck: Montaje en cubierta
Stowed as cargo: En la bodega
"{mounted} mounted on deck, {stowed} stowed as cargo": "{mounted} en cubierta, {stowed} en la bodega"
ballista [engine]: balista
catapult [engine]: catapulta
cannon [engine]: cañón
"{count} ballistas [engine]":
  one: "{count} balista"
  other: "{count} balistas"
"{count} catapults [engine]":
  one: "{count} catapulta"
  other: "{count} catapultas"
"{count} cannons [engine]":
  one: "{count} cañón"
  other: "{count} cañones"
bolt [ammunition]: virote
ball [ammunition]: bolaño
bomb [ammunition]: bomba
shot [ammunition]: bala

# The rules for a trip
Rules for this trip: Reglas de este viaje
House rules: Reglas de la casa
"**A day’s travel** is {distances}.": "**Un día de viaje** cubre {distances}."
"**A day of rest** is due after {count} days of travel.":
  one: "Toca **un día de descanso** tras {count} día de viaje."
  other: "Toca **un día de descanso** tras {count} días de viaje."
What changes a day: Lo que cambia un día
Terrain: Terreno
On the way: Por el camino
Speed: Velocidad
Going astray: Extravío
"**Going astray** is rolled {often}.": "El **extravío** se tira {often}."
"**Going astray** is rolled {often}, at {chance}.": "El **extravío** se tira {often} (probabilidad: {chance})."
"**Going astray** is rolled {often}, at {chance} unless the table says otherwise.": "El **extravío** se tira {often} (probabilidad: {chance}, salvo que la tabla diga otra cosa)."
once a day: una vez al día
twice a day: dos veces al día
"{rolls} times a day": "{rolls} veces al día"
"A lost party covers {share}.": "Un grupo perdido recorre {share}."
the day’s distance: la distancia del día
that part of the day’s distance: esa parte de la distancia del día
Encounters on the way to: Encuentros de camino a
"Too long to print here: {tables}.": "Demasiado largo para figurar aquí: {tables}."
Checked: Cuándo
Only signs: Solo rastros
always [chance]: siempre
none [chance]: nunca

# The players' copy of a journey
Supplies: Provisiones
Packed: En el equipaje
Tick a box each day: Marcar una casilla cada día
"Each box stands for {days}.": "Cada casilla equivale a {days}."
Food: Comida
"{count} rations, {daily} a day":
  one: "{count} ración, {daily} al día"
  other: "{count} raciones, {daily} al día"
"Water to {place}": "Agua hasta {place}"
"Fodder to {place}": "Forraje hasta {place}"
"for {count} animals":
  one: "para {count} animal"
  other: "para {count} animales"
Marching order: Orden de marcha
Traveller: Viajero
Watch [duty]: Guardia
STR lost: STR perdida
Carrying: Lleva
"The log, days {first}–{last}": "El diario de viaje, días {first}–{last}"
What happened: Lo que pasó

# Other words by which the route draws your own ways of travel and terrains. They never print.
ship [other words]: barco, velero, galera, navío
boat [other words]: bote, barca, canoa, balsa
craft [other words]: dirigible, globo
creature [other words]: vuelo, grifo, pegaso, dragón
vehicle [other words]: carro, carreta, carruaje, trineo
mount [other words]: caballo, burro, mula, camello
forest [other words]: bosque
jungle [other words]: selva, jungla
swamp [other words]: pantano, ciénaga, marisma
desert [other words]: desierto, duna
mountains [other words]: montaña, sierra
hills [other words]: colina, páramo
night [typed]: noche
