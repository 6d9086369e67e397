tables:
  - id: magic-mishaps
    title: Magic mishaps
    die: d100
    columns: [Mishap]
    note: >-
      Spellburn is the harm that casting through a Focus does to a Mystic. Past 0 HP it comes off
      WIL, and calls for a WIL Save: roll here if that fails. Misusing a magic device, destroying a
      magic item or casting where magic is suppressed may also bring a mishap.
    rows:
      1-4: For a day you reek of [[smells]].
      5-8: Everything you wear turns [[colours]].
      9-12: "What you wear is now a size too big: DEX Saves are at Disadvantage until it is altered."
      13-16: Your eyes turn [[colours]].
      17-20: For a day your eyes shine like lamps.
      21-24: Your hair turns [[colours]], though it grows out in its old colour.
      25-28: You go bald.
      29-32: A year's hair sprouts all at once.
      33-36: "Your skin turns a vivid [[colours]]. Months to fade: [[d12]]."
      37-40: "You sprout [[growths]] all over. Months to shed: [[d12]]."
      41-43: For one minute you are simply gone.
      44-46: You are Stunned; a Rest ends it.
      47-49: You drop Unconscious; a Rest ends it.
      50-52: You turn Invisible. It ends after an hour, or sooner if you cast or attack.
      53-55: Your ears grow points and tufts.
      56-58: You go deaf; a Rest ends it.
      59-61: You can only bellow; a Rest ends it.
      62-64: You are struck mute; a Rest ends it.
      65-67: For an hour, nothing Invisible is hidden from you.
      68-70: You are Blinded; a Rest ends it.
      71-72: Smoke billows up and hides you.
      73-74: Lose all your HP.
      75-76: Regain all your HP.
      77-78: "You are twice your size for an hour: STR Saves have Advantage, and your weapon's damage dice go up a size."
      79-80: "You are half your size for an hour: STR Saves are at Disadvantage, and your weapon's damage dice go down a size."
      81-82: For an hour your chief weapon is a toy, a sixteenth as big as it was.
      83-84: Your tongue splits like a snake's.
      85-86: You have fangs.
      87-88: A tail sprouts behind you.
      89-90: Horns push through your brow.
      91: Gills open in your neck.
      92: You stand on hooves.
      93: "You have talons: a bonus d6 damage die when you fight unarmed."
      94: "Your hide thickens: you have Armour 1 while you wear no armour."
      95: "One score rises by 1, to 20 at most: [[ability-scores]]."
      96: "One score falls by 1, but not below 3: [[ability-scores]]."
      97: "You gain an extra part: [[body-parts]]."
      98: "You lose one part: [[body-parts]]."
      99: "You are on fire: [[d6]] damage now, and [[d6]] more as your next turn ends if it is not put out."
      100: You turn to stone.

  - id: colours
    title: Colours
    die: d12
    columns: [Colour]
    rows:
      1: snow white
      2: ash grey
      3: jet black
      4: crimson red
      5: chestnut brown
      6: pumpkin orange
      7: lemon yellow
      8: malachite green
      9: sky blue
      10: ultramarine blue
      11: lavender violet
      12: orchid magenta

  - id: body-parts
    title: Body parts
    die: d12
    columns: [Part]
    rows: {1: tooth, 2-4: finger, 5-6: arm, 7-9: toe, 10-11: foot, 12: eye}

  - id: smells
    title: Smells
    columns: [Smell]
    rows: [mint, garlic, vinegar, sulphur]

  - id: growths
    title: Growths
    columns: [Growth]
    rows: [fur, scales, feathers, spines]

  - id: ability-scores
    title: Ability Scores
    die: d6
    columns: [Score]
    rows: {1-2: STR, 3-4: DEX, 5-6: WIL}
