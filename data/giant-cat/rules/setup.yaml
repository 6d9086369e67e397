columns: 24
rows: 24
starting_depth: 3
spaces_per_building: 110
difficult_percent: 15
gem_die: 6
blast: 5
