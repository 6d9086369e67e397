# Your world's calendar. Print it with: dicepress build THIS-FILE
# A weather or journey file that names this one under `use` runs on it.
kind: calendar
title: The Hill Count
seed: 1
year: 312                     # the year to print
weekdays: [Sunna, Mona, Anvil, Plough, Loom, Market, Hearth]
first_weekday: Sunna          # of that year
views: [year, month]          # any of year, month and list

months:                       # a season lasts until the next one is named
  - {name: Lambing, days: 45, season: spring}
  - {name: Blossom, days: 46}
  - {name: Shearing, days: 45, season: summer}
  - {name: Bonfire Day, days: 1, intercalary: true}     # outside the week
  - {name: Haying, days: 46}
  - {name: Apples, days: 45, season: autumn}
  - {name: Slaughter, days: 46}
  - {name: Wolves, days: 45, season: winter}
  - {name: Hunger, days: 46, leap_days: 1, leap_every: 4}

moons:
  - {name: The Ewe, cycle: 29.5, new_on: 4 Lambing 312}

events:
  - {date: 20 Blossom, name: Hiring fair, days: 2}      # no year: every year
  - {date: 9 Wolves 312, name: The pass is closed, secret: true}
