kind: game
id: giant-cat
title: Legend of the Invasion of the Gigantic Drunken Cat
credit: Legend of the Invasion of the Gigantic Drunken Cat, by Clark and Garret Hoffman
picture: emblems/giant-cat.svg
limit: 30

stats:
  - {key: atk, label: Atk, name: Attack, min: 1, max: 5, icon: sword, about: It rolls this many dice to attack.}
  - {key: def, label: Def, name: Defense, min: 1, max: 5, icon: shield, about: It rolls this many dice to defend.}
  - {key: rng, label: Rng, name: Range, min: 0, max: 9, icon: target, about: It attacks this many spaces away.}
  - {key: spd, label: Spd, name: Speed, min: 1, max: 4, icon: boot, about: It moves this many spaces a round.}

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
        text: Invent an ability for this unit. It is worth 1 point, which is counted in the cost.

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
        text: While he shares a space with a downed unit, he may give up his Attack action to bring it back into play.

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
          He may throw his sword to attack at Rng 1. He has Atk 1 for the throw and afterwards, until
          he spends an Attack action in the sword’s space to take it back.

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
        text: He may make one more attack, at Atk 3, against a unit that shares his space (Rng 0).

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
          He aims at a space, not a unit. The blast has his full Atk there, and halves with each space
          outwards, down to 1: Atk 5, then Atk 2, then Atk 1.
      - name: Push Back
        text: >-
          Every one-space creature in the blast is moved 1 space outwards. He picks the direction for
          one at the centre.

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
        text: It may give up its whole turn, Move and Attack, to attack one unit within Rng 1 at Atk 5.
      - name: Chain Lightning
        text: >-
          It may attack a chain of enemies, at Atk 2 on each. The first must be within Rng 2, and each
          within 2 spaces of the one before. A friend may be a link, but must also defend.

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
        text: Instead of walking 1 space, it may hop as far as 10 spaces in one straight line.
      - name: Large
        text: It covers 3×4 spaces. It crosses buildings as difficult terrain, whether it walks or hops.
