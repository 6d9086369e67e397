necromancy_divisor: 2
most_mega_units: 2
never_picked: [Sample Unit]
