kind: roster
title: The Hedge Irregulars
subtitle: "Co-op: the other player's patrol, filled up by chance"
seed: 2
limit: 20
opponent: the-warren.yaml
counters: true

units:
  - Sniper Guy
fill: true
