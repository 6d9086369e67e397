# A bill for building and downtime. Change anything, save, and run `dicepress build` on this file.
# Lines that start with # are notes to you, and are not printed.
kind: estimate
title: The Border Fort
seed: 1                  # another seed rolls the downtime again
paper: a4                # or letter, a5, legal, a3
crews: 3                 # up to 5 for each structure; the page compares other numbers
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

# What the party spends meanwhile. Delete either `items` or `downtime` if you need only one.
downtime:
  weeks: 8               # leave it out to stay until all the work below is done
  lifestyle: adequate    # or squalid, luxury
  house: false           # true if they live in their own
  characters:            # or just a number, like `characters: 4`
    - Tam                # a name is enough
    - name: Osric
      lifestyle: luxury  # in place of the party's; `house` works here too
      pets: 1
      new_level: 2       # the level that he advances to
    - name: Wren
      mystic_level: 2    # only a Mystic can make things
      scrolls:
        - {name: Marsh Light, circle: 1, count: 2}
      # focus: true
      # tome: true
