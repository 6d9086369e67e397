kind: cards
title: Unit Cards
subtitle: The wargame’s ten units, with troopers to spare

units:
  - Sample Unit
  - Glass Cannon
  - Medic Guy
  - Swordsman Guy
  - Sniper Guy
  - Pistol Guy
  - Rocket Launcher Guy
  - Lightning Rat
  - Mega Bunny
  - unit: Trooper Guy
    count: 9
