# A builder's estimate. Change anything, save, and run `dicepress build` on this file.
# Lines that start with # are notes to you, and are not printed.
kind: estimate
title: The Border Fort
seed: 1                  # nothing here is rolled, so the seed changes nothing
paper: a4                # or letter, a5, legal, a3
crews: 3                 # 1 to 5; the page compares them all
# price_factor: 1.5      # a remote site: the structures cost half as much again
# speed_factor: 3/4      # a wet year: the crews work at three quarters of their pace

# Structures: bridge, building, gatehouse, small keep, big keep, small tower, big tower and wall
# in wood or stone (a big keep only in stone); dungeon and moat in earth or rock; road.
items:                   # built in this order
  - structure: big tower
    material: stone
    name: The Watch      # your own name for it
  - structure: wall
    material: wood
    count: 3             # lengths of 100 ft
  - structure: road
    terrain: rugged      # or clear, difficult
    count: 2             # miles
  - engine: catapult     # or ballista, cannon
  - ammo: ball           # or bolt, bomb, shot
    count: 20
  - extra: Alarm bell    # anything else, at your own price
    price: 1g 20s
