strength_per_turn: 5
strenuous_turn: 2
drowning_damage: d6
