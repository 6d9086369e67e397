kind: battlefield
title: Gallows Cross
subtitle: "Game night: the map, and its sheets at true scale"
seed: 21
gems: 7
tiled: true
