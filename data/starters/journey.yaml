# A journey, worked out day by day. You get a referee's log, and a blank one for the players.
kind: journey
title: Over the Hills
seed: 1                    # another number rolls other weather

start: 2027-04-12          # to use your own calendar, name its file under `use`
climate: temperate         # or dry, arid, rainy
from: Ashford
party: 4
cargo: 60                  # pounds of baggage in all, besides food and water
# engines: {catapult: 1}   # siege engines to haul by land, or to mount on a ship
distances: miles           # or km

legs:
  - to: The Three Bells
    miles: 70              # or `km: 110`
    terrain: plains        # grassland, forest, hills, desert, jungle, mountains, swamp
    road: true
    by: horse              # foot, mule, cart, wagon, rowboat, galley, griffon, balloon...
    stop: 1                # days to stay there

  - to: High Tarn
    miles: 50
    terrain: hills
    unfamiliar: true       # the party may go astray
    guide: true            # though less often
    encounters: hill-folk  # checked by day and by night

  - to: Weirmouth
    miles: 90
    by: keelboat
    current: downstream

# Weather that you fix by hand, and what really happened; `start` is day 1.
pins:
  - days: 2
    sky: rain
  # - {days: 1, miles: 12, encounter: none, note: Set out late}

tables:
  - id: hill-folk
    rows:
      - "[[d4+1]] shepherds, looking for a lost ram"
      - A tinker with news of the road
      - "[[d6+1]] wolves"
      - A giant, asleep across the path
