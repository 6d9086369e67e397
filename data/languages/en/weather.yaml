# A day's weather
clear [sky]:
cloudy [sky]:
overcast [sky]:
drizzle [sky]:
fog [sky]:
rain [sky]:
light snow [sky]:
snow [sky]:
storm [sky]:
snowstorm [sky]:
colder [temperature]:
normal [temperature]:
warmer [temperature]:
calm [wind_force]:
breeze [wind_force]:
average [wind_force]:
strong [wind_force]:
gale [wind_force]:
average wind [wind_force]:
strong wind [wind_force]:
adverse [wind_direction]:
side [wind_direction]:
favourable [wind_direction]:
adverse wind [wind_direction]:
fair [severity]:
harsh [severity]:
extreme [severity]:
harsh weather [severity]:
extreme weather [severity]:
land:
sail:
mi:
km:
no sunrise:
no sunset:
Wind:
Daylight:
"{name} climate":
temperate [climate]:
dry [climate]:
arid [climate]:
rainy [climate]:

# Other words by which a row of your own table is known. They never print.
clear sky [other words]:
cloudy sky [other words]:
overcast sky [other words]:
drizzle sky [other words]:
fog sky [other words]:
rain sky [other words]:
snow sky [other words]:
storm sky [other words]:
snowstorm sky [other words]:
colder temperature [other words]:
warmer temperature [other words]:
calm wind_force [other words]:
breeze wind_force [other words]:
average wind_force [other words]:
strong wind_force [other words]:
gale wind_force [other words]:
adverse wind_direction [other words]:
side wind_direction [other words]:
favourable wind_direction [other words]:

# The key under a weather calendar
chosen, not rolled:
The times are sunrise and sunset.:
"{distance} miles":
  one: "{distance} mile"
  other: "{distance} miles"
"{weather} does not slow travel on land.":
"{weather} adds {distance} to a day’s travel on land.":
"{weather} takes {distance} off a day’s travel on land.":
Both impair sight and ranged attacks, and nobody can Rest to regain HP until they find shelter.:
  one: It impairs sight and ranged attacks, and nobody can Rest to regain HP until they find shelter.
  other: Both impair sight and ranged attacks, and nobody can Rest to regain HP until they find shelter.
"Extreme weather may also wound, usually for {damage} damage an hour.":
Travellers may go astray in dense fog or heavy rain.:
"**Wind** is given by its force and direction.":
"It multiplies speed under sail: ×½ is half speed.":
"In a gale on the open sea, a ship rolls for damage every {hours} hours.":
  one: In a gale on the open sea, a ship rolls for damage every hour.
  other: "In a gale on the open sea, a ship rolls for damage every {hours} hours."
Each day’s sky follows from the day before.:
"Each roll of the weather lasts {days}.":
"Each other roll of the weather lasts {days}.":
"Snow replaces rain in {season}, unless it is warmer than usual.":
"Fog replaces drizzle when the wind is {wind}.":
calm [wind in a sentence]:
breeze [wind in a sentence]: a breeze
average [wind in a sentence]:
strong [wind in a sentence]:
gale [wind in a sentence]: a gale

# How to roll the weather
Rolling the weather:
"{dice} on **{table}**":
"{what} in {season}":
"{roll} for {purpose}":
the sky:
the temperature:
the wind’s force:
the wind’s direction:
"Each day, find yesterday’s sky and roll {rolls} for today’s. On the first day, start from the table’s first sky.":
"Roll {rolls}, each day.":
"Roll {rolls}. That holds for {dice} days, and then you roll again.":
"Where a row offers fog, it comes if the wind is {wind}.":
"Where a row offers snow, it falls in {season}, unless it is warmer than usual.":
Where a row offers snow, it does not fall.:
"For the temperature in {scale}, roll {rolls}.":
"At {degrees} or less it snows, and above that it rains.": "At {degrees} or less any rain falls as snow, and above that any snow falls as rain."
The calendar keeps each day’s result near the day before’s.:
Each day:
"Each day in {region}":
"{days}, roll on **{table}**.":
"{days}, there is a {chance} chance of a roll on **{table}**.":
Yesterday:
Severity:
What the skies do:
"Harsh and extreme days are shaded. Your game’s rules say what else they do.":
Sky [weather table]:
Temperature [weather table]:
Wind force [weather table]:
Wind direction [weather table]:
Where one wind prevails, roll twice. Keep the higher roll if you travel with that wind, and the lower if against it. [weather table]:
drizzle or fog [sky]:
rain or snow [sky]:
storm or snowstorm [sky]:
colder than usual [temperature]:
warmer than usual [temperature]:
