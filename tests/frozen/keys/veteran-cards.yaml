kind: cards
use: veteran-game.yaml
backs: fold
icons: {dot: dot.svg}
layouts: {default: {back: Scouts}}
units: [Scout]
