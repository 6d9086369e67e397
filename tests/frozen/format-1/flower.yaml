kind: weather
seed: 4
start: 10 May 2027
days: 45
show: [sky]
climate: flower
climates: [{id: flower, next_sky: moves}]
skies: {1: Cloudy, 2: Storm, 3: Rain, 4: Clear, 5: Clear, 6: Cloudy, 7: Fog}
pins: [{date: 1 June, sky: Fog}]

tables:
  - id: moves
    die: 2d6
    columns: [1, 2, 3, 4, 5, 6, 7]
    rows:
      2-3: [2, 2, 3, 3, 1, 7, 7]
      4-5: [3, 2, 3, 4, 4, 1, 2]
      6: [4, 3, 3, 4, 5, 5, 1]
      7-8: [5, 1, 4, 4, 5, 6, 6]
      9-10: [6, 7, 1, 5, 5, 6, 7]
      11-12: [7, 2, 2, 1, 6, 6, 7]
