# Any game's sheet
Blank sheet:
About you:
Over the limit:
Other things:
Injuries [lines]:
Madness [lines]:
The small boxes are for the current values.:

# The referee's page of the party
The party:
The party, for the referee:
front to rear:
front to rear, the sturdiest first and last:
New levels:
"Number {number}":
"**{name}** gained {gains}.":
No. [in the order]:
Character:
Wounds:
Group Save:
Must pass:
"{some} of {all}":
When the party acts as one, everyone Saves. These are the chances, at full scores, that enough of them pass.:
Daily rations:
Eaters:
human [eater]:
horse [eater]:
elephant [eater]:
lb:
gal:
Small pets live on scraps.:
How they were rolled:
Standard [method]:
Balanced [method]:
Epic [method]:
Mundane [method]:
"{method} method, scores as stated.":
"{scores} swapped":
"best of {rolls}":
"Level {level} gave {gains}.":
"Levels gave {gains}.":
"Fortune gave {gains}.":
"{count} more HP rolls":
  one: "{count} more HP roll"
  other: "{count} more HP rolls"
"Purse {coins}":
mean score:
"as {background}":
by now:
"less {coins} for gear":

# The bundled RPG's sheet. Its scores keep the short names that its English rules use.
STR [score]:
DEX [score]:
WIL [score]:
HP [score]:
Armour [score]:
Arm. [score]:
extra [score]:
Maximum above, current below.:
The maximum is above. Keep the current value in the box below.:
Saves, damage and the other terms are in “How to play”.:
Attacks:
Attack:
Die:
the highest die counts:
Features:
Features & Background:
Pets:
  one: Pet
  other: Pets
Adventures:
"may grow once, after {count} adventures":
"{name} has gained {gains} by surviving {count} adventures.":
"insane at {number}":
"insane at level + {number}":
Coins:
"You have **{coins}**.":
"You start with **{coins}**.":
none [coins]:
"Now:":
"**You owe {coins}** for gear.":
Carry [limit]:
Lift [limit]:
Drag [limit]:
Breath [limit]:
turns:
  one: turn
  other: turns
Bulky:
Bulky items:
Resources:

# A Mystic's tome
The Tome:
"of {name}":
Magic:
Cantrips:
Spells:
"you know {count}":
"mark {prepared} prepared and {signature} signature":
Circle:
prepared:
signature:
