# A deck of cards. Print it at actual size (100%), and cut along the marks.
kind: cards
title: My Warband
seed: 1
size: poker               # or bridge, mini, tarot, square, or measures such as 70x120mm
backs: none               # or duplex (two-sided printing), or fold
colour: "#27496d"         # a code in quotes, or a name such as navy
# working: true           # print how each card's points were worked out
# print_for: shop         # or game-crafter, make-playing-cards, tabletop-simulator

units:                    # or the name of a CSV, XLSX or JSON file
  - Sniper Guy            # `dicepress list units` names the bundled ones
  - unit: Trooper Guy
    count: 4

  - name: Wolf Rider      # its points are worked out for you
    symbol: 🐺            # or, from a file beside this one, picture: wolf.png
    flavour: The wolf does the steering.
    atk: 3
    def: 2
    rng: 0
    spd: 4
    count: 2
    abilities:
      - name: Pounce
        cost: 1
        text: Adds 1 to Atk after moving 3 spaces or more.

  - name: War Wagon
    type: vehicle         # or mega, with hp and size (such as 3x4)
    atk: 2
    def: 6
    rng: 2
    spd: 5
    carries: 3
    points: 10            # vehicles and mega-units state their own

  - name: Smoke Pot       # a card needs no stats
    type: Item
    symbol: 💨
    values: {Range: 3 spaces, Uses: once}
    text: Pick a space. Nobody can see through it **until your next turn**.
