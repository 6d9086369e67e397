kind: roster
seed: 8
limit: 45
fill: true
units: [Medic Guy]
