kind: journey
title: The Drove
subtitle: Three days played, and the rest still to come
weather: heather-and-hail.yaml
start: 11 October
from: Keld
party: 3
hex: 3 miles

travel:
  pace: 4 hexes
  rest_after: 6
  terrains:
    pasture: {}
    moor: {speed: -1 hex, astray: 1-in-6, encounters: {day: on-the-moor, night: after-dark}}
    bog: {speed: -50%, astray: 2-in-6, encounters: {night: after-dark, chance: 2-in-6}}
  modifiers:
    road: {speed: +1 hex, astray: none}
  weather:
    harsh: -1 hex
    fog: {astray: 3-in-6}
  notes: The herd must graze for an hour each morning, or it loses a beast in the night.

legs:
  - {to: The Moor Gate, hexes: 9, terrain: pasture, road: true, region: The Dale}
  - {to: Nine Stones, hexes: 12, terrain: moor, region: The Moor}
  - {to: The Tryst, hexes: 5, terrain: bog}

pins:
  - {days: 1, hexes: 3, note: The herd would not cross the ford.}
  - {days: 3, hexes: 2, encounter: A shepherd who wants his dog back}

tables:
  - id: on-the-moor
    title: On the moor
    rows: ["[[d4+1]] peat cutters", A rival drover, A stray ram, "[[d6+2]] reivers, far off"]
  - id: after-dark
    title: After dark
    rows: [A light that keeps its distance, "[[d4+1]] wolves", Singing under the ground]
