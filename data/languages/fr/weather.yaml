# French, model-translated.
# A day's weather
clear [sky]: dégagé
cloudy [sky]: nuageux
overcast [sky]: couvert
drizzle [sky]: bruine
fog [sky]: brouillard
rain [sky]: pluie
light snow [sky]: neige légère
snow [sky]: neige
storm [sky]: orage
snowstorm [sky]: blizzard
colder [temperature]: plus froid
normal [temperature]: normal
warmer [temperature]: plus chaud
calm [wind_force]: calme
breeze [wind_force]: brise
average [wind_force]: modéré
strong [wind_force]: fort
gale [wind_force]: tempête
average wind [wind_force]: vent modéré
strong wind [wind_force]: vent fort
adverse [wind_direction]: de face
side [wind_direction]: de côté
favourable [wind_direction]: favorable
adverse wind [wind_direction]: vent de face
fair [severity]: clément
harsh [severity]: rude
extreme [severity]: extrême
harsh weather [severity]: temps rude
extreme weather [severity]: temps extrême
land: terre
sail: voile
mi: mi
km: km
no sunrise: nuit polaire
no sunset: jour polaire
Wind: Vent
Daylight: Soleil
"{name} climate": "climat {name}"
temperate [climate]: tempéré
dry [climate]: sec
arid [climate]: aride
rainy [climate]: pluvieux

# Other words by which a row of your own table is known. They never print.
clear sky [other words]: soleil, ensoleillé, clair, beau, canicule
cloudy sky [other words]: nuages
overcast sky [other words]: gris, maussade
drizzle sky [other words]: crachin, averse, averses
fog sky [other words]: brume, brumeux
rain sky [other words]: pluies, pluvieux, déluge, mousson
snow sky [other words]: neigeux, grésil
storm sky [other words]: orages, orageux, tempête, grêle, ouragan
snowstorm sky [other words]: tempête de neige
colder temperature [other words]: froid, frais, glacial
warmer temperature [other words]: chaud, torride
calm wind_force [other words]: nul
breeze wind_force [other words]: léger, faible
average wind_force [other words]: moyen
strong wind_force [other words]: rafales
gale wind_force [other words]: coup de vent, ouragan
adverse wind_direction [other words]: contraire
side wind_direction [other words]: de travers
favourable wind_direction [other words]: arrière, portant

# The key under a weather calendar
chosen, not rolled: choisi, non tiré
The times are sunrise and sunset.: Les heures sont celles du lever et du coucher du soleil.
"{distance} miles":
  one: "{distance} mille"
  other: "{distance} milles"
"{weather} does not slow travel on land.": "{weather} : aucun effet sur le voyage par voie de terre."
"{weather} adds {distance} to a day’s travel on land.": "{weather} : {distance} de plus par jour par voie de terre."
"{weather} takes {distance} off a day’s travel on land.": "{weather} : {distance} de moins par jour par voie de terre."
Both impair sight and ranged attacks, and nobody can Rest to regain HP until they find shelter.:
  one: Il gêne la vue et les attaques à distance, et sans abri un repos ne rend aucun HP.
  other: Tous deux gênent la vue et les attaques à distance, et sans abri un repos ne rend aucun HP.
"Extreme weather may also wound, usually for {damage} damage an hour.": "Un temps extrême peut aussi blesser, en général {damage} dégâts par heure."
Travellers may go astray in dense fog or heavy rain.: On peut s’égarer par brouillard épais ou forte pluie.
"**Wind** is given by its force and direction.": Le **vent** est donné par sa force et sa direction.
"It multiplies speed under sail: ×½ is half speed.": "Il multiplie la vitesse à la voile : ×½ la réduit de moitié."
"In a gale on the open sea, a ship rolls for damage every {hours} hours.":
  one: Par tempête en haute mer, un navire fait un jet d’avaries toutes les heures.
  other: "Par tempête en haute mer, un navire fait un jet d’avaries toutes les {hours} heures."
Each day’s sky follows from the day before.: Le ciel de chaque jour découle de celui de la veille.
"Each roll of the weather lasts {days}.": "Chaque jet de météo vaut pour {days}."
"Each other roll of the weather lasts {days}.": "Les autres jets de météo valent pour {days}."
"Snow replaces rain in {season}, unless it is warmer than usual.": "En saison froide ({season}), la neige remplace la pluie, sauf s’il fait plus chaud que d’ordinaire."
"Fog replaces drizzle when the wind is {wind}.": "Le brouillard remplace la bruine par {wind}."
calm [wind in a sentence]: temps calme
breeze [wind in a sentence]: brise
average [wind in a sentence]: vent modéré
strong [wind in a sentence]: vent fort
gale [wind in a sentence]: tempête

# How to roll the weather
Rolling the weather: Tirer la météo
"{dice} on **{table}**": "{dice} sur **{table}**"
"{what} in {season}": "{what} ({season})"
"{roll} for {purpose}": "{roll} pour {purpose}"
the sky: le ciel
the temperature: la température
the wind’s force: la force du vent
the wind’s direction: la direction du vent
"Each day, find yesterday’s sky and roll {rolls} for today’s. On the first day, start from the table’s first sky.": "Chaque jour, chercher le ciel de la veille et lancer {rolls} pour celui du jour. Le premier jour, partir du premier ciel de la table."
"Roll {rolls}, each day.": "Lancer chaque jour {rolls}."
"Roll {rolls}. That holds for {dice} days, and then you roll again.": "Lancer {rolls}. Le résultat vaut pour {dice} jours, puis on relance."
"Where a row offers fog, it comes if the wind is {wind}.": "Si une ligne propose le brouillard, il vient par {wind}."
"Where a row offers snow, it falls in {season}, unless it is warmer than usual.": "Si une ligne propose la neige, elle tombe en saison froide ({season}), sauf s’il fait plus chaud que d’ordinaire."
Where a row offers snow, it does not fall.: Si une ligne propose la neige, elle ne tombe pas.
"For the temperature in {scale}, roll {rolls}.": "Pour la température en {scale}, lancer {rolls}."
"At {degrees} or less it snows, and above that it rains.": "À {degrees} ou moins la pluie devient neige, et au-dessus la neige devient pluie."
The calendar keeps each day’s result near the day before’s.: Le calendrier garde chaque résultat proche de celui de la veille.
Each day: Chaque jour
"Each day in {region}": "{region} : chaque jour"
"{days}, roll on **{table}**.": "{days}, lancer sur **{table}**."
"{days}, there is a {chance} chance of a roll on **{table}**.": "{days}, lancer sur **{table}** avec une probabilité de {chance}."
Yesterday: Hier
Severity: Rigueur
What the skies do: Effets de la météo
"Harsh and extreme days are shaded. Your game’s rules say what else they do.": "Les jours de temps rude ou extrême sont ombrés. Les règles du jeu disent leurs autres effets."
Sky [weather table]: Ciel
Temperature [weather table]: Température
Wind force [weather table]: Force du vent
Wind direction [weather table]: Direction du vent
Where one wind prevails, roll twice. Keep the higher roll if you travel with that wind, and the lower if against it. [weather table]: Là où un vent domine, lancer deux fois. Garder le plus haut jet si l’on va dans son sens, et le plus bas sinon.
drizzle or fog [sky]: bruine ou brouillard
rain or snow [sky]: pluie ou neige
storm or snowstorm [sky]: orage ou blizzard
colder than usual [temperature]: plus froid que d’ordinaire
warmer than usual [temperature]: plus chaud que d’ordinaire
