# Prices, damage and Armour follow from each item's type and grade: see rules/equipment.yaml.
gear:
  - {name: Quarterstaff, type: melee, grade: simple, hands: 2}
  - {name: Pitchfork, type: melee, grade: simple, hands: 2}
  - {name: Felling axe, type: melee, grade: simple, hands: 2}
  - {name: Club, type: melee, grade: simple, hands: 2}
  - {name: Sling, type: ranged, grade: simple, ammunition: Stones}
  - {name: Hunting bow, type: ranged, grade: simple, ammunition: Arrows}

  - {name: Dagger, type: melee}
  - {name: Sword, type: melee}
  - {name: Axe, type: melee}
  - {name: Mace, type: melee}
  - {name: Rapier, type: melee}
  - {name: Spear, type: melee, hands: 2}
  - {name: Halberd, type: melee, hands: 2}
  - {name: Greatsword, type: melee, hands: 2}
  - {name: Longbow, type: ranged, ammunition: Arrows}
  - {name: Crossbow, type: ranged, ammunition: Bolts}
  - {name: Pistol, type: firearm, hands: 1, ammunition: Shot}
  - {name: Musket, type: firearm, ammunition: Shot}

  - {name: Masterwork sword, type: melee, grade: superior}
  - {name: Masterwork poleaxe, type: melee, grade: superior, hands: 2}
  - {name: Arbalest, type: ranged, grade: superior, ammunition: Bolts}
  - {name: Duelling pistol, type: firearm, grade: superior, hands: 1, ammunition: Shot}
  - {name: Long rifle, type: firearm, grade: superior, ammunition: Shot}

  - {name: Light armour, type: light armour}
  - {name: Full armour, type: full armour}
  - {name: Shield, type: shield}

  - {name: Rope, type: gear}
  - {name: Lamp oil, type: gear}
  - {name: Tent, type: gear}
  - {name: Chalk, type: gear}
  - {name: Caltrops, type: gear}
  - {name: Signal horn, type: gear}
  - {name: Crowbar, type: tool}
  - {name: Lockpicks, type: tool}
  - {name: Grappling hook, type: tool}
  - {name: Shovel, type: tool}
  - {name: Trap, type: tool}
  - {name: Lantern, type: fancy}
  - {name: Book, type: fancy}
  - {name: Mirror, type: fancy}
  - {name: Spyglass, type: fancy}

  - {name: Tome, bulky: true}
