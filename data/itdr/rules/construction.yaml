structures:
  bridge: {measure: 100 ft, divisible: true, prices: {wood: 1g, stone: 5g}, size: large}
  building: {measure: "one floor, 100 ft round", prices: {wood: 1g, stone: 5g}, size: large}
  gatehouse: {measure: 200 ft round, prices: {wood: 10g, stone: 50g}, engines: 1, size: huge}
  small keep: {measure: 200 ft round, prices: {wood: 20g, stone: 100g}, engines: 2, size: huge}
  big keep: {measure: 400 ft round, prices: {stone: 300g}, engines: 4, size: huge}
  small tower: {measure: 100 ft round, prices: {wood: 5g, stone: 25g}, size: large}
  big tower: {measure: 200 ft round, prices: {wood: 10g, stone: 50g}, engines: 1, size: huge}
  wall: {measure: 100 ft, divisible: true, prices: {wood: 1g, stone: 5g}, size: large}
  dungeon: {measure: 10 ft cube, divisible: true, prices: {earth: 20s, rock: 1g}}
  moat: {measure: 100 ft, divisible: true, prices: {earth: 1g, rock: 5g}}
  road: {measure: 1 mile, divisible: true, prices: {clear: 5g, rugged: 10g, difficult: 20g}}

crew_size: 48
most_crews: 5
each_length_is_a_structure: true
weekly_wage: 50s
weekly_work: 5g
weekly_stonework: 1g
stonework: [stone, rock]
wages_on_top: true

engines:
  ballista:
    price: 1g
    ammo:
      bolt: {price: 10s, damage: d12}
  catapult:
    price: 1g
    ammo:
      ball: {price: 5s, damage: d10}
      bomb: {price: 20s, damage: d10, blast: true}
  cannon:
    price: 2g
    ammo:
      shot: {price: 25s, damage: d12, blast: true}
engine_crew: 3
engine_tons: 1

hp:
  small: {least: 2, most: 4, example: chest}
  medium: {least: 4, most: 8, example: wagon}
  large: {least: 6, most: 12, example: wall}
  huge: {least: 8, most: 16, example: ship}
armour:
  ice: {least: 2, most: 4}
  wood: {least: 4, most: 6}
  stone: {least: 6, most: 8}
  metal: {least: 8, most: 10}
