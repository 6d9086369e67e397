kind: journey
seed: 32
start: 20 November 2027
party: 3
show: [sky, degrees]
climate: moor
climates:
  - {id: moor, sky: moor-sky, spell: d3, scale: fahrenheit,
     degrees: {spring: 40-60, summer: 3d10+50, autumn: 25-50, winter: 2d10+15}}

travel:
  pace: 3 watches
  astray: 1-in-6
  astray_rolls: 3
  terrains:
    heath: {encounters: {table: heath, chance: 3-in-6, watches: 3}}
    bog: {speed: -33%, astray: 2-in-6, encounters: {day: heath, night: heath, chance: 40%}}
  weather:
    harsh: -1 watch

legs:
  - {to: The Cairn, distance: 17 watches, terrain: heath}
  - {to: Blackwater, distance: 12 watches, terrain: bog}

pins:
  - {days: 3, rest: true}

tables:
  - {id: moor-sky, rows: [Clear, Cloudy, Fog, rain or snow]}
  - {id: heath, rows: ["[[d4+1]] ponies", A peat cutter, "[[2d6]] crows"]}
