kind: handout
use: veteran-game.yaml
style: {accent: navy}
words: {Notes: Jottings}
sections: [{unit: Scout}]
