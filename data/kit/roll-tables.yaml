kind: handout
title: Tables of Mischance
subtitle: Wounds, madness, mishaps and weather, with the odds of each
columns: 2
odds: true
contents: true

sections:
  - text: "## Harm"
  - table: injuries
  - section: terms
  - table: madness-immediate
  - table: madness-prolonged
  - text: "## Magic"
  - table: magic-mishaps
  - section: conditions
  - text: "## Weather and travel"
  - table: sky
  - table: temperature
  - table: wind-force
  - table: wind-direction
  - section: going-astray
  - section: sailing
