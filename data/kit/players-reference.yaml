kind: handout
title: Players’ Reference
subtitle: What every adventurer should know
dense: true
brief: true
columns: 2
working: false           # players need not know which rules are dicepress defaults

sections:
  - section: saves
  - section: contests
  - section: group-saves
  - section: combat
  - section: conditions
  - section: damage
  - section: hardcore
  - section: casting

  - {section: movement, new_page: true}
  - section: light
  - section: swimming
  - section: load
  - section: resources
  - section: equipment
  - section: rations
  - section: living-expenses
  - section: downtime
  - section: terms
