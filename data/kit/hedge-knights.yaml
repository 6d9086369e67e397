kind: game
id: hedge-knights
title: Hedge Knights
subtitle: A skirmish game of your own, with its stats, prices and cards
limit: 100

stats:
  - {key: move, label: Mv, min: 3, max: 8, icon: boot, about: Inches covered in a turn.}
  - {key: fight, label: Ft, min: 1, max: 6, icon: sword, about: Dice rolled in a melee.}
  - {key: wounds, label: W, min: 1, max: 4, icon: heart, track: true, about: Blows that it can take.}

points: move + 3 * fight + 2 * wounds

abilities:
  - {name: Charge, cost: 3, text: Rolls two more dice after moving its full distance in a line.}
  - {name: Volley, cost: 4, text: May fight a foe up to 12 inches away instead of moving.}
  - {name: Rally, cost: 5, text: "Once a game, every friend within 6 inches gets back one wound."}

units:
  - {name: Squire, symbol: 🛡, move: 6, fight: 2, wounds: 1, count: 3, flavour: Carries everything.}
  - {name: Poacher, symbol: 🏹, move: 6, fight: 1, wounds: 1, count: 2, abilities: [Volley]}
  - {name: Errant, symbol: ⚔, move: 4, fight: 5, wounds: 3, count: 2, flavour: Has a sword and debts.}
  - {name: Lancer, symbol: 🐎, move: 8, fight: 4, wounds: 2, abilities: [Charge]}
  - {name: Banneret, symbol: 👑, move: 4, fight: 6, wounds: 4, abilities: [Rally]}
