die: 6
bands: [1g, 10g, 100g, 1000g, 10000g]
settlements:
  village: [2, 1]
  town: [4, 3, 2, 1]
  city: [6, 5, 4, 3, 2, 1]
months_to_wait: d6

shares: {failed: 1/4, passed: 1/2, excelled: 1}
margin: 10
round_up: false

magic_barter: 1
magic_prices:
  scroll: {roll: d10, times: 1s}
  consumable: {roll: d10, times: 10s}
  wand: {roll: d10, times: 1g}
  rod: {roll: d10, times: 1g}
