kind: cards
title: Marsh Raiders
subtitle: A faction of your own, with its costs worked out and backs for two-sided printing
faction: Marsh Raiders
colour: "#2f5d3a"
backs: duplex
working: true

units:
  - Sniper Guy
  - unit: Trooper Guy
    count: 4
  - name: Eel Rider
    flavour: Smells worse than the eel.
    symbol: 🐍
    atk: 3
    def: 2
    rng: 1
    spd: 4
    count: 2
    abilities:
      - name: Slither
        cost: 1
        text: It pays no extra Spd for difficult terrain.
  - name: Mud Barge
    type: vehicle
    flavour: Floats, mostly.
    symbol: ⛵
    atk: 2
    def: 7
    rng: 2
    spd: 5
    carries: 4
    points: 11
  - name: Bog Witch
    flavour: She was here before the water.
    symbol: 🐸
    atk: 2
    def: 1
    rng: 5
    spd: 2
    abilities:
      - name: Mire
        cost: 2
        text: In place of an attack, turn one space within range into difficult terrain.
