kind: handout
title: Tables of Mischance
subtitle: Wounds, madness, mishaps and weather, with the odds of each
columns: 2
odds: true
contents: true

sections:
  - text: "## Harm"
  - table: injuries
  - table: madness-immediate
  - table: madness-prolonged
  - text: "## Magic"
  - table: magic-mishaps
  - text: "## Weather and travel"
  - table: sky
  - table: temperature
  - table: wind-force
  - table: wind-direction
  - table: going-astray
  - table: gale-damage
