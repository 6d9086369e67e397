kind: roster
title: The Warren
subtitle: "Co-op: the game master's monsters, bought with the players' points"
players: [carrot-watch.yaml, hedge-irregulars.yaml]
handicap: -10
fill: mega
pool: [Mega Bunny]
tracks: [necromancy]
counters: true
