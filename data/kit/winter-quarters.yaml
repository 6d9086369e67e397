kind: estimate
title: Winter Quarters
subtitle: What ten weeks in Saltby cost the company, and what came of them
seed: 1

downtime:
  weeks: 10
  lifestyle: adequate
  characters:
    - name: Wren Ashdown
      house: true
      mystic_level: 3
      scrolls:
        - {name: Marsh Light, count: 2}
        - {name: Iron Sleep, circle: 2}
      tome: true
    - name: Sir Osric
      lifestyle: luxury
      pets: 1
      new_level: 2
    - name: Tam Cutter
      lifestyle: squalid
