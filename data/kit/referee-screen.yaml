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
  - {text: "## Saves and fights", wide: true}
  - section: saves
  - section: contests
  - section: group-saves
  - section: combat
  - section: conditions
  - {section: damage, brief: false}

  - {text: "## Wounds and madness", wide: true, new_page: true}
  - section: injuries
  - section: hardcore
  - section: madness
  - section: conditions
  - section: terms

  - {text: "## Exploring and gear", wide: true, new_page: true}
  - section: movement
  - section: light
  - section: swimming
  - section: rations
  - section: equipment
  - section: resources
  - section: load
  - section: measures
  - section: terms

  - {text: "## Magic", wide: true, new_page: true}
  - section: casting
  - section: mishaps
  - section: conditions
  - section: terms

  - {text: "## Town and castle", wide: true, new_page: true}
  - section: downtime
  - section: living-expenses
  - section: crafting
  - section: selling
  - section: terms
  - section: structural-damage
  - section: construction
  - section: siege-engines

  - {text: "## Roads and weather", wide: true, new_page: true}
  - section: land-travel
  - section: going-astray
  - section: miles-a-day
  - section: mounts
  - section: terms
  - section: weather

  - {text: "## Sea and sky", wide: true, new_page: true}
  - section: water-travel
  - section: horizon
  - section: sailing
  - section: air-travel
  - section: terms
