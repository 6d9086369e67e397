kind: handout
title: Referee’s Screen
subtitle: The rules at a glance
landscape: true
dense: true
brief: true
columns: 3

rules:
  options:
    hardcore: false      # true changes the injury table, and adds the hardcore rules

sections:
  - {text: "## Saves, fights and exploring", wide: true}
  - section: saves
  - section: contests
  - section: group-saves
  - section: movement
  - section: light
  - section: equipment
  - section: load
  - section: resources
  - section: damage
  - section: hardcore
  - section: injuries

  - {text: "## Magic, madness and downtime", wide: true, new_page: true}
  - section: mishaps
  - section: crafting
  - section: living-expenses
  - section: madness
  - section: downtime

  - {text: "## Roads, trade and strongholds", wide: true, new_page: true}
  - section: land-travel
  - section: going-astray
  - section: miles-a-day
  - section: mounts
  - section: rations
  - section: selling
  - section: construction
  - section: siege-engines
  - section: structural-damage

  - {text: "## Weather, sea and sky", wide: true, new_page: true}
  - section: weather
  - section: horizon
  - section: water-travel
  - section: sailing
  - section: air-travel
  - section: swimming
  - section: measures
