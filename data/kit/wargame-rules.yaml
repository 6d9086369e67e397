kind: handout
title: The Rules of Battle
subtitle: "Game night: the whole wargame, from setting up to the last shot"
columns: 2
contents: false

sections:
  - section: wargame-stats
  - section: wargame-setup
  - section: wargame-turn
  - section: wargame-actions
  - section: wargame-cover
  - section: wargame-called-shot
  - section: wargame-odds
    wide: true
  - section: wargame-cards
  - section: wargame-gems
  - section: wargame-necromancy
  - section: wargame-vehicles
  - section: wargame-co-op
  - section: wargame-units
