levels: [Novice, Proven, Expert, Veteran, Master]
hp: d6
score_die: d20
highest_score: 20
highest_on_promotion: 18
pet_adventures: 3
purse_per_level: 0
