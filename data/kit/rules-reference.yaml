kind: handout
title: The Referee’s Reference
subtitle: From Saves to sailing ships, with the sums already done
columns: 2
contents: true

rules:
  options:
    hardcore: false

sections:
  - "## Saves and harm"
  - section: saves
  - section: contests
  - section: group-saves
  - section: combat
  - section: damage
  - section: conditions
  - section: injuries
  - section: hardcore
  - section: madness

  - "## Characters"
  - section: character-options
  - section: downtime
  - section: equipment
  - section: pets
  - section: load

  - "## Exploring"
  - section: movement
  - section: light
  - section: resources
  - section: rations
  - section: swimming

  - "## Magic"
  - section: casting
  - section: crafting
  - section: mishaps

  - "## Town and castle"
  - section: living-expenses
  - section: selling
  - section: construction
  - section: siege-engines
  - section: structural-damage

  - "## Travel"
  - section: land-travel
  - section: mounts
  - section: miles-a-day
  - section: going-astray
  - section: horizon
  - section: weather
  - section: water-travel
  - section: sailing
  - {section: sailing-miles, wide: true}
  - section: air-travel
  - section: measures
  - section: terms
