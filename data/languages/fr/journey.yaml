# French, model-translated.
# A journey's headline figures
Distance: Distance
"in {count} legs":
  one: en une étape
  other: "en {count} étapes"
"{distance} a hex": "{distance} par hexagone"
Sets out: Départ
"a party of {count}":
  one: une personne
  other: "un groupe de {count}"
"with food for {count} days":
  one: "avec {count} jour de vivres"
  other: "avec {count} jours de vivres"
Arrives: Arrivée
Wrecked: Naufrage
Left adrift: À la dérive
"on day {day}": "le jour {day}"
On the move: En route
"{resting} at rest, {halted} halted": "{resting} au repos, {halted} à l’arrêt"
with no rest or halt: sans repos ni arrêt

# Distances, weights and coins
"{distance} hexes":
  one: "{distance} hexagone"
  other: "{distance} hexagones"
Miles [unit of distance]: Milles
Km [unit of distance]: km
Hexes [unit of distance]: Hex.
"{distance} a day": "{distance} par jour"
"{pounds} lb": "{pounds} lb"
"{count} gallons":
  one: "{count} gallon"
  other: "{count} gallons"
"A guilder (g) is {shillings} (s), and a shilling is {pennies} (p).": "Un florin (g) vaut {shillings} (s), et un shilling vaut {pennies} (p)."
"{count} shillings":
  one: "{count} shilling"
  other: "{count} shillings"
"{count} pennies":
  one: "{count} penny"
  other: "{count} pence"

# Shares of a whole, such as "the day’s distance"
"none of {whole} [share]": "0 % de {whole}"
"a quarter of {whole} [share]": "le quart de {whole}"
"a third of {whole} [share]": "le tiers de {whole}"
"half {whole} [share]": "la moitié de {whole}"
"two thirds of {whole} [share]": "les deux tiers de {whole}"
"three quarters of {whole} [share]": "les trois quarts de {whole}"
"{whole} [share]": "{whole}"
"twice {whole} [share]": "le double de {whole}"
"three times {whole} [share]": "le triple de {whole}"
"{fraction} of {whole}": "{fraction} de {whole}"
"{factor} times {whole}": "{factor} fois {whole}"

# The route
The route: L’itinéraire
"{count} of them": "×{count}"
"{distance} on a fair day": "{distance} par beau temps"
"day {day}, {date}": "jour {day}, {date}"
"stop for {count} days":
  one: "halte de {count} jour"
  other: "halte de {count} jours"
A fair day has no bad weather.: Par beau temps, la météo ne ralentit pas.
A fair day has no bad weather, and an average wind from behind.: Par beau temps, la météo ne ralentit pas et le vent est modéré et favorable.
road [route]: route
upstream [route]: vers l’amont
downstream [route]: vers l’aval
with the usual wind [route]: avec le vent dominant
against the usual wind [route]: contre le vent dominant
"crew of {count}": "équipage de {count}"
unfamiliar [route]: région inconnue
guide [route]: guide
guided [route]: avec guide
forced march [route]: marche forcée
large group [route]: grand groupe
encumbered [route]: surcharge
no rest days [route]: sans jours de repos
activity [route]: activité en chemin
exploring [route]: exploration
sneaking [route]: discrétion
foraging [route]: cueillette
"{count} siege engines":
  one: "{count} engin de siège"
  other: "{count} engins de siège"
clear ground [terrain]: terrain dégagé
rugged ground [terrain]: terrain accidenté
difficult ground [terrain]: terrain difficile
grassland [terrain]: prairie
plains [terrain]: plaine
desert [terrain]: désert
forest [terrain]: forêt
hills [terrain]: collines
jungle [terrain]: jungle
mountains [terrain]: montagnes
swamp [terrain]: marais
sea [terrain]: mer
ocean [terrain]: océan
river [terrain]: rivière
lake [terrain]: lac
sheltered sea [terrain]: mer abritée

# Ways of travel
"by {way}": "en {way}"
on foot [way]: à pied
on horseback [way]: à cheval
by horse [way]: à cheval
by donkey [way]: à dos d’âne
donkey [means]: âne
"{count} donkeys [means]":
  one: "{count} âne"
  other: "{count} ânes"
by mule [way]: à dos de mule
mule [means]: mule
"{count} mules [means]":
  one: "{count} mule"
  other: "{count} mules"
horse [means]: cheval
"{count} horses [means]":
  one: "{count} cheval"
  other: "{count} chevaux"
by camel [way]: à dos de chameau
camel [means]: chameau
"{count} camels [means]":
  one: "{count} chameau"
  other: "{count} chameaux"
by elephant [way]: à dos d’éléphant
elephant [means]: éléphant
"{count} elephants [means]":
  one: "{count} éléphant"
  other: "{count} éléphants"
by cart [way]: en charrette
cart [means]: charrette
"{count} carts [means]":
  one: "{count} charrette"
  other: "{count} charrettes"
by carriage [way]: en carrosse
carriage [means]: carrosse
"{count} carriages [means]":
  one: "{count} carrosse"
  other: "{count} carrosses"
by wagon [way]: en chariot
wagon [means]: chariot
"{count} wagons [means]":
  one: "{count} chariot"
  other: "{count} chariots"
by raft [way]: en radeau
raft [means]: radeau
"{count} rafts [means]":
  one: "{count} radeau"
  other: "{count} radeaux"
by rowboat [way]: en barque
rowboat [means]: barque
"{count} rowboats [means]":
  one: "{count} barque"
  other: "{count} barques"
by sailboat [way]: en voilier
sailboat [means]: voilier
"{count} sailboats [means]":
  one: "{count} voilier"
  other: "{count} voiliers"
by keelboat [way]: en gabare
keelboat [means]: gabare
"{count} keelboats [means]":
  one: "{count} gabare"
  other: "{count} gabares"
by longship [way]: en drakkar
longship [means]: drakkar
"{count} longships [means]":
  one: "{count} drakkar"
  other: "{count} drakkars"
by sailing ship [way]: en navire à voiles
sailing ship [means]: navire à voiles
"{count} sailing ships [means]":
  one: "{count} navire à voiles"
  other: "{count} navires à voiles"
by galley [way]: en galère
galley [means]: galère
"{count} galleys [means]":
  one: "{count} galère"
  other: "{count} galères"
by pixie [way]: à vol de fée
pixie [means]: fée
"{count} pixies [means]":
  one: "{count} fée"
  other: "{count} fées"
by harpy [way]: à dos de harpie
harpy [means]: harpie
"{count} harpies [means]":
  one: "{count} harpie"
  other: "{count} harpies"
by griffon [way]: à dos de griffon
griffon [means]: griffon
"{count} griffons [means]":
  one: "{count} griffon"
  other: "{count} griffons"
by pegasus [way]: à dos de pégase
pegasus [means]: pégase
"{count} pegasuses [means]":
  one: "{count} pégase"
  other: "{count} pégases"
by dragon [way]: à dos de dragon
dragon [means]: dragon
"{count} dragons [means]":
  one: "{count} dragon"
  other: "{count} dragons"
by broom [way]: en balai
broom [means]: balai
"{count} brooms [means]":
  one: "{count} balai"
  other: "{count} balais"
by carpet [way]: en tapis volant
carpet [means]: tapis
"{count} carpets [means]":
  one: "{count} tapis"
  other: "{count} tapis"
by small flyer [way]: sur petite créature volante
small flyer [means]: petite créature volante
"{count} small flyers [means]":
  one: "{count} petite créature volante"
  other: "{count} petites créatures volantes"
by medium flyer [way]: sur créature volante moyenne
medium flyer [means]: créature volante moyenne
"{count} medium flyers [means]":
  one: "{count} créature volante moyenne"
  other: "{count} créatures volantes moyennes"
by large flyer [way]: sur grande créature volante
large flyer [means]: grande créature volante
"{count} large flyers [means]":
  one: "{count} grande créature volante"
  other: "{count} grandes créatures volantes"
by large fast flyer [way]: sur créature volante rapide
large fast flyer [means]: créature volante rapide
"{count} large fast flyers [means]":
  one: "{count} créature volante rapide"
  other: "{count} créatures volantes rapides"
by huge flyer [way]: sur créature volante géante
huge flyer [means]: créature volante géante
"{count} huge flyers [means]":
  one: "{count} créature volante géante"
  other: "{count} créatures volantes géantes"
by magic device flyer [way]: sur objet volant magique
magic device flyer [means]: objet volant magique
"{count} magic device flyers [means]":
  one: "{count} objet volant magique"
  other: "{count} objets volants magiques"
by magic vehicle flyer [way]: en véhicule volant magique
magic vehicle flyer [means]: véhicule volant magique
"{count} magic vehicle flyers [means]":
  one: "{count} véhicule volant magique"
  other: "{count} véhicules volants magiques"
by balloon [way]: en ballon
balloon [means]: ballon
"{count} balloons [means]":
  one: "{count} ballon"
  other: "{count} ballons"
by airship [way]: en dirigeable
airship [means]: dirigeable
"{count} airships [means]":
  one: "{count} dirigeable"
  other: "{count} dirigeables"

# The wind in the log, and as a reason in a day's sum
average wind [wind in the log]: vent modéré
strong wind [wind in the log]: vent fort
a calm [reason]: le calme plat
adverse breeze [wind in the log]: brise de face
an adverse breeze [reason]: une brise de face
average adverse wind [wind in the log]: vent modéré de face
an average adverse wind [reason]: un vent modéré de face
strong adverse wind [wind in the log]: vent fort de face
a strong adverse wind [reason]: un vent fort de face
adverse gale [wind in the log]: tempête de face
an adverse gale [reason]: une tempête de face
side breeze [wind in the log]: brise de côté
a side breeze [reason]: une brise de côté
average side wind [wind in the log]: vent modéré de côté
an average side wind [reason]: un vent modéré de côté
strong side wind [wind in the log]: vent fort de côté
a strong side wind [reason]: un vent fort de côté
side gale [wind in the log]: tempête de côté
a side gale [reason]: une tempête de côté
favourable breeze [wind in the log]: brise favorable
a favourable breeze [reason]: une brise favorable
average favourable wind [wind in the log]: vent modéré favorable
an average favourable wind [reason]: un vent modéré favorable
strong favourable wind [wind in the log]: vent fort favorable
a strong favourable wind [reason]: un vent fort favorable
favourable gale [wind in the log]: tempête favorable
a favourable gale [reason]: une tempête favorable

# A day's sum, such as "15 − 5 for the rain"
"{step} for {reason}": "{step} pour {reason}"
"the {name} [own reason]": "{name}"
"{terrain} with {modifier}": "{terrain} avec {modifier}"
the road [reason]: la route
the horse [reason]: le cheval
the camel [reason]: le chameau
the elephant [reason]: l’éléphant
the donkey [reason]: l’âne
the mule [reason]: la mule
the cart [reason]: la charrette
the carriage [reason]: le carrosse
the wagon [reason]: le chariot
riding on bad ground [reason]: les montures en mauvais terrain
hauling [reason]: le remorquage
a forced march [reason]: la marche forcée
a large group [reason]: un grand groupe
the load [reason]: la charge
activity [reason]: l’activité
exploring [reason]: l’exploration
sneaking [reason]: la discrétion
foraging [reason]: la cueillette
going astray [reason]: s’être égaré
the weather [reason]: la météo
the drizzle [reason]: la bruine
the fog [reason]: le brouillard
the rain [reason]: la pluie
the snow [reason]: la neige
the storm [reason]: l’orage
the snowstorm [reason]: le blizzard
the calm [reason]: le calme plat
the gale [reason]: la tempête
drifting [reason]: la dérive
rowing [reason]: les rames
the current [reason]: le courant
half a crew [reason]: un demi-équipage
a double crew [reason]: un double équipage
having no crew [reason]: l’absence d’équipage
gale damage [reason]: les avaries
the wreck [reason]: le naufrage
the weight of its riders [reason]: le poids des cavaliers
"{count} stages forward":
  one: "{count} période en avant"
  other: "{count} périodes en avant"
"{count} stages back":
  one: "{count} période en arrière"
  other: "{count} périodes en arrière"

# The chart of progress, and the forecast
Progress: Progression
The distance covered, day by day: La distance parcourue, jour après jour
this trip, day by day: ce voyage, jour après jour
a likely trip: un voyage probable
at rest: au repos
halted: à l’arrêt
Forecast: Prévision
Likely arrival: Arrivée probable
Nine in ten arrive by: Neuf sur dix d’ici le
Rations to pack: Rations à prévoir
"{rations} each": "{rations} chacun"
Chance of a wreck: Risque de naufrage
"about {chance}": "environ {chance}"
Never arrive: N’arrivent jamais
"{some} of {runs}": "{some} sur {runs}"
"The trip was run {runs} times with other dice.": "Le voyage a été simulé {runs} fois avec d’autres jets."
"From the end of day {day}, the last on record, the trip was run {runs} times with other dice.": "Depuis la fin du jour {day}, le dernier consigné, le voyage a été simulé {runs} fois avec d’autres jets."
Each bar shows how many arrived on that day, and nine in ten are left of the dashed line.: Chaque barre compte les arrivées de ce jour, et neuf sur dix sont à gauche du pointillé.
Arrivals by day: Arrivées par jour

# The log
The log: Le journal de route
Day and weather: Jour et météo
total [distance]: total
Working, checks and rolls: Calculs, tests et jets
What really happened: Ce qui s’est passé
"{label}:": "{label} :"
"**{distance}** to {place}": "**{distance}** jusqu’à {place}"
"**{distance}** towards {place}": "**{distance}** vers {place}"
"**No further** towards {place}: {working}": "**Aucune avancée** vers {place} : {working}"
"The last {distance}": "Encore {distance}"
"at {pace} a day": "à {pace} par jour"
"**Stay** at {place}": "**Halte :** {place}"
Day of rest: Jour de repos
"**Halted:** {working}": "**À l’arrêt :** {working}"
Stay: Halte
Rest [for a day]: Repos
Halted: À l’arrêt
The distance is as recorded.: La distance est celle consignée.
"Harsh weather{mark}: Rest needs shelter.": "Temps rude{mark} : pas de repos sans abri."
"Extreme weather{mark} may wound ({dice} damage an hour), and Rest needs shelter.": "Un temps extrême{mark} peut blesser ({dice} dégâts par heure) ; pas de repos sans abri."
"The wind at each stage:": "Le vent à chaque période :"
"Going astray ({roll} on a {die}):": "Égarement ({roll} sur {die}) :"
Lost. [outcome]: Perdus.
"**Lost.** You end the day somewhere you do not know. [outcome]": "**Perdus.** La journée s’achève en un lieu inconnu."
going in circles [outcome]: on tourne en rond
meandering [outcome]: détours
on course [outcome]: sur la bonne voie
A day of rest is overdue.: Un jour de repos s’impose.
Exhaustion check for the forced march: Test d’épuisement pour la marche forcée
Exhaustion check for going without rest: Test d’épuisement pour le manque de repos
Exhaustion checks for the forced march and going without rest: Tests d’épuisement pour la marche forcée et le manque de repos
Gale damage: Avaries
Gale damage, not applied: Avaries, non appliquées
wrecked [outcome]: naufrage
broken mast [outcome]: mât brisé
broken oars [outcome]: rames brisées
torn sail [outcome]: voile déchirée
overboard [outcome]: à la mer
all is fine [outcome]: rien à signaler
"{some} of the crew {outcome}": "{some} de l’équipage {outcome}"
Meeting [encounter]: Rencontre
Meeting by day [encounter]: Rencontre de jour
Meeting by night [encounter]: Rencontre de nuit
Signs [encounter]: Traces
Signs by day [encounter]: Traces de jour
Signs by night [encounter]: Traces de nuit
Nothing is met: Aucune rencontre
by day: de jour
by night: de nuit
day [watch]: jour
night [watch]: nuit
"watch {number}": "quart {number}"
"Reach {place}": "Arrivée : {place}"
The ship is lost: Le navire est perdu
The ship is adrift, and cannot go on: Le navire dérive et ne peut continuer
No ground gained: Aucune avancée
Rested: Repos pris
Went astray: Égarés
"Met: {encounter}": "Rencontre : {encounter}"
No encounter: Aucune rencontre
Each sum starts from a day’s usual distance on that ground.: Chaque calcul part de la distance habituelle d’une journée sur ce terrain.
Each sum starts from a day’s usual distance for that way of travel.: Chaque calcul part de la distance habituelle d’une journée pour ce mode de voyage.
The number in brackets after a check is its roll.: Le nombre entre parenthèses après un test est son jet.
"* marks weather that was chosen, not rolled.": "* signale une météo choisie, et non tirée."

# The manifest
Manifest: Chargement
Leg to: Étape vers
Days of food: Jours de vivres
Water to carry: Eau à emporter
Water: Eau
none [water]: aucune
Load: Charge
Most that can be carried: Charge maximale
"The food is for {eaters}.": "Vivres pour {eaters}."
"{count} people":
  one: "{count} personne"
  other: "{count} personnes"
"{count} animals":
  one: "{count} animal"
  other: "{count} animaux"
"{count} travellers":
  one: "{count} voyageur"
  other: "{count} voyageurs"
"{count} hands":
  one: "{count} matelot"
  other: "{count} matelots"
too heavy to carry: trop lourd
"{load}, and {count} travellers too many":
  one: "{load}, et {count} voyageur de trop"
  other: "{load}, et {count} voyageurs de trop"
"{weight} of food": "{weight} de vivres"
"{weight} of water": "{weight} d’eau"
"{weight} of casks": "{weight} de tonneaux"
"{weight} of supplies for later legs": "{weight} de provisions pour la suite"
"{weight} of baggage": "{weight} de bagages"
"{weight} of siege engines": "{weight} d’engins de siège"
"{weight} in {count} packs":
  one: "{weight} dans {count} sac"
  other: "{weight} dans {count} sacs"
"{weight} on the {animal}": "{weight} sur 1 {animal}"
"{weight} on {animals}": "{weight} sur {animals}"
"{weight} in the {vehicle}": "{weight} dans 1 {vehicle}"
"{weight} in {vehicles}": "{weight} dans {vehicles}"
"{weight} for {count} riders":
  one: "{weight} pour {count} cavalier"
  other: "{weight} pour {count} cavaliers"
"{weight} for {count} passengers":
  one: "{weight} pour {count} passager"
  other: "{weight} pour {count} passagers"
"{weight} more when overloaded": "{weight} de plus en surcharge"
"Each leg is packed with food to spare. What is left over goes on to the next, so you pay for {count} days in all.":
  one: "Chaque étape prévoit des vivres en réserve. Les restes passent à la suivante : on paie donc {count} jour en tout."
  other: "Chaque étape prévoit des vivres en réserve. Les restes passent à la suivante : on paie donc {count} jours en tout."
"As rolled, the leg to {place} takes {days}, so its supplies run short.": "Avec ces jets, l’étape vers {place} dure {days} : les provisions manqueront."
To pay: À payer
Working [of a sum]: Calcul
In all: En tout
"{item}, for the leg to {place}": "{item}, pour l’étape vers {place}"
Rations: Rations
Crew’s rations: Rations de l’équipage
Fodder: Fourrage
Fare: Prix du passage
"{name}, bought": "{name} (achat)"
"1 crossing": "1 traversée"
"{count} stretches of {distance}": "{count} tronçons de {distance}"

# Siege engines
Siege engines: Engins de siège
Engine: Engin
Engines: Engins
Weight: Poids
Crew: Servants
Crew needed: Servants requis
Ammunition: Munitions
How they travel: Transport
"Each {shot} costs {price} and deals {damage} damage.": "Chaque {shot} coûte {price} ; dégâts : {damage}."
"{dice} Blast": "{dice} Zone"
"Hauled by {animals}": "Attelage : {animals}"
Mounted on deck: En batterie sur le pont
Stowed as cargo: En cale
"{mounted} mounted on deck, {stowed} stowed as cargo": "{mounted} sur le pont, {stowed} en cale"
ballista [engine]: baliste
catapult [engine]: catapulte
cannon [engine]: canon
"{count} ballistas [engine]":
  one: "{count} baliste"
  other: "{count} balistes"
"{count} catapults [engine]":
  one: "{count} catapulte"
  other: "{count} catapultes"
"{count} cannons [engine]":
  one: "{count} canon"
  other: "{count} canons"
bolt [ammunition]: trait
ball [ammunition]: pierre
bomb [ammunition]: bombe
shot [ammunition]: boulet

# The rules for a trip
Rules for this trip: Règles de ce voyage
House rules: Règles maison
"**A day’s travel** is {distances}.": "**Une journée de voyage** couvre {distances}."
"**A day of rest** is due after {count} days of travel.":
  one: "**Un jour de repos** s’impose après {count} jour de voyage."
  other: "**Un jour de repos** s’impose après {count} jours de voyage."
What changes a day: Ce qui modifie une journée
Terrain: Terrain
On the way: En chemin
Speed: Vitesse
Going astray: Égarement
"**Going astray** is rolled {often}.": "L’**égarement** se teste {often}."
"**Going astray** is rolled {often}, at {chance}.": "L’**égarement** se teste {often} (risque : {chance})."
"**Going astray** is rolled {often}, at {chance} unless the table says otherwise.": "L’**égarement** se teste {often} (risque : {chance}, sauf mention dans la table)."
once a day: une fois par jour
twice a day: deux fois par jour
"{rolls} times a day": "{rolls} fois par jour"
"A lost party covers {share}.": "Un groupe égaré parcourt {share}."
the day’s distance: la distance du jour
that part of the day’s distance: cette partie de la distance du jour
Encounters on the way to: Rencontres en route vers
"Too long to print here: {tables}.": "Trop long pour figurer ici : {tables}."
Checked: Quand
Only signs: Traces seules
always [chance]: toujours
none [chance]: jamais

# The players' copy of a journey
Supplies: Provisions
Packed: Emporté
Tick a box each day: Cocher une case par jour
"Each box stands for {days}.": "Chaque case vaut {days}."
Food: Vivres
"{count} rations, {daily} a day":
  one: "{count} ration, {daily} par jour"
  other: "{count} rations, {daily} par jour"
"Water to {place}": "Eau jusqu’à {place}"
"Fodder to {place}": "Fourrage jusqu’à {place}"
"for {count} animals":
  one: "pour {count} animal"
  other: "pour {count} animaux"
Marching order: Ordre de marche
Traveller: Voyageur
Watch [duty]: Garde
STR lost: STR perdue
Carrying: Porte
"The log, days {first}–{last}": "Le journal de route, jours {first}–{last}"
What happened: Ce qui s’est passé

# Other words by which the route draws your own ways of travel and terrains. They never print.
ship [other words]: navire, voilier, galère, drakkar
boat [other words]: bateau, barque, canoë, radeau
craft [other words]: dirigeable, ballon
creature [other words]: vol, griffon, pégase
vehicle [other words]: chariot, charrette, carrosse, traîneau
mount [other words]: cheval, âne, chameau, monture
forest [other words]: forêt, bois
jungle [other words]: jungle
swamp [other words]: marais, marécage, tourbière
desert [other words]: désert
mountains [other words]: montagne
hills [other words]: colline, lande
night [typed]: nuit
