impaired: d4
enhanced: d12
extra_attacker: 1
most_from_attackers: 5
bleeding: d6
exhaustion: d4
exposure: d4
