kind: characters
seed: 99
method: epic
fortune: true
level: 5
roll: 8
