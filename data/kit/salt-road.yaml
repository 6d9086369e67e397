kind: journey
title: The Salt Road
subtitle: By land, water and air, from the marsh to the hermit’s rock
seed: 48
use: [reckoning.yaml, fen-road.yaml]
calendar: reckoning
start: 20 Thaw 1204
from: Peatbridge
party: 5
cargo: 100

legs:
  - to: Eelmarket
    miles: 120
    terrain: plains
    road: true
    by: wagon
    stop: 1
  - to: Saltgate
    miles: 45
    terrain: swamp
    unfamiliar: true
    guide: true
    encounters: fen-encounters
    pack_animals: {mule: 1}
  - to: Gull Island
    miles: 400
    by: sailing ship
    prevailing_wind: with
  - to: The Stack
    miles: 60
    by: balloon
    fare: 10s
    climate: dry
