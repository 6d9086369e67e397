kind: handout
title: Players’ Reference
subtitle: What every adventurer should know
dense: true
brief: true
columns: 2

sections:
  - section: saves
  - section: contests
  - section: group-saves
  - section: damage
  - section: hardcore
  - section: movement
  - section: light
  - section: swimming
  - section: load
  - section: equipment
  - section: resources
  - section: rations
  - section: living-expenses
  - section: downtime
  - section: selling
