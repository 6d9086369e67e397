kind: roster
title: The Tin Parade
subtitle: "Game night: the second army, with a vehicle of its own"
colour: "#1f4e79"
opponent: ash-wardens.yaml
tracks: [gems]
counters: true
cards: true

units:
  - name: Bandwagon
    type: vehicle
    symbol: 🥁
    atk: 2
    def: 6
    rng: 1
    spd: 5
    carries: 3
    points: 9
    driver: Trooper Guy
    abilities:
      - name: Jump On
        text: A friend in the next space may board without using its move.
  - Sniper Guy
  - unit: Pistol Guy
    count: 2
  - unit: Trooper Guy
    count: 2
