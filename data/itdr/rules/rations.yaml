daily:
  human: {cost: 5p, food_pounds: 2, water_gallons: 1/2}
  horse: {cost: 1p, food_pounds: 20, water_gallons: 5}
  elephant: {cost: 1s, food_pounds: 200, water_gallons: 50}
pounds_in_a_gallon: 8
days_without_water: 1
days_without_food: 7
strength_lost: d4
