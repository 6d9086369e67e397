# A map that looks the same from either army's end. Change the seed for another.
kind: battlefield
title: My Battlefield
seed: 1

size: 24x24              # spaces across and deep; a space is 1 inch
grid: squares            # or hexes
starting_depth: 3        # the rows that each army sets up in
buildings: 5
difficult_terrain: 15%
gems: 6

tiled: false             # true adds sheets to join at true scale, and templates to cut out
# blasts: [5]            # a blast template for each Atk
# footprints: [Mega Bunny]
