# Weather, rolled in advance. Print it with: dicepress build THIS-FILE
# The players get a copy with only the dates, the moons and the public events.
kind: weather
title: Autumn in the Hills
seed: 1                       # change it for other weather
# use: [my-calendar.yaml]     # your own calendar, in place of the Gregorian
start: 1 September 2027
days: 61
views: [month]                # any of year, month, list and procedure
# show: [sky, wind]           # to leave out the bundled game's miles and sails

# temperate, dry, arid or rainy; or by season: {summer: dry, autumn: rainy}
climate: temperate

pins:                         # weather that the story needs; no other day changes
  - {date: 18 September, sky: storm, wind_force: gale}
  - {days: 40-42, sky: fog}   # `start` is day 1

events:
  - {date: 29 September, name: Goose fair}
  - {date: 11 October 2027, name: Raiders come, secret: true}

daily:                        # tables to roll on each day
  - {table: omens, chance: 1-in-6}

tables:
  - id: omens
    rows:
      - Crows follow you
      - A ring round the sun
      - "[[d4+1]] dead sheep"
      - Smoke on the ridge
