kind: estimate
title: Heron Keep
subtitle: A builder's estimate for a stronghold on the fen
crews: 4

items:
  - structure: small keep
    material: stone
  - structure: small tower
    material: wood
    count: 2
  - structure: wall
    material: wood
    count: 4.5
  - structure: moat
    material: earth
    count: 5
  - engine: ballista
    count: 2
  - ammo: bolt
    count: 12
