# What a game's units cost
A unit’s cost:
A unit’s points:
An army’s limit:
Round any fraction down:
A unit that is given its own points costs those instead:

# Its stats
Stats:
Stat:
Written [stat]:
On cards:
Range [of a stat]:
Standard range:
Unless stated:
A creature’s, unless stated:
Meaning:
any [figure]:
"up to {most}":
"{least} or more":
"{least} to {most}":
"It is {formula}.":
Tick it off in play.:

# Its characters, units and upgrades
Making a character:
A name in square brackets is one of the tables below. With “at”, read the row for that number and roll nothing. Read all columns of a table from one row.:
How to play:
Units:
Creatures and things:
Upgrade:
Gives:
Replaces:
"{count} more models":
  one: "{count} more model"
  other: "{count} more models"
free [of cost]:
