# Spanish, model-translated.
# A day's weather
clear [sky]: despejado
cloudy [sky]: nuboso
overcast [sky]: cubierto
drizzle [sky]: llovizna
fog [sky]: niebla
rain [sky]: lluvia
light snow [sky]: nieve ligera
snow [sky]: nieve
storm [sky]: tormenta
snowstorm [sky]: ventisca
colder [temperature]: más frío
normal [temperature]: normal
warmer [temperature]: más cálido
calm [wind_force]: calma
breeze [wind_force]: brisa
average [wind_force]: moderado
strong [wind_force]: fuerte
gale [wind_force]: temporal
average wind [wind_force]: viento moderado
strong wind [wind_force]: viento fuerte
adverse [wind_direction]: en contra
side [wind_direction]: de lado
favourable [wind_direction]: a favor
adverse wind [wind_direction]: viento en contra
fair [severity]: benigno
harsh [severity]: severo
extreme [severity]: extremo
harsh weather [severity]: tiempo severo
extreme weather [severity]: tiempo extremo
land: tierra
sail: vela
mi: mi
km: km
no sunrise: noche polar
no sunset: día polar
Wind: Viento
Daylight: Sol
"{name} climate": "clima {name}"
temperate [climate]: templado
dry [climate]: seco
arid [climate]: árido
rainy [climate]: lluvioso

# Other words by which a row of your own table is known. They never print.
clear sky [other words]: sol, soleado, claro, ola de calor
cloudy sky [other words]: nubes, nublado
overcast sky [other words]: gris, encapotado
drizzle sky [other words]: chubasco, chubascos
fog sky [other words]: neblina, bruma
rain sky [other words]: lluvias, lluvioso, aguacero, monzón
snow sky [other words]: nevada, aguanieve
storm sky [other words]: tormentas, tempestad, granizo, huracán
snowstorm sky [other words]: tormenta de nieve
colder temperature [other words]: frío, fresco, helado
warmer temperature [other words]: cálido, calor, caluroso
calm wind_force [other words]: sin viento
breeze wind_force [other words]: ligero, suave, flojo
average wind_force [other words]: medio
strong wind_force [other words]: rachas
gale wind_force [other words]: vendaval, huracán
adverse wind_direction [other words]: de proa
side wind_direction [other words]: de través, lateral
favourable wind_direction [other words]: de popa, favorable

# The key under a weather calendar
chosen, not rolled: elegido, no tirado
The times are sunrise and sunset.: Las horas son las de salida y puesta del sol.
"{distance} miles":
  one: "{distance} milla"
  other: "{distance} millas"
"{weather} does not slow travel on land.": "{weather}: no frena el viaje por tierra."
"{weather} adds {distance} to a day’s travel on land.": "{weather}: suma {distance} a la jornada por tierra."
"{weather} takes {distance} off a day’s travel on land.": "{weather}: resta {distance} a la jornada por tierra."
Both impair sight and ranged attacks, and nobody can Rest to regain HP until they find shelter.:
  one: Dificulta la vista y los ataques a distancia, y sin refugio el descanso no recupera HP.
  other: Ambos dificultan la vista y los ataques a distancia, y sin refugio el descanso no recupera HP.
"Extreme weather may also wound, usually for {damage} damage an hour.": "El tiempo extremo también puede herir, por lo general con {damage} de daño por hora."
Travellers may go astray in dense fog or heavy rain.: Con niebla densa o lluvia intensa es posible extraviarse.
"**Wind** is given by its force and direction.": El **viento** se indica con su fuerza y su dirección.
"It multiplies speed under sail: ×½ is half speed.": "Multiplica la velocidad a vela: ×½ es media velocidad."
"In a gale on the open sea, a ship rolls for damage every {hours} hours.":
  one: Con temporal en mar abierto, un barco tira por daños cada hora.
  other: "Con temporal en mar abierto, un barco tira por daños cada {hours} horas."
Each day’s sky follows from the day before.: El cielo de cada día depende del anterior.
"Each roll of the weather lasts {days}.": "Cada tirada de tiempo dura {days}."
"Each other roll of the weather lasts {days}.": "Las demás tiradas de tiempo duran {days}."
"Snow replaces rain in {season}, unless it is warmer than usual.": "En {season} nieva en vez de llover, salvo que haga más calor de lo habitual."
"Fog replaces drizzle when the wind is {wind}.": "Con {wind} hay niebla en vez de llovizna."
calm [wind in a sentence]: calma
breeze [wind in a sentence]: brisa
average [wind in a sentence]: viento moderado
strong [wind in a sentence]: viento fuerte
gale [wind in a sentence]: temporal

# How to roll the weather
Rolling the weather: Cómo tirar el tiempo
"{dice} on **{table}**": "{dice} en **{table}**"
"{what} in {season}": "{what} en {season}"
"{roll} for {purpose}": "{roll} para {purpose}"
the sky: el cielo
the temperature: la temperatura
the wind’s force: la fuerza del viento
the wind’s direction: la dirección del viento
"Each day, find yesterday’s sky and roll {rolls} for today’s. On the first day, start from the table’s first sky.": "Cada día, buscar el cielo de ayer y tirar {rolls} para el de hoy. El primer día, partir del primer cielo de la tabla."
"Roll {rolls}, each day.": "Tirar cada día {rolls}."
"Roll {rolls}. That holds for {dice} days, and then you roll again.": "Tirar {rolls}. El resultado dura {dice} días, y luego se vuelve a tirar."
"Where a row offers fog, it comes if the wind is {wind}.": "Si una fila ofrece niebla, la hay con {wind}."
"Where a row offers snow, it falls in {season}, unless it is warmer than usual.": "Si una fila ofrece nieve, cae en {season}, salvo que haga más calor de lo habitual."
Where a row offers snow, it does not fall.: Si una fila ofrece nieve, no cae.
"For the temperature in {scale}, roll {rolls}.": "Para la temperatura en {scale}, tirar {rolls}."
"At {degrees} or less it snows, and above that it rains.": "Con {degrees} o menos la lluvia cae como nieve, y por encima la nieve cae como lluvia."
The calendar keeps each day’s result near the day before’s.: El calendario mantiene cada resultado cerca del anterior.
Each day: Cada día
"Each day in {region}": "{region}: cada día"
"{days}, roll on **{table}**.": "{days}, tirar en **{table}**."
"{days}, there is a {chance} chance of a roll on **{table}**.": "{days}, tirar en **{table}** con una probabilidad de {chance}."
Yesterday: Ayer
Severity: Severidad
What the skies do: Efectos del tiempo
"Harsh and extreme days are shaded. Your game’s rules say what else they do.": "Los días de tiempo severo o extremo van sombreados. Las reglas del juego dicen qué más hacen."
Sky [weather table]: Cielo
Temperature [weather table]: Temperatura
Wind force [weather table]: Fuerza del viento
Wind direction [weather table]: Dirección del viento
Where one wind prevails, roll twice. Keep the higher roll if you travel with that wind, and the lower if against it. [weather table]: Donde predomina un viento, tirar dos veces. Se conserva la tirada mayor si se viaja a favor, y la menor si se viaja en contra.
drizzle or fog [sky]: llovizna o niebla
rain or snow [sky]: lluvia o nieve
storm or snowstorm [sky]: tormenta o ventisca
colder than usual [temperature]: más frío de lo habitual
warmer than usual [temperature]: más cálido de lo habitual
