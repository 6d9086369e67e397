kind: weather
seed: 40
start: 2029-12-01
days: 62
climate: {winter: dry}
daily: [{table: omens, chance: 2-in-6}]
tables:
  - {id: omens, rows: ["[[d6]] crows", a comet]}
