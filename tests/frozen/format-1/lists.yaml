kind: handout
seed: 2024
tables:
  - id: dice
    rows: ["[[4d6 keep highest 3]] [[d66]] [[d%]] [[10×d4]] [[2d6-1]] [[2-in-6]] [[loot: Worth]]"]
  - id: loot
    columns: [Find, Worth]
    rows:
      - {text: [ring, "[[d20]]s"], weight: 3}
      - [cup, "[[2d6]]s"]
      - [crown, "[[d4]]g"]
sections:
  - {roll: dice, times: 5}
  - {roll: loot, times: 3, unique: true}
  - {roll: loot, times: 4}
  - market:
      settlement: town
      goods:
        - {name: Bell, price: 12g}
        - {name: Rug, price: 40s}
        - {name: Wand, magic: wand, circle: 2}
