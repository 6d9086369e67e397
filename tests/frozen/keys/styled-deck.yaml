kind: cards
backs: fold
style: {accent: navy, text_font: Cinzel, display_font: Cinzel}
units: [{name: Torch, values: {Burns: 1 hour}, back: Spent}]
