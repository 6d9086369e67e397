kind: characters
title: The Lantern Company
subtitle: Six adventurers, ready to play
seed: 12
roll: 3

characters:
  - name: Maud Harrowby
    features: [Warrior]
    background: Soldier
  - name: Tobit Quill
    features: [Mystic]
    background: Scholar
  - name: Sister Averil
    level: 3
    features: [Thaumaturge]
    pets: [{name: Deacon, animal: hound, adventures: 3}]

# The game's own spells are in its book. These are ours, to show how a list is given.
spells:
  - {name: Candle Finger, circle: 0, text: A fingertip burns like a candle until you close your hand.}
  - {name: Borrowed Voice, circle: 0, text: Speak one sentence in any voice that you have heard today.}
  - {name: Stubborn Hinge, text: A door or lid that you touch stays shut for ten minutes.}
  - {name: Moth Cloak, text: "Moths swarm round an ally, and the next attack on them is Impaired."}
  - {name: Ask the Dust, text: The floor of one room shows every footprint of the past day.}
  - {name: Leaden Boots, text: A foe in sight makes a STR Save or cannot move next turn.}
  - {name: Wasp of Glass, text: "It flies at a foe in sight, and shatters for d8 damage."}
  - {name: Second Rope, text: "Your shadow stretches fifty feet, and bears one climber at a time."}
