kind: roster
title: The Carrot Watch
subtitle: "Co-op: one player's patrol, picked by hand"
limit: 20
opponent: the-warren.yaml
counters: true

units:
  - Swordsman Guy
  - Medic Guy
  - unit: Glass Cannon
    count: 2
