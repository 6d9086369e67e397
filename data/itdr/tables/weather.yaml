tables:
  - id: sky
    title: Sky
    die: d20
    columns: [Sky]
    rows:
      1-4: clear
      5-8: cloudy
      9-12: overcast
      13-14: drizzle or fog
      15-18: rain or snow
      19-20: storm or snowstorm

  - id: temperature
    title: Temperature
    die: d6
    columns: [Temperature]
    rows:
      1: colder than usual
      2-5: normal
      6: warmer than usual

  - id: wind-force
    title: Wind force
    die: d20
    columns: [Wind force]
    rows:
      1-2: calm
      3-6: breeze
      7-14: average
      15-18: strong
      19-20: gale

  - id: wind-direction
    title: Wind direction
    die: d8
    columns: [Wind direction]
    note: Where one wind prevails, roll twice. Keep the higher roll if you travel with that wind, and the lower if against it.
    rows:
      1-3: adverse
      4-5: side
      6-8: favourable
