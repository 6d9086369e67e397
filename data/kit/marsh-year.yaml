kind: weather
title: A Year in the Marshes
subtitle: A campaign year on the Marsh Reckoning, with a climate for each season
seed: 7
use: [reckoning.yaml]
calendar: reckoning
start: 1 Thaw 1204
views: [year, month]

climate: {spring: rainy, summer: marsh summer}
climates:
  - {id: marsh summer, sky: 2d20 keep lowest, spell: d6}

daily:
  - {table: omens, chance: 1-in-20}

events:
  - {date: 33 Sowing 1204, name: The dyke is cut, secret: true}
  - {date: 58 Highsun 1204, name: Fever at Saltgate, secret: true}
  - {date: 12 Frost 1204, name: The bell rises, secret: true}

pins:
  - {date: 33 Sowing, sky: storm, wind_force: strong}
  - {date: 1 Lantern Night, sky: fog, wind_force: calm}

tables:
  - id: omens
    rows:
      - A white heron
      - Eels leave the water
      - "[[d4+1]] corpse lights"
      - The wells turn salt
      - No bird sings
      - A bell, far under
