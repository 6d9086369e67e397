# The map
The map:
North [starting area]:
South [starting area]:
Score by round:
"The map is {size}, and is the same from either end.":
"{width}×{depth} squares":
"{width}×{depth} hexes":

# Its key
Starting areas:
Buildings:
Walls:
Doors:
Windows:
Roads:
Woods [map]:
Marsh [map]:
Rocks [map]:
"**Gems** at {places}":
the centre:

# The key of the bundled wargame
"Each army sets up in its own, which is {count} rows deep":
  one: "Each army sets up in its own, which is {count} row deep"
  other: "Each army sets up in its own, which is {count} rows deep"
Difficult terrain:
"Woods, marsh and rocks cost {cost} more Spd a space. A target has +{across} Def if attacked across them from afar, or +{beside} if it shelters next to them.":
"They stop movement and sight. A target that is partly hidden has +{cover} Def.":
"A closed one costs {cost} more Spd.":
Gems, with their values:
Centre:
Roads count as open ground.:
All cover adds up:
Only the best cover counts:
"A diagonal step counts as {count} spaces":
  one: "A diagonal step counts as {count} space"
  other: "A diagonal step counts as {count} spaces"
"Each gem’s value was rolled on a {die}":

# Sheets at true scale
"Sheet {number} of {total}":
"Part {number} of the map":
Print at 100%, so that a space is 1 inch across.:
"Trim it, and lay it on the marks of {sheets}.":
"sheet {number} on the left":
"sheet {number} above":

# Templates to cut out
Templates to cut out:
Each number is the Atk against a unit in that space.:
Blast [template]:
Burst [template]:
