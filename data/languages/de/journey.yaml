# German, model-translated.
# A journey's headline figures
Distance: Strecke
"in {count} legs":
  one: in einer Etappe
  other: "in {count} Etappen"
"{distance} a hex": "{distance} je Hexfeld"
Sets out: Aufbruch
"a party of {count}":
  one: eine Person
  other: "{count} Reisende"
"with food for {count} days":
  one: "mit Proviant für {count} Tag"
  other: "mit Proviant für {count} Tage"
Arrives: Ankunft
Wrecked: Schiffbruch
Left adrift: Manövrierunfähig
"on day {day}": "an Tag {day}"
On the move: Unterwegs
"{resting} at rest, {halted} halted": "Rast: {resting}, Stillstand: {halted}"
with no rest or halt: ohne Rast und Stillstand

# Distances, weights and coins
"{distance} hexes":
  one: "{distance} Hexfeld"
  other: "{distance} Hexfelder"
Miles [unit of distance]: Meilen
Km [unit of distance]: km
Hexes [unit of distance]: Felder
"{distance} a day": "{distance} am Tag"
"{pounds} lb": "{pounds} Pfd."
"{count} gallons":
  one: "{count} Gallone"
  other: "{count} Gallonen"
"A guilder (g) is {shillings} (s), and a shilling is {pennies} (p).": "Ein Gulden (g) hat {shillings} (s), ein Schilling hat {pennies} (p)."
"{count} shillings": "{count} Schilling"
"{count} pennies": "{count} Pfennig"

# Shares of a whole, such as "the day’s distance"
"none of {whole} [share]": "0 % {whole}"
"a quarter of {whole} [share]": "ein Viertel {whole}"
"a third of {whole} [share]": "ein Drittel {whole}"
"half {whole} [share]": "die Hälfte {whole}"
"two thirds of {whole} [share]": "zwei Drittel {whole}"
"three quarters of {whole} [share]": "drei Viertel {whole}"
"{whole} [share]": "100 % {whole}"
"twice {whole} [share]": "das Doppelte {whole}"
"three times {whole} [share]": "das Dreifache {whole}"
"{fraction} of {whole}": "{fraction} {whole}"
"{factor} times {whole}": "das {factor}-Fache {whole}"

# The route
The route: Die Route
"{count} of them": "{count} Stück"
"{distance} on a fair day": "{distance} an guten Tagen"
"day {day}, {date}": "Tag {day}, {date}"
"stop for {count} days":
  one: "{count} Tag Aufenthalt"
  other: "{count} Tage Aufenthalt"
A fair day has no bad weather.: Ein guter Tag ist einer ohne schlechtes Wetter.
A fair day has no bad weather, and an average wind from behind.: Ein guter Tag ist einer ohne schlechtes Wetter und mit mäßigem Rückenwind.
road [route]: Straße
upstream [route]: flussaufwärts
downstream [route]: flussabwärts
with the usual wind [route]: mit dem üblichen Wind
against the usual wind [route]: gegen den üblichen Wind
"crew of {count}": "{count} an Bord"
unfamiliar [route]: unbekannte Gegend
guide [route]: Führung
guided [route]: mit Führung
forced march [route]: Gewaltmarsch
large group [route]: große Gruppe
encumbered [route]: überladen
no rest days [route]: ohne Rasttage
activity [route]: Tätigkeit unterwegs
exploring [route]: Erkunden
sneaking [route]: Schleichen
foraging [route]: Nahrungssuche
"{count} siege engines":
  one: "{count} Geschütz"
  other: "{count} Geschütze"
clear ground [terrain]: offenes Gelände
rugged ground [terrain]: unwegsames Gelände
difficult ground [terrain]: schwieriges Gelände
grassland [terrain]: Grasland
plains [terrain]: Ebene
desert [terrain]: Wüste
forest [terrain]: Wald
hills [terrain]: Hügel
jungle [terrain]: Dschungel
mountains [terrain]: Gebirge
swamp [terrain]: Sumpf
sea [terrain]: Meer
ocean [terrain]: Ozean
river [terrain]: Fluss
lake [terrain]: See
sheltered sea [terrain]: geschützte Gewässer

# Ways of travel
"by {way}": "per {way}"
on foot [way]: zu Fuß
on horseback [way]: zu Pferd
by horse [way]: zu Pferd
by donkey [way]: auf Eseln
donkey [means]: Esel
"{count} donkeys [means]":
  one: "{count} Esel"
  other: "{count} Esel"
by mule [way]: auf Maultieren
mule [means]: Maultier
"{count} mules [means]":
  one: "{count} Maultier"
  other: "{count} Maultiere"
horse [means]: Pferd
"{count} horses [means]":
  one: "{count} Pferd"
  other: "{count} Pferde"
by camel [way]: auf Kamelen
camel [means]: Kamel
"{count} camels [means]":
  one: "{count} Kamel"
  other: "{count} Kamele"
by elephant [way]: auf Elefanten
elephant [means]: Elefant
"{count} elephants [means]":
  one: "{count} Elefant"
  other: "{count} Elefanten"
by cart [way]: mit dem Karren
cart [means]: Karren
"{count} carts [means]":
  one: "{count} Karren"
  other: "{count} Karren"
by carriage [way]: mit der Kutsche
carriage [means]: Kutsche
"{count} carriages [means]":
  one: "{count} Kutsche"
  other: "{count} Kutschen"
by wagon [way]: mit dem Wagen
wagon [means]: Wagen
"{count} wagons [means]":
  one: "{count} Wagen"
  other: "{count} Wagen"
by raft [way]: mit dem Floß
raft [means]: Floß
"{count} rafts [means]":
  one: "{count} Floß"
  other: "{count} Flöße"
by rowboat [way]: im Ruderboot
rowboat [means]: Ruderboot
"{count} rowboats [means]":
  one: "{count} Ruderboot"
  other: "{count} Ruderboote"
by sailboat [way]: im Segelboot
sailboat [means]: Segelboot
"{count} sailboats [means]":
  one: "{count} Segelboot"
  other: "{count} Segelboote"
by keelboat [way]: im Kielboot
keelboat [means]: Kielboot
"{count} keelboats [means]":
  one: "{count} Kielboot"
  other: "{count} Kielboote"
by longship [way]: im Langschiff
longship [means]: Langschiff
"{count} longships [means]":
  one: "{count} Langschiff"
  other: "{count} Langschiffe"
by sailing ship [way]: im Segelschiff
sailing ship [means]: Segelschiff
"{count} sailing ships [means]":
  one: "{count} Segelschiff"
  other: "{count} Segelschiffe"
by galley [way]: mit der Galeere
galley [means]: Galeere
"{count} galleys [means]":
  one: "{count} Galeere"
  other: "{count} Galeeren"
by pixie [way]: als Fee
pixie [means]: Fee
"{count} pixies [means]":
  one: "{count} Fee"
  other: "{count} Feen"
by harpy [way]: auf Harpyien
harpy [means]: Harpyie
"{count} harpies [means]":
  one: "{count} Harpyie"
  other: "{count} Harpyien"
by griffon [way]: auf Greifen
griffon [means]: Greif
"{count} griffons [means]":
  one: "{count} Greif"
  other: "{count} Greife"
by pegasus [way]: auf dem Pegasus
pegasus [means]: Pegasus
"{count} pegasuses [means]":
  one: "{count} Pegasus"
  other: "{count} Pegasi"
by dragon [way]: auf Drachen
dragon [means]: Drache
"{count} dragons [means]":
  one: "{count} Drache"
  other: "{count} Drachen"
by broom [way]: auf dem Besen
broom [means]: Besen
"{count} brooms [means]":
  one: "{count} Besen"
  other: "{count} Besen"
by carpet [way]: auf dem Teppich
carpet [means]: Teppich
"{count} carpets [means]":
  one: "{count} Teppich"
  other: "{count} Teppiche"
by small flyer [way]: auf kleinen Flugwesen
small flyer [means]: kleines Flugwesen
"{count} small flyers [means]":
  one: "{count} kleines Flugwesen"
  other: "{count} kleine Flugwesen"
by medium flyer [way]: auf mittleren Flugwesen
medium flyer [means]: mittleres Flugwesen
"{count} medium flyers [means]":
  one: "{count} mittleres Flugwesen"
  other: "{count} mittlere Flugwesen"
by large flyer [way]: auf großen Flugwesen
large flyer [means]: großes Flugwesen
"{count} large flyers [means]":
  one: "{count} großes Flugwesen"
  other: "{count} große Flugwesen"
by large fast flyer [way]: auf schnellen Flugwesen
large fast flyer [means]: schnelles Flugwesen
"{count} large fast flyers [means]":
  one: "{count} schnelles Flugwesen"
  other: "{count} schnelle Flugwesen"
by huge flyer [way]: auf riesigen Flugwesen
huge flyer [means]: riesiges Flugwesen
"{count} huge flyers [means]":
  one: "{count} riesiges Flugwesen"
  other: "{count} riesige Flugwesen"
by magic device flyer [way]: mit magischem Fluggerät
magic device flyer [means]: magisches Fluggerät
"{count} magic device flyers [means]":
  one: "{count} magisches Fluggerät"
  other: "{count} magische Fluggeräte"
by magic vehicle flyer [way]: mit magischem Fluggefährt
magic vehicle flyer [means]: magisches Fluggefährt
"{count} magic vehicle flyers [means]":
  one: "{count} magisches Fluggefährt"
  other: "{count} magische Fluggefährte"
by balloon [way]: im Ballon
balloon [means]: Ballon
"{count} balloons [means]":
  one: "{count} Ballon"
  other: "{count} Ballons"
by airship [way]: im Luftschiff
airship [means]: Luftschiff
"{count} airships [means]":
  one: "{count} Luftschiff"
  other: "{count} Luftschiffe"

# The wind in the log, and as a reason in a day's sum
average wind [wind in the log]: mäßiger Wind
strong wind [wind in the log]: starker Wind
a calm [reason]: Flaute
adverse breeze [wind in the log]: Brise von vorn
an adverse breeze [reason]: Brise von vorn
average adverse wind [wind in the log]: mäßiger Gegenwind
an average adverse wind [reason]: mäßigen Gegenwind
strong adverse wind [wind in the log]: starker Gegenwind
a strong adverse wind [reason]: starken Gegenwind
adverse gale [wind in the log]: Sturm von vorn
an adverse gale [reason]: Sturm von vorn
side breeze [wind in the log]: Brise von der Seite
a side breeze [reason]: Brise von der Seite
average side wind [wind in the log]: mäßiger Seitenwind
an average side wind [reason]: mäßigen Seitenwind
strong side wind [wind in the log]: starker Seitenwind
a strong side wind [reason]: starken Seitenwind
side gale [wind in the log]: Sturm von der Seite
a side gale [reason]: Sturm von der Seite
favourable breeze [wind in the log]: Brise von hinten
a favourable breeze [reason]: Brise von hinten
average favourable wind [wind in the log]: mäßiger Rückenwind
an average favourable wind [reason]: mäßigen Rückenwind
strong favourable wind [wind in the log]: starker Rückenwind
a strong favourable wind [reason]: starken Rückenwind
favourable gale [wind in the log]: Sturm von hinten
a favourable gale [reason]: Sturm von hinten

# A day's sum, such as "15 − 5 for the rain"
"{step} for {reason}": "{step} für {reason}"
"the {name} [own reason]": "{name}"
"{terrain} with {modifier}": "{terrain} mit {modifier}"
the road [reason]: die Straße
the horse [reason]: das Pferd
the camel [reason]: das Kamel
the elephant [reason]: den Elefanten
the donkey [reason]: den Esel
the mule [reason]: das Maultier
the cart [reason]: den Karren
the carriage [reason]: die Kutsche
the wagon [reason]: den Wagen
riding on bad ground [reason]: Reiten in schlechtem Gelände
hauling [reason]: die Geschütze
a forced march [reason]: den Gewaltmarsch
a large group [reason]: die große Gruppe
the load [reason]: die Last
activity [reason]: die Tätigkeit
exploring [reason]: das Erkunden
sneaking [reason]: das Schleichen
foraging [reason]: die Nahrungssuche
going astray [reason]: das Verirren
the weather [reason]: das Wetter
the drizzle [reason]: Niesel
the fog [reason]: Nebel
the rain [reason]: Regen
the snow [reason]: Schnee
the storm [reason]: Unwetter
the snowstorm [reason]: Schneesturm
the calm [reason]: Flaute
the gale [reason]: Sturm
drifting [reason]: das Treiben
rowing [reason]: das Rudern
the current [reason]: die Strömung
half a crew [reason]: halbe Besatzung
a double crew [reason]: doppelte Besatzung
having no crew [reason]: fehlende Besatzung
gale damage [reason]: Sturmschäden
the wreck [reason]: den Schiffbruch
the weight of its riders [reason]: das Gewicht der Reitenden
"{count} stages forward":
  one: "{count} Abschnitt vorwärts"
  other: "{count} Abschnitte vorwärts"
"{count} stages back":
  one: "{count} Abschnitt zurück"
  other: "{count} Abschnitte zurück"

# The chart of progress, and the forecast
Progress: Fortschritt
The distance covered, day by day: Die zurückgelegte Strecke, Tag für Tag
this trip, day by day: diese Reise, Tag für Tag
a likely trip: eine typische Reise
at rest: Rast
halted: Stillstand
Forecast: Prognose
Likely arrival: Erwartete Ankunft
Nine in ten arrive by: Zu 90 % da bis
Rations to pack: Nötige Rationen
"{rations} each": "je {rations}"
Chance of a wreck: Schiffbruchrisiko
"about {chance}": "etwa {chance}"
Never arrive: Kommen nie an
"{some} of {runs}": "{some} von {runs}"
"The trip was run {runs} times with other dice.": "Die Reise wurde {runs}-mal mit anderen Würfen durchgespielt."
"From the end of day {day}, the last on record, the trip was run {runs} times with other dice.": "Ab dem Ende von Tag {day}, dem letzten eingetragenen, wurde die Reise {runs}-mal mit anderen Würfen durchgespielt."
Each bar shows how many arrived on that day, and nine in ten are left of the dashed line.: Jeder Balken zeigt, wie viele an diesem Tag ankamen; neun von zehn liegen links der gestrichelten Linie.
Arrivals by day: Ankünfte nach Tagen

# The log
The log: Das Reisetagebuch
Day and weather: Tag und Wetter
total [distance]: gesamt
Working, checks and rolls: Rechnung, Proben und Würfe
What really happened: Was wirklich geschah
"{label}:": "{label}:"
"**{distance}** to {place}": "**{distance}** bis {place}"
"**{distance}** towards {place}": "**{distance}** Richtung {place}"
"**No further** towards {place}: {working}": "**Kein Vorankommen** Richtung {place}: {working}"
"The last {distance}": "Noch {distance}"
"at {pace} a day": "bei {pace} am Tag"
"**Stay** at {place}": "**Aufenthalt:** {place}"
Day of rest: Rasttag
"**Halted:** {working}": "**Stillstand:** {working}"
Stay: Aufenthalt
Rest [for a day]: Rast
Halted: Stillstand
The distance is as recorded.: Strecke wie eingetragen.
"Harsh weather{mark}: Rest needs shelter.": "Raues Wetter{mark}: Rasten nur mit Unterschlupf."
"Extreme weather{mark} may wound ({dice} damage an hour), and Rest needs shelter.": "Extremes Wetter{mark} kann verletzen ({dice} Schaden pro Stunde); Rasten nur mit Unterschlupf."
"The wind at each stage:": "Der Wind je Abschnitt:"
"Going astray ({roll} on a {die}):": "Verirren ({roll} auf {die}):"
Lost. [outcome]: Verirrt.
"**Lost.** You end the day somewhere you do not know. [outcome]": "**Verirrt.** Der Tag endet an einem unbekannten Ort."
going in circles [outcome]: im Kreis gelaufen
meandering [outcome]: auf Umwegen
on course [outcome]: auf Kurs
A day of rest is overdue.: Ein Rasttag ist überfällig.
Exhaustion check for the forced march: Erschöpfungsprobe für den Gewaltmarsch
Exhaustion check for going without rest: Erschöpfungsprobe für die fehlende Rast
Exhaustion checks for the forced march and going without rest: Erschöpfungsproben für den Gewaltmarsch und die fehlende Rast
Gale damage: Sturmschäden
Gale damage, not applied: Sturmschäden, nicht angewandt
wrecked [outcome]: Schiffbruch
broken mast [outcome]: Mastbruch
broken oars [outcome]: Ruder gebrochen
torn sail [outcome]: Segel gerissen
overboard [outcome]: über Bord
all is fine [outcome]: kein Schaden
"{some} of the crew {outcome}": "{some} von der Besatzung {outcome}"
Meeting [encounter]: Begegnung
Meeting by day [encounter]: Begegnung bei Tag
Meeting by night [encounter]: Begegnung bei Nacht
Signs [encounter]: Spuren
Signs by day [encounter]: Spuren bei Tag
Signs by night [encounter]: Spuren bei Nacht
Nothing is met: Keine Begegnung
by day: bei Tag
by night: bei Nacht
day [watch]: Tag
night [watch]: Nacht
"watch {number}": "Wache {number}"
"Reach {place}": "Ankunft: {place}"
The ship is lost: Das Schiff ist verloren
The ship is adrift, and cannot go on: Das Schiff treibt hilflos und kommt nicht weiter
No ground gained: Kein Vorankommen
Rested: Gerastet
Went astray: Verirrt
"Met: {encounter}": "Begegnung: {encounter}"
No encounter: Keine Begegnung
Each sum starts from a day’s usual distance on that ground.: Jede Rechnung beginnt mit der üblichen Tagesstrecke in diesem Gelände.
Each sum starts from a day’s usual distance for that way of travel.: Jede Rechnung beginnt mit der üblichen Tagesstrecke dieser Reiseart.
The number in brackets after a check is its roll.: Die Zahl in Klammern hinter einer Probe ist ihr Wurf.
"* marks weather that was chosen, not rolled.": "* kennzeichnet Wetter, das gewählt und nicht gewürfelt wurde."

# The manifest
Manifest: Ladeliste
Leg to: Etappe bis
Days of food: Tage Proviant
Water to carry: Wasser im Gepäck
Water: Wasser
none [water]: keines
Load: Last
Most that can be carried: Höchste Traglast
"The food is for {eaters}.": "Proviant für {eaters}."
"{count} people":
  one: "{count} Person"
  other: "{count} Personen"
"{count} animals":
  one: "{count} Tier"
  other: "{count} Tiere"
"{count} travellers":
  one: "{count} Person"
  other: "{count} Reisende"
"{count} hands":
  one: "{count} Matrose"
  other: "{count} Matrosen"
too heavy to carry: zu schwer
"{load}, and {count} travellers too many":
  one: "{load}, dazu {count} Person zu viel"
  other: "{load}, dazu {count} Personen zu viel"
"{weight} of food": "{weight} Proviant"
"{weight} of water": "{weight} Wasser"
"{weight} of casks": "{weight} Fässer"
"{weight} of supplies for later legs": "{weight} Vorräte für spätere Etappen"
"{weight} of baggage": "{weight} Gepäck"
"{weight} of siege engines": "{weight} Geschütze"
"{weight} in {count} packs":
  one: "{weight} für {count} Rucksack"
  other: "{weight} für {count} Rucksäcke"
"{weight} on the {animal}": "{weight} ({animal})"
"{weight} on {animals}": "{weight} ({animals})"
"{weight} in the {vehicle}": "{weight} ({vehicle})"
"{weight} in {vehicles}": "{weight} ({vehicles})"
"{weight} for {count} riders":
  one: "{weight} für {count} Person"
  other: "{weight} für {count} Reitende"
"{weight} for {count} passengers":
  one: "{weight} für {count} Fahrgast"
  other: "{weight} für {count} Fahrgäste"
"{weight} more when overloaded": "{weight} mehr bei Überladung"
"Each leg is packed with food to spare. What is left over goes on to the next, so you pay for {count} days in all.":
  one: "Jede Etappe hat Proviant in Reserve. Reste gehen in die nächste, daher ist insgesamt {count} Tag zu bezahlen."
  other: "Jede Etappe hat Proviant in Reserve. Reste gehen in die nächste, daher sind insgesamt {count} Tage zu bezahlen."
"As rolled, the leg to {place} takes {days}, so its supplies run short.": "Wie gewürfelt, dauert es {days} bis {place}; die Vorräte reichen also nicht."
To pay: Zu zahlen
Working [of a sum]: Rechnung
In all: Insgesamt
"{item}, for the leg to {place}": "{item}, für die Etappe bis {place}"
Rations: Rationen
Crew’s rations: Rationen der Besatzung
Fodder: Futter
Fare: Fahrpreis
"{name}, bought": "{name}, gekauft"
"1 crossing": "1 Überfahrt"
"{count} stretches of {distance}": "{count} Abschnitte zu {distance}"

# Siege engines
Siege engines: Geschütze
Engine: Geschütz
Engines: Geschütze
Weight: Gewicht
Crew: Bedienung
Crew needed: Nötige Bedienung
Ammunition: Munition
How they travel: Transport
"Each {shot} costs {price} and deals {damage} damage.": "{shot}: {price} je Schuss, Schaden {damage}."
"{dice} Blast": "{dice} Fläche"
"Hauled by {animals}": "Zugtiere: {animals}"
Mounted on deck: An Deck aufgestellt
Stowed as cargo: Als Fracht verstaut
"{mounted} mounted on deck, {stowed} stowed as cargo": "{mounted} an Deck aufgestellt, {stowed} als Fracht verstaut"
ballista [engine]: Balliste
catapult [engine]: Katapult
cannon [engine]: Kanone
"{count} ballistas [engine]":
  one: "{count} Balliste"
  other: "{count} Ballisten"
"{count} catapults [engine]":
  one: "{count} Katapult"
  other: "{count} Katapulte"
"{count} cannons [engine]":
  one: "{count} Kanone"
  other: "{count} Kanonen"
bolt [ammunition]: Bolzen
ball [ammunition]: Stein
bomb [ammunition]: Bombe
shot [ammunition]: Kugel

# The rules for a trip
Rules for this trip: Regeln für diese Reise
House rules: Hausregeln
"**A day’s travel** is {distances}.": "**Eine Tagesreise** beträgt {distances}."
"**A day of rest** is due after {count} days of travel.":
  one: "**Ein Rasttag** ist nach {count} Reisetag fällig."
  other: "**Ein Rasttag** ist nach {count} Reisetagen fällig."
What changes a day: Was einen Reisetag ändert
Terrain: Gelände
On the way: Unterwegs
Speed: Tempo
Going astray: Verirren
"**Going astray** is rolled {often}.": "Auf **Verirren** wird {often} gewürfelt."
"**Going astray** is rolled {often}, at {chance}.": "Auf **Verirren** wird {often} gewürfelt (Chance: {chance})."
"**Going astray** is rolled {often}, at {chance} unless the table says otherwise.": "Auf **Verirren** wird {often} gewürfelt (Chance: {chance}, wo die Tabelle nichts anderes sagt)."
once a day: einmal am Tag
twice a day: zweimal am Tag
"{rolls} times a day": "{rolls}-mal am Tag"
"A lost party covers {share}.": "Eine verirrte Gruppe schafft {share}."
the day’s distance: der Tagesstrecke
that part of the day’s distance: dieses Teils der Tagesstrecke
Encounters on the way to: Begegnungen auf dem Weg bis
"Too long to print here: {tables}.": "Zu lang, um hier zu stehen: {tables}."
Checked: Wann
Only signs: Nur Spuren
always [chance]: immer
none [chance]: nie

# The players' copy of a journey
Supplies: Vorräte
Packed: Im Gepäck
Tick a box each day: Jeden Tag ein Kästchen abhaken
"Each box stands for {days}.": "Jedes Kästchen steht für {days}."
Food: Proviant
"{count} rations, {daily} a day":
  one: "{count} Ration, {daily} am Tag"
  other: "{count} Rationen, {daily} am Tag"
"Water to {place}": "Wasser bis {place}"
"Fodder to {place}": "Futter bis {place}"
"for {count} animals":
  one: "für {count} Tier"
  other: "für {count} Tiere"
Marching order: Marschordnung
Traveller: Name
Watch [duty]: Wache
STR lost: STR-Verlust
Carrying: Trägt
"The log, days {first}–{last}": "Das Reisetagebuch, Tage {first}–{last}"
What happened: Was geschah

# Other words by which the route draws your own ways of travel and terrains. They never print.
ship [other words]: Schiff, Segelschiff, Galeere, Langschiff, Kogge
boat [other words]: Boot, Kanu, Floß, Kahn, Fähre
craft [other words]: Luftschiff, Ballon
creature [other words]: Flug, Greif, Drache
vehicle [other words]: Wagen, Karren, Kutsche, Schlitten
mount [other words]: Pferd, Esel, Maultier, Kamel, beritten
forest [other words]: Wald, Forst, Dickicht
jungle [other words]: Dschungel, Urwald
swamp [other words]: Sumpf, Moor, Marsch
desert [other words]: Wüste, Düne, Ödland
mountains [other words]: Gebirge, Berge, Hochgebirge
hills [other words]: Hügel, Hügelland, Hochland
night [typed]: Nacht
