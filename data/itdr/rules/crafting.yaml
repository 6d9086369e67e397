focus: {cost: 10s, days: d4}
scroll: {cost: 20s, days: d4}
tome: {cost: 10s, days: 1}
circles: 5
die: 6
base_chance: 1
new_spell_times: 10
