kind: handout
title: Market Day
subtitle: One haul from the barrow, offered in a town and then in a city
seed: 1

sections:
  - market:
      name: Saltby
      settlement: town
      wil: 13
      goods: &haul
        - {name: Bolt of dyed silk, price: 60s}
        - {name: Six silver spoons, price: 24s}
        - {name: Amber chess set, price: 3g 20s}
        - {name: Reeve's chain of office, price: 14g}
        - {name: Crown of the barrow king, price: 1200g}
        - {name: Scroll in a bone case, magic: scroll, circle: 2}
        - {name: Flask of bottled fog, magic: consumable, circle: 1}
        - {name: Blackthorn wand, magic: wand, circle: 2}
  - market:
      name: Highmarket
      settlement: city
      wil: 13
      goods: *haul
