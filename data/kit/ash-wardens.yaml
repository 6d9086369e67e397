kind: roster
title: The Ash Wardens
subtitle: "Game night: the first army, with its odds against the second"
colour: "#8c2a1c"
opponent: tin-parade.yaml
tracks: [gems]
counters: true
cards: true

units:
  - Rocket Launcher Guy
  - Swordsman Guy
  - Medic Guy
  - Glass Cannon
  - unit: Trooper Guy
    count: 3
