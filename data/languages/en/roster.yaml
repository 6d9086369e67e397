# The head of a roster
"**{count}** models":
  one: "**{count}** model"
  other: "**{count}** models"
"**{count}** points":
  one: "**{count}** point"
  other: "**{count}** points"
"**{spent}** of {count} points":
  one: "**{spent}** of {count} point"
  other: "**{spent}** of {count} points"
"**{spent}** of {limit} {currency}":
all picked by chance:
"{count} picked by chance":
"{count} units picked by chance":
  one: "{count} unit picked by chance"
  other: "{count} units picked by chance"
"{count} unspent":
"Game master’s budget: {sum}.":
"Limit: {sum}.":
"{count} handicap":

# Its units
Unit:
Pts [heading]:
Pool:
"{count} HP":
"+{count} to the pool":
"{amount} each":
Others [units]:
Rules:
Army rules:
Their army rules:
"Facing {army}":
"{rule} (for {units})":
"§ marks a row that has a rule here":

# The notes under them
"A unit costs {cost}, rounded down":
"A model costs {cost}, rounded down":
plus its abilities:
Where a cost is stated, that is used instead:
Tick a model’s square box when it is downed.:
Tick a model’s square box when it is out of play.:
The cheapest spare model drives a vehicle that names no driver:
"A counter shows {stats}; turn it over when its model is downed.":
"A counter shows {stats}; turn it over when its model is out of play.":

# Score tracks
Gems:
Mark what the gems that you have captured are worth.:
Necromancy pool:
For each unit that you kill, add half its points, rounded down.:
"For each unit that you kill, add its points divided by {divisor}, rounded down.":
On your turn you may spend the pool as points on new units.:

# Odds
Chance to hit:
Attacker:
"Against {stat}":
Odds in bold are better than even.:
"For an ability, in italics, read the {attack} line.":
Who beats whom:
Your unit:
The upper figure is your unit’s chance to win a duel. Under it are the chances that one attack hits, yours and then theirs.:
In a duel, both stand in range with no cover, toss a coin to start, and make plain attacks in turn until one is downed:

# Counters
Counters:
Print at 100%.:
Cut out each pair, fold it in half and glue it.:
Down [counter]:
Out [counter]:
