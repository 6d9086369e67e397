kind: roster
limit: 999
cards: true
units: [Mega Bunny]
