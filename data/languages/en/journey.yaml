# A journey's headline figures
Distance:
"in {count} legs":
  one: in one leg
  other: "in {count} legs"
"{distance} a hex":
Sets out:
"a party of {count}":
  one: one traveller
  other: "a party of {count}"
"with food for {count} days":
  one: "with food for {count} day"
  other: "with food for {count} days"
Arrives:
Wrecked:
Left adrift:
"on day {day}":
On the move:
"{resting} at rest, {halted} halted":
with no rest or halt:

# Distances, weights and coins
"{distance} hexes":
  one: "{distance} hex"
  other: "{distance} hexes"
Miles [unit of distance]:
Km [unit of distance]:
Hexes [unit of distance]:
"{distance} a day":
"{pounds} lb":
"{count} gallons":
  one: "{count} gallon"
  other: "{count} gallons"
"A guilder (g) is {shillings} (s), and a shilling is {pennies} (p).":
"{count} shillings":
  one: "{count} shilling"
  other: "{count} shillings"
"{count} pennies":
  one: "{count} penny"
  other: "{count} pennies"

# Shares of a whole, such as "the day’s distance"
"none of {whole} [share]":
"a quarter of {whole} [share]":
"a third of {whole} [share]":
"half {whole} [share]":
"two thirds of {whole} [share]":
"three quarters of {whole} [share]":
"{whole} [share]":
"twice {whole} [share]":
"three times {whole} [share]":
"{fraction} of {whole}":
"{factor} times {whole}":

# The route
The route:
"{count} of them":
"{distance} on a fair day":
"day {day}, {date}":
"stop for {count} days":
  one: "stop for {count} day"
  other: "stop for {count} days"
A fair day has no bad weather.:
A fair day has no bad weather, and an average wind from behind.:
road [route]:
upstream [route]:
downstream [route]:
with the usual wind [route]:
against the usual wind [route]:
"crew of {count}":
unfamiliar [route]:
guide [route]:
guided [route]:
forced march [route]:
large group [route]:
encumbered [route]:
no rest days [route]:
activity [route]:
exploring [route]:
sneaking [route]:
foraging [route]:
"{count} siege engines":
  one: "{count} siege engine"
  other: "{count} siege engines"
clear ground [terrain]:
rugged ground [terrain]:
difficult ground [terrain]:
grassland [terrain]:
plains [terrain]:
desert [terrain]:
forest [terrain]:
hills [terrain]:
jungle [terrain]:
mountains [terrain]:
swamp [terrain]:
sea [terrain]:
ocean [terrain]:
river [terrain]:
lake [terrain]:
sheltered sea [terrain]:

# Ways of travel
"by {way}":
on foot [way]:
on horseback [way]:
by horse [way]:
by donkey [way]:
donkey [means]:
"{count} donkeys [means]":
  one: "{count} donkey"
  other: "{count} donkeys"
by mule [way]:
mule [means]:
"{count} mules [means]":
  one: "{count} mule"
  other: "{count} mules"
horse [means]:
"{count} horses [means]":
  one: "{count} horse"
  other: "{count} horses"
by camel [way]:
camel [means]:
"{count} camels [means]":
  one: "{count} camel"
  other: "{count} camels"
by elephant [way]:
elephant [means]:
"{count} elephants [means]":
  one: "{count} elephant"
  other: "{count} elephants"
by cart [way]:
cart [means]:
"{count} carts [means]":
  one: "{count} cart"
  other: "{count} carts"
by carriage [way]:
carriage [means]:
"{count} carriages [means]":
  one: "{count} carriage"
  other: "{count} carriages"
by wagon [way]:
wagon [means]:
"{count} wagons [means]":
  one: "{count} wagon"
  other: "{count} wagons"
by raft [way]:
raft [means]:
"{count} rafts [means]":
  one: "{count} raft"
  other: "{count} rafts"
by rowboat [way]:
rowboat [means]:
"{count} rowboats [means]":
  one: "{count} rowboat"
  other: "{count} rowboats"
by sailboat [way]:
sailboat [means]:
"{count} sailboats [means]":
  one: "{count} sailboat"
  other: "{count} sailboats"
by keelboat [way]:
keelboat [means]:
"{count} keelboats [means]":
  one: "{count} keelboat"
  other: "{count} keelboats"
by longship [way]:
longship [means]:
"{count} longships [means]":
  one: "{count} longship"
  other: "{count} longships"
by sailing ship [way]:
sailing ship [means]:
"{count} sailing ships [means]":
  one: "{count} sailing ship"
  other: "{count} sailing ships"
by galley [way]:
galley [means]:
"{count} galleys [means]":
  one: "{count} galley"
  other: "{count} galleys"
by pixie [way]:
pixie [means]:
"{count} pixies [means]":
  one: "{count} pixie"
  other: "{count} pixies"
by harpy [way]:
harpy [means]:
"{count} harpies [means]":
  one: "{count} harpy"
  other: "{count} harpies"
by griffon [way]:
griffon [means]:
"{count} griffons [means]":
  one: "{count} griffon"
  other: "{count} griffons"
by pegasus [way]:
pegasus [means]:
"{count} pegasuses [means]":
  one: "{count} pegasus"
  other: "{count} pegasuses"
by dragon [way]:
dragon [means]:
"{count} dragons [means]":
  one: "{count} dragon"
  other: "{count} dragons"
by broom [way]:
broom [means]:
"{count} brooms [means]":
  one: "{count} broom"
  other: "{count} brooms"
by carpet [way]:
carpet [means]:
"{count} carpets [means]":
  one: "{count} carpet"
  other: "{count} carpets"
by small flyer [way]:
small flyer [means]:
"{count} small flyers [means]":
  one: "{count} small flyer"
  other: "{count} small flyers"
by medium flyer [way]:
medium flyer [means]:
"{count} medium flyers [means]":
  one: "{count} medium flyer"
  other: "{count} medium flyers"
by large flyer [way]:
large flyer [means]:
"{count} large flyers [means]":
  one: "{count} large flyer"
  other: "{count} large flyers"
by large fast flyer [way]:
large fast flyer [means]:
"{count} large fast flyers [means]":
  one: "{count} large fast flyer"
  other: "{count} large fast flyers"
by huge flyer [way]:
huge flyer [means]:
"{count} huge flyers [means]":
  one: "{count} huge flyer"
  other: "{count} huge flyers"
by magic device flyer [way]:
magic device flyer [means]:
"{count} magic device flyers [means]":
  one: "{count} magic device flyer"
  other: "{count} magic device flyers"
by magic vehicle flyer [way]:
magic vehicle flyer [means]:
"{count} magic vehicle flyers [means]":
  one: "{count} magic vehicle flyer"
  other: "{count} magic vehicle flyers"
by balloon [way]:
balloon [means]:
"{count} balloons [means]":
  one: "{count} balloon"
  other: "{count} balloons"
by airship [way]:
airship [means]:
"{count} airships [means]":
  one: "{count} airship"
  other: "{count} airships"

# The wind in the log, and as a reason in a day's sum
average wind [wind in the log]:
strong wind [wind in the log]:
a calm [reason]:
adverse breeze [wind in the log]:
an adverse breeze [reason]:
average adverse wind [wind in the log]:
an average adverse wind [reason]:
strong adverse wind [wind in the log]:
a strong adverse wind [reason]:
adverse gale [wind in the log]:
an adverse gale [reason]:
side breeze [wind in the log]:
a side breeze [reason]:
average side wind [wind in the log]:
an average side wind [reason]:
strong side wind [wind in the log]:
a strong side wind [reason]:
side gale [wind in the log]:
a side gale [reason]:
favourable breeze [wind in the log]:
a favourable breeze [reason]:
average favourable wind [wind in the log]:
an average favourable wind [reason]:
strong favourable wind [wind in the log]:
a strong favourable wind [reason]:
favourable gale [wind in the log]:
a favourable gale [reason]:

# A day's sum, such as "15 − 5 for the rain"
"{step} for {reason}":
"the {name} [own reason]":
"{terrain} with {modifier}":
the road [reason]:
the horse [reason]:
the camel [reason]:
the elephant [reason]:
the donkey [reason]:
the mule [reason]:
the cart [reason]:
the carriage [reason]:
the wagon [reason]:
riding on bad ground [reason]:
hauling [reason]:
a forced march [reason]:
a large group [reason]:
the load [reason]:
activity [reason]:
exploring [reason]:
sneaking [reason]:
foraging [reason]:
going astray [reason]:
the weather [reason]:
the drizzle [reason]:
the fog [reason]:
the rain [reason]:
the snow [reason]:
the storm [reason]:
the snowstorm [reason]:
the calm [reason]:
the gale [reason]:
drifting [reason]:
rowing [reason]:
the current [reason]:
half a crew [reason]:
a double crew [reason]:
having no crew [reason]:
gale damage [reason]:
the wreck [reason]:
the weight of its riders [reason]:
"{count} stages forward":
  one: "{count} stage forward"
  other: "{count} stages forward"
"{count} stages back":
  one: "{count} stage back"
  other: "{count} stages back"

# The chart of progress, and the forecast
Progress:
The distance covered, day by day:
this trip, day by day:
a likely trip:
at rest:
halted:
Forecast:
Likely arrival:
Nine in ten arrive by:
Rations to pack:
"{rations} each":
Chance of a wreck:
"about {chance}":
Never arrive:
"{some} of {runs}":
"The trip was run {runs} times with other dice.":
"From the end of day {day}, the last on record, the trip was run {runs} times with other dice.":
Each bar shows how many arrived on that day, and nine in ten are left of the dashed line.:
Arrivals by day:

# The log
The log:
Day and weather:
total [distance]:
Working, checks and rolls:
What really happened:
"{label}:":
"**{distance}** to {place}":
"**{distance}** towards {place}":
"**No further** towards {place}: {working}":
"The last {distance}":
"at {pace} a day":
"**Stay** at {place}":
Day of rest:
"**Halted:** {working}":
Stay:
Rest [for a day]:
Halted:
The distance is as recorded.:
"Harsh weather{mark}: Rest needs shelter.":
"Extreme weather{mark} may wound ({dice} damage an hour), and Rest needs shelter.":
"The wind at each stage:":
"Going astray ({roll} on a {die}):":
Lost. [outcome]:
"**Lost.** You end the day somewhere you do not know. [outcome]":
going in circles [outcome]:
meandering [outcome]:
on course [outcome]:
A day of rest is overdue.:
Exhaustion check for the forced march:
Exhaustion check for going without rest:
Exhaustion checks for the forced march and going without rest:
Gale damage:
Gale damage, not applied:
wrecked [outcome]:
broken mast [outcome]:
broken oars [outcome]:
torn sail [outcome]:
overboard [outcome]:
all is fine [outcome]:
"{some} of the crew {outcome}":
Meeting [encounter]:
Meeting by day [encounter]:
Meeting by night [encounter]:
Signs [encounter]:
Signs by day [encounter]:
Signs by night [encounter]:
Nothing is met:
by day:
by night:
day [watch]:
night [watch]:
"watch {number}":
"Reach {place}":
The ship is lost:
The ship is adrift, and cannot go on:
No ground gained:
Rested:
Went astray:
"Met: {encounter}":
No encounter:
Each sum starts from a day’s usual distance on that ground.:
Each sum starts from a day’s usual distance for that way of travel.:
The number in brackets after a check is its roll.:
"* marks weather that was chosen, not rolled.":

# The manifest
Manifest:
Leg to:
Days of food:
Water to carry:
Water:
none [water]:
Load:
Most that can be carried:
"The food is for {eaters}.":
"{count} people":
  one: "{count} person"
  other: "{count} people"
"{count} animals":
  one: "{count} animal"
  other: "{count} animals"
"{count} travellers":
  one: "{count} traveller"
  other: "{count} travellers"
"{count} hands":
  one: "{count} hand"
  other: "{count} hands"
too heavy to carry:
"{load}, and {count} travellers too many":
  one: "{load}, and {count} traveller too many"
  other: "{load}, and {count} travellers too many"
"{weight} of food":
"{weight} of water":
"{weight} of casks":
"{weight} of supplies for later legs":
"{weight} of baggage":
"{weight} of siege engines":
"{weight} in {count} packs":
  one: "{weight} in {count} pack"
  other: "{weight} in {count} packs"
"{weight} on the {animal}":
"{weight} on {animals}":
"{weight} in the {vehicle}":
"{weight} in {vehicles}":
"{weight} for {count} riders":
  one: "{weight} for {count} rider"
  other: "{weight} for {count} riders"
"{weight} for {count} passengers":
  one: "{weight} for {count} passenger"
  other: "{weight} for {count} passengers"
"{weight} more when overloaded":
"Each leg is packed with food to spare. What is left over goes on to the next, so you pay for {count} days in all.":
  one: "Each leg is packed with food to spare. What is left over goes on to the next, so you pay for {count} day in all."
  other: "Each leg is packed with food to spare. What is left over goes on to the next, so you pay for {count} days in all."
"As rolled, the leg to {place} takes {days}, so its supplies run short.":
To pay:
Working [of a sum]:
In all:
"{item}, for the leg to {place}":
Rations:
Crew’s rations:
Fodder:
Fare:
"{name}, bought":
"1 crossing":
"{count} stretches of {distance}":

# Siege engines
Siege engines:
Engine:
Engines:
Weight:
Crew:
Crew needed:
Ammunition:
How they travel:
"Each {shot} costs {price} and deals {damage} damage.":
"{dice} Blast":
"Hauled by {animals}":
Mounted on deck:
Stowed as cargo:
"{mounted} mounted on deck, {stowed} stowed as cargo":
ballista [engine]:
catapult [engine]:
cannon [engine]:
"{count} ballistas [engine]":
  one: "{count} ballista"
  other: "{count} ballistas"
"{count} catapults [engine]":
  one: "{count} catapult"
  other: "{count} catapults"
"{count} cannons [engine]":
  one: "{count} cannon"
  other: "{count} cannons"
bolt [ammunition]:
ball [ammunition]:
bomb [ammunition]:
shot [ammunition]:

# The rules for a trip
Rules for this trip:
House rules:
"**A day’s travel** is {distances}.":
"**A day of rest** is due after {count} days of travel.":
  one: "**A day of rest** is due after {count} day of travel."
  other: "**A day of rest** is due after {count} days of travel."
What changes a day:
Terrain:
On the way:
Speed:
Going astray:
"**Going astray** is rolled {often}.":
"**Going astray** is rolled {often}, at {chance}.":
"**Going astray** is rolled {often}, at {chance} unless the table says otherwise.":
once a day:
twice a day:
"{rolls} times a day":
"A lost party covers {share}.":
the day’s distance:
that part of the day’s distance:
Encounters on the way to:
"Too long to print here: {tables}.":
Checked:
Only signs:
always [chance]:
none [chance]:

# The players' copy of a journey
Supplies:
Packed:
Tick a box each day:
"Each box stands for {days}.":
Food:
"{count} rations, {daily} a day":
  one: "{count} ration, {daily} a day"
  other: "{count} rations, {daily} a day"
"Water to {place}":
"Fodder to {place}":
"for {count} animals":
  one: "for {count} animal"
  other: "for {count} animals"
Marching order:
Traveller:
Watch [duty]:
STR lost:
Carrying:
"The log, days {first}–{last}":
What happened:

# Other words by which the route draws your own ways of travel and terrains. They never print.
ship [other words]:
boat [other words]:
craft [other words]:
creature [other words]:
vehicle [other words]:
mount [other words]:
forest [other words]:
jungle [other words]:
swamp [other words]:
desert [other words]:
mountains [other words]:
hills [other words]:
night [typed]:
