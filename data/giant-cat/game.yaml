kind: game
id: giant-cat
title: Legend of the Invasion of the Gigantic Drunken Cat
credit: Legend of the Invasion of the Gigantic Drunken Cat, by Clark and Garret Hoffman
picture: emblems/giant-cat.svg
limit: 30

stats:
  - {key: atk, label: Atk, name: Attack, min: 1, max: 5, icon: sword, about: Dice rolled to strike.}
  - {key: def, label: Def, name: Defense, min: 1, max: 5, icon: shield, about: Dice rolled when struck.}
  - {key: rng, label: Rng, name: Range, min: 0, max: 9, icon: target, about: Reach in spaces; 0 is its own space.}
  - {key: spd, label: Spd, name: Speed, min: 1, max: 4, icon: boot, about: Spaces covered by one move.}

points: (atk + def + rng + spd) / 2

# A unit states its points only where the game prints a figure that the formula does not give.
units:
  - name: Sample Unit
    flavour: Short, cheerful and fond of sea life.
    picture: emblems/sample-unit.svg
    atk: 1
    def: 2
    rng: 3
    spd: 3
    abilities:
      - name: Special Ability
        cost: 1
        text: Agree on one trick of your own invention before the battle. It is worth one point.

  - name: Glass Cannon
    flavour: One good shot, in either direction.
    picture: emblems/glass-cannon.svg
    atk: 5
    def: 1
    rng: 3
    spd: 2
    points: 4

  - name: Medic Guy
    flavour: Runs towards the screaming.
    picture: emblems/medic-guy.svg
    atk: 1
    def: 1
    rng: 2
    spd: 5
    points: 6
    abilities:
      - name: Heal
        text: While sharing a space with a downed unit, spend the whole Attack action to put it back on its feet.

  - name: Trooper Guy
    flavour: There are plenty more where he came from.
    picture: emblems/trooper-guy.svg
    atk: 1
    def: 1
    rng: 1
    spd: 1

  - name: Swordsman Guy
    flavour: Two hands, one sword, no hurry.
    picture: emblems/swordsman-guy.svg
    atk: 5
    def: 5
    rng: 0
    spd: 1
    points: 6
    abilities:
      - name: Sword Throw
        text: >-
          He can hurl his blade to attack at Rng 1. That leaves him with Atk 1 until he stands
          where it fell and spends an Attack action to take it up.

  - name: Sniper Guy
    flavour: Deadly from afar, and keen to stay there.
    picture: emblems/sniper-guy.svg
    atk: 5
    def: 1
    rng: 9
    spd: 1
    points: 7

  - name: Pistol Guy
    flavour: Both ends of it hurt.
    picture: emblems/pistol-guy.svg
    atk: 2
    def: 2
    rng: 3
    spd: 2
    points: 5
    abilities:
      - name: Pistol Whip
        text: Against a unit in his own space (Rng 0) he gets one more attack, at Atk 3.

  - name: Rocket Launcher Guy
    flavour: Near enough is good enough.
    picture: emblems/rocket-launcher-guy.svg
    atk: 5
    def: 1
    rng: 4
    spd: 2
    points: 8
    abilities:
      - name: Blast Attack
        text: >-
          Aim at a space, not a unit. It takes the full Atk, which halves with each space further
          out, to no less than 1: so Atk 5, then 2, then 1.
      - name: Push Back
        text: >-
          The blast shoves each small creature in it 1 space outwards. For one at the centre, the
          attacker picks the way.

  - name: Lightning Rat
    flavour: Do not stroke.
    picture: emblems/lightning-rat.svg
    atk: 1
    def: 3
    rng: 2
    spd: 4
    points: 7
    abilities:
      - name: Lightning Bolt
        text: Give up the whole turn, move and all, to hit one unit within Rng 1 with a bolt of Atk 5.
      - name: Chain Lightning
        text: >-
          Start at a unit within Rng 2, and leap on between enemies up to 2 spaces apart, at Atk 2
          on each. A friend can be a link, but must defend too.

  - name: Mega Bunny
    type: mega
    flavour: Soft, sweet and directly overhead.
    picture: emblems/mega-bunny.svg
    atk: 10
    def: 4
    rng: 0
    spd: 1
    hp: 10
    size: 3x4
    points: 15
    abilities:
      - name: Hop
        text: Rather than walk 1 space, leap as far as 10 along one straight line.
      - name: Large
        text: Covers 3×4 spaces. Buildings are just difficult terrain to it, on foot or in a hop.
