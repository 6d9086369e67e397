kind: battlefield
seed: 5
grid: hexes
gems: 5
