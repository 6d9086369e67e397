# Units, wherever they are printed
Vehicle:
Mega-unit:
Model:
Models:
"{count} models":
  one: "{count} model"
  other: "{count} models"
"{width}×{depth} spaces":
"carries {count}":
"driven by {driver}":
Seats:
Driver:
HP:
Experience:
Upgrades:
Keywords:
"{count} boxes":
  one: "{count} box"
  other: "{count} boxes"
"Stranger {number}":

# A unit's cost, and how it was worked out
Points:
"{count} points":
  one: "{count} point"
  other: "{count} points"
pts:
  one: pt
  other: pts
"{exact}, down to {whole}":
"stated {points}":
"formula {points}":
"{points} abilities":

# Formulas, and the steps of making a character
"{figure}, rounded down":
"{figure}, rounded up":
"{figure}, rounded":
"{figure}, without its sign":
"the lowest of {figures}":
"the highest of {figures}":
"1 if {condition}":
"{left} is higher than {right}":
"{left} is lower than {right}":
"{left} is at least {right}":
"{left} is at most {right}":
"{figure}, but at most {limit}":
"{figure}, but at least {limit}":
"a roll on **{table}**":
"another roll on **{table}**":
"the {column} from your roll on **{table}**":
"the {column} from another roll on **{table}**":
"the entry for {figure} in **{table}**":
"the {column} for {figure} in **{table}**":
"{roll} for each {stat}":
"the gear’s {column}": "the gear’s total {column}"
"the gear’s best {column}":
Level:
Slots:
Each new level adds:

# Cards and their sheets
Cards:
"Card {number} of {total}":
"Back {number} of {total}":
See the roster for:
"{count} copies":
  one: "{count} copy"
  other: "{count} copies"
No card has changed.:

# The sheet that lines up the backs of cards
"Calibration: front":
"Calibration: back":
"Print this sheet on both sides, at actual size (100%), turning on the {edge}. Then read its back.":
long edge [flip]:
short edge [flip]:
This line is 100 mm long. If it is not, turn off “fit to page”.:
"Hold this side towards you, against a light. The black dot should show inside the large ring; if it is in the opposite corner, change {key}.":
"Read where the cross meets each scale, and put the two figures in your file, like {example}. When they are right, the cross is centred in the small ring.":
