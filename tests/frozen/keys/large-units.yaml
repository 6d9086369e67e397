kind: game
stats: [move]
units: [{name: Giant, move: 2, points: 9, size: 2x2}]
