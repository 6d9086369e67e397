miles_in_a_tile: 5
pounds_in_a_ton: 2000
passenger_tons: 1/8
days_between_rests: 6
kilometres_in_a_mile: 1.6
barren: [desert, sea, ocean, sheltered sea]

# Miles to the horizon, by the watcher's height in feet.
horizon:
  - {feet: 0, miles: 3, seen_from: sea level}
  - {feet: 25, miles: 6, seen_from: a roof or a hill}
  - {feet: 100, miles: 12, seen_from: "a mast, a treetop or a tower"}

encounter_die: 6
meeting_on: 1
signs_on: 2
