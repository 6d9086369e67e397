kind: handout
title: Ready-Rolled Misfortunes
subtitle: Take the next line, tick it off, and play on
seed: 7
columns: 2

sections:
  - {roll: injuries, title: Injuries, times: 20}
  - {roll: magic-mishaps, title: Magic mishaps, times: 24}
  - {roll: madness-immediate, title: "Madness, at once", times: 28, new_page: true}
  - {roll: madness-prolonged, title: "Madness, lasting", times: 24}
