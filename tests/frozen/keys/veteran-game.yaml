kind: game
title: Veterans
stats: [move, {key: wounds, track: true}]
experience: {boxes: 10, advances: [2]}
abilities: [{name: Loud, text: Everyone hears it.}]
profiles: [{title: Weapons, columns: [Range, Rules], rows: {Rifle: [24, Loud]}}]
upgrades: [{name: Scope, cost: 1}]
units:
  - name: Scout
    move: 6
    wounds: 2
    points: 5
    gear: [Rifle]
    upgrades: [Scope]
    values: {Home: Hills}
