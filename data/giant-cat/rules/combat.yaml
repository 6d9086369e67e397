die: 6
ties: defender
cover: {building: 1, through_terrain: 1, behind_terrain: 2}
cover_adds_up: false
full_defense: 1
standing_still: 1
full_attack: {attacks: 2, penalty: 1, needs: 2}
dice_steps: [4, 6, 8, 10, 12, 20]
blast_divisor: 2
