kind: calendar
id: gregorian
title: The Gregorian Calendar
year: 2027
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
first_weekday: Friday

months:
  - {name: January, days: 31}
  - {name: February, days: 28, leap_days: 1, leap_every: "4, not 100, 400"}
  - {name: March, days: 31, season: spring}
  - {name: April, days: 30}
  - {name: May, days: 31}
  - {name: June, days: 30, season: summer}
  - {name: July, days: 31}
  - {name: August, days: 31}
  - {name: September, days: 30, season: autumn}
  - {name: October, days: 31}
  - {name: November, days: 30}
  - {name: December, days: 31, season: winter}

# The mean moon, which the true one leads or trails by up to 14 hours.
moons:
  - {name: The Moon, cycle: 29.530588861, new_on: 2000-01-06, shift: -0.4}
