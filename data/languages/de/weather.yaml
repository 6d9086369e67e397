# German, model-translated.
# A day's weather
clear [sky]: klar
cloudy [sky]: wolkig
overcast [sky]: bedeckt
drizzle [sky]: Niesel
fog [sky]: Nebel
rain [sky]: Regen
light snow [sky]: leichter Schnee
snow [sky]: Schnee
storm [sky]: Unwetter
snowstorm [sky]: Schneesturm
colder [temperature]: kälter
normal [temperature]: normal
warmer [temperature]: wärmer
calm [wind_force]: Flaute
breeze [wind_force]: Brise
average [wind_force]: mäßig
strong [wind_force]: stark
gale [wind_force]: Sturm
average wind [wind_force]: mäßiger Wind
strong wind [wind_force]: starker Wind
adverse [wind_direction]: von vorn
side [wind_direction]: seitlich
favourable [wind_direction]: von hinten
adverse wind [wind_direction]: Wind von vorn
fair [severity]: harmlos
harsh [severity]: rau
extreme [severity]: extrem
harsh weather [severity]: raues Wetter
extreme weather [severity]: extremes Wetter
land: Land
sail: Segel
mi: mi
km: km
no sunrise: Polarnacht
no sunset: Polartag
Wind: Wind
Daylight: Tageslicht
"{name} climate": "Klima: {name}"
temperate [climate]: gemäßigt
dry [climate]: trocken
arid [climate]: arid
rainy [climate]: regnerisch

# Other words by which a row of your own table is known. They never print.
clear sky [other words]: Sonne, sonnig, Sonnenschein, heiter, wolkenlos, klarer, Hitzewelle
cloudy sky [other words]: Wolken, bewölkt
overcast sky [other words]: grau, trüb, trübe
drizzle sky [other words]: Nieselregen, Sprühregen, Schauer, Regenschauer
fog sky [other words]: neblig, Dunst, dunstig, diesig
rain sky [other words]: regnerisch, Starkregen, Dauerregen, Platzregen, Wolkenbruch, Monsun
snow sky [other words]: Schneefall, Schneeregen, Schneeschauer, Schneetreiben, Graupel
storm sky [other words]: Gewitter, Sturm, stürmisch, Sandsturm, Hagel, Orkan
snowstorm sky [other words]: Schneestürme
colder temperature [other words]: kalt, kühl, eisig, frostig
warmer temperature [other words]: warm, heiß, Hitze
calm wind_force [other words]: windstill, Windstille
breeze wind_force [other words]: leicht, leichter, schwach, schwacher
average wind_force [other words]: mäßiger, frisch, frischer
strong wind_force [other words]: starker, böig, Böen
gale wind_force [other words]: stürmisch, Orkan
adverse wind_direction [other words]: Gegenwind
side wind_direction [other words]: Seitenwind
favourable wind_direction [other words]: Rückenwind, günstig

# The key under a weather calendar
chosen, not rolled: gewählt, nicht gewürfelt
The times are sunrise and sunset.: Die Zeiten sind Sonnenauf- und -untergang.
"{distance} miles":
  one: "{distance} Meile"
  other: "{distance} Meilen"
"{weather} does not slow travel on land.": "{weather} bremst Reisen an Land nicht."
"{weather} adds {distance} to a day’s travel on land.": "{weather} verlängert eine Tagesreise an Land um {distance}."
"{weather} takes {distance} off a day’s travel on land.": "{weather} verkürzt eine Tagesreise an Land um {distance}."
Both impair sight and ranged attacks, and nobody can Rest to regain HP until they find shelter.:
  one: Es behindert Sicht und Fernkampf, und ohne Unterschlupf bringt eine Rast keine HP zurück.
  other: Beides behindert Sicht und Fernkampf, und ohne Unterschlupf bringt eine Rast keine HP zurück.
"Extreme weather may also wound, usually for {damage} damage an hour.": "Extremes Wetter kann auch verletzen, meist mit {damage} Schaden pro Stunde."
Travellers may go astray in dense fog or heavy rain.: Bei dichtem Nebel oder starkem Regen kann man sich verirren.
"**Wind** is given by its force and direction.": "**Wind** ist mit Stärke und Richtung angegeben."
"It multiplies speed under sail: ×½ is half speed.": "Er multipliziert das Tempo unter Segeln: ×½ ist halbes Tempo."
"In a gale on the open sea, a ship rolls for damage every {hours} hours.":
  one: Bei Sturm auf offener See wird jede Stunde auf Schiffsschäden gewürfelt.
  other: "Bei Sturm auf offener See wird alle {hours} Stunden auf Schiffsschäden gewürfelt."
Each day’s sky follows from the day before.: Der Himmel jedes Tages folgt aus dem des Vortags.
"Each roll of the weather lasts {days}.": "Jeder Wetterwurf gilt {days}."
"Each other roll of the weather lasts {days}.": "Jeder andere Wetterwurf gilt {days}."
"Snow replaces rain in {season}, unless it is warmer than usual.": "Im {season} fällt Schnee statt Regen, außer es ist wärmer als üblich."
"Fog replaces drizzle when the wind is {wind}.": "Bei {wind} gibt es Nebel statt Niesel."
calm [wind in a sentence]: Flaute
breeze [wind in a sentence]: Brise
average [wind in a sentence]: mäßigem Wind
strong [wind in a sentence]: starkem Wind
gale [wind in a sentence]: Sturm

# How to roll the weather
Rolling the weather: Das Wetter auswürfeln
"{dice} on **{table}**": "{dice} auf **{table}**"
"{what} in {season}": "{what} im {season}"
"{roll} for {purpose}": "{roll} für {purpose}"
the sky: den Himmel
the temperature: die Temperatur
the wind’s force: die Windstärke
the wind’s direction: die Windrichtung
"Each day, find yesterday’s sky and roll {rolls} for today’s. On the first day, start from the table’s first sky.": "Jeden Tag den gestrigen Himmel suchen und für den heutigen {rolls} würfeln. Am ersten Tag gilt der erste Himmel der Tabelle als der gestrige."
"Roll {rolls}, each day.": "Jeden Tag {rolls} würfeln."
"Roll {rolls}. That holds for {dice} days, and then you roll again.": "{rolls} würfeln. Das gilt {dice} Tage, dann wird neu gewürfelt."
"Where a row offers fog, it comes if the wind is {wind}.": "Steht Nebel zur Wahl, kommt er bei {wind}."
"Where a row offers snow, it falls in {season}, unless it is warmer than usual.": "Steht Schnee zur Wahl, fällt er im {season}, außer es ist wärmer als üblich."
Where a row offers snow, it does not fall.: Steht Schnee zur Wahl, fällt er nicht.
"For the temperature in {scale}, roll {rolls}.": "Für die Temperatur in {scale} {rolls} würfeln."
"At {degrees} or less it snows, and above that it rains.": "Bei {degrees} oder weniger fällt Regen als Schnee, darüber fällt Schnee als Regen."
The calendar keeps each day’s result near the day before’s.: Der Kalender hält jedes Ergebnis nahe an dem des Vortags.
Each day: Jeden Tag
"Each day in {region}": "{region}: Jeden Tag"
"{days}, roll on **{table}**.": "{days} auf **{table}** würfeln."
"{days}, there is a {chance} chance of a roll on **{table}**.": "{days} mit einer Chance von {chance} auf **{table}** würfeln."
Yesterday: Gestern
Severity: Härte
What the skies do: Was das Wetter bewirkt
"Harsh and extreme days are shaded. Your game’s rules say what else they do.": "Tage mit rauem oder extremem Wetter sind schattiert. Was sie sonst bewirken, sagen die Regeln des Spiels."
Sky [weather table]: Himmel
Temperature [weather table]: Temperatur
Wind force [weather table]: Windstärke
Wind direction [weather table]: Windrichtung
Where one wind prevails, roll twice. Keep the higher roll if you travel with that wind, and the lower if against it. [weather table]: Wo ein Wind vorherrscht, zweimal würfeln. Mit dem Wind gilt der höhere Wurf, gegen ihn der niedrigere.
drizzle or fog [sky]: Niesel oder Nebel
rain or snow [sky]: Regen oder Schnee
storm or snowstorm [sky]: Unwetter oder Schneesturm
colder than usual [temperature]: kälter als üblich
warmer than usual [temperature]: wärmer als üblich
