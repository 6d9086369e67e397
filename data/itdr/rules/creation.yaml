methods:
  standard: {scores: 3d6, hp: d6}
  balanced: {scores: 3d6, hp: d6, purse_less_mean: 21}
  epic: {scores: 2d6+6, hp: d4+2}
  mundane: {scores: 2d8+1, hp: d6, level: 0}
swap: true
lowest_score: 3
most_pets: 1
kit: [Clothes, Backpack, Camping gear, Six torches, Three days’ rations]
needs: [weapon]
shopping: [Light armour, Shield, melee weapon, tool, Rope, gear]
kept_back: 1s
