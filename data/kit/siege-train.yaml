kind: journey
title: The Siege Train
subtitle: Two catapults and a ballista, bound for Heron Keep
seed: 5
start: 2027-06-07
from: Ashford
party: 9
cargo: 600
engines: {catapult: 2, ballista: 1}

legs:
  - to: Weirmouth
    miles: 70
    terrain: hills
    road: true
    by: wagon
    buy: true
  - to: Heron Landing
    miles: 90
    by: keelboat
    current: downstream
  - to: Heron Keep
    miles: 25
    terrain: forest
    forced_march: true
    engines: {catapult: 2}   # the ballista stays aboard
