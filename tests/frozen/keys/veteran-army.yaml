kind: roster
use: veteran-game.yaml
cards: true
units: [Scout]
