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
    encounters: marsh-folk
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

tables:
  - id: marsh-folk
    title: In the salt marsh
    rows:
      - "[[d4+1]] salt panners, all [[fen-moods]]"
      - A smuggler with a punt full of brandy
      - "[[d6+1]] wild dogs"
      - A pedlar on stilts, who is [[fen-moods]]
      - A grey boar
      - "[[d4+1]] excise men, looking for a punt"
