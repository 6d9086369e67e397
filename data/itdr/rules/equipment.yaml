weapons:
  simple: {price: 1s, two_hands: d6, ranged: d4}
  martial: {price: 10s, one_hand: d6, two_hands: d8, ranged: d6}
  superior: {price: 1g, one_hand: d8, two_hands: d10, ranged: d8}
unarmed: d4
steps: [d4, d6, d8, d10, d12]
firearms: Ignores Armour and is loud; reloading takes both hands and a whole turn standing still
pistol_range: 30

light_armour: {price: 10s, armour: 1}
full_armour: {price: 1g, armour: 2, note: "Disadvantage on Saves to run, swim, hide and the like; a shield adds nothing to it"}
shield: {price: 5s, armour: 1, note: Takes one hand}
most_armour: 3

gear: 5p
tool: 1s
fancy: 10s

pets:
  mutt: {price: 5s, str: 8, wil: 6, hp: 2, damage: d4}
  parrot: {price: 5s, str: 6, wil: 6, hp: 2, damage: d4}
  monkey: {str: 7, dex: 14, wil: 7, hp: 3, damage: d4}
  hound: {price: 50s, hp: 5, damage: d6}
  hawk: {price: 50s, str: 8, dex: 16, wil: 8, hp: 5, damage: d6}
  mule: {str: 14, wil: 5, hp: 3, eats: horse}
  horse: {str: 16, dex: 12, wil: 5, hp: 3, eats: horse}
