# An army list, checked against its limit. `dicepress list units` names the bundled units.
kind: roster
title: My Army
seed: 1
limit: 30
# handicap: +5           # added to the limit

units:
  - Sniper Guy
  - unit: Trooper Guy
    count: 3
  - name: Goose Knight   # your own unit; its points come from the formula
    symbol: 🦢
    atk: 3
    def: 3
    rng: 0
    spd: 4
    abilities:
      - name: Honk
        cost: 1
        text: Enemies in its space cannot take Full Defense.

fill: true               # spend the points left on units picked by chance
# pool: [Medic Guy, Pistol Guy]    # pick only from these

# opponent: their-army.yaml        # adds who beats whom
# tracks: [gems, necromancy]
# counters: true
# cards: true
# working: true                    # print how each unit's points were worked out
