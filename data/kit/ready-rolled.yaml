kind: handout
title: Ready-Rolled Misfortunes
subtitle: Take the next line, tick it off, and play on
seed: 7
columns: 2

sections:
  - {roll: injuries, title: Injuries, times: 18}
  - {roll: magic-mishaps, title: Magic mishaps, times: 22}
  - {roll: madness-immediate, title: "Madness, at once", times: 26, new_page: true}
  - {roll: madness-prolonged, title: "Madness, lasting", times: 14}
  - section: conditions
