# Your world's calendar. The weather and the journey run on it.
# To see the whole folder:  dicepress serve THIS-FOLDER
# To print it as one book:  dicepress build THIS-FOLDER --bind "My Campaign"
kind: calendar
title: The Valley Count
year: 88
weekdays: [Firstday, Fieldday, Millday, Forgeday, Market, Rest]
first_weekday: Firstday
views: [year]

months:
  - {name: Melt, days: 45, season: spring}
  - {name: Bloom, days: 45}
  - {name: Hay, days: 45, season: summer}
  - {name: Midsummer, days: 1, intercalary: true}
  - {name: Sheaf, days: 45}
  - {name: Cider, days: 45, season: autumn}
  - {name: Smoke, days: 45}
  - {name: Dark, days: 45, season: winter}
  - {name: Rime, days: 45}

moons:
  - {name: The Lamp, cycle: 30, new_on: 1 Melt 88}

events:
  - {date: 17 Melt, name: Horse fair}
  - {every: full moon, name: Lamp night}
