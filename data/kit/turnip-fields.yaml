kind: battlefield
title: The Turnip Fields
subtitle: "Co-op: a map on hexes, with a blast template and the monster's footprint"
seed: 8
grid: hexes
size: 22x26
buildings: 4
difficult_terrain: 18%
blasts: [5]
footprints: [Mega Bunny]
