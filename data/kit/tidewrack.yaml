kind: game
id: tidewrack
title: Tidewrack
subtitle: A game of your own with squads, weapons and upgrades
limit: 600
currency: marks

stats:
  - {key: move, label: Move, icon: boot, default: 5", about: How far it goes in a turn.}
  - {key: skill, label: Skill, icon: target, about: An attack hits on this roll of a d6.}
  - {key: armour, label: Armour, icon: shield, about: A hit is stopped on this roll.}
  - {key: nerve, label: Nerve, icon: banner, about: It stands after a loss on this roll.}
  - {key: wounds, label: Wounds, icon: heart, track: true, default: 1, about: The hits that fell one model.}

profiles:
  - title: Weapons
    columns: [Range, Attacks, Special]
    rows:
      Cutlass: [Melee, 1]
      Boathook: [Melee, 1, Reach]
      Anchor: [Melee, 3, Crush(2)]
      Pincers: [Melee, 2, Crush(1)]
      Pistol: [8", 1]
      Musket: [24", 1, Reload]
      Blunderbuss: [10", 3, Scatter]
      Harpoon: [16", 1, "Crush(2), Haul"]
      Swivel Gun (ball): [30", 1, "Crush(3), Reload"]
      Swivel Gun (nails): [12", 5, "Scatter, Reload"]
  - title: Charms
    columns: [Cast, Range, Effect]
    rows:
      Sea Fret: [3+, 12", One squad cannot be shot at until it next moves.]
      Undertow: [4+, 18", 'One squad is pulled 4" towards the nearest water.']

abilities:
  - {name: Crush(X), text: Take X from each armour roll against this weapon.}
  - {name: Reach, text: Strikes before any weapon that does not have Reach.}
  - {name: Reload, text: Cannot fire in a turn in which its model moves.}
  - {name: Scatter, text: Cover does not help against it.}
  - {name: Haul, text: 'A model that survives a hit is dragged 3" towards the shooter.'}
  - {name: Orders(X), text: 'Each turn, this many squads within 12" may roll their misses again.'}
  - {name: Wader, text: Shallows and mud do not slow it.}
  - {name: Sawbones, text: "At the end of a turn, one fallen model of this squad stands up on a 5+."}
  - {name: Old Hands, text: Rolls a failed test of nerve again.}

upgrades:
  - {name: Blunderbuss, cost: 10, replaces: [Musket]}
  - {name: Harpooner, cost: 12, gear: [Harpoon], replaces: [Boathook]}
  - {name: Pressed hand, cost: 9, models: 1, gear: [Boathook, Pistol]}
  - {name: Surgeon, cost: 15, abilities: [Sawbones]}
  - {name: Veterans, cost: 20, stats: {skill: 3+}, abilities: [Old Hands]}

units:
  - name: Wreck Captain
    role: Leaders
    symbol: ⚓
    points: 65
    skill: 3+
    armour: 4+
    nerve: 2+
    wounds: 4
    gear: [Cutlass, 2× Pistol]
    abilities: [Orders(2)]
  - name: Tide Witch
    role: Leaders
    symbol: 🌊
    points: 55
    skill: 4+
    armour: 6+
    nerve: 3+
    wounds: 3
    gear: [Boathook, Sea Fret, Undertow]
    abilities: [Wader]
  - name: Deckhands
    role: Crew
    symbol: 🪝
    models: 6
    points: 60
    skill: 4+
    armour: 6+
    nerve: 4+
    stat_lines:
      - {name: Bosun, skill: 3+, nerve: 3+, wounds: 2}
    gear: [Cutlass, 5× Boathook, 6× Pistol]
    keywords: [Infantry]
  - name: Marines
    role: Crew
    symbol: 🎯
    models: 5
    points: 75
    skill: 4+
    armour: 5+
    nerve: 3+
    gear: [5× Musket, 5× Cutlass]
    keywords: [Infantry]
  - name: Brass Divers
    role: Heavies
    symbol: 🔱
    models: 3
    points: 90
    move: 4"
    skill: 4+
    armour: 3+
    nerve: 3+
    wounds: 3
    gear: [Anchor, 2× Harpoon, 2× Cutlass]
    abilities: [Wader]
    keywords: [Infantry]
  - name: Gun Crab
    role: Heavies
    type: Beast
    symbol: 🦀
    points: 85
    move: 6"
    skill: 4+
    armour: 2+
    nerve: 4+
    wounds: 8
    gear: [Swivel Gun, Pincers]
    abilities:
      - {name: Sidelong, text: It moves only to its left or right.}
