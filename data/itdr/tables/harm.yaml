tables:
  - id: injuries
    title: Injuries
    die: d20
    columns: [Injury]
    note: >-
      Roll on Critical Damage: when a wound goes past HP and the STR Save fails. Healing, by magic or
      by an expert, can undo the effect.
    rows:
      1-4: "**Bruise.** It aches, and that is all."
      5-7: "**Scar.** The wound leaves its mark."
      8-9: "**Concussion.** WIL Saves are at Disadvantage."
      10-11: "**Cracked rib.** DEX Saves are at Disadvantage."
      12-13: "**Torn muscle.** STR Saves are at Disadvantage."
      14-15: "**Broken gear.** Your shield goes first, then your armour, then your weapon. A repair is half the item's price."
      16: "**Fractured skull.** Lose [[d6]] WIL."
      17: "**Broken ribs.** Lose [[d6]] DEX."
      18: "**Internal bleeding.** Lose [[d6]] STR."
      19: "**Broken limb:** [[limbs]]. You cannot use it to hold, run, jump or the like. Break the same one again and you lose it."
      20: "**Gravely injured.** Fail one more Save against Critical Damage and you die."

  - id: limbs
    title: Limbs
    die: d4
    columns: [Limb]
    rows: [left arm, right arm, left leg, right leg]

  - id: madness-immediate
    title: Madness, at once
    die: d20
    columns: [Immediate effect]
    rows:
      1-4: "**Shudder.** It passes."
      5-7: "**Scream.** It is very loud."
      8-10: "**Flail.** Next turn, you strike at someone close by, picked at random."
      11-13: "**Panic.** You flee, and may drop your weapon ([[2-in-6]])."
      14-15: "**Frenzy.** Each turn, you strike at someone close by, picked at random. Once you have gone for an ally, a WIL Save ends it."
      16-17: "**Blindness.** Your sight returns after a Rest."
      18-19: "**Paralysis.** It ends when you take damage, or when someone spends an action rousing you."
      20: "**Faint.** You wake only after an ally's care and a Rest."

  - id: madness-prolonged
    title: Madness, lasting
    die: d20
    columns: [Prolonged effect]
    note: These last until a Healing Service, which is a night in an expert's care.
    rows:
      1-4: "**Nightmares.** Your dreams are dreadful."
      5-7: "**Hallucinations.** The referee decides what you see."
      8-10: "**Muteness.** No words will come."
      11-13: "**Phobia.** Your attacks on the thing that you fear are Impaired."
      14-15: "**Paranoia.** WIL Saves are at Disadvantage."
      16-17: "**Dizziness.** DEX Saves are at Disadvantage."
      18-19: "**Weakness.** STR Saves are at Disadvantage."
      20: "**Stupor.** You can do nothing at all."
