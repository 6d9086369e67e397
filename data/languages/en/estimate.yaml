# An estimate's sums and its bill
A drawing of the works:
A drawing of a street:
Ready in:
Built by:
Characters:
"{count} weeks":
  one: "{count} week"
  other: "{count} weeks"
"{count} crews":
  one: "{count} crew"
  other: "{count} crews"
"The works cost {works}, and {count} weeks of downtime cost {price}.":
  one: "The works cost {works}, and {count} week of downtime costs {price}."
  other: "The works cost {works}, and {count} weeks of downtime cost {price}."
The works:
No.:
Item [on a bill]:
Work:
Ready [built]:
Count [on a bill]:
Each:
"{measure} each":
"week {number}":
"work {work}, ready in week {week}":
Local prices:
"structures cost {share} of {price}":
the usual price:
Wages:
wages included:
"{crews} for {count} weeks":
  one: "{crews} for {count} week"
  other: "{crews} for {count} weeks"
"and {count} more for less time":
"**Work** is in weeks for one crew: a master and {count} workers, paid {wage} for each week begun.":
  one: "**Work** is in weeks for one crew: a master and {count} worker, paid {wage} for each week begun."
  other: "**Work** is in weeks for one crew: a master and {count} workers, paid {wage} for each week begun."
"In a week a crew builds {rate} of a structure’s price.":
"In a week a crew builds {rate} of a structure’s price, or {less} in {materials}.":
"Here it works at {share}.":
that pace:
"At most {count} crews can work on one structure.":
  one: "At most {count} crew can work on one structure."
  other: "At most {count} crews can work on one structure."
Each length of a wall, road or the like counts as one.:
A wall, road or the like counts as one, however long.:
"That sets the time: item {item} takes {weeks} with {count} crews.":
  one: "That sets the time: item {item} takes {weeks} with {count} crew."
  other: "That sets the time: item {item} takes {weeks} with {count} crews."
A crew leaves when there is no more work for it.:
"With {crews}, not all are needed to the end: the wages are for {hires}.":
"The work comes to {work} in all, so with {count} crews it takes {weeks}.":
  one: "The work comes to {work} in all, so with {count} crew it takes {weeks}."
  other: "The work comes to {work} in all, so with {count} crews it takes {weeks}."
Choice of crews:
Crews:
Weeks:
"Cross off a box every {count} weeks.":
  one: Cross off a box each week.
  other: "Cross off a box every {count} weeks."
The numbers under a heavy box are the items that are finished then.:
Patron:
Master builder:
Date:

# What can be built, of what, and how much the price buys
bridge [structure]:
building [structure]:
gatehouse [structure]:
small keep [structure]:
big keep [structure]:
small tower [structure]:
big tower [structure]:
wall [structure]:
dungeon [structure]:
moat [structure]:
road [structure]:
wood [material]:
stone [material]:
earth [material]:
rock [material]:
ice [material]:
metal [material]:
clear [material]:
rugged [material]:
difficult [material]:
"100 ft [measure]":
"100 ft round [measure]":
"200 ft round [measure]":
"400 ft round [measure]":
one floor, 100 ft round [measure]:
"10 ft cube [measure]":
"1 mile [measure]":

# Defences
Defences:
Structure:
Armour:
Slots [for engines]:
HP left:
Damage:
Ammo:
Shots left:
Choose a structure’s **HP** by how big it is, and its **Armour** by how thick. As a rule, only siege engines and their like can harm it.:
A slot holds one siege engine.:
"{count} slots [for engines]":
  one: "{count} slot"
  other: "{count} slots"
"There are {count} engines for {slots}.":
  one: "There is {count} engine for {slots}."
  other: "There are {count} engines for {slots}."
"There are {count} engines for {slots}, so {extra} with nowhere to stand.":
  one: "There is {count} engine for {slots}, so {extra} with nowhere to stand."
  other: "There are {count} engines for {slots}, so {extra} with nowhere to stand."
"Reloading takes {times}.":
"{count} turns with a crew of {hands}":
  one: "{count} turn with a crew of {hands}"
  other: "{count} turns with a crew of {hands}"
"{count} turns with {hands}":
  one: "{count} turn with {hands}"
  other: "{count} turns with {hands}"
Blast hits everything in its area; roll for each target.:

# A bill for downtime
Downtime:
The rules:
"Character {number}":
squalid lifestyle [downtime]:
adequate lifestyle [downtime]:
luxury lifestyle [downtime]:
"{name} lifestyle":
own house:
"{count} pets":
  one: "{count} pet"
  other: "{count} pets"
"Mystic level {level}":
"Month {number}":
"Rolled {roll} for {result}":
"Rolled {roll} on {dice} for {result}":
"Rolled {roll} on {dice} for a {chance} chance.":
"Takes {time}":
"{price} with the pet":
"{price} with the pets":
"{price} in own house":
"{price} for {count} weeks":
  one: "{price} for {count} week"
  other: "{price} for {count} weeks"
Too short for an effect:
"Lose {points}":
"Regain {points}":
Regain all lost points:
STR [downtime]:
DEX [downtime]:
WIL [downtime]:
scroll [downtime]:
focus [downtime]:
tome [downtime]:
"level {level}":
"circle {circle}":
new spell:
"day {number}":
"Reached on {day}":
"Would be reached on {day}":
"Made on {day}":
"Would be made on {day}":
"Fails on {day}":
"Would fail on {day}":
"The downtime ends on day {day}, and this work needs {count} more days.":
  one: "The downtime ends on day {day}, and this work needs {count} more day."
  other: "The downtime ends on day {day}, and this work needs {count} more days."

# A market list
"Selling in {place}":
"Selling in the {settlement}":
Selling in the village [market]:
Selling in the town [market]:
Selling in the city [market]:
"in this {settlement}":
in this village [market]:
in this town [market]:
in this city [market]:
Sold:
Goods:
Search:
Pays in:
Fail [a sale]:
Pass [a sale]:
"By {margin}+":
"on {rolls}":
never:
"(magic)":
a star:
"Worth {price}":
"Worth {price}: {working}":
"rolled {roll} on {dice}":
"{rolled} for {price}, times circle {circle}":
Buyer found:
No buyer:
"rolled {rolls}":
no chance:
Barter:
Coin:
"barter {chance}":
Too dear for anyone here:
"Try again in {months}":
"{count} months [to wait]":
  one: "{count} month"
  other: "{count} months"
"To sell a thing {here}, make a WIL Save: roll a {die}, and pass on the seller’s WIL or less.":
"To sell a thing {here}, make a WIL Save: roll a {die}, and pass on the seller’s WIL of {wil} or less.":
"A {roll} always fails.":
"A failure gets {least}, a pass gets {more}, and a pass by {margin} or more gets {most}.":
its worth:
all of it:
A buyer who barters pays in goods, not in coin.:
"For a magic item ({star}), roll the Save twice and keep the higher roll.":
"The chances of the three offers are {chances}.":
"The chances of the three offers are {chances}, or for magic {magic}.":
The search for a buyer of magic also kept the higher of two rolls.:
"The search for a buyer of magic also kept the higher of two rolls, and its chance of barter is {more} higher.":
Offers are rounded up to the penny.:
Offers are rounded down to the penny.:
