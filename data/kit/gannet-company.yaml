kind: roster
title: The Gannet’s Company
subtitle: An army of squads for Tidewrack, with its cards
use: [tidewrack.yaml]
colour: "#1f4e6b"

units:
  - Wreck Captain
  - Tide Witch
  - {unit: Deckhands, upgrades: [2× Pressed hand, Harpooner, Surgeon]}
  - Deckhands
  - {unit: Marines, upgrades: [Veterans, 2× Blunderbuss]}
  - Brass Divers
  - Gun Crab

army_rules:
  - name: Out of the Surf
    text: One squad with Wader may be held back, and enter from any shore in the second turn.

cards: {size: tarot}
