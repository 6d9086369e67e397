kind: handout
title: Trackers
subtitle: Time, light, supplies, sanity and the rent

sections:
  - section: time-tracker
  - section: resource-tracker
    lines: 5
  - section: ration-tracker
    lines: 5
  - section: madness-tracker
    lines: 8
  - section: downtime-tracker
