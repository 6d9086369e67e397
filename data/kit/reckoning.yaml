kind: calendar
id: reckoning
title: The Marsh Reckoning
subtitle: Your own world's year, with its feasts and its moon
year: 1204
weekdays: [Tideday, Reedday, Eelday, Peatday, Market, Rest]
first_weekday: Tideday

months:
  - {name: Thaw, days: 45, season: spring}
  - {name: Sowing, days: 45}
  - {name: Highsun, days: 90, season: summer}
  - {name: Lantern Night, days: 1, intercalary: true, leap_days: 1, leap_every: 4}
  - {name: Reaping, days: 90, season: autumn}
  - {name: Frost, days: 90, season: winter}

moons:
  - {name: The Pearl, cycle: 28.5, new_on: 3 Thaw 1204}

events:
  - {date: 1 Thaw, name: Ice-breaking}
  - {date: 29 Thaw, name: Dyke moot}
  - {date: 12 Sowing, name: Eel fair, days: 3}
  - {date: 38 Sowing, name: Punt races}
  - {date: 45 Highsun, name: Midsummer}
  - {date: 71 Highsun, name: Salt tithe}
  - {date: 20 Reaping, name: Reed cutting, days: 2}
  - {date: 66 Reaping, name: Goose feast}
  - {date: 45 Frost, name: Long Dark}
  - {date: 90 Frost, name: Debts fall due}
